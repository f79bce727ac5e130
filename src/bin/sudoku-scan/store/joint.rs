//! Gathers any number of puzzles for one output file, which is written at the end.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::PathBuf;

use sudoku_scan::{Puzzle, text};
use tempfile::SpooledTempFile;

/// Bytes kept in memory before the rest goes to a nameless temporary file, which an interruption
/// can't leave behind.
const SPOOL_BYTES: usize = 1 << 20;

pub struct JointFile {
    pub path: PathBuf,
    /// Whether the file is known to differ from what it would get, and so to stay.
    pub is_refused: bool,
    /// Whether it is a collection, and had to be given a comment line.
    pub has_comment: bool,
    /// The rest of a file that may not be replaced.
    existing: Option<BufReader<File>>,
    content: BufWriter<SpooledTempFile>,
    count: usize,
    failure: Option<io::Error>,
}

impl JointFile {
    pub fn new(path: PathBuf, may_replace: bool) -> JointFile {
        let is_kept = !may_replace && path.metadata().is_ok_and(|m| m.is_file() && m.len() > 0);
        let existing = is_kept.then(|| File::open(&path).ok().map(BufReader::new)).flatten();
        let content = BufWriter::new(SpooledTempFile::new(SPOOL_BYTES));
        JointFile {
            path,
            is_refused: false,
            has_comment: false,
            existing,
            content,
            count: 0,
            failure: None,
        }
    }

    pub fn add(&mut self, puzzle: &Puzzle) {
        let is_collection =
            self.path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sdm"));
        let text = if is_collection {
            text::to_sdm(puzzle)
        } else {
            format!("{}{}", if self.count > 0 { "\n" } else { "" }, text::to_file(puzzle))
        };
        self.has_comment |= is_collection && text.starts_with('#');
        self.count += 1;
        if let Some(existing) = &mut self.existing {
            let mut old = vec![0; text.len()];
            self.is_refused |= existing.read_exact(&mut old).is_err() || old != text.as_bytes();
        }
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
