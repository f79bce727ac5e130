//! Notices a pop-up number pad whose keys lie on the cells, and so read as their digits.

use crate::sudoku::solver::Effort;
use crate::sudoku::{Cell, Cells, Grid, Layout};
use crate::vision::evidence::Evidence;

/// As on a phone, and as on a keyboard.
const PADS: [[u8; 9]; 2] = [[1, 2, 3, 4, 5, 6, 7, 8, 9], [7, 8, 9, 4, 5, 6, 1, 2, 3]];
/// A pointer may hide one key.
const FEWEST_KEYS: usize = 8;

/// The evidence with the cells under such a pad marked as unseen. `None` if there is no pad, or its
/// digits are those of the solution.
pub fn lifted(evidence: &Evidence, layout: &Layout) -> Option<Evidence> {
    let read = Grid::from_fn(layout.shape(), |cell| evidence.of(cell).read());
    let is_handwritten = |cell| evidence.of(cell).style.is_some_and(|style| style.is_handwritten);
    let typeset =
        Grid::from_fn(layout.shape(), |cell| read[cell].filter(|_| !is_handwritten(cell)));
    let pad = layout.shape().cells().find_map(|first| pad_at(first, &typeset))?;
    let is_given = |cell: Cell| evidence.of(cell).given > 0.5 && !pad.has(cell);
    let others = Grid::from_fn(layout.shape(), |cell| read[cell].filter(|_| is_given(cell)));
    let solution = layout.only_solution(&others, Effort::BRIEF);
    let is_puzzles_own = solution
        .is_some_and(|all| pad.iter().all(|cell| read[cell].is_none() || all[cell] == read[cell]));
    (!is_puzzles_own && !layout.conflicts(&read).is_empty()).then(|| {
        let mut lifted = evidence.clone();
        pad.iter().for_each(|cell| lifted.of_mut(cell).hide());
        lifted
    })
}

fn pad_at(first: Cell, read: &Grid) -> Option<Cells> {
    let key = |at: i8| first.shifted(at / 3, at % 3).filter(|&cell| read.shape().has(cell));
    let keys: Cells = (0..9).map(key).collect::<Option<_>>()?;
    let matches = |pad: &[u8; 9]| {
        let is_right =
            |&(cell, &value): &(Cell, &u8)| read[cell].is_some_and(|d| d.value() == value);
        keys.iter().zip(pad).filter(is_right).count() >= FEWEST_KEYS
    };
    PADS.iter().any(matches).then_some(keys)
}
