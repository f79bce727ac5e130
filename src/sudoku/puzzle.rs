//! A puzzle as someone has it in front of them.

use std::collections::BTreeSet;

use super::{Cell, Digit, Grid};

/// The printed clues, what the player wrote in, and which cells are in doubt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
}

impl Puzzle {
    /// A puzzle with these clues and nothing written in.
    pub fn new(givens: Grid) -> Puzzle {
        Puzzle { givens, ..Puzzle::default() }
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
