//! A grey picture at several sizes, for resampling any part of it without aliasing.

use fearless_simd::{Level, Simd, dispatch, f32x16, i32x16, prelude::*, u32x16};
use image::{GrayImage, RgbImage};

use super::geometry::Point;

/// Pixels of the chosen level per output pixel, at least; fewer would blur.
const LEAST_FOOTPRINT: f32 = 1.4;
/// Samples per output pixel along one axis, at most.
const MOST_SAMPLES: f32 = 6.0;

/// Output pixels that are sampled side by side.
const LANES: usize = 16;

/// The corners along one edge of a row of output pixels: all x, and all y.
type Edge = [Vec<f32>; 2];

/// Level 0 is the picture, and each further level has half the width and height.
pub struct Pyramid(Vec<GrayImage>);

pub fn luma([red, green, blue]: [f32; 3]) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

impl Pyramid {
    pub fn new(picture: &RgbImage) -> Pyramid {
        let mut grey = GrayImage::new(picture.width(), picture.height());
        dispatch!(Level::new(), _ => {
            for (level, &[red, green, blue]) in grey.iter_mut().zip(picture.as_chunks().0) {
                let sum = 77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue);
                *level = (sum >> 8) as u8;
            }
        });
        let halves =
            |level: &GrayImage| (level.width().min(level.height()) > 64).then(|| halve(level));
        Pyramid(std::iter::successors(Some(grey), halves).collect())
    }

    pub fn size(&self) -> Point {
        Point::new(self.0[0].width() as f32, self.0[0].height() as f32)
    }

    pub fn contains(&self, point: Point) -> bool {
        point.x >= 0.0 && point.y >= 0.0 && point.x <= self.size().x && point.y <= self.size().y
    }

    /// Grey levels, row by row, of an image whose points `to_picture` maps into the picture.
    /// Beyond the picture's edge, the edge repeats.
    pub fn warp(
        &self,
        width: usize,
        height: usize,
        to_picture: impl Fn(Point) -> Point,
    ) -> Vec<f32> {
        let middle = Point::new(width as f32, height as f32) / 2.0;
        let footprint = [Point::x(), Point::y()]
            .map(|axis| (to_picture(middle + axis) - to_picture(middle)).norm());
        let finest = footprint[0].min(footprint[1]);
        let level = ((finest / LEAST_FOOTPRINT).log2() as usize).min(self.0.len() - 1);
        let (image, shrink) = (&self.0[level], 0.5f32.powi(level as i32));
        let samples = footprint.map(|f| (f * shrink).round().clamp(1.0, MOST_SAMPLES) as u8);

        let lanes = width.next_multiple_of(LANES);
        let place = |[xs, ys]: &mut Edge, row: usize| {
            for (column, (x, y)) in (0..width as i32 + 1).zip(xs.iter_mut().zip(ys)) {
                let point = to_picture(Point::new(column as f32, row as f32)) * shrink;
                (*x, *y) = (point.x - 0.5, point.y - 0.5);
            }
        };
        let mut edges = [(); 2].map(|_| [(); 2].map(|_| vec![0.0; lanes + 1]));
        let mut levels = Vec::with_capacity(width * height + LANES);
        place(&mut edges[1], 0);
        for row in 1..=height {
            edges.swap(0, 1);
            place(&mut edges[1], row);
            add_row(image, &edges, samples, &mut levels);
            levels.truncate(row * width);
        }
        levels
    }
}

