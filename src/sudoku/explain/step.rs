//! One step of an explanation, as data.

use super::{Claim, Technique};
use crate::sudoku::{Cell, Cells, Digit, Digits, HouseName};

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// The cells that the reasoning rests on.
    pub cells: Vec<Cell>,
    pub placed: Option<(Cell, Digit)>,
    pub eliminated: Vec<(Cell, Digit)>,
    /// The candidates that make up the pattern.
    pub pattern: Vec<(Cell, Digit)>,
    /// The houses in which the pattern lies.
    pub houses: Vec<HouseName>,
    /// For a sum, all cells that it is about, and among them those of the cages that are subtracted.
    pub area: Cells,
    pub counted: Cells,
    /// The links of a chain, or from cause to consequence in a trial.
    pub links: Vec<Link>,
    /// For a chain or a trial, the same reasoning in small pieces.
    pub walk: Vec<Beat>,
    /// All of it in sentences.
    pub text: String,
    /// The reasoning needs some of these digits to be ruled out already in these cells.
    pub(super) premises: Vec<(Cells, Digits)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Claim,
    pub to: Claim,
    /// If so, at least one end is right. Otherwise, at most one is.
    pub is_strong: bool,
}

/// One short sentence of a chain or a trial, with what it takes to be true or false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    pub text: String,
    pub on: Option<Claim>,
    pub off: Vec<Claim>,
}

impl Beat {
    pub(super) fn on(claim: Claim, text: String) -> Beat {
        Beat { text, on: Some(claim), off: Vec::new() }
    }

    pub(super) fn off(claim: Claim, text: String) -> Beat {
        Beat { text, on: None, off: vec![claim] }
    }
}

/// The steps up to the first digit, without those whose eliminations play no part in it.
pub fn needed_for_a_digit(coming: impl Iterator<Item = Step>) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for step in coming {
        steps.push(step);
        if steps.last().is_some_and(|last| last.placed.is_some()) {
            break;
        }
    }
    let mut needed: Vec<Step> = Vec::new();
    for step in steps.into_iter().rev() {
        let is_premise = |&(cell, digit): &(Cell, Digit)| {
            let mut premises = needed.iter().flat_map(|later| &later.premises);
            premises.any(|(cells, digits)| cells.has(cell) && digits.has(digit))
        };
        if needed.is_empty() || step.eliminated.iter().any(is_premise) {
            needed.push(step);
        }
    }
    needed.reverse();
    needed
}
