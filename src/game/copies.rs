//! Compares a game with another of the same puzzle: a copy from a backup, or a new photo.

use std::sync::Arc;

use super::moves::Move;
use super::pencilling::keeping_candidates;
use super::state::Turn;
use super::{EditError, Game};
use crate::sudoku::{Cell, Cells, Puzzle};
use crate::vision::evidence::{Evidence, Likeness, Pool};

impl Puzzle {
    pub(super) fn is_untouched(&self) -> bool {
        self.entries.is_blank() && self.marks.is_empty()
    }

    fn has_position_of(&self, other: &Puzzle) -> bool {
        (&self.entries, &self.marks) == (&other.entries, &other.marks)
    }
}

impl Game {
    /// What tells its puzzle from every other, as it began and as it was corrected since. Each is a
    /// link's fragment, and parses as that puzzle.
    pub fn keys(&self) -> [String; 2] {
        let key = |puzzle: &Puzzle| {
            Puzzle::new(puzzle.layout.clone(), puzzle.givens.clone()).to_fragment()
        };
        let (start, now) = (self.start.puzzle(), self.puzzle());
        // Every puzzle that is typed in cell by cell begins as an empty grid, so its start identifies
        // nothing.
        let began_empty = start.givens.is_blank() && start.layout.cages().is_empty();
        [key(if began_empty { now } else { start }), key(now)]
    }

    /// Whether it is the earlier game, or that game played on, so that it can take its place. Undoing
    /// a turn of that game is not playing on, and nor is starting again.
    pub fn continues(&self, earlier: &Game) -> bool {
        let is_same = |(own, theirs): (&Turn, &Turn)| {
            (&own.moves, &own.photo, &own.evidence)
                == (&theirs.moves, &theirs.photo, &theirs.evidence)
        };
        let has_its_turns = self.start.puzzle() == earlier.start.puzzle()
            && self.start.evidence() == earlier.start.evidence()
            && self.turns.len() >= earlier.turns.len()
            && self.turns.iter().zip(&earlier.turns).all(is_same);
        let Some(since) = self.turns.get(earlier.played..self.played).filter(|_| has_its_turns)
        else {
            return false;
        };
        let mut puzzle = earlier.puzzle().clone();
        let starts_again = |turn: &Turn| {
            turn.moves
                .iter()
                .filter(|made| !made.is_correction())
                .for_each(|made| made.write_on(&mut puzzle));
            puzzle.is_untouched() && !earlier.puzzle().is_untouched()
        };
        (since.is_empty() || !earlier.can_redo()) && !since.iter().any(starts_again)
    }

    /// Whether the player has written in it, rather than only corrected its reading.
    pub fn was_played(&self) -> bool {
        self.turns.iter().flat_map(|turn| &turn.moves).any(|made| !made.is_correction())
    }

    /// Whether a link or a file with this position has nothing that the game lacks.
    pub fn knows(&self, other: &Puzzle) -> bool {
        other.is_untouched()
            || other.has_position_of(self.puzzle())
            || other.has_position_of(self.start.puzzle())
    }

    /// Whether its picture shows this puzzle, as far as it could be read.
    pub fn is_photo_of(&self, puzzle: &Puzzle) -> bool {
        let (own, clues) = (self.puzzle(), puzzle.givens.filled_cells());
        if self.evidence().is_none() || own.layout != puzzle.layout {
            return false;
        }
        let (in_view, written) = (clues - self.unread_cells(), own.written());
        // A puzzle that is only half typed in must not pass for any that has those clues.
        let has_them_all = 4 * clues.len() >= 3 * (own.givens.filled_cells() - own.uncertain).len();
        let agreeing = clues.matching(|cell| written[cell] == puzzle.givens[cell]);
        has_them_all && in_view.is_within(agreeing) && 2 * agreeing.len() >= clues.len()
    }

    fn unread_cells(&self) -> Cells {
        let unclear = self.state.reading.as_ref().map_or(Cells::NONE, |reading| reading.unclear);
        self.puzzle().uncertain | self.puzzle().unclear_entries | (unclear - self.state.touched)
    }

