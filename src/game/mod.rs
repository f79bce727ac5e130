//! A puzzle in play: it keeps the evidence, takes edits, and yields what may be shown.

mod answers;
mod copies;
mod edit;
mod moves;
mod pencilling;
mod saved;
mod state;
mod stored;
pub mod view;

use std::sync::Arc;

use crate::reconcile::{Pins, Reconciled, reconcile};
use crate::sudoku::{Layout, Puzzle, Symbols};
use crate::vision::evidence::Evidence;
pub use edit::{Edit, EditError};
use moves::Move;
use pencilling::{Pencilling, keeping_candidates};
use state::{Start, State, Turn};
pub use stored::RestoreError;
pub use view::{About, Choice, Help, HintLevel, Question, View};

/// A puzzle from a picture or from text, with everything that was done to it since.
///
/// ```
/// use sudoku_scan::Help;
/// use sudoku_scan::board::{Edit, Game, Puzzle};
///
/// let mut game = Game::new(Puzzle::only_one_in(b"..14...31...23..").unwrap());
/// game.apply(&[Edit::Enter { cell: "r1c1".parse()?, digit: "4".into() }])?;
/// let mut help = Help::default();
/// help.check = true;
/// assert!(game.view(help).has_mistakes());
/// assert!(game.undo() && !game.view(help).has_mistakes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    start: Start,
    turns: Vec<Turn>,
    /// How many of the turns are in force; the rest can be redone.
    played: usize,
    state: State,
    /// What a later picture of the same puzzle shows, if no turn has one.
    retaken: Option<Arc<Puzzle>>,
    /// The name of the picture that its saved file came from.
    source: Option<String>,
    pub(crate) page: Option<usize>,
}

impl Game {
    /// A game of a puzzle that was typed or read from text.
    ///
    /// If its file was [saved](Game::saved) with what a picture showed, the questions go on from there.
    pub fn new(mut puzzle: Puzzle) -> Game {
        let pictured = puzzle.source.take().and_then(|source| Game::unpacked(&source, &puzzle));
        pictured.unwrap_or_else(|| Game::starting(Start::Text(Arc::new(puzzle))))
    }

    /// Correcting a cell of a scanned grid reconsiders all the others.
    pub(crate) fn from_reading(evidence: Evidence, reading: Reconciled) -> Game {
        Game::starting(Start::Picture { evidence: Arc::new(evidence), reading: Arc::new(reading) })
    }

    pub(crate) fn from_evidence(evidence: Evidence, printed: &Layout) -> Game {
        let reading = reconcile(&evidence, printed, &Pins::default());
        Game::from_reading(evidence, reading)
    }

    fn starting(start: Start) -> Game {
        Game {
            state: State::after(&start, &[]),
            start,
            turns: Vec::new(),
            played: 0,
            retaken: None,
            source: None,
            page: None,
        }
    }

    /// The puzzle as it stands, for saving. To show it, use [`Game::view`].
    pub fn puzzle(&self) -> &Puzzle {
        &self.state.puzzle
    }

    /// Applies all of the edits as one turn, or none of them. Edits that change nothing are no turn.
    pub fn apply(&mut self, edits: &[Edit]) -> Result<(), EditError> {
        if edits.is_empty() {
            return Ok(());
        }
        let (mut draft, mut turn) = (Pencilling::new(self.puzzle().clone()), Vec::new());
        if edits.iter().any(Edit::needs_history) {
            let (first, moves) = State::replay(&self.start, &self.turns[..self.played]);
            draft = Pencilling::new(first.clone());
            moves.iter().for_each(|made| draft.make(made));
        }
        let is_picture = self.state.reading.is_some();
        for edit in edits {
            if is_picture && edit.needs_other_symbols(&draft.puzzle) {
                draft.make(&Move::OtherSymbols);
                turn.push(Move::OtherSymbols);
            }
            let (kept_candidates, moves) =
                (draft.puzzle.keeps_candidates(), edit.moves(&draft, is_picture)?);
            moves.iter().for_each(|made| draft.make(made));
            let keeping =
                keeping_candidates(kept_candidates || *edit == Edit::MarkAll, &draft.puzzle);
            keeping.iter().for_each(|made| draft.make(made));
            turn.extend(moves.into_iter().chain(keeping));
        }
        if !is_picture && self.puzzle().is_marked_killer() && !edits.contains(&Edit::Confirm) {
            turn.push(Move::Doubt(self.puzzle().uncertain));
        }
        self.take_turn_unless_idle(turn);
        Ok(())
    }

