//! Reads the player's entries. They may be wrong, so a clear one is always taken as written.

use super::Evidence;
use crate::sudoku::{Cell, Grid, Puzzle};

/// The probability from which an entry that differs from the solution is called a mistake.
const CLEARLY_WRONG: f32 = 0.9;
/// The probability below which any entry is worth a second look.
const LEGIBLE: f32 = 0.5;
/// How much likelier a player is to write the right digit than one particular wrong digit.
const ODDS_OF_RIGHT_ENTRY: f32 = 100.0;
/// The most that a nearly full or a nearly untouched grid sways a cell between entry and blank.
const STRONGEST_FILL_ODDS: f32 = 30.0;

pub fn add_to(puzzle: &mut Puzzle, cells: &[Evidence], read: &Grid, solution: Option<Grid>) {
    let open: Vec<Cell> = Cell::all().filter(|&cell| puzzle.givens[cell].is_none()).collect();
    let filled: f32 = open.iter().map(|cell| cells[cell.index()].reading.any_digit()).sum();
    let fill_odds = (filled / (open.len() as f32 - filled).max(f32::EPSILON))
        .clamp(1.0 / STRONGEST_FILL_ODDS, STRONGEST_FILL_ODDS);

    for cell in open.into_iter().filter(|cell| !cells[cell.index()].is_foreign()) {
        let (evidence, as_read) = (&cells[cell.index()], read[cell]);
        let right = solution.and_then(|solution| solution[cell]).or(as_read);
        let [seen, fitting, blank] =
            [as_read, right, None].map(|value| evidence.probability(value));
        let digit =
            if as_read.is_none() || fitting * ODDS_OF_RIGHT_ENTRY > seen { right } else { as_read };
        let written = if as_read.is_some() { evidence.reading.any_digit() } else { fitting };
        let entry = digit.filter(|_| written * fill_odds > blank);
        let needed = if entry == right { LEGIBLE } else { CLEARLY_WRONG };
        if entry.is_some() && (entry != as_read || evidence.probability(entry) < needed) {
            puzzle.unclear_entries.insert(cell);
        }
        puzzle.entries[cell] = entry;
    }
}
