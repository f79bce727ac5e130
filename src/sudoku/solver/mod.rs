//! Elimination plus trial: complete, and lazy in its solutions.

mod board;
mod choice;
mod general;
mod leftovers;
mod plane;

use super::{Grid, Rules};
use board::Board;

/// Trials without a solution, from which a puzzle counts as hard.
const FEW_TRIALS: usize = 8;

/// A lazy search that yields each solution once. See [`Grid::solutions`].
#[derive(Clone, Debug)]
pub struct Solutions {
    /// The board to go on with, unless it ended in a solution or a contradiction.
    current: Option<Board>,
    /// For each trial in progress, the board on which that trial is eliminated for good.
    alternatives: Vec<Board>,
    /// Takes over under rules other than the classic ones.
    general: Option<Box<general::Search>>,
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        if let Some(search) = &mut self.general {
            return search.next();
        }
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            #[allow(unsafe_code)]
            // SAFETY: the processor has just said that it has these instructions.
            return unsafe { self.search_with_avx() };
        }
        self.search()
    }
}

impl Solutions {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,popcnt")]
    fn search_with_avx(&mut self) -> Option<Grid> {
        self.search()
    }

    #[inline(always)]
    fn search(&mut self) -> Option<Grid> {
        let mut trials = 0;
        let mut board = self.current.take().or_else(|| self.alternatives.pop())?;
        loop {
            if board.eliminate().is_err() {
                board = self.alternatives.pop()?;
            } else if let Some((digit, cell)) =
                choice::most_constrained(&board, trials > FEW_TRIALS)
            {
                trials += 1;
                self.alternatives.push(board.without(digit, cell));
                board.place(digit, cell);
            } else {
                return Some(board.to_grid());
            }
        }
    }
}

impl Grid {
    /// Every way to complete this grid under the classic rules; none if it breaks them.
    pub fn solutions(&self) -> Solutions {
        Solutions { current: Some(Board::new(self)), alternatives: Vec::new(), general: None }
    }
}

impl Rules {
    /// Every way to complete the grid under these rules; none if it breaks them.
    pub fn solutions(&self, grid: &Grid) -> Solutions {
        if self.is_classic() {
            return grid.solutions();
        }
        let general = Some(Box::new(general::Search::new(grid, self)));
        Solutions { current: None, alternatives: Vec::new(), general }
    }

    /// The solution, if there is exactly one.
    pub(crate) fn only_solution(&self, grid: &Grid) -> Option<Grid> {
        let mut solutions = self.solutions(grid);
        solutions.next().filter(|_| solutions.next().is_none())
    }
}
