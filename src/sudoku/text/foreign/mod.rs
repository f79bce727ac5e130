//! What other sudoku programs save and share.

mod cage_list;
pub mod cell_objects;
pub mod fpuzzles;
mod hodoku;
pub mod ipuz;
pub mod jsudoku;
mod links;
pub mod opensudoku;
pub mod our_own;
mod solo;
mod sudokuwiki;

use super::error::Cause;
use crate::sudoku::Puzzle;

/// The puzzle of a line in another program's own form, if it is in one.
pub fn one_line(line: usize, text: &str) -> Option<Result<Puzzle, Cause>> {
    let forms = [links::puzzle, solo::puzzle, sudokuwiki::bare_puzzle, cage_list::puzzle];
    let found =
        forms.iter().find_map(|form| form(text)).or_else(|| hodoku::puzzle(text).map(Ok))?;
    Some(found.map_err(|fault| fault.at(line)))
}
