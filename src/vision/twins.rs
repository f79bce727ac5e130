//! Compares each digit with the others of the same value. Type repeats itself exactly,
//! and even the neatest hand does not.

use fearless_simd::{Level, dispatch};

use super::cells::ReadCell;
use super::crop::{Crop, PAPER_LEVEL, SIDE};

/// Pixels at a crop's edge that are left out, since grid lines are there.
const RIM: usize = 5;
const INNER: usize = SIDE - 2 * RIM;
/// How far, in pixels, one crop is slid over the other.
const SLIDE: usize = 2;
/// From a window's first pixel to its last, in a crop's rows.
const SPAN: usize = INNER * SIDE;

/// A digit is compared with no more twins than a 9x9 has, which bounds the work on a samurai.
const MOST_TWINS: usize = 8;

/// A crop's ink. Whole numbers are several times faster to compare.
type Inks = [i16; SIDE * SIDE];

/// The square of ink that starts at this pixel, with nothing to the side of it.
struct Window {
    inks: [i16; SPAN],
    norm: f32,
}

impl Window {
    #[inline(always)]
    fn of(ink: &Inks, left: usize, top: usize) -> Window {
        let mut inks = [0; SPAN];
        for (at, (kept, &ink)) in inks.iter_mut().zip(&ink[top * SIDE + left..][..SPAN]).enumerate()
        {
            *kept = if (at as u16) % (SIDE as u16) < INNER as u16 { ink } else { 0 };
        }
        Window { norm: dot(&inks, &inks).sqrt().max(1.0), inks }
    }
}

#[inline(always)]
fn dot(a: &[i16; SPAN], b: &[i16; SPAN]) -> f32 {
    a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>() as f32
}

/// For each cell, 1 minus the correlation with its most alike twin, if it has one.
pub fn unlikeness(cells: &[ReadCell]) -> Vec<Option<f32>> {
    let inked = |ReadCell { crop, reading, .. }: &ReadCell| {
        let ink = (reading.any_digit() > 0.5).then(|| softened(crop))?;
        Some((reading.top_digit().0, Window::of(&ink, RIM, RIM), ink))
    };
    let digits = Vec::from_iter(cells.iter().map(inked));
    let nearest = |index: usize| {
        let (value, _, ink) = digits[index].as_ref()?;
        let others = digits[index + 1..].iter().chain(&digits[..index]).flatten();
        let twins = others.filter(|other| other.0 == *value).map(|other| &other.1);
        let twins = Vec::from_iter(twins.take(MOST_TWINS));
        (!twins.is_empty())
            .then(|| 1.0 - dispatch!(Level::new(), _ => best_correlation(ink, &twins)))
    };
    (0..cells.len()).map(nearest).collect()
}

#[inline(always)]
fn best_correlation(ink: &Inks, twins: &[&Window]) -> f32 {
    let mut best = 0.0;
    for top in RIM - SLIDE..=RIM + SLIDE {
        for left in RIM - SLIDE..=RIM + SLIDE {
            let slid = Window::of(ink, left, top);
            for twin in twins {
                best = f32::max(best, dot(&slid.inks, &twin.inks) / (slid.norm * twin.norm));
            }
        }
    }
    best
}

/// The ink, blurred so that a shift by part of a pixel matters little. The last row stays bare.
fn softened(crop: &Crop) -> Inks {
    let ink = |at: usize| i16::from((PAPER_LEVEL as u8).saturating_sub(crop[at]));
    let mut soft = [0; SIDE * SIDE];
    for (at, soft) in soft[..SIDE * SIDE - SIDE - 1].iter_mut().enumerate() {
        *soft = ink(at) + ink(at + 1) + ink(at + SIDE) + ink(at + SIDE + 1);
    }
    soft
}
