//! Gathers any number of puzzles for one output file.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use sudoku_scan::{Puzzle, text};
use tempfile::SpooledTempFile;

/// Bytes kept in memory before the rest goes to a nameless temporary file, which an interruption
/// can't leave behind.
const SPOOL_BYTES: usize = 1 << 20;

pub struct Collection {
    pub path: PathBuf,
    content: BufWriter<SpooledTempFile>,
    count: usize,
    failure: Option<io::Error>,
}

impl Collection {
    pub fn new(path: PathBuf) -> Collection {
        let content = BufWriter::new(SpooledTempFile::new(SPOOL_BYTES));
        Collection { path, content, count: 0, failure: None }
    }

    pub fn add(&mut self, puzzle: &Puzzle) {
        let text = if self.path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sdm"))
        {
            text::to_sdm(puzzle)
        } else {
            format!("{}{}", if self.count > 0 { "\n" } else { "" }, text::to_file(puzzle))
        };
        self.count += 1;
        if self.failure.is_none() {
            self.failure = self.content.write_all(text.as_bytes()).err();
        }
    }

    /// `None` if no puzzle was added.
    pub fn into_content(self) -> Option<io::Result<SpooledTempFile>> {
        let content = self.content.into_inner().map_err(io::Error::from);
        (self.count > 0).then(|| self.failure.map_or(content, Err))
    }
}
