//! Turns evidence into a puzzle with all of its doubts, with the rules as an error-correcting code.
//!
//! A cell is *unseen* if the picture doesn't show it, and *unclear* if it is hard to read. It is
//! *in doubt* if the solution may depend on that, which makes the status `uncertain`.

mod answers;
mod beliefs;
mod boxes;
mod cages;
mod entries;
mod judge;
mod keypad;
mod marks;
mod one_style;
mod pins;
mod readings;
mod reason;
mod regions;
mod rules;
mod styles;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::sudoku::solver::{Count, Effort, GaveUp};
use crate::sudoku::{Cell, Cells, Digit, Digits, Grid, Layout, Puzzle, Shape};
use crate::vision::evidence::Evidence;
use answers::Answers;
use beliefs::{Beliefs, CLEAR, Cost, UNSEEN};
pub use boxes::plain_layout;
pub use cages::CageCorrection;
use cages::ReadCages;
use judge::{Judgement, Question};
pub use pins::{Pin, Pins};
pub use reason::{Reason, Topic};
pub use styles::style_name;

/// From so many repeats among clear digits for each cell, the grid is a table and no sudoku. That is 14
/// in a 9x9.
const CONFLICTS_OF_A_TABLE: f32 = 0.17;
/// With fewer clear digits than this, a lattice in doubt could be any board or tiling.
const FEWEST_DIGITS_IN_VIEW: usize = 5;
/// The share of unseen cells that hold no digit, in training.
const UNSEEN_AND_BLANK: f32 = 0.55;
/// From this probability, a sign of another kind of puzzle counts.
const LIKELY: f32 = 0.5;
/// From this one, it counts if the givens or the borders confirm it.
const HINTED: f32 = 0.05;
/// A killer's only style of digit is taken for givens against odds of up to 50 to 1.
const MAX_KILLER_GIVENS_COST: Cost = 4.0;

/// A cell where the rules overruled the classifier. `None` is a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub cell: Cell,
    /// What the classifier found likeliest.
    pub read: Option<Digit>,
    /// What the puzzle holds instead.
    pub used: Option<Digit>,
}

/// What a picture was taken to show. Stored games keep it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reconciled {
    pub puzzle: Puzzle,
    pub corrections: Vec<Correction>,
    #[serde(default)]
    pub cage_corrections: Vec<CageCorrection>,
    pub doubt: Option<Reason>,
    /// With a doubt, the cell whose answer settles the most.
    #[serde(default)]
    pub ask: Option<Cell>,
    /// What to ask, if an answer can help. Games before version 3 don't say.
    #[serde(default)]
    pub topic: Option<Topic>,
    /// Whether it has signs of rules that are not known here.
    #[serde(default)]
    pub shows_other_rules: bool,
    pub unseen: Cells,
    /// With the unseen ones.
    pub unclear: Cells,
    /// For each place in reading order, the probability of the digit or blank that the puzzle has there.
    pub confidence: Vec<f32>,
    /// Only a scan needs these: the sure solution, the digits that were read clearly, and the repeats among such givens.
    #[serde(skip)]
    solution: Option<Grid>,
    #[serde(skip)]
    clear_digit_count: usize,
    #[serde(skip)]
    clear_conflict_count: usize,
}

/// What a grid holds instead of a sudoku that can be read.
pub enum NonPuzzle {
    Killer,
    Table,
    Nothing,
}

