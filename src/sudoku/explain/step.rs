//! One step of an explanation, as data.

use std::fmt;

use serde::Serialize;

use super::Technique;
use crate::sudoku::{Cell, Cells, Digit, House};

/// One deduction. It prints as sentences with its cells and its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The cells that the reasoning rests on.
    pub cells: Vec<Cell>,
    /// The digit that the step places, if any.
    pub placed: Option<(Cell, Digit)>,
    /// The candidates that the step rules out.
    pub eliminated: Vec<(Cell, Digit)>,
    /// The candidates that make up the pattern.
    pub pattern: Vec<(Cell, Digit)>,
    /// The houses in which the pattern lies.
    pub houses: Vec<House>,
    /// The links of a chain, or from cause to consequence in a trial.
    pub links: Vec<Link>,
    pub(super) sentence: String,
    /// For each digit, the cells where the reasoning needs it to be ruled out already.
    pub(super) premises: Box<[Cells; 9]>,
}

/// A tie between two places for digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Link {
    /// Where it starts.
    pub from: Place,
    /// Where it ends.
    pub to: Place,
    /// If so, at least one end is right. Otherwise, at most one is.
    #[serde(rename = "strong")]
    pub is_strong: bool,
}

/// A digit in a cell, or somewhere in a group of cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// The digit.
    pub digit: Digit,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

/// Leaves out the steps whose eliminations play no part in the last one.
pub fn needed_by_the_last(steps: Vec<Step>) -> Vec<Step> {
    let mut needed: Vec<Step> = Vec::new();
    for step in steps.into_iter().rev() {
        let is_premise = |&(cell, digit): &(Cell, Digit)| {
            needed.iter().any(|later| later.premises[digit.index()].has(cell))
        };
        if needed.is_empty() || step.eliminated.iter().any(is_premise) {
            needed.push(step);
        }
    }
    needed.reverse();
    needed
}
