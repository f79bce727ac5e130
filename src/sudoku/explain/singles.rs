//! The steps that place a digit.

use super::notes::{Notes, only, unit_digits};
use super::{Step, Technique};
use crate::sudoku::{Cell, Digit};

pub fn last_of_a_digit(notes: &Notes) -> Option<Step> {
    Digit::all().find_map(|digit| {
        let placed = notes.grid.digits().filter(|(_, other)| *other == digit).count();
        let cell = Cell::all().find(|&cell| placed == 8 && notes.allows(cell, digit))?;
        let reason = format!("{digit} already stands eight times, and this is the place left");
        Some(Step::placing(Technique::LastOfADigit, cell, digit, &reason))
    })
}

pub fn hidden(notes: &Notes) -> Option<Step> {
    unit_digits().find_map(|(unit, digit)| {
        let cell = only(notes.places(unit, digit))?;
        let reason = format!("it is the only place for {digit} in {unit}");
        Some(Step::placing(Technique::HiddenSingle, cell, digit, &reason))
    })
}

pub fn naked(notes: &Notes) -> Option<Step> {
    let cell = Cell::all().find(|&cell| notes.count(cell) == 1)?;
    let digit = *notes.digits_in(&[cell]).first()?;
    Some(Step::placing(Technique::NakedSingle, cell, digit, "no other digit fits there"))
}