    /// Takes, as one turn, what has changed on paper since the last photo, and gives the cells that
    /// this changes. A cell that the new photo doesn't show clearly stays as it is.
    ///
    /// It fails for another puzzle, and if both were written in but there is no earlier photo.
    pub fn take_photo(&mut self, photo: &Game) -> Result<Vec<Cell>, EditError> {
        let (before, now) = (self.puzzle().clone(), photo.puzzle());
        let is_comparable =
            self.pictured().is_some() || before.is_untouched() || now.is_untouched();
        if !photo.is_photo_of(&before) || !is_comparable {
            return Err(EditError::OtherPuzzle);
        }
        let mut paper = self.pictured().cloned().unwrap_or_else(|| before.clean());
        let (was, written) = (paper.written(), now.written());
        let (mut entries, mut marks) = (Vec::new(), Vec::new());
        for cell in before.layout.cells() - before.givens.filled_cells() - photo.unread_cells() {
            let is_entered = written[cell] != was[cell] || paper.unclear_entries.has(cell);
            let pencilled = now.marks.of(cell);
            let is_marked = pencilled != paper.marks.of(cell) && !pencilled.has_unclear;
            entries.extend(is_entered.then_some(Move::Enter(cell, written[cell])));
            if (is_entered || is_marked) && written[cell].is_none() {
                marks.push(Move::Marks(cell, pencilled));
            }
            if is_entered || is_marked {
                paper.clear(cell);
                paper.entries[cell] = written[cell];
                paper.marks.set(cell, pencilled);
            }
        }
        if entries.is_empty() && marks.is_empty() {
            if self.pictured().is_none() {
                self.retaken = Some(Arc::new(paper));
            }
            return Ok(Vec::new());
        }
        self.keep_undone_turns()?;
        let (mut moves, mut after) = ([entries, marks].concat(), before.clone());
        moves.iter().for_each(|made| made.write_on(&mut after));
        moves.extend(keeping_candidates(before.keeps_candidates(), &after));
        self.take_turn(moves);
        self.turns[self.played - 1].photo = Some(Arc::new(paper));
        let after = self.puzzle();
        let differs = |&cell: &Cell| {
            (after.entries[cell], after.marks.of(cell))
                != (before.entries[cell], before.marks.of(cell))
        };
        Ok(before.layout.cells().iter().filter(differs).collect())
    }

    /// Reads an uncertain puzzle from its own picture and another one together, as one turn. The
    /// answers so far still hold. It fails for another puzzle, or if this one is not uncertain.
    pub fn add_photo(&mut self, photo: &Game) -> Result<(), EditError> {
        let (layout, other) = (&self.start.puzzle().layout, &photo.start.puzzle().layout);
        let is_comparable = self.is_uncertain()
            && (layout.shape().side(), layout.symbols()) == (other.shape().side(), other.symbols());
        let both = self.evidence().zip(photo.evidence()).filter(|(own, theirs)| {
            is_comparable && Likeness::of(own, theirs).is_of_one_puzzle(layout.shape())
        });
        let (own, theirs) = both.ok_or(EditError::OtherPuzzle)?;
        if own == theirs {
            return Ok(());
        }
        let mut pool = Pool::new(own);
        pool.add(theirs);
        // A photo that leaves no doubt must not take on the doubts of the other.
        let read = |evidence: &Evidence| self.reconciled(evidence, self.pins_after(&[]));
        let readings = [&pool.evidence, theirs].map(|own| Some((own.clone(), read(own)?)));
        let best = readings.into_iter().flatten().min_by_key(|(_, own)| !own.is_solved());
        let (evidence, reading) = best.ok_or(EditError::OtherPuzzle)?;
        self.keep_undone_turns()?;
        self.take_turn(Vec::new());
        let turn = &mut self.turns[self.played - 1];
        turn.photo = Some(Arc::new(reading.puzzle.clone()));
        (turn.evidence, turn.reading) = (Some(Arc::new(evidence)), Some(Arc::new(reading)));
        self.go_to(self.played);
        Ok(())
    }

    /// A new turn would drop them, so they are played, and then taken back by a turn of its own.
    fn keep_undone_turns(&mut self) -> Result<(), EditError> {
        if self.can_redo() {
            let mut redone = self.clone();
            redone.go_to(self.turns.len());
            redone.take_turn(Move::leading_to(self.puzzle(), redone.puzzle())?);
            redone.turns[redone.played - 1].photo = self.pictured().cloned().map(Arc::new);
            *self = redone;
        }
        Ok(())
    }
}
