//! The steps that place a digit.

use super::notes::Notes;
use super::proof::Proof;
use super::{Step, Technique};
use crate::sudoku::{Cell, Digits};

pub fn last_of_a_digit(notes: &Notes) -> Option<Step> {
    let placed = notes.grid.places();
    Digits::ALL.filter(|digit| placed[digit.index()].len() == 8).find_map(|digit| {
        let cell = notes.places(digit).only()?;
        let reason = format!("{digit} already stands eight times, and this is the place left");
        Some(Proof::new(notes, Technique::LastOfADigit).place(cell, digit, &reason))
    })
}

pub fn hidden(notes: &Notes) -> Option<Step> {
    notes.by_house().find_map(|(area, digit, places)| {
        let cell = places.only()?;
        let proof = Proof::new(notes, Technique::HiddenSingle).on_places(area, digit);
        Some(proof.place(cell, digit, &format!("it is the only place for {digit} in {area}")))
    })
}

pub fn naked(notes: &Notes) -> Option<Step> {
    let (cell, digit) = Cell::all().find_map(|cell| Some((cell, notes.digits(cell).only()?)))?;
    let proof = Proof::new(notes, Technique::NakedSingle).on_cell(cell);
    Some(proof.place(cell, digit, "no other digit fits there"))
}
