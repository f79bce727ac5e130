//! What the user has said about a picture. It outweighs any evidence.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::sudoku::{Cage, Cell, Cells, Digit, Regions, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pin {
    Blank,
    Given(Digit),
    Entry(Digit),
    /// It says nothing of the role.
    Digit(Digit),
}

impl Pin {
    pub fn digit(self) -> Option<Digit> {
        match self {
            Pin::Blank => None,
            Pin::Given(digit) | Pin::Entry(digit) | Pin::Digit(digit) => Some(digit),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pins {
    pub cells: BTreeMap<Cell, Pin>,
    pub variant: Option<Variant>,
    pub regions: Option<Regions>,
    /// None of them overlap. One cell without a sum is in no cage.
    pub cages: Vec<Cage>,
    /// The cells that were in doubt before the latest of these was said.
    pub asked: Cells,
}

impl Pins {
    pub(super) fn unanswered(&self) -> Cells {
        let caged: Cells = self.cages.iter().map(|cage| cage.cells).collect();
        (self.asked - caged).matching(|cell| !self.cells.contains_key(&cell))
    }
}
