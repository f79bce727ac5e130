//! Finds digits that repeat in a house.

use std::fmt;

use super::{Cell, Cells, Digit, Grid, House, Rules, Unit, listed};

/// Two cells that hold the same digit although they share a house.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// The repeated digit.
    pub digit: Digit,
    /// Those of `houses` that are rows, columns or boxes.
    pub units: Vec<Unit>,
    /// The houses that the cells share.
    pub houses: Vec<House>,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.cells;
        write!(f, "{first} and {second} are both {} in {}", self.digit, listed(&self.houses))
    }
}

impl Grid {
    /// Every pair of cells that breaks the classic rules, in reading order.
    pub fn conflicts(&self) -> Vec<Conflict> {
        Rules::CLASSIC.conflicts(self)
    }
}

impl Rules {
    /// Every pair of the grid's cells that breaks these rules, in reading order.
    pub fn conflicts(&self, grid: &Grid) -> Vec<Conflict> {
        let (all, places, mut conflicts) = (self.houses(), grid.places(), Vec::new());
        for (first, digit) in grid.digits() {
            for second in (all.peers(first) & places[digit.index()]).filter(|&cell| cell > first) {
                let cells = [first, second];
                let mut houses =
                    Vec::from_iter(all.holding(Cells::from_iter(cells)).map(|a| a.house));
                houses.reverse();
                let units = houses.iter().filter_map(|house| house.unit()).collect();
                conflicts.push(Conflict { cells, digit, units, houses });
            }
        }
        conflicts
    }
}
