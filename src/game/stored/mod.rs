//! A game as JSON: its evidence, the readings that the player saw, and its turns.

mod version_1;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Game;
use super::state::{Start, Turn};
use crate::reconcile::Reconciled;
use crate::sudoku::{Cells, Layout, Puzzle};

/// Version 3 only adds to version 2.
const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    start: Start,
    turns: Vec<Turn>,
    played: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    retaken: Option<Arc<Puzzle>>,
}

/// Why a stored game can't be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// A later release stored it.
    #[error("the game was stored by a newer version of sudoku-scan; update to open it")]
    Newer,
    /// It is not what `Game::store` gave.
    #[error("the stored game is damaged: {0}")]
    Damaged(String),
}

fn parsed<'a, T: Deserialize<'a>>(stored: &'a str) -> Result<T, RestoreError> {
    serde_json::from_str(stored).map_err(|error| RestoreError::Damaged(error.to_string()))
}

fn ensure_fit(fits: bool) -> Result<(), RestoreError> {
    fits.then_some(())
        .ok_or_else(|| RestoreError::Damaged("its parts are not of one puzzle".to_owned()))
}

impl Game {
    /// The whole game as text, which [`Game::restore`] opens in this and every later release.
    pub fn store(&self) -> String {
        let Game { start, turns, played, retaken, .. } = self.clone();
        serde_json::to_string(&Stored { version: VERSION, start, turns, played, retaken })
            .expect("a game has only strings as keys")
    }

    /// The game that was stored, with its undo and redo.
    pub fn restore(stored: &str) -> Result<Game, RestoreError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        match parsed::<Header>(stored)?.version {
            ..=1 => version_1::game(stored),
            2..=VERSION => parsed::<Stored>(stored)?.into_game(),
            _ => Err(RestoreError::Newer),
        }
    }
}

impl Stored {
    fn into_game(self) -> Result<Game, RestoreError> {
        let mut game = Game::starting(self.start);
        let layout = game.puzzle().layout.clone();
        if let Start::Picture { reading, .. } = &game.start {
            ensure_fit(fits(reading, &layout))?;
        }
        let later = self.turns.iter().filter_map(|turn| turn.evidence.as_deref());
        let (side, digits) = (layout.shape().side(), layout.shape().digit_count());
        ensure_fit(later.chain(game.start.evidence()).all(|own| own.has_size(side, digits)))?;
        for Turn { moves, reading, .. } in &self.turns {
            ensure_fit(
                moves.iter().all(|made| made.fits(&layout))
                    && reading.iter().all(|r| fits(r, &layout)),
            )?;
        }
        let photos = self.turns.iter().flat_map(|turn| &turn.photo);
        ensure_fit(
            photos.chain(&self.retaken).all(|later| later.layout.shape() == layout.shape()),
        )?;
        (game.turns, game.retaken) = (self.turns, self.retaken);
        game.go_to(self.played.min(game.turns.len()));
        Ok(game)
    }
}

fn fits(reading: &Reconciled, layout: &Layout) -> bool {
    let corrected: Cells = reading.corrections.iter().map(|correction| correction.cell).collect();
    let mut digits = reading.corrections.iter().flat_map(|c| [c.read, c.used]).flatten();
    reading.puzzle.layout.shape() == layout.shape()
        && reading.confidence.len() == layout.shape().side().pow(2)
        && reading.cage_corrections.iter().all(|c| c.used.cells.is_within(layout.cells()))
        && (corrected | reading.unseen | reading.unclear | reading.ask.into_iter().collect())
            .is_within(layout.cells())
        && digits.all(|digit| layout.digits().has(digit))
}
