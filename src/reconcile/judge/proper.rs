//! Checks a reading that has one solution. Each function looks for one kind of doubt, and returns
//! its cells.

use super::{Case, MAX_CHANGE_COST, MAX_READING_COST, MAYBE_UNSEEN, against_unseen_clues, weakest};
use crate::reconcile::answers::Answers;
use crate::reconcile::beliefs::{Beliefs, CLEAR, Change, Cost, SURE_DIGIT};
use crate::reconcile::readings::{
    Finding, MISREAD_MARGIN, PIVOTAL_MARGIN, RIVAL_MARGIN, Reading, WRONG_ENTRY,
};
use crate::reconcile::{Reason, styles};
use crate::sudoku::{Cell, Cells, Grid, Layout, Shape};

/// Erasing a given hides almost any misreading elsewhere, so it is allowed only up to odds of 20 to 1.
/// The limit is higher for a sure digit in a played grid, which may be an entry. It is zero for an
/// unsure digit in a grid without entries, which must be a damaged given.
const MAX_ERASURE_COST: Cost = 3.0;
/// A small grid has so few rules that many changes would correct it, so changes are allowed only up to
/// odds of 4 to 1.
const MAX_SMALL_CHANGE_COST: Cost = 1.4;
/// So many entries that fit a solution confirm it, if no more than a few don't.
const CONFIRMING_ENTRIES: usize = 12;
const MOST_MISFITS: usize = 2;

pub fn doubts(case: &Case, best: &Reading, answers: Answers) -> Vec<(Reason, Cells)> {
    let beliefs = &case.views[best.view];
    let overruling = if erases_handwriting(beliefs, best) {
        Reason::PrintOrHandwriting
    } else {
        Reason::Illegible
    };
    let [unseen_clues, by_chance, other_digits] = if is_confirmed_by_entries(case, best) {
        [Cells::NONE; 3]
    } else {
        [
            settled_by_unseen_clues(case, best),
            found_by_chance(case, best),
            corrected_otherwise(case, best)
                | pivotal(beliefs, case.layout, &best.givens, answers)
                | misread_alike(beliefs, case.layout, &best.givens),
        ]
    };
    vec![
        (Reason::Ambiguous, rivals(case, best)),
        (Reason::GivenOrEntry, promoted_entries(beliefs, best)),
        (Reason::Hidden, unseen_clues),
        (overruling, overruled_cells(case, best)),
        (Reason::Illegible, by_chance),
        (Reason::Ambiguous, other_digits),
        (Reason::Illegible, answers.doubted(beliefs, case.layout, &best.givens, best.solution())),
    ]
}

/// Entries are evidence only for the part of the grid where they stand. So the clear digits that fit
/// the solution must also leave no other, even if any one given is misread.
fn is_confirmed_by_entries(case: &Case, best: &Reading) -> bool {
    let (beliefs, Some(solution)) = (&case.views[best.view], best.solution()) else { return false };
    let [fitting, misfits] = beliefs.entries_against(&best.givens, solution);
    let fitting_digit =
        |cell| beliefs.clear_digits[cell].filter(|&digit| solution[cell] == Some(digit));
    let digits = Grid::from_fn(solution.shape(), fitting_digit);
    let is_spare = |(cell, _)| case.layout.is_proper(&digits.with(cell, None));
    fitting.len() >= CONFIRMING_ENTRIES
        && misfits.len() <= MOST_MISFITS
        && case.layout.is_proper(&digits)
        && best.givens.digits().all(is_spare)
}

fn is_near(cost: Cost, best: &Reading) -> bool {
    cost <= best.total() + RIVAL_MARGIN
}

/// Readings that are nearly as likely have another solution.
pub fn rivals(case: &Case, best: &Reading) -> Cells {
    case.readings.rivals_of(best).map(|other| best.differences(other)).collect()
}

