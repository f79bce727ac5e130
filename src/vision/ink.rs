//! Measures how a digit looks apart from its shape: colour, weight, size and position.

use image::RgbImage;
use nalgebra::Vector3;

use super::geometry::Point;
use super::mesh::Mesh;
use super::{median, quantile};

/// Samples along a side of the measured square.
const SAMPLES: usize = 36;
/// The part of a cell, at each edge, that is left out because grid lines are there.
const INSET: f32 = 0.12;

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
}

pub fn measure(picture: &RgbImage, mesh: &Mesh, index: usize) -> Ink {
    let pitch = (1.0 - 2.0 * INSET) / SAMPLES as f32;
    let position = |i: usize| Point::new((i % SAMPLES) as f32, (i / SAMPLES) as f32) * pitch;
    let colours: Vec<Colour> = (0..SAMPLES * SAMPLES)
        .map(|i| {
            let point = mesh.in_cell(index, position(i).add_scalar(INSET + pitch / 2.0));
            let x = (point.x as u32).min(picture.width() - 1);
            let y = (point.y as u32).min(picture.height() - 1);
            Colour::from(picture[(x, y)].0.map(f32::from))
        })
        .collect();
    // Every fifth sample is plenty for a median.
    let paper = Colour::from_fn(|channel, _| median(colours.iter().step_by(5).map(|c| c[channel])));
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
    let row_cover = cover.chunks(SAMPLES).map(|row| row.iter().copied().fold(0.0, f32::max));
    Ink {
        colour: core().map(|(colour, _)| colour).sum::<Colour>() / core().count().max(1) as f32,
        paper,
        grain: median(distances.iter().step_by(5).copied()),
        stroke_width: 2.0 * area / outline.max(1.0) * pitch,
        height: row_cover.map(|cover| (2.0 * cover).min(1.0)).sum::<f32>() * pitch,
        middle,
    }
}
