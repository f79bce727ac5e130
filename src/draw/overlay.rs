//! The marks that show a result on a grid.

use image::RgbImage;

use super::sprite::{Colour, Sprite};
use crate::game::View;
use crate::sudoku::{Cell, Cells, Grid, Layout};
use crate::vision::geometry::Point;
use crate::vision::mesh::Quad;
use crate::vision::{ink, pyramid::luma};

/// In cells.
pub const DIGIT_HEIGHT: f32 = 0.52;
const NOTE_HEIGHT: f32 = 0.24;
const STROKE: f32 = 0.05;
/// A cell darker than this level gets the light palette.
const DARK_PAPER: f32 = 100.0;

struct Palette {
    digit: Colour,
    mistake: Colour,
    doubt: Colour,
}

const ON_LIGHT: Palette =
    Palette { digit: [0, 95, 60], mistake: [200, 20, 30], doubt: [170, 85, 0] };
const ON_DARK: Palette =
    Palette { digit: [150, 255, 190], mistake: [255, 110, 110], doubt: [255, 200, 70] };

/// What to draw into a grid. Each kind of mark has its own shape as well as its own colour.
#[derive(Clone, Debug)]
pub struct Overlay {
    pub layout: Layout,
    /// Whether to trace the layout's extra houses, as on a photo.
    pub traces_rules: bool,
    /// Digits to write in: large in a blank cell, small in the corner of a filled one.
    pub digits: Grid,
    /// Cells to ring and strike through.
    pub mistakes: Cells,
    /// Cells to frame.
    pub corrections: Cells,
    /// Cells to give a dashed frame and a question mark.
    pub doubts: Cells,
    /// Cells to give four corner brackets, where a hint points.
    pub hinted: Cells,
}

impl Overlay {
    /// What a view has to show beyond what its picture, or its clean grid, shows already.
    pub fn of(view: &View) -> Overlay {
        let written = view.puzzle.written();
        let mut wanted = view.solution().unwrap_or(&written).clone();
        for (cell, digit) in view.steps.iter().filter_map(|step| step.placed()) {
            wanted[cell] = Some(digit);
        }
        let corrections = view.corrections.iter().filter(|_| !view.help.is_checking());
        let corrections: Cells = corrections.map(|correction| correction.cell).collect();
        let shown = view.pictured.as_ref().unwrap_or(&written);
        let is_news = |cell: Cell| wanted[cell] != shown[cell] || corrections.has(cell);
        // A wrong digit that was only typed is not there to be struck through.
        let is_in_sight =
            |cell: Cell| written[cell] == shown[cell] || written[cell] == wanted[cell];
        // A wrong digit that was fixed on the phone still stands on the paper.
        let is_outdated =
            |cell: Cell| view.entry_on_paper(cell).is_some_and(|own| Some(own) != wanted[cell]);
        let outdated = view
            .solution()
            .map_or(Cells::NONE, |_| view.puzzle.layout.cells().matching(is_outdated));
        let repeats: Cells = view.conflicts.iter().flat_map(|conflict| conflict.cells).collect();
        Overlay {
            layout: view.puzzle.layout.clone(),
            traces_rules: view.pictured.is_some(),
            digits: Grid::from_fn(written.shape(), |cell| wanted[cell].filter(|_| is_news(cell))),
            mistakes: view.mistakes.matching(is_in_sight) | outdated | repeats,
            doubts: view.uncertain,
            hinted: view.hinted_cells(),
            corrections,
        }
    }

    /// `written` are the digits that the picture has already.
    pub(super) fn draw(&self, pixels: &mut RgbImage, quad: impl Fn(Cell) -> Quad, written: &Grid) {
        // Cell by cell, as a highlight or a shadow may be far from the rest of the grid.
        let paper = |cell: Cell| luma(ink::measure_colours(pixels, quad(cell)).paper.into());
        let dark = self.layout.cells().matching(|cell| paper(cell) < DARK_PAPER);
        let palette = |cell: Cell| if dark.has(cell) { ON_DARK } else { ON_LIGHT };
        let sprite = |cell: Cell| Sprite::new(quad(cell));
        let frame = |point: Point| point.amax() - 0.44;

        for cell in
            self.layout.cells().iter().filter(|_| self.traces_rules && !self.layout.is_classic())
        {
            sprite(cell)
                .stroke(0.6 * STROKE, self.tracing(cell))
                .paint(pixels, palette(cell).digit);
        }
        for cell in self.hinted {
            let brackets = |point: Point| if point.amin() > 0.24 { frame(point) } else { 1.0 };
            sprite(cell).stroke(STROKE, brackets).paint(pixels, palette(cell).digit);
        }
        for cell in self.mistakes {
            let slash =
                |point: Point| if point.norm() < 0.42 { (point.x + point.y) * 0.71 } else { 1.0 };
            let ring = sprite(cell).stroke(STROKE, |point| point.norm() - 0.42);
            ring.stroke(0.7 * STROKE, slash).paint(pixels, palette(cell).mistake);
        }
        for cell in self.corrections {
            sprite(cell).stroke(STROKE, frame).paint(pixels, palette(cell).doubt);
        }
        for cell in self.doubts - self.corrections {
            let dashes =
                |point: Point| if (point.amin() * 5.7).fract() < 0.55 { frame(point) } else { 1.0 };
            let marked = sprite(cell).stroke(STROKE, dashes);
            marked.text("?", Point::new(0.2, 0.25), NOTE_HEIGHT).paint(pixels, palette(cell).doubt);
        }
        for (cell, digit) in self.digits.digits() {
            let (middle, height) = match written[cell] {
                None => (Point::repeat(0.5), DIGIT_HEIGHT),
                Some(_) => (Point::new(0.82, 0.8), NOTE_HEIGHT),
            };
            sprite(cell)
                .text(self.layout.label(digit), middle, height)
                .paint(pixels, palette(cell).digit);
        }
    }

    /// The distance to the lines that trace regions, windows and diagonals within a cell.
    fn tracing(&self, cell: Cell) -> impl Fn(Point) -> f32 {
        let (row, column, rules) = (cell.row(), cell.column(), self.layout.rules());
        let is_in_window = |cell| self.layout.windows().iter().any(|window| window.cells.has(cell));
        let areas =
            |cell: Cell| (rules.regions.as_ref().map(|all| all.of(cell)), is_in_window(cell));
        let beside = cell.beside().filter(|&other| rules.shape.has(other));
        let borders = beside.filter(|&other| areas(other) != areas(cell)).map(|other| {
            Point::new(
                f32::from(other.column()) - f32::from(column),
                f32::from(other.row()) - f32::from(row),
            )
        });
        let borders = Vec::from_iter(borders);
        let slopes =
            [(row == column, -1.0), (usize::from(row + column) == rules.shape.side() + 1, 1.0)];
        move |point: Point| {
            // The diagonals leave room for the digit.
            let drawn =
                slopes.iter().filter(|(is_on, _)| *is_on && rules.diagonal && point.amax() > 0.33);
            let to_diagonals = drawn.map(|(_, slope)| (point.x + slope * point.y).abs() * 0.71);
            let to_borders = borders.iter().map(|outwards| 0.485 - point.dot(outwards));
            to_diagonals.chain(to_borders).fold(1.0, f32::min)
        }
    }
}
