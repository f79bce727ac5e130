//! Tells a covered cell from one that is merely odd. One crop can't: a thumb and a tinted blank
//! cell are both featureless, and a crossing-out is no digit either.

use super::Evidence;
use crate::sudoku::{Cell, FEWEST_GIVENS};
use crate::vision::classify::Reading;
use crate::vision::ink::Colour;

/// Two cells lie on the same paper if its colours differ by less than this share.
const SAME_PAPER: f32 = 0.1;
/// With fewer digits than this per odd cell, the odd cells are what the grid is made of.
const DIGITS_PER_ODD_CELL: usize = 3;
/// What stays open for a blank and for each kind of each digit in an odd cell, as a probability.
const LEFT_OPEN: f32 = 0.0005;
/// A colour that differs by this share from the paper of every digit is not paper.
const OTHER_MATERIAL: f32 = 0.22;

/// The evidence, with only the covered cells left as foreign.
pub fn reviewed(cells: &[Evidence]) -> Vec<Evidence> {
    let papers = || cells.iter().filter(|c| c.reading.any_digit() > 0.5).map(|c| c.ink.paper);
    let is_covered = |cell: &Evidence| {
        let is_unlike =
            |paper: Colour| (paper - cell.ink.paper).norm() > OTHER_MATERIAL * paper.norm();
        cell.ink.is_unbounded && papers().all(is_unlike)
    };
    let mut reviewed = without_false_alarms(cells);
    // Many such cells are a theme that shades its givens and draws no lines.
    let has_few = 2 * cells.iter().filter(|cell| is_covered(cell)).count() < papers().count();
    for cell in reviewed.iter_mut().filter(|cell| has_few && is_covered(cell)) {
        cell.reading = Reading { other: 1.0, ..Reading::default() };
    }
    reviewed
}

/// Reads odd cells on ordinary paper as the likeliest thing that a sudoku has.
fn without_false_alarms(cells: &[Evidence]) -> Vec<Evidence> {
    let digits = cells.iter().filter(|cell| cell.reading.any_digit() > 0.5).count();
    let odd = cells.iter().filter(|cell| cell.is_foreign()).count();
    let is_sudoku = digits >= FEWEST_GIVENS.max(DIGITS_PER_ODD_CELL * odd);
    let is_on_ordinary_paper = |cell: Cell| {
        let paper = cells[cell.index()].ink.paper;
        let vouches = |(other, evidence): &(Cell, &Evidence)| {
            let distance =
                other.row().abs_diff(cell.row()).max(other.column().abs_diff(cell.column()));
            // A far cell must have a digit, since the rest of a thumb may pass for blank cells.
            let is_witness =
                evidence.reading.any_digit() > 0.5 || (distance == 1 && !evidence.is_foreign());
            is_witness && (evidence.ink.paper - paper).norm() < SAME_PAPER * paper.norm()
        };
        Cell::all().zip(cells).filter(vouches).count() >= 2
    };
    let reread = |(cell, &evidence): (Cell, &Evidence)| {
        if !(is_sudoku && evidence.is_foreign() && is_on_ordinary_paper(cell)) {
            return evidence;
        }
        let Reading { blank, pencil_marks, printed, handwritten, .. } = evidence.reading;
        let [printed, handwritten] = [printed, handwritten].map(|kind| kind.map(|p| p + LEFT_OPEN));
        let open =
            Reading { blank: blank + LEFT_OPEN, pencil_marks, printed, handwritten, other: 0.0 };
        Evidence { reading: open.scaled(1.0 / (open.empty() + open.any_digit())), ..evidence }
    };
    Cell::all().zip(cells).map(reread).collect()
}
