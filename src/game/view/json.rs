//! The one JSON form of a view, for the command and the page; see docs/formats.md.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::screen::Screen;
use super::{Position, Question, Step, View};
use crate::sudoku::explain::{Claim, Difficulty, Notes};
use crate::sudoku::{Cell, Cells, Digit, Digits, Layout, Status, Symbols};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "View"))]
pub struct ViewJson {
    status: Status,
    shape: String,
    symbols: String,
    numbered: bool,
    r#box: [usize; 2],
    givens: String,
    entries: String,
    marks: BTreeMap<Cell, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pencil: Option<&'static str>,
    assumed_givens: Vec<Cell>,
    rules: Vec<&'static str>,
    regions: Option<String>,
    cages: Option<Vec<Cage>>,
    suggested_rules: Option<Vec<&'static str>>,
    solution: Option<String>,
    solutions: Vec<String>,
    solution_count: usize,
    count_is_exact: bool,
    conflicts: Vec<[Cell; 2]>,
    corrections: Vec<Correction>,
    corrected_cages: Vec<Cell>,
    uncertain: Vec<Cell>,
    unclear: Vec<Cell>,
    ask: Option<Cell>,
    question: Option<Question>,
    differing: Vec<Cell>,
    removable: Vec<Cell>,
    finished: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    mistakes: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    lost_marks: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    remaining: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    candidates: Option<Nullable<Vec<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    steps: Option<Vec<StepJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    hardest: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    confidence: Option<Vec<f32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    reason: Option<Nullable<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    screen: Option<Screen>,
}

