//! The sum model: reads a killer's sums from strips that are finer than a close-up.

use std::array::from_fn;

use image::RgbImage;
use rayon::prelude::*;

use super::close_look::{CloseLook, SUMS};
use super::crop::{Half, STRIP_HEIGHT, STRIP_WIDTH, Strip};
use super::network::rare;
use super::slice::Slicer;
use super::softmax;
use crate::sudoku::Cell;

const TENS: usize = SUMS / 10;
/// The places of a strip at which the model looks for a sum.
const PLACES: usize = STRIP_WIDTH * STRIP_HEIGHT / 64;
/// From this probability of a sum, a cell's strip is read.
const MAYBE_SUM: f32 = 0.02;
/// With fewer likely sums than this, a grid is no killer.
const FEWEST_SUMS: usize = 4;
/// The powers of the close look's and of the strip's probabilities, fitted on held-back scenes.
const WEIGHTS: [f32; 2] = [0.2, 0.8];

/// For each place, the log odds of a sum there; then of each ten, and of each unit.
pub fn logits(strip: &Strip) -> Option<Vec<f32>> {
    let model = rare::SUMS.loaded(&[1, 3, STRIP_HEIGHT, STRIP_WIDTH])?;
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

/// Weighs each sum's strip in with its close look. All sums of a grid are in the same half.
pub fn refine<'a>(
    colours: &RgbImage,
    slicer: &Slicer,
    looks: impl Iterator<Item = (Cell, &'a mut CloseLook)>,
) {
    let looks = Vec::from_iter(looks.filter(|(_, look)| look.has_sum >= MAYBE_SUM));
    let likely = looks.iter().filter(|(_, look)| look.has_sum > 0.5).count();
    if likely < FEWEST_SUMS {
        return;
    }
    let read_all = |half: Half| -> Option<Vec<[f32; SUMS]>> {
        looks.par_iter().map(|(cell, _)| read(&slicer.strip(colours, *cell, half))).collect()
    };
    let has_most =
        |all: &Vec<[f32; SUMS]>| 2.0 * all.as_flattened().iter().sum::<f32>() > likely as f32;
    let Some(finer) = [Half::Upper, Half::Lower].into_iter().filter_map(read_all).find(has_most)
    else {
        return;
    };
    for ((_, look), finer) in looks.into_iter().zip(finer) {
        let weighed = |odds: f32, weight: f32| weight * odds.max(f32::MIN_POSITIVE).ln();
        let both =
            |sum: usize| weighed(look.sums[sum], WEIGHTS[0]) + weighed(finer[sum], WEIGHTS[1]);
        look.sums = softmax(from_fn(both));
    }
}
