//! What the training code borrows from the product. Not part of the stable interface.

use crate::picture::{Detail, Document, PictureError};
use crate::sudoku::{Cell, Shape};
use crate::vision::cells::{self, ReadCells};
use crate::vision::crop::{Half, is_bare_paper};
use crate::vision::first_look::{FirstLook, WHOLE_CELLS};
use crate::vision::geometry::Point;
use crate::vision::mesh::{Mesh, Pose};
use crate::vision::pyramid::Pyramid;
use crate::vision::slice::Slicer;
use crate::vision::walls::Flat;
use crate::vision::{features, locate};

/// How far, in cells, a found corner may lie from a labelled one, which is approximate.
const CORNER_TOLERANCE: f32 = 0.55;
/// One cell of bare paper in this many is kept.
const KEPT_ONE_IN: usize = 2;

/// A labelled picture, and the grid that the finder sees in it.
pub struct Example {
    pixels: image::RgbImage,
    pyramid: Pyramid,
    mesh: Mesh,
}

impl Example {
    /// The grid with this side at these corners, clockwise from r1c1; or without corners, the
    /// first whole one.
    pub fn find(
        bytes: &[u8],
        side: usize,
        corners: Option<[[f32; 2]; 4]>,
    ) -> Result<Option<Example>, PictureError> {
        let picture = Document::open(bytes)?.decode(0, Detail::Fine)?;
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
        let mesh = (locate::MAGNIFICATIONS[..3].iter())
            .flat_map(|&magnification| {
                locate::lattices(&pyramid, magnification, &[], &mut { usize::MAX })
            })
            .flat_map(|lattice| locate::candidates(&pyramid, &lattice))
            .filter(|found| found.mesh.side() == side)
            .find_map(|found| posed(found.mesh));
        Ok(mesh.map(|mesh| Example { pixels: picture.pixels, pyramid, mesh }))
    }

    /// The grid's crossings, row by row.
    pub fn crossings(&self) -> Vec<[f32; 2]> {
        let lines = self.mesh.side() + 1;
        (0..lines * lines).map(|at| self.mesh.crossing(at % lines, at / lines).into()).collect()
    }

    /// For most cells: the number of its place, whether only hue shows its ink, and the bytes of
    /// its crop and its close-up.
    pub fn crops(&self) -> Vec<(u16, bool, Vec<u8>)> {
        let (slicer, crops) = Slicer::new(&self.pyramid, self.mesh.clone(), WHOLE_CELLS);
        let mut records = Vec::new();
        for (cell, crop) in self.mesh.shape.cells().zip(crops) {
            let (place, is_bare) = (self.place_of(cell), is_bare_paper(&crop));
            let ink = cells::measure(&self.pixels, self.mesh.quad(cell), &crop, !is_bare);
            let is_drawn = (place + usize::from(crop[0])).is_multiple_of(KEPT_ONE_IN);
            if is_drawn || !is_bare || ink.is_hue_only() {
                let bytes =
                    [crop.into(), slicer.close_up(&self.pixels, cell, Point::zeros()).bytes()]
                        .concat();
                records.push((place as u16, ink.is_hue_only(), bytes));
            }
        }
        records
    }

    /// For each of these cages, with its cells' names in reading order: the upper strip of its first
    /// cell and the lower one of its last. Each has the number of its place, and whether it is lower.
    pub fn strips(&self, cages: &[Vec<&str>]) -> Vec<(u16, bool, Vec<u8>)> {
        let (slicer, _) = Slicer::new(&self.pyramid, self.mesh.clone(), WHOLE_CELLS);
        let record = |(name, half): (Option<&&str>, Half)| {
            let cell: Cell = name?.parse().ok()?;
            let strip = slicer.strip(&self.pixels, cell, half, Point::zeros());
            Some((self.place_of(cell) as u16, half == Half::Lower, strip.bytes()))
        };
        let ends =
            cages.iter().flat_map(|own| [(own.first(), Half::Upper), (own.last(), Half::Lower)]);
        ends.filter_map(record).collect()
    }

