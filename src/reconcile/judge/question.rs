//! Chooses the cell whose answer settles the most.

use super::Case;
use crate::reconcile::Topic;
use crate::reconcile::answers::Answers;
use crate::reconcile::beliefs::{Beliefs, CLEAR, UNSEEN};
use crate::reconcile::readings::{Finding, Reading};
use crate::sudoku::solver::Effort;
use crate::sudoku::{Cell, Cells, Layout};

/// From this probability, a question takes a cell's digit for granted.
const SURE_OF_THE_DIGIT: f32 = 0.9999;
/// The share of a puzzle's cells that hold a given.
const GIVEN_SHARE: f32 = 0.35;
/// Givens are taken to be symmetric if this share of them have one opposite.
const SYMMETRIC_SHARE: f32 = 0.88;
/// How much it counts that a cell is itself a reason for the doubt, or part of a repeat, against a
/// sure misreading.
const REASON_WEIGHT: f32 = 0.1;
const REPEAT_WEIGHT: f32 = 0.3;
/// The same for a hidden cell whose digit follows from the others anyway.
const SETTLED_WEIGHT: f32 = 0.05;
/// If many roles are unsure, asking about one helps little, and sure digits settle the puzzle without
/// them. Each role that is expected to be wrong lowers the worth of such a question by this much.
const FURTHER_ROLE: f32 = 3.0;
/// Searches for what hidden cells may hold share one brief effort among so many.
const SEARCHES: usize = 100;

/// `reasons` are those of the `named` cells that a doubt is about; the others are merely at risk.
pub fn best(case: &Case, shown: &Reading, reasons: Cells, named: Cells) -> Option<Cell> {
    let (beliefs, likeliest) = (&case.views[shown.view], case.readings.likeliest());
    let repeats: Cells =
        case.layout.conflicts(&likeliest.givens).iter().flat_map(|c| c.cells).collect();
    let is_symmetric = is_symmetric(beliefs);
    let role_weight = 1.0 / (1.0 + FURTHER_ROLE * beliefs.expected_role_errors());
    let disagreement = Disagreement { beliefs, role_weight };
    let proper = case.readings.all.iter().filter(|reading| reading.solution().is_some());
    let by_odds = Vec::from_iter(proper.map(|reading| (reading, (-reading.total()).exp())));
    // Every rival has to be ruled out, however unlikely it is.
    let rivals = Vec::from_iter(case.readings.rivals_of(shown).map(|rival| (rival, 1.0)));
    let worth = |cell: Cell| {
        let seen = beliefs.of(cell);
        let hidden = seen.unseen * hides_a_given(beliefs, cell, is_symmetric);
        let telling = if seen.unseen > super::MAYBE_UNSEEN { openness(case, cell) } else { 0.0 };
        let error = (beliefs.error(cell) - (1.0 - role_weight) * seen.role_error()).max(0.0);
        disagreement.share(&by_odds, likeliest, cell)
            + disagreement.share(&rivals, shown, cell)
            + hidden * telling
            + error
            + REPEAT_WEIGHT * f32::from(repeats.has(cell)) * error.powf(0.25)
            + REASON_WEIGHT * f32::from(reasons.has(cell) && seen.unseen < 0.5)
    };
    // A missing clue is more likely in a hidden cell than among the clear entries.
    let is_clear_entry =
        |cell: Cell| beliefs.of(cell).entry >= CLEAR && beliefs.clear_digits[cell].is_some();
    let is_hidden = !(beliefs.unseen_cells(UNSEEN) & named).is_empty();
    let worths = named
        .iter()
        .filter(|&cell| !(is_hidden && is_clear_entry(cell)))
        .map(|cell| (cell, worth(cell)));
    worths.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

/// The digit that most clearly has the givens' style, if one has.
pub fn typical_given(beliefs: &Beliefs, answers: Answers) -> Option<Cell> {
    let sureness = |cell: Cell| {
        beliefs.givens[cell]
            .map_or(0.0, |digit| beliefs.of(cell).given * beliefs.of(cell).digits[digit.index()])
    };
    let clear =
        (beliefs.givens.filled_cells() - answers.settled).matching(|cell| sureness(cell) >= CLEAR);
    clear.iter().max_by(|&a, &b| sureness(a).total_cmp(&sureness(b)))
}

pub fn topic(beliefs: &Beliefs, cell: Cell) -> Topic {
    let seen = beliefs.of(cell);
    if seen.sureness() >= SURE_OF_THE_DIGIT { Topic::Role } else { Topic::Cell }
}

/// Measures how much readings disagree about one cell.
struct Disagreement<'a> {
    beliefs: &'a Beliefs,
    /// What a difference in role alone counts, against one in the digit.
    role_weight: f32,
}

