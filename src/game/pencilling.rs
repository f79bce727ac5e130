//! What the player has pencilled in and struck out. The board forgets that when an entry covers a
//! cell or erases its peers' marks, so it is worked out from the game's moves.

use super::moves::Move;
use super::view::next_step;
use crate::sudoku::{Cell, Cells, Digit, Digits, Grid, Pencil, Pencilled, PerCell, Puzzle};

/// A puzzle, with what is known about the marks that it doesn't show.
pub struct Pencilling {
    pub puzzle: Puzzle,
    /// Each cell's marks as they would be without any entry.
    marked: PerCell<Digits>,
    /// The digits that the player has taken out of each cell.
    struck: PerCell<Digits>,
}

impl Pencilling {
    pub fn new(puzzle: Puzzle) -> Pencilling {
        let blank = PerCell::blank(puzzle.layout.shape());
        let mut pencilling = Pencilling { marked: blank.clone(), struck: blank, puzzle };
        pencilling.note(pencilling.puzzle.empty_cells());
        pencilling
    }

    pub fn make(&mut self, made: &Move) {
        let kept_candidates = self.puzzle.keeps_candidates();
        let had_entry = made.played_cell().is_some_and(|cell| self.puzzle.entries[cell].is_some());
        made.write_on(&mut self.puzzle);
        match *made {
            // Stored games of version 1 could mark a cell under its entry.
            Move::Mark(cell, digit) if had_entry => {
                let own = self.marked[cell];
                self.marked[cell] =
                    if own.has(digit) { own.without(digit) } else { own.with(digit) };
            }
            Move::Enter(_, None) if self.puzzle.is_untouched() => {
                self.puzzle.layout.cells().iter().for_each(|cell| self.forget(cell));
            }
            Move::Enter(cell, None) if !had_entry => self.forget(cell),
            Move::Mark(cell, _) | Move::Marks(cell, _) if !had_entry => {
                let starts_candidates = !kept_candidates && self.puzzle.keeps_candidates();
                self.note(if starts_candidates {
                    self.puzzle.empty_cells()
                } else {
                    Cells::of(cell)
                });
                if self.puzzle.marks.of(cell) == Pencilled::default() {
                    self.marked[cell] = Digits::NONE;
                    if kept_candidates {
                        self.forget(cell);
                    }
                }
            }
            Move::Candidates(true) => self.note(self.puzzle.empty_cells()),
            _ => {}
        }
    }

    fn forget(&mut self, cell: Cell) {
        (self.marked[cell], self.struck[cell]) = Default::default();
    }

    fn note(&mut self, cells: Cells) {
        let keeps_candidates = self.puzzle.keeps_candidates();
        for cell in cells {
            let (shown, possible) = (self.puzzle.marks.of(cell), self.puzzle.possible_digits(cell));
            let is_whole = keeps_candidates && !shown.has_unclear && !shown.digits.is_empty();
            let considered = if is_whole { possible } else { possible & self.marked[cell] };
            self.struck[cell] = (self.struck[cell] | considered) - shown.digits;
            self.marked[cell] = (self.marked[cell] - possible) | shown.digits;
        }
    }

    /// Writes or erases an entry. The one that was there gives back the marks that it removed.
    pub fn entering(&self, cell: Cell, digit: Option<Digit>) -> Vec<Move> {
        let mut moves = vec![Move::Enter(cell, digit)];
        let Some(old) = self.puzzle.entries[cell].filter(|&old| Some(old) != digit) else {
            return moves;
        };
        let (mut after, keeps_candidates) = (self.puzzle.clone(), self.puzzle.keeps_candidates());
        moves[0].write_on(&mut after);
        for own in after.empty_cells() & after.layout.peers(cell).with(cell) {
            let (shown, possible) = (after.marks.of(own), after.possible_digits(own));
            // A cell that the player has emptied stays so.
            let had_none_left = self.puzzle.possible_digits(own).is_within(self.struck[own]);
            let has_candidates =
                keeps_candidates && (own == cell || had_none_left || !shown.digits.is_empty());
            let known = if has_candidates { possible - self.struck[own] } else { self.marked[own] };
            let back = known & possible & if own == cell { possible } else { Digits::of(old) };
            if !back.is_within(shown.digits) {
                moves.push(Move::Marks(own, Pencilled { digits: shown.digits | back, ..shown }));
            }
        }
        moves
    }

    /// Gives each cell its candidates. The player's marks stay, and what they struck out stays out.
    pub fn marking_all(&self) -> Vec<Move> {
        let (puzzle, marked) = (&self.puzzle, self.puzzle.marked_cells());
        // Someone who has marked most cells was writing down candidates, and has narrowed them.
        let are_narrowed = puzzle.keeps_candidates()
            || (puzzle.pencil != Pencil::Reminders
                && 2 * marked.len() > puzzle.empty_cells().len());
        let marking = |cell: Cell| {
            let possible = puzzle.possible_digits(cell);
            let candidates = (possible - self.struck[cell]).unless_empty().unwrap_or(possible);
            Move::Marks(cell, (candidates | puzzle.marks.of(cell).digits).into())
        };
        let open = puzzle.empty_cells() - if are_narrowed { marked } else { Cells::NONE };
        open.iter().map(marking).collect()
    }

    /// Makes the step of the hint. A candidate can only be removed once it is pencilled in.
    pub fn applying_the_hint(&self, solution: &Grid) -> Vec<Move> {
        let Some(step) = next_step(&self.puzzle, solution) else { return Vec::new() };
        if let Some((cell, digit)) = step.placed {
            return self.entering(cell, Some(digit));
        }
        let (mut moves, mut marked) = (self.marking_all(), self.puzzle.clone());
        moves.iter().for_each(|made| made.write_on(&mut marked));
        for of_cell in step.eliminated.chunk_by(|a, b| a.0 == b.0) {
            let (cell, struck) = (of_cell[0].0, of_cell.iter().map(|&(_, digit)| digit).collect());
            // The hint didn't count on reminders, so they may have nothing left.
            let left = (marked.marks.of(cell).digits - struck).unless_empty();
            moves.push(Move::Marks(
                cell,
                left.unwrap_or(marked.possible_digits(cell) - struck).into(),
            ));
        }
        moves
    }
}

/// The move that keeps a player's marks candidates, if the last ones have left a cell without any.
pub fn keeping_candidates(kept_them: bool, after: &Puzzle) -> Option<Move> {
    (kept_them && !after.marks.is_empty() && !after.keeps_candidates())
        .then_some(Move::Candidates(true))
}
