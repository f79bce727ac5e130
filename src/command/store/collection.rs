//! Adds puzzles to the end of an `.sdm` collection, which other runs may be adding to as well.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use crate::board::MAX_LINE_BYTES;

/// Numerals on a line.
const CELLS: usize = 81;

pub struct Collection {
    pub path: PathBuf,
    pub added: usize,
    pub duplicates: usize,
    /// Lines without their ends, and with 0 for a blank.
    known: HashSet<String>,
    /// How much of the file is in `known`, and the last line of that.
    read_bytes: u64,
    last_line: Vec<u8>,
}

impl Collection {
    pub fn new(path: PathBuf) -> Collection {
        let (known, last_line) = Default::default();
        Collection { path, added: 0, duplicates: 0, known, read_bytes: 0, last_line }
    }

    /// Takes the puzzles' lines.
    pub fn add(&mut self, puzzles: &[String]) -> io::Result<()> {
        if self.path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(io::Error::other("it is not a file"));
        }
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(&self.path)?;
        file.lock()?;
        self.catch_up(&mut file)?;
        let end = if self.last_line.ends_with(b"\r\n") { "\r\n" } else { "\n" };
        let mut fresh = HashSet::new();
        let all = puzzles.iter().map(|line| line.trim_end());
        let new = all.filter(|&line| !self.known.contains(line) && fresh.insert(line));
        let mut lines: String = new.flat_map(|line| [line, end]).collect();
        if !lines.is_empty() && self.last_line.last().is_some_and(|&byte| byte != b'\n') {
            lines.insert_str(0, end);
        }
        file.seek(SeekFrom::End(0))?;
        // A full disk must not leave half a line.
        file.write_all(lines.as_bytes()).inspect_err(|_| drop(file.set_len(self.read_bytes)))?;
        self.added += fresh.len();
        self.duplicates += puzzles.len() - fresh.len();
        Ok(())
    }

    /// Reads the puzzles that other runs have added since the last time.
    fn catch_up(&mut self, file: &mut File) -> io::Result<()> {
        file.seek(SeekFrom::Start(self.read_bytes))?;
        let (mut reader, mut line) = (BufReader::new(&*file), Vec::new());
        while reader.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? > 0 {
            let text = String::from_utf8_lossy(&line);
            match text.trim_start_matches('\u{FEFF}').trim() {
                remark if remark.is_empty() || remark.starts_with('#') => {}
                digits
                    if digits.len() == CELLS
                        && digits.bytes().all(|b| b.is_ascii_digit() || b == b'.') =>
                {
                    self.known.insert(digits.replace('.', "0"));
                }
                // What a run that was stopped has left of its last line.
                _ if !self.known.is_empty()
                    && line.len() < CELLS
                    && line.iter().all(u8::is_ascii_digit) =>
                {
                    return file.set_len(self.read_bytes);
                }
                _ => {
                    return Err(io::Error::other("it holds other lines than puzzles of 81 digits"));
                }
            }
            self.read_bytes += line.len() as u64;
            self.last_line = std::mem::take(&mut line);
        }
        Ok(())
    }
}
