//! Makes a picture worse, step by step.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageReader, Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp};
use imageproc::noise::gaussian_noise;

/// Pixels per cell that every picture is first reduced to, at most.
const START_CELL: f32 = 40.0;
const JPEG_QUALITY: u8 = 80;

/// Takes a picture, its cell size, and how far to go.
type Step = fn(&RgbImage, f32, f32) -> RgbImage;

/// Each degraded copy as a JPEG, with its name. `cell` is the grid's cell size in pixels.
pub fn copies(bytes: &[u8], cell: f32) -> Option<impl Iterator<Item = (String, Vec<u8>)>> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    let mut decoder = reader.into_decoder().ok()?;
    let orientation = decoder.orientation().ok()?;
    let mut image = DynamicImage::from_decoder(decoder).ok()?;
    image.apply_orientation(orientation);
    let start = scaled(&image.into_rgb8(), (START_CELL / cell).min(1.0));
    let cell = cell.min(START_CELL);

    let steps: [(&str, [u8; 4], Step); 4] = [
        ("cell-px", [20, 14, 10, 7], |image, cell, pixels| scaled(image, (pixels / cell).min(1.0))),
        ("blur-%", [4, 7, 10, 14], |image, cell, share| {
            imageops::fast_blur(image, cell * share / 100.0)
        }),
        ("light-%", [30, 15, 8, 4], |image, _, share| darkened(image, share / 100.0)),
        ("tilt-deg", [40, 55, 65, 75], |image, _, angle| tilted(image, angle.to_radians())),
    ];
    let each = steps.into_iter().flat_map(|(name, levels, step)| levels.map(|l| (name, l, step)));
    Some(each.filter_map(move |(name, level, step)| {
        let mut bytes = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
        step(&start, cell, level.into()).write_with_encoder(encoder).ok()?;
        Some((format!("{name} {level:02}"), bytes))
    }))
}

fn scaled(image: &RgbImage, factor: f32) -> RgbImage {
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
