//! Makes worse copies of a picture.

use std::io::Cursor;

use clap::ValueEnum;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageReader, Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp};
use imageproc::noise::gaussian_noise;
use libjpeg_turbo_rs::{PixelFormat, Subsampling};
use sudoku_scan::board::Scan;

use crate::damage::{KINDS, Scene};
use crate::random::Random;

/// Pixels per cell that every picture is first reduced to, at most.
const START_CELL: f32 = 40.0;
pub const JPEG_QUALITY: u8 = 80;

/// Takes a picture, its cell size, and how far to go.
type Step = fn(&RgbImage, f32, f32) -> RgbImage;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Which {
    All,
    /// Smaller, blurred, darker and tilted, in four steps each
    Steps,
    /// Glare, a finger, a crease and ten more kinds, at random
    Damage,
}

/// A 9x9's picture, upright and reduced, ready to be damaged. `scan` is of the original.
pub fn scene(bytes: &[u8], scan: &Scan) -> Option<Scene> {
    let givens = Some(scan.game().givens())
        .filter(|givens| givens.shape().side() == 9 && givens.digits().next().is_some())?;
    let [[ax, ay], _, [cx, cy], _] = scan.corners();
    let cell = (cx - ax).hypot(cy - ay) / (9.0 * std::f32::consts::SQRT_2);
    let factor = (START_CELL / cell).min(1.0);
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    let mut decoder = reader.into_decoder().ok()?;
    let orientation = decoder.orientation().ok()?;
    let mut image = DynamicImage::from_decoder(decoder).ok()?;
    image.apply_orientation(orientation);
    let corners = scan.corners().map(|corner| corner.map(|at| at * factor));
    Scene::new(scaled(&image.into_rgb8(), factor), corners, cell * factor, givens)
}

/// Each copy as a JPEG, with the name of what was done to it.
pub fn copies(clean: &Scene, which: Which, mut random: Random) -> Vec<(String, Vec<u8>)> {
    let steps: [(&str, [u8; 4], Step); 4] = [
        ("cell-px", [20, 14, 10, 7], |image, cell, pixels| scaled(image, (pixels / cell).min(1.0))),
        ("blur-%", [4, 7, 10, 14], |image, cell, share| {
            imageops::fast_blur(image, cell * share / 100.0)
        }),
        ("light-%", [30, 15, 8, 4], |image, _, share| darkened(image, share / 100.0)),
        ("tilt-deg", [40, 55, 65, 75], |image, _, angle| tilted(image, angle.to_radians())),
    ];
    let each = steps.into_iter().flat_map(|(name, levels, step)| levels.map(|l| (name, l, step)));
    let stepped = each.filter(|_| which != Which::Damage).map(|(name, level, step)| {
        (
            format!("{name} {level:02}"),
            jpeg(&step(&clean.pixels, clean.cell, level.into()), JPEG_QUALITY),
        )
    });
    let damaged = KINDS.into_iter().filter(|_| which != Which::Steps).map(|(name, damage)| {
        let mut scene = clean.clone();
        damage(&mut scene, &mut random);
        (name.to_owned(), jpeg(&scene.pixels, JPEG_QUALITY))
    });
    stepped.chain(damaged).collect()
}

pub fn jpeg(image: &RgbImage, quality: u8) -> Vec<u8> {
    let [width, height] = [image.width(), image.height()].map(|side| side as usize);
    libjpeg_turbo_rs::compress(image, width, height, PixelFormat::Rgb, quality, Subsampling::S420)
        .expect("a copy is small")
}

pub fn scaled(image: &RgbImage, factor: f32) -> RgbImage {
    let [width, height] = [image.width(), image.height()].map(|side| (side as f32 * factor) as u32);
    imageops::resize(image, width.max(1), height.max(1), FilterType::Triangle)
}

/// Less light, with a sensor's noise of three levels.
fn darkened(image: &RgbImage, share: f32) -> RgbImage {
    let mut dark = image.clone();
    dark.iter_mut().for_each(|level| *level = (f32::from(*level) * share).round() as u8);
    gaussian_noise(&dark, 0.0, 3.0, 1)
}

/// As seen from two picture heights away, leaning back by `angle`.
fn tilted(image: &RgbImage, angle: f32) -> RgbImage {
    let (x, y) = (image.width() as f32 / 2.0, image.height() as f32 / 2.0);
    let lean = [0.75, 0.0, 0.0, 0.0, 0.75 * angle.cos(), 0.0, 0.0, -angle.sin() / (4.0 * y), 1.0];
    let lean = Projection::from_matrix(lean).unwrap_or(Projection::scale(1.0, 1.0));
    let view = Projection::translate(x, y) * lean * Projection::translate(-x, -y);
    warp(image, view, Interpolation::Bilinear, Border::Constant(Rgb([90; 3])))
}
