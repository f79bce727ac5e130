//! Cuts the 81 cells out of a picture and evens out their light.
//!
//! Training cuts its crops with this same code, so a change here means retraining.

use image::RgbImage;
use rayon::prelude::*;

use super::crop::{Crop, INK_DEPTH, INK_RIM, PAPER_LEVEL, SIDE};
use super::geometry::Point;
use super::ink::{Ink, colour_at};
use super::mesh::Mesh;
use super::pyramid::{Pyramid, luma};
use super::{median, quantile, shadow, whole_part};

/// What a crop shows beyond its cell, in cells: handwriting crosses lines.
const MARGIN: f32 = 0.06;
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
/// Grey levels of contrast from which reversed ink is no grain or glint.
const REVERSED_CONTRAST: f32 = 40.0;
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

/// Which part of a cell a crop shows.
#[derive(Clone, Copy)]
pub struct View {
    /// In cells.
    pub shift: Point,
    /// Across and down.
    pub zoom: Point,
    pub removes_shadow: bool,
}

impl View {
    pub const WHOLE: View =
        View { shift: Point::new(0.0, 0.0), zoom: Point::new(1.0, 1.0), removes_shadow: false };

    /// The point of a cell, from 0 to 1, for a point of its crop, in pixels.
    #[inline]
    fn in_cell(self, pixel: Point) -> Point {
        let from_middle = (pixel * 2.0 / SIDE as f32).add_scalar(-1.0);
        let bulged = from_middle.map(|at| at * (1.0 - BULGE + BULGE * at * at));
        ((bulged * (0.5 + MARGIN)).component_div(&self.zoom) + self.shift).add_scalar(0.5)
    }
}

/// One grid in a picture, with what all its cells show about its ink.
#[derive(Clone)]
pub struct Slicer<'a> {
    picture: &'a Pyramid,
    pub mesh: Mesh,
    /// The view for a first look.
    pub view: View,
    is_light_on_dark: bool,
    /// The contrast of full ink, per unit of lighting.
    usual_ink: f32,
}

impl Slicer<'_> {
    /// The slicer, and the crops of all cells in reading order.
    pub fn new(picture: &Pyramid, mesh: Mesh, view: View) -> (Slicer<'_>, Vec<Crop>) {
        let mut slicer = Slicer { picture, mesh, view, is_light_on_dark: false, usual_ink: 0.0 };
        let cells: Vec<_> = (0..81).into_par_iter().map(|i| slicer.cut(i, view)).collect();
        let tones = || cells.iter().map(|(_, tones)| tones);
        slicer.is_light_on_dark = tones().map(Tones::darkwardness).sum::<f32>() < 0.0
            && median(tones().map(|tones| tones.papers[1])) < LIGHTEST_DARK_THEME;

        let ink = |tones: &Tones| tones.contrast(slicer.paper(tones)) / slicer.lighting(tones);
        let mut inks: Vec<f32> = tones().map(ink).collect();
        let lines = median(cells.iter().map(|(levels, tones)| {
            let paper = slicer.paper(tones);
            let furthest = levels.iter().map(|level| (level - paper).abs()).fold(0.0, f32::max);
            furthest / slicer.lighting(tones)
        }));
        // A nearly empty grid has only its lines to show how dark ink is.
        slicer.usual_ink = quantile(&mut inks, 0.88).max(lines / 2.0);
        let crops = cells.iter().map(|cell| slicer.even_out(cell)).collect();
        (slicer, crops)
    }

    pub fn crop(&self, index: usize, view: View) -> Crop {
        self.even_out(&self.cut(index, view))
    }

    /// The crop of a digit that is light where the grid's are dark, or the other way round.
    pub fn crop_if_reversed(&self, index: usize, ink: &Ink) -> Option<Crop> {
        let lightness = luma((ink.colour - ink.paper).into());
        let is_light_on_dark = lightness > 0.0;
        let is_reversed =
            is_light_on_dark != self.is_light_on_dark && lightness.abs() > REVERSED_CONTRAST;
        // The lit side of a shadow's edge is lighter than the paper too.
        (is_reversed && ink.is_compact() && ink.is_centred()).then(|| {
            Slicer { is_light_on_dark, usual_ink: 0.0, ..self.clone() }.crop(index, self.view)
        })
    }

    /// A crop of how much each point has the colour of `ink`, for ink as light as its paper.
    pub fn crop_by_colour(&self, picture: &RgbImage, index: usize, ink: &Ink) -> Crop {
        let towards_ink = (ink.colour - ink.paper) / (ink.colour - ink.paper).norm_squared();
        std::array::from_fn(|i| {
            let pixel = Point::new((i % SIDE) as f32, (i / SIDE) as f32);
            let covers = [[0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]].map(|within| {
                let point =
                    self.mesh.in_cell(index, self.view.in_cell(pixel + Point::from(within)));
                (colour_at(picture, point) - ink.paper).dot(&towards_ink)
            });
            (PAPER_LEVEL - INK_DEPTH * covers.iter().sum::<f32>() / 4.0) as u8
        })
    }

    fn cut(&self, index: usize, view: View) -> (Vec<f32>, Tones) {
        let mut levels =
            self.picture.warp(SIDE, SIDE, |at| self.mesh.in_cell(index, view.in_cell(at)));
        if view.removes_shadow {
            shadow::remove(&mut levels, self.is_light_on_dark);
        }
        let tones = Tones::of(&levels);
        (levels, tones)
    }

    fn paper(&self, tones: &Tones) -> f32 {
        tones.papers[if self.is_light_on_dark { 0 } else { 2 }]
    }

    /// Dark ink loses contrast in a shadow as the paper does; light digits are on screens.
    fn lighting(&self, tones: &Tones) -> f32 {
        if self.is_light_on_dark { 1.0 } else { self.paper(tones) + 10.0 }
    }

    fn even_out(&self, (levels, tones): &(Vec<f32>, Tones)) -> Crop {
        let least = (FAINTEST_FULL_INK * self.usual_ink * self.lighting(tones)).max(LEAST_CONTRAST);
        let paper = self.paper(tones);
        let gain = INK_DEPTH / tones.contrast(paper).max(least);
        let gain = if self.is_light_on_dark { -gain } else { gain };
        let mut crop = [0; SIDE * SIDE];
        for (even, level) in crop.iter_mut().zip(levels) {
            *even = whole_part(PAPER_LEVEL + (level - paper) * gain + 0.5, 255.0) as u8;
        }
        crop
    }
}
