//! Searches the plausible readings of the givens for those with exactly one solution.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Evidence, values};
use crate::sudoku::{Cell, Digit, Grid};

/// Costs are thousandths of the natural log of the odds against a reading.
type Cost = u32;

/// The dearest change that may be made: odds of 150 to 1. Beyond it, a reading is confident.
const DEAREST_CHANGE: Cost = 5_000;
/// The dearest set of changes that may be made.
const DEAREST_READING: Cost = 8_000;
/// A reading with another solution is a rival unless it is this much dearer: odds of 400 to 1.
const RIVAL_MARGIN: Cost = 6_000;
/// Bounds the effort on noise.
const MOST_READINGS: usize = 4_000;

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

pub enum Outcome {
    Unique(Chosen),
    /// The cells that tell apart readings with different solutions.
    Rivals(Vec<Cell>),
    /// No plausible reading has exactly one solution.
    Improper,
}

pub struct Options {
    pub likeliest: Grid,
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
        Options { likeliest, certainties, changes }
    }

    /// The probability that the likeliest given, or lack of one, is right.
    pub fn certainty(&self, cell: Cell) -> f32 {
        self.certainties[cell.index()]
    }

    pub fn search(&self) -> Outcome {
        let mut best: Option<(Cost, Chosen)> = None;
        for (cost, dearest_change, givens) in self.readings().take(MOST_READINGS) {
            if cost
                > best.map_or(DEAREST_READING, |(least, _)| {
                    least + crate::tune("RM", RIVAL_MARGIN as f32) as Cost
                })
            {
                break;
            }
            let Some(solution) = givens.only_solution() else { continue };
            match best {
                None if dearest_change > DEAREST_CHANGE => break,
                None => best = Some((cost, Chosen { givens, solution })),
                Some((_, chosen)) if chosen.solution != solution => {
                    let differs = |cell: &Cell| givens[*cell] != chosen.givens[*cell];
                    return Outcome::Rivals(Cell::all().filter(differs).collect());
                }
                Some(_) => {}
            }
        }
        best.map_or(Outcome::Improper, |(_, chosen)| Outcome::Unique(chosen))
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
