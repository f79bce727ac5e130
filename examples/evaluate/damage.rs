//! Everyday damage to a picture of a puzzle.

use image::imageops;
use image::{Rgb, RgbImage};
use imageproc::geometric_transformations::Projection;
use nalgebra::Vector2;
use sudoku_scan::Grid;

use crate::degrade::{jpeg, scaled};
use crate::random::Random;

type Point = Vector2<f32>;
type Colour = [f32; 3];
type Kind = fn(&mut Scene, &mut Random);

/// The first three hide a part of the grid.
pub const KINDS: [(&str, Kind); 13] = [
    ("glare", glare),
    ("finger", finger),
    ("pen", pen),
    ("crease", crease),
    ("coffee-ring", coffee_ring),
    ("pen-stroke", pen_stroke),
    ("worn-digit", worn_digit),
    ("watermark", watermark),
    ("neighbour", neighbour),
    ("tight-crop", tight_crop),
    ("moire", moire),
    ("shake", shake),
    ("messenger", messenger),
];

/// Points and lengths are in cells, from the grid's first corner.
#[derive(Clone)]
pub struct Scene {
    pub pixels: RgbImage,
    pub to_pixels: Projection,
    pub cell: f32,
    givens: Grid,
}

impl Scene {
    pub fn new(pixels: RgbImage, corners: [[f32; 2]; 4], cell: f32, givens: Grid) -> Option<Scene> {
        let square = [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)];
        let to_pixels = Projection::from_control_points(square, corners.map(Into::into))?;
        Some(Scene { pixels, to_pixels, cell, givens })
    }

    /// `paint` takes a point and its colour, and gives the colour and the cover to lay on it.
    fn paint(&mut self, paint: impl Fn(Point, Colour) -> (Colour, f32)) {
        let to_cells = self.to_pixels.invert();
        for (x, y, pixel) in self.pixels.enumerate_pixels_mut() {
            let (column, row) = to_cells * (x as f32, y as f32);
            let old = pixel.0.map(f32::from);
            let (new, cover) = paint(Point::new(column, row), old);
            pixel.0 = [0, 1, 2].map(|c| (old[c] + (new[c] - old[c]) * cover.clamp(0.0, 1.0)) as u8);
        }
    }

    fn colour_at(&self, point: Point) -> Option<Colour> {
        let (x, y) = self.to_pixels * (point.x, point.y);
        imageops::interpolate_bilinear(&self.pixels, x, y).map(|pixel| pixel.0.map(f32::from))
    }

    fn some_given(&self, random: &mut Random) -> Point {
        let cells = Vec::from_iter(self.givens.digits().map(|(cell, _)| cell));
        let cell = cells[random.between(0.0, cells.len() as f32) as usize % cells.len()];
        Point::new(cell.column().into(), cell.row().into()).add_scalar(-0.5)
    }
}

fn anywhere(random: &mut Random) -> Point {
    Point::new(random.between(0.5, 8.5), random.between(0.5, 8.5))
}

fn direction(random: &mut Random) -> Point {
    let (sine, cosine) = random.between(0.0, std::f32::consts::TAU).sin_cos();
    Point::new(cosine, sine)
}

fn distance_to_segment(point: Point, from: Point, to: Point) -> f32 {
    let along = ((point - from).dot(&(to - from)) / (to - from).norm_squared()).clamp(0.0, 1.0);
    (point - from.lerp(&to, along)).norm()
}

fn glare(scene: &mut Scene, random: &mut Random) {
    let (middle, radius, strength) =
        (anywhere(random), random.between(0.6, 1.6), random.between(0.9, 1.6));
    scene.paint(|at, _| ([255.0; 3], strength * (-((at - middle).norm() / radius).powi(2)).exp()));
}

/// A rounded rod that comes in from outside the grid, with its shadow.
fn rod(scene: &mut Scene, random: &mut Random, reach: f32, radius: f32, colour: Colour) {
    let outwards = direction(random);
    let tip = (outwards * (4.5 / outwards.amax() - reach + radius)).add_scalar(4.5);
    let end = tip + (outwards + direction(random) * 0.5) * 30.0;
    scene.paint(|at, _| {
        (
            [0.0; 3],
            0.3 * (1.5 - distance_to_segment(at.add_scalar(-0.15), tip, end) / radius).min(1.0),
        )
    });
    scene.paint(|at, _| {
        let depth = distance_to_segment(at, tip, end) / radius;
        (colour.map(|level| level * (1.0 - 0.3 * depth * depth)), (1.0 - depth) * radius * 20.0)
    });
}

fn finger(scene: &mut Scene, random: &mut Random) {
    let (reach, radius, tone) =
        (random.between(0.2, 1.5), random.between(0.55, 0.9), random.between(0.45, 1.0));
    rod(scene, random, reach, radius, [235.0, 180.0, 155.0].map(|level| level * tone));
}

fn pen(scene: &mut Scene, random: &mut Random) {
    let (reach, radius) = (random.between(0.8, 3.5), random.between(0.2, 0.4));
    let colour = [(); 3].map(|()| random.between(10.0, 190.0));
    rod(scene, random, reach, radius, colour);
}

fn crease(scene: &mut Scene, random: &mut Random) {
    let (through, across, depth) =
        (anywhere(random), direction(random), random.between(0.15, 0.45));
    scene.paint(|at, _| {
        let offset = (at - through).dot(&across);
        let slope = if offset > 0.0 { 0.6 * (-offset).exp() } else { 0.0 };
        ([0.0; 3], depth * (slope + (-(offset / 0.04).powi(2)).exp()))
    });
}

