//! Decides whether the best reading can be trusted, and if not, names every cell in doubt.

mod assumption;
mod improper;
mod proper;
mod question;

use super::answers::Answers;
use super::beliefs::{Beliefs, Change, Cost, SURE_DIGIT, UNSEEN};
use super::readings::{Finding, RIVAL_MARGIN, Reading, Readings};
use super::{Doubt, HINTED, LIKELY};
use crate::sudoku::{Cell, Cells, Grid, Layout, Puzzle, Shape};
use crate::vision::evidence::Signs;
use assumption::Assumption;

/// The dearest change that may be made: odds of 150 to 1. Beyond it, a cell was read confidently.
const DEAREST_CHANGE: Cost = 5.0;
/// The dearest reading that may be used. One as near as this also spares the puzzle any blame.
const DEAREST_READING: Cost = 8.0;
/// A picture is too poor to trust when its givens are expected to hold more misreadings, for
/// each nine rows.
const MOST_MISREADINGS: f32 = 3.0;
/// The probability from which a cell may hide the clue that a puzzle lacks.
const MAYBE_UNSEEN: f32 = 0.02;
/// Against the unseen cells holding just the clues that settle a reading with several solutions.
const SETTLED_BY_UNSEEN: Cost = 2.0;
/// How many of the cheapest changes show where to look, when none stands out.
const WEAKEST_CHANGES: usize = 4;

pub struct Judgement {
    /// Which of the two views of the styles it takes.
    pub view: usize,
    pub givens: Grid,
    /// If there is no doubt.
    pub solution: Option<Grid>,
    pub assumed: Cells,
    pub question: Option<Question>,
}

pub struct Question {
    /// The first reason.
    pub doubt: Doubt,
    /// Of all reasons.
    pub cells: Cells,
    pub first: Option<Cell>,
}

pub fn judge(views: &[Beliefs; 2], layout: &Layout, signs: Signs, answers: Answers) -> Judgement {
    let size = (layout.shape().side() as f32 / Shape::CLASSIC.side() as f32).max(1.0);
    let is_poor = views[0].expected_misreadings() > MOST_MISREADINGS * size;
    let reach = if is_poor { 0.0 } else { DEAREST_READING };
    let readings = Readings::explore(views, layout, reach, against_unseen_clues(&views[0]));
    let (case, likeliest) = (Case { views, layout, readings: &readings }, readings.likeliest());
    let (reading, doubts) = match readings.best().filter(|best| case.is_plausible(best)) {
        _ if is_poor => {
            (likeliest, vec![(Doubt::Illegible, views[0].unclear_cells() | weakest(&views[0]))])
        }
        _ if case.has_other_rules(signs) && !answers.overturn_a_clear_reading() => {
            (likeliest, Vec::new())
        }
        Some(best) => (best, proper::doubts(&case, best, answers)),
        None => (likeliest, improper::doubts(&case, answers)),
    };
    let (view, beliefs) = (reading.view, &views[reading.view]);
    let Some(&(first, _)) = doubts.iter().find(|(_, cells)| !cells.is_empty()) else {
        let (givens, solution) = (reading.givens.clone(), reading.solution().cloned());
        return Judgement { view, givens, solution, assumed: Cells::NONE, question: None };
    };
    let may_assume = !suspects_other_rules(signs, layout) && beliefs.cost <= DEAREST_CHANGE;
    if let Some(Assumption { givens, assumed, solution }) =
        may_assume.then(|| assumption::assume(beliefs, layout)).flatten()
    {
        let fits = |(cell, digit)| solution[cell] == Some(digit);
        let other_view = &views[1 - view];
        let views_agree = other_view.cost > beliefs.cost + RIVAL_MARGIN
            || !layout.is_proper(&other_view.givens)
            || other_view.givens.digits().all(fits);
        let is_doubted = !answers.doubted(beliefs, layout, &givens, Some(&solution)).is_empty();
        let has_a_rival = case.has_a_rival_by_a_digit(reading, &solution)
            || !proper::pivotal(beliefs, layout, &givens, answers).is_empty();
        if views_agree && !is_doubted && !has_a_rival {
            return Judgement { view, givens, solution: Some(solution), assumed, question: None };
        }
    }
    let unseen = beliefs.unseen_cells(UNSEEN);
    let doubt = match unseen.iter().any(|cell| beliefs.of(cell).is_outside) {
        true => Doubt::OutsideFrame,
        false if !unseen.is_empty() && !is_poor => Doubt::Hidden,
        false => first,
    };
    let reasons: Cells = doubts.iter().map(|(_, cells)| *cells).collect();
    let cells = reasons | unseen | at_risk(beliefs);
    let question =
        Some(Question { doubt, cells, first: question::best(&case, reading, reasons, cells) });
    Judgement {
        view,
        givens: reading.givens.clone(),
        solution: None,
        assumed: Cells::NONE,
        question,
    }
}