impl Disagreement<'_> {
    /// The share of these weighted readings that differ from another there.
    fn share(&self, readings: &[(&Reading, f32)], from: &Reading, cell: Cell) -> f32 {
        let seen = self.beliefs.of(cell);
        let apart = |other: &Reading| match (other.givens[cell], from.givens[cell]) {
            (theirs, own) if theirs == own => 0.0,
            (digit, None) | (None, digit) if digit == seen.read() => {
                let if_no_given = seen.entry + seen.empty + seen.unseen + f32::MIN_POSITIVE;
                1.0 - (1.0 - self.role_weight) * seen.entry / if_no_given
            }
            _ => 1.0,
        };
        let disagreement: f32 = readings.iter().map(|&(other, weight)| weight * apart(other)).sum();
        disagreement / readings.iter().fold(f32::MIN_POSITIVE, |all, (_, weight)| all + weight)
    }
}

/// Up to 1, by how many digits the other givens leave possible there.
fn openness(case: &Case, cell: Cell) -> f32 {
    let several = case.readings.all.iter().find(|r| matches!(r.finding, Finding::Several));
    let Some(Reading { givens, .. }) = several else { return SETTLED_WEIGHT };
    let effort = Effort::BRIEF.shared_by(SEARCHES);
    let is_possible =
        |digit| case.layout.is_solvable(&givens.with(cell, Some(digit)), effort) != Ok(false);
    let possible = case.layout.digits().matching(is_possible).len();
    (2.0 - 2.0 / possible.max(1) as f32).max(SETTLED_WEIGHT)
}

fn opposite(beliefs: &Beliefs, cell: Cell) -> Cell {
    let last = beliefs.shape().side() as u8 - 1;
    Cell { y: last - cell.y, x: last - cell.x }
}

/// Most published puzzles look the same upside down, which tells where a hidden given is.
fn is_symmetric(beliefs: &Beliefs) -> bool {
    let in_view = beliefs
        .givens
        .filled_cells()
        .matching(|cell| beliefs.of(opposite(beliefs, cell)).unseen < 0.5);
    let paired = in_view.matching(|cell| beliefs.givens[opposite(beliefs, cell)].is_some());
    paired.len() as f32 >= SYMMETRIC_SHARE * in_view.len() as f32
}

fn hides_a_given(beliefs: &Beliefs, cell: Cell, is_symmetric: bool) -> f32 {
    let other = beliefs.of(opposite(beliefs, cell));
    if is_symmetric {
        (other.given + GIVEN_SHARE * other.unseen).max(SETTLED_WEIGHT)
    } else {
        GIVEN_SHARE
    }
}

/// The clearest cell that was read as 0, unless one is answered. The answer G changes the grid's symbols.
pub fn unconfirmed_zero(beliefs: &Beliefs, layout: &Layout, answers: Answers) -> Option<Cell> {
    let zero = layout.symbols().of_character('0')?;
    let zeros = layout.cells().matching(|cell| beliefs.of(cell).read() == Some(zero));
    let shows = |cell: &Cell| beliefs.of(*cell).shows(zero);
    let clearest = zeros.iter().max_by(|a, b| shows(a).total_cmp(&shows(b)));
    clearest.filter(|_| !zeros.meets(answers.settled))
}
