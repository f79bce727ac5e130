//! Naked and hidden pairs, triples and quads.

use super::notes::{Notes, find_choice};
use super::proof::Proof;
use super::{Step, Technique};
use crate::sudoku::{Cell, Cells, Digit, Digits, listed};

pub fn naked(notes: &Notes, size: usize, technique: Technique) -> Option<Step> {
    notes.houses.all.iter().find_map(|&area| {
        let cells = area.cells.map(|cell| (cell, notes.digits(cell)));
        let open = Vec::from_iter(cells.filter(|(_, digits)| digits.len() >= 2));
        let found = |cells: &[Cell], digits: Digits| {
            let cells: Cells = cells.iter().copied().collect();
            notes.digits_in(area.cells - cells).meets(digits).then(|| {
                let proof = Proof::new(notes, technique).within(area).showing(cells, digits);
                let reason = format!(
                    "In {area}, {} can only hold {}, and use them up",
                    listed(cells),
                    listed(digits)
                );
                let proof = proof.assuming(cells, Digits::ALL - digits);
                proof.eliminate(area.cells - cells, digits, &reason)
            })
        };
        find_choice(&open, size, |digits| digits.len() <= size, found)
    })
}

pub fn hidden(notes: &Notes, size: usize, technique: Technique) -> Option<Step> {
    notes.houses.all.iter().find_map(|&area| {
        let digits = Digits::ALL.map(|digit| (digit, notes.places(digit) & area.cells));
        let open = Vec::from_iter(digits.filter(|(_, places)| places.len() >= 2));
        let found = |digits: &[Digit], cells: Cells| {
            let digits: Digits = digits.iter().copied().collect();
            (notes.digits_in(cells) != digits).then(|| {
                let proof = Proof::new(notes, technique).within(area).showing(cells, digits);
                let reason = format!(
                    "In {area}, {} fit only in {}, and fill them",
                    listed(digits),
                    listed(cells)
                );
                let proof = proof.assuming(area.cells - cells, digits);
                proof.eliminate(cells, Digits::ALL - digits, &reason)
            })
        };
        find_choice(&open, size, |cells| cells.len() <= size, found)
    })
}
