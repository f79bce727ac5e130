//! The sum model: reads a killer's sums from strips that are finer than a close-up.

use std::array::from_fn;

use image::RgbImage;
use rayon::prelude::*;

use super::crop::{Half, STRIP_HEIGHT, STRIP_WIDTH, Strip};
use super::evidence::{CageEvidence, Evidence};
use super::first_look::WHOLE_CELLS;
use super::geometry::Point;
use super::mesh::Mesh;
use super::network::optional;
use super::pyramid::Pyramid;
use super::slice::Slicer;
use super::softmax;
use crate::sudoku::Cell;

/// The sums below this are read.
const SUMS: usize = 50;
const TENS: usize = SUMS / 10;
/// The places of a strip at which the model looks for a sum.
const PLACES: usize = STRIP_WIDTH * STRIP_HEIGHT / 64;
/// From this probability of a sum, a cell's strip is read.
const MAYBE_SUM: f32 = 0.02;
/// Below this probability a sum is read again, from strips that are moved by these shares of a cell.
const SURE: f32 = 0.98;
const NUDGES: [[f32; 2]; 4] = [[0.03, 0.03], [-0.03, -0.03], [0.03, -0.03], [-0.03, 0.03]];

/// For each place, the log odds of a sum there; then of each ten, and of each unit.
pub fn logits(strip: &Strip) -> Option<Vec<f32>> {
    let model = optional::SUMS.loaded(&[1, 3, STRIP_HEIGHT, STRIP_WIDTH])?;
    Some(model.run(&[&strip.values(STRIP_WIDTH)]))
}

/// The probability of each sum. What they lack of 1 is that of none.
fn read(strip: &Strip) -> Option<[f32; SUMS]> {
    let logits = logits(strip)?;
    let planes = logits.as_chunks::<PLACES>().0;
    let shares: [f32; PLACES + 1] =
        softmax(from_fn(|at| planes[0].get(at).copied().unwrap_or(0.0)));
    let mut sums = [0.0; SUMS];
    for (place, share) in shares[..PLACES].iter().enumerate() {
        let tens: [f32; TENS] = softmax(from_fn(|ten| planes[1 + ten][place]));
        let units: [f32; 10] = softmax(from_fn(|unit| planes[1 + TENS + unit][place]));
        (0..SUMS).for_each(|sum| sums[sum] += share * tens[sum / 10] * units[sum % 10]);
    }
    Some(sums)
}

/// What the model makes of a blurred sum depends on where its pixels fall, so an unsure one is the
/// geometric mean of several readings.
fn read_with_care(read: impl Fn(Point) -> Option<[f32; SUMS]>) -> Option<[f32; SUMS]> {
    let first = read(Point::zeros())?;
    if first.iter().any(|&odds| odds > SURE) || first.iter().sum::<f32>() < MAYBE_SUM {
        return Some(first);
    }
    let mut all = vec![first];
    for nudge in NUDGES {
        all.push(read(nudge.into())?);
    }
    Some(from_fn(|sum| all.iter().map(|odds| odds[sum].powf(1.0 / all.len() as f32)).product()))
}

/// Reads the sums of the cells that may have one. All sums of a grid are in the same half of their cells.
pub fn add_to(evidence: &mut Evidence, colours: &RgbImage, picture: &Pyramid, mesh: &Mesh) {
    let has_sum = |cell: Cell| evidence.of(cell).cage.as_ref().map_or(0.0, |cage| cage.has_sum);
    let cells = Vec::from_iter(mesh.shape.cells().filter(|&cell| has_sum(cell) >= MAYBE_SUM));
    let likely = cells.iter().filter(|&&cell| has_sum(cell) > 0.5).count();
    if likely == 0 {
        return;
    }
    let (slicer, _) = Slicer::new(picture, mesh.clone(), WHOLE_CELLS);
    let read_all = |half: Half| -> Option<Vec<[f32; SUMS]>> {
        let strip = |cell: Cell, nudge: Point| slicer.strip(colours, cell, half, nudge);
        cells.par_iter().map(|&cell| read_with_care(|nudge| read(&strip(cell, nudge)))).collect()
    };
    let count = |all: &Vec<[f32; SUMS]>| all.as_flattened().iter().sum::<f32>();
    let Some(mut found) = read_all(Half::Upper) else { return };
    if 2.0 * count(&found) <= likely as f32 {
        found = read_all(Half::Lower).filter(|lower| count(lower) > count(&found)).unwrap_or(found);
    }
    for (cell, odds) in cells.into_iter().zip(found) {
        if let Some(cage) = &mut evidence.of_mut(cell).cage {
            cage.sums =
                CageEvidence::notable(softmax(odds.map(|own| own.max(f32::MIN_POSITIVE).ln())));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nudged_strips_outvote_an_unsure_first_reading_and_not_a_sure_one() {
        for (first, expected) in [(0.8, 18), (0.999, 13)] {
            let read = |nudge: Point| {
                let (mut odds, of_13) = ([0.0; SUMS], if nudge.x == 0.0 { first } else { 0.1 });
                (odds[13], odds[18]) = (of_13, 1.0 - of_13);
                Some(odds)
            };
            let odds = read_with_care(read).unwrap();
            assert_eq!(if odds[13] > odds[18] { 13 } else { 18 }, expected);
        }
    }
}
