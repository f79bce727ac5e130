//! A grid that knows how its digits are printed.

use std::fmt;
use std::ops::Index;

use crate::sudoku::{Cell, Digit, Layout, PerCell, Shape, Symbols};

/// A digit or a blank for each cell: the clues, the entries or a solution.
///
/// Index it with a [`Cell`], or with a row and a column from 0. It prints a line for each row.
///
/// ```
/// use sudoku_scan::{Cell, Digit, Puzzle};
///
/// let givens = "..14...31...23..".parse::<Puzzle>()?.givens();
/// assert_eq!(givens[0][3], Digit::new(4));
/// assert_eq!(givens["r1c4".parse::<Cell>()?], Digit::new(4));
/// assert_eq!(givens.to_string(), "..14\n...3\n1...\n23..");
/// # Ok::<(), sudoku_scan::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    digits: PerCell<Option<Digit>>,
    symbols: Symbols,
}

impl Grid {
    pub(super) fn new(digits: &PerCell<Option<Digit>>, layout: &Layout) -> Grid {
        Grid { digits: digits.clone(), symbols: layout.symbols() }
    }

    /// Its size, and that of its boxes.
    pub fn shape(&self) -> Shape {
        self.digits.shape()
    }

    /// A cell's digit. `None` for a blank, and for a cell that the grid lacks.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        *self.digits.get(cell)?
    }

    /// Its rows, from the top. A samurai has 21 of 21 places, with blanks between its grids.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Option<Digit>]> {
        self.digits.values().chunks(self.shape().side())
    }

    /// The cells that hold a digit, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.digits.digits()
    }

    /// The puzzle's digits as it prints them, in order: `1` to `9`, or perhaps `0` to `F`.
    pub fn labels(&self) -> Vec<&'static str> {
        self.symbols.digits().iter().map(|digit| self.symbols.label(digit)).collect()
    }

    /// All rows on one line, with one character for a cell and `.` for a blank.
    pub fn to_line(&self) -> String {
        self.digits.to_line(self.symbols)
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    /// A cell that the grid lacks is blank.
    fn index(&self, cell: Cell) -> &Option<Digit> {
        self.digits.get(cell).unwrap_or(&None)
    }
}

impl Index<usize> for Grid {
    type Output = [Option<Digit>];

    /// A row, from 0. As with a slice, it must exist.
    fn index(&self, row: usize) -> &[Option<Digit>] {
        let side = self.shape().side();
        &self.digits.values()[row * side..][..side]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.digits.to_rows(self.symbols).trim_end())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Grid").field(&self.to_line()).finish()
    }
}
