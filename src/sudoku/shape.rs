//! Which cells a board has, and how large its boxes are.

use std::fmt;

use super::{Cell, Cells, Digits};

/// Each side that a square board may have, with the usual rows of its boxes.
const SQUARES: [(u8, u8); 7] = [(4, 2), (6, 2), (8, 2), (9, 3), (10, 2), (12, 3), (16, 4)];
/// The first row and column of a samurai's grids, from 0 and in reading order.
const SAMURAI_CORNERS: [[u8; 2]; 5] = [[0, 0], [0, 12], [6, 6], [12, 0], [12, 12]];

/// The size of a board and of its boxes. It prints as `6x6` or `samurai`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    side: u8,
    box_rows: u8,
    box_columns: u8,
}

impl Shape {
    pub(crate) const CLASSIC: Shape = Shape { side: 9, box_rows: 3, box_columns: 3 };
    pub(crate) const SAMURAI: Shape = Shape { side: 21, ..Shape::CLASSIC };

    /// With the usual boxes, which are no taller than wide.
    pub(crate) fn all() -> impl Iterator<Item = Shape> {
        let square = |(side, box_rows)| Shape { side, box_rows, box_columns: side / box_rows };
        SQUARES.into_iter().map(square).chain([Shape::SAMURAI])
    }

    pub(crate) fn with_side(side: usize) -> Option<Shape> {
        Shape::all().find(|shape| shape.side() == side)
    }

    /// From what it prints as.
    pub(crate) fn named(name: &str) -> Option<Shape> {
        Shape::all().find(|shape| shape.to_string().eq_ignore_ascii_case(name))
    }

    /// `None` unless such boxes hold each digit once.
    pub(crate) fn with_box(self, rows: usize, columns: usize) -> Option<Shape> {
        let fits = rows.min(columns) >= 2 && rows.checked_mul(columns) == Some(self.digit_count());
        fits.then_some(Shape { box_rows: rows as u8, box_columns: columns as u8, ..self })
    }

    /// Cells across the whole board, and down it.
    pub fn side(self) -> usize {
        self.side.into()
    }

    /// The rows and the columns of one box.
    pub fn box_size(self) -> [usize; 2] {
        [self.box_rows.into(), self.box_columns.into()]
    }

    pub(crate) const fn digit_count(self) -> usize {
        (self.box_rows * self.box_columns) as usize
    }

    pub(crate) const fn digits(self) -> Digits {
        Digits::up_to(self.digit_count())
    }

    /// Whether it is five 9x9 grids that share their corner boxes.
    pub fn is_samurai(self) -> bool {
        self == Shape::SAMURAI
    }

    pub(crate) fn is_small(self) -> bool {
        self.side() < Shape::CLASSIC.side()
    }

    /// The first cell of each of its square grids.
    pub(crate) fn corners(self) -> impl Iterator<Item = Cell> {
        let count = if self.is_samurai() { SAMURAI_CORNERS.len() } else { 1 };
        SAMURAI_CORNERS[..count].iter().map(|&[y, x]| Cell { y, x })
    }

    pub(crate) fn has(self, cell: Cell) -> bool {
        let spans = |first: u8, at: u8| (first..first + self.digit_count() as u8).contains(&at);
        self.corners().any(|corner| spans(corner.y, cell.y) && spans(corner.x, cell.x))
    }

    /// Every place of the enclosing square in reading order, also those between a samurai's grids.
    pub(crate) fn places(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.side).flat_map(move |y| (0..self.side).map(move |x| Cell { y, x }))
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.places().filter(move |&cell| !self.is_samurai() || self.has(cell))
    }

    pub(crate) fn cell_count(self) -> usize {
        if self.is_samurai() { self.cells().count() } else { self.side() * self.side() }
    }

    pub(crate) fn matching(self, test: impl Fn(Cell) -> bool) -> Cells {
        self.cells().filter(|&cell| test(cell)).collect()
    }

    /// The row and the column of a cell's box among the boxes, from 0.
    pub(crate) fn box_of(self, cell: Cell) -> [u8; 2] {
        [cell.y / self.box_rows, cell.x / self.box_columns]
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_samurai() { f.write_str("samurai") } else { write!(f, "{0}x{0}", self.side) }
    }
}
