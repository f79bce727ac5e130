//! What the training code borrows from the product. Not part of the stable interface.

use crate::picture::{Detail, Document, PictureError};
use crate::vision::cells::{self, Cells};
use crate::vision::crop::{Crop, is_bare_paper};
use crate::vision::first_look::FirstLook;
use crate::vision::geometry::Point;
use crate::vision::mesh::{Mesh, Pose};
use crate::vision::pyramid::Pyramid;
use crate::vision::slice::{Slicer, View};
use crate::vision::{features, locate};

/// How far, in cells, a found corner may lie from a labelled one, which is approximate.
const CORNER_TOLERANCE: f32 = 0.55;
/// One crop in this many of bare paper is kept, and one in this many plain second views.
const KEPT_ONE_IN: usize = 5;

/// A labelled picture, and the grid that the finder sees in it.
pub struct Example {
    pixels: image::RgbImage,
    pyramid: Pyramid,
    mesh: Mesh,
}

impl Example {
    /// The grid at these corners, clockwise from r1c1; or without them, the first whole grid.
    pub fn find(
        bytes: &[u8],
        corners: Option<[[f32; 2]; 4]>,
    ) -> Result<Option<Example>, PictureError> {
        let picture = Document::open(bytes)?.decode(0, Detail::Quick)?;
        let pyramid = Pyramid::new(&picture.pixels);
        let posed = |mesh: Mesh| {
            let Some(corners) = corners else {
                let is_whole = locate::cells_outside(&pyramid, &mesh).count() == 0;
                return is_whole.then(|| FirstLook::upright(&pyramid, &mesh).slicer.mesh);
            };
            let labelled = corners.map(|corner| Point::from(corner) / picture.reduction);
            (0..4).map(|turns| mesh.undoing(Pose(turns))).find(|mesh| {
                let mut offsets = mesh.corners().into_iter().zip(labelled).map(|(a, b)| a - b);
                offsets.all(|offset| offset.norm() < CORNER_TOLERANCE * mesh.cell_size())
            })
        };
        let mesh = (locate::MAGNIFICATIONS[..2].iter())
            .flat_map(|&magnification| {
                locate::lattices(&pyramid, magnification, &[], &mut { usize::MAX })
            })
            .flat_map(|lattice| locate::candidates(&pyramid, &lattice))
            .find_map(|found| posed(found.mesh));
        Ok(mesh.map(|mesh| Example { pixels: picture.pixels, pyramid, mesh }))
    }

    /// The grid's 100 crossings, row by row.
    pub fn crossings(&self) -> Vec<[f32; 2]> {
        let crossing = |at: u8| self.mesh.at(Point::new((at % 10).into(), (at / 10).into()));
        (0..100).map(|at| crossing(at).into()).collect()
    }

    /// Crops in every view that the cell model is shown, each with its cell's index.
    pub fn crops(&self) -> Vec<(usize, Crop)> {
        let (slicer, first) = Slicer::new(&self.pyramid, self.mesh.clone(), View::WHOLE);
        let mut crops = Vec::new();
        for (index, crop) in first.into_iter().enumerate() {
            let ink = cells::measure(&self.pixels, &slicer, index, &crop, !is_bare_paper(&crop));
            let better = cells::recut(&self.pixels, &slicer, index, &ink);
            let view = cells::second_views(&slicer, &ink)[index % 2];
            let is_drawn = (index + usize::from(crop[0])) % KEPT_ONE_IN == 0;
            let is_plain = !view.removes_shadow && view.zoom == View::WHOLE.zoom;
            if !ink.is_hue_only() && (is_drawn || !is_bare_paper(&crop)) {
                crops.push((
                    index,
                    if is_drawn && is_plain { slicer.crop(index, view) } else { crop },
                ));
            }
            let special = better.or_else(|| (!is_plain).then(|| slicer.crop(index, view)));
            crops.extend(special.map(|crop| (index, crop)));
        }
        crops
    }

