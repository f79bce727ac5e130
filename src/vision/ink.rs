//! Measures how a digit looks apart from its shape: colour, weight, size and position.

use image::RgbImage;
use nalgebra::Vector3;

use super::geometry::Point;
use super::mesh::Mesh;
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

/// The most that one digit's ink spreads, as a share of its height. Several marks spread further.
const DIGIT_SPREAD: f32 = 0.5;
/// How far, in cells, a printed digit may lie from the middle of its cell.
const PRINT_OFFSET: f32 = 0.12;

/// Red, green and blue from 0 to 255.
pub type Colour = Vector3<f32>;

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
    /// How far the ink's hue varies within the cell, from 0: two inks are two hands.
    pub hue_spread: f32,
}

impl Ink {
    pub fn is_compact(&self) -> bool {
        self.spread < DIGIT_SPREAD * self.height
    }

    pub fn is_centred(&self) -> bool {
        self.middle.add_scalar(-0.5).norm() < PRINT_OFFSET
    }

    /// Whether it stands out by its hue, while a grey picture would hardly show it.
    pub fn is_hue_only(&self) -> bool {
        let difference = self.colour - self.paper;
        difference.norm() > CLEAR_HUE
            && luma(difference.into()).abs() < FAINT_GREY * difference.norm()
    }
}

const PITCH: f32 = (1.0 - 2.0 * INSET) / SAMPLES as f32;

/// The place in its cell of the sample with this number.
#[inline]
fn position(sample: usize) -> Point {
    let steps = Point::new((sample % SAMPLES) as f32, (sample / SAMPLES) as f32);
    (steps * PITCH).add_scalar(INSET + PITCH / 2.0)
}

/// The colours of every `stride`th sample.
fn colours(picture: &RgbImage, mesh: &Mesh, index: usize, stride: usize) -> Vec<Colour> {
    let samples = (0..SAMPLES * SAMPLES).step_by(stride);
    samples.map(|sample| colour_at(picture, mesh.in_cell(index, position(sample)))).collect()
}

/// The nearest pixel's colour.
#[inline]
pub fn colour_at(picture: &RgbImage, point: Point) -> Colour {
    let x = (point.x as u32).min(picture.width() - 1);
    let y = (point.y as u32).min(picture.height() - 1);
    Colour::from(picture[(x, y)].0.map(f32::from))
}

/// Only the colours, roughly, which is all that a blank cell needs.
pub fn measure_colours(picture: &RgbImage, mesh: &Mesh, index: usize) -> Ink {
    // This many samples are plenty for a median.
    let colours = colours(picture, mesh, index, 11);
    let paper = Colour::from_fn(|channel, _| median(colours.iter().map(|colour| colour[channel])));
    let grain = median(colours.iter().map(|colour| (colour - paper).norm()));
    let by_distance = |a: &&Colour, b: &&Colour| {
        (*a - paper).norm_squared().total_cmp(&(*b - paper).norm_squared())
    };
    let colour = colours.iter().max_by(by_distance).copied().unwrap_or(paper);
    Ink { colour, paper, grain, ..Ink::default() }
}

/// Adds the rest to what [`measure_colours`] gave.
pub fn measure(
    picture: &RgbImage,
    mesh: &Mesh,
    index: usize,
    Ink { paper, grain, .. }: Ink,
) -> Ink {
    let colours = colours(picture, mesh, index, 1);
    let distances: Vec<f32> = colours.iter().map(|colour| (colour - paper).norm()).collect();
    let full = quantile(&mut distances.clone(), 0.992).max(1.0);
    let core = || colours.iter().zip(&distances).filter(|(_, distance)| **distance >= 0.9 * full);

    // How much ink covers each sample, from 0 to 1, with the paper's grain cut off.
    let cover: Vec<f32> =
        distances.iter().map(|d| (2.0 * d / full - 0.5).clamp(0.0, 1.0)).collect();
    let area = cover.iter().sum::<f32>().max(1.0);
    let outline: f32 = (SAMPLES + 1..cover.len())
        .map(|i| Point::new(cover[i] - cover[i - 1], cover[i] - cover[i - SAMPLES]).norm())
        .sum();
    let middle = cover.iter().enumerate().map(|(i, c)| position(i) * *c).sum::<Point>() / area;
    let scatter = cover.iter().enumerate().map(|(i, c)| (position(i) - middle).norm_squared() * c);
    let row_cover = cover.chunks(SAMPLES).map(|row| row.iter().copied().fold(0.0, f32::max));
    let inked = colours.iter().zip(&distances).filter(|(_, distance)| **distance >= 0.55 * full);
    let hues: Vec<Colour> = inked.map(|(colour, distance)| (colour - paper) / *distance).collect();
    let usual_hue = hues.iter().sum::<Colour>() / hues.len().max(1) as f32;
    Ink {
        hue_spread: quantile(
            &mut Vec::from_iter(hues.iter().map(|h| (h - usual_hue).norm())),
            0.88,
        ),
        colour: core().map(|(colour, _)| colour).sum::<Colour>() / core().count().max(1) as f32,
        paper,
        grain,
        stroke_width: 2.0 * area / outline.max(1.0) * PITCH,
        height: row_cover.map(|cover| (2.0 * cover).min(1.0)).sum::<f32>() * PITCH,
        middle,
        spread: (scatter.sum::<f32>() / area).sqrt(),
        ..Ink::default()
    }
}
