//! The one error type of the crate's root.

use crate::game::EditError;
use crate::picture::PictureError;
use crate::scan::{NoGrid, ScanError};
use crate::sudoku::text::TextError;
use crate::sudoku::{ParseCellError, ParseVariantError};

/// Why there is no puzzle, or why it can't be changed. It prints the cause, and what to do.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The picture can't be decoded.
    #[error(transparent)]
    Picture(#[from] PictureError),
    /// The picture shows no sudoku that can be read.
    #[error(transparent)]
    NoGrid(#[from] NoGrid),
    /// The text is no puzzle.
    #[error(transparent)]
    Text(#[from] TextError),
    /// An entry or an answer doesn't suit the puzzle.
    #[error(transparent)]
    Edit(#[from] EditError),
    /// The text is not the name of a cell.
    #[error(transparent)]
    Cell(#[from] ParseCellError),
    /// The text does not name rules.
    #[error(transparent)]
    Rules(#[from] ParseVariantError),
    /// One page of a PDF can't be read.
    #[error("page {number}: {cause}")]
    #[non_exhaustive]
    Page {
        /// The page's number, from 1.
        number: usize,
        /// What is wrong with it.
        cause: Box<Error>,
    },
}

impl From<ScanError> for Error {
    fn from(error: ScanError) -> Error {
        match error {
            ScanError::Picture(error) => error.into(),
            ScanError::NoGrid(reason) => reason.into(),
        }
    }
}
