//! A puzzle in play: it keeps the evidence, takes edits, and yields what may be shown.

mod edit;
mod state;
mod stored;
mod view;

use crate::sudoku::{Grid, Puzzle};
use crate::vision::evidence::Evidence;
use edit::Move;
pub use edit::{Edit, EditError};
use state::{Start, State};
pub use stored::RestoreError;
pub use view::{Help, Hint, Look, Position, ShownStep, View};

/// A puzzle from a picture or from text, with everything that was done to it since.
///
/// ```
/// use sudoku_scan::{Digit, Edit, Game, Help, Puzzle};
///
/// let line = "7.5..4..2.9..3..6......7..51.3.......8.....3.......4.86..4......3..8..5.4..5..2.7";
/// let mut game = Game::new(Puzzle::new(line.parse()?));
/// game.apply(&[Edit::Enter { cell: "r1c2".parse()?, digit: Digit::new(1) }])?;
/// let mut help = Help::default();
/// help.check = true;
/// assert_eq!(game.view(help).mistakes, ["r1c2".parse()?]);
/// assert!(game.undo() && game.view(help).mistakes.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    start: Start,
    /// Each turn is undone as one.
    turns: Vec<Vec<Move>>,
    /// How many of the turns are in force; the rest can be redone.
    played: usize,
    state: State,
    /// For a picture, the digits that it shows.
    pictured: Option<Grid>,
}

impl Game {
    /// A game of a puzzle that was typed or read from text.
    pub fn new(puzzle: Puzzle) -> Game {
        Game::starting(Start::Text(Box::new(puzzle)))
    }

    /// A game of a scanned grid. Mending a cell reconsiders all the others.
    pub fn from_evidence(evidence: Evidence) -> Game {
        Game::starting(Start::Picture(Box::new(evidence)))
    }

    fn starting(start: Start) -> Game {
        let state = State::after(&start, &[], None);
        let pictured = state.reading.as_ref().map(|_| state.puzzle.written());
        Game { start, turns: Vec::new(), played: 0, state, pictured }
    }

    /// The puzzle as it stands, for saving. To show it, use [`Game::view`].
    pub fn puzzle(&self) -> &Puzzle {
        &self.state.puzzle
    }

    /// Applies all of the edits as one turn, or none of them.
    pub fn apply(&mut self, edits: &[Edit]) -> Result<(), EditError> {
        if edits.is_empty() {
            return Ok(());
        }
        let (mut draft, mut turn) = (self.state.puzzle.clone(), Vec::new());
        for edit in edits {
            turn.extend(edit.moves(&mut draft, self.pictured.is_some())?);
        }
        self.take_turn(turn);
        Ok(())
    }

    /// Brings the game to where a saved copy of its puzzle stands, as one turn.
    pub fn resume(&mut self, saved: &Puzzle) -> Result<(), EditError> {
        let turn = Move::leading_to(saved, &self.state.puzzle)?;
        self.take_turn(turn);
        Ok(())
    }

    fn take_turn(&mut self, turn: Vec<Move>) {
        self.turns.truncate(self.played);
        self.turns.push(turn);
        self.go_to(self.turns.len());
    }

    /// Whether there is a turn to take back.
    pub fn can_undo(&self) -> bool {
        self.played > 0
    }

    /// Whether a turn was taken back, and nothing done since.
    pub fn can_redo(&self) -> bool {
        self.played < self.turns.len()
    }

    /// Takes back the last turn, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.can_undo().then(|| self.go_to(self.played - 1)).is_some()
    }

    /// Plays the turn that was last taken back, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.can_redo().then(|| self.go_to(self.played + 1)).is_some()
    }

    fn go_to(&mut self, played: usize) {
        self.played = played;
        self.state = State::after(&self.start, &self.turns[..played], Some(&self.state));
    }

    /// All that may be shown to someone who asked for this much help.
    pub fn view(&self, help: Help) -> View {
        View::new(&self.state, self.pictured, help)
    }
}
