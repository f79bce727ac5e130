//! Gathers any number of puzzles for one output file, which is written at the end.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::PathBuf;

use crate::board::Puzzle;
use tempfile::SpooledTempFile;

/// Bytes kept in memory before the rest goes to a nameless temporary file, which an interruption
/// can't leave behind.
const SPOOL_BYTES: usize = 1 << 20;
const MARKS: &str = "#C marks ";

pub struct JointFile {
    pub path: PathBuf,
    /// Whether the file is known to differ from what it would get, and so to stay.
    pub is_refused: bool,
    /// Whether it is a collection, and had to be given a comment line.
    pub has_comment: bool,
    /// The rest of a file that may not be replaced, unless it lacks only pencil marks.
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
            puzzle.to_sdm()
        } else {
            format!("{}{}", if self.count > 0 { "\n" } else { "" }, puzzle.to_file())
        };
        self.has_comment |= is_collection && text.starts_with('#');
        self.count += 1;
        if let Some(existing) = &mut self.existing {
            for line in text.split_inclusive('\n') {
                let mut old = Vec::new();
                let taken = existing.take(line.len() as u64).read_to_end(&mut old).unwrap_or(0);
                if line.starts_with(MARKS) && !old.starts_with(MARKS.as_bytes()) {
                    self.is_refused |= existing.seek_relative(-(taken as i64)).is_err();
                } else {
                    self.is_refused |= old != line.as_bytes();
                }
            }
        }
        if self.failure.is_none() {
            self.failure = self.content.write_all(text.as_bytes()).err();
        }
    }

    /// Whether the file holds all that it would get, but perhaps for lines of marks, and no more.
    pub fn lacks_only_marks(&mut self) -> bool {
        let is_at_its_end =
            |file: &mut BufReader<File>| file.fill_buf().is_ok_and(<[u8]>::is_empty);
        !self.is_refused && self.existing.as_mut().is_some_and(is_at_its_end)
    }

    /// `None` if no puzzle was added.
    pub fn into_content(self) -> Option<io::Result<SpooledTempFile>> {
        let content = self.content.into_inner().map_err(io::Error::from);
        (self.count > 0).then(|| self.failure.map_or(content, Err))
    }
}
