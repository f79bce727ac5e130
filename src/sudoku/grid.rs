//! The 81 cells' contents.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::{Cell, Cells, Digit};

/// A digit or a blank for each cell.
///
/// It prints as, and parses from, 81 characters with `.` (or `0`) for a blank. For any other
/// form of text, use [`text::Reader`](super::text::Reader).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid(pub(super) [Option<Digit>; 81]);

impl Grid {
    /// All cells blank.
    pub const EMPTY: Grid = Grid([None; 81]);

    /// The cells that hold a digit, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// Summed in bytes, many at a time, since every puzzle of a long list is counted.
    pub(crate) fn digit_count(&self) -> usize {
        self.0.iter().map(|digit| u8::from(digit.is_some())).sum::<u8>().into()
    }

    /// This grid, with its blanks taken from `other`.
    #[must_use]
    pub fn filled_from(&self, other: &Grid) -> Grid {
        Grid(std::array::from_fn(|index| self.0[index].or(other.0[index])))
    }

    pub(crate) fn from_fn(mut digit_of: impl FnMut(Cell) -> Option<Digit>) -> Grid {
        let mut grid = Grid::EMPTY;
        Cell::all().for_each(|cell| grid[cell] = digit_of(cell));
        grid
    }

    /// For each digit, the cells that hold it.
    pub(crate) fn places(&self) -> [Cells; 9] {
        let mut places = [Cells::NONE; 9];
        self.digits().for_each(|(cell, digit)| places[digit.index()] |= Cells::of(cell));
        places
    }

    /// Whether this is a full grid that completes `puzzle`, and not `puzzle` itself.
    pub(crate) fn completes(&self, puzzle: &Grid) -> bool {
        self.is_full() && self != puzzle && puzzle.filled_from(self) == *self
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    pub(crate) fn with(mut self, cell: Cell, digit: Option<Digit>) -> Grid {
        self[cell] = digit;
        self
    }
}

impl Default for Grid {
    fn default() -> Grid {
        Grid::EMPTY
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.0.map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()));
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a grid on one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid is 81 characters, each a digit or a dot")]
#[non_exhaustive]
pub struct ParseGridError;

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(line: &str) -> Result<Grid, ParseGridError> {
        let bytes: [u8; 81] = line.as_bytes().try_into().map_err(|_| ParseGridError)?;
        // Without a way out at the first fault, many bytes are checked at a time.
        if !bytes.iter().fold(true, |all, byte| all & (byte.is_ascii_digit() | (*byte == b'.'))) {
            return Err(ParseGridError);
        }
        Ok(Grid(bytes.map(|byte| Digit::new(byte.wrapping_sub(b'0')))))
    }
}
