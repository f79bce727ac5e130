//! Settles a doubt about roles alone. If a puzzle is proper and all its givens are seen, a solution
//! that fits every digit is its solution, whichever of them are givens.

use super::MAYBE_UNSEEN;
use crate::reconcile::beliefs::Beliefs;
use crate::sort::sort_by_score;
use crate::sudoku::solver::Effort;
use crate::sudoku::{Cell, Cells, Grid, Layout};

/// The most that any cell's digit, or its lack of one, may be in doubt.
const MOST_MISREAD: f32 = 0.05;
/// Below this probability of being a given, a digit is clearly an entry, and is never assumed.
const CLEARLY_ENTRY: f32 = 0.02;
/// Above this one it is clearly a given, and needs no assuming.
const CLEARLY_GIVEN: f32 = 0.9;

pub struct Assumption {
    pub givens: Grid,
    /// The givens that might be entries.
    pub assumed: Cells,
    /// The only one.
    pub solution: Grid,
}

pub fn assume(beliefs: &Beliefs, layout: &Layout) -> Option<Assumption> {
    let shape = layout.shape();
    let is_plain = |cell: Cell| {
        let seen = beliefs.of(cell);
        let sureness = seen.read().map_or(seen.empty, |digit| seen.shows(digit));
        let is_clear_entry = seen.read().is_some() && seen.given < CLEARLY_ENTRY;
        seen.unseen < MAYBE_UNSEEN
            && (is_clear_entry
                || sureness >= 1.0 - MOST_MISREAD
                || seen.given + seen.unseen < MAYBE_UNSEEN / 2.0)
    };
    shape.cells().all(is_plain).then_some(())?;
    let possible =
        |cell: Cell| beliefs.of(cell).read().filter(|_| beliefs.of(cell).given >= CLEARLY_ENTRY);
    let solution = layout.only_solution(&Grid::from_fn(shape, possible), Effort::BRIEF)?;

    let mut givens = beliefs.givens.clone();
    let mut open =
        Vec::from_iter(shape.cells().filter(|&c| possible(c).is_some() && givens[c].is_none()));
    sort_by_score(&mut open, |&cell| beliefs.of(cell).given);
    while !layout.is_proper(&givens) {
        let cell = open.pop().filter(|&cell| !beliefs.is_typical_entry(cell))?;
        givens[cell] = solution[cell];
    }
    let assumed = givens.filled_cells().matching(|cell| beliefs.of(cell).given < CLEARLY_GIVEN);
    Some(Assumption { givens, assumed, solution })
}
