//! Cuts the cells out of a picture and evens out their light.
//!
//! Training cuts its crops with this same code, so a change here means retraining.

use image::RgbImage;
use rayon::prelude::*;

use super::crop::{CLOSE_INK_DEPTH, CLOSE_SIDE, CloseUp, InColour, PAPER_HUE};
use super::crop::{Crop, INK_DEPTH, INK_RIM, PAPER_LEVEL, SIDE};
use super::crop::{Half, STRIP_HEIGHT, STRIP_WIDTH, Strip};
use super::geometry::Point;
use super::ink::{Ink, colour_at, hues_around};
use super::mesh::Mesh;
use super::pyramid::Pyramid;
use super::{median, quantile};
use crate::sudoku::{Cell, PerCell};

/// What a crop shows beyond its cell, in cells: handwriting crosses lines.
const MARGIN: f32 = 0.06;
/// The same for a close-up, which must show a sum on the line, and the next cage's colour.
const CLOSE_MARGIN: f32 = 0.1;
const STRIP_MARGIN: f32 = 0.05;
/// A crop magnifies its middle by `1 / (1 - BULGE)` and squeezes its edges, as a lens would, so
/// that small digits get more of its pixels at no cost.
const BULGE: f32 = 0.3;
/// Pixels at a crop's edge that don't count when measuring its paper.
const PAPER_RIM: usize = 2;
/// No crop is stretched more than one with this share of the grid's usual ink contrast, so that
/// show-through and erased pencil stay faint.
const FAINTEST_FULL_INK: f32 = 0.65;
/// Grey levels of contrast below which a crop is not stretched further.
const LEAST_CONTRAST: f32 = 6.0;
/// The share of a crop's pixels, at either end, that are taken for specks and glints.
const OUTLYING_SHARE: f32 = 0.01;
/// The paper's level is taken at this share of a crop's pixels, counted from the paper's end. Even a
/// bold digit leaves more of them bare.
const PAPER_SHARE: f32 = 0.33;
/// One pixel in so many is plenty to find the paper's level and hue.
const PAPER_STEP: usize = 5;
/// The share of a grid's cells that have less contrast than full ink: a puzzle is mostly blank.
const FAINTER_CELLS: f32 = 0.88;
/// The contrast of full ink is at least this share of the lines'.
const INK_TO_LINES: f32 = 0.5;
/// Grey levels added to any light, so that black doesn't divide by zero or blow up its noise.
pub const LEAST_LIGHT: f32 = 10.0;
/// The grey level above which a background has no room for lighter digits.
const LIGHTEST_DARK_THEME: f32 = 200.0;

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
            Vec::from_iter(rows.map(|row| &row[rim..SIDE - rim])).concat()
        };
        let mut inner = within(INK_RIM);
        let mut wider: Vec<f32> = within(PAPER_RIM).into_iter().step_by(PAPER_STEP).collect();
        Tones {
            darkest: quantile(&mut inner, OUTLYING_SHARE),
            papers: [PAPER_SHARE, 0.5, 1.0 - PAPER_SHARE].map(|share| quantile(&mut wider, share)),
            lightest: quantile(&mut inner, 1.0 - OUTLYING_SHARE),
        }
    }

    fn contrast(&self, paper: f32) -> f32 {
        (paper - self.darkest).max(self.lightest - paper)
    }

    /// Positive if what stands out is dark.
    fn lean_to_dark_ink(&self) -> f32 {
        (2.0 * self.papers[1] - self.darkest - self.lightest) * (self.lightest - self.darkest)
    }
}

/// What brings a cell's paper and its ink to a crop's levels.
#[derive(Clone, Copy, Default)]
struct Exposure {
    paper: f32,
    gain: f32,
}

impl Exposure {
    /// Of each cell, from what all of them show about the grid's ink.
    fn of_all(cuts: &[(Vec<f32>, Tones)]) -> Vec<Exposure> {
        let tones = || cuts.iter().map(|(_, tones)| tones);
        let is_light_on_dark = tones().map(Tones::lean_to_dark_ink).sum::<f32>() < 0.0
            && median(tones().map(|tones| tones.papers[1])) < LIGHTEST_DARK_THEME;
        let paper = |tones: &Tones| tones.papers[if is_light_on_dark { 0 } else { 2 }];
        // Dark ink loses contrast in a shadow as the paper does; light digits are on screens.
        let light = |tones: &Tones| if is_light_on_dark { 1.0 } else { paper(tones) + LEAST_LIGHT };

        let mut inks = Vec::from_iter(tones().map(|own| own.contrast(paper(own)) / light(own)));
        let lines = median(cuts.iter().map(|(levels, tones)| {
            let departures = levels.iter().map(|level| (level - paper(tones)).abs());
            departures.fold(0.0, f32::max) / light(tones)
        }));
        // A nearly empty grid has only its lines to show how dark ink is.
        let full_ink = quantile(&mut inks, FAINTER_CELLS).max(lines * INK_TO_LINES);
        let of_cell = |tones: &Tones| {
            let least = (FAINTEST_FULL_INK * full_ink * light(tones)).max(LEAST_CONTRAST);
            let gain = 1.0 / tones.contrast(paper(tones)).max(least);
            Exposure { paper: paper(tones), gain: if is_light_on_dark { -gain } else { gain } }
        };
        tones().map(of_cell).collect()
    }

