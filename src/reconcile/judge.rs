//! Decides whether the best reading can be trusted, and if not, names every cell in doubt.

use super::Doubt;
use super::beliefs::{Beliefs, Change, Cost};
use super::search::{Finding, RIVAL_MARGIN, Reading, Search};
use crate::sudoku::{Cell, Cells, Puzzle, Rules};

/// The dearest change that may be made: odds of 150 to 1. Beyond it, a cell was read confidently.
const DEAREST_CHANGE: Cost = 5.0;
/// Erasing a given mends almost any fault elsewhere too. Unless it is a sure digit, and so maybe
/// an entry, that is held to odds of 20 to 1.
const DEAREST_ERASURE: Cost = 3.0;
const SURE_DIGIT: f32 = 0.99;
/// The dearest reading that may be used. One as near as this also spares the puzzle any blame.
const DEAREST_READING: Cost = 8.0;
/// A picture is too poor to trust when its givens are expected to hold more misreadings.
const MOST_MISREADINGS: f32 = 3.0;
/// Nor is a puzzle called improper when more than this are expected.
const MOST_MISREADINGS_OF_A_VERDICT: f32 = 0.12;
/// Nor is it said to lack a clue when more of its entries than this are expected to be givens.
const MOST_MISSED_GIVENS: f32 = 0.25;
/// The probability from which a cell may hide the clue that a puzzle lacks.
const MAYBE_UNSEEN: f32 = 0.02;
/// Against the unseen cells holding just the clues that settle a reading with several solutions.
const SETTLED_BY_UNSEEN: Cost = 2.0;
/// So many entries that fit a solution vouch for it, if no more than a few don't.
const VOUCHING_ENTRIES: usize = 12;
const MOST_ENTRIES_AT_ODDS: usize = 2;
/// How many of the cheapest changes show where to look, when none stands out.
const WEAKEST_CHANGES: usize = 4;

pub struct Judgement {
    pub reading: Reading,
    /// The first reason, and the cells of all reasons.
    pub doubt: Option<(Doubt, Cells)>,
}

pub fn judge(views: &[Beliefs; 2], rules: &Rules) -> Judgement {
    let is_poor = views[0].expected_misreadings() > MOST_MISREADINGS;
    let reach = if is_poor { 0.0 } else { DEAREST_READING };
    let search = Search::run(views, rules, reach, against_unseen_clues(&views[0]));
    let case = Case { views, rules, search: &search };
    let likeliest = &search.readings[0];
    let is_several = matches!(likeliest.finding, Finding::Several);
    let is_variant =
        || Puzzle { rules: *rules, ..Puzzle::new(likeliest.givens) }.suggested_rules().is_some();
    let (reading, mut doubts) = match search.best().filter(|best| case.is_plausible(best)) {
        _ if is_poor => (likeliest, vec![(Doubt::Illegible, views[0].unclear_cells())]),
        // Rules that the picture doesn't show explain it better than a missed clue.
        _ if is_several && views[0].unseen_cells(0.5).is_empty() && is_variant() => {
            (likeliest, Vec::new())
        }
        Some(best) => (best, case.doubts_about(best)),
        None => (likeliest, case.doubts_about_improper(likeliest)),
    };
    doubts.retain(|(_, cells)| !cells.is_empty());
    let doubt = doubts.first().map(|&(first, _)| {
        let beliefs = &views[reading.view];
        let unseen = beliefs.unseen_cells(0.5);
        let reason = match { unseen }.any(|cell| beliefs.of(cell).is_outside) {
            true => Doubt::OutsideFrame,
            false if !unseen.is_empty() && !is_poor => Doubt::Hidden,
            false => first,
        };
        (reason, doubts.iter().fold(unseen | at_risk(beliefs), |all, (_, cells)| all | *cells))
    });
    Judgement { reading: reading.clone(), doubt }
}

/// The cells that could still spoil the solution once the others are settled. A saved file keeps
/// no evidence, so they must be named now.
fn at_risk(beliefs: &Beliefs) -> Cells {
    let near = beliefs.changes.iter().take_while(|change| change.cost <= RIVAL_MARGIN);
    let of_givens = near.map(|change| change.cell).filter(|&cell| beliefs.givens[cell].is_some());
    beliefs.unclear_cells() | of_givens.collect()
}

fn weakest(beliefs: &Beliefs) -> Cells {
    beliefs.changes.iter().take(WEAKEST_CHANGES).map(|change| change.cell).collect()
}

fn against_unseen_clues(beliefs: &Beliefs) -> Cost {
    let unseen = Cell::all().map(|cell| beliefs.of(cell).unseen).filter(|&p| p > MAYBE_UNSEEN);
    SETTLED_BY_UNSEEN - unseen.sum::<f32>().min(1.0).ln()
}

