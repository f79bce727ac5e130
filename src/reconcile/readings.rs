//! Tries the plausible readings of the givens, cheapest first, for those with one solution.
//!
//! A reading only leads to changes that could correct it or give it another solution.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::iter::repeat;

use super::beliefs::{Beliefs, Change, Cost};
use crate::sudoku::solver::{Count, Effort, GaveUp};
use crate::sudoku::{Cell, Cells, Grid, Layout, Shape};

/// A reading with another solution is a rival unless it costs this much more: odds of 400 to 1.
pub const RIVAL_MARGIN: Cost = 6.0;
/// The rules can't reveal a misread given if both digits give a proper puzzle. So in a 9x9 the other
/// digit must cost this much more: odds of 1,100 to 1. In held-back 9x9s, half of the misreadings
/// beyond a rival's margin lie within this one.
pub const PIVOTAL_MARGIN: Cost = 7.0;
/// The margin once a given has turned out to be misread: odds of 8,000 to 1. Such a picture hides a
/// confident misreading far more often than others do.
pub const MISREAD_MARGIN: Cost = 1.5 * RIVAL_MARGIN;
/// What an entry costs a solution that it doesn't fit. Players are mostly right, but one mistake
/// leads to others.
pub const WRONG_ENTRY: Cost = 1.5;
/// No classic puzzle with one solution has fewer givens.
const FEWEST_CLASSIC_GIVENS: usize = 17;
/// Readings of a 9x9 that are solved, at most. This bounds the effort on noise. A larger grid gets fewer,
/// since each takes longer.
const MOST_READINGS: usize = 3_000;

#[derive(Clone)]
pub enum Finding {
    Repeat([Cell; 2]),
    NoSolution,
    Several,
    One(Grid),
    Undecided,
}

#[derive(Clone)]
pub struct Reading {
    /// Which of the two ways to match styles with roles it uses, as an index into `Beliefs::both`.
    pub view: usize,
    pub changes: Vec<Change>,
    pub givens: Grid,
    pub finding: Finding,
    /// Of its view and its changes.
    pub cost: Cost,
    /// How many clear entries don't fit its one solution.
    pub misfits: usize,
}

impl Reading {
    fn new(
        views: &[Beliefs],
        view: usize,
        changes: Vec<Change>,
        givens: Grid,
        layout: &Layout,
    ) -> Reading {
        let finding = match layout.count(&givens, Effort::BRIEF) {
            Ok(Count::One(solution)) => Finding::One(solution),
            Ok(Count::Several) => Finding::Several,
            Err(GaveUp) => Finding::Undecided,
            Ok(Count::None) => layout
                .conflicts(&givens)
                .first()
                .map_or(Finding::NoSolution, |c| Finding::Repeat(c.cells)),
        };
        let cost = views[view].cost + changes.iter().map(|change| change.cost).sum::<Cost>();
        let misfits = match &finding {
            Finding::One(solution) => views[view].entries_against(&givens, solution)[1].len(),
            _ => 0,
        };
        Reading { view, changes, givens, finding, cost, misfits }
    }

    pub fn solution(&self) -> Option<&Grid> {
        if let Finding::One(solution) = &self.finding { Some(solution) } else { None }
    }

    /// The one cost by which readings are ranked, and the search is ended.
    pub fn total(&self) -> Cost {
        self.cost + WRONG_ENTRY * self.misfits as Cost
    }

    pub fn differences(&self, other: &Reading) -> Cells {
        self.givens.shape().matching(|cell| self.givens[cell] != other.givens[cell])
    }

    /// The least that it costs to add the givens without which there can't be one solution.
    fn cost_of_enough_givens(&self, changes: &[Change], layout: &Layout) -> Cost {
        let lacking = fewest_givens(layout).saturating_sub(self.givens.digit_count());
        let additions =
            changes.iter().filter(|c| c.given.is_some() && self.givens[c.cell].is_none());
        additions.map(|change| change.cost).chain(repeat(Cost::INFINITY)).take(lacking).sum()
    }

    fn leads_to(&self, change: &Change) -> bool {
        let is_useful = match &self.finding {
            Finding::Repeat(cells) => cells.contains(&change.cell),
            Finding::NoSolution => self.givens[change.cell].is_some(),
            Finding::Several => change.given.is_some(),
            Finding::Undecided => false,
            Finding::One(solution) => change.given != solution[change.cell],
        };
        is_useful && self.changes.iter().all(|made| made.cell != change.cell)
    }
}

