//! The search under any layout. It learns where dead ends turn up, and makes its trials there.

mod blame;
mod constraints;
mod narrowing;
mod propagation;
mod sum;

use std::sync::Arc;

use super::effort::Effort;
use crate::sudoku::{Digit, Digits, Grid};
use blame::Blame;
pub use constraints::Constraints;
use narrowing::{Narrowing, Slot};

/// One poor early trial can cost hours, so the search starts afresh after this many dead ends,
/// and after half as many more each time.
const FIRST_PATIENCE: u64 = 30;
/// By then the blame has settled, and a fresh start would only repeat the work.
const LAST_PATIENCE: u64 = 1000;

#[derive(Clone, Debug)]
pub struct GeneralSolver {
    rules: Arc<Constraints>,
    cells: Narrowing,
    /// The trials in progress, and for each all candidates before it.
    trials: Vec<(Slot, Digit)>,
    before_trials: Vec<Digits>,
    blame: Blame,
    effort: Effort,
    is_at_start: bool,
    has_found: bool,
}

impl GeneralSolver {
    pub fn new(grid: &Grid, rules: Arc<Constraints>, effort: Effort) -> GeneralSolver {
        let every_digit = rules.shape.digits();
        let candidates = grid.iter().map(|(_, given)| given.map_or(every_digit, Digits::of));
        GeneralSolver {
            cells: Narrowing::new(candidates.collect(), &rules.watchers),
            trials: Vec::new(),
            before_trials: Vec::new(),
            blame: Blame::new(&rules),
            is_at_start: rules.may_be_met,
            has_found: false,
            effort,
            rules,
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.cells.work > self.effort.0
    }

    pub fn next_solution(&mut self) -> Option<Grid> {
        if !std::mem::take(&mut self.is_at_start) {
            self.retreat()?;
        }
        let (mut dead_ends, mut patience) = (0, FIRST_PATIENCE);
        while !self.has_given_up() {
            if let Err(dead_end) = self.cells.run(&self.rules) {
                self.blame.add(dead_end, &self.cells, &self.rules);
                dead_ends += 1;
                // After a solution, a fresh start would find it again.
                let may_restart = patience < LAST_PATIENCE && !self.has_found;
                if dead_ends >= patience && may_restart && self.trials.len() > 1 {
                    (dead_ends, patience) = (0, patience + patience / 2);
                    self.trials.truncate(1);
                    self.take_back_trial();
                } else {
                    self.retreat()?;
                }
            } else if let Some((slot, digit)) = self.blame.next_trial(&self.cells, &self.rules) {
                self.trials.push((slot, digit));
                self.before_trials.extend(&self.cells.candidates);
                self.cells.keep(slot, Digits::of(digit), &self.rules.watchers).ok();
            } else {
                self.has_found = true;
                let mut digits = self.cells.candidates.iter();
                return Some(Grid::from_fn(self.rules.shape, |_| digits.next()?.first()));
            }
        }
        None
    }

    fn take_back_trial(&mut self) -> Option<(Slot, Digit)> {
        let (trial, count) = (self.trials.pop()?, self.cells.candidates.len());
        let start = self.trials.len() * count;
        self.cells.candidates.copy_from_slice(&self.before_trials[start..][..count]);
        self.before_trials.truncate(start);
        Some(trial)
    }

    /// Rules out the latest trial for good. `None` if there is none.
    fn retreat(&mut self) -> Option<()> {
        loop {
            let (slot, digit) = self.take_back_trial()?;
            let may_swap = !self.rules.has_sums && !self.has_found;
            let struck = if may_swap { self.digits_like(digit) } else { Digits::of(digit) };
            if self.cells.strike(slot, struck, &self.rules.watchers).is_ok() {
                return Some(());
            }
        }
    }

    /// Without sums, digits with the same places are interchangeable, so they would fail alike.
    fn digits_like(&self, digit: Digit) -> Digits {
        let narrow =
            |alike: Digits, own: &Digits| if own.has(digit) { alike & *own } else { alike - *own };
        self.cells.candidates.iter().fold(self.rules.shape.digits(), narrow)
    }
}