    fn applied<const N: usize>(self, levels: &[f32], ink_depth: f32) -> [u8; N] {
        let gain = self.gain * ink_depth;
        std::array::from_fn(|at| (PAPER_LEVEL + (levels[at] - self.paper) * gain + 0.5) as u8)
    }
}

/// Where in its cell a crop's pixel lies.
fn in_cell(pixel: Point, zoom: Point) -> Point {
    let from_middle = (pixel * 2.0 / SIDE as f32).add_scalar(-1.0);
    let bulged = from_middle.map(|at| at * (1.0 - BULGE + BULGE * at * at));
    (bulged * (0.5 + MARGIN)).component_div(&zoom).add_scalar(0.5)
}

/// One grid in a picture.
pub struct Slicer<'a> {
    picture: &'a Pyramid,
    pub mesh: Mesh,
    /// Across and down; above 1, the ends of each cell are left out.
    zoom: Point,
    exposures: PerCell<Exposure>,
}

impl Slicer<'_> {
    /// The slicer, and the crops of all cells in reading order.
    pub fn new(picture: &Pyramid, mesh: Mesh, zoom: Point) -> (Slicer<'_>, Vec<Crop>) {
        let cut = |&cell: &Cell| {
            let quad = mesh.quad(cell);
            let levels = picture.warp(SIDE, SIDE, |pixel| quad.at(in_cell(pixel, zoom)));
            let tones = Tones::of(&levels);
            (levels, tones)
        };
        let cells = Vec::from_iter(mesh.shape.cells());
        let cuts: Vec<_> = cells.par_iter().map(cut).collect();
        let (mut exposures, mut crops) = (PerCell::blank(mesh.shape), Vec::new());
        for ((cell, (levels, _)), own) in cells.into_iter().zip(&cuts).zip(Exposure::of_all(&cuts))
        {
            exposures[cell] = own;
            crops.push(own.applied(levels, INK_DEPTH));
        }
        (Slicer { picture, mesh, zoom, exposures }, crops)
    }

    /// The crop of a digit that is as light as its paper: the nearer a pixel's colour, the darker.
    pub fn crop_by_hue(&self, colours: &RgbImage, cell: Cell, ink: &Ink) -> Crop {
        let (quad, full) = (self.mesh.quad(cell), ink.colour - ink.paper);
        std::array::from_fn(|at| {
            let corner = Point::new((at % SIDE) as f32, (at / SIDE) as f32);
            let sample =
                |step| colour_at(colours, quad.at(in_cell(corner.add_scalar(step), self.zoom)));
            let colour = (sample(0.25) + sample(0.75)) / 2.0;
            let share = (colour - ink.paper).dot(&full) / full.norm_squared();
            (PAPER_LEVEL - INK_DEPTH * share.clamp(0.0, 1.0)) as u8
        })
    }

    /// `nudge` moves it, in cells.
    pub fn strip(&self, colours: &RgbImage, cell: Cell, half: Half, nudge: Point) -> Strip {
        let quad = self.mesh.quad(cell);
        let corner =
            Point::new(-STRIP_MARGIN, if half == Half::Upper { -STRIP_MARGIN } else { 0.5 });
        let pitch = (1.0 + 2.0 * STRIP_MARGIN) / STRIP_WIDTH as f32;
        let to_picture = |pixel: Point| quad.at(corner + nudge + pixel * pitch);
        self.in_colour(colours, cell, [STRIP_WIDTH, STRIP_HEIGHT], to_picture)
    }

    pub fn close_up(&self, colours: &RgbImage, cell: Cell, nudge: Point) -> CloseUp {
        let quad = self.mesh.quad(cell);
        let span = Point::repeat(1.0 + 2.0 * CLOSE_MARGIN).component_div(&self.zoom);
        let to_picture = |pixel: Point| {
            let from_middle = (pixel / CLOSE_SIDE as f32).add_scalar(-0.5);
            quad.at(from_middle.component_mul(&span).add_scalar(0.5) + nudge)
        };
        self.in_colour(colours, cell, [CLOSE_SIDE; 2], to_picture)
    }

    fn in_colour<const LEVELS: usize, const HUES: usize>(
        &self,
        colours: &RgbImage,
        cell: Cell,
        [width, height]: [usize; 2],
        to_picture: impl Fn(Point) -> Point + Copy,
    ) -> InColour<LEVELS, HUES> {
        let (exposure, levels) =
            (self.exposures[cell], self.picture.warp(width, height, to_picture));
        let opposed = hues_around(colours, [width, height], to_picture);
        let gain = exposure.gain.abs() * CLOSE_INK_DEPTH;
        let hues = [1, 2].map(|hue| {
            let paper = median(opposed.iter().step_by(PAPER_STEP).map(|pixel| pixel[hue]));
            std::array::from_fn(|at| (PAPER_HUE + (opposed[at][hue] - paper) * gain + 0.5) as u8)
        });
        InColour { levels: exposure.applied(&levels, CLOSE_INK_DEPTH), hues }
    }
}
