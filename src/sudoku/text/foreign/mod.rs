//! What other sudoku programs save and share.

pub mod candidates;
mod fpuzzles;
mod hodoku;
mod ipuz;
pub mod json;
pub mod links;
pub mod opensudoku;
mod solo;

use super::error::Cause;
use crate::sudoku::{Cell, Digit, Puzzle};

/// The puzzle of a line in another program's own form, if it is in one.
pub fn one_line(line: usize, text: &str) -> Option<Result<Puzzle, Cause>> {
    let found = links::puzzle(text).or_else(|| solo::puzzle(text));
    let found = found.or_else(|| hodoku::puzzle(text).map(Ok))?;
    Some(found.map_err(|fault| fault.at(line)))
}

/// Why a known form gave no puzzle. The first field names the form.
pub enum Fault {
    Damaged(&'static str),
    Size(usize, usize),
    /// What it holds that is not read.
    Unread(&'static str, String),
}

impl Fault {
    fn at(self, line: usize) -> Cause {
        match self {
            Fault::Damaged(form) => Cause::Damaged { line, form },
            Fault::Size(columns, rows) => Cause::OtherSize { line, columns, rows },
            Fault::Unread(form, what) => Cause::Unread { line, form, what },
        }
    }
}

/// From each cell's number, 0 for a blank, and whether it is a given. `None` unless there are 81.
fn from_cells(cells: impl IntoIterator<Item = (u8, bool)>) -> Option<Puzzle> {
    let (mut puzzle, mut cells) = (Puzzle::default(), cells.into_iter());
    for cell in Cell::all() {
        let (value, is_given) = cells.next().filter(|(value, _)| *value <= 9)?;
        (if is_given { &mut puzzle.givens } else { &mut puzzle.entries })[cell] = Digit::new(value);
    }
    cells.next().is_none().then_some(puzzle)
}
