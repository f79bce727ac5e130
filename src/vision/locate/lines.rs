//! How heavy the lines between a lattice's cells are, which shows where its boxes lie.

use std::iter::repeat_n;

use super::lattice::Lattice;
use super::places::{Place, Places};
use crate::sudoku::Shape;
use crate::vision::geometry::Point;
use crate::vision::median;
use crate::vision::pyramid::Pyramid;

/// The side, in cells, of the square in which a line is measured, and samples across it.
const SIDE: f32 = 0.4;
const SAMPLES: usize = 12;
/// How many times the heaviest other line a box's line must weigh.
const HEAVIER: f32 = 1.5;

pub struct LineWeights {
    left_of: Places<f32>,
    above: Places<f32>,
}

impl LineWeights {
    pub fn of(picture: &Pyramid, lattice: &Lattice) -> LineWeights {
        let centres = lattice.by_place();
        let before = |(across, down): Place| {
            let weighed = centres.iter().filter_map(|((column, row), centre)| {
                let other = centres.get((column - across, row - down))?;
                Some(((column, row), weight(picture, other, centre)))
            });
            Places::new(lattice.columns, lattice.rows, weighed)
        };
        let (left_of, above) = rayon::join(|| before((1, 0)), || before((0, 1)));
        LineWeights { left_of, above }
    }

    /// Whether the lines between the boxes of a board here are far heavier than those within them.
    /// The boxes may lie either way.
    pub fn show_boxes(&self, shape: Shape, (left, top): Place) -> bool {
        let side = shape.side() as i32;
        let upright =
            |line| median((0..side).filter_map(|k| self.left_of.get((left + line, top + k))));
        let level = |line| median((0..side).filter_map(|k| self.above.get((left + k, top + line))));
        let come_every = |step: i32, weight: &dyn Fn(i32) -> f32| {
            let (heavy, thin): (Vec<_>, Vec<_>) = (1..side).partition(|line| line % step == 0);
            let least = HEAVIER * thin.into_iter().map(weight).fold(0.0, f32::max);
            heavy.into_iter().all(|line| weight(line) > least)
        };
        let [a, b] = shape.box_size().map(|cells| cells as i32);
        [(a, b), (b, a)].iter().any(|&(a, b)| come_every(a, &upright) && come_every(b, &level))
    }

    /// The mean weight of the lines seen around the boxes of a board here, whichever way they lie.
    pub fn around_boxes(&self, shape: Shape, (left, top): Place) -> f32 {
        let side = shape.side() as i32;
        let mean = |[down, across]: [i32; 2]| {
            let mut weights = Vec::new();
            for k in 0..side {
                weights.extend(box_lines(side, across, |line| {
                    self.left_of.get((left + line, top + k))
                }));
                weights
                    .extend(box_lines(side, down, |line| self.above.get((left + k, top + line))));
            }
            weights.iter().sum::<f32>() / weights.len().max(1) as f32
        };
        let [a, b] = shape.box_size().map(|cells| cells as i32);
        if a == b { mean([a, b]) } else { mean([a, b]).max(mean([b, a])) }
    }
}

/// The weights of those in one row. The inner ones all count as the lightest of them, since a heavier
/// one is the border between two puzzles.
fn box_lines(
    side: i32,
    step: i32,
    weight: impl Fn(i32) -> Option<f32>,
) -> impl Iterator<Item = f32> {
    let inner = (1..side / step).filter_map(|line| weight(line * step)).reduce(f32::min);
    [weight(0), weight(side)]
        .into_iter()
        .chain(repeat_n(inner, (side / step - 1) as usize))
        .flatten()
}

/// How far the grey levels half way between two centres depart from the paper beside them.
fn weight(picture: &Pyramid, from: Point, to: Point) -> f32 {
    let across = (to - from) * SIDE;
    let along = Point::new(-across.y, across.x);
    let levels = picture.warp(SAMPLES, 1, |at| {
        (from + to) / 2.0 + across * (at.x / SAMPLES as f32 - 0.5) + along * (at.y - 0.5)
    });
    let paper = (levels[0] + levels[SAMPLES - 1]) / 2.0;
    levels.iter().map(|level| (level - paper).abs()).sum()
}