fn coffee_ring(scene: &mut Scene, random: &mut Random) {
    let (middle, radius, width) =
        (anywhere(random), random.between(2.0, 4.0), random.between(0.06, 0.2));
    let heavy_side = direction(random);
    scene.paint(|at, [red, green, blue]| {
        let (offset, lean) =
            ((at - middle).norm() - radius, (at - middle).dot(&heavy_side) / radius);
        (
            [red * 0.7, green * 0.5, blue * 0.3],
            (0.7 + 0.3 * lean) * (-(offset / width).powi(2)).exp(),
        )
    });
}

fn pen_stroke(scene: &mut Scene, random: &mut Random) {
    let middle = scene.some_given(random) + direction(random) * random.between(0.0, 0.2);
    let (half, width) = (direction(random) * random.between(0.15, 0.5), random.between(0.02, 0.04));
    let ink = [[30.0, 50.0, 160.0], [30.0, 30.0, 35.0], [190.0, 30.0, 40.0]]
        [random.between(0.0, 2.99) as usize];
    scene.paint(|at, _| {
        (ink, (width - distance_to_segment(at, middle - half, middle + half)) * 40.0 + 0.5)
    });
}

fn worn_digit(scene: &mut Scene, random: &mut Random) {
    let digit = scene.some_given(random);
    let (spot, radius) =
        (digit + direction(random) * random.between(0.05, 0.22), random.between(0.1, 0.22));
    let Some(paper) = scene.colour_at(digit + Point::new(0.33, 0.0)) else { return };
    scene.paint(|at, _| (paper, (radius - (at - spot).norm()) * 15.0 + 0.5));
}

/// Faint letters of a few strokes each, in a slanted line.
fn watermark(scene: &mut Scene, random: &mut Random) {
    let (slant, size, cover) =
        (random.between(-0.7, 0.7), random.between(0.6, 1.3), random.between(0.15, 0.4));
    let mut strokes = Vec::new();
    for letter in -4..=4 {
        let middle = (Point::new(slant.cos(), slant.sin()) * letter as f32 * size).add_scalar(4.5);
        let points = [(); 4].map(|()| middle + direction(random) * 0.45 * size);
        strokes.extend(points.windows(2).map(|ends| (ends[0], ends[1])));
    }
    scene.paint(|at, _| {
        let nearest =
            strokes.iter().map(|&(a, b)| distance_to_segment(at, a, b)).fold(9.0, f32::min);
        ([128.0; 3], cover * ((0.07 * size - nearest) * 30.0).min(1.0))
    });
}

/// A copy of the grid, turned over, that touches one side and runs out of the frame.
fn neighbour(scene: &mut Scene, random: &mut Random) {
    let (gap, side) = (random.between(0.0, 0.4), random.between(0.0, 3.99) as usize);
    let shift = [Point::x(), Point::y(), -Point::x(), -Point::y()][side] * (9.0 + gap);
    let original = scene.clone();
    scene.paint(|at, old| {
        let source = (at - shift).add_scalar(-4.5);
        let colour = original.colour_at((-source).add_scalar(4.5));
        colour.filter(|_| source.amax() < 4.55).map_or((old, 0.0), |colour| (colour, 1.0))
    });
    crop(scene, [(); 4].map(|()| random.between(1.0, 5.0)));
}

fn tight_crop(scene: &mut Scene, random: &mut Random) {
    crop(scene, [(); 4].map(|()| random.between(-0.2, 0.05)));
}

/// Keeps these margins around the grid.
fn crop(scene: &mut Scene, margins: [f32; 4]) {
    let corners =
        [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)].map(|corner| scene.to_pixels * corner);
    let corners = corners.map(|(x, y)| Point::new(x, y));
    let (low, high) =
        corners.iter().fold((corners[0], corners[0]), |(low, high), c| (low.inf(c), high.sup(c)));
    let [left, top, right, bottom] = margins.map(|margin| margin * scene.cell);
    let [x, y, right, bottom] =
        [low.x - left, low.y - top, high.x + right, high.y + bottom].map(|at| at as u32);
    scene.pixels = imageops::crop_imm(&scene.pixels, x, y, right - x, bottom - y).to_image();
}

fn moire(scene: &mut Scene, random: &mut Random) {
    let (wave, depth, middle) = (
        direction(random) * random.between(8.0, 45.0),
        random.between(0.08, 0.22),
        anywhere(random),
    );
    scene.paint(|at, old| {
        let phase = at.dot(&wave) + 0.4 * (at - middle).norm_squared();
        ([0, 1, 2].map(|c| old[c] * (1.0 - depth + depth * (phase + 0.7 * c as f32).sin())), 1.0)
    });
}

fn shake(scene: &mut Scene, random: &mut Random) {
    let (path, still) =
        (direction(random) * random.between(0.05, 0.16) * scene.cell, scene.pixels.clone());
    let last = Point::new(still.width() as f32, still.height() as f32).add_scalar(-1.0);
    for (x, y, pixel) in scene.pixels.enumerate_pixels_mut() {
        let steps = (-3..=3).map(|step| Point::new(x as f32, y as f32) + path * step as f32 / 6.0);
        let seen = steps
            .map(|at| at.inf(&last).add_scalar(0.5))
            .map(|at| still[(at.x as u32, at.y as u32)].0);
        let sums = seen.fold([0; 3], |sums, seen| [0, 1, 2].map(|c| sums[c] + u32::from(seen[c])));
        *pixel = Rgb(sums.map(|sum| (sum / 7) as u8));
    }
}

fn messenger(scene: &mut Scene, random: &mut Random) {
    for _ in 0..2 {
        let small = jpeg(
            &scaled(&scene.pixels, random.between(0.72, 0.95)),
            random.between(25.0, 60.0) as u8,
        );
        scene.pixels = image::load_from_memory(&small).map_or(RgbImage::new(1, 1), Into::into);
    }
}
