//! Decides whether the best reading can be trusted, and if not, names every cell in doubt.

mod assumption;
mod improper;
mod proper;
mod question;

use super::answers::Answers;
use super::beliefs::{Beliefs, Cost, FURTHEST_REACH, SURE_DIGIT, UNSEEN};
use super::readings::{Finding, RIVAL_MARGIN, Reading, Readings, fewest_givens};
use super::{HINTED, LIKELY, Reason, Topic};
use crate::sudoku::{Cell, Cells, Grid, Layout, Puzzle, Shape};
use crate::vision::evidence::Signs;
use assumption::Assumption;

/// The most costly change that may be made: odds of 150 to 1. Beyond it, a cell was read confidently.
const MAX_CHANGE_COST: Cost = 5.0;
/// The most costly reading that may be used. If one this likely has a single solution, the
/// puzzle is not called faulty.
const MAX_READING_COST: Cost = 8.0;
/// A picture is too poor to trust when its givens are expected to hold more misreadings, for
/// each nine rows.
const MOST_MISREADINGS: f32 = 3.0;
/// The probability from which a cell may hide the clue that a puzzle lacks.
const MAYBE_UNSEEN: f32 = 0.02;
/// The cost of assuming that the unseen cells hold the clues which a reading with several solutions
/// lacks.
const SETTLED_BY_UNSEEN: Cost = 2.0;
/// From this probability, drawn clues count even where the digits alone give one solution.
const SURELY_OTHER_RULES: f32 = 0.999;
/// From this one, they count where there are too few givens for any proper puzzle. Nine in ten
/// generated pictures without drawn clues stay below it.
const TRACE_OF_OTHER_RULES: f32 = 0.007;
/// How many of the cheapest changes show where to look, when none stands out.
const WEAKEST_CHANGES: usize = 4;

pub struct Judgement {
    /// Which of the two ways to match styles with roles it uses, as an index into `Beliefs::both`.
    pub view: usize,
    pub givens: Grid,
    /// If there is no doubt.
    pub solution: Option<Grid>,
    pub assumed: Cells,
    pub question: Option<Question>,
}

pub struct Question {
    /// The first reason.
    pub doubt: Reason,
    /// Of all reasons.
    pub cells: Cells,
    pub first: Option<Cell>,
    pub topic: Option<Topic>,
}

