//! The last resort: try a candidate and show that it fails.

use super::notes::{Notes, only, unit_digits};
use super::{Step, Technique};
use crate::sudoku::{Cell, Digit, Grid};

/// Eliminates the wrong candidate that fails soonest, in a cell with as few candidates as can be.
pub fn refute(notes: &Notes, solution: &Grid) -> Option<Step> {
    let mut wrong = notes.among(Cell::all(), &Digit::all().collect::<Vec<_>>());
    wrong.retain(|&(cell, digit)| solution[cell] != Some(digit));
    wrong.sort_by_key(|&(cell, _)| notes.count(cell));

    let quickest = wrong.chunk_by(|a, b| notes.count(a.0) == notes.count(b.0)).find_map(|trials| {
        let failures = trials.iter().filter_map(|&trial| Some((trial, follow(notes, trial)?)));
        failures.min_by_key(|(_, (forced, _))| *forced)
    });
    let ((cell, digit), outcome) = match quickest {
        Some((trial, (0, dead_end))) => (trial, format!("leaves {dead_end}")),
        Some((trial, (1, dead_end))) => {
            (trial, format!("forces one more digit and leaves {dead_end}"))
        }
        Some((trial, (forced, dead_end))) => {
            (trial, format!("forces {forced} more digits and leaves {dead_end}"))
        }
        // The solution is unique, so the solver has already refuted this one in depth.
        None => (*wrong.first()?, "fails whichever further trials follow it".to_owned()),
    };
    Some(Step {
        technique: Technique::Trial,
        cells: vec![cell],
        placed: None,
        eliminated: vec![(cell, digit)],
        sentence: format!("{cell} = {digit} {outcome}, so {digit} is out."),
    })
}

/// Places singles after the trial. On a contradiction, gives their number and the dead end.
fn follow(notes: &Notes, trial: (Cell, Digit)) -> Option<(usize, String)> {
    let (mut notes, mut next) = (notes.clone(), trial);
    for forced in 0.. {
        notes.place(next.0, next.1);
        if let Some(cell) = Cell::all().find(|&c| notes.grid[c].is_none() && notes.count(c) == 0) {
            return Some((forced, format!("{cell} no digit")));
        }
        if let Some(cell) = Cell::all().find(|&cell| notes.count(cell) == 1) {
            next = (cell, *notes.digits_in(&[cell]).first()?);
            continue;
        }
        let is_possible =
            |cell, digit| notes.allows(cell, digit) || notes.grid[cell] == Some(digit);
        let homeless = unit_digits().find(|&(u, digit)| !u.cells().any(|c| is_possible(c, digit)));
        if let Some((unit, digit)) = homeless {
            return Some((forced, format!("{digit} no place in {unit}")));
        }
        next = unit_digits().find_map(|(u, digit)| Some((only(notes.places(u, digit))?, digit)))?;
    }
    None
}
