//! Elimination plus trial: complete, and lazy in its solutions.

mod classic;
mod effort;
mod general;

use super::{Grid, Layout};
use classic::ClassicSolver;
pub use effort::{Effort, GaveUp};
pub(super) use general::Constraints;
use general::GeneralSolver;

/// Yields each solution once, unless it gives up first.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a long list would allocate for each puzzle")]
pub enum Solutions {
    Classic(ClassicSolver),
    General(Box<GeneralSolver>),
}

impl Solutions {
    pub fn has_given_up(&self) -> bool {
        matches!(self, Solutions::General(solver) if solver.has_given_up())
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        match self {
            Solutions::Classic(solver) => solver.next_solution(),
            Solutions::General(solver) => solver.next_solution(),
        }
    }
}

/// How many solutions there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Count {
    None,
    One(Grid),
    Several,
}

impl Layout {
    /// Every way to complete the grid; none if it breaks the rules.
    pub fn solutions(&self, grid: &Grid, effort: Effort) -> Solutions {
        if self.is_classic() {
            Solutions::Classic(ClassicSolver::new(grid))
        } else {
            Solutions::General(Box::new(GeneralSolver::new(grid, self.constraints(), effort)))
        }
    }

    pub fn count(&self, grid: &Grid, effort: Effort) -> Result<Count, GaveUp> {
        let mut solutions = self.solutions(grid, effort);
        let count = match solutions.next() {
            Some(first) => solutions.next().map_or(Count::One(first), |_| Count::Several),
            None => Count::None,
        };
        if solutions.has_given_up() { Err(GaveUp) } else { Ok(count) }
    }

    pub fn is_solvable(&self, grid: &Grid, effort: Effort) -> Result<bool, GaveUp> {
        let mut solutions = self.solutions(grid, effort);
        let is_solvable = solutions.next().is_some();
        if solutions.has_given_up() { Err(GaveUp) } else { Ok(is_solvable) }
    }

    /// The solution, if the search shows that there is exactly one.
    pub fn only_solution(&self, grid: &Grid, effort: Effort) -> Option<Grid> {
        if let Ok(Count::One(solution)) = self.count(grid, effort) { Some(solution) } else { None }
    }

    /// Whether a brief search shows that there is exactly one solution.
    pub fn is_proper(&self, grid: &Grid) -> bool {
        self.only_solution(grid, Effort::BRIEF).is_some()
    }
}
