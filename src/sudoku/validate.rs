//! Finds digits that repeat in a row, column or box.

use std::fmt;

use super::{Cell, Digit, Grid, Unit, listed};

/// Two cells that hold the same digit although they share a unit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// The repeated digit.
    pub digit: Digit,
    /// The one or two units that the cells share.
    pub units: Vec<Unit>,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.cells;
        write!(f, "{first} and {second} are both {} in {}", self.digit, listed(&self.units))
    }
}

impl Grid {
    /// Every pair of cells that breaks the rules, in reading order.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for (first, digit) in self.digits() {
            for (second, other) in self.digits() {
                if other == digit && second > first && first.sees(second) {
                    let shared = first.units().into_iter().filter(|unit| unit.contains(second));
                    let units = shared.rev().collect();
                    conflicts.push(Conflict { cells: [first, second], digit, units });
                }
            }
        }
        conflicts
    }
}
