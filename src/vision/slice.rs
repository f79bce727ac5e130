//! Cuts the 81 cells out of a picture and evens out their light.
//!
//! Training cuts its crops with this same code, so a change here means retraining.

use rayon::prelude::*;

use super::geometry::Point;
use super::mesh::Mesh;
use super::pyramid::Pyramid;
use super::{median, quantile};

/// Pixels along a crop's side.
pub const SIDE: usize = 32;
/// The level of paper in a crop. Ink is darker, also where the picture has it lighter.
pub const PAPER_LEVEL: f32 = 160.0;
/// How far below [`PAPER_LEVEL`] full ink lies.
pub const INK_DEPTH: f32 = 128.0;

/// What a crop shows beyond its cell, in cells: handwriting crosses lines.
const MARGIN: f32 = 0.06;
/// A crop magnifies its middle by `1 / (1 - BULGE)` and squeezes its edges, as a lens would, so
/// that small digits get more of its pixels at no cost.
const BULGE: f32 = 0.3;
/// Pixels at a crop's edge that may hold grid lines, and so don't count when measuring its ink
/// and its paper.
const INK_RIM: usize = 4;
const PAPER_RIM: usize = 2;
/// No crop is stretched more than one with this share of the grid's usual ink contrast, so that
/// show-through and erased pencil stay faint.
const FAINTEST_FULL_INK: f32 = 0.65;
/// Grey levels of contrast below which a crop is not stretched further.
const LEAST_CONTRAST: f32 = 6.0;

/// The grey level above which a background has no room for lighter digits.
const LIGHTEST_DARK_THEME: f32 = 200.0;

pub type Crop = [u8; SIDE * SIDE];

/// A crop's grey levels, darkest to lightest.
struct Tones {
    darkest: f32,
    /// The paper's level if the ink is light, unknown, or dark: bold digits cover half a cell.
    papers: [f32; 3],
    lightest: f32,
}

impl Tones {
    fn of(levels: &[f32]) -> Tones {
        let within = |rim: usize| -> Vec<f32> {
            let rows = levels.chunks(SIDE).skip(rim).take(SIDE - 2 * rim);
            rows.flat_map(|row| &row[rim..SIDE - rim]).copied().collect()
        };
        let mut inner = within(INK_RIM);
        let mut wider: Vec<f32> = within(PAPER_RIM).into_iter().step_by(5).collect();
        Tones {
            darkest: quantile(&mut inner, 0.01),
            papers: [0.33, 0.5, 0.67].map(|share| quantile(&mut wider, share)),
            lightest: quantile(&mut inner, 0.99),
        }
    }

    fn contrast(&self, paper: f32) -> f32 {
        (paper - self.darkest).max(self.lightest - paper)
    }

    /// Positive if what stands out is dark.
    fn darkwardness(&self) -> f32 {
        (2.0 * self.papers[1] - self.darkest - self.lightest) * (self.lightest - self.darkest)
    }
}

/// The position in a cell, from 0 to 1, of a position in its crop, in pixels.
fn in_cell(pixel: f32) -> f32 {
    let from_middle = pixel * 2.0 / SIDE as f32 - 1.0;
    let bulged = from_middle * (1.0 - BULGE + BULGE * from_middle * from_middle);
    0.5 + (0.5 + MARGIN) * bulged
}

/// The crops in reading order, each moved by `shift` cells.
pub fn slice(picture: &Pyramid, mesh: &Mesh, shift: Point) -> Vec<Crop> {
    let cut = |index| {
        let levels =
            picture.warp(SIDE, SIDE, |point| mesh.in_cell(index, point.map(in_cell) + shift));
        let tones = Tones::of(&levels);
        (levels, tones)
    };
    let cells: Vec<(Vec<f32>, Tones)> = (0..81).into_par_iter().map(cut).collect();

    let is_light_on_dark = cells.iter().map(|(_, tones)| tones.darkwardness()).sum::<f32>() < 0.0
        && median(cells.iter().map(|(_, tones)| tones.papers[1])) < LIGHTEST_DARK_THEME;
    let paper = |tones: &Tones| tones.papers[if is_light_on_dark { 0 } else { 2 }];
    // Dark ink loses contrast in a shadow as the paper does; light digits are on screens.
    let lighting = |tones: &Tones| if is_light_on_dark { 1.0 } else { paper(tones) + 10.0 };
    let mut inks: Vec<f32> =
        cells.iter().map(|(_, t)| t.contrast(paper(t)) / lighting(t)).collect();
    let lines = median(cells.iter().map(|(levels, tones)| {
        let furthest = levels.iter().map(|level| (level - paper(tones)).abs()).fold(0.0, f32::max);
        furthest / lighting(tones)
    }));
    // A nearly empty grid has only its lines to show how dark ink is.
    let usual_ink = quantile(&mut inks, 0.88).max(lines / 2.0);

    let even_out = |(levels, tones): &(Vec<f32>, Tones)| {
        let least = (FAINTEST_FULL_INK * usual_ink * lighting(tones)).max(LEAST_CONTRAST);
        let gain = INK_DEPTH / tones.contrast(paper(tones)).max(least);
        let gain = if is_light_on_dark { -gain } else { gain };
        std::array::from_fn(|i| (PAPER_LEVEL + (levels[i] - paper(tones)) * gain + 0.5) as u8)
    };
    cells.iter().map(even_out).collect()
}
