//! What can be said about a puzzle: its status, its solutions, and the player's progress.

use std::fmt;

use super::{Cell, Conflict, Grid, Puzzle, Rules, Variant};

/// The verdict on a puzzle's givens, in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Exactly one solution.
    Unique,
    /// Several solutions.
    Multiple,
    /// A digit repeats in a house.
    Conflict,
    /// No repeat, yet no solution.
    Unsolvable,
    /// Some cells are in doubt, so no solution is offered.
    Uncertain,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Status::Unique => "unique",
            Status::Multiple => "multiple",
            Status::Conflict => "conflict",
            Status::Unsolvable => "unsolvable",
            Status::Uncertain => "uncertain",
        })
    }
}

/// The result of [`Puzzle::solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The verdict in one word.
    pub status: Status,
    /// The solutions found, up to the limit. Empty when the status is `Uncertain`.
    pub solutions: Vec<Grid>,
    /// Whether `solutions` is all there are.
    pub count_is_exact: bool,
    /// The pairs of givens that break the rules.
    pub conflicts: Vec<Conflict>,
    /// For `Multiple`, the cells that differ between the solutions found: a missed clue may be
    /// there. For `Unsolvable`, the givens whose removal alone leaves a solution.
    pub suspects: Vec<Cell>,
}

impl Verdict {
    /// The solution, if there is exactly one and no doubt.
    pub fn solution(&self) -> Option<&Grid> {
        self.solutions.first().filter(|_| self.status == Status::Unique)
    }
}

/// How a player's entries compare with the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The entries that are clearly read and wrong.
    pub mistakes: Vec<Cell>,
    /// The givens and the entries that are right.
    pub correct: Grid,
    /// How many cells are still blank.
    pub remaining: usize,
}

impl Puzzle {
    /// Validates and solves the givens, listing up to `max_solutions` (at least one).
    ///
    /// The search always looks for a second solution, to prove uniqueness.
    pub fn solve(&self, max_solutions: usize) -> Verdict {
        let Puzzle { givens, rules, .. } = self;
        let mut verdict = Verdict {
            status: Status::Uncertain,
            solutions: Vec::new(),
            count_is_exact: false,
            conflicts: Vec::new(),
            suspects: Vec::new(),
        };
        if !self.cells_in_doubt().is_empty() {
            verdict.conflicts = rules.conflicts(givens);
            return verdict;
        }
        let limit = max_solutions.max(1);
        let mut found: Vec<Grid> = rules.solutions(givens).take(limit.saturating_add(1)).collect();
        verdict.status = match found.as_slice() {
            [_] => Status::Unique,
            [first, ..] => {
                let others = &found[1..found.len().min(limit.max(2))];
                let differs = |cell: &Cell| others.iter().any(|grid| grid[*cell] != first[*cell]);
                verdict.suspects = Cell::all().filter(differs).collect();
                Status::Multiple
            }
            [] => {
                verdict.conflicts = rules.conflicts(givens);
                if verdict.conflicts.is_empty() {
                    verdict.suspects = removable_givens(givens, rules);
                    Status::Unsolvable
                } else {
                    Status::Conflict
                }
            }
        };
        verdict.count_is_exact = found.len() <= limit;
        found.truncate(limit);
        verdict.solutions = found;
        verdict
    }

    /// For givens with several solutions, the fewest further rules that leave exactly one.
    pub(crate) fn suggested_rules(&self) -> Option<Variant> {
        let mut wider =
            [(true, false), (false, true), (true, true)].into_iter().map(|(diagonal, hyper)| {
                Rules {
                    diagonal: diagonal || self.rules.diagonal,
                    hyper: hyper || self.rules.hyper,
                    ..self.rules
                }
            });
        wider.find(|rules| rules.only_solution(&self.givens).is_some()).map(|rules| rules.variant())
    }

    /// Compares the entries with `solution`.
    pub fn check(&self, solution: &Grid) -> Progress {
        let written = self.written();
        let is_mistake = |cell: &Cell| {
            self.entries[*cell].is_some_and(|entry| Some(entry) != solution[*cell])
                && !self.unclear_entries.contains(cell)
        };
        Progress {
            mistakes: Cell::all().filter(is_mistake).collect(),
            correct: Grid::from_fn(|cell| written[cell].filter(|&d| Some(d) == solution[cell])),
            remaining: 81 - written.digit_count(),
        }
    }
}

fn removable_givens(givens: &Grid, rules: &Rules) -> Vec<Cell> {
    let is_solvable = |grid: &Grid| rules.solutions(grid).next().is_some();
    // Some regions allow no solution at all, which is slow to prove once for each given.
    if rules.regions.is_some() && !is_solvable(&Grid::EMPTY) {
        return Vec::new();
    }
    let cells = givens.digits().map(|(cell, _)| cell);
    cells.filter(|&cell| is_solvable(&givens.with(cell, None))).collect()
}
