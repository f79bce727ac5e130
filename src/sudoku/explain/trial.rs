//! The last resort: try a candidate, and show the few consequences that refute it.

use super::notes::{Claim, Notes};
use super::proof::Proof;
use super::{Step, Technique};
use crate::sudoku::houses::Area;
use crate::sudoku::{Cell, Cells, Digit, Digits, Grid};

/// Something that a solution needs.
#[derive(Clone, Copy)]
enum Need {
    DigitFor(Cell),
    PlaceFor(Digit, Area),
}

impl Need {
    fn options(self) -> (Cells, Digits) {
        match self {
            Need::DigitFor(cell) => (Cells::of(cell), Digits::ALL),
            Need::PlaceFor(digit, area) => (area.cells, Digits::of(digit)),
        }
    }
}

#[derive(Clone, Copy)]
struct Forced {
    cell: Cell,
    digit: Digit,
    /// `None` for the trial itself.
    by: Option<Need>,
}

/// The placements that lead to a need which nothing can meet.
struct Refutation {
    line: Vec<Forced>,
    dead_end: Need,
}

/// Eliminates the wrong candidate with the shortest refutation.
pub fn refute(notes: &Notes, solution: &Grid) -> Option<Step> {
    let candidates =
        Cell::all().flat_map(|cell| notes.digits(cell).map(move |digit| (cell, digit)));
    let wrong = candidates.filter(|&(cell, digit)| solution[cell] != Some(digit));
    let width = |cell: Cell| notes.digits(cell).len();
    let refutations = wrong.clone().filter_map(|(cell, digit)| follow(notes, cell, digit));
    if let Some(shortest) = refutations.min_by_key(|r| r.line.len() + width(r.line[0].cell)) {
        return Some(step(notes, &shortest));
    }
    // The solution is unique, so the solver has already refuted this one in depth.
    let (cell, digit) = wrong.min_by_key(|&(cell, _)| width(cell))?;
    let reason = format!("{cell} = {digit} fails whichever further trials follow it");
    let proof = Proof::new(notes, Technique::Trial).showing(Cells::of(cell), Digits::of(digit));
    Some(proof.eliminate(Cells::of(cell), Digits::of(digit), &reason))
}

/// Places singles after the trial, nearest consequences first.
fn follow(notes: &Notes, cell: Cell, digit: Digit) -> Option<Refutation> {
    let mut places: [Cells; 9] = std::array::from_fn(|index| notes.places(Digit::at(index)));
    let mut open = places.iter().fold(Cells::NONE, |open, &cells| open | cells);
    let (mut line, mut round) = (Vec::new(), vec![Forced { cell, digit, by: None }]);
    while !round.is_empty() {
        let before = places;
        for forced @ Forced { cell, digit, .. } in round.drain(..) {
            if open.has(cell) && places[digit.index()].has(cell) {
                places.iter_mut().for_each(|cells| *cells -= Cells::of(cell));
                places[digit.index()] =
                    (places[digit.index()] - notes.houses.peers(cell)) | Cells::of(cell);
                open -= Cells::of(cell);
                line.push(forced);
            }
        }
        let lost: [Cells; 9] = std::array::from_fn(|index| before[index] - places[index]);
        for cell in lost.iter().fold(Cells::NONE, |all, &cells| all | cells) & open {
            let left: Digits = notes.digits(cell).filter(|d| places[d.index()].has(cell)).collect();
            if left.is_empty() {
                return Some(pruned(notes, &line, Need::DigitFor(cell)));
            }
            round.extend(left.only().map(|digit| Forced {
                cell,
                digit,
                by: Some(Need::DigitFor(cell)),
            }));
        }
        for digit in Digits::ALL.filter(|digit| !lost[digit.index()].is_empty()) {
            for &area in
                notes.houses.all.iter().filter(|area| area.cells.meets(lost[digit.index()]))
            {
                let (left, need) =
                    (places[digit.index()] & area.cells, Need::PlaceFor(digit, area));
                if left.is_empty() {
                    return Some(pruned(notes, &line, need));
                }
                let single = left.only().filter(|&cell| open.has(cell));
                round.extend(single.map(|cell| Forced { cell, digit, by: Some(need) }));
            }
        }
    }
    None
}

/// The candidates that would have met a need, each with the first placement that ruled it out.
fn causes(notes: &Notes, line: &[Forced], need: Need) -> Vec<(usize, Claim)> {
    let (cells, digits) = need.options();
    let options = digits.flat_map(|d| (notes.places(d) & cells).map(move |cell| (cell, d)));
    let cause = |(cell, digit): (Cell, Digit)| {
        let rules_out = |forced: &Forced| match forced.digit == digit {
            true => notes.houses.peers(cell).has(forced.cell),
            false => forced.cell == cell,
        };
        Some((line.iter().position(rules_out)?, Claim::at(cell, digit)))
    };
    options.filter_map(cause).collect()
}

/// Keeps only the placements that the dead end depends on.
fn pruned(notes: &Notes, line: &[Forced], dead_end: Need) -> Refutation {
    let (mut is_needed, mut needs) = (vec![false; line.len()], vec![dead_end]);
    while let Some(need) = needs.pop() {
        for (index, _) in causes(notes, line, need) {
            if !std::mem::replace(&mut is_needed[index], true) {
                needs.extend(line[index].by);
            }
        }
    }
    let kept = line.iter().zip(is_needed).filter(|(_, is_needed)| *is_needed);
    Refutation { line: kept.map(|(forced, _)| *forced).collect(), dead_end }
}

fn step(notes: &Notes, Refutation { line, dead_end }: &Refutation) -> Step {
    let Forced { cell, digit, .. } = line[0];
    let mut proof = Proof::new(notes, Technique::Trial);
    let mut reason = format!("Suppose that {cell} is {digit}.");
    for &Forced { cell, digit, by } in line {
        proof = proof.showing(Cells::of(cell), Digits::of(digit));
        reason += &match by {
            None => String::new(),
            Some(Need::DigitFor(_)) => format!(" Then {cell} can only be {digit}."),
            Some(Need::PlaceFor(_, area)) => format!(" Then {area} has its {digit} in {cell}."),
        };
    }
    for need in line.iter().filter_map(|forced| forced.by).chain([*dead_end]) {
        let (cells, digits) = need.options();
        proof = proof.assuming(cells, digits);
        for (index, victim) in causes(notes, line, need) {
            proof = proof.link(Claim::at(line[index].cell, line[index].digit), victim, false);
        }
    }
    reason += &match dead_end {
        Need::DigitFor(cell) => format!(" That leaves {cell} no digit"),
        Need::PlaceFor(digit, area) => format!(" That leaves {digit} no place in {area}"),
    };
    proof.eliminate(Cells::of(cell), Digits::of(digit), &reason)
}
