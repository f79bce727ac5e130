//! The text forms that are written.

use std::collections::BTreeSet;

use crate::sudoku::{Cell, Grid, Puzzle};

/// Nine lines of nine characters, with `.` for a blank.
pub fn to_rows(grid: &Grid) -> String {
    let line = grid.to_string();
    (0..9).flat_map(|row| [&line[row * 9..][..9], "\n"]).collect()
}

fn with_zeros(grid: &Grid) -> String {
    grid.to_string().replace('.', "0")
}

fn comment(word: &str, cells: &BTreeSet<Cell>) -> String {
    let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
    if names.is_empty() { String::new() } else { format!("#C {word} {}\n", names.join(" ")) }
}

/// The puzzle's line in an `.sdm` collection: its givens as 81 digits, with `0` for a blank.
///
/// An uncertain puzzle has a comment line before it, so that the doubt survives.
pub fn to_sdm(puzzle: &Puzzle) -> String {
    format!("{}{}\n", comment("uncertain", &puzzle.uncertain), with_zeros(&puzzle.givens))
}

/// A link that opens the puzzle for play.
pub fn to_url(grid: &Grid) -> String {
    format!("https://sudokuexchange.com/play/?s={}", with_zeros(grid))
}

/// The saved file, from which [`Reader`](super::Reader) gives back the same puzzle.
pub fn to_file(puzzle: &Puzzle) -> String {
    let comments =
        comment("uncertain", &puzzle.uncertain) + &comment("unclear", &puzzle.unclear_entries);
    let givens = to_rows(&puzzle.givens);
    if puzzle.entries == Grid::EMPTY {
        return comments + &givens;
    }
    let state = to_rows(&puzzle.givens.filled_from(&puzzle.entries));
    format!("{comments}[Puzzle]\n{givens}[State]\n{state}")
}
