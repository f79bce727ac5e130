//! What a scan gives, or why it gives nothing.

use super::search::ReadGrid;
use crate::picture::PictureError;
use crate::reconcile::{Correction, Doubt};
use crate::sudoku::{Cell, Puzzle};
use crate::vision::mesh::Mesh;

/// One grid read from a picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scan {
    /// The puzzle, after any corrections.
    pub puzzle: Puzzle,
    /// Where the rules overruled the classifier.
    pub corrections: Vec<Correction>,
    /// Why the puzzle has uncertain cells, if it has.
    pub doubt: Option<Doubt>,
    /// Cells that were hard to read, or hard to tell as print or handwriting. Unless they are
    /// among the puzzle's uncertain cells too, the solution doesn't depend on them.
    pub doubtful: Vec<Cell>,
    /// For each cell in reading order, the classifier's calibrated probability of the value used.
    pub confidence: [f32; 81],
    /// `[x, y]` in the picture's pixels after EXIF orientation, clockwise from r1c1.
    pub corners: [[f32; 2]; 4],
    /// The page's number from 1, for a PDF.
    pub page: Option<usize>,
    /// How many more whole grids were seen and not read.
    pub other_grids: usize,
    pub(crate) mesh: Mesh,
}

impl Scan {
    pub(super) fn new(
        grid: &ReadGrid,
        reduction: f32,
        page: Option<usize>,
        other_grids: usize,
    ) -> Scan {
        let reconciled = &grid.reconciled;
        let used = reconciled.puzzle.givens.filled_from(&reconciled.puzzle.entries);
        let mut confidence = [0.0; 81];
        for (cell, evidence) in Cell::all().zip(&grid.evidence) {
            confidence[cell.index()] =
                if evidence.is_outside { 0.0 } else { evidence.probability(used[cell]).min(1.0) };
        }
        let mesh = grid.cells.mesh.scaled(reduction);
        Scan {
            puzzle: reconciled.puzzle.clone(),
            corrections: reconciled.corrections.clone(),
            doubt: reconciled.doubt,
            doubtful: reconciled.doubtful.clone(),
            confidence,
            corners: mesh.corners().map(Into::into),
            page,
            other_grids,
            mesh,
        }
    }
}

/// Why a picture gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// It could not be decoded.
    #[error(transparent)]
    Picture(#[from] PictureError),
    /// It shows no 9x9 sudoku.
    #[error(transparent)]
    NoGrid(#[from] NoGrid),
}

/// What a picture shows instead of a 9x9 sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoGrid {
    /// Nothing like a grid.
    #[error("no sudoku grid found; get the whole grid in the frame, close, sharp and well lit")]
    NotFound,
    /// Too few pixels to hold a legible grid.
    #[error("the picture is too small to hold a legible sudoku")]
    TooSmall,
    /// A grid of another size.
    #[error("found a grid of {columns}x{rows} cells, but only a whole 9x9 sudoku can be read")]
    #[non_exhaustive]
    OtherSize {
        /// Cells across.
        columns: usize,
        /// Cells down.
        rows: usize,
    },
    /// A 9x9 grid with other contents.
    #[error("found a 9x9 grid, but it looks like a crossword or a table, not a sudoku")]
    NotASudoku,
}