    /// For each cell, the grid model's input and then the cell model's odds of each digit.
    pub fn features(&self) -> Vec<f32> {
        let cells = self.cells();
        let features = features::of(&self.pyramid, &cells);
        let rows = features.chunks(features::FEATURES).zip(&cells.readings);
        rows.flat_map(|(row, reading)| row.iter().chain(&reading.digits)).copied().collect()
    }

    /// Whether a good part of these 81 digits and dots is read, so that it is that grid, upright.
    pub fn shows(&self, digits: &str) -> bool {
        let readings = self.cells().readings;
        let labelled = digits.bytes().zip(&readings).filter(|(symbol, _)| *symbol != b'.');
        let agreeing = labelled.clone().filter(|(s, r)| usize::from(s - b'1') == r.top_digit().0);
        2 * agreeing.count() > labelled.count()
    }

    fn cells(&self) -> Cells {
        cells::read_from(&self.pixels, FirstLook::at(&self.pyramid, View::WHOLE, self.mesh.clone()))
    }
}

/// `models/training/parity.py` recorded these files from what training fed its networks.
#[cfg(test)]
mod tests {
    use ndarray::Array2;

    use super::*;
    use crate::vision::classify::Logits;
    use crate::vision::grid_model::GRID_MODEL;
    use crate::vision::locate::heat::local_contrast;

    fn recorded(name: &str) -> Vec<u8> {
        std::fs::read(format!("{}/models/parity/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    }

    fn floats(name: &str) -> Vec<f32> {
        recorded(name).as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
    }

    fn recorded_crops() -> Vec<Crop> {
        recorded("crops.bin").chunks(1029).map(|record| record[5..].try_into().unwrap()).collect()
    }

    /// On the recorded mesh, as rounding may lead the finder to a slightly different one.
    fn recorded_example() -> Example {
        let found = Example::find(&recorded("picture.jpg"), None).unwrap().unwrap();
        let crossings = floats("mesh.bin");
        let crossings = crossings[1..].as_chunks::<2>().0;
        let tolerance = 0.15 * found.mesh.cell_size();
        assert_close(found.crossings().as_flattened(), crossings.as_flattened(), tolerance);
        Example { mesh: Mesh::from_fn(|column, row| crossings[10 * row + column].into()), ..found }
    }

    fn differences(ours: &[f32], training: &[f32], tolerance: f32) -> Vec<(f32, f32)> {
        assert_eq!(ours.len(), training.len());
        let pairs = ours.iter().copied().zip(training.iter().copied());
        pairs.filter(|(a, b)| (a - b).abs() > tolerance || a.is_nan()).collect()
    }

    #[track_caller]
    fn assert_close(ours: &[f32], training: &[f32], tolerance: f32) {
        assert_eq!(differences(ours, training, tolerance), []);
    }

    #[test]
    fn the_product_cuts_the_crops_that_training_saw() {
        let example = recorded_example();
        let (_, ours) = Slicer::new(&example.pyramid, example.mesh, View::WHOLE);
        let is_like = |a: &Crop, b: &Crop| a.iter().zip(b).all(|(a, b)| a.abs_diff(*b) <= 3);
        let matched =
            ours.iter().filter(|a| recorded_crops().iter().any(|b| is_like(a, b))).count();
        assert!(matched >= 60, "{matched} of the first looks were trained on");
    }

    #[test]
    fn the_grid_model_gets_and_gives_what_it_did_in_training() {
        let recorded = floats("features.bin");
        let apart = differences(&recorded_example().features(), &recorded[1..], 0.1);
        // One cell's shadow is within a grey level of counting as one, so rounding may flip that flag.
        assert!(matches!(apart[..], [] | [(1.0, 0.0)]), "{apart:?}");
        let rows =
            recorded[1..].chunks(features::FEATURES + 9).flat_map(|row| &row[..features::FEATURES]);
        assert_close(&GRID_MODEL.run(&Vec::from_iter(rows.copied())), &floats("grid.f32"), 0.1);
    }

    #[test]
    fn the_product_gets_the_logits_that_training_got() {
        assert_close(
            &Vec::from_iter(recorded_crops().iter().flat_map(|crop| Logits::of(crop).0)),
            &floats("logits.f32"),
            0.05,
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
