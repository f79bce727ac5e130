//! Compares each digit with the printed digits of the same value. Type repeats itself exactly,
//! and even the neatest hand does not.

use rayon::prelude::*;

use super::classify::Reading;
use super::slice::{Crop, PAPER_LEVEL, SIDE};

/// Pixels at a crop's edge that are left out, since grid lines are there.
const RIM: usize = 5;
const INNER: usize = SIDE - 2 * RIM;
/// How far, in pixels, one crop is slid over the other.
const SLIDE: usize = 3;
/// The probability from which a digit serves as an example of print.
const CLEAR_PRINT: f32 = 0.9;

/// For each cell, 1 minus the correlation with its most alike printed twin, if it has one.
pub fn unlikeness(crops: &[Crop], readings: &[Reading]) -> Vec<Option<f32>> {
    let inks: Vec<Vec<f32>> = crops.iter().map(softened).collect();
    let nearest = |index: usize| {
        let digit = (0..9).find(|&digit| readings[index].digit(digit) > 0.5)?;
        let twins =
            (0..crops.len()).filter(|&i| i != index && readings[i].printed[digit] > CLEAR_PRINT);
        twins.map(|twin| 1.0 - best_correlation(&inks[index], &inks[twin])).reduce(f32::min)
    };
    (0..crops.len()).into_par_iter().map(nearest).collect()
}

/// The ink, blurred so that a shift by part of a pixel matters little.
fn softened(crop: &Crop) -> Vec<f32> {
    let ink =
        |at: usize| crop.get(at).map_or(0.0, |&level| (PAPER_LEVEL - f32::from(level)).max(0.0));
    (0..crop.len()).map(|at| ink(at) + ink(at + 1) + ink(at + SIDE) + ink(at + SIDE + 1)).collect()
}

fn best_correlation(ink: &[f32], twin: &[f32]) -> f32 {
    let window = |levels: &[f32], left: usize, top: usize| {
        nalgebra::SMatrix::<f32, INNER, INNER>::from_fn(|x, y| levels[(top + y) * SIDE + left + x])
    };
    let twin = window(twin, RIM, RIM).normalize();
    let starts = || RIM - SLIDE..=RIM + SLIDE;
    let slid = starts().flat_map(|top| starts().map(move |left| window(ink, left, top)));
    slid.map(|slid| slid.dot(&twin) / slid.norm()).fold(0.0, f32::max)
}
