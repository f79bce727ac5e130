//! Solves as a person would, easiest step first, and says why each step holds.

mod chains;
mod choices;
mod colouring;
mod fish;
mod graph;
mod notes;
mod proof;
mod route;
mod single_digit;
mod singles;
mod step;
mod subsets;
mod sums;
mod technique;
#[cfg(test)]
mod tests;
mod trial;
mod uniqueness;
mod wings;

use std::rc::Rc;

use super::{Cells, Grid};
pub use notes::{Claim, Notes};
pub use singles::Blocking;
use step::needed_for_a_digit;
pub use step::{Beat, Link, Step};
use sums::KnownSum;
pub use technique::{Difficulty, Technique};

/// Hardly any digit of a published puzzle needs more steps than this. In a harder puzzle, each step is
/// slow to find.
const MOST_STEPS_AHEAD: usize = 12;

/// Yields the steps from a position to its solution, each the easiest that there is.
#[derive(Clone)]
pub struct Coach<'a> {
    notes: Notes<'a>,
    sums: Rc<[KnownSum<'a>]>,
    solution: &'a Grid,
    hardest: Technique,
}

impl<'a> Coach<'a> {
    /// `solution` must be the only one, and among the candidates. Rectangles and BUG+1 rest on that.
    pub fn new(notes: Notes<'a>, solution: &'a Grid) -> Coach<'a> {
        Coach { sums: sums::known(&notes).into(), notes, solution, hardest: Technique::Trial }
    }

    /// It offers only singles, and none for these cells.
    pub fn with_singles_outside(mut self, cells: Cells) -> Coach<'a> {
        (self.notes.off_limits, self.hardest) = (cells, Technique::NakedSingle);
        self
    }

    /// The steps that the next digit needs, as far as a short look ahead tells. Every level of a
    /// hint starts with the first of them.
    pub fn ahead(&self) -> Vec<Step> {
        if self.sums.is_empty() || self.hardest.is_single() {
            return needed_for_a_digit(self.clone().take(MOST_STEPS_AHEAD));
        }
        let mut singles = Technique::up_to(Technique::NakedSingle);
        singles
            .find_map(|own| self.look_for(own))
            .map_or_else(|| route::steps(self), |step| vec![step])
    }

    /// The same steps, and then any more that it takes to place a digit.
    pub fn up_to_a_digit(&mut self) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        while steps.last().is_none_or(|last| last.placed.is_none()) && !self.notes.is_solved() {
            let Some(next) = Some(self.ahead()).filter(|next| !next.is_empty()) else { break };
            next.iter().for_each(|step| self.notes.apply(step));
            steps.extend(next);
        }
        steps
    }

    /// All steps to the solution. A killer's go digit by digit, since most others would be of no use.
    pub fn explanation(mut self) -> Vec<Step> {
        if self.sums.is_empty() {
            return self.collect();
        }
        let digits = std::iter::repeat_with(|| self.up_to_a_digit());
        digits.take_while(|steps| !steps.is_empty()).flatten().collect()
    }

    /// The difficulty with its technique. An expert puzzle's steps are not worked out, so it has none.
    pub fn rating(mut self) -> (Difficulty, Option<Technique>) {
        self.hardest = Technique::HARDEST_BELOW_EXPERT;
        let hardest = self.by_ref().map(|step| step.technique).max();
        if self.notes.is_solved() {
            (Difficulty::of(hardest), hardest)
        } else {
            (Difficulty::Expert, None)
        }
    }

    /// A step by this technique on the way, with the notes that it starts from: the first that is
    /// needed, or else the first that could be made where no single is to be had.
    pub fn first_use_of(mut self, is_it: impl Fn(&Technique) -> bool) -> Option<(Notes<'a>, Step)> {
        let (technique, mut possible) = (Technique::up_to(Technique::Trial).find(is_it)?, None);
        loop {
            let (notes, own) = (self.notes.clone(), self.look_for(technique));
            match self.next() {
                None => return possible,
                Some(step) if step.technique == technique => return Some((notes, step)),
                Some(step) if step.technique.is_single() => {}
                Some(_) => possible = possible.or(own.map(|own| (notes, own))),
            }
        }
    }

    fn look_for(&self, technique: Technique) -> Option<Step> {
        use Technique::*;
        let Coach { notes, sums, solution, .. } = self;
        match technique {
            LastOfADigit => singles::last_of_a_digit(notes),
            HiddenSingle => singles::hidden(notes),
            NakedSingle => singles::naked(notes),
            CageCombinations | RuleOf45 | RequiredDigit | InniesAndOuties
            | InnieOutieDifference => sums::step(notes, sums, technique),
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
            // Swapping two digits would change a sum.
            UniqueRectangle | HiddenRectangle | BugPlusOne if !notes.layout.cages().is_empty() => {
                None
            }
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
}

impl Iterator for Coach<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let mut in_order = Technique::up_to(self.hardest).filter(|_| !self.notes.is_solved());
        let step = in_order.find_map(|technique| self.look_for(technique))?;
        self.notes.apply(&step);
        Some(step)
    }
}
