//! Solves as a person would, easiest step first, and says why each step holds.

mod chains;
mod colouring;
mod fish;
mod graph;
mod notes;
mod proof;
mod single_digit;
mod singles;
mod step;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod trial;
mod uniqueness;
mod wings;

use super::{Grid, Rules};
pub use notes::Notes;
pub use step::{Link, Place, Step};
pub use technique::{Difficulty, Technique};

/// The steps from a grid towards its only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The steps in order.
    pub steps: Vec<Step>,
}

impl Explanation {
    /// The hardest technique used; `None` for a full grid.
    pub fn hardest(&self) -> Option<Technique> {
        self.steps.iter().map(|step| step.technique).max()
    }

    /// The difficulty of the hardest step.
    pub fn difficulty(&self) -> Difficulty {
        self.hardest().map_or(Difficulty::Easy, Technique::difficulty)
    }
}

impl Grid {
    /// [`Rules::explain`] under the classic rules.
    pub fn explain(&self) -> Option<Explanation> {
        Rules::CLASSIC.explain(self)
    }

    /// [`Rules::hint`] under the classic rules.
    pub fn hint(&self) -> Option<Explanation> {
        Rules::CLASSIC.hint(self)
    }
}

impl Rules {
    /// Every step to the solution, or `None` unless there is exactly one solution.
    pub fn explain(&self, grid: &Grid) -> Option<Explanation> {
        Some(Explanation { steps: self.steps(grid, Technique::Trial)?.collect() })
    }

    /// The steps that the next digit needs, or `None` unless there is exactly one solution.
    pub fn hint(&self, grid: &Grid) -> Option<Explanation> {
        let mut steps = Vec::new();
        for step in self.steps(grid, Technique::Trial)? {
            let is_last = step.placed.is_some();
            steps.push(step);
            if is_last {
                break;
            }
        }
        Some(Explanation { steps: step::needed_by_the_last(steps) })
    }

    /// As [`Explanation::difficulty`], but without working out the steps of an expert puzzle.
    pub fn difficulty(&self, grid: &Grid) -> Option<Difficulty> {
        let easier =
            Explanation { steps: self.steps(grid, Technique::HARDEST_BELOW_EXPERT)?.collect() };
        let placed = easier.steps.iter().filter(|step| step.placed.is_some()).count();
        Some(if placed + grid.digit_count() == 81 {
            easier.difficulty()
        } else {
            Difficulty::Expert
        })
    }

    fn steps(&self, grid: &Grid, hardest: Technique) -> Option<impl Iterator<Item = Step>> {
        // The rectangles and BUG+1 rest on this proof of uniqueness.
        let solution = self.only_solution(grid)?;
        let mut notes = Notes::new(grid, self);
        Some(std::iter::from_fn(move || {
            let mut ladder = Technique::up_to(hardest).filter(|_| !notes.grid.is_full());
            let step = ladder.find_map(|technique| find(technique, &notes, &solution))?;
            notes.apply(&step);
            Some(step)
        }))
    }
}

fn find(technique: Technique, notes: &Notes, solution: &Grid) -> Option<Step> {
    use Technique::*;
    match technique {
        LastOfADigit => singles::last_of_a_digit(notes),
        HiddenSingle => singles::hidden(notes),
        NakedSingle => singles::naked(notes),
        LockedCandidates => single_digit::locked_candidates(notes),
        NakedPair => subsets::naked(notes, 2, technique),
        HiddenPair => subsets::hidden(notes, 2, technique),
        NakedTriple => subsets::naked(notes, 3, technique),
        HiddenTriple => subsets::hidden(notes, 3, technique),
        NakedQuad => subsets::naked(notes, 4, technique),
        HiddenQuad => subsets::hidden(notes, 4, technique),
        XWing => fish::plain(notes, 2, technique),
        Swordfish => fish::plain(notes, 3, technique),
        Jellyfish => fish::plain(notes, 4, technique),
        FinnedXWing => fish::finned(notes, 2, technique),
        FinnedSwordfish => fish::finned(notes, 3, technique),
        FinnedJellyfish => fish::finned(notes, 4, technique),
        Skyscraper => single_digit::skyscraper(notes),
        TwoStringKite => single_digit::two_string_kite(notes),
        EmptyRectangle => single_digit::empty_rectangle(notes),
        XyWing => wings::xy(notes),
        XyzWing => wings::xyz(notes),
        WWing => wings::w(notes),
        UniqueRectangle => uniqueness::unique_rectangle(notes),
        HiddenRectangle => uniqueness::hidden_rectangle(notes),
        BugPlusOne => uniqueness::bug_plus_one(notes),
        RemotePair => colouring::remote_pair(notes),
        Colouring => colouring::simple(notes),
        XChain | XyChain | AlternatingChain | GroupedChain | AlmostLockedSets => {
            chains::shortest(notes, technique)
        }
        Trial => trial::refute(notes, solution),
    }
}
