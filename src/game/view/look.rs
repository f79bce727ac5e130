//! What is to be said about each cell.

use serde::Serialize;

use super::View;
use crate::sudoku::{Cell, Cells, Digit, Grid};

/// What a cell is, or what is to be said about it. Front ends give each its own shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Look {
    /// A printed clue.
    Given,
    /// The player's digit.
    Entry,
    /// The solver's digit.
    Filled,
    /// The rules overruled the picture.
    Corrected,
    /// Unclear, unseen or in doubt.
    Doubtful,
    /// Not the same in all solutions.
    Differing,
    /// A wrong entry, or a part of a conflict.
    Wrong,
    /// In the part of the grid that a hint points to.
    Hinted,
    /// Nothing.
    Blank,
}

impl View {
    /// A cell of the puzzle as it stands.
    pub(crate) fn cell(&self, cell: Cell) -> (Option<Digit>, Look) {
        let digit = self.puzzle.givens[cell].or(self.puzzle.entries[cell]);
        let is_repeated = self.conflicts.iter().any(|conflict| conflict.cells.contains(&cell));
        let look = if self.corrections.iter().any(|correction| correction.cell == cell) {
            Look::Corrected
        } else if self.uncertain.has(cell) && !self.is_beside_the_question(cell) {
            Look::Doubtful
        } else if is_repeated || self.mistakes.has(cell) {
            Look::Wrong
        } else if self.puzzle.givens[cell].is_some() {
            Look::Given
        } else if digit.is_some() {
            Look::Entry
        } else if self.hinted_cells().has(cell) {
            Look::Hinted
        } else {
            Look::Blank
        };
        (digit, look)
    }

    /// A cell of one of the solutions.
    pub(crate) fn solved_cell(&self, solution: &Grid, cell: Cell) -> (Option<Digit>, Look) {
        let look = if self.puzzle.givens[cell].is_some() {
            Look::Given
        } else if self.suspects.contains(&cell) {
            Look::Differing
        } else if self.puzzle.entries[cell] == solution[cell] {
            Look::Entry
        } else {
            Look::Filled
        };
        (solution[cell], look)
    }

    /// The cells that a hint without a digit points to, and those that lost their right mark.
    pub(crate) fn hinted_cells(&self) -> Cells {
        let pointing = self.steps.iter().take_while(|step| step.whole.is_none());
        self.lost_marks | pointing.flat_map(|step| &step.focus).copied().collect()
    }
}
