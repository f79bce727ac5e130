//! Checks givens that don't have exactly one solution: are they misread, or printed like that?
//! Each function looks for one kind of doubt, and returns its cells.

use super::{Case, MAYBE_UNSEEN, at_risk, weakest};
use crate::reconcile::Reason;
use crate::reconcile::answers::Answers;
use crate::reconcile::readings::Finding;
use crate::sudoku::solver::Effort;
use crate::sudoku::{Cells, Shape};

/// A puzzle is not called improper when more misreadings than this are expected in its givens.
const MOST_MISREADINGS_OF_A_VERDICT: f32 = 0.12;
/// Nor is it said to lack a clue when more of its entries than this are expected to be givens.
const MOST_MISSED_GIVENS: f32 = 0.25;

pub fn doubts(case: &Case, answers: Answers) -> Vec<(Reason, Cells)> {
    vec![
        (Reason::Hidden, case.views[0].unseen_cells(MAYBE_UNSEEN)),
        (Reason::Illegible, misread_givens(case)),
        (Reason::Illegible, repeated_letters(case)),
        (Reason::GivenOrEntry, givens_taken_for_entries(case)),
        (Reason::PrintOrHandwriting, entries_taken_for_givens(case)),
        // One answer says nothing about the other cells.
        (Reason::Illegible, answers.owed),
        (Reason::Illegible, missed_like_another(case, answers)),
    ]
}

fn misread_givens(case: &Case) -> Cells {
    let is_legible = case.views[0].expected_misreadings() <= MOST_MISREADINGS_OF_A_VERDICT;
    // A hard killer is left to the full search, unless a given is in doubt too.
    let is_only_hard = matches!(case.readings.likeliest().finding, Finding::Undecided)
        && at_risk(&case.views[0]).is_empty();
    let is_sure = is_legible && (case.readings.is_complete || is_only_hard);
    if is_sure { Cells::NONE } else { weakest(&case.views[0]) }
}

/// A picture that hid one given more likely hides another than shows a faulty puzzle.
fn missed_like_another(case: &Case, answers: Answers) -> Cells {
    if answers.reveal_a_miss { weakest(&case.views[0]) } else { Cells::NONE }
}

/// In some fonts G is surely read as 6, or B as 8, so there a repeat is asked about first.
fn repeated_letters(case: &Case) -> Cells {
    let beliefs = &case.views[0];
    if case.layout.shape().digit_count() <= Shape::CLASSIC.digit_count() {
        return Cells::NONE;
    }
    let repeats = case.layout.conflicts(&beliefs.givens).into_iter().flat_map(|own| own.cells);
    repeats.filter(|&cell| beliefs.error(cell) > 0.0).collect()
}

fn givens_taken_for_entries(case: &Case) -> Cells {
    let may_be_missed = case.views[0].expected_givens_among_entries() > MOST_MISSED_GIVENS;
    if case.has_several_solutions() && may_be_missed {
        weakest(&case.views[0])
    } else {
        Cells::NONE
    }
}

/// Those that are to blame for there being no solution, in a grid that has been played in.
fn entries_taken_for_givens(case: &Case) -> Cells {
    let beliefs = &case.views[0];
    if !beliefs.is_played() || case.has_several_solutions() {
        return Cells::NONE;
    }
    let verdict = case.likeliest_puzzle().solve(1, Effort::BRIEF);
    let blamed =
        verdict.conflicts.iter().flat_map(|conflict| conflict.cells).chain(verdict.suspects);
    blamed.filter(|&cell| beliefs.of(cell).entry > 0.0).collect()
}
