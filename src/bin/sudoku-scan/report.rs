//! Everything there is to say about one puzzle or one failed input.

use std::collections::BTreeSet;
use std::path::PathBuf;

use sudoku_scan::{Cell, Correction, Explanation, Progress, Puzzle, Scan, Status, Verdict};

use crate::arguments::Arguments;
use crate::exit::Exit;

pub struct Report {
    pub place: Place,
    pub outcome: Outcome,
    /// The encoded overlay, or why it could not be drawn.
    pub overlay: Option<Result<Vec<u8>, String>>,
    /// Named PNG files for `--debug-dir`.
    pub stages: Vec<(String, Vec<u8>)>,
    pub saved: Option<PathBuf>,
    pub overlay_saved: Option<PathBuf>,
    pub write_errors: Vec<String>,
}

/// Where in its input a puzzle is, counted from 1.
#[derive(Clone, Copy)]
pub struct Place {
    pub index: usize,
    pub page: Option<usize>,
    pub line: Option<usize>,
    /// Whether the input holds others too.
    pub is_one_of_many: bool,
}

impl Place {
    pub const ONLY: Place = Place { index: 1, page: None, line: None, is_one_of_many: false };
}

pub enum Outcome {
    Read(Box<Answer>),
    NoGrid(String),
    Error(String),
}

pub struct Answer {
    /// After `--set`.
    pub puzzle: Puzzle,
    pub verdict: Verdict,
    pub scan: Option<Box<Scan>>,
    /// For a unique puzzle, with `--check` or `--hint`, or if it has entries.
    pub progress: Option<Progress>,
    /// From `--explain` or `--hint`.
    pub explanation: Option<Explanation>,
}

impl Report {
    pub fn new(place: Place, outcome: Outcome) -> Report {
        let (overlay, saved, overlay_saved) = (None, None, None);
        Report {
            place,
            outcome,
            overlay,
            stages: Vec::new(),
            saved,
            overlay_saved,
            write_errors: Vec::new(),
        }
    }

    pub fn answer(&self) -> Option<&Answer> {
        match &self.outcome {
            Outcome::Read(answer) => Some(answer),
            Outcome::NoGrid(_) | Outcome::Error(_) => None,
        }
    }

    pub fn status(&self) -> String {
        match &self.outcome {
            Outcome::Read(answer) => answer.verdict.status.to_string(),
            Outcome::NoGrid(_) => "no-grid".to_owned(),
            Outcome::Error(_) => "error".to_owned(),
        }
    }

    /// Why no grid was read, and why files could not be written.
    pub fn errors(&self) -> impl Iterator<Item = &String> {
        let failure = match &self.outcome {
            Outcome::Read(_) => None,
            Outcome::NoGrid(message) | Outcome::Error(message) => Some(message),
        };
        failure.into_iter().chain(&self.write_errors)
    }

    pub fn exit(&self, arguments: &Arguments) -> Exit {
        match &self.outcome {
            _ if !self.write_errors.is_empty() => Exit::Error,
            Outcome::Error(_) => Exit::Error,
            Outcome::NoGrid(_) => Exit::NoGrid,
            Outcome::Read(answer) if answer.verdict.status != Status::Unique => Exit::NotSolved,
            Outcome::Read(answer) if arguments.check && !answer.mistakes().is_empty() => {
                Exit::NotSolved
            }
            Outcome::Read(_) => Exit::Success,
        }
    }
}

impl Answer {
    pub fn mistakes(&self) -> &[Cell] {
        self.progress.as_ref().map_or(&[], |progress| &progress.mistakes)
    }

    pub fn corrections(&self) -> &[Correction] {
        self.scan.as_ref().map_or(&[], |scan| &scan.corrections)
    }

    /// The cells that make the status `uncertain` if there are any, or else the harmless doubts.
    pub fn doubts(&self) -> BTreeSet<Cell> {
        if !self.puzzle.uncertain.is_empty() {
            return self.puzzle.uncertain.clone();
        }
        let doubtful = self.scan.iter().flat_map(|scan| &scan.doubtful);
        self.puzzle.unclear_entries.iter().chain(doubtful).copied().collect()
    }
}
