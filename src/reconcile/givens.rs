//! Searches the plausible readings of the givens for those with exactly one solution.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{CONFIDENT, Evidence, values};
use crate::sudoku::{Cell, Digit, Grid};

/// Costs are thousandths of the natural log of the odds against a reading.
type Cost = u32;

/// The dearest change that may be made: odds of 150 to 1. Beyond it, a reading is confident.
const DEAREST_CHANGE: Cost = 5_000;
/// The dearest set of changes that may be made.
const DEAREST_READING: Cost = 8_000;
/// A reading with another solution is a rival unless it is this much dearer: odds of 400 to 1.
const RIVAL_MARGIN: Cost = 6_000;
/// What an entry costs a solution that it doesn't fit: players are mostly right. This only weighs
/// proper readings against each other, and is low since one mistake leads to others.
const WRONG_ENTRY: Cost = 1_500;
/// Bounds the effort on noise.
const MOST_READINGS: usize = 4_000;
/// So many entries that fit a solution vouch for it, where that effort ran out.
const VOUCHING_ENTRIES: usize = 12;
/// The solution of a misread puzzle shares many cells with the true one, so all but a few must fit.
const MOST_ENTRIES_AT_ODDS: usize = 2;
/// How many of the cheapest changes show where to look, when none stands out.
const WEAKEST_CHANGES: usize = 6;

#[derive(Clone, Copy)]
struct Change {
    cost: Cost,
    cell: Cell,
    given: Option<Digit>,
}

#[derive(Clone, Copy)]
pub struct Chosen {
    pub givens: Grid,
    pub solution: Grid,
}

/// A reading with exactly one solution.
struct Proper {
    chosen: Chosen,
    /// The cost of its changes, and of the entries that don't fit.
    total: Cost,
    /// Whether it overrules nothing that was read with confidence.
    is_allowed: bool,
}

pub enum Outcome {
    Unique(Chosen),
    /// The cells that tell apart readings with different solutions.
    Rivals(Vec<Cell>),
    /// There are too many plausible readings to rule out a rival; the least certain cells.
    Unsettled(Vec<Cell>),
    /// No plausible reading has exactly one solution.
    Improper,
}

pub struct Options {
    pub likeliest: Grid,
    /// The expected number of misread cells among those that may hold a given.
    pub expected_errors: f32,
    /// The other digits that were read with confidence.
    entries: Grid,
    certainties: Vec<f32>,
    /// Cheapest first.
    changes: Vec<Change>,
}

impl Options {
    /// `given_shares` holds the probability that a digit in each cell is a given.
    pub fn new(cells: &[Evidence], read: &Grid, given_shares: &[f32]) -> Options {
        let likeliest =
            Grid::from_fn(|cell| read[cell].filter(|_| given_shares[cell.index()] >= 0.5));
        let (mut certainties, mut changes) = (Vec::new(), Vec::new());
        for (cell, (evidence, share)) in Cell::all().zip(cells.iter().zip(given_shares)) {
            let probability = |given: Option<Digit>| match given {
                Some(_) => evidence.probability(given) * share,
                None => 1.0 - evidence.reading.any_digit() * share,
            };
            let certainty = probability(likeliest[cell]);
            certainties.push(certainty);
            changes.extend(values().filter(|&given| given != likeliest[cell]).map(|given| {
                let odds = certainty / probability(given).max(f32::MIN_POSITIVE);
                Change { cost: (1000.0 * odds.ln()) as Cost, cell, given }
            }));
        }
        changes.retain(|change| change.cost <= DEAREST_READING + RIVAL_MARGIN);
        changes.sort_by_key(|change| change.cost);
        let is_clear_entry = |cell: Cell| {
            likeliest[cell].is_none() && cells[cell.index()].probability(read[cell]) >= CONFIDENT
        };
        let entries = Grid::from_fn(|cell| read[cell].filter(|_| is_clear_entry(cell)));
        let error = |cell: Cell| 1.0 - cells[cell.index()].probability(read[cell]);
        let expected_errors =
            Cell::all().map(|cell| error(cell) * given_shares[cell.index()]).sum();
        Options { likeliest, expected_errors, entries, certainties, changes }
    }