/// A key that is there, but may be null.
type Nullable<T> = Option<T>;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Cage {
    sum: Option<usize>,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Correction {
    cell: Cell,
    read: char,
    used: char,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Step"))]
pub struct StepJson {
    technique: Option<String>,
    text: String,
    cells: Vec<Cell>,
    placed: Option<Candidate>,
    eliminated: Vec<Candidate>,
    pattern: Vec<Candidate>,
    houses: Vec<String>,
    links: Vec<Link>,
    blockers: Vec<Cell>,
    walk: Vec<Beat>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Candidate {
    cell: Cell,
    digit: char,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Place {
    cells: Vec<Cell>,
    digit: char,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Link {
    from: Place,
    to: Place,
    strong: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Beat {
    text: String,
    on: Option<Place>,
    off: Vec<Place>,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}

impl View {
    fn json(&self) -> ViewJson {
        let (puzzle, layout, help) = (&self.puzzle, &self.puzzle.layout, self.help);
        let (symbols, has_steps) = (layout.symbols(), help.explain || help.hint.is_some());
        let suspects_if =
            |status| if self.status == status { self.suspects.clone() } else { Vec::new() };
        let character = |digit: Option<Digit>| digit.map_or('.', |digit| symbols.character(digit));
        let corrections = self.corrections.iter().map(|c| Correction {
            cell: c.cell,
            read: character(c.read),
            used: character(c.used),
        });
        let cages = layout
            .cages()
            .iter()
            .map(|cage| Cage { sum: cage.sum, cells: cage.cells.iter().collect() });
        let start = self.steps.first().and_then(|step| step.start.as_ref());
        let rounded = |all: &Vec<f32>| all.iter().map(|p| (p * 1e4).round() / 1e4).collect();
        let reason = self.doubt.map(|reason| reason.to_string());
        ViewJson {
            status: self.status,
            shape: layout.shape().to_string(),
            symbols: symbols.to_string(),
            numbered: symbols.is_numbered(),
            r#box: layout.shape().box_size(),
            givens: puzzle.givens.to_line(symbols),
            entries: puzzle.entries.to_line(symbols),
            marks: puzzle
                .marks
                .iter()
                .map(|(cell, marks)| (cell, marks.spelled(symbols)))
                .collect(),
            pencil: puzzle.pencil.word(),
            assumed_givens: puzzle.assumed.iter().collect(),
            rules: puzzle.variant().names(),
            regions: layout.rules().regions.as_ref().map(ToString::to_string),
            cages: Some(Vec::from_iter(cages)).filter(|cages| !cages.is_empty()),
            suggested_rules: self.suggested_rules.map(|rules| rules.names()),
            solution: self.solution().map(|solution| solution.to_line(symbols)),
            solutions: self.solution_lines().collect(),
            solution_count: self.solution_count,
            count_is_exact: self.count_is_exact,
            conflicts: self.conflicts.iter().map(|conflict| conflict.cells).collect(),
            corrections: corrections.collect(),
            corrected_cages: self.cage_corrections.iter().map(|c| c.used.first()).collect(),
            uncertain: self.uncertain.iter().collect(),
            unclear: puzzle.unclear_entries.iter().collect(),
            ask: self.ask(),
            question: self.question(),
            differing: suspects_if(Status::Multiple),
            removable: suspects_if(Status::Unsolvable),
            finished: self.is_finished,
            mistakes: help.is_checking().then(|| self.mistakes.iter().collect()),
            lost_marks: help.is_checking().then(|| self.lost_marks.iter().collect()),
            remaining: (help.is_checking() && self.status == Status::Unique)
                .then_some(self.remaining),
            candidates: has_steps
                .then(|| start.map(|start| start.strings(symbols, puzzle.unclear_entries))),
            steps: has_steps
                .then(|| self.steps.iter().map(|step| step.json(layout, !help.explain)).collect()),
            difficulty: self.difficulty.map(|(difficulty, _)| difficulty),
            hardest: self.difficulty.and_then(|(_, technique)| Some(technique?.key())),
            confidence: self.confidence.as_ref().map(rounded),
            reason: (self.confidence.is_some() || reason.is_some()).then_some(reason),
            screen: help.screen.map(|step| self.screen(step)),
        }
    }
}

impl Position {
    /// For each place, its digit or its candidates. The `hidden` cells have nothing.
    pub fn strings(&self, symbols: Symbols, hidden: Cells) -> Vec<String> {
        let digits = |cell: Cell| match self.digits[cell] {
            Some(digit) => Digits::of(digit),
            None if hidden.has(cell) => Digits::NONE,
            None => self.candidates[cell],
        };
        self.digits.shape().places().map(|cell| symbols.spelled(digits(cell))).collect()
    }
}

impl Step {
    /// Blockers take a while to find, so the many singles of an explanation go without.
    pub(crate) fn json(&self, layout: &Layout, has_blockers: bool) -> StepJson {
        let (whole, symbols) = (self.whole.as_ref(), layout.symbols());
        let candidate =
            |&(cell, digit): &(Cell, Digit)| Candidate { cell, digit: symbols.character(digit) };
        let place = |claim: &Claim| Place {
            cells: claim.cells.iter().collect(),
            digit: symbols.character(claim.digit),
        };
        let links = whole.iter().flat_map(|step| &step.links);
        let beats = whole.iter().flat_map(|step| &step.walk);
        let start = self.start.as_ref().filter(|_| has_blockers);
        let blocking = whole
            .zip(start)
            .and_then(|(step, start)| Notes::new(&start.digits, layout).blocking(step));
        StepJson {
            technique: self.technique.map(|technique| technique.key()),
            text: self.text.clone(),
            cells: self.cells().to_vec(),
            placed: self.placed().as_ref().map(candidate),
            eliminated: whole.iter().flat_map(|step| &step.eliminated).map(candidate).collect(),
            pattern: whole.iter().flat_map(|step| &step.pattern).map(candidate).collect(),
            houses: self.houses.iter().map(ToString::to_string).collect(),
            links: links
                .map(|l| Link { from: place(&l.from), to: place(&l.to), strong: l.is_strong })
                .collect(),
            blockers: blocking
                .iter()
                .flat_map(|found| &found.blockers)
                .map(|(cell, _)| *cell)
                .collect(),
            walk: beats
                .map(|beat| Beat {
                    text: beat.text.clone(),
                    on: beat.on.as_ref().map(place),
                    off: beat.off.iter().map(place).collect(),
                })
                .collect(),
        }
    }
}
