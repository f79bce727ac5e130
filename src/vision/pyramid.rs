//! A grey picture at several sizes, for resampling any part of it without aliasing.

use image::{GrayImage, RgbImage};

use super::geometry::Point;

/// Pixels of the chosen level per output pixel, at least; fewer would blur.
const LEAST_FOOTPRINT: f32 = 1.4;
/// Samples per output pixel along one axis, at most.
const MOST_SAMPLES: f32 = 6.0;

/// Sampling is in fixed point, which is faster; this is one pixel.
const ONE: i64 = 256;

type Fixed = nalgebra::Vector2<i64>;

/// Level 0 is the picture, and each further level has half the width and height.
pub struct Pyramid(Vec<GrayImage>);

pub fn luma([red, green, blue]: [f32; 3]) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

impl Pyramid {
    pub fn new(picture: &RgbImage) -> Pyramid {
        let mut grey = GrayImage::new(picture.width(), picture.height());
        for (level, &[red, green, blue]) in grey.iter_mut().zip(picture.as_chunks().0) {
            let sum = 77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue);
            *level = (sum >> 8) as u8;
        }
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
        let [across, down] =
            footprint.map(|f| (f * shrink).round().clamp(1.0, MOST_SAMPLES) as i64);
        let share = 1.0 / ((across * down) as f32 * (ONE * ONE) as f32);

        let edge = |y: usize| -> Vec<Fixed> {
            let points = (0..=width).map(|x| to_picture(Point::new(x as f32, y as f32)) * shrink);
            points
                .map(|point| point.map(|at| i64::from(((at - 0.5) * ONE as f32) as i32)))
                .collect()
        };
        // Multiplying by these stands in for a division in the inner loop.
        let [per_column, per_row] = [across, down].map(|samples| ONE * ONE / samples);
        let part = |step: Fixed, fraction: i64| step.map(|length| length * fraction / (ONE * ONE));
        let mut levels = Vec::with_capacity(width * height);
        let mut top = edge(0);
        for y in 1..=height {
            let bottom = edge(y);
            levels.extend(top.windows(2).zip(&bottom).map(|(corners, lower)| {
                let right = part(corners[1] - corners[0], per_column);
                let below = part(lower - corners[0], per_row);
                let first = corners[0] + (right + below) / 2;
                let mut sum = 0;
                for row in 0..down {
                    for column in 0..across {
                        sum += interpolate(image, first + right * column + below * row);
                    }
                }
                sum as f32 * share
            }));
            top = bottom;
        }
        levels
    }
}

fn halve(image: &GrayImage) -> GrayImage {
    let width = image.width() as usize;
    let mut half = GrayImage::new(image.width() / 2, image.height() / 2);
    for (row, pair) in half.chunks_exact_mut(width / 2).zip(image.chunks_exact(2 * width)) {
        let (upper, lower) = pair.split_at(width);
        let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
        for (level, (&[a, b], &[c, d])) in row.iter_mut().zip(blocks) {
            *level = ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8;
        }
    }
    half
}

/// The bilinear level times `ONE * ONE`, at a point measured from the first pixel's middle.
#[inline(always)]
fn interpolate(image: &GrayImage, point: Fixed) -> i64 {
    let (width, height) = (i64::from(image.width()), i64::from(image.height()));
    let x = point.x.min((width - 1) * ONE - 1).max(0);
    let y = point.y.min((height - 1) * ONE - 1).max(0);
    let start = (y / ONE * width + x / ONE) as usize;
    let Some([a, b, .., c, d]) = image.as_raw().get(start..start + width as usize + 2) else {
        return 0;
    };
    let along = |left: &u8, right: &u8| {
        i64::from(*left) * ONE + (i64::from(*right) - i64::from(*left)) * (x % ONE)
    };
    along(a, b) * ONE + (along(c, d) - along(a, b)) * (y % ONE)
}
