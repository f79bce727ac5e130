//! Compares each digit with the others of the same value. Type repeats itself exactly,
//! and even the neatest hand does not.

use rayon::prelude::*;

use super::classify::Reading;
use super::crop::{Crop, PAPER_LEVEL, SIDE};

/// Pixels at a crop's edge that are left out, since grid lines are there.
const RIM: usize = 5;
const INNER: usize = SIDE - 2 * RIM;
/// How far, in pixels, one crop is slid over the other.
const SLIDE: usize = 2;

/// A part of a crop's ink. Whole numbers are several times faster to compare.
struct Window {
    inks: [i16; INNER * INNER],
    norm: f32,
}

impl Window {
    fn of(ink: &[i16], left: usize, top: usize) -> Window {
        let mut inks = [0; INNER * INNER];
        for (row, y) in inks.chunks_exact_mut(INNER).zip(top..) {
            row.copy_from_slice(&ink[y * SIDE + left..][..INNER]);
        }
        Window { norm: dot(&inks, &inks).sqrt().max(1.0), inks }
    }

    fn correlation(&self, other: &Window) -> f32 {
        dot(&self.inks, &other.inks) / (self.norm * other.norm)
    }
}

fn dot(a: &[i16], b: &[i16]) -> f32 {
    a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>() as f32
}

/// For each cell, 1 minus the correlation with its most alike twin, if it has one.
pub fn unlikeness(crops: &[Crop], readings: &[Reading]) -> Vec<Option<f32>> {
    let value = |reading: &Reading| (reading.any_digit() > 0.5).then(|| reading.top_digit().0);
    let values: Vec<Option<usize>> = readings.iter().map(value).collect();
    let ink = |(crop, value): (&Crop, &Option<usize>)| value.map_or(Vec::new(), |_| softened(crop));
    let inks: Vec<Vec<i16>> = crops.iter().zip(&values).map(ink).collect();
    let nearest = |index: usize| {
        let digit = values[index]?;
        let is_twin = |&i: &usize| i != index && values[i] == Some(digit);
        let twins: Vec<Window> =
            (0..crops.len()).filter(is_twin).map(|i| Window::of(&inks[i], RIM, RIM)).collect();
        let starts = || RIM - SLIDE..=RIM + SLIDE;
        let places = starts().flat_map(|top| starts().map(move |left| (left, top)));
        let least = places.filter_map(|(left, top)| {
            let slid = Window::of(&inks[index], left, top);
            twins.iter().map(|twin| 1.0 - slid.correlation(twin)).reduce(f32::min)
        });
        least.reduce(f32::min)
    };
    (0..crops.len()).into_par_iter().map(nearest).collect()
}

/// The ink, blurred so that a shift by part of a pixel matters little.
fn softened(crop: &Crop) -> Vec<i16> {
    let ink =
        |at: usize| crop.get(at).map_or(0, |&level| (PAPER_LEVEL as u8).saturating_sub(level));
    let square = |at: usize| [at, at + 1, at + SIDE, at + SIDE + 1].map(|at| i16::from(ink(at)));
    (0..crop.len()).map(|at| square(at).iter().sum()).collect()
}
