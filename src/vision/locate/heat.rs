//! Asks the finder network where the centres of cells are.

use std::sync::LazyLock;

use ndarray::{Array2, s};
use rayon::prelude::*;

use crate::sort::sort_by_score;
use crate::vision::geometry::Point;
use crate::vision::network::Network;
use crate::vision::pyramid::Pyramid;
use crate::vision::sigmoid;

/// Pixels across the network's input, and along a side of the smallest view. It sees cells of
/// about 7 to 31 pixels.
pub const TILE: usize = 256;
/// Pixels down the network's input: a view is at least two tiles, which keeps two cores busy.
const TILE_HEIGHT: usize = (TILE + OVERLAP) / 2;
/// Pixels that neighbouring tiles share, so that every cell has context in one of them.
pub const OVERLAP: usize = 48;
/// Pixels along the side of the window within which contrast is evened out.
const CONTRAST_WINDOW: usize = 11;
/// Grey levels; keeps the noise of a flat area from being blown up.
const CONTRAST_FLOOR: f32 = 2.0;
/// The least heat, from 0 to 1, of a peak. Stray peaks do no harm, as they form no lattice.
const LEAST_HEAT: f32 = 0.25;
/// Bounds the work on a picture that is all grid, such as squared paper.
const MOST_PEAKS: usize = 4000;

pub static FINDER: LazyLock<Network> = LazyLock::new(|| {
    Network::load(include_bytes!("../../../models/finder.onnx"), &[&[1, 1, TILE_HEIGHT, TILE]])
});

#[derive(Clone, Copy)]
pub struct Peak {
    pub point: Point,
    pub heat: f32,
}

/// The likely cell centres, hottest first, in the pixels of a view of the picture.
pub fn peaks(
    picture: &Pyramid,
    [width, height]: [usize; 2],
    to_picture: impl Fn(Point) -> Point,
) -> Vec<Peak> {
    let levels = picture.warp(width, height, &to_picture);
    let view = Array2::from_shape_fn((height, width), |(y, x)| levels[y * width + x]);
    let mut contrast = local_contrast(&view);
    for ((y, x), value) in contrast.indexed_iter_mut() {
        if !picture.contains(to_picture(Point::new(x as f32 + 0.5, y as f32 + 0.5))) {
            *value = 0.0;
        }
    }
    let mut peaks = local_maxima(&heat_map(&contrast));
    sort_by_score(&mut peaks, |peak| -peak.heat);
    peaks.truncate(MOST_PEAKS);
    peaks
}

pub fn local_contrast(levels: &Array2<f32>) -> Array2<f32> {
    let detail = levels - window_mean(levels);
    let strength = window_mean(&detail.abs());
    detail / (strength + CONTRAST_FLOOR)
}

/// Beyond the edge, the edge repeats.
fn window_mean(values: &Array2<f32>) -> Array2<f32> {
    const REACH: usize = CONTRAST_WINDOW / 2;
    let (height, width) = values.dim();
    let row = |y: usize| values.row(y.saturating_sub(REACH).min(height - 1));
    let mut running = (0..CONTRAST_WINDOW).fold(&row(0) * 0.0, |sum, y| sum + row(y));
    let (mut means, mut padded) = (Vec::with_capacity(height * width), Vec::new());
    for y in 0..height {
        padded.clear();
        padded
            .extend([running[0]; REACH].iter().chain(&running).chain(&[running[width - 1]; REACH]));
        let sums =
            padded.array_windows::<CONTRAST_WINDOW>().map(|window| window.iter().sum::<f32>());
        means.extend(sums.map(|sum| sum / (CONTRAST_WINDOW * CONTRAST_WINDOW) as f32));
        running += &row(y + CONTRAST_WINDOW);
        running -= &row(y);
    }
    Array2::from_shape_fn((height, width), |(y, x)| means[y * width + x])
}

/// Logits at half the resolution of `contrast`.
fn heat_map(contrast: &Array2<f32>) -> Array2<f32> {
    let (height, width) = contrast.dim();
    let starts = |length: usize, tile: usize| {
        (0..length.saturating_sub(OVERLAP).max(1)).step_by(tile - OVERLAP)
    };
    let row_of_tiles = |top: usize| starts(width, TILE).map(move |left| (top, left));
    let origins: Vec<_> = starts(height, TILE_HEIGHT).flat_map(row_of_tiles).collect();
    let run = |&(top, left): &(usize, usize)| {
        let (bottom, right) = (height.min(top + TILE_HEIGHT), width.min(left + TILE));
        let part = contrast.slice(s![top..bottom, left..right]);
        let mut input = Array2::zeros((TILE_HEIGHT, TILE));
        input.slice_mut(s![..part.nrows(), ..part.ncols()]).assign(&part);
        FINDER.run(&[&input.into_raw_vec_and_offset().0])
    };
    let outputs: Vec<Vec<f32>> = origins.par_iter().map(run).collect();

    let mut heat = Array2::zeros((height / 2, width / 2));
    for (&(top, left), output) in origins.iter().zip(outputs) {
        // A later tile takes over from the middle of the overlap.
        let own = |start: usize, length: usize, tile: usize| {
            (if start == 0 { 0 } else { OVERLAP / 4 })..(tile / 2).min((length - start) / 2)
        };
        for y in own(top, height, TILE_HEIGHT) {
            for x in own(left, width, TILE) {
                // The output is [4, height / 4, width / 4]: a channel per pixel of a 2x2 block.
                let index = ((y % 2 * 2 + x % 2) * TILE_HEIGHT / 4 + y / 2) * TILE / 4 + x / 2;
                heat[(top / 2 + y, left / 2 + x)] = output[index];
            }
        }
    }
    heat
}

fn local_maxima(logits: &Array2<f32>) -> Vec<Peak> {
    let least_logit = (LEAST_HEAT / (1.0 - LEAST_HEAT)).ln();
    let mut peaks = Vec::new();
    for ((y, x), &logit) in logits.indexed_iter().filter(|(_, logit)| **logit > least_logit) {
        let near = |dx: isize, dy: isize| {
            let place = (y.wrapping_add_signed(dy), x.wrapping_add_signed(dx));
            logits.get(place).copied().unwrap_or(least_logit)
        };
        let earlier = [(-1, -1), (0, -1), (1, -1), (-1, 0)];
        if earlier.iter().all(|&(dx, dy)| logit > near(dx, dy) && logit >= near(-dx, -dy)) {
            // The top of the Gaussian through three neighbouring values.
            let offset = |dx: isize, dy: isize| {
                let [a, b, c] = [-1, 0, 1].map(|k| sigmoid(near(k * dx, k * dy)).max(1e-3).ln());
                (c - a) / (2.0 * (2.0 * b - a - c)).max(1e-6)
            };
            let top = Point::new(x as f32 + offset(1, 0), y as f32 + offset(0, 1));
            peaks.push(Peak { point: top.add_scalar(0.5) * 2.0, heat: sigmoid(logit) });
        }
    }
    peaks
}
