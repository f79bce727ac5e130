//! The steps that place a digit, and the digits on the board that show why.

use super::proof::Proof;
use super::{Notes, Step, Technique};
use crate::sudoku::{Cell, Cells, Digit, House};

pub fn last_of_a_digit(notes: &Notes) -> Option<Step> {
    notes.layout.digits().iter().filter(|&digit| notes.missing(digit) == 1).find_map(|digit| {
        let cell = notes.places(digit).only().filter(|&cell| !notes.off_limits.has(cell))?;
        let reason = format!(
            "just one {} is missing, and this is the last place for it",
            notes.label(digit)
        );
        Some(Proof::new(notes, Technique::LastOfADigit).place(cell, digit, &reason))
    })
}

pub fn hidden(notes: &Notes) -> Option<Step> {
    notes.layout.houses().iter().find_map(|house| {
        let [once, twice, _] = notes.census(house);
        (once - twice).iter().find_map(|digit| hidden_in(notes, house, digit))
    })
}

pub fn hidden_in(notes: &Notes, house: &House, digit: Digit) -> Option<Step> {
    let cell = (notes.places(digit) & house.cells).only().filter(|&c| !notes.off_limits.has(c))?;
    let reason = format!("{house} has no other place for {}", notes.label(digit));
    let proof = Proof::new(notes, Technique::HiddenSingle).on_places(house, digit);
    Some(proof.place(cell, digit, &reason))
}

pub fn naked(notes: &Notes) -> Option<Step> {
    (notes.open_cells() - notes.off_limits).iter().find_map(|cell| naked_at(notes, cell))
}

pub fn naked_at(notes: &Notes, cell: Cell) -> Option<Step> {
    let digit = notes.digits(cell).only()?;
    let proof = Proof::new(notes, Technique::NakedSingle).on_cell(cell);
    Some(proof.place(cell, digit, "no other digit fits there"))
}

/// Why a single has no alternative.
#[derive(Clone, Debug, Default)]
pub struct Blocking {
    /// Digits on the board, each with the house or cage through which it rules something out.
    pub blockers: Vec<(Cell, Cells)>,
    /// The alternatives that no digit rules out. Earlier steps did.
    pub struck: Vec<(Cell, Digit)>,
}

impl Notes<'_> {
    /// With as few digits as a greedy choice finds. `None` unless the step is a single.
    pub fn blocking(&self, step: &Step) -> Option<Blocking> {
        let (cell, digit) = step.placed?;
        let holders = |digit: Digit| self.grid.digits().filter(move |d| d.1 == digit).map(|d| d.0);
        let mut open: Vec<(Cell, Digit)> = match step.technique {
            Technique::LastOfADigit => {
                let blockers = holders(digit).map(|holder| (holder, Cells::NONE)).collect();
                return Some(Blocking { blockers, struck: Vec::new() });
            }
            Technique::HiddenSingle => {
                let house = self.layout.houses().iter().find(|h| step.houses == [h.name])?;
                (house.cells & self.open_cells()).without(cell).iter().map(|c| (c, digit)).collect()
            }
            Technique::NakedSingle => {
                self.layout.digits().without(digit).iter().map(|other| (cell, other)).collect()
            }
            _ => return None,
        };
        let cages = self.layout.cages().iter().map(|cage| cage.cells);
        let reaches = Vec::from_iter(self.layout.houses().iter().map(|h| h.cells).chain(cages));
        let mut blockers = Vec::new();
        loop {
            let ways = self.grid.digits().flat_map(|(holder, held)| {
                let through = reaches.iter().filter(move |cells| cells.has(holder));
                through.map(move |&cells| (holder, held, cells))
            });
            let rules_out =
                |held, cells: Cells, &(at, digit): &(Cell, Digit)| held == digit && cells.has(at);
            let counted =
                ways.map(|way| (open.iter().filter(|o| rules_out(way.1, way.2, o)).count(), way));
            let Some((1.., (holder, held, cells))) = counted.max_by_key(|(count, _)| *count) else {
                return Some(Blocking { blockers, struck: open });
            };
            open.retain(|option| !rules_out(held, cells, option));
            blockers.push((holder, cells));
        }
    }
}
