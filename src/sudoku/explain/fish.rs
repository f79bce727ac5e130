//! X-wing, swordfish and jellyfish, with and without fins.

use super::choices::find_choice;
use super::proof::Proof;
use super::{Notes, Step, Technique};
use crate::sudoku::{Cells, Digit, Digits, House, Lines, either, listed};

/// The most lines that a fin adds. It lies in one box, which mostly spans three lines, and one of those
/// is part of the fish.
const MOST_FIN_LINES: usize = 2;

pub fn plain(notes: &Notes, size: usize, technique: Technique) -> Option<Step> {
    find(notes, size, 0, technique)
}

pub fn finned(notes: &Notes, size: usize, technique: Technique) -> Option<Step> {
    find(notes, size, MOST_FIN_LINES, technique)
}

/// Each digit with each grid's rows and columns, both ways round.
pub fn directions<'a>(
    notes: &Notes<'a>,
) -> impl Iterator<Item = (Digit, &'a [House], &'a [House])> {
    let digits = notes.layout.digits();
    notes.layout.grids().iter().flat_map(move |Lines { rows, columns }| {
        digits.iter().flat_map(move |d| [(d, &rows[..], &columns[..]), (d, columns, rows)])
    })
}

fn find(notes: &Notes, size: usize, fin_lines: usize, technique: Technique) -> Option<Step> {
    directions(notes).find_map(|(digit, bases, covers)| {
        // A bit for each crossing line in which the digit has a place.
        let crossed = |base: &House| -> u16 {
            let has = |&cell| u16::from(notes.digits(cell).has(digit));
            base.members.iter().rev().fold(0, |lines, cell| lines << 1 | has(cell))
        };
        let open = bases.iter().map(|base| (base, crossed(base))).filter(|b| b.1.count_ones() >= 2);
        let may_fit = |lines: u16| lines.count_ones() as usize <= size + fin_lines;
        find_choice(&Vec::from_iter(open), size, may_fit, |bases, lines| {
            let places = notes.places(digit) & bases.iter().map(|base| base.cells).collect();
            let crossing = covers.iter().enumerate().filter(|(line, _)| lines >> line & 1 == 1);
            let crossing = crossing.map(|(_, house)| (house, house.cells));
            // Lines beyond the size hold the fin, which a candidate in another line must see.
            let others = crossing.clone().map(|(_, cells)| cells).collect::<Cells>() - places;
            let may_be_fin = |line: Cells| notes.seeing(places & line, digit).meets(others - line);
            let spare = (size..lines.count_ones() as usize).len();
            if crossing.clone().filter(|line| may_be_fin(line.1)).take(spare).count() < spare {
                return None;
            }
            let fish = |covers: &[&House], covered: Cells| {
                let fin = places - covered;
                let ruled_out = ((notes.seeing(fin, digit) & covered) - places).unless_empty()?;
                let proof = Proof::new(notes, technique);
                let proof = bases.iter().fold(proof, |proof, base| proof.on_places(base, digit));
                let reason = reason(notes.label(digit), [bases, covers], fin);
                Some(proof.eliminate(ruled_out, Digits::of(digit), &reason))
            };
            find_choice(&Vec::from_iter(crossing), size, |_| true, fish)
        })
    })
}

/// "The first and fifth rows", where each is "the first row" alone.
fn together(lines: &[&House]) -> String {
    let names = Vec::from_iter(lines.iter().map(|line| line.to_string()));
    let parts = names.iter().filter_map(|name| name.strip_prefix("the ")?.split_once(' '));
    let (ordinals, kinds): (Vec<&str>, Vec<&str>) = parts.unzip();
    let (kind, grid) = kinds[0].split_at(kinds[0].find(' ').unwrap_or(kinds[0].len()));
    format!("the {} {kind}s{grid}", listed(ordinals))
}

fn reason(digit: &str, lines: [&[&House]; 2], fin: Cells) -> String {
    let [bases, covers] = lines.map(together);
    if fin.is_empty() {
        format!(
            "In {bases}, {digit} fits only where they cross {covers}. Each of those gets its {digit} \
             at one of the crossings"
        )
    } else {
        format!(
            "Either {} is {digit}, or {bases} have their {digit} where they cross {covers}, which \
             then need no other",
            either(fin)
        )
    }
}