/// The givens that might be another digit, where that digit also gives a puzzle with one solution.
pub fn pivotal(beliefs: &Beliefs, layout: &Layout, givens: &Grid, answers: Answers) -> Cells {
    if layout.shape() != Shape::CLASSIC {
        return Cells::NONE;
    }
    let is_swap = |change: &&Change| {
        answers.unsure_before.has(change.cell)
            && change.given.zip(givens[change.cell]).is_some_and(|(other, own)| other != own)
    };
    let is_corrected = |(cell, used)| beliefs.givens[cell].is_some_and(|read| read != used);
    let has_misled = givens.digits().any(is_corrected) || answers.reveal_a_misreading();
    let margin = if has_misled { MISREAD_MARGIN } else { PIVOTAL_MARGIN };
    let near = beliefs.changes.iter().take_while(|change| change.cost <= margin);
    let is_proper = |swap: &&Change| layout.is_proper(&givens.with(swap.cell, swap.given));
    near.filter(is_swap).filter(is_proper).map(|swap| swap.cell).collect()
}

/// Suppose that a puzzle gives no 8, and that every 3 is misread as an 8. It then still has one
/// solution, so only the sums of cages could show the misreading. This returns the givens of each digit
/// that may be such a misreading. One font or hand is misread in the same way each time, so the costs of
/// its cells are averaged and not added.
pub fn misread_alike(beliefs: &Beliefs, layout: &Layout, givens: &Grid) -> Cells {
    let cells_of = |digit| layout.cells().matching(|cell| givens[cell] == Some(digit));
    let absent = layout.digits().iter().find(|&digit| cells_of(digit).is_empty());
    if absent.is_none() || !layout.cages().is_empty() {
        return Cells::NONE;
    }
    let may_be_absent = |cells: &Cells| {
        let cost: Cost = cells.iter().map(|cell| beliefs.cost_of(cell, absent)).sum();
        cost < RIVAL_MARGIN * cells.len() as Cost
    };
    layout.digits().iter().map(cells_of).filter(may_be_absent).collect()
}

/// A grid's only entry, or faint trace of a digit, if it doesn't fit the solution. Unless it has another
/// style, it may be a damaged given. That matters if the puzzle is then proper without one of the others.
pub fn lone_wrong_entry(case: &Case, best: &Reading) -> Option<Cell> {
    let (beliefs, solution) = (&case.views[best.view], best.solution()?);
    // A given that this reading erases is weighed in `overruled_cells`.
    let others = case.layout.cells() - best.givens.filled_cells() - beliefs.givens.filled_cells();
    let entries = others.matching(|cell| beliefs.of(cell).read().is_some());
    let written = |cell: &Cell| beliefs.of(*cell).written();
    let likeliest = others.iter().max_by(|a, b| written(a).total_cmp(&written(b)));
    let cell = likeliest.filter(|_| entries.len() <= 1)?;
    let digit = Some(beliefs.of(cell).top_digit());
    let may_be_given = !styles::is_second(beliefs, cell);
    if digit == solution[cell] || !may_be_given || case.layout.shape() != Shape::CLASSIC {
        return None;
    }
    let givens = best.givens.with(cell, digit);
    let mut erasures = beliefs.changes.iter().filter(|change| change.given.is_none());
    erasures.any(|erased| case.layout.is_proper(&givens.with(erased.cell, None))).then_some(cell)
}

/// The solution rests on digits that look like entries.
fn promoted_entries(beliefs: &Beliefs, best: &Reading) -> Cells {
    best.changes
        .iter()
        .filter(|change| beliefs.promotes(change))
        .map(|change| change.cell)
        .collect()
}

