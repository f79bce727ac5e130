//! The wall model: finds a killer's cages in the whole grid at once. One cell can't show whether
//! its tint is a cage's or a shadow's, nor how faint this grid's outlines are.

use image::RgbImage;
use ndarray::Array2;

use super::crop::add_doubled;
use super::evidence::{CageEvidence, Evidence, log_odds};
use super::geometry::Point;
use super::ink::hues_around;
use super::locate::heat::local_contrast;
use super::mesh::Mesh;
use super::network::optional;
use super::pyramid::Pyramid;
use super::sigmoid;
use super::slice::LEAST_LIGHT;
use crate::sudoku::Shape;

/// Pixels along a cell, and along a 9x9 with half a cell all around it.
const CELL: usize = 32;
const SIDE: usize = 10 * CELL;
/// The model answers at every half cell: on each line, and in each middle.
const PLACES: usize = 20;
/// A hue is stored in these steps of the pixel's light, around the level of no hue.
const HUE_STEPS: f32 = 200.0;
const NO_HUE: f32 = 128.0;
/// These bring the model's inputs to about unit size.
const LIGHT_GAIN: f32 = 2.0;
const HUE_DEPTH: f32 = 16.0;
/// The powers of the grid model's odds and of this one's, fitted on generated scenes.
const WALL_WEIGHTS: [f32; 2] = [0.4, 0.95];
const SUM_WEIGHTS: [f32; 2] = [0.4, 0.9];

/// A 9x9 seen head-on.
pub struct Flat {
    pub levels: Vec<u8>,
    /// Redness and then blueness, with half as many pixels along each side.
    pub hues: Vec<u8>,
}

impl Flat {
    pub fn of(colours: &RgbImage, picture: &Pyramid, mesh: &Mesh) -> Flat {
        let to_picture = |pixel: Point| mesh.at((pixel / CELL as f32).add_scalar(-0.5));
        let opposed = hues_around(colours, [SIDE, SIDE], to_picture);
        // As a share of the light, a tint is the same in a shadow.
        let plane = |hue: usize| {
            let shares = opposed.iter().map(move |pixel| pixel[hue] / (pixel[0] + LEAST_LIGHT));
            let mean = shares.clone().sum::<f32>() / opposed.len() as f32;
            shares.map(move |share| (NO_HUE + (share - mean) * HUE_STEPS + 0.5) as u8)
        };
        let levels = picture.warp(SIDE, SIDE, to_picture).into_iter();
        Flat {
            levels: levels.map(|level| (level + 0.5) as u8).collect(),
            hues: plane(1).chain(plane(2)).collect(),
        }
    }
}

/// For each place, the log odds of a wall there; then those of a sum.
pub fn logits(Flat { levels, hues }: &Flat) -> Option<Vec<f32>> {
    let model = optional::WALLS.loaded(&[1, 4, SIDE, SIDE])?;
    let levels = Array2::from_shape_fn((SIDE, SIDE), |(y, x)| f32::from(levels[y * SIDE + x]));
    let lights = (&levels + LEAST_LIGHT).ln();
    let mean = lights.rows().into_iter().map(|row| row.sum()).sum::<f32>() / lights.len() as f32;
    let mut input = Vec::from_iter(local_contrast(&levels));
    input.extend((lights - mean) * LIGHT_GAIN);
    add_doubled(&mut input, hues, SIDE, |hue| (f32::from(hue) - NO_HUE) / HUE_DEPTH);
    Some(model.run(&[&input]))
}

/// Weighs the whole grid in with what the cells of a 9x9 show of cages, if they show any.
pub fn refine(evidence: &mut Evidence, colours: &RgbImage, picture: &Pyramid, mesh: &Mesh) {
    if mesh.shape != Shape::CLASSIC || evidence.cells().all(|seen| seen.cage.is_none()) {
        return;
    }
    let Some(logits) = logits(&Flat::of(colours, picture, mesh)) else { return };
    let weighed = |own: f32, place: usize, weights: [f32; 2]| {
        sigmoid(weights[0] * log_odds(own) + weights[1] * logits[place])
    };
    for cell in mesh.shape.cells() {
        let middle = (2 * usize::from(cell.y) + 2) * PLACES + 2 * usize::from(cell.x) + 2;
        if let Some(CageEvidence { walls, has_sum, .. }) = &mut evidence.of_mut(cell).cage {
            for (wall, (along, step)) in walls.iter_mut().zip([(cell.x, 1), (cell.y, PLACES)]) {
                if usize::from(along) + 1 < mesh.side() {
                    *wall = weighed(*wall, middle + step, WALL_WEIGHTS);
                }
            }
            *has_sum = weighed(*has_sum, middle + PLACES * PLACES, SUM_WEIGHTS);
        }
    }
}