/// `printed` has the shape and symbols, and the cages unless the picture shows those. The other
/// rules come from the evidence and the pins.
pub fn reconcile(evidence: &Evidence, printed: &Layout, pins: &Pins) -> Reconciled {
    let lifted = keypad::lifted(evidence, printed);
    let (shape, evidence) = (printed.shape(), lifted.as_ref().unwrap_or(evidence));
    let answers = Answers::to(evidence, shape, pins);
    let distrusted = answers.distrusted(evidence, shape, pins);
    let evidence = distrusted.as_ref().unwrap_or(evidence);
    let mut views = Beliefs::both(evidence, shape, pins);
    let (mut caged, mut cages) = with_cages(evidence, printed, pins, &views[0].givens);
    // Most killers have no givens, so digits of one style pass for entries until the cages need them.
    if cages.lack_givens
        && views[0].givens.digit_count() == 0
        && views[1].cost <= MAX_KILLER_GIVENS_COST
        && caged.is_proper(&views[1].givens)
    {
        views.swap(0, 1);
        views[0].cost = 0.0;
        (caged, cages) = with_cages(evidence, printed, pins, &views[0].givens);
    }
    let (layout, regions_in_doubt) = rules::choose(evidence, &caged, pins, &views[0].givens);
    let about_cages = |cells: &[Cell]| Question {
        doubt: if evidence.signs.small_sums > LIKELY { Reason::SmallSums } else { Reason::Cages },
        cells: cells.iter().copied().collect(),
        first: cells.first().copied(),
        topic: Some(Topic::Cage),
    };
    let open = if !regions_in_doubt.is_empty() {
        let cells = regions_in_doubt | views[0].unclear_cells() | views[0].unseen_cells(UNSEEN);
        let topic = (pins.variant.is_none() && evidence.signs.jigsaw < CLEAR)
            .then(|| Topic::Rules(layout.rules().variant()));
        Some(Question { doubt: Reason::Regions, cells, first: None, topic })
    } else {
        (!cages.in_doubt.is_empty()).then(|| about_cages(&cages.in_doubt))
    };
    let Judgement { view, givens, solution, assumed, mut question } = if open.is_some() {
        let givens = views[0].givens.clone();
        Judgement { view: 0, givens, solution: None, assumed: Cells::NONE, question: open }
    } else {
        if let Some(alike) = one_style::beliefs(&views[0], &layout) {
            views[0] = alike;
        }
        judge::judge(&views, &layout, evidence.signs, answers)
    };
    // If a killer has no single solution, a cage may be misread. So it is asked about, and not called
    // faulty.
    let is_improper =
        || !matches!(layout.count(&givens, Effort::BRIEF), Ok(Count::One(_)) | Err(GaveUp));
    let blames_the_puzzle = question.is_none() && solution.is_none();
    if blames_the_puzzle && !cages.weakest.is_empty() && is_improper() {
        question = Some(about_cages(&cages.weakest));
    }

    let beliefs = &views[view];
    let changed = shape.matching(|cell| givens[cell] != beliefs.givens[cell]) - assumed;
    let uncertain = question.as_ref().map_or(Cells::NONE, |question| question.cells);
    let mut puzzle = Puzzle { assumed, uncertain, ..Puzzle::new(layout, givens) };
    entries::add_to(&mut puzzle, beliefs, solution.as_ref());
    let pattern = entries::take_out_pattern(&mut puzzle, pins);
    marks::add_to(&mut puzzle, evidence, solution.as_ref());
    pattern.into_iter().for_each(|(cell, digit)| puzzle.marks.set(cell, Digits::of(digit)));

    let used = puzzle.written();
    let correction =
        |cell: Cell| Correction { cell, read: beliefs.of(cell).read(), used: used[cell] };
    let confidence = |cell: Cell| match (beliefs.of(cell), used[cell]) {
        (seen, _) if seen.is_outside => 0.0,
        (seen, Some(digit)) => seen.shows(digit).min(1.0),
        (seen, None) => (seen.empty + UNSEEN_AND_BLANK * seen.unseen).min(1.0),
    };
    let (unseen, unclear) = (beliefs.unseen_cells(UNSEEN), beliefs.cells_of_unclear_digit());
    let clear_givens =
        Grid::from_fn(shape, |cell| beliefs.givens[cell].filter(|_| !unclear.has(cell)));
    Reconciled {
        corrections: shape.cells().map(correction).filter(|c| c.read != c.used).collect(),
        cage_corrections: cages.corrections,
        doubt: question.as_ref().map(|question| question.doubt),
        ask: question.as_ref().and_then(|question| question.first),
        topic: question.and_then(|question| question.topic),
        shows_other_rules: evidence.signs.foreign > LIKELY,
        unseen,
        unclear: unseen | unclear | changed,
        confidence: shape.places().map(confidence).collect(),
        solution,
        clear_digit_count: beliefs.clear_digits.digit_count(),
        clear_conflict_count: puzzle.layout.conflicts(&clear_givens).len(),
        puzzle,
    }
}