struct Case<'a> {
    views: &'a [Beliefs; 2],
    rules: &'a Rules,
    search: &'a Search,
}

impl Case<'_> {
    /// Any entries would complete a puzzle with several solutions, so those must look like givens.
    fn is_plausible(&self, reading: &Reading) -> bool {
        let beliefs = &self.views[reading.view];
        let promotions = reading.changes.iter().filter(|change| beliefs.promotes(change));
        let promoting = beliefs.cost + promotions.map(|change| change.cost).sum::<Cost>();
        let takes_any_entry = reading.changes.iter().any(|c| beliefs.is_typical_entry(c.cell));
        (promoting <= DEAREST_CHANGE && !takes_any_entry)
            || self.search.readings[0].solution().is_some()
    }

    fn doubts_about(&self, best: &Reading) -> Vec<(Doubt, Cells)> {
        let (beliefs, likeliest) = (&self.views[best.view], &self.search.readings[0]);
        let is_vouched_for =
            best.fitting >= VOUCHING_ENTRIES && best.at_odds <= MOST_ENTRIES_AT_ODDS;
        let is_near = |cost: Cost| cost <= best.total() + RIVAL_MARGIN;
        let is_in_question = |other: &Reading| {
            !is_vouched_for && (other.view == best.view || other.view == 0 || best.at_odds > 0)
        };
        let against_unseen = against_unseen_clues(&self.views[0]);
        let (mut rivals, mut unsettled) = (Cells::NONE, Cells::NONE);
        for other in &self.search.readings {
            match other.finding {
                Finding::One(_)
                    if other.solution() != best.solution() && is_near(other.total()) =>
                {
                    rivals |= best.differences(other);
                }
                Finding::Several
                    if is_near(other.cost + against_unseen) && is_in_question(other) =>
                {
                    unsettled |= best.differences(other) | beliefs.unseen_cells(MAYBE_UNSEEN);
                }
                _ => {}
            }
        }
        let dearest = best.changes.iter().map(|change| change.cost).fold(beliefs.cost, Cost::max);
        let is_dear_erasure = |c: &Change| {
            let seen = beliefs.of(c.cell);
            c.given.is_none()
                && c.cost > DEAREST_ERASURE
                && seen.shows(seen.top_digit()) < SURE_DIGIT
        };
        let is_overruling = dearest > DEAREST_CHANGE
            || best.cost > DEAREST_READING
            || best.changes.iter().any(is_dear_erasure);
        let erases = best
            .changes
            .iter()
            .any(|c| c.given.is_none() && beliefs.of(c.cell).entry > beliefs.of(c.cell).empty);
        let promoted = best.changes.iter().filter(|c| beliefs.promotes(c)).map(|c| c.cell);
        let only_if = |holds: bool, cells: Cells| if holds { cells } else { Cells::NONE };
        vec![
            (Doubt::Ambiguous, rivals),
            (Doubt::GivenOrEntry, promoted.collect()),
            (Doubt::Hidden, unsettled),
            (
                if erases { Doubt::PrintOrHandwriting } else { Doubt::Illegible },
                only_if(is_overruling, best.differences(likeliest)),
            ),
            // Among thousands of plausible readings, some have one solution by chance.
            (
                Doubt::Illegible,
                only_if(!self.search.is_complete && !is_vouched_for, weakest(beliefs)),
            ),
        ]
    }

    /// For givens without a single solution: none if that is how they are printed.
    fn doubts_about_improper(&self, likeliest: &Reading) -> Vec<(Doubt, Cells)> {
        let beliefs = &self.views[0];
        let is_played =
            beliefs.clear_digits.digits().any(|(cell, _)| beliefs.givens[cell].is_none());
        let mut doubts = vec![(Doubt::Hidden, beliefs.unseen_cells(MAYBE_UNSEEN))];
        if beliefs.expected_misreadings() > MOST_MISREADINGS_OF_A_VERDICT
            || !self.search.is_complete
        {
            doubts.push((Doubt::Illegible, weakest(beliefs)));
        }
        let is_several = matches!(likeliest.finding, Finding::Several);
        if is_several && beliefs.expected_givens_among_entries() > MOST_MISSED_GIVENS {
            doubts.push((Doubt::GivenOrEntry, weakest(beliefs)));
        }
        if is_played && !is_several {
            let verdict = Puzzle { rules: *self.rules, ..Puzzle::new(likeliest.givens) }.solve(1);
            let blamed = verdict.conflicts.iter().flat_map(|c| c.cells).chain(verdict.suspects);
            let unpinned = blamed.filter(|&cell| beliefs.of(cell).entry > 0.0);
            doubts.push((Doubt::PrintOrHandwriting, unpinned.collect()));
        }
        doubts
    }
}
