//! Settles a doubt without telling givens from entries. The true givens fit only one solution, and
//! right entries fit that too, so digits of either role can show which it is.

use super::{Case, MAX_CHANGE_COST, against_unseen_clues, is_poor, proper, question};
use crate::reconcile::answers::Answers;
use crate::reconcile::beliefs::{Beliefs, CLEAR, Change, Cost, UNSEEN};
use crate::reconcile::readings::{RIVAL_MARGIN, Readings};
use crate::reconcile::styles;
use crate::sort::sort_by_score;
use crate::sudoku::{Cell, Cells, Grid, Layout};

/// The most costly reading that is looked for. A nearly full grid can bear several corrections.
const REACH: Cost = 20.0;

/// With this share of the cells filled, there are more digits than a solution needs.
const SPARE_SHARE: f32 = 0.6;

pub struct Assumption {
    pub givens: Grid,
    /// The givens that might be entries.
    pub assumed: Cells,
    /// The only one.
    pub solution: Grid,
}

/// Fails with the cell that would settle it, if that is known.
pub fn assume(
    views: &[Beliefs; 2],
    layout: &Layout,
    answers: Answers,
) -> Result<Assumption, Option<Cell>> {
    let free = [views[0].without_roles(Some(&views[1]).filter(|other| other.cost <= RIVAL_MARGIN))];
    let reach = [REACH, REACH + RIVAL_MARGIN];
    let readings = Readings::explore(&free, layout, reach, against_unseen_clues(&free[0]));
    let case = Case { views: &free, layout, readings: &readings };
    let Some((best, solution)) = readings.best().and_then(|best| Some((best, best.solution()?)))
    else {
        return Err(None);
    };
    // A missing clue is more likely hidden than among the entries.
    let is_all_seen = views[0].unseen_cells(UNSEEN).is_empty();
    // That the digits fit is evidence only if there are more than the solution needs.
    let has_spare = best.givens.digit_count() as f32 >= SPARE_SHARE * layout.cells().len() as f32;
    let is_wrong_entry =
        |change: &Change| change.given.is_none() && views[0].of(change.cell).entry >= 0.5;
    let is_costly =
        |change: &&Change| change.cost > MAX_CHANGE_COST || !(has_spare || is_wrong_entry(change));
    let costly = best.changes.iter().filter(is_costly);
    if !has_spare
        && (is_poor(&views[0])
            || !answers.doubted(&views[0], layout, &best.givens, Some(solution)).is_empty())
    {
        return Err(None);
    }
    let reasons = proper::rivals(&case, best)
        | proper::settled_by_unseen_clues(&case, best)
        | proper::corrected_otherwise(&case, best)
        | proper::pivotal(&free[0], layout, &best.givens, answers)
        | proper::misread_alike(&free[0], layout, &best.givens)
        | costly.map(|change| change.cell).collect()
        | proper::found_by_chance(&case, best);
    if !reasons.is_empty() {
        let open = layout.cells() - answers.settled;
        return Err(is_all_seen.then(|| question::best(&case, best, reasons, open)).flatten());
    }
    let Some(givens) = enough_givens(&views[0], layout, &best.givens) else {
        return Err(None);
    };
    let assumed = givens.filled_cells().matching(|cell| views[0].of(cell).given < CLEAR);
    if !(assumed.is_empty() || is_all_seen || has_spare) {
        return Err(None);
    }
    let mut fewest = givens.clone();
    for cell in assumed.matching(|cell| styles::is_second(&views[0], cell)) {
        fewest[cell] = None;
        if !layout.is_proper(&fewest) {
            return Err(Some(cell).filter(|_| is_all_seen));
        }
    }
    Ok(Assumption { givens, assumed, solution: solution.clone() })
}

/// Those of the digits that look like givens, and as many of the next likeliest as make a proper puzzle.
fn enough_givens(beliefs: &Beliefs, layout: &Layout, digits: &Grid) -> Option<Grid> {
    let looks_given = |cell| beliefs.of(cell).given > beliefs.of(cell).entry;
    let mut givens =
        Grid::from_fn(layout.shape(), |cell| digits[cell].filter(|_| looks_given(cell)));
    let others = digits.filled_cells() - givens.filled_cells();
    let mut open = Vec::from_iter(others.matching(|cell| beliefs.of(cell).given > 0.0));
    sort_by_score(&mut open, |&cell| beliefs.of(cell).given);
    while !layout.is_proper(&givens) {
        let cell = open.pop()?;
        givens[cell] = digits[cell];
    }
    Some(givens)
}
