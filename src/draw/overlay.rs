//! The marks that show a result on a grid.

use image::RgbImage;

use super::sprite::{Colour, Sprite};
use crate::game::View;
use crate::sudoku::{Cell, Grid, Rules};
use crate::vision::geometry::Point;
use crate::vision::mesh::Mesh;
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
    /// Cells to give four corner brackets, where a hint points.
    pub hinted: Vec<Cell>,
    /// For a photo, the rules in force, whose houses are traced.
    rules: Rules,
}

impl Overlay {
    /// What a view has to show beyond what its picture, or its clean grid, shows already.
    pub fn of(view: &View) -> Overlay {
        let written = view.puzzle.written();
        let mut wanted = view.solution().copied().unwrap_or(written);
        for (cell, digit) in view.steps.iter().filter_map(|step| step.placed) {
            wanted[cell] = Some(digit);
        }
        let is_checking = view.help.check || view.help.hint.is_some();
        let corrections =
            Vec::from_iter(view.corrections.iter().filter(|_| !is_checking).map(|c| c.cell));
        let shown = view.pictured.unwrap_or(written);
        let is_news = |cell: Cell| wanted[cell] != shown[cell] || corrections.contains(&cell);
        let repeats = view.conflicts.iter().flat_map(|conflict| conflict.cells);
        Overlay {
            digits: Grid::from_fn(|cell| wanted[cell].filter(|_| is_news(cell))),
            mistakes: view.mistakes.iter().copied().chain(repeats).collect(),
            doubts: view.uncertain.clone(),
            hinted: view.hinted_cells().collect(),
            rules: view.pictured.map_or(Rules::CLASSIC, |_| view.puzzle.rules),
            corrections,
        }
    }

    /// `written` are the digits that the picture has already.
    pub(super) fn draw(&self, pixels: &mut RgbImage, mesh: &Mesh, written: &Grid) {
        // Cell by cell, as a highlight or a shadow may be far from the rest of the grid.
        let paper =
            |cell: Cell| luma(ink::measure_colours(pixels, mesh, cell.index()).paper.into());
        let palettes = Vec::from_iter(
            Cell::all().map(|c| if paper(c) < DARK_PAPER { ON_DARK } else { ON_LIGHT }),
        );
        let palette = |cell: &Cell| &palettes[cell.index()];
        let sprite = |cell: &Cell| Sprite::new(mesh, cell.index());
        let frame = |point: Point| point.amax() - 0.44;

        for cell in Cell::all().filter(|_| !self.rules.is_classic()) {
            sprite(&cell)
                .stroke(0.6 * STROKE, self.tracing(cell))
                .paint(pixels, palette(&cell).digit);
        }
        for cell in &self.hinted {
            let brackets = |point: Point| if point.amin() > 0.24 { frame(point) } else { 1.0 };
            sprite(cell).stroke(STROKE, brackets).paint(pixels, palette(cell).digit);
        }
        for cell in &self.mistakes {
            let slash =
                |point: Point| if point.norm() < 0.42 { (point.x + point.y) * 0.71 } else { 1.0 };
            let ring = sprite(cell).stroke(STROKE, |point| point.norm() - 0.42);
            ring.stroke(0.7 * STROKE, slash).paint(pixels, palette(cell).mistake);
        }
        for cell in &self.corrections {
            sprite(cell).stroke(STROKE, frame).paint(pixels, palette(cell).doubt);
        }
        for cell in self.doubts.iter().filter(|cell| !self.corrections.contains(cell)) {
            let dashes =
                |point: Point| if (point.amin() * 5.7).fract() < 0.55 { frame(point) } else { 1.0 };
            let marked = sprite(cell).stroke(STROKE, dashes);
            marked.text('?', Point::new(0.2, 0.25), NOTE_HEIGHT).paint(pixels, palette(cell).doubt);
        }
        for (cell, digit) in self.digits.digits() {
            let (middle, height) = match written[cell] {
                None => (Point::repeat(0.5), DIGIT_HEIGHT),
                Some(_) => (Point::new(0.82, 0.8), NOTE_HEIGHT),
            };
            sprite(&cell).text(digit.symbol(), middle, height).paint(pixels, palette(&cell).digit);
        }
    }

    /// The distance to the lines that trace regions, windows and diagonals within a cell.
    fn tracing(&self, cell: Cell) -> impl Fn(Point) -> f32 {
        let (row, column, rules) = (cell.row(), cell.column(), self.rules);
        let windows = Rules { hyper: rules.hyper, ..Rules::CLASSIC }.shaded_cells();
        let areas = |cell: Cell| (rules.regions.map(|all| all.of(cell)), windows.contains(&cell));
        let borders = cell.beside().filter(|&other| areas(other) != areas(cell)).map(|other| {
            Point::new(
                f32::from(other.column()) - f32::from(column),
                f32::from(other.row()) - f32::from(row),
            )
        });
        let borders = Vec::from_iter(borders);
        let slopes = [(row == column, -1.0), (row + column == 10, 1.0)];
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
