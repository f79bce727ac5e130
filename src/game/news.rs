//! Continues a game when its puzzle turns up again, in a new picture or a link.

use std::sync::Arc;

use super::moves::Move;
use super::{EditError, Game};
use crate::sudoku::{Cell, Cells, Digit, Puzzle};

impl Game {
    /// What tells its puzzle from every other, as it began and as it was mended since.
    pub fn keys(&self) -> [String; 2] {
        let key = |puzzle: &Puzzle| {
            Puzzle::new(puzzle.layout.clone(), puzzle.givens.clone()).to_fragment()
        };
        let (start, now) = (self.start.puzzle(), self.puzzle());
        // Every puzzle that is typed in cell by cell begins alike.
        let began_empty = start.givens.is_blank() && start.layout.cages().is_empty();
        [key(if began_empty { now } else { start }), key(now)]
    }

    /// Takes, as one turn, what was written in another game with one of its [`keys`](Game::keys).
    ///
    /// An entry that a cell has held before is no news, so an old link undoes nothing.
    pub fn take_in(&mut self, other: &Game) -> Result<(), EditError> {
        if !self.keys().contains(&other.keys()[1]) {
            return Err(EditError::OtherPuzzle);
        }
        let (start, theirs) = (self.start.puzzle(), other.puzzle());
        let moves = || self.turns.iter().flat_map(|turn| &turn.moves);
        let is_news = |&(cell, digit): &(Cell, Digit)| {
            let was_entered = moves().any(
                |made| matches!(*made, Move::Enter(at, Some(own)) if (at, own) == (cell, digit)),
            );
            let is_settled =
                self.puzzle().givens[cell].is_some() || theirs.unclear_entries.has(cell);
            let was_there = start.entries[cell] == Some(digit) && !start.unclear_entries.has(cell);
            !is_settled && !was_entered && !was_there
        };
        let entries = theirs.entries.digits().filter(is_news);
        let played: Cells = moves().filter_map(Move::played_cell).collect();
        let marks = theirs
            .marks
            .iter()
            .filter(|(cell, marks)| !played.has(*cell) && start.marks.of(*cell) != *marks);
        let news = entries
            .map(|(cell, digit)| Move::Enter(cell, Some(digit)))
            .chain(marks.map(|(cell, marks)| Move::Marks(cell, marks)));
        self.take_turn_unless_idle(news.collect());
        if let Some(pictured) = other.pictured() {
            self.retaken = Some(Arc::new(pictured.clone()));
        }
        Ok(())
    }
}
