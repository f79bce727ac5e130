//! Elimination plus trial: complete, and lazy in its solutions.

mod board;
mod choice;
mod plane;

use super::Grid;
use board::Board;

/// A lazy search that yields each solution once. See [`Grid::solutions`].
#[derive(Clone, Debug)]
pub struct Solutions {
    /// The board to go on with, unless it ended in a solution or a contradiction.
    current: Option<Board>,
    /// For each trial in progress, the board on which that trial is eliminated for good.
    alternatives: Vec<Board>,
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let mut board = self.current.take().or_else(|| self.alternatives.pop())?;
        loop {
            if board.eliminate().is_err() {
                board = self.alternatives.pop()?;
            } else if let Some((digit, cell)) = choice::most_constrained(&board) {
                self.alternatives.push(board.without(digit, cell));
                board.place(digit, cell);
            } else {
                return Some(board.to_grid());
            }
        }
    }
}

impl Grid {
    /// Every way to complete this grid; none if it breaks the rules.
    pub fn solutions(&self) -> Solutions {
        Solutions { current: Some(Board::new(self)), alternatives: Vec::new() }
    }

    /// The solution, if there is exactly one.
    pub(crate) fn only_solution(&self) -> Option<Grid> {
        let mut solutions = self.solutions();
        solutions.next().filter(|_| solutions.next().is_none())
    }
}