    /// The bytes of the whole grid, as the wall model sees it. None unless it is a 9x9.
    pub fn flat(&self) -> Option<Vec<u8>> {
        let flat = || Flat::of(&self.pixels, &self.pyramid, &self.mesh);
        (self.mesh.shape == Shape::CLASSIC).then(flat).map(|flat| [flat.levels, flat.hues].concat())
    }

    /// For each cell, the number of its place, the grid model's input, and the odds of each digit.
    pub fn features(&self) -> Vec<(u16, Vec<f32>)> {
        let cells = self.cells();
        let features = features::of(&cells);
        let rows = features.chunks(features::FEATURES).zip(&cells.all);
        let record = |(row, seen): (&[f32], &cells::ReadCell)| {
            (self.place_of(seen.cell) as u16, [row, &seen.reading.digits].concat())
        };
        rows.map(record).collect()
    }

    /// Whether a good part of these 81 digits and dots is read, so that it is that grid, upright.
    pub fn shows(&self, digits: &str) -> bool {
        let cells = self.cells().all;
        let labelled = digits.bytes().zip(&cells).filter(|(symbol, _)| *symbol != b'.');
        let is_read = |(symbol, seen): &(u8, &cells::ReadCell)| {
            usize::from(symbol - b'1') == seen.reading.top_digit().0
        };
        2 * labelled.clone().filter(is_read).count() > labelled.count()
    }

    fn place_of(&self, cell: Cell) -> usize {
        usize::from(cell.y) * self.mesh.side() + usize::from(cell.x)
    }

    fn cells(&self) -> ReadCells {
        cells::read_unturned(&self.pixels, &self.pyramid, &self.mesh)
    }
}

/// `models/training/parity.py` recorded these files from what training fed its networks.
#[cfg(test)]
mod tests {
    use ndarray::Array2;

    use super::*;
    use crate::vision::classify::Glance;
    use crate::vision::close_look::CloseLook;
    use crate::vision::crop::{CloseUp, Crop, InColour};
    use crate::vision::locate::heat::local_contrast;
    use crate::vision::{grid_model, sums, walls};

    /// The picture's number and the place.
    const HEADING: usize = 6;
    const CROP_RECORD: usize = HEADING + 1 + size_of::<Crop>() + size_of::<CloseUp>();
    /// Sums in another order, and fused or not, round differently.
    const ROUNDING: f32 = 0.002;

