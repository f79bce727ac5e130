//! Reads the pencil marks. They never affect the solution, so an unclear one is just shown as `?`.

use crate::sudoku::{Cell, Digit, Digits, Grid, Pencil, Pencilled, Puzzle};
use crate::vision::evidence::Evidence;

/// The probability from which a mark is taken to be there.
const SEEN: f32 = 0.55;
/// A cell has an unclear mark if so many more are expected in it than were seen.
const MOST_MISSED: f32 = 0.45;
/// From this probability, the right digit may be among a cell's marks, and none can be called lost.
const MAYBE_THERE: f32 = 0.01;
/// If no cell has more marks than this, the player marks where a digit may go, and doesn't list each
/// cell's candidates.
const MOST_REMINDERS: usize = 2;

pub fn add_to(puzzle: &mut Puzzle, evidence: &Evidence, solution: Option<&Grid>) {
    let digits = puzzle.layout.digits();
    let chance = |cell: Cell, digit: Digit| {
        evidence.of(cell).marks.get(digit.index()).copied().unwrap_or(0.0)
    };
    for cell in puzzle.empty_cells().matching(|cell| evidence.of(cell).unseen < 0.5) {
        let seen: Digits = digits.matching(|digit| chance(cell, digit) >= SEEN);
        let missed: f32 = (digits - seen).iter().map(|digit| chance(cell, digit)).sum();
        puzzle.marks.set(cell, Pencilled { digits: seen, has_unclear: missed > MOST_MISSED });
    }
    if puzzle.marks.iter().all(|(_, marks)| marks.digits.len() <= MOST_REMINDERS) {
        puzzle.set_pencil(Pencil::Reminders);
    }
    let Some(solution) = solution else { return };
    for cell in puzzle.lost_marks(solution) {
        if solution[cell].is_some_and(|right| chance(cell, right) >= MAYBE_THERE) {
            puzzle.marks.set(cell, Pencilled { has_unclear: true, ..puzzle.marks.of(cell) });
        }
    }
}
