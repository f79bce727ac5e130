//! X-wing, swordfish and jellyfish, with and without fins.

use super::notes::{Notes, find_choice};
use super::proof::Proof;
use super::{Step, Technique};
use crate::sudoku::houses::Area;
use crate::sudoku::{Cells, Digit, Digits, either, listed};

/// A fin lies in one box, which spans three lines; one of those holds the body too.
const MOST_FIN_LINES: usize = 2;

/// The numbers of some crossing lines, kept as a set of the digits 1 to 9.
type Lines = Digits;

pub fn plain(notes: &Notes, size: usize, technique: Technique) -> Option<Step> {
    find(notes, size, 0, technique)
}

pub fn finned(notes: &Notes, size: usize, technique: Technique) -> Option<Step> {
    find(notes, size, MOST_FIN_LINES, technique)
}

fn find(notes: &Notes, size: usize, fin_lines: usize, technique: Technique) -> Option<Step> {
    let [rows, columns] = notes.houses.lines();
    let ways = Digits::ALL.flat_map(|digit| [(digit, rows, columns), (digit, columns, rows)]);
    ways.into_iter().find_map(|(digit, bases, covers)| {
        let crossed = |base: &Area| -> Lines {
            let places = base.cells & notes.places(digit);
            Lines::ALL.filter(|line| covers[line.index()].cells.meets(places)).collect()
        };
        let open = bases.iter().map(|base| (*base, crossed(base))).filter(|base| base.1.len() >= 2);
        let may_fit = |lines: Lines| lines.len() <= size + fin_lines;
        find_choice(&Vec::from_iter(open), size, may_fit, |bases, lines| {
            let covers = lines.map(|line| covers[line.index()]).map(|area| (area, area.cells));
            find_choice(
                &Vec::from_iter(covers),
                size,
                |_| true,
                |covers, covered| fish(notes, digit, bases, covers, covered, technique),
            )
        })
    })
}

fn fish(
    notes: &Notes,
    digit: Digit,
    bases: &[Area],
    covers: &[Area],
    covered: Cells,
    technique: Technique,
) -> Option<Step> {
    let places = bases.iter().fold(Cells::NONE, |all, base| all | base.cells) & notes.places(digit);
    let fin = places - covered;
    let ruled_out = (notes.seeing(fin, digit) & covered) - places;
    ruled_out.first()?;
    let proof = bases.iter().fold(Proof::new(notes, technique), |p, &b| p.on_places(b, digit));
    let (bases, covers) = (listed(bases), listed(covers));
    let reason = if fin.is_empty() {
        format!(
            "In {bases}, {digit} fits only in {}, which uses it up for {covers}",
            listed(places)
        )
    } else {
        format!(
            "Either {} is {digit}, or {bases} have their {digit} in {covers} and use it up there. \
             Both rule out the same",
            either(fin)
        )
    };
    Some(proof.eliminate(ruled_out, Digits::of(digit), &reason))
}