    /// Whether the likeliest given, or lack of one, is read with confidence.
    pub fn is_clear(&self, cell: Cell) -> bool {
        self.certainties[cell.index()] >= CONFIDENT
    }

    pub fn shaky_cells(&self) -> Vec<Cell> {
        Cell::all().filter(|&cell| !self.is_clear(cell)).collect()
    }

    pub fn clear_conflicts(&self) -> usize {
        let conflicts = self.likeliest.conflicts();
        conflicts.iter().filter(|pair| pair.cells.iter().all(|&cell| self.is_clear(cell))).count()
    }

    pub fn search(&self) -> Outcome {
        let (proper, is_complete) = self.proper_readings();
        let Some(best) = proper.iter().min_by_key(|reading| reading.total) else {
            return Outcome::Improper;
        };
        let is_rival = |other: &&Proper| {
            other.chosen.solution != best.chosen.solution
                && (other.total <= best.total + RIVAL_MARGIN || !best.is_allowed)
        };
        if let Some(rival) = proper.iter().find(is_rival) {
            let differs = |cell: &Cell| rival.chosen.givens[*cell] != best.chosen.givens[*cell];
            return Outcome::Rivals(Cell::all().filter(differs).collect());
        }
        // Among thousands of plausible readings, some have one solution by chance.
        if !is_complete && !self.is_vouched_for(&best.chosen.solution) {
            let weakest = self.changes.iter().take(WEAKEST_CHANGES).map(|change| change.cell);
            return Outcome::Unsettled(weakest.chain(self.shaky_cells()).collect());
        }
        Outcome::Unique(best.chosen)
    }

    fn is_vouched_for(&self, solution: &Grid) -> bool {
        let (fitting, at_odds): (Vec<_>, Vec<_>) =
            self.entries.digits().partition(|&(cell, digit)| solution[cell] == Some(digit));
        fitting.len() >= VOUCHING_ENTRIES && at_odds.len() <= MOST_ENTRIES_AT_ODDS
    }

    /// The readings with exactly one solution, cheapest first, as far as they can be rivals.
    /// Empty unless the first is allowed. Also whether the search got that far.
    fn proper_readings(&self) -> (Vec<Proper>, bool) {
        let (mut proper, mut least_total) = (Vec::<Proper>::new(), Cost::MAX);
        let mut reach = DEAREST_READING;
        for (count, (cost, dearest_change, givens)) in self.readings().enumerate() {
            if count == MOST_READINGS {
                return (proper, false);
            }
            if cost > reach {
                break;
            }
            let Some(solution) = givens.only_solution() else { continue };
            let is_allowed = cost <= DEAREST_READING && dearest_change <= DEAREST_CHANGE;
            if proper.is_empty() && !is_allowed {
                break;
            }
            let is_at_odds = |&(cell, digit): &(Cell, Digit)| solution[cell] != Some(digit);
            let total =
                cost + WRONG_ENTRY * self.entries.digits().filter(is_at_odds).count() as Cost;
            if total < least_total {
                (least_total, reach) = (total, cost + RIVAL_MARGIN);
            }
            proper.push(Proper { chosen: Chosen { givens, solution }, total, is_allowed });
        }
        (proper, true)
    }

    /// Every set of changes, cheapest first: its cost, its dearest change's, and the givens.
    fn readings(&self) -> impl Iterator<Item = (Cost, Cost, Grid)> {
        let mut queue = BinaryHeap::from([Reverse((0, Vec::<usize>::new()))]);
        std::iter::from_fn(move || {
            let Reverse((cost, set)) = queue.pop()?;
            let dearest = set.last().map_or(0, |&last| self.changes[last].cost);
            // Adding the next change, or swapping the last for it, reaches each set once.
            let next = set.last().map_or(0, |last| last + 1);
            if let Some(change) = self.changes.get(next) {
                queue.push(Reverse((cost + change.cost, [&set[..], &[next]].concat())));
                if let Some((_, rest)) = set.split_last() {
                    queue.push(Reverse((cost - dearest + change.cost, [rest, &[next]].concat())));
                }
            }
            let changes = set.iter().map(|&index| self.changes[index]);
            Some((
                cost,
                dearest,
                changes.fold(self.likeliest, |grid, c| grid.with(c.cell, c.given)),
            ))
        })
    }
}
