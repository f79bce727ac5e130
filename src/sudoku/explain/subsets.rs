//! Naked and hidden pairs and triples.

use super::notes::Notes;
use super::{Step, Technique};
use crate::sudoku::{Cell, Digit, Unit, listed};

/// Every choice of `size` items, of at most nine.
fn choices<T: Copy>(items: Vec<T>, size: usize) -> impl Iterator<Item = Vec<T>> {
    let masks = (0u32..1 << items.len()).filter(move |mask| mask.count_ones() as usize == size);
    masks.map(move |mask| {
        (0..items.len()).filter(|i| mask >> i & 1 == 1).map(|i| items[i]).collect()
    })
}

pub fn naked(notes: &Notes, size: usize) -> Option<Step> {
    let technique = if size == 2 { Technique::NakedPair } else { Technique::NakedTriple };
    Unit::all().find_map(|unit| {
        let open = unit.cells().filter(|&cell| (2..=size).contains(&notes.count(cell)));
        choices(open.collect(), size).find_map(|cells| {
            let digits = Some(notes.digits_in(&cells)).filter(|digits| digits.len() == size)?;
            let eliminated = notes.among(unit.cells().filter(|c| !cells.contains(c)), &digits);
            Step::eliminating(technique, &cells, eliminated, || {
                format!("In {unit}, {} can only hold {}", listed(&cells), listed(&digits))
            })
        })
    })
}

pub fn hidden(notes: &Notes, size: usize) -> Option<Step> {
    let technique = if size == 2 { Technique::HiddenPair } else { Technique::HiddenTriple };
    Unit::all().find_map(|unit| {
        let open = Digit::all().filter(|&d| (2..=size).contains(&notes.places(unit, d).count()));
        choices(open.collect(), size).find_map(|digits| {
            let fits = |cell: &Cell| digits.iter().any(|&digit| notes.allows(*cell, digit));
            let cells: Vec<Cell> = unit.cells().filter(fits).collect();
            let others: Vec<Digit> = Digit::all().filter(|d| !digits.contains(d)).collect();
            let eliminated =
                (cells.len() == size).then(|| notes.among(cells.iter().copied(), &others))?;
            Step::eliminating(technique, &cells, eliminated, || {
                format!("In {unit}, {} fit only in {}", listed(&digits), listed(&cells))
            })
        })
    })
}
