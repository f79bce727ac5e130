//! Takes many answers at once, from a command line or from a file that was settled before.

use super::moves::{Move, is_mended_copy};
use super::{About, Edit, EditError, Game, Help};
use crate::sudoku::Puzzle;

impl Game {
    /// Whether its status is `uncertain`, which takes no solving to tell.
    pub fn is_uncertain(&self) -> bool {
        !self.puzzle().cells_in_doubt().is_empty()
    }

    /// While the puzzle is uncertain, applies the edits that answer its questions, each in its turn.
    /// They then mean what they meant when they were asked for. Gives back the others.
    pub fn take_answers(&mut self, mut edits: Vec<Edit>) -> Result<Vec<Edit>, EditError> {
        while !edits.is_empty() && self.is_uncertain() {
            let view = self.view(Help::default());
            let about = view.question().map(|question| question.about);
            let is_about = |edit: &Edit, cell| edit.cells().contains(&cell);
            let is_rules = |edit: &Edit| matches!(edit, Edit::Rules { .. });
            let mut in_doubt = view.ask().into_iter().chain(view.uncertain);
            let (answer, rest) = match in_doubt.find(|&c| edits.iter().any(|e| is_about(e, c))) {
                _ if about == Some(About::Rules) && edits.iter().any(is_rules) => {
                    edits.into_iter().partition(is_rules)
                }
                Some(cell) => edits.into_iter().partition::<Vec<_>, _>(|edit| is_about(edit, cell)),
                None => break,
            };
            self.apply(&answer)?;
            edits = rest;
        }
        Ok(edits)
    }

    /// If `saved` is an earlier save of this uncertain picture's puzzle, takes the answers in it and
    /// says so. Another puzzle changes nothing.
    pub fn recall(&mut self, saved: &Puzzle) -> bool {
        if self.puzzle().uncertain.is_empty() || self.evidence().is_none() {
            return false;
        }
        let (earlier, mut answered) = (Game::new(saved.clone()), self.clone());
        if earlier.has_picture_of(self) {
            *self = Game { page: self.page, ..earlier };
        } else if answered.answer_from(saved) {
            *self = answered;
        } else {
            return saved == self.puzzle();
        }
        true
    }

    /// Asks a settled puzzle each question, and says whether the picture then shows the same one.
    fn answer_from(&mut self, settled: &Puzzle) -> bool {
        if self.puzzle().layout.symbols().counterpart() == Some(settled.layout.symbols()) {
            self.take_turn(vec![Move::OtherSymbols]);
        }
        if !settled.cells_in_doubt().is_empty() || !is_mended_copy(settled, self.puzzle()) {
            return false;
        }
        while let Some(question) = self.question() {
            let played = self.played;
            self.take_turn_unless_idle(vec![match (question.about, question.cell) {
                (About::Cage, Some(cell)) => Move::caging(settled, cell),
                (_, Some(cell)) => Move::pinning(settled, cell),
                (_, None) => Move::Rules(settled.variant()),
            }]);
            if self.played == played {
                break;
            }
        }
        let own = self.puzzle();
        // Which right digits count as clues may depend on the order of the answers.
        let is_in = |one: &Puzzle, other: &Puzzle| {
            let written = other.written();
            one.givens.digits().all(|(cell, digit)| written[cell] == Some(digit))
        };
        own.uncertain.is_empty()
            && own.layout == settled.layout
            && is_in(own, settled)
            && is_in(settled, own)
    }
}
