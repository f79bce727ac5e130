//! Measures how a digit looks apart from its shape: colour, weight, size and position.

use std::array::from_fn;

use image::RgbImage;
use nalgebra::Vector3;

use super::geometry::Point;
use super::mesh::Quad;
use super::pyramid::luma;
use super::{median, quantile};

/// Samples along a side of the measured square.
const SAMPLES: usize = 36;
/// The part of a cell, at each edge, that is left out because grid lines are there.
const INSET: f32 = 0.12;

/// The least distance in levels between two colours that clearly differ.
const CLEAR_HUE: f32 = 45.0;
/// The share of that distance below which their greys are too close; pure grey has 0.58.
const FAINT_GREY: f32 = 0.25;

/// One sample in so many is plenty for a median.
const PAPER_STEP: usize = 11;
/// The share of the samples that are fainter than full ink; the rest may be specks.
const FAINTER_SAMPLES: f32 = 0.992;
/// As shares of full ink: from where a sample shows the ink's own colour, and its hue.
const CORE_INK: f32 = 0.9;
const HUED_INK: f32 = 0.55;
/// The share of the inked samples whose hues count; a second pen's stroke is more than the rest.
const USUAL_HUES: f32 = 0.88;

/// Red, green and blue from 0 to 255.
pub type Colour = Vector3<f32>;

/// Lightness, redness and blueness.
pub fn opponents(colour: Colour) -> [f32; 3] {
    let lightness = luma(colour.into());
    [lightness, colour.x - lightness, colour.z - lightness]
}

/// Lengths are in cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ink {
    pub colour: Colour,
    pub paper: Colour,
    /// The paper's unevenness in levels: 0 on a screenshot.
    pub grain: f32,
    pub stroke_width: f32,
    pub height: f32,
    pub middle: Point,
    /// The root mean square distance of the ink from its middle.
    pub spread: f32,
    /// Whether the edge of a shadow or a highlight spoils these measures.
    pub is_obscured: bool,
    /// How far the ink's hue varies within the cell, from 0: a second ink means that someone wrote over
    /// the print.
    pub hue_spread: f32,
}

impl Ink {
    /// Whether it stands out by its hue, while a grey picture would hardly show it.
    pub fn is_hue_only(&self) -> bool {
        let difference = self.colour - self.paper;
        difference.norm() > CLEAR_HUE
            && luma(difference.into()).abs() < FAINT_GREY * difference.norm()
    }
}

const PITCH: f32 = (1.0 - 2.0 * INSET) / SAMPLES as f32;
const AREA: usize = SAMPLES * SAMPLES;

/// One number for each sample, row by row.
type Plane = [f32; AREA];

/// The place in its cell of the sample with this number, across or down.
fn position(step: usize) -> f32 {
    step as f32 * PITCH + (INSET + PITCH / 2.0)
}

fn place(sample: usize) -> Point {
    Point::new(position(sample % SAMPLES), position(sample / SAMPLES))
}

/// The nearest pixel's colour.
#[inline]
pub fn colour_at(picture: &RgbImage, point: Point) -> Colour {
    let x = (point.x as u32).min(picture.width() - 1);
    let y = (point.y as u32).min(picture.height() - 1);
    Colour::from(picture[(x, y)].0.map(f32::from))
}

/// The [`opponents`] of a view of the picture, at half of this width and height.
pub fn hues_around(
    picture: &RgbImage,
    [width, height]: [usize; 2],
    to_picture: impl Fn(Point) -> Point,
) -> Vec<[f32; 3]> {
    let of_block = |at: usize| {
        let corner = Point::new((at % (width / 2)) as f32, (at / (width / 2)) as f32) * 2.0;
        let pair = [0.5, 1.5].map(|step| colour_at(picture, to_picture(corner.add_scalar(step))));
        opponents(pair.iter().sum::<Colour>() / 2.0)
    };
    (0..width * height / 4).map(of_block).collect()
}

