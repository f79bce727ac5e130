//! Why some text is not a puzzle.

use super::MAX_LINE_BYTES;

/// A malformed or ambiguous puzzle, or text that can't be read. It prints its line and cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct TextError(pub(super) Cause);

impl TextError {
    /// Whether reading failed, rather than the text being at fault.
    pub fn is_io(&self) -> bool {
        matches!(self.0, Cause::Io(_))
    }

    /// The line at fault, from 1, where there is one.
    pub fn line(&self) -> Option<usize> {
        match self.0 {
            Cause::Character { line, .. }
            | Cause::CellCount { line, .. }
            | Cause::RowCount { line, .. }
            | Cause::UnclearRows { line, .. }
            | Cause::Announcement { line, .. }
            | Cause::NoRegions { line }
            | Cause::OtherSize { line, .. }
            | Cause::Damaged { line, .. }
            | Cause::Unread { line, .. }
            | Cause::StateAlone { line }
            | Cause::LongLine { line } => Some(line),
            Cause::NoPuzzle | Cause::Empty | Cause::Binary | Cause::Io(_) => None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("line {line}, column {column}: {found:?} is neither a digit nor a blank such as '.'")]
    Character { line: usize, column: usize, found: char },
    #[error("line {line} has {found} cell{}, but a {}", if *found == 1 { "" } else { "s" }, match wanted {
        9 => "row has 9",
        _ => "puzzle on one line has 81",
    })]
    CellCount { line: usize, found: usize, wanted: usize },
    #[error("the puzzle at line {line} has {found} row{}, not 9", if *found == 1 { "" } else { "s" })]
    RowCount { line: usize, found: usize },
    #[error(
        "the {found} rows from line {line} on don't divide into puzzles of 9 rows; \
         add what is missing, or put a title above each puzzle"
    )]
    UnclearRows { line: usize, found: usize },
    #[error("line {line}: {cause}")]
    Announcement { line: usize, cause: String },
    #[error(
        "line {line}: a jigsaw needs a \"#C regions\" line, with a letter for each of 81 cells"
    )]
    NoRegions { line: usize },
    #[error("the puzzle at line {line} is {columns}x{rows}, but only a 9x9 sudoku can be read")]
    OtherSize { line: usize, columns: usize, rows: usize },
    #[error("line {line}: this {form} is cut short or damaged; copy it again, whole")]
    Damaged { line: usize, form: &'static str },
    #[error("line {line}: this {form} holds {what}, which can't be read")]
    Unread { line: usize, form: &'static str, what: String },
    #[error("line {line}: a [State] section needs a [Puzzle] section before it")]
    StateAlone { line: usize },
    #[error("line {line} is over the limit of {} MiB", MAX_LINE_BYTES >> 20)]
    LongLine { line: usize },
    #[error("no puzzle found; write nine rows of nine cells, or 81 cells on a line, '.' for blank")]
    NoPuzzle,
    #[error("no puzzle found: the file is empty")]
    Empty,
    #[error("this is neither text nor a JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC or PDF file")]
    Binary,
    #[error("{0}")]
    Io(#[from] std::io::Error),
}