    /// Brings the game to where a saved copy of its puzzle stands, as one turn.
    pub fn resume(&mut self, saved: &Puzzle) -> Result<(), EditError> {
        if saved.source.is_none() || !self.recall(saved) {
            self.take_turn_unless_idle(Move::leading_to(saved, self.puzzle())?);
        }
        Ok(())
    }

    fn take_turn_unless_idle(&mut self, moves: Vec<Move>) {
        let undone = self.turns.split_off(self.played);
        let before = self.state.puzzle.clone();
        self.take_turn(moves);
        if self.state.puzzle == before && self.turns[self.played - 1].reading.is_none() {
            self.turns.pop();
            self.turns.extend(undone);
            self.go_to(self.played - 1);
        }
    }

    fn take_turn(&mut self, moves: Vec<Move>) {
        self.turns.truncate(self.played);
        let reading = self.reading_after(&moves).map(Arc::new);
        self.turns.push(Turn { moves, reading, photo: None, evidence: None });
        self.go_to(self.turns.len());
    }

    /// `None` unless the moves say something new about a picture.
    fn reading_after(&self, moves: &[Move]) -> Option<Reconciled> {
        let (before, after) = (self.pins_after(&[]), self.pins_after(moves));
        self.reconciled(self.evidence().filter(|_| before.0 != after.0)?, after)
    }

    /// What has been said about its picture, and the symbols that it is said in.
    fn pins_after(&self, moves: &[Move]) -> (Pins, Symbols) {
        let earlier = self.turns[..self.played].iter().flat_map(|turn| &turn.moves);
        let first = self.start.puzzle().layout.symbols();
        let (all, symbols) = moves::in_last_symbols(earlier.chain(moves), first);
        (moves::pins(&all), symbols)
    }

    fn reconciled(
        &self,
        evidence: &Evidence,
        (pins, symbols): (Pins, Symbols),
    ) -> Option<Reconciled> {
        let first = &self.start.puzzle().layout;
        let printed =
            first.changed(|rules| (rules.regions, rules.symbols) = (None, symbols)).ok()?;
        let shifted =
            (symbols != first.symbols()).then(|| evidence.shifted(symbols.starts_at_zero()));
        let pins = Pins { asked: self.puzzle().uncertain, ..pins };
        Some(reconcile(shifted.as_ref().unwrap_or(evidence), &printed, &pins))
    }

    /// Whether there is a turn to take back.
    pub fn can_undo(&self) -> bool {
        self.played > 0
    }

    /// Whether the turn to take back is one of play, and corrected nothing.
    pub fn can_undo_play(&self) -> bool {
        let is_play =
            |turn: &Turn| turn.evidence.is_none() && !turn.moves.iter().any(Move::is_correction);
        self.turns[..self.played].last().is_some_and(is_play)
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
        self.state = State::after(&self.start, &self.turns[..played]);
    }

    /// All that may be shown to someone who asked for this much help.
    pub fn view(&self, help: Help) -> View {
        let pictured = self.pictured().map(|puzzle| {
            let mut puzzle = puzzle.clone();
            if puzzle.layout.symbols() != self.puzzle().layout.symbols() {
                puzzle.change_symbols();
            }
            puzzle.written()
        });
        View::new(&self.state, self.evidence(), pictured, help)
    }

    /// For a puzzle from a PDF, the number of its page, from 1.
    pub fn page(&self) -> Option<usize> {
        self.page
    }

    /// What its pictures show.
    fn evidence(&self) -> Option<&Evidence> {
        let later = self.turns[..self.played].iter().rev().find_map(|t| t.evidence.as_deref());
        later.or(self.start.evidence())
    }

    /// What its latest picture shows.
    fn pictured(&self) -> Option<&Puzzle> {
        let latest = self.turns[..self.played].iter().rev().find_map(|turn| turn.photo.as_ref());
        match (latest.or(self.retaken.as_ref()), &self.start) {
            (Some(later), _) => Some(later),
            (None, Start::Picture { reading, .. }) => Some(&reading.puzzle),
            (None, Start::Text(_)) => None,
        }
    }
}
