//! Games, without the models, so that the page is usable at once.

#![no_main]

use std::cell::RefCell;
use std::error::Error;

use serde::Deserialize;
use serde_json::{Value, json};
use sudoku_scan::Help;
use sudoku_scan::board::{Edit, Game, Puzzle, View};
use sudoku_scan_wasm::{Reply, serve};

// The game that was played last, as stored and as it is. A hard killer then keeps its proof.
thread_local!(static LAST: RefCell<Option<(String, Game)>> = RefCell::default());

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "lowercase")]
enum Call {
    Play {
        stored: String,
        turn: Turn,
        help: Help,
    },
    Example {
        technique: String,
        help: Help,
    },
    /// Which of the puzzles with these keys the game's picture shows.
    Shown {
        stored: String,
        keys: Vec<String>,
    },
    Compare {
        own: String,
        other: String,
    },
    Collect {
        stored: Vec<String>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Turn {
    Undo,
    UndoPlay,
    Redo,
    Edits(Vec<Edit>),
    TakePhoto(String),
    AddPhoto(String),
}

#[unsafe(no_mangle)]
pub extern "C" fn call() {
    serve(answer);
}

fn answer(call: Call, _: &[u8]) -> Reply {
    let value = match call {
        Call::Play { stored, turn, help } => play(&stored, turn, help)?,
        Call::Example { technique, help } => {
            json!(View::example(&technique, help).ok_or("that technique has no example")?)
        }
        Call::Shown { stored, keys } => {
            let photo = Game::restore(&stored)?;
            let is_shown = |key: &String| {
                Puzzle::from_fragment(key).is_some_and(|puzzle| photo.is_photo_of(&puzzle))
            };
            keys.iter().map(is_shown).collect()
        }
        Call::Compare { own, other } => {
            let (own, other) = (Game::restore(&own)?, Game::restore(&other)?);
            json!({ "isLater": own.continues(&other), "isEarlier": other.continues(&own), "knowsIt": own.knows(other.puzzle()) })
        }
        Call::Collect { stored } => collect(&stored),
    };
    Ok((value, Vec::new()))
}

fn play(stored: &str, turn: Turn, help: Help) -> Result<Value, Box<dyn Error>> {
    let mut game = match LAST.take() {
        Some((last, game)) if last == stored => game,
        _ => Game::restore(stored)?,
    };
    let mut changed = Vec::new();
    match turn {
        Turn::UndoPlay if !game.can_undo_play() => {}
        Turn::Undo | Turn::UndoPlay => drop(game.undo()),
        Turn::Redo => drop(game.redo()),
        Turn::Edits(edits) => game.apply(&edits)?,
        Turn::TakePhoto(other) => changed = game.take_photo(&Game::restore(&other)?)?,
        Turn::AddPhoto(other) => game.add_photo(&Game::restore(&other)?)?,
    }
    let (puzzle, stored) = (game.puzzle(), game.store());
    let played = json!({
        "stored": stored, "view": game.view(help), "keys": game.keys(),
        "canUndo": game.can_undo(), "canUndoPlay": game.can_undo_play(), "canRedo": game.can_redo(),
        "file": game.saved(None).to_file(), "fragment": puzzle.to_fragment(),
        "cleanFragment": puzzle.clean().to_fragment(), "changed": changed, "wasPlayed": game.was_played(),
        "plainFile": puzzle.is_classic().then(|| format!("{}\n", puzzle.givens())),
    });
    LAST.set(Some((stored, game)));
    Ok(played)
}

fn collect(stored: &[String]) -> Value {
    let games = stored.iter().filter_map(|stored| Game::restore(stored).ok());
    let sound = games
        .filter(|game| game.puzzle().is_classic() && game.view(Help::default()).is_sound_puzzle());
    let lines = Vec::from_iter(sound.map(|game| game.puzzle().to_sdm()));
    json!({ "text": lines.concat(), "leftOut": stored.len() - lines.len() })
}
