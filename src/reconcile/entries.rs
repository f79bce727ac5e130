//! Reads the player's entries. They may be wrong, so a clear one is always taken as written.

use super::Evidence;
use crate::sudoku::{Cell, Grid, Puzzle};

/// The probability from which an entry that differs from the solution is called a mistake.
const CLEARLY_WRONG: f32 = 0.9;
/// The probability below which any entry is worth a second look.
const LEGIBLE: f32 = 0.5;
/// How much likelier a player is to write the right digit than one particular wrong digit.
const ODDS_OF_RIGHT_ENTRY: f32 = 100.0;

pub fn add_to(puzzle: &mut Puzzle, cells: &[Evidence], read: &Grid, solution: Option<Grid>) {
    for (cell, evidence) in Cell::all().zip(cells) {
        if puzzle.givens[cell].is_some() || read[cell].is_none() {
            continue;
        }
        let right = solution.and_then(|solution| solution[cell]).or(read[cell]);
        let [as_read, as_right] = [read[cell], right].map(|value| evidence.probability(value));
        let is_unclear = if right == read[cell] {
            puzzle.entries[cell] = right;
            as_read < LEGIBLE
        } else if as_right * ODDS_OF_RIGHT_ENTRY > as_read {
            puzzle.entries[cell] = right;
            true
        } else {
            puzzle.entries[cell] = read[cell];
            as_read < CLEARLY_WRONG
        };
        if is_unclear {
            puzzle.unclear_entries.insert(cell);
        }
    }
}
