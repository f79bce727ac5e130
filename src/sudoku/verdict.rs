//! What can be said about a puzzle: its status, its solutions, and the player's progress.

use std::fmt;
use std::sync::OnceLock;

use super::solver::{Effort, GaveUp};
use super::{Cell, Cells, Conflict, Grid, Layout, Puzzle, Shape};

/// No more are listed for a grid above 9x9. For a samurai, they take 160 MB as JSON.
const MOST_LARGE_SOLUTIONS: usize = 100_000;

/// The verdict on a puzzle's givens, in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "lowercase"))]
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
    /// The search reached its limit before it could tell.
    Undecided,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Status::Unique => "unique",
            Status::Multiple => "multiple",
            Status::Conflict => "conflict",
            Status::Unsolvable => "unsolvable",
            Status::Uncertain => "uncertain",
            Status::Undecided => "undecided",
        })
    }
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub status: Status,
    /// Those found, up to the limit. None when the status is `Uncertain` or `Undecided`.
    pub solutions: Vec<Grid>,
    /// Whether `solutions` is all there are.
    pub count_is_exact: bool,
    pub conflicts: Vec<Conflict>,
    /// For `Multiple`, the cells that differ between the solutions found: a missed clue may be
    /// there. For `Unsolvable`, the givens whose removal alone leaves a solution.
    pub suspects: Vec<Cell>,
    /// Whether the search for those givens was cut short.
    pub may_lack_suspects: bool,
}

impl Verdict {
    fn bare(status: Status) -> Verdict {
        let (solutions, conflicts, suspects) = Default::default();
        let (count_is_exact, may_lack_suspects) = (false, false);
        Verdict { status, solutions, count_is_exact, conflicts, suspects, may_lack_suspects }
    }

    /// The solution, if there is exactly one and no doubt.
    pub fn solution(&self) -> Option<&Grid> {
        self.solutions.first().filter(|_| self.status == Status::Unique)
    }
}

impl Puzzle {
    /// Validates and solves the givens, listing up to `max_solutions` (at least one).
    ///
    /// The search always looks for a second solution, to prove uniqueness.
    pub(crate) fn solve(&self, max_solutions: usize, effort: Effort) -> Verdict {
        let Puzzle { givens, layout, .. } = self;
        if !self.cells_in_doubt().is_empty() {
            return Verdict {
                conflicts: layout.conflicts(givens),
                ..Verdict::bare(Status::Uncertain)
            };
        }
        if let Some([proved, solution]) = layout.proof().and_then(OnceLock::get)
            && proved == givens
        {
            let solutions = vec![solution.clone()];
            return Verdict { solutions, count_is_exact: true, ..Verdict::bare(Status::Unique) };
        }
        let is_large = layout.shape().side() > Shape::CLASSIC.side();
        let limit =
            max_solutions.clamp(1, if is_large { MOST_LARGE_SOLUTIONS } else { usize::MAX });
        let mut search = layout.solutions(givens, effort);
        let mut found = Vec::from_iter(search.by_ref().take(limit.saturating_add(1)));
        let mut verdict = match found.as_slice() {
            [] | [_] if search.has_given_up() => return Verdict::bare(Status::Undecided),
            [] => self.without_solution(effort),
            [only] => {
                layout.proof().map(|proof| proof.get_or_init(|| [givens.clone(), only.clone()]));
                Verdict::bare(Status::Unique)
            }
            [first, ..] => {
                let others = &found[1..found.len().min(limit.max(2))];
                let differs = |cell: &Cell| others.iter().any(|grid| grid[*cell] != first[*cell]);
                let suspects = layout.shape().cells().filter(differs).collect();
                Verdict { suspects, ..Verdict::bare(Status::Multiple) }
            }
        };
        verdict.count_is_exact = found.len() <= limit && !search.has_given_up();
        found.truncate(limit);
        Verdict { solutions: found, ..verdict }
    }

