//! Games and text, without the models, so that the page is usable at once.

#![no_main]

use serde::Deserialize;
use serde_json::{Value, json};
use sudoku_scan::{Cell, Digit, Edit, Game, Help, Puzzle, Rules, ShownStep, View, text};
use sudoku_scan_wasm::{Reply, serve};

/// More puzzles than this are for the command.
const MOST_PUZZLES: usize = 200;

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "lowercase")]
enum Call {
    Blank,
    /// The bytes are the text.
    Read,
    Play {
        stored: String,
        turn: Turn,
        help: Help,
    },
    Collect {
        stored: Vec<String>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Turn {
    Undo,
    Redo,
    Edits(Vec<Edit>),
}

#[unsafe(no_mangle)]
pub extern "C" fn call() {
    serve(answer);
}

fn answer(call: Call, bytes: &[u8]) -> Reply {
    let value = match call {
        Call::Blank => json!(Game::new(Puzzle::default()).store()),
        Call::Read => {
            let (mut reader, mut games, mut errors) =
                (text::Reader::new(bytes), Vec::new(), Vec::new());
            for found in reader.by_ref().take(MOST_PUZZLES) {
                match found {
                    Ok(found) => games.push(Game::new(found.puzzle).store()),
                    Err(error) => errors.push(error.to_string()),
                }
            }
            errors.extend(
                reader.next().map(|_| format!("only the first {MOST_PUZZLES} puzzles were read")),
            );
            json!({ "games": games, "errors": errors })
        }
        Call::Play { stored, turn, help } => {
            let mut game = Game::restore(&stored)?;
            match turn {
                Turn::Undo => drop(game.undo()),
                Turn::Redo => drop(game.redo()),
                Turn::Edits(edits) => game.apply(&edits)?,
            }
            json!({
                "stored": game.store(), "view": shown(&game.view(help)),
                "canUndo": game.can_undo(), "canRedo": game.can_redo(),
                "file": text::to_file(game.puzzle()), "fragment": text::to_fragment(game.puzzle()),
            })
        }
        Call::Collect { stored } => {
            let (mut lines, mut left_out) = (Vec::new(), 0);
            for game in stored.iter().map(|stored| Game::restore(stored)) {
                let view = game.map(|game| game.view(Help::default())).ok();
                let sound =
                    view.filter(|v| v.is_sound_puzzle() && v.puzzle.rules == Rules::CLASSIC);
                left_out += usize::from(sound.is_none());
                lines.extend(
                    sound
                        .map(|view| text::to_sdm(&view.puzzle))
                        .filter(|line| !lines.contains(line)),
                );
            }
            json!({ "text": lines.concat(), "leftOut": left_out })
        }
    };
    Ok((value, Vec::new()))
}

fn spelled(digits: impl Iterator<Item = Digit>) -> String {
    digits.map(|digit| digit.to_string()).collect()
}

fn shown(view: &View) -> Value {
    let (rules, shaded) = (view.puzzle.rules, view.puzzle.rules.shaded_cells());
    let regions = rules.regions.unwrap_or(sudoku_scan::Regions::BOXES);
    let cell = |cell: Cell| {
        let (digit, look) =
            view.solution().map_or_else(|| view.cell(cell), |s| view.solved_cell(s, cell));
        json!({
            "name": cell, "digit": digit, "look": look, "isGiven": view.puzzle.givens[cell].is_some(),
            "marks": spelled(view.marks(cell)), "region": regions.of(cell), "isShaded": shaded.contains(&cell),
        })
    };
    json!({
        "status": view.status, "cells": Vec::from_iter(Cell::all().map(cell)),
        "rules": rules.variant().names(), "suggestedRules": view.suggested_rules,
        "reason": view.reason(), "leads": view.leads(), "notes": view.notes(),
        "progress": view.progress(), "retake": view.retake(), "difficulty": view.difficulty,
        "remaining": view.remaining, "isFinished": view.is_finished,
        "steps": Vec::from_iter(view.steps.iter().map(step)),
    })
}

fn step(step: &ShownStep) -> Value {
    let position = step.position.as_ref().map(|position| {
        let cell = |cell| json!({ "digit": position.digit(cell), "marks": spelled(position.candidates(cell)) });
        Vec::from_iter(Cell::all().map(cell))
    });
    let mut value = json!(step);
    value["name"] = json!(step.technique.map(|technique| technique.to_string()));
    value["why"] = json!(step.technique.map(|technique| technique.why()));
    value["focus"] = json!(step.focus);
    value["position"] = json!(position);
    value
}