/// Two digits that are never given could be swapped, unless sums tell them apart.
pub fn fewest_givens(layout: &Layout) -> usize {
    if layout.is_classic() {
        FEWEST_CLASSIC_GIVENS
    } else if layout.cages().is_empty() {
        layout.shape().digit_count() - 1
    } else {
        0
    }
}

pub struct Readings {
    /// The first is the likeliest, unchanged.
    pub all: Vec<Reading>,
    /// Whether every reading that could be a rival was tried.
    pub is_complete: bool,
}

impl Readings {
    /// Without any reading of one solution, it looks as far as `reach`, and with one never beyond
    /// `furthest`. `unseen_clue` is the cost of supposing a given where nothing can be seen.
    pub fn explore(
        views: &[Beliefs],
        layout: &Layout,
        [mut reach, furthest]: [Cost; 2],
        unseen_clue: Cost,
    ) -> Readings {
        let (mut readings, mut seen) = (Vec::<Reading>::new(), HashSet::new());
        let cell_count = Shape::CLASSIC.cell_count();
        let most = MOST_READINGS * cell_count / layout.shape().cell_count().max(cell_count);
        let (mut least_total, mut leader) = (Cost::INFINITY, None::<(Grid, Cost)>);
        // An item is a cost, as bits that sort in the same order; a view; and a reading to change.
        let key = |cost: Cost| Reverse((cost + 0.0).to_bits());
        let mut queue =
            BinaryHeap::from_iter((0..views.len()).map(|v| (key(views[v].cost), Reverse(v), None)));
        while let Some((Reverse(bits), Reverse(view), step)) = queue.pop() {
            if Cost::from_bits(bits) > reach || readings.len() == most {
                return Readings { is_complete: Cost::from_bits(bits) > reach, all: readings };
            }
            let all = &views[view].changes;
            let mut queue_next = |readings: &[Reading], parent: usize, from: usize| {
                let next = (from..all.len()).find(|&index| readings[parent].leads_to(&all[index]));
                let cost = |index: usize| key(readings[parent].cost + all[index].cost);
                queue.extend(next.map(|index| (cost(index), Reverse(view), Some((parent, index)))));
            };
            let (mut changes, mut givens) = (Vec::new(), views[view].givens.clone());
            if let Some((parent, index)) = step {
                queue_next(&readings, parent, index + 1);
                let (parent, change): (&Reading, Change) = (&readings[parent], all[index]);
                changes = [&parent.changes[..], &[change]].concat();
                givens = parent.givens.with(change.cell, change.given);
            }
            // The search reaches a rival through the given that differs, unless that is unseen.
            let is_idle = leader.as_ref().is_some_and(|(solution, least_cost)| {
                let cost = Cost::from_bits(bits);
                step.is_some()
                    && cost > *least_cost
                    && cost + unseen_clue > reach
                    && givens.digits().all(|(cell, digit)| solution[cell] == Some(digit))
            });
            if !is_idle && seen.insert((view, givens.clone())) {
                let reading = Reading::new(views, view, changes, givens, layout);
                if let Some(solution) = reading.solution().filter(|_| reading.total() < least_total)
                {
                    leader = Some((solution.clone(), reading.cost));
                    least_total = reading.total();
                    reach = (least_total + RIVAL_MARGIN).min(furthest);
                }
                let has_prospects =
                    reading.cost + reading.cost_of_enough_givens(all, layout) <= reach;
                let is_undecided = matches!(reading.finding, Finding::Undecided);
                readings.push(reading);
                if is_undecided {
                    return Readings { all: readings, is_complete: false };
                } else if has_prospects {
                    queue_next(&readings, readings.len() - 1, 0);
                }
            }
        }
        Readings { all: readings, is_complete: true }
    }

    pub fn likeliest(&self) -> &Reading {
        &self.all[0]
    }

    /// Those that have another solution than this one, and are nearly as likely.
    pub fn rivals_of(&self, reading: &Reading) -> impl Iterator<Item = &Reading> {
        reading.solution().into_iter().flat_map(|own| self.rivals_to(own, reading.total()))
    }

    /// The same for a solution of this total cost.
    pub fn rivals_to(&self, solution: &Grid, total: Cost) -> impl Iterator<Item = &Reading> {
        self.all.iter().filter(move |other| {
            other.solution().is_some_and(|theirs| theirs != solution)
                && other.total() <= total + RIVAL_MARGIN
        })
    }

    pub fn best(&self) -> Option<&Reading> {
        let proper = self.all.iter().filter(|reading| reading.solution().is_some());
        proper.min_by(|a, b| a.total().total_cmp(&b.total()))
    }
}
