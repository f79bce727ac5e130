//! Reads the player's entries. They may be wrong, so a clear one is always taken as written.

use super::beliefs::{Beliefs, SURE_DIGIT};
use super::pins::Pins;
use crate::sudoku::{Cell, Cells, Digit, Grid, Puzzle};

/// An entry is called a mistake from this probability, if its digit is sure, and from these odds
/// against the right digit. Then about 1 in 100 generated pictures of handwriting accuses falsely.
const CLEARLY_WRONG: f32 = 0.95;
const ODDS_OF_A_MISTAKE: f32 = 5000.0;
/// The probability below which any entry is worth a second look.
const LEGIBLE: f32 = 0.5;
/// How much likelier a player is to write the right digit than one particular wrong digit.
const ODDS_OF_RIGHT_ENTRY: f32 = 500.0;
/// How much a mark's looking like the right digit speaks for its being an entry.
const ODDS_OF_FITTING_MARK: f32 = 3.0;
/// With so few cells left nobody needs pencil marks, so a lone small digit that fits is an entry.
const LAST_CELLS: usize = 3;
/// Nobody enters one digit in so many cells that see each other, but a diagram marks it there.
const FEWEST_OF_A_PATTERN: usize = 4;

pub fn add_to(puzzle: &mut Puzzle, beliefs: &Beliefs, solution: Option<&Grid>) {
    let left = puzzle.layout.cells().matching(|cell| beliefs.of(cell).read().is_none()).len();
    for cell in puzzle.layout.cells() - puzzle.givens.filled_cells() {
        let (seen, top) = (beliefs.of(cell), beliefs.of(cell).top_digit());
        let right = solution.and_then(|solution| solution[cell]);
        if left <= LAST_CELLS && right == Some(top) && seen.has_one_mark() {
            puzzle.entries[cell] = right;
            continue;
        }
        let fitting = right.map_or(0.0, |right| seen.shows(right));
        // A given that the rules ruled out is an entry only if it may be one.
        let is_erased = beliefs.givens[cell].is_some() && seen.entry < seen.empty + seen.unseen;
        let written = seen.written() + (ODDS_OF_FITTING_MARK - 1.0) * fitting;
        if written <= seen.empty + seen.unseen || is_erased {
            continue;
        }
        let entry =
            right.filter(|_| fitting * ODDS_OF_RIGHT_ENTRY > seen.shows(top)).unwrap_or(top);
        let is_clear = match right {
            Some(right) if right != entry => {
                seen.shows(entry) >= CLEARLY_WRONG.max(ODDS_OF_A_MISTAKE * fitting)
                    && seen.digits[entry.index()] >= SURE_DIGIT
            }
            _ => seen.shows(entry) >= LEGIBLE,
        };
        if !is_clear {
            puzzle.unclear_entries.insert(cell);
        }
        puzzle.entries[cell] = Some(entry);
    }
}

/// Returns the entries that are large pencil marks: the places where one digit may go.
pub fn take_out_pattern(puzzle: &mut Puzzle, pins: &Pins) -> Vec<(Cell, Digit)> {
    let mut pattern = Vec::new();
    for digit in puzzle.layout.digits() {
        let is_read = |cell| puzzle.entries[cell] == Some(digit) && !pins.cells.contains_key(&cell);
        let places: Cells = puzzle.layout.cells().matching(is_read);
        let rivals = places.matching(|cell| puzzle.layout.peers(cell).meets(places));
        // Most of a player's entries are right, so wrong ones come singly.
        if rivals.len() >= FEWEST_OF_A_PATTERN && 2 * rivals.len() > puzzle.entries.digit_count() {
            pattern.extend(rivals.iter().map(|cell| (cell, digit)));
        }
    }
    for &(cell, _) in &pattern {
        puzzle.entries[cell] = None;
        puzzle.unclear_entries -= Cells::of(cell);
    }
    pattern
}
