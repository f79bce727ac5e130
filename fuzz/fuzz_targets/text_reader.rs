//! Any bytes give puzzles or errors, and each puzzle survives being saved and read again.

#![no_main]

// Included as source, so that the picture side's dependencies needn't be built and instrumented.
#[allow(dead_code, unused_imports)]
#[path = "../../src/sudoku/mod.rs"]
mod sudoku;

use sudoku::text::{Reader, rewritten, to_file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let results: Vec<_> = Reader::new(bytes).collect();
    assert!(!results.is_empty());
    rewritten(bytes, &sudoku::Puzzle::default());
    for found in results.into_iter().flatten() {
        let again: Vec<_> = Reader::new(to_file(&found.puzzle).as_bytes()).flatten().collect();
        assert!(matches!(&again[..], [only] if only.puzzle == found.puzzle));
    }
});
