//! The eliminations that span several units.

use super::notes::{Notes, only, unit_digits};
use super::{Step, Technique};
use crate::sudoku::{Cell, Digit, Unit, listed};

pub fn locked_candidates(notes: &Notes) -> Option<Step> {
    unit_digits().find_map(|(unit, digit)| {
        let cells: Vec<Cell> = notes.places(unit, digit).collect();
        let holds_all = |other: &Unit| *other != unit && cells.iter().all(|&c| other.contains(c));
        let other = cells.first()?.units().into_iter().find(holds_all)?;
        let eliminated = notes.among(other.cells().filter(|&cell| !unit.contains(cell)), &[digit]);
        Step::eliminating(Technique::LockedCandidates, &cells, eliminated, || {
            format!("In {unit}, {digit} fits only in {}, all in {other}", listed(&cells))
        })
    })
}

pub fn x_wing(notes: &Notes) -> Option<Step> {
    let line_pairs = (1..9).flat_map(|first| (first + 1..=9).map(move |second| [first, second]));
    let mut bases = line_pairs.flat_map(|pair| [pair.map(Unit::Row), pair.map(Unit::Column)]);
    bases.find_map(|base| Digit::all().find_map(|digit| x_wing_on(notes, base, digit)))
}

fn x_wing_on(notes: &Notes, base: [Unit; 2], digit: Digit) -> Option<Step> {
    let places = |line| <[Cell; 2]>::try_from(notes.places(line, digit).collect::<Vec<_>>()).ok();
    let (first, second) = (places(base[0])?, places(base[1])?);
    let crossing = |cell: Cell| match base[0] {
        Unit::Row(_) => Unit::Column(cell.column()),
        _ => Unit::Row(cell.row()),
    };
    let cover = Some(first.map(crossing)).filter(|cover| *cover == second.map(crossing))?;
    let cells = [first, second].concat();
    let others = cover.into_iter().flat_map(Unit::cells).filter(|cell| !cells.contains(cell));
    Step::eliminating(Technique::XWing, &cells, notes.among(others, &[digit]), || {
        let (base, cells, cover) = (listed(base), listed(&cells), listed(cover));
        format!("In {base}, {digit} fits only in {cells}, which uses it up for {cover}")
    })
}

pub fn xy_wing(notes: &Notes) -> Option<Step> {
    let pairs: Vec<Cell> = Cell::all().filter(|&cell| notes.count(cell) == 2).collect();
    pairs.iter().find_map(|&pivot| {
        let own = notes.digits_in(&[pivot]);
        // The cells that the pivot, holding `held`, would force to a digit that it can't hold.
        let forced_by = |held: Digit| {
            let seen =
                pairs.iter().filter(move |&&wing| wing.sees(pivot) && notes.allows(wing, held));
            seen.filter_map(|&wing| {
                Some((
                    wing,
                    only(notes.digits_in(&[wing]).into_iter().filter(|d| !own.contains(d)))?,
                ))
            })
        };
        forced_by(own[0]).find_map(|(first, digit)| {
            forced_by(own[1]).filter(|wing| wing.1 == digit).find_map(|(second, _)| {
                let between = Cell::all().filter(|cell| cell.sees(first) && cell.sees(second));
                let eliminated = notes.among(between, &[digit]);
                Step::eliminating(Technique::XyWing, &[pivot, first, second], eliminated, || {
                    format!(
                        "{pivot} is {} or {}, which makes {first} or {second} {digit}",
                        own[0], own[1]
                    )
                })
            })
        })
    })
}
