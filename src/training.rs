//! What the training code borrows from the product. Not part of the stable interface.

use crate::picture::{Detail, Document, PictureError};
use crate::vision::geometry::Point;
use crate::vision::locate;
use crate::vision::mesh::Pose;
use crate::vision::pyramid::Pyramid;
use crate::vision::slice::{Crop, Slicer, View};

/// How far, in cells, a found corner may lie from a labelled one, which is approximate.
const CORNER_TOLERANCE: f32 = 0.55;

/// The crops of the grid that the finder sees at these corners, clockwise from r1c1. None if it
/// sees no grid there.
pub fn cut_cells(bytes: &[u8], corners: [[f32; 2]; 4]) -> Result<Vec<Crop>, PictureError> {
    let picture = Document::open(bytes)?.decode(0, Detail::Quick)?;
    let pyramid = Pyramid::new(&picture.pixels);
    let labelled = corners.map(|corner| Point::from(corner) / picture.reduction);
    let mesh = (locate::MAGNIFICATIONS.into_iter())
        .flat_map(|magnification| locate::lattices(&pyramid, magnification, &[]))
        .flat_map(|lattice| locate::candidates(&pyramid, &lattice))
        .flat_map(|found| (0..4).map(move |turns| found.mesh.undoing(Pose(turns))))
        .find(|mesh| {
            let mut offsets = mesh.corners().into_iter().zip(labelled).map(|(a, b)| a - b);
            offsets.all(|offset| offset.norm() < CORNER_TOLERANCE * mesh.cell_size())
        });
    Ok(mesh.map_or_else(Vec::new, |mesh| Slicer::new(&pyramid, mesh, View::WHOLE).1))
}

/// `models/training/parity.py` recorded these files from what training fed its networks.
#[cfg(test)]
mod tests {
    use ndarray::Array2;

    use super::*;
    use crate::vision::classify::Logits;
    use crate::vision::locate::heat::local_contrast;

    fn recorded(name: &str) -> Vec<u8> {
        std::fs::read(format!("{}/models/parity/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    }

    fn floats(name: &str) -> Vec<f32> {
        recorded(name).as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
    }

    fn recorded_crops() -> Vec<Crop> {
        recorded("crops.bin").chunks(1025).map(|record| record[1..].try_into().unwrap()).collect()
    }

    #[track_caller]
    fn assert_close(ours: &[f32], training: &[f32], tolerance: f32) {
        assert_eq!(ours.len(), training.len());
        let worst = ours.iter().zip(training).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
        assert!(worst <= tolerance, "differs by {worst}");
    }

    #[test]
    fn the_product_cuts_the_crops_that_training_saw() {
        let options = crate::ScanOptions { stages: true, ..Default::default() };
        let stages = crate::scan_with(&recorded("picture.jpg"), options).unwrap().remove(0).stages;
        let sheet = image::load_from_memory(&stages[4].1.to_png().unwrap()).unwrap().into_luma8();
        let level = |i: u32| sheet[(i / 1024 % 9 * 32 + i % 32, i / 9216 * 32 + i % 1024 / 32)][0];
        let ours: Vec<f32> = (0..81 * 1024).map(|i| level(i).into()).collect();
        let training: Vec<f32> = recorded_crops().concat().into_iter().map(f32::from).collect();
        assert_close(&ours, &training, 3.0);
    }

    #[test]
    fn the_product_gets_the_logits_that_training_got() {
        assert_close(
            &Vec::from_iter(recorded_crops().iter().flat_map(|crop| Logits::of(crop).0)),
            &floats("logits.f32"),
            0.01,
        );
    }

    #[test]
    fn the_finder_is_fed_as_in_training() {
        let values = floats("contrast.f32");
        let (grey, contrast) = values.split_at(24 * 32);
        let ours = local_contrast(&Array2::from_shape_vec((24, 32), grey.to_vec()).unwrap());
        assert_close(&Vec::from_iter(ours), contrast, 0.001);
    }
}
