//! What may be shown of a game. What a view doesn't hold, no front end can give away.

mod board;
mod example;
mod help;
mod json;
mod look;
mod question;
mod screen;
mod sentences;
mod steps;
#[cfg(test)]
mod typescript;

use std::sync::Arc;

use super::state::State;
use crate::reconcile::{CageCorrection, Correction, Reason};
use crate::sudoku::explain::{Difficulty, Technique};
use crate::sudoku::solver::Effort;
use crate::sudoku::{Cell, Cells, Conflict, Grid, Puzzle, Status, Variant};
use crate::vision::evidence::Evidence;
pub use board::{Board, Mark, Part, Showing, Square};
pub use help::{Help, HintLevel};
pub use look::Look;
pub use question::{About, Choice, Question};
pub(super) use steps::next_step;
pub use steps::{Position, Step};

/// A game as it may be shown, with its boards and sentences. It serialises to the command's JSON.
#[derive(Clone, Debug)]
pub struct View {
    pub(crate) help: Help,
    pub(crate) status: Status,
    /// Under a check or a hint it lacks the unclear entries, since the solution influenced how those
    /// were read.
    pub(crate) puzzle: Arc<Puzzle>,
    /// Those found, if they were asked for.
    pub(crate) solutions: Vec<Grid>,
    pub(crate) solution_count: usize,
    pub(crate) count_is_exact: bool,
    pub(crate) conflicts: Vec<Conflict>,
    pub(crate) suspects: Vec<Cell>,
    may_lack_suspects: bool,
    /// Further rules, or other boxes, under which an improper puzzle has one solution.
    pub(crate) suggested_rules: Option<Variant>,
    suggested_box: Option<[usize; 2]>,
    pub(crate) corrections: Vec<Correction>,
    /// The cells that make the status `uncertain`, or else those that were unclear or unseen.
    pub(crate) uncertain: Cells,
    unseen: Cells,
    pinned: Cells,
    pub(crate) doubt: Option<Reason>,
    ask: Option<Cell>,
    question: Option<Question>,
    cage_corrections: Vec<CageCorrection>,
    shows_other_rules: bool,
    /// If a check, a hint or the solution was asked for.
    pub(crate) mistakes: Cells,
    /// If a check or a hint was asked for, and there is no mistake.
    pub(crate) lost_marks: Cells,
    /// How many cells are blank, where an unclear entry is no blank.
    pub(crate) remaining: usize,
    pub(crate) is_finished: bool,
    pub(crate) steps: Vec<Step>,
    /// With the technique that it comes from, if that is known.
    pub(crate) difficulty: Option<(Difficulty, Option<Technique>)>,
    /// For a picture: for each place, the probability of what the puzzle has there.
    pub(crate) confidence: Option<Vec<f32>>,
    /// For a picture, the digits in it.
    pub(crate) pictured: Option<Grid>,
}

impl View {
    pub(super) fn new(
        state: &State,
        evidence: Option<&Evidence>,
        pictured: Option<Grid>,
        mut help: Help,
    ) -> View {
        help.solution &= !help.is_checking();
        help.explain &= !help.is_checking();
        let puzzle = &state.puzzle;
        let limit = if help.max_solutions == 0 { 2 } else { help.max_solutions };
        let verdict = puzzle.solve(limit, Effort::FULL);
        let (status, is_several) = (verdict.status, verdict.status == Status::Multiple);
        let is_improper = is_several || matches!(status, Status::Conflict | Status::Unsolvable);
        let mut view = View {
            help,
            status,
            puzzle: puzzle.clone(),
            solution_count: verdict.solutions.len(),
            solutions: Vec::new(),
            count_is_exact: verdict.count_is_exact,
            conflicts: verdict.conflicts,
            suspects: verdict.suspects,
            may_lack_suspects: verdict.may_lack_suspects,
            suggested_rules: is_several
                .then(|| Some(puzzle.suggested_layout()?.rules().variant()))
                .flatten(),
            suggested_box: is_improper.then(|| puzzle.suggested_box()).flatten(),
            corrections: Vec::new(),
            uncertain: if status == Status::Uncertain {
                puzzle.cells_in_doubt()
            } else {
                puzzle.unclear_entries
            },
            unseen: Cells::NONE,
            pinned: state.pinned,
            doubt: None,
            ask: None,
            question: None,
            cage_corrections: Vec::new(),
            shows_other_rules: false,
            mistakes: Cells::NONE,
            lost_marks: Cells::NONE,
            remaining: puzzle.remaining(),
            is_finished: false,
            steps: Vec::new(),
            difficulty: None,
            confidence: None,
            pictured,
        };
        view.add_reading(state);
        if status == Status::Uncertain {
            view.add_question(state, evidence);
        }
        if let (Status::Unique, [solution]) = (status, &verdict.solutions[..]) {
            view.add_check(solution);
            view.add_steps(solution);
        }
        if help.solution {
            view.solutions = verdict.solutions;
        }
        if view.hides_entries() {
            view.hide_unclear_entries();
        }
        view
    }

