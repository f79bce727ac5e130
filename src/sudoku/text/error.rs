//! Why some text is not a puzzle.

use crate::sudoku::{Puzzle, Shape};

/// The most bytes in a line of text.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// A puzzle and its first line.
pub(super) type Parsed = Result<(usize, Puzzle), Cause>;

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
            | Cause::Invalid { line, .. }
            | Cause::Alphabet { line, .. }
            | Cause::OtherSize { line, .. }
            | Cause::Damaged { line, .. }
            | Cause::Unread { line, .. }
            | Cause::Letters { line }
            | Cause::OtherSolution { line }
            | Cause::Several { line }
            | Cause::StateAlone { line }
            | Cause::LongLine { line } => Some(line),
            Cause::NoPuzzle
            | Cause::UnknownDocument { .. }
            | Cause::Empty
            | Cause::Binary
            | Cause::Io(_) => None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("line {line}, column {column}: {found:?} is neither a digit nor a blank such as '.'")]
    Character { line: usize, column: usize, found: char },
    #[error("line {line} has {found} cell{}, but a {}", if *found == 1 { "" } else { "s" }, match wanted {
        81 => "puzzle on one line has 81".to_owned(),
        _ => format!("row has {wanted}"),
    })]
    CellCount { line: usize, found: usize, wanted: usize },
    #[error("the puzzle at line {line} has {found} row{}, not {wanted}", if *found == 1 { "" } else { "s" })]
    RowCount { line: usize, found: usize, wanted: usize },
    #[error(
        "the {found} rows from line {line} on don't divide into puzzles of 9 rows; \
         add what is missing, or put a title above each puzzle"
    )]
    UnclearRows { line: usize, found: usize },
    #[error("line {line}: {cause}")]
    Invalid { line: usize, cause: String },
    #[error(
        "line {line}, column {column}: {found:?} is no digit of this puzzle, which by its cells \
         is a {shape} with the digits {range}"
    )]
    Alphabet { line: usize, column: usize, found: String, shape: Shape, range: String },
    #[error(
        "the puzzle at line {line} is {columns}x{rows}, but the sizes that can be read are \
         4x4, 6x6, 8x8, 9x9, 10x10, 12x12, 16x16 and samurai"
    )]
    OtherSize { line: usize, columns: usize, rows: usize },
    #[error("line {line}: this {form} is cut short or damaged; copy it again, whole")]
    Damaged { line: usize, form: &'static str },
    #[error("line {line}: this {form} holds {what}, which can't be read")]
    Unread { line: usize, form: &'static str, what: String },
    #[error(
        "the puzzle at line {line} has letters in place of digits; \
         write a digit for each letter, the same one throughout"
    )]
    Letters { line: usize },
    #[error(
        "line {line}: the solution that comes with this puzzle doesn't fit it; \
         one of them has a typing error, or the puzzle has rules that can't be read"
    )]
    OtherSolution { line: usize },
    #[error("line {line} starts a second puzzle, but only one is expected")]
    Several { line: usize },
    #[error("line {line}: a [State] section needs a [Puzzle] section before it")]
    StateAlone { line: usize },
    #[error("line {line} is over the limit of {} MiB", MAX_LINE_BYTES >> 20)]
    LongLine { line: usize },
    #[error("no puzzle found; write nine rows of nine cells, or 81 cells on a line, '.' for blank")]
    NoPuzzle,
    #[error(
        "no puzzle found: this {form} is of no form that is read here; \
         export the puzzle as text, with '.' for a blank"
    )]
    UnknownDocument { form: &'static str },
    #[error("no puzzle found: the file is empty")]
    Empty,
    #[error("this is neither text nor a JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC or PDF file")]
    Binary,
    #[error("{0}")]
    Io(#[from] std::io::Error),
}