/// Appends the mean level of each pixel between two edges.
fn add_row(image: &GrayImage, edges: &[Edge; 2], [across, down]: [u8; 2], levels: &mut Vec<f32>) {
    let [[top_x, top_y], [bottom_x, bottom_y]] = edges;
    dispatch!(Level::new(), simd => {
        for first in (0..top_x.len() - 1).step_by(LANES) {
            let [x, right_x, below_x, y, right_y, below_y] = [
                f32x16::from_slice(simd, &top_x[first..][..LANES]),
                f32x16::from_slice(simd, &top_x[first + 1..][..LANES]),
                f32x16::from_slice(simd, &bottom_x[first..][..LANES]),
                f32x16::from_slice(simd, &top_y[first..][..LANES]),
                f32x16::from_slice(simd, &top_y[first + 1..][..LANES]),
                f32x16::from_slice(simd, &bottom_y[first..][..LANES]),
            ];
            let mut sum = f32x16::splat(simd, 0.0);
            for row in 0..down {
                for column in 0..across {
                    let u = (f32::from(column) + 0.5) / f32::from(across);
                    let v = (f32::from(row) + 0.5) / f32::from(down);
                    sum += interpolate(
                        image,
                        x + (right_x - x) * u + (below_x - x) * v,
                        y + (right_y - y) * u + (below_y - y) * v,
                    );
                }
            }
            levels.extend(<[f32; LANES]>::from(sum * (1.0 / f32::from(across * down))));
        }
    });
}

/// The bilinear levels at points measured from the first pixel's middle.
#[inline(always)]
fn interpolate<S: Simd>(image: &GrayImage, x: f32x16<S>, y: f32x16<S>) -> f32x16<S> {
    let ((left, across), (top, down)) = (split(x, image.width()), split(y, image.height()));
    let starts: [u32; LANES] = (top * image.width() + left).into();
    let (upper, lower) = (image.as_raw(), &image.as_raw()[image.width() as usize..]);
    let mut squares = [0; LANES];
    for (square, start) in squares.iter_mut().zip(starts) {
        let pair = start as usize..start as usize + 2;
        if let (Some(&[a, b]), Some(&[c, d])) = (upper.get(pair.clone()), lower.get(pair)) {
            *square = u32::from_le_bytes([a, b, c, d]);
        }
    }
    let squares = u32x16::simd_from(x.simd, squares);
    let (a, b, c, d) =
        (byte(squares), byte(squares >> 8), byte(squares >> 16), byte(squares >> 24));
    let (above, below) = (a + (b - a) * across, c + (d - c) * across);
    above + (below - above) * down
}

/// The pixel before each place, and how far the place lies towards the next.
#[inline(always)]
fn split<S: Simd>(places: f32x16<S>, length: u32) -> (u32x16<S>, f32x16<S>) {
    let places = places.max(0.0).min(length as f32 - 1.0);
    let before: i32x16<S> = places.min(length as f32 - 2.0).max(0.0).to_int();
    (before.cast_unsigned(), places - before.to_float::<f32x16<S>>())
}

#[inline(always)]
fn byte<S: Simd>(packed: u32x16<S>) -> f32x16<S> {
    (packed & 0xFF).cast_signed().to_float()
}

fn halve(image: &GrayImage) -> GrayImage {
    let width = image.width() as usize;
    let mut half = GrayImage::new(image.width() / 2, image.height() / 2);
    // Two neighbours that are loaded as one number need no shuffling in a vector.
    let sum = |&two: &[u8; 2]| (u16::from_le_bytes(two) & 0xFF) + (u16::from_le_bytes(two) >> 8);
    for (row, pair) in half.chunks_exact_mut(width / 2).zip(image.chunks_exact(2 * width)) {
        let (upper, lower) = pair.split_at(width);
        let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
        for (level, (upper, lower)) in row.iter_mut().zip(blocks) {
            *level = ((sum(upper) + sum(lower) + 2) / 4) as u8;
        }
    }
    half
}

#[cfg(test)]
mod tests {
    use image::Luma;

    use super::*;

    #[test]
    fn a_halved_pixel_is_the_rounded_mean_of_its_four() {
        let picture = GrayImage::from_fn(67, 5, |x, y| Luma([(255 - x * x * (y + 1) % 256) as u8]));
        let mean = |x: u32, y: u32| {
            let level = |at: u32| f32::from(picture[(2 * x + at % 2, 2 * y + at / 2)][0]);
            Luma([((0..4).map(level).sum::<f32>() / 4.0).round() as u8])
        };
        assert_eq!(halve(&picture), GrayImage::from_fn(33, 2, mean));
    }
}
