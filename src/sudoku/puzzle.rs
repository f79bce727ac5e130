//! A puzzle as someone has it in front of them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Cell, Digit, Grid, Rules};

/// No puzzle has so many givens, and a full grid keeps them even if a few are misread.
const GIVENS_OF_A_SOLUTION: usize = 70;

/// The printed clues, what the player wrote in, and which cells are in doubt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The clues. They alone decide the solution.
    pub givens: Grid,
    /// What the player wrote in; blank wherever there is a given.
    pub entries: Grid,
    /// Cells whose given, or lack of one, is in doubt. Any makes the status `uncertain`.
    pub uncertain: BTreeSet<Cell>,
    /// Cells whose entry could not be read with confidence. These are never called mistakes.
    pub unclear_entries: BTreeSet<Cell>,
    /// Regions that are not nine connected cells each make the status `uncertain`.
    pub rules: Rules,
}

impl Puzzle {
    /// A classic puzzle with these clues and nothing written in.
    pub fn new(givens: Grid) -> Puzzle {
        Puzzle { givens, ..Puzzle::default() }
    }

    /// Whether so much is given that this is the answer to a puzzle, as books print it.
    pub fn is_printed_solution(&self) -> bool {
        self.givens.digit_count() >= GIVENS_OF_A_SOLUTION
    }

    /// The givens and the entries.
    pub(crate) fn written(&self) -> Grid {
        self.givens.filled_from(&self.entries)
    }

    /// The cells that make the status `uncertain`.
    pub(crate) fn cells_in_doubt(&self) -> BTreeSet<Cell> {
        let faulty = self.rules.regions.iter().flat_map(|regions| regions.faulty_cells());
        self.uncertain.iter().copied().chain(faulty).collect()
    }

    /// Overrides a cell and ends any doubt about it. An entry stays an entry, anything else
    /// becomes a given, and `None` clears the cell.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.entries[cell].is_some() {
            self.entries[cell] = digit;
        } else {
            self.givens[cell] = digit;
        }
        self.uncertain.remove(&cell);
        self.unclear_entries.remove(&cell);
    }
}
