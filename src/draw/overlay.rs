//! Draws a result onto its photo, or onto a clean grid.

use image::{Rgb, RgbImage, imageops};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;

use super::Canvas;
use super::sprite::{Colour, Sprite};
use crate::picture::{Detail, Document, PictureError};
use crate::scan::Scan;
use crate::sudoku::{Cell, Digit, Grid, Puzzle};
use crate::vision::geometry::Point;
use crate::vision::mesh::Mesh;
use crate::vision::{ink, median, pyramid::luma};

/// Pixels of a clean grid's cell, and of the margin around it.
const CLEAN_CELL: u32 = 96;
const CLEAN_MARGIN: u32 = 24;
/// In cells.
const DIGIT_HEIGHT: f32 = 0.52;
const NOTE_HEIGHT: f32 = 0.24;
const STROKE: f32 = 0.05;
/// Paper darker than this level gets the light palette.
const DARK_PAPER: f32 = 75.0;

struct Palette {
    digit: Colour,
    mistake: Colour,
    doubt: Colour,
}

const ON_LIGHT: Palette =
    Palette { digit: [0, 105, 70], mistake: [200, 20, 30], doubt: [170, 85, 0] };
const ON_DARK: Palette =
    Palette { digit: [110, 240, 170], mistake: [255, 110, 110], doubt: [255, 200, 70] };

/// What to draw into a grid. Each kind of mark has its own shape as well as its own colour.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Overlay {
    /// Digits to write in: large in a blank cell, small in the corner of a filled one.
    pub digits: Grid,
    /// Cells to ring and strike through.
    pub mistakes: Vec<Cell>,
    /// Cells to frame.
    pub corrections: Vec<Cell>,
    /// Cells to give a dashed frame and a question mark.
    pub doubts: Vec<Cell>,
}

impl Canvas {
    /// The picture that the scans came from, with their overlays, turned so that the first
    /// scan's digits stand upright. For a PDF, the first scan's page.
    pub fn photo(bytes: &[u8], overlays: &[(&Scan, &Overlay)]) -> Result<Canvas, PictureError> {
        let first = overlays.first().map(|(scan, _)| scan);
        let page = first.and_then(|scan| scan.page);
        let index = page.map_or(0, |number| number.saturating_sub(1));
        let mut pixels = Document::open(bytes)?.decode(index, Detail::Full)?.pixels;
        for (scan, overlay) in overlays.iter().filter(|(scan, _)| scan.page == page) {
            overlay.draw(&mut pixels, &scan.mesh, &scan.puzzle);
        }
        let corners = first.map(|scan| scan.mesh.corners());
        let down = corners.map_or(Point::y(), |[a, b, c, d]| d - a + c - b);
        Ok(Canvas(match (down.x.abs() > down.y.abs(), down.x > 0.0, down.y > 0.0) {
            (true, true, _) => imageops::rotate90(&pixels),
            (true, false, _) => imageops::rotate270(&pixels),
            (false, _, false) => imageops::rotate180(&pixels),
            (false, _, true) => pixels,
        }))
    }

    /// A clean drawing of the puzzle with the overlay.
    pub fn grid(puzzle: &Puzzle, overlay: &Overlay) -> Canvas {
        let position = |line: usize| CLEAN_MARGIN + line as u32 * CLEAN_CELL;
        let side = position(9) + CLEAN_MARGIN;
        let mut pixels = RgbImage::from_pixel(side, side, Rgb([255; 3]));
        for line in 0..10 {
            let width = if line % 3 == 0 { 6 } else { 2 };
            let [start, across] = [0, line].map(|line| (position(line) - width / 2) as i32);
            let length = 9 * CLEAN_CELL + width;
            for rule in [
                Rect::at(start, across).of_size(length, width),
                Rect::at(across, start).of_size(width, length),
            ] {
                draw_filled_rect_mut(&mut pixels, rule, Rgb([30; 3]));
            }
        }
        let mesh = Mesh::from_fn(|x, y| Point::new(position(x) as f32, position(y) as f32));
        for (grid, height, colour) in [
            (puzzle.givens, DIGIT_HEIGHT, [20; 3]),
            (puzzle.entries, 0.8 * DIGIT_HEIGHT, [70, 90, 170]),
        ] {
            for (cell, digit) in grid.digits() {
                let sprite = Sprite::new(&mesh, cell.index());
                sprite.text(symbol(digit), Point::repeat(0.5), height).paint(&mut pixels, colour);
            }
        }
        overlay.draw(&mut pixels, &mesh, puzzle);
        Canvas(pixels)
    }
}

fn symbol(digit: Digit) -> char {
    char::from(b'0' + digit.get())
}

impl Overlay {
    fn draw(&self, pixels: &mut RgbImage, mesh: &Mesh, puzzle: &Puzzle) {
        let papers = (0..81)
            .step_by(10)
            .map(|index| luma(ink::measure_colours(pixels, mesh, index).paper.into()));
        let palette = if median(papers) < DARK_PAPER { ON_DARK } else { ON_LIGHT };
        let sprite = |cell: &Cell| Sprite::new(mesh, cell.index());
        let frame = |point: Point| point.amax() - 0.44;

        for cell in &self.mistakes {
            let slash =
                |point: Point| if point.norm() < 0.42 { (point.x + point.y) * 0.71 } else { 1.0 };
            let ring = sprite(cell).stroke(STROKE, |point| point.norm() - 0.42);
            ring.stroke(0.7 * STROKE, slash).paint(pixels, palette.mistake);
        }
        for cell in &self.corrections {
            sprite(cell).stroke(STROKE, frame).paint(pixels, palette.doubt);
        }
        for cell in self.doubts.iter().filter(|cell| !self.corrections.contains(cell)) {
            let dashes =
                |point: Point| if (point.amin() * 5.7).fract() < 0.55 { frame(point) } else { 1.0 };
            let marked = sprite(cell).stroke(STROKE, dashes);
            marked.text('?', Point::new(0.2, 0.25), NOTE_HEIGHT).paint(pixels, palette.doubt);
        }
        let written = puzzle.givens.filled_from(&puzzle.entries);
        for (cell, digit) in self.digits.digits() {
            let (middle, height) = match written[cell] {
                None => (Point::repeat(0.5), DIGIT_HEIGHT),
                Some(_) => (Point::new(0.82, 0.8), NOTE_HEIGHT),
            };
            sprite(&cell).text(symbol(digit), middle, height).paint(pixels, palette.digit);
        }
    }
}