/// Whether the picture hints at rules that the layout lacks.
fn suspects_other_rules(signs: Signs, layout: &Layout) -> bool {
    let own = layout.rules().variant();
    let hints = [
        (signs.diagonal, own.diagonal),
        (signs.hyper, own.hyper),
        (signs.jigsaw, own.jigsaw),
        (signs.killer, own.killer),
        (signs.foreign, false),
    ];
    hints.into_iter().any(|(probability, is_taken)| probability > HINTED && !is_taken)
}

/// The cells that could still spoil the solution once the others are settled. A saved file keeps
/// no evidence, so they must be named now.
fn at_risk(beliefs: &Beliefs) -> Cells {
    let near = beliefs.changes.iter().take_while(|change| change.cost <= RIVAL_MARGIN);
    let of_givens = near.map(|change| change.cell).filter(|&cell| beliefs.givens[cell].is_some());
    beliefs.unclear_cells() | of_givens.collect()
}

fn weakest(beliefs: &Beliefs) -> Cells {
    beliefs.changes.iter().take(WEAKEST_CHANGES).map(|change| change.cell).collect()
}

fn against_unseen_clues(beliefs: &Beliefs) -> Cost {
    let unseen =
        beliefs.shape().cells().map(|cell| beliefs.of(cell).unseen).filter(|&p| p > MAYBE_UNSEEN);
    SETTLED_BY_UNSEEN - unseen.sum::<f32>().min(1.0).ln()
}

struct Case<'a> {
    views: &'a [Beliefs; 2],
    layout: &'a Layout,
    readings: &'a Readings,
}

impl Case<'_> {
    /// Any entries would complete a puzzle with several solutions, so those must look like givens.
    /// Nor is a clear given ever the only entry.
    fn is_plausible(&self, reading: &Reading) -> bool {
        let beliefs = &self.views[reading.view];
        let promotions = reading.changes.iter().filter(|change| beliefs.promotes(change));
        let promoting = beliefs.cost + promotions.map(|change| change.cost).sum::<Cost>();
        let takes_any_entry = reading.changes.iter().any(|c| beliefs.is_typical_entry(c.cell));
        let hides_a_misprint = reading.changes.iter().any(|change| {
            change.given.is_none()
                && change.cost > DEAREST_CHANGE
                && beliefs.misreading(change.cell) < 1.0 - SURE_DIGIT
                && !beliefs.is_played()
        });
        (promoting <= DEAREST_CHANGE && !takes_any_entry && !hides_a_misprint)
            || self.readings.likeliest().solution().is_some()
    }

    /// Whether rules that aren't known, or aren't shown, explain it better than a missed clue.
    fn has_other_rules(&self, signs: Signs) -> bool {
        self.has_several_solutions()
            && self.views[0].unseen_cells(UNSEEN).is_empty()
            && (signs.foreign > LIKELY || self.likeliest_puzzle().suggested_layout().is_some())
    }

    /// Whether misreading a digit, rather than its role, gives another solution nearly as likely.
    fn has_a_rival_by_a_digit(&self, reading: &Reading, solution: &Grid) -> bool {
        self.readings.rivals_to(solution, reading.total()).any(|other| {
            let read = |change: &Change| self.views[other.view].of(change.cell).read();
            other
                .changes
                .iter()
                .any(|change| change.given.is_some() && change.given != read(change))
        })
    }

    fn has_several_solutions(&self) -> bool {
        matches!(self.readings.likeliest().finding, Finding::Several)
    }

    fn likeliest_puzzle(&self) -> Puzzle {
        Puzzle::new(self.layout.clone(), self.readings.likeliest().givens.clone())
    }
}