fn with_cages(
    evidence: &Evidence,
    printed: &Layout,
    pins: &Pins,
    givens: &Grid,
) -> (Layout, ReadCages) {
    let is_ruled_out = pins.variant.is_some_and(|variant| !variant.killer);
    let has_cages = evidence.cells().any(|cell| cell.cage.is_some()) || !pins.cages.is_empty();
    let read = || {
        (has_cages && !is_ruled_out).then_some(())?;
        let plain = printed.changed(|rules| rules.cages.clear()).ok()?;
        let (marked, unclear_regions) = rules::choose(evidence, &plain, pins, givens);
        let marked = if unclear_regions.is_empty() { &marked } else { &plain };
        let seen = cages::read(evidence, marked, pins, givens);
        Some((plain.changed(|rules| rules.cages = seen.cages.clone()).ok()?, seen))
    };
    read().unwrap_or_else(|| (printed.clone(), ReadCages::default()))
}

impl Reconciled {
    pub fn solution(&self) -> Option<Grid> {
        self.solution.clone()
    }

    pub fn is_solved(&self) -> bool {
        self.solution().is_some()
    }

    /// Whether the rules had to overrule no given.
    pub fn is_flawless(&self) -> bool {
        self.is_solved() && self.corrections.iter().all(|c| self.puzzle.entries[c.cell].is_some())
    }

    /// Whether every cell is clear, and the puzzle is solved as it was read, without a wrong entry.
    pub fn is_plain(&self) -> bool {
        self.solution.as_ref().is_some_and(|own| self.puzzle.mistakes(own).is_empty())
            && self.corrections.is_empty()
            && self.cage_corrections.is_empty()
            && self.confidence.iter().all(|&own| own >= CLEAR)
    }

    /// Whether one view clearly shows no other clue, and shows each wrong entry itself.
    pub fn is_confirmed_by(&self, view: &Evidence) -> bool {
        let mistakes = self.solution.as_ref().map_or(Cells::NONE, |own| self.puzzle.mistakes(own));
        self.puzzle.written().digits().all(|(cell, digit)| {
            let seen = view.of(cell);
            let is_other = seen.top_digit() != digit && seen.sureness() >= CLEAR;
            let contradicts_a_clue = is_other && self.puzzle.givens[cell].is_some();
            if mistakes.has(cell) { seen.shows(digit) >= CLEAR } else { !contradicts_a_clue }
        })
    }

    /// Whether it has hardly a clear digit, and no cages that would make up for that.
    pub fn is_bare(&self) -> bool {
        self.clear_digit_count < FEWEST_DIGITS_IN_VIEW.min(self.puzzle.layout.shape().side())
            && self.puzzle.layout.cages().is_empty()
    }

    pub fn non_puzzle(&self, evidence: &Evidence) -> Option<NonPuzzle> {
        let cells = self.puzzle.layout.cells().len() as f32;
        let repeats_a_lot = self.clear_conflict_count as f32 >= CONFLICTS_OF_A_TABLE * cells;
        let is_table = repeats_a_lot && self.doubt != Some(Reason::Regions);
        if self.puzzle.layout.shape() != Shape::CLASSIC && evidence.signs.lookalike > LIKELY {
            // Any few digits may happen to make a small puzzle.
            return Some(NonPuzzle::Table);
        }
        let non_puzzle = if evidence.signs.killer > LIKELY && !self.puzzle.variant().killer {
            NonPuzzle::Killer
        } else if evidence.signs.lookalike > LIKELY || is_table {
            NonPuzzle::Table
        } else if self.is_bare() && self.doubt.is_some_and(|doubt| doubt != Reason::OtherRules) {
            NonPuzzle::Nothing
        } else {
            return None;
        };
        (!self.is_flawless()).then_some(non_puzzle)
    }
}
