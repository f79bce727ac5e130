//! A grey picture at several sizes, for resampling any part of it without aliasing.

use image::{GrayImage, RgbImage};

use super::geometry::Point;

/// Pixels of the chosen level per output pixel, at least; fewer would blur.
const LEAST_FOOTPRINT: f32 = 1.4;
/// Samples per output pixel along one axis, at most.
const MOST_SAMPLES: f32 = 6.0;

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
        let [across, down] = footprint.map(|f| (f * shrink).round().clamp(1.0, MOST_SAMPLES));
        let offsets: Vec<Point> = (0..(across * down) as usize)
            .map(|i| Point::new(i as f32 % across + 0.5, (i as f32 / across).floor() + 0.5))
            .map(|sample| Point::new(sample.x / across, sample.y / down))
            .collect();

        let edge = |y: usize| -> Vec<Point> {
            (0..=width).map(|x| to_picture(Point::new(x as f32, y as f32)) * shrink).collect()
        };
        let mut levels = Vec::with_capacity(width * height);
        let mut top = edge(0);
        for y in 1..=height {
            let bottom = edge(y);
            for x in 0..width {
                let (right, below) = (top[x + 1] - top[x], bottom[x] - top[x]);
                let points = offsets.iter().map(|at| top[x] + right * at.x + below * at.y);
                let sum: f32 = points.map(|point| interpolate(image, point)).sum();
                levels.push(sum / offsets.len() as f32);
            }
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

#[inline(always)]
fn interpolate(image: &GrayImage, point: Point) -> f32 {
    let (width, height) = image.dimensions();
    let x = (point.x - 0.5).clamp(0.0, (width - 1) as f32);
    let y = (point.y - 0.5).clamp(0.0, (height - 1) as f32);
    let (left, top) = ((x as u32).min(width - 1), (y as u32).min(height - 1));
    let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
    let levels = image.as_raw();
    let along = |row: u32| {
        let start = row as usize * width as usize;
        let [a, b] = [left, right].map(|column| f32::from(levels[start + column as usize]));
        a + (b - a) * (x - left as f32)
    };
    let upper = along(top);
    upper + (along(bottom) - upper) * (y - top as f32)
}
