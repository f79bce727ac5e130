//! A game as JSON, with its evidence and its turns.

use serde::{Deserialize, Serialize};

use super::Game;
use super::edit::Move;
use super::state::Start;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    start: Start,
    turns: Vec<Vec<Move>>,
    played: usize,
}

/// Why a stored game can't be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// A later release stored it.
    #[error("the game was stored by a newer version of sudoku-scan; update to open it")]
    Newer,
    /// It is not what [`Game::store`] gave.
    #[error("the stored game is damaged: {0}")]
    Damaged(String),
}

impl Game {
    /// The whole game as text, which [`Game::restore`] opens in this and every later release.
    pub fn store(&self) -> String {
        let Game { start, turns, played, .. } = self.clone();
        serde_json::to_string(&Stored { version: VERSION, start, turns, played })
            .expect("a game has only strings as keys")
    }

    /// The game that was stored, with its undo and redo.
    pub fn restore(stored: &str) -> Result<Game, RestoreError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let damaged = |error: serde_json::Error| RestoreError::Damaged(error.to_string());
        if serde_json::from_str::<Header>(stored).map_err(damaged)?.version > VERSION {
            return Err(RestoreError::Newer);
        }
        let Stored { start, turns, played, .. } = serde_json::from_str(stored).map_err(damaged)?;
        let mut game = Game { turns, ..Game::starting(start) };
        game.go_to(played.min(game.turns.len()));
        Ok(game)
    }
}
