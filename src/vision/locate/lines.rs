//! How heavy the lines between a lattice's cells are, which shows where its boxes lie.

use std::collections::HashMap;

use super::lattice::{Lattice, Place};
use crate::vision::geometry::Point;
use crate::vision::pyramid::Pyramid;

/// The side, in cells, of the square in which a line is measured, and samples across it.
const SIDE: f32 = 0.4;
const SAMPLES: usize = 12;

/// The line before each cell: to its left for the step (1, 0), above it for (0, 1).
pub struct LineWeights(HashMap<(Place, Place), f32>);

impl LineWeights {
    pub fn of(picture: &Pyramid, lattice: &Lattice) -> LineWeights {
        let centres = lattice.by_place();
        let edges = centres.keys().flat_map(|&place| [(place, (1, 0)), (place, (0, 1))]);
        let weighed = edges.filter_map(|(place, step)| {
            let before = centres.get(&(place.0 - step.0, place.1 - step.1))?;
            Some(((place, step), weight(picture, *before, centres[&place])))
        });
        LineWeights(weighed.collect())
    }

    /// The mean weight of the lines seen around the boxes of the window with this first cell.
    pub fn around_boxes(&self, (left, top): Place) -> f32 {
        let edges = [0, 3, 6, 9].into_iter().flat_map(|line| {
            (0..9).flat_map(move |along| {
                [((left + line, top + along), (1, 0)), ((left + along, top + line), (0, 1))]
            })
        });
        let weights: Vec<f32> = edges.filter_map(|edge| self.0.get(&edge).copied()).collect();
        weights.iter().sum::<f32>() / weights.len().max(1) as f32
    }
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
