//! Reads puzzles from text, which a scan never needs. The bytes of a call are the text.

#![no_main]

use serde_json::{Value, json};
use sudoku_scan::board::{Game, Puzzle, Reader};
use sudoku_scan_wasm::serve;

/// More puzzles than this are for the command.
const MOST_PUZZLES: usize = 200;

#[unsafe(no_mangle)]
pub extern "C" fn call() {
    serve(|_: String, bytes| Ok((read(bytes), Vec::new())));
}

fn read(bytes: &[u8]) -> Value {
    let (mut reader, mut games, mut errors) = (Reader::new(bytes), Vec::new(), Vec::new());
    for found in reader.by_ref().take(MOST_PUZZLES) {
        match found {
            Ok(found) => games.push(Game::new(found.puzzle).store()),
            Err(error) => errors.push(error.to_string()),
        }
    }
    errors
        .extend(reader.next().map(|_| format!("only the first {MOST_PUZZLES} puzzles were read")));
    if games.is_empty() {
        let cut_short = str::from_utf8(bytes).ok().and_then(Puzzle::cut_short);
        games.extend(cut_short.map(|puzzle| Game::new(puzzle).store()));
    }
    json!({ "games": games, "errors": errors })
}