pub fn judge(views: &[Beliefs; 2], layout: &Layout, signs: Signs, answers: Answers) -> Judgement {
    let is_poor = is_poor(&views[0]);
    let reach = if is_poor { 0.0 } else { MAX_READING_COST };
    let readings =
        Readings::explore(views, layout, [reach, FURTHEST_REACH], against_unseen_clues(&views[0]));
    let (case, likeliest) = (Case { views, layout, readings: &readings }, readings.likeliest());
    let suggested = case.suggested_layout();
    let (reading, doubts) = match readings.best().filter(|best| case.is_plausible(best)) {
        _ if is_poor => {
            (likeliest, vec![(Reason::Illegible, views[0].unclear_cells() | weakest(&views[0]))])
        }
        _ if suggested.is_some() && !answers.reveal_a_miss => (likeliest, Vec::new()),
        Some(best) => (best, proper::doubts(&case, best, answers)),
        None => (likeliest, improper::doubts(&case, answers)),
    };
    let (view, beliefs) = (reading.view, &views[reading.view]);
    let settled = |givens: Grid, solution: Option<Grid>, assumed: Cells| Judgement {
        view,
        givens,
        solution,
        assumed,
        question: None,
    };
    let in_doubt = |doubt: Reason, cells: Cells, first: Option<Cell>, topic: Option<Topic>| {
        let cells = cells | first.into_iter().collect();
        Judgement {
            question: Some(Question { doubt, cells, first, topic }),
            ..settled(reading.givens.clone(), None, Cells::NONE)
        }
    };
    let reasons: Cells = doubts.iter().map(|(_, cells)| *cells).collect();
    let unseen = beliefs.unseen_cells(UNSEEN);
    let cells = reasons | unseen | at_risk(beliefs);
    let has_other_rules = match &reading.finding {
        Finding::One(_) if reasons.is_empty() => signs.foreign > SURELY_OTHER_RULES,
        // A puzzle with drawn rules has several solutions without them, so a faint sign counts.
        Finding::Several if reasons.is_empty() && suggested.is_none() => {
            let has_too_few = reading.givens.digit_count() < fewest_givens(layout);
            signs.foreign > if has_too_few { TRACE_OF_OTHER_RULES } else { HINTED }
        }
        _ => signs.foreign > LIKELY,
    };
    if has_other_rules && !answers.name_the_rules && !is_poor {
        return in_doubt(Reason::OtherRules, layout.cells(), None, None);
    }
    if signs.zero_may_be_g > LIKELY
        && let Some(zero) = question::unconfirmed_zero(beliefs, layout, answers)
    {
        return in_doubt(Reason::Illegible, cells, Some(zero), Some(Topic::Cell));
    }
    let views_disagree = view == 1 || readings.rivals_of(reading).any(|rival| rival.view != view);
    if views_disagree && let Some(typical) = question::typical_given(beliefs, answers) {
        return in_doubt(Reason::GivenOrEntry, cells, Some(typical), Some(Topic::Style));
    }
    if answers.are_given()
        && !answers.name_the_rules
        && let Some(wider) = suggested
    {
        let topic = Topic::Rules(wider.rules().variant());
        return in_doubt(Reason::Ambiguous, cells | weakest(beliefs), None, Some(topic));
    }
    if let Some(cell) = proper::lone_wrong_entry(&case, reading) {
        let topic = question::topic(beliefs, cell);
        return in_doubt(Reason::GivenOrEntry, cells, Some(cell), Some(topic));
    }
    let Some(&(first, _)) = doubts.iter().find(|(_, cells)| !cells.is_empty()) else {
        return settled(reading.givens.clone(), reading.solution().cloned(), Cells::NONE);
    };
    let doubt = match unseen.iter().any(|cell| beliefs.of(cell).is_outside) {
        true => Reason::OutsideFrame,
        false if !unseen.is_empty() && !is_poor => Reason::Hidden,
        false => first,
    };
    let asked = match assumption::assume(views, layout, answers) {
        // Entries could stand in for a cage or rule that was missed, and they may be wrong.
        Ok(Assumption { givens, assumed, solution })
            if !suspects_other_rules(signs, layout)
                || (assumed.is_empty() && answers.are_given()) =>
        {
            return Judgement { view: 0, ..settled(givens, Some(solution), assumed) };
        }
        Ok(_) => None,
        Err(cell) => cell,
    };
    if answers.show_a_poor_picture() {
        return in_doubt(Reason::PoorPicture, cells, None, None);
    }
    let asked = asked.or_else(|| question::best(&case, reading, reasons, cells - answers.settled));
    in_doubt(doubt, cells, asked, asked.map(|cell| question::topic(beliefs, cell)))
}

fn is_poor(beliefs: &Beliefs) -> bool {
    let size = (beliefs.shape().side() as f32 / Shape::CLASSIC.side() as f32).max(1.0);
    beliefs.expected_misreadings() > MOST_MISREADINGS * size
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

/// The cells that could still spoil the solution once the others are settled. A link keeps no
/// evidence, so they must be named now.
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
    views: &'a [Beliefs],
    layout: &'a Layout,
    readings: &'a Readings,
}

impl Case<'_> {
    /// Any entries would give a puzzle with several solutions just one, so a reading may only use those
    /// that look like givens. It also may not hide a misprint, by making a clear given the grid's only
    /// entry.
    fn is_plausible(&self, reading: &Reading) -> bool {
        let beliefs = &self.views[reading.view];
        let promotions = reading.changes.iter().filter(|change| beliefs.promotes(change));
        let promoting = beliefs.cost + promotions.map(|change| change.cost).sum::<Cost>();
        let takes_any_entry = reading.changes.iter().any(|c| beliefs.is_typical_entry(c.cell));
        let hides_a_misprint = reading.changes.iter().any(|change| {
            change.given.is_none()
                && change.cost > MAX_CHANGE_COST
                && beliefs.misreading(change.cell) < 1.0 - SURE_DIGIT
                && !beliefs.is_played()
        });
        (promoting <= MAX_CHANGE_COST && !takes_any_entry && !hides_a_misprint)
            || self.readings.likeliest().solution().is_some()
    }

    /// Rules that would give the one solution that is lacking. In a small grid, they do so by chance.
    fn suggested_layout(&self) -> Option<Layout> {
        let is_telling = self.has_several_solutions()
            && self.views[0].unseen_cells(UNSEEN).is_empty()
            && !self.layout.shape().is_small();
        is_telling.then(|| self.likeliest_puzzle().suggested_layout())?
    }

    fn has_several_solutions(&self) -> bool {
        matches!(self.readings.likeliest().finding, Finding::Several)
    }

    fn likeliest_puzzle(&self) -> Puzzle {
        Puzzle::new(self.layout.clone(), self.readings.likeliest().givens.clone())
    }
}
