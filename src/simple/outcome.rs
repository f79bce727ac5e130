//! What solving a game comes to.

use std::fmt;

use super::Grid;
use crate::game::{Game, Help, Question, View};
use crate::reconcile::Reason;
use crate::sudoku::{Cell, Status};

/// What a puzzle's clues come to. It prints as the solution, or else as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// There is exactly one solution.
    Unique(Grid),
    /// The picture leaves doubt, so no solution is offered.
    Uncertain(Doubt),
    /// There are several solutions. These are two of them.
    Multiple(Vec<Grid>),
    /// In each of these pairs of cells, a clue repeats.
    Conflict(Vec<[Cell; 2]>),
    /// No clue repeats, yet there is no solution. Without any one of these clues there would be one.
    Unsolvable(Vec<Cell>),
    /// The search reached its limit before it could tell.
    Undecided,
}

/// Why a puzzle is uncertain, and what would settle it. It prints as sentences for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// The main cause.
    pub reason: Reason,
    /// The cells that the solution may depend on.
    pub cells: Vec<Cell>,
    /// What to [answer](Game::answer) next. `None` if only a better picture can help.
    pub question: Option<Question>,
}

impl Game {
    /// Solves the puzzle from its clues. The player's entries play no part.
    ///
    /// ```
    /// use sudoku_scan::{Game, Outcome};
    ///
    /// let Outcome::Unique(solution) = Game::new("..14...31...23..".parse()?).solve() else {
    ///     panic!("it has one solution");
    /// };
    /// assert_eq!(solution.to_line(), "3214412314322341");
    /// # Ok::<(), sudoku_scan::Error>(())
    /// ```
    pub fn solve(&self) -> Outcome {
        let view = self.view(Help::solution());
        match view.status {
            Status::Unique => Outcome::Unique(view.solutions().remove(0)),
            Status::Uncertain => Outcome::Uncertain(Doubt {
                reason: view.doubt.unwrap_or(Reason::Marked),
                cells: view.uncertain.iter().collect(),
                question: view.question(),
            }),
            Status::Multiple => Outcome::Multiple(view.solutions()),
            Status::Conflict => Outcome::Conflict(view.conflicts.iter().map(|c| c.cells).collect()),
            Status::Unsolvable => Outcome::Unsolvable(view.suspects),
            Status::Undecided => Outcome::Undecided,
        }
    }
}

impl View {
    /// The solutions that were asked for and found.
    pub fn solutions(&self) -> Vec<Grid> {
        self.solutions.iter().map(|digits| Grid::new(digits, &self.puzzle.layout)).collect()
    }
}

impl Outcome {
    /// The outcome in one word, as the command prints it.
    pub fn status(&self) -> Status {
        match self {
            Outcome::Unique(_) => Status::Unique,
            Outcome::Uncertain(_) => Status::Uncertain,
            Outcome::Multiple(_) => Status::Multiple,
            Outcome::Conflict(_) => Status::Conflict,
            Outcome::Unsolvable(_) => Status::Unsolvable,
            Outcome::Undecided => Status::Undecided,
        }
    }

    /// The solution, if there is exactly one and no doubt.
    pub fn solution(self) -> Option<Grid> {
        if let Outcome::Unique(solution) = self { Some(solution) } else { None }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Unique(solution) => solution.fmt(f),
            Outcome::Uncertain(doubt) => doubt.fmt(f),
            Outcome::Multiple(_) => f.write_str("The puzzle has more than one solution."),
            Outcome::Conflict(pairs) => {
                let pairs = Vec::from_iter(pairs.iter().map(|[a, b]| format!("{a} and {b}")));
                write!(f, "A clue repeats in {}.", pairs.join(", and in "))
            }
            Outcome::Unsolvable(_) => f.write_str("The puzzle has no solution."),
            Outcome::Undecided => f.write_str("The search reached its limit without an answer."),
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The puzzle is uncertain: {}.", self.reason)?;
        self.question.iter().try_for_each(|question| write!(f, " {question}"))
    }
}