/// Only the colours, roughly, which is all that a blank cell needs.
pub fn measure_colours(picture: &RgbImage, cell: Quad) -> Ink {
    let places = (0..AREA).step_by(PAPER_STEP).map(place);
    let colours = Vec::from_iter(places.map(|at| colour_at(picture, cell.at(at))));
    let paper = Colour::from_fn(|channel, _| median(colours.iter().map(|colour| colour[channel])));
    let grain = median(colours.iter().map(|colour| (colour - paper).norm()));
    let by_distance = |a: &&Colour, b: &&Colour| {
        (*a - paper).norm_squared().total_cmp(&(*b - paper).norm_squared())
    };
    let colour = colours.iter().max_by(by_distance).copied().unwrap_or(paper);
    Ink { colour, paper, grain, ..Ink::default() }
}

/// Adds the rest to what [`measure_colours`] gave.
pub fn measure(picture: &RgbImage, cell: Quad, Ink { paper, grain, .. }: Ink) -> Ink {
    let departures = departures(picture, cell, paper);
    let distances = lengths(&departures);
    let full = quantile(&mut distances.clone(), FAINTER_SAMPLES).max(1.0);
    let core = distances.map(|distance| f32::from(distance >= CORE_INK * full));
    let colour = Colour::from_fn(|channel, _| total(|at| departures[channel][at] * core[at]));

    // How much ink covers each sample, from 0 to 1, with the paper's grain cut off.
    let cover = distances.map(|distance| (2.0 * distance / full - 0.5).clamp(0.0, 1.0));
    let area = total(|at| cover[at]).max(1.0);
    let mut slopes = [0.0; AREA];
    for at in SAMPLES + 1..AREA {
        slopes[at] = Point::new(cover[at] - cover[at - 1], cover[at] - cover[at - SAMPLES]).norm();
    }
    let rows = cover.as_chunks::<SAMPLES>().0;
    let by_column = rows.iter().fold([0.0; SAMPLES], |sums, row| from_fn(|x| sums[x] + row[x]));
    let by_row: [f32; SAMPLES] = from_fn(|y| rows[y].iter().sum());
    let [(x, across), (y, down)] = [by_column, by_row].map(|covers| {
        let placed = || covers.iter().enumerate().map(|(step, cover)| (position(step), cover));
        let middle = placed().map(|(at, cover)| at * cover).sum::<f32>() / area;
        (middle, placed().map(|(at, cover)| (at - middle).powi(2) * cover).sum::<f32>() / area)
    });
    let fullest = |row: &[f32; SAMPLES]| row.iter().copied().fold(0.0, f32::max);
    let in_core = total(|at| core[at]);
    Ink {
        hue_spread: hue_spread(&departures, &distances, HUED_INK * full),
        colour: if in_core > 0.0 { paper + colour / in_core } else { Colour::zeros() },
        paper,
        grain,
        stroke_width: 2.0 * area / total(|at| slopes[at]).max(1.0) * PITCH,
        height: rows.iter().map(|row| (2.0 * fullest(row)).min(1.0)).sum::<f32>() * PITCH,
        middle: Point::new(x, y),
        spread: (across + down).sqrt(),
        ..Ink::default()
    }
}

/// Red, green and blue of each sample, less the paper's.
fn departures(picture: &RgbImage, cell: Quad, paper: Colour) -> [Plane; 3] {
    let colours: [Colour; AREA] = from_fn(|at| colour_at(picture, cell.at(place(at))));
    from_fn(|channel| from_fn(|at| colours[at][channel] - paper[channel]))
}

fn lengths([red, green, blue]: &[Plane; 3]) -> Plane {
    from_fn(|at| Colour::new(red[at], green[at], blue[at]).norm())
}

/// Several sums side by side, which one running sum would not allow.
fn total(term: impl Fn(usize) -> f32) -> f32 {
    let mut sums = [0.0; 16];
    for first in 0..AREA / 16 {
        sums.iter_mut().enumerate().for_each(|(lane, sum)| *sum += term(16 * first + lane));
    }
    sums.iter().sum()
}

fn hue_spread(departures: &[Plane; 3], distances: &Plane, least: f32) -> f32 {
    let inked = (0..AREA).filter(|&at| distances[at] >= least);
    let hue = |at: usize| Colour::from_fn(|channel, _| departures[channel][at]) / distances[at];
    let hues = Vec::from_iter(inked.map(hue));
    let usual = hues.iter().sum::<Colour>() / hues.len().max(1) as f32;
    quantile(&mut Vec::from_iter(hues.iter().map(|hue| (hue - usual).norm())), USUAL_HUES)
}