    fn recorded(name: &str) -> Vec<u8> {
        std::fs::read(format!("{}/models/parity/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    }

    fn floats(bytes: &[u8]) -> Vec<f32> {
        bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
    }

    fn levels(bytes: &[u8]) -> Vec<f32> {
        bytes.iter().copied().map(f32::from).collect()
    }

    fn in_colour<const LEVELS: usize, const HUES: usize>(bytes: &[u8]) -> InColour<LEVELS, HUES> {
        let (&levels, hues) = bytes.split_first_chunk().unwrap();
        InColour { levels, hues: hues.as_chunks().0.try_into().unwrap() }
    }

    fn recorded_crops() -> Vec<Vec<u8>> {
        recorded("crops.bin")
            .chunks(CROP_RECORD)
            .map(|record| record[HEADING + 1..].into())
            .collect()
    }

    fn recorded_features() -> Vec<Vec<f32>> {
        let bytes = recorded("features.bin");
        bytes.chunks(bytes.len() / 81).map(|record| floats(&record[HEADING..])).collect()
    }

    /// On the recorded mesh, which the finder's must match to a twentieth of a pixel.
    fn recorded_example() -> Example {
        let found = Example::find(&recorded("picture.jpg"), 9, None).unwrap().unwrap();
        let crossings = &floats(&recorded("mesh.bin"))[1..];
        assert_close(found.crossings().as_flattened(), crossings, 0.05);
        let crossing =
            |column: usize, row: usize| crossings.as_chunks::<2>().0[10 * row + column].into();
        Example { mesh: Mesh::from_fn(Shape::CLASSIC, crossing), ..found }
    }

    #[track_caller]
    fn assert_close(ours: &[f32], training: &[f32], tolerance: f32) {
        assert_eq!(ours.len(), training.len());
        let pairs = ours.iter().zip(training).enumerate();
        let apart = pairs.filter(|(_, (a, b))| (*a - *b).abs() > tolerance || a.is_nan());
        assert_eq!(Vec::from_iter(apart), []);
    }

    #[test]
    fn the_product_cuts_the_crops_that_training_saw() {
        let (ours, training) = (recorded_example().crops(), recorded_crops());
        assert!(training.len() >= 10 && ours.len() >= training.len());
        for ((.., ours), training) in ours.iter().zip(training) {
            assert_close(&levels(ours), &levels(&training), 1.0);
        }
    }

    #[test]
    fn the_grid_model_gets_and_gives_what_it_did_in_training() {
        let (ours, training) = (recorded_example().features(), recorded_features());
        assert_close(
            &Vec::from_iter(ours.into_iter().flat_map(|cell| cell.1)),
            &training.concat(),
            0.02,
        );
        let features =
            Vec::from_iter(training.iter().map(|cell| &cell[..features::FEATURES])).concat();
        assert_close(
            &grid_model::logits(&features, Shape::CLASSIC),
            &floats(&recorded("grid.f32")),
            ROUNDING,
        );
    }

    #[test]
    fn the_cell_models_give_the_logits_that_training_got() {
        let [mut glances, mut close_looks] = [const { Vec::new() }; 2];
        for record in recorded_crops() {
            let (crop, rest) = record.split_first_chunk().unwrap();
            glances.extend(Glance::logits(crop));
            close_looks.extend(CloseLook::logits(&in_colour(rest)));
        }
        assert_close(&glances, &floats(&recorded("cells.f32")), ROUNDING);
        assert_close(&close_looks, &floats(&recorded("close.f32")), ROUNDING);
    }

    #[test]
    fn the_sum_model_gets_and_gives_what_it_did_in_training() {
        let (ours, bytes) =
            (recorded_example().strips(&[vec!["r1c1", "r1c2"]]), recorded("strips.bin"));
        let training = Vec::from_iter(bytes.chunks(bytes.len() / 2).map(|own| &own[HEADING + 1..]));
        let ours = Vec::from_iter(ours.into_iter().flat_map(|(.., strip)| strip));
        assert_close(&levels(&ours), &levels(&training.concat()), 1.0);
        let logits = training.iter().flat_map(|strip| sums::logits(&in_colour(strip)).unwrap());
        assert_close(&Vec::from_iter(logits), &floats(&recorded("sums.f32")), ROUNDING);
    }

    #[test]
    fn the_wall_model_gets_and_gives_what_it_did_in_training() {
        let training = &recorded("flats.bin")[size_of::<u32>()..];
        assert_close(&levels(&recorded_example().flat().unwrap()), &levels(training), 1.0);
        let (levels, hues) = training.split_at(training.len() * 2 / 3);
        let logits = walls::logits(&Flat { levels: levels.into(), hues: hues.into() }).unwrap();
        assert_close(&logits, &floats(&recorded("walls.f32")), ROUNDING);
    }

    #[test]
    fn the_finder_is_fed_as_in_training() {
        let values = floats(&recorded("contrast.f32"));
        let (grey, contrast) = values.split_at(24 * 32);
        let ours = local_contrast(&Array2::from_shape_vec((24, 32), grey.to_vec()).unwrap());
        assert_close(&Vec::from_iter(ours), contrast, 0.001);
    }
}