    fn without_solution(&self, effort: Effort) -> Verdict {
        let conflicts = self.layout.conflicts(&self.givens);
        if !conflicts.is_empty() {
            return Verdict { conflicts, ..Verdict::bare(Status::Conflict) };
        }
        let mut verdict = Verdict::bare(Status::Unsolvable);
        let share = effort.shared_by(self.givens.digit_count() + 1);
        // Some regions or cages allow no solution at all, which is slow to prove for each given.
        let blank = Grid::blank(self.layout.shape());
        if self.layout.is_solvable(&blank, share) == Ok(false) {
            return verdict;
        }
        for (cell, _) in self.givens.digits() {
            match self.layout.is_solvable(&self.givens.with(cell, None), share) {
                Ok(is_solvable) => verdict.suspects.extend(is_solvable.then_some(cell)),
                Err(GaveUp) => verdict.may_lack_suspects = true,
            }
        }
        verdict
    }

    /// For givens with several solutions, the fewest further rules that leave exactly one.
    pub(crate) fn suggested_layout(&self) -> Option<Layout> {
        let wider = [(true, false), (false, true), (true, true)].into_iter().filter_map(|more| {
            let add = |rules: &mut super::Rules| {
                rules.diagonal |= more.0;
                rules.hyper |= more.1;
            };
            self.layout.changed(add).ok()
        });
        wider.filter(|layout| *layout != self.layout).find(|layout| layout.is_proper(&self.givens))
    }

    /// The rows and columns of boxes the other way round, if those leave exactly one solution.
    pub(crate) fn suggested_box(&self) -> Option<[usize; 2]> {
        let [columns, rows] = self.layout.shape().box_size();
        let has_other_boxes = rows != columns && self.layout.rules().regions.is_none();
        let shape = self.layout.shape().with_box(rows, columns).filter(|_| has_other_boxes)?;
        let turned = self.layout.changed(|rules| rules.shape = shape).ok()?;
        turned.is_proper(&self.givens.clone().reshaped(shape)).then_some([rows, columns])
    }

    /// The entries that are clearly read and wrong.
    pub(crate) fn mistakes(&self, solution: &Grid) -> Cells {
        let wrong = self.entries.digits().filter(|&(cell, entry)| solution[cell] != Some(entry));
        wrong.map(|(cell, _)| cell).collect::<Cells>() - self.unclear_entries
    }

    /// The givens and the entries that are right.
    pub(crate) fn correct_digits(&self, solution: &Grid) -> Grid {
        let written = self.written();
        Grid::from_fn(self.layout.shape(), |cell| {
            written[cell].filter(|&d| Some(d) == solution[cell])
        })
    }

    /// If the player keeps candidates, the cells whose marks lack the right digit.
    pub(crate) fn lost_marks(&self, solution: &Grid) -> Cells {
        let lacks = |cell: Cell| solution[cell].is_some_and(|d| !self.marks.of(cell).digits.has(d));
        if self.keeps_candidates() { self.marked_cells().matching(lacks) } else { Cells::NONE }
    }

    pub(crate) fn remaining(&self) -> usize {
        self.layout.shape().cell_count() - self.givens.digit_count() - self.entries.digit_count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_gives_up_claims_nothing() {
        let killer = Puzzle::only_one_in(include_bytes!("../../samples/killer.txt")).unwrap();
        let verdict = killer.solve(1, Effort(10));
        assert_eq!((verdict.status, verdict.solutions.len()), (Status::Undecided, 0));
        assert_eq!(killer.solve(1, Effort::FULL).status, Status::Unique);
    }

    #[test]
    fn a_kept_proof_is_not_taken_for_other_givens() {
        let mut killer = Puzzle::only_one_in(include_bytes!("../../samples/killer.txt")).unwrap();
        let solution = killer.solve(1, Effort::FULL).solutions.remove(0);
        let [first, second] = [1, 2].map(|column| Cell::new(1, column).unwrap());
        killer.givens[first] = solution[second];
        assert_eq!(killer.solve(1, Effort::FULL).status, Status::Unsolvable);
    }
}