/// A likely reading has several solutions, and unseen clues may choose another of them.
pub fn settled_by_unseen_clues(case: &Case, best: &Reading) -> Cells {
    let unseen = case.views[best.view].unseen_cells(MAYBE_UNSEEN);
    let against_unseen = against_unseen_clues(&case.views[0]);
    // If the other reading drops a given that this one needs, it must take that digit for a wrong
    // entry.
    let against_entries = |other: &Reading| {
        let digits = &case.views[other.view].clear_digits;
        let is_demoted = |cell| other.givens[cell].is_none() && digits[cell] == best.givens[cell];
        WRONG_ENTRY * f32::from(best.givens.filled_cells().iter().any(is_demoted))
    };
    let is_in_question = |other: &&Reading| {
        matches!(other.finding, Finding::Several)
            && is_near(other.cost + against_unseen + against_entries(other), best)
            && (other.view == best.view || other.view == 0 || best.misfits > 0)
    };
    case.readings
        .all
        .iter()
        .filter(is_in_question)
        .map(|other| best.differences(other) | unseen)
        .collect()
}

/// The reading changes what was read confidently.
fn overruled_cells(case: &Case, best: &Reading) -> Cells {
    let beliefs = &case.views[best.view];
    let max_cost = best.changes.iter().map(|change| change.cost).fold(beliefs.cost, Cost::max);
    let is_costly_erasure = |change: &Change| {
        let seen = beliefs.of(change.cell);
        let is_sure = seen.sureness() >= SURE_DIGIT;
        let max_cost = match (seen.written() >= CLEAR && !beliefs.is_played(), is_sure) {
            (true, false) => 0.0,
            (false, true) => MAX_CHANGE_COST,
            _ => MAX_ERASURE_COST,
        };
        change.given.is_none() && change.cost > max_cost
    };
    // A digit that is no likelier than several others says only that the cell is unreadable.
    let is_a_guess = |change: &Change| {
        let (digits, read) = (&beliefs.of(change.cell).digits, beliefs.givens[change.cell]);
        change.given.zip(read).is_some_and(|(used, read)| {
            change.cost > MAX_ERASURE_COST
                && 2.0 * digits[used.index()] < 1.0 - digits[read.index()]
        })
    };
    let is_small = case.layout.shape().is_small();
    let is_overruling = max_cost > if is_small { MAX_SMALL_CHANGE_COST } else { MAX_CHANGE_COST }
        || best.cost > MAX_READING_COST
        || best.changes.iter().any(|change| is_costly_erasure(change) || is_a_guess(change));
    if is_overruling { best.differences(case.readings.likeliest()) } else { Cells::NONE }
}

fn erases_handwriting(beliefs: &Beliefs, best: &Reading) -> bool {
    let erased = best.changes.iter().filter(|change| change.given.is_none());
    erased.map(|change| beliefs.of(change.cell)).any(|seen| seen.entry > seen.empty)
}

/// Among thousands of plausible readings, some have one solution by chance.
pub fn found_by_chance(case: &Case, best: &Reading) -> Cells {
    if case.readings.is_complete { Cells::NONE } else { weakest(&case.views[best.view]) }
}

/// A digit that had to be corrected may be worn, and then its look says little. So any other digit that
/// gives one solution there is a rival. A likely digit is a rival even if it needs one more given to be
/// taken for a wrong entry.
pub fn corrected_otherwise(case: &Case, best: &Reading) -> Cells {
    let beliefs = &case.views[best.view];
    let has_another_correction = |made: &&Change| {
        let read = beliefs.givens[made.cell];
        let digits = case.layout.digits().iter().map(Some);
        digits.filter(|other| ![read, made.given].contains(other)).any(|other| {
            let givens = best.givens.with(made.cell, other);
            let spare =
                made.cost + MISREAD_MARGIN - beliefs.cost_of(made.cell, other) - WRONG_ENTRY;
            let affordable = beliefs.changes.iter().take_while(|change| change.cost <= spare);
            let mut erasures = affordable.filter(|c| c.given.is_none() && c.cell != made.cell);
            case.layout.is_proper(&givens)
                || erasures.any(|erased| case.layout.is_proper(&givens.with(erased.cell, None)))
        })
    };
    let corrected =
        best.changes.iter().filter(|made| made.given.and(beliefs.givens[made.cell]).is_some());
    corrected.filter(has_another_correction).map(|made| made.cell).collect()
}
