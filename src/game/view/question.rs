//! The one question that an uncertain puzzle asks, with its ready answers.

use std::fmt;

use serde::Serialize;

use super::View;
use crate::game::Edit;
use crate::game::state::State;
use crate::reconcile::{Reason, Topic, style_name};
use crate::sudoku::{Cage, Cell, Cells, Variant, listed};
use crate::vision::evidence::Evidence;

/// Beyond so many answers, a new picture is less work.
const MOST_QUESTIONS: usize = 10;

/// What to ask the user about an uncertain puzzle. It prints as its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Question {
    /// Which kind of answer it takes.
    pub about: About,
    /// The cell, or the first one of the cage. `None` for the rules.
    pub cell: Option<Cell>,
    /// The question in words.
    pub text: String,
    /// Yes and no, if it asks for those; or a cage as it was read; or none.
    #[serde(skip)]
    pub choices: Vec<Choice>,
}

/// What a [`Question`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum About {
    /// A cell's digit, and whether that is a clue or an entry.
    Cell,
    /// A cage's cells and its sum.
    Cage,
    /// The puzzle's rules.
    Rules,
}

/// One answer to a [`Question`], ready for a button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Choice {
    /// What the user says.
    pub label: String,
    /// What to [apply](crate::Game::apply) for it.
    pub edit: Edit,
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn choices<const N: usize>(all: [(&str, Edit); N]) -> Vec<Choice> {
    all.into_iter().map(|(label, edit)| Choice { label: label.to_owned(), edit }).collect()
}

pub(super) fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row(), cell.column())
}

impl View {
    pub(super) fn add_question(&mut self, state: &State, evidence: Option<&Evidence>) {
        let (topic, reason) = self.topic(state);
        self.doubt = Some(reason);
        self.question = topic.and_then(|topic| self.worded(topic, evidence));
        if reason == Reason::OtherRules {
            self.uncertain = Cells::NONE;
        }
        // A cell that is still to be asked about is not shown as corrected.
        self.corrections.retain(|correction| !self.uncertain.has(correction.cell));
    }

    /// Marks on dozens of cells would only hide the reading that the question is about.
    pub(super) fn is_beside_the_question(&self, cell: Cell) -> bool {
        let is_other = self.question.as_ref().is_some_and(|question| question.cell != Some(cell));
        is_other && self.uncertain.len() > MOST_QUESTIONS && !self.unseen.has(cell)
    }

    fn topic(&self, state: &State) -> (Option<Topic>, Reason) {
        let in_doubt = self.puzzle.uncertain;
        let Some((reading, reason)) = state.reading.as_ref().zip(self.doubt) else {
            return match in_doubt.len() {
                0 => (None, Reason::Regions),
                _ if self.puzzle.is_marked_killer() => (None, Reason::MarkedKiller),
                1..=MOST_QUESTIONS => (Some(Topic::Cell), Reason::Marked),
                _ => (None, Reason::PoorPicture),
            };
        };
        match reason {
            _ if state.answers >= MOST_QUESTIONS => (None, Reason::PoorPicture),
            Reason::PoorPicture | Reason::Regions | Reason::OtherRules => (reading.topic, reason),
            _ if reason.is_about_cages() => (Some(Topic::Cage), reason),
            _ => (reading.topic.or(Some(Topic::Cell)), reason),
        }
    }

    fn worded(&self, topic: Topic, evidence: Option<&Evidence>) -> Option<Question> {
        if let Topic::Rules(rules) = topic {
            return Some(self.about_rules(rules));
        }
        let (cell, layout) = (self.ask()?, &self.puzzle.layout);
        let digit = self.puzzle.written()[cell].map(|digit| layout.label(digit));
        let (about, text, choices) = match (topic, digit) {
            (Topic::Cage, _) => {
                let (text, choices) = about_cage(cell, layout.cage_of(cell));
                (About::Cage, text, choices)
            }
            (Topic::Role | Topic::Style, Some(digit)) => {
                let one = format!("the {digit} in {}", place(cell));
                let name = evidence.and_then(|evidence| style_name(evidence, cell));
                let text = match name {
                    _ if topic == Topic::Role => format!("Is {one} a clue?"),
                    Some(name) => format!("Are the {name} digits the clues? One of them is {one}."),
                    None => format!("Are the digits that look like {one} the clues?"),
                };
                let given = Edit::SetGiven { cell, digit: digit.to_owned() };
                let entry = Edit::SetEntry { cell, digit: digit.to_owned() };
                (About::Cell, text, choices([("Yes, a clue", given), ("No, my entry", entry)]))
            }
            _ => (About::Cell, format!("What is in {}?", place(cell)), Vec::new()),
        };
        Some(Question { about, cell: Some(cell), text, choices })
    }

    /// The answer "no" keeps what was read for sure.
    fn about_rules(&self, rules: Variant) -> Question {
        let own = self.puzzle.variant();
        let without = if rules == own { Variant { jigsaw: false, ..own } } else { own };
        let mut names = rules.names();
        names.retain(|name| !without.names().contains(name));
        let text = format!("Is this a {} sudoku?", listed(names));
        let choices =
            choices([("Yes", Edit::Rules { rules }), ("No", Edit::Rules { rules: without })]);
        Question { about: About::Rules, cell: None, text, choices }
    }
}

fn about_cage(cell: Cell, read: Option<&Cage>) -> (String, Vec<Choice>) {
    let text = format!("What are the sum and the cells of the cage in {}?", place(cell));
    let Some(Cage { sum: Some(sum), cells }) = read else { return (text, Vec::new()) };
    let edit = Edit::Cage { cells: cells.iter().collect(), sum: Some(*sum) };
    (text, choices([(&format!("{sum} in {}", listed(*cells)), edit)]))
}
