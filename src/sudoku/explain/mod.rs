//! Solves as a person would, easiest step first, and says why each step holds.

mod notes;
mod patterns;
mod singles;
mod step;
mod subsets;
mod trial;

use super::Grid;
use notes::Notes;
pub use step::{Difficulty, Step, Technique};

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
    /// Every step to the solution, or `None` unless there is exactly one solution.
    pub fn explain(&self) -> Option<Explanation> {
        Some(Explanation { steps: self.steps()?.collect() })
    }

    /// The steps up to the next placed digit, or `None` unless there is exactly one solution.
    pub fn hint(&self) -> Option<Explanation> {
        let mut steps = Vec::new();
        for step in self.steps()? {
            let is_last = step.placed.is_some();
            steps.push(step);
            if is_last {
                break;
            }
        }
        Some(Explanation { steps })
    }

    fn steps(&self) -> Option<impl Iterator<Item = Step>> {
        let solution = self.only_solution()?;
        let mut notes = Notes::new(self);
        Some(std::iter::from_fn(move || {
            let step = easiest_step(&notes, &solution)?;
            notes.apply(&step);
            Some(step)
        }))
    }
}

fn easiest_step(notes: &Notes, solution: &Grid) -> Option<Step> {
    singles::last_of_a_digit(notes)
        .or_else(|| singles::hidden(notes))
        .or_else(|| singles::naked(notes))
        .or_else(|| patterns::locked_candidates(notes))
        .or_else(|| subsets::naked(notes, 2))
        .or_else(|| subsets::hidden(notes, 2))
        .or_else(|| subsets::naked(notes, 3))
        .or_else(|| subsets::hidden(notes, 3))
        .or_else(|| patterns::x_wing(notes))
        .or_else(|| patterns::xy_wing(notes))
        .or_else(|| trial::refute(notes, solution))
}
