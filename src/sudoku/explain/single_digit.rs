//! Short patterns in the places of one digit.

use super::notes::{Claim, Notes};
use super::proof::Proof;
use super::{Step, Technique};
use crate::sudoku::houses::Area;
use crate::sudoku::{Cell, Cells, Digit, Digits, either, listed};

pub fn locked_candidates(notes: &Notes) -> Option<Step> {
    notes.by_house().filter(|(.., places)| places.len() >= 2).find_map(|(area, digit, places)| {
        let seeing = notes.seeing(places, digit);
        seeing.first()?;
        let proof = Proof::new(notes, Technique::LockedCandidates).on_places(area, digit);
        let start = format!("In {area}, {digit} fits only in {}", listed(places));
        // Under extra rules, a cell can see all of the places without one house holding them.
        Some(match notes.houses.holding(places).find(|other| other.cells.meets(seeing)) {
            Some(other) => {
                let reason = format!("{start}, all in {other}");
                proof.within(other).eliminate(seeing & other.cells, Digits::of(digit), &reason)
            }
            None => {
                let reason = format!("{start}. Each of those rules out the same");
                proof.eliminate(seeing, Digits::of(digit), &reason)
            }
        })
    })
}

pub fn skyscraper(notes: &Notes) -> Option<Step> {
    let [rows, columns] = notes.houses.lines();
    joined_pairs(notes, [rows, rows, columns], Technique::Skyscraper)
        .or_else(|| joined_pairs(notes, [columns, columns, rows], Technique::Skyscraper))
}

pub fn two_string_kite(notes: &Notes) -> Option<Step> {
    let [rows, columns] = notes.houses.lines();
    joined_pairs(notes, [rows, columns, notes.houses.blocks()], Technique::TwoStringKite)
}

/// Each house in which the digit has two places, with those in both orders.
fn directed_pairs(notes: &Notes, areas: &[Area], digit: Digit) -> Vec<(Area, Cell, Cell)> {
    let pairs = notes.two_places(areas, digit).into_iter();
    pairs.flat_map(|(area, [a, b])| [(area, a, b), (area, b, a)]).collect()
}

/// Two houses with two places each, whose near places share a third.
fn joined_pairs(notes: &Notes, kinds: [&[Area]; 3], technique: Technique) -> Option<Step> {
    Digits::ALL.into_iter().find_map(|digit| {
        let seconds = directed_pairs(notes, kinds[1], digit);
        directed_pairs(notes, kinds[0], digit).into_iter().find_map(|(first, far, near)| {
            seconds.iter().find_map(|&(second, other_near, other_far)| {
                let ruled_out = notes.seeing(Cells::from_iter([far, other_far]), digit);
                let cells = [far, near, other_near, other_far];
                (!ruled_out.is_empty() && Cells::from_iter(cells).len() == 4).then_some(())?;
                let joint =
                    kinds[2].iter().find(|a| a.cells.has(near) && a.cells.has(other_near))?;
                let reason = format!(
                    "In {first}, {digit} is in {far} or {near}; in {second}, it is in {other_far} \
                     or {other_near}. As {near} and {other_near} share {joint}, they can't both \
                     have it. Then {far} or {other_far} does"
                );
                let proof = Proof::new(notes, technique).on_places(first, digit);
                let proof =
                    proof.on_places(second, digit).chain(&cells.map(|c| Claim::at(c, digit)));
                Some(proof.eliminate(ruled_out, Digits::of(digit), &reason))
            })
        })
    })
}

pub fn empty_rectangle(notes: &Notes) -> Option<Step> {
    let [rows, columns] = notes.houses.lines();
    let ways = Digits::ALL.flat_map(|digit| [(digit, rows, columns), (digit, columns, rows)]);
    ways.into_iter().find_map(|(digit, lines, crossing)| {
        directed_pairs(notes, lines, digit).into_iter().find_map(|(line, far, near)| {
            let through = crossing.iter().find(|area| area.cells.has(near))?;
            let mut blocks = notes.houses.blocks().iter().filter(|b| !b.cells.meets(line.cells));
            blocks.find_map(|&block| {
                let places = notes.places(digit) & block.cells;
                let (blocked, left) = (places & through.cells, places - through.cells);
                let ruled_out = notes.seeing(left | Cells::of(far), digit) - block.cells;
                let along = lines.iter().find(|area| left.is_within(area.cells))?;
                [blocked, left, ruled_out].iter().all(|cells| !cells.is_empty()).then_some(())?;
                let reason = format!(
                    "In {line}, {digit} is in {far} or {near}. If it is in {near}, then {block} \
                     can't have it in {through}, and has it in {along}. Either way {} is {digit}",
                    either(Cells::of(far).chain(left))
                );
                let claims = [Cells::of(far), Cells::of(near), blocked, left];
                let proof = Proof::new(notes, Technique::EmptyRectangle).on_places(line, digit);
                let proof = proof
                    .on_places(block, digit)
                    .chain(&claims.map(|cells| Claim { cells, digit }));
                Some(proof.eliminate(ruled_out, Digits::of(digit), &reason))
            })
        })
    })
}