    fn add_reading(&mut self, state: &State) {
        let Some(read) = &state.reading else { return };
        let untouched = read.corrections.iter().filter(|c| !state.touched.has(c.cell));
        self.corrections = untouched.copied().collect();
        self.doubt = read.doubt;
        self.ask = read.ask;
        self.cage_corrections = read.cage_corrections.clone();
        self.shows_other_rules = read.shows_other_rules;
        self.unseen = read.unseen - state.touched;
        if self.status != Status::Uncertain {
            self.uncertain |= read.unclear - state.touched;
        }
        let places = self.puzzle.layout.shape().places().zip(&read.confidence);
        self.confidence =
            Some(places.map(|(cell, &p)| if state.touched.has(cell) { 1.0 } else { p }).collect());
    }

    fn add_check(&mut self, solution: &Grid) {
        let (puzzle, is_played) = (&self.puzzle, !self.puzzle.entries.is_blank());
        let mistakes = if is_played { puzzle.mistakes(solution) } else { Cells::NONE };
        self.is_finished =
            is_played && self.remaining == 0 && (mistakes | puzzle.unclear_entries).is_empty();
        if self.help.is_checking()
            || self.help.solution
            || (self.help.explain && self.help.from_here)
        {
            self.mistakes = mistakes;
        }
        if self.help.is_checking() && mistakes.is_empty() {
            self.lost_marks = puzzle.lost_marks(solution);
        }
    }

    /// Whether it leaves out entries that are hard to read, which [`Game::puzzle`](crate::board::Game::puzzle) has.
    pub fn hides_entries(&self) -> bool {
        (self.help.is_checking() || self.help.hide_unclear)
            && !self.puzzle.unclear_entries.is_empty()
    }

    fn hide_unclear_entries(&mut self) {
        let Puzzle { entries, unclear_entries, .. } = Arc::make_mut(&mut self.puzzle);
        unclear_entries.iter().for_each(|cell| entries[cell] = None);
        self.corrections.retain(|correction| !unclear_entries.has(correction.cell));
    }

    /// The help that was asked for, without the parts that would spoil the others.
    pub fn help(&self) -> Help {
        self.help
    }

    /// The verdict in one word.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The position as it may be shown or shared. Under a check or a hint it lacks the unclear entries.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether it belongs in a collection or a printout: it is `unique`, and no printed solution.
    pub fn is_sound_puzzle(&self) -> bool {
        self.status == Status::Unique && !self.puzzle.is_printed_solution()
    }

    /// Whether an entry is wrong, if a check, a hint or the solution was asked for.
    pub fn has_mistakes(&self) -> bool {
        !self.mistakes.is_empty()
    }

    /// Further rules under which a puzzle with several solutions has just one.
    pub fn suggested_rules(&self) -> Option<Variant> {
        self.suggested_rules
    }

    /// For `uncertain`, the cell most worth answering next.
    pub fn ask(&self) -> Option<Cell> {
        let side = self.puzzle.layout.shape().side();
        let confidence = |cell: &Cell| {
            let place = usize::from(cell.y) * side + usize::from(cell.x);
            self.confidence.as_ref().map_or(0.0, |all| all[place])
        };
        let in_doubt = if self.status == Status::Uncertain { self.uncertain } else { Cells::NONE };
        let chosen = self.ask.filter(|&cell| in_doubt.has(cell));
        chosen.or_else(|| in_doubt.iter().min_by(|a, b| confidence(a).total_cmp(&confidence(b))))
    }

    /// For `uncertain`, the main cause.
    pub fn doubt(&self) -> Option<Reason> {
        self.doubt
    }

    /// For `uncertain`, what to ask. `None` if no answer can help.
    pub fn question(&self) -> Option<Question> {
        self.question.clone()
    }

    /// Unless the status is `unique`, a cell that is worth comparing with the original.
    pub fn suspect(&self) -> Option<Cell> {
        let in_conflict = self.conflicts.first().map(|conflict| conflict.cells[0]);
        self.ask().or(in_conflict).or(self.suspects.first().copied())
    }

    /// How hard the puzzle is, if that or an explanation was asked for.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty.map(|(difficulty, _)| difficulty)
    }

    /// The hint or the explanation.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(crate) fn solution(&self) -> Option<&Grid> {
        self.solutions.first().filter(|_| self.status == Status::Unique)
    }

    /// Each solution that was asked for and found, with one character for a cell.
    pub fn solution_lines(&self) -> impl ExactSizeIterator<Item = String> {
        self.solutions.iter().map(|solution| solution.to_line(self.puzzle.layout.symbols()))
    }

    fn answer(&self) -> Option<&Grid> {
        if self.help.solution { self.solution() } else { Some(&self.puzzle.givens) }
    }

    /// The solution if that was asked for, or else the givens, with one character for a cell.
    pub fn to_line(&self) -> Option<String> {
        Some(self.answer()?.to_line(self.puzzle.layout.symbols()))
    }

    /// The same, with a line for each row.
    pub fn to_rows(&self) -> Option<String> {
        Some(self.answer()?.to_rows(self.puzzle.layout.symbols()))
    }
}
