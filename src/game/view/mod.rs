//! What may be shown of a game. What a view doesn't hold, no front end can give away.

mod board;
mod json;
mod sentences;
mod steps;

use serde::Deserialize;

use super::state::State;
use crate::reconcile::{Correction, Doubt};
use crate::sudoku::{Cell, Cells, Conflict, Difficulty, Digits, Grid, Puzzle, Status, Variant};
pub use board::Look;
pub use steps::{Position, ShownStep};

/// How much was asked for. The default is the puzzle and its status alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Help {
    /// The solutions. A check or a hint overrules this.
    pub solution: bool,
    /// Which entries are wrong.
    pub check: bool,
    /// The next step, or else the wrong entries.
    pub hint: Option<Hint>,
    /// Every step from the givens. A check or a hint overrules this.
    pub explain: bool,
    /// Leave out the unclear entries, as a check or a hint always does.
    pub hide_unclear: bool,
    /// The puzzle's difficulty.
    pub difficulty: bool,
    /// How many solutions to look for; two if this is 0.
    pub max_solutions: usize,
}

/// The rungs of a hint. Each gives away nothing of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Hint {
    /// Which part of the grid to look at.
    Where,
    /// The technique and its cells.
    How,
    /// The steps up to the next digit.
    Digit,
}

impl Help {
    fn is_checking(self) -> bool {
        self.check || self.hint.is_some()
    }
}

/// A game as it may be shown, with its marks and sentences. It serialises to the command's JSON.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View {
    /// What was asked for.
    pub help: Help,
    /// The verdict in one word.
    pub status: Status,
    /// Under a check or a hint it lacks the unclear entries, whose reading the solution swayed.
    pub puzzle: Puzzle,
    /// Those found, if they were asked for.
    pub solutions: Vec<Grid>,
    /// How many solutions were found.
    pub solution_count: usize,
    /// Whether that is all of them.
    pub count_is_exact: bool,
    /// The pairs of givens that break the rules.
    pub conflicts: Vec<Conflict>,
    /// As [`Verdict::suspects`](crate::Verdict::suspects).
    pub suspects: Vec<Cell>,
    /// Further rules under which a puzzle with several solutions has just one.
    pub suggested_rules: Option<Variant>,
    /// Where the rules overruled the picture.
    pub corrections: Vec<Correction>,
    /// The cells that make the status `uncertain`, or else those that were unclear or unseen.
    pub uncertain: Vec<Cell>,
    /// Why a picture's status is `uncertain`.
    pub doubt: Option<Doubt>,
    /// The wrong entries, if a check, a hint or the solution was asked for.
    pub mistakes: Vec<Cell>,
    /// How many cells are blank.
    pub remaining: usize,
    /// Whether the player has filled the grid, and all is right.
    pub is_finished: bool,
    /// The hint or the explanation.
    pub steps: Vec<ShownStep>,
    /// If it or an explanation was asked for.
    pub difficulty: Option<Difficulty>,
    /// For a picture: for each cell, the probability of what the puzzle has there.
    pub confidence: Option<Box<[f32; 81]>>,
    /// For a picture, the digits in it.
    pub(crate) pictured: Option<Grid>,
    unseen: Cells,
    marks: [Digits; 81],
}

impl View {
    pub(super) fn new(state: &State, pictured: Option<Grid>, mut help: Help) -> View {
        help.solution &= !help.is_checking();
        help.explain &= !help.is_checking();
        let puzzle = &state.puzzle;
        let verdict = puzzle.solve(if help.max_solutions == 0 { 2 } else { help.max_solutions });
        let solution = verdict.solution().copied();
        let has_entries = puzzle.entries.digit_count() > 0;
        let mistakes = solution.filter(|_| has_entries).map(|s| puzzle.check(&s).mistakes);
        let mistakes = mistakes.unwrap_or_default();
        let remaining = 81 - puzzle.written().digit_count();
        let is_all_right = solution.is_some() && mistakes.is_empty();
        let mut view = View {
            help,
            status: verdict.status,
            puzzle: puzzle.clone(),
            solution_count: verdict.solutions.len(),
            solutions: if help.solution { verdict.solutions } else { Vec::new() },
            count_is_exact: verdict.count_is_exact,
            conflicts: verdict.conflicts,
            suspects: verdict.suspects,
            suggested_rules: (verdict.status == Status::Multiple)
                .then(|| puzzle.suggested_rules())
                .flatten(),
            corrections: Vec::new(),
            uncertain: Vec::new(),
            doubt: None,
            is_finished: is_all_right
                && has_entries
                && remaining == 0
                && puzzle.unclear_entries.is_empty(),
            mistakes: if help.is_checking() || help.solution { mistakes } else { Vec::new() },
            remaining,
            steps: Vec::new(),
            difficulty: None,
            confidence: None,
            pictured,
            unseen: Cells::NONE,
            marks: state.marks,
        };
        view.add_reading(state);
        if let Some(solution) = solution {
            view.add_steps(&solution);
        }
        if help.is_checking() || help.hide_unclear {
            view.hide_unclear_entries();
        }
        view
    }

    fn add_reading(&mut self, state: &State) {
        let mut unclear: Cells = self.puzzle.unclear_entries.iter().copied().collect();
        if let Some((_, read)) = state.reading.as_deref() {
            let untouched = read.corrections.iter().filter(|c| !state.touched.has(c.cell));
            self.corrections = untouched.copied().collect();
            self.doubt = read.doubt;
            self.unseen = read.unseen - state.touched;
            unclear |= read.unclear - state.touched;
            let confidence = self.confidence.insert(Box::new(read.confidence));
            state.touched.for_each(|cell| confidence[cell.index()] = 1.0);
        }
        self.uncertain = match self.status {
            Status::Uncertain => self.puzzle.cells_in_doubt().into_iter().collect(),
            _ => unclear.collect(),
        };
    }

    fn hide_unclear_entries(&mut self) {
        let Puzzle { entries, unclear_entries, .. } = &mut self.puzzle;
        unclear_entries.iter().for_each(|&cell| entries[cell] = None);
        self.corrections.retain(|correction| !unclear_entries.contains(&correction.cell));
    }

    /// Whether it belongs in a collection or a printout: it is `unique`, and no printed solution.
    pub fn is_sound_puzzle(&self) -> bool {
        self.status == Status::Unique && !self.puzzle.is_printed_solution()
    }

    /// The solution, if there is exactly one and it was asked for.
    pub fn solution(&self) -> Option<&Grid> {
        self.solutions.first().filter(|_| self.status == Status::Unique)
    }
}
