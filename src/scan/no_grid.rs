//! Why a scan gives nothing.

use crate::picture::PictureError;

/// Why a picture gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// It could not be decoded.
    #[error(transparent)]
    Picture(#[from] PictureError),
    /// It shows no sudoku that can be read.
    #[error(transparent)]
    NoGrid(#[from] NoGrid),
}

/// What a picture shows instead of a sudoku that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoGrid {
    /// Nothing like a grid.
    #[error("no sudoku grid found; get the whole grid in the frame, close, sharp and well lit")]
    NotFound,
    /// Too few pixels to hold a legible grid.
    #[error("the picture is too small to hold a legible sudoku")]
    TooSmall,
    /// A grid that is no 9x9, and gave no sudoku of its own size.
    #[error(
        "found a grid of {columns}x{rows} cells, but no sudoku that can be read; if it is one, get all of it in the frame"
    )]
    #[non_exhaustive]
    OtherSize {
        /// Cells across.
        columns: usize,
        /// Cells down.
        rows: usize,
    },
    /// A grid whose lines run on out of the picture.
    #[error("the edge of the picture cuts the grid off; get all of it in the frame")]
    CutOff,
    /// A 9x9 grid with other contents.
    #[error("found a 9x9 grid, but it looks like a crossword or a table, not a sudoku")]
    NotASudoku,
    /// A 9x9 sudoku with letters, or with other numerals than 1 to 9.
    #[error("found a sudoku, but its symbols aren't known here; a 9x9 must have the digits 1 to 9")]
    Symbols,
    /// A sudoku with cages and sums that are illegible.
    #[error("this is a killer sudoku, but its cages and sums could not be read")]
    Killer,
    /// Grids that share boxes, and are no whole samurai. Squared paper around one grid can look the same.
    #[error(
        "this looks like grids that overlap, and of those only a samurai with all five grids in view can be read; if it is one puzzle on squared paper, crop the picture to it"
    )]
    Overlapping,
}

impl NoGrid {
    /// A table of contents is no square, but a crossword may be a sudoku that was misread.
    pub(super) fn may_be_a_sudoku(self) -> bool {
        match self {
            NoGrid::NotFound | NoGrid::TooSmall => false,
            NoGrid::OtherSize { columns, rows } => {
                columns.min(rows) >= 4 && columns.abs_diff(rows) <= 1
            }
            _ => true,
        }
    }
}
