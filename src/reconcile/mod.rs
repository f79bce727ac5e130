//! Turns evidence into a puzzle with all of its doubts, with the rules as an error-correcting code.
//!
//! A cell is *unseen* if the picture doesn't show it, and *unclear* if it is hard to read. It is
//! *in doubt* if the solution may depend on that, which makes the status `uncertain`.

mod beliefs;
mod doubt;
mod entries;
mod judge;
mod one_style;
mod pins;
mod regions;
mod rules;
mod search;
#[cfg(test)]
mod tests;

use crate::sudoku::{Cell, Cells, Digit, Grid, Puzzle};
use crate::vision::evidence::Evidence;
use beliefs::Beliefs;
pub use doubt::Doubt;
use judge::Judgement;
pub(crate) use pins::{Pin, Pins};

/// So many repeats among clear digits are no misprint or slip.
const FEWEST_CONFLICTS_OF_A_TABLE: usize = 14;
/// With fewer clear digits than this, a lattice in doubt could be any board or tiling.
const FEWEST_DIGITS_IN_VIEW: usize = 5;
/// The share of unseen cells that hold no digit, in training.
const UNSEEN_AND_BLANK: f32 = 0.55;

/// A cell where the rules overruled the classifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// The cell.
    pub cell: Cell,
    /// What the classifier found likeliest; `None` for blank.
    pub read: Option<Digit>,
    /// What the puzzle holds instead.
    pub used: Option<Digit>,
}

#[derive(Clone, Debug)]
pub(crate) struct Reconciled {
    pub puzzle: Puzzle,
    pub corrections: Vec<Correction>,
    pub doubt: Option<Doubt>,
    pub unseen: Cells,
    /// With the unseen ones.
    pub unclear: Cells,
    /// For each cell, the probability of the digit or blank that the puzzle has there.
    pub confidence: [f32; 81],
    /// The givens that were read clearly.
    clear_givens: Grid,
    clear_digit_count: usize,
}

/// What a 9x9 grid holds instead of a sudoku that can be read.
pub(crate) enum Impostor {
    Killer,
    Table,
    Nothing,
}

pub(crate) fn reconcile(evidence: &Evidence, pins: &Pins) -> Reconciled {
    let mut views = Beliefs::both(evidence, pins);
    let (rules, regions_in_doubt) = rules::choose(evidence, pins, &views[0].givens);
    if regions_in_doubt.is_empty()
        && let Some(alike) = one_style::beliefs(&views[0], &rules)
    {
        views[0] = alike;
    }
    let (beliefs, givens, solution, doubt) = if regions_in_doubt.is_empty() {
        let Judgement { reading, doubt } = judge::judge(&views, &rules);
        let solution = reading.solution().copied().filter(|_| doubt.is_none());
        (&views[reading.view], reading.givens, solution, doubt)
    } else {
        let cells = regions_in_doubt | views[0].unclear_cells() | views[0].unseen_cells(0.5);
        (&views[0], views[0].givens, None, Some((Doubt::Regions, cells)))
    };
    let mut puzzle = Puzzle { rules, ..Puzzle::new(givens) };
    entries::add_to(&mut puzzle, beliefs, solution.as_ref());
    puzzle.uncertain.extend(doubt.into_iter().flat_map(|(_, cells)| cells));

    let used = puzzle.written();
    let correction =
        |cell: Cell| Correction { cell, read: beliefs.of(cell).read(), used: used[cell] };
    let confidence = |cell: Cell| match (beliefs.of(cell), used[cell]) {
        (seen, _) if seen.is_outside => 0.0,
        (seen, Some(digit)) => seen.shows(digit).min(1.0),
        (seen, None) => (seen.empty + UNSEEN_AND_BLANK * seen.unseen).min(1.0),
    };
    let (unseen, unclear) = (beliefs.unseen_cells(0.5), beliefs.cells_of_unclear_digit());
    Reconciled {
        corrections: Cell::all().map(correction).filter(|c| c.read != c.used).collect(),
        doubt: doubt.map(|(reason, _)| reason),
        unseen,
        unclear: unseen | unclear | Cells::matching(|cell| givens[cell] != beliefs.givens[cell]),
        confidence: std::array::from_fn(|index| confidence(Cell::at(index))),
        clear_givens: Grid::from_fn(|cell| beliefs.givens[cell].filter(|_| !unclear.has(cell))),
        clear_digit_count: beliefs.clear_digits.digit_count(),
        puzzle,
    }
}

impl Reconciled {
    pub fn solution(&self) -> Option<Grid> {
        self.doubt.is_none().then(|| self.puzzle.rules.only_solution(&self.puzzle.givens))?
    }

    pub fn is_solved(&self) -> bool {
        self.solution().is_some()
    }

    /// Whether the rules had to overrule no given.
    pub fn is_flawless(&self) -> bool {
        self.is_solved() && self.corrections.iter().all(|c| self.puzzle.entries[c.cell].is_some())
    }

    /// Whether it has hardly a clear digit.
    pub fn is_bare(&self) -> bool {
        self.clear_digit_count < FEWEST_DIGITS_IN_VIEW
    }

    pub fn impostor(&self, evidence: &Evidence) -> Option<Impostor> {
        let is_table =
            self.puzzle.rules.conflicts(&self.clear_givens).len() >= FEWEST_CONFLICTS_OF_A_TABLE;
        let signs = [
            (evidence.signs.killer > 0.5, Impostor::Killer),
            (
                evidence.signs.lookalike > 0.5 || (is_table && self.doubt != Some(Doubt::Regions)),
                Impostor::Table,
            ),
            (self.is_bare() && self.doubt.is_some(), Impostor::Nothing),
        ];
        signs
            .into_iter()
            .find(|(holds, _)| *holds && !self.is_flawless())
            .map(|(_, impostor)| impostor)
    }
}
