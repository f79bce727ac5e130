//! Tries the plausible readings of the cages, cheapest first. From each reading, only those changes are
//! tried that could correct it or give it another solution.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::sketch::{CageChange, Fault, Sketch};
use crate::reconcile::beliefs::Cost;
use crate::reconcile::readings::RIVAL_MARGIN;
use crate::sudoku::solver::{Count, Effort};
use crate::sudoku::{Cage, Grid, Layout};

/// No reading is tried that costs more than this.
const REACH: Cost = 14.0;
/// These bound the work on noise: readings that are drawn, and those that are solved too.
const MOST_READINGS: usize = 4_000;
const MOST_SOLVED: usize = 120;
/// Once one has a solution, the bounds are so many times as wide, to look for its rivals.
const ROUNDS_FOR_RIVALS: usize = 3;
/// What each further solving may take. A misread killer seldom needs a tenth of this to fail.
const SIDE_EFFORT: Effort = Effort(Effort::BRIEF.0 / 10);

pub struct CageReading {
    pub cost: Cost,
    /// Their indices, ascending.
    pub changes: Vec<usize>,
    pub cages: Vec<Cage>,
    pub faults: Vec<Fault>,
    /// `None` with a fault, or if the search gave up.
    pub count: Option<Count>,
}

impl CageReading {
    pub fn solution(&self) -> Option<&Grid> {
        if let Some(Count::One(solution)) = &self.count { Some(solution) } else { None }
    }

    fn leads_to(&self, change: CageChange) -> bool {
        match (self.faults.first(), change) {
            (Some(Fault::Cage(cells)), _) => change.cells().meets(*cells),
            // Changing a border doesn't change the total of the sums.
            (Some(Fault::Total), CageChange::Wall(..)) => false,
            _ => true,
        }
    }
}

pub struct CageReadings {
    /// The changes that the likeliest sketch lacks, cheapest first.
    pub changes: Vec<(Cost, CageChange)>,
    /// Cheapest first; the first is the likeliest sketch.
    pub all: Vec<CageReading>,
    /// Whether every one that could be a rival was tried.
    pub is_complete: bool,
}

impl CageReadings {
    pub fn explore(
        sketch: &Sketch,
        changes: Vec<(Cost, CageChange)>,
        plain: &Layout,
        givens: &Grid,
    ) -> CageReadings {
        let (mut all, mut seen) = (Vec::<CageReading>::new(), HashSet::new());
        let (mut reach, mut solved, mut rounds) = (REACH, 0, 1);
        // An item is a cost, as bits that sort in the same order; a reading; and its next change.
        let key = |cost: Cost| Reverse((cost + 0.0).to_bits());
        let mut queue = BinaryHeap::from([(key(0.0), None::<(usize, usize)>)]);
        while let Some((Reverse(bits), step)) = queue.pop() {
            let cost = Cost::from_bits(bits);
            if cost > reach || all.len() == rounds * MOST_READINGS || solved == rounds * MOST_SOLVED
            {
                return CageReadings { changes, all, is_complete: cost > reach };
            }
            let mut queue_next = |all: &[CageReading], parent: usize, from: usize| {
                let reading = &all[parent];
                let is_open = |&index: &usize| {
                    let change = changes[index].1;
                    reading.leads_to(change)
                        && !reading.changes.iter().any(|&made| change.replaces(changes[made].1))
                };
                let next = (from..changes.len()).find(is_open);
                queue.extend(
                    next.map(|index| (key(reading.cost + changes[index].0), Some((parent, index)))),
                );
            };
            let mut chosen = Vec::new();
            if let Some((parent, index)) = step {
                queue_next(&all, parent, index + 1);
                chosen = [&all[parent].changes[..], &[index]].concat();
                chosen.sort_unstable();
            }
            if !seen.insert(chosen.clone()) {
                continue;
            }
            let (cages, faults) = sketch.with(chosen.iter().map(|&index| changes[index].1)).cages();
            let solve = || {
                let effort = if solved == 0 { Effort::BRIEF } else { SIDE_EFFORT };
                solved += 1;
                plain.changed(|rules| rules.cages = cages.clone()).ok()?.count(givens, effort).ok()
            };
            let count = faults.is_empty().then(solve).flatten();
            // A valid reading that is too hard to solve here counts as solved.
            if faults.is_empty() && matches!(count, None | Some(Count::One(_))) {
                reach = reach.min(cost + RIVAL_MARGIN);
            }
            if matches!(count, Some(Count::One(_))) {
                rounds = ROUNDS_FOR_RIVALS;
            }
            all.push(CageReading { cost, changes: chosen, cages, faults, count });
            queue_next(&all, all.len() - 1, 0);
        }
        CageReadings { changes, all, is_complete: true }
    }
}
