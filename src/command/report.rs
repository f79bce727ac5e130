//! Everything there is to say about one puzzle or one failed input.

use std::path::PathBuf;

use crate::board::{Game, Puzzle, Scan, ScanError, View};
use crate::command::exit::Exit;
use crate::{Difficulty, Help, Status};

pub struct Report {
    pub origin: Origin,
    pub outcome: Outcome,
    /// The encoded overlay, or why it could not be drawn.
    pub overlay: Option<Result<Vec<u8>, String>>,
    /// Named PNG files for `--debug-dir`.
    pub stages: Vec<(String, Vec<u8>)>,
    pub saved: Option<PathBuf>,
    /// Its file, if that differs and stays as it is.
    pub kept: Option<PathBuf>,
    pub overlay_saved: Option<PathBuf>,
    /// Outputs that failed.
    pub write_errors: Vec<String>,
    /// Outputs that were withheld, which is no failure.
    pub refusals: Vec<String>,
    /// How many printed solutions its input has that were left out. The first report counts them.
    pub left_out: usize,
}

/// Where in its input a puzzle is, counted from 1.
#[derive(Clone, Copy)]
pub struct Origin {
    pub index: usize,
    pub page: Option<usize>,
    pub line: Option<usize>,
    /// Whether the input holds others too.
    pub is_one_of_many: bool,
}

impl Origin {
    pub const ONLY: Origin = Origin { index: 1, page: None, line: None, is_one_of_many: false };

    /// The input's name, and this place in it if there are others.
    pub fn title(self, source: &str) -> String {
        match self {
            Origin { is_one_of_many: true, line: Some(line), .. } => {
                format!("{source}, line {line}")
            }
            Origin { is_one_of_many: true, page: Some(page), index, .. } => {
                format!("{source}, page {page}, grid {index}")
            }
            Origin { is_one_of_many: true, index, .. } => format!("{source}, grid {index}"),
            Origin { page: Some(page @ 2..), .. } => format!("{source}, page {page}"),
            _ => source.to_owned(),
        }
    }
}

pub enum Outcome {
    Read(Box<Answer>),
    NoGrid(String),
    Error(String),
    /// An edit doesn't suit this puzzle.
    Misuse(String),
}

impl From<ScanError> for Outcome {
    fn from(error: ScanError) -> Outcome {
        match error {
            ScanError::NoGrid(reason) => Outcome::NoGrid(reason.to_string()),
            _ => Outcome::Error(error.to_string()),
        }
    }
}

pub struct Answer {
    pub view: View,
    /// What to save, where that is more than the view has.
    whole: Option<Box<Puzzle>>,
    pub scan: Option<Box<Scan>>,
    /// Whether the picture's other grids were read too.
    pub has_siblings: bool,
    pub earlier: Option<Earlier>,
    /// For the index.
    pub difficulty: Option<Difficulty>,
}

/// The file of an uncertain puzzle that this run goes on from.
pub struct Earlier {
    pub path: PathBuf,
    /// Whether answers were taken from it.
    pub has_answers: bool,
    /// Whether it lacks something that was said since.
    pub is_outdated: bool,
}

impl Answer {
    /// `picture` is the name of its picture's file.
    pub fn new(game: &Game, help: Help, picture: Option<&str>) -> Answer {
        let view = game.view(help);
        let is_whole = !view.hides_entries() && view.status() != Status::Uncertain;
        let whole = (!is_whole).then(|| Box::new(game.saved(picture)));
        Answer { view, whole, scan: None, has_siblings: false, earlier: None, difficulty: None }
    }

    /// After the edits, for saving.
    pub fn puzzle(&self) -> &Puzzle {
        self.whole.as_deref().unwrap_or(self.view.puzzle())
    }
}

impl Report {
    pub fn new(origin: Origin, outcome: Outcome) -> Report {
        let (overlay, saved, kept, overlay_saved) = Default::default();
        let (stages, write_errors, refusals, left_out) = Default::default();
        Report {
            origin,
            outcome,
            overlay,
            stages,
            saved,
            kept,
            overlay_saved,
            write_errors,
            refusals,
            left_out,
        }
    }

    pub fn answer(&self) -> Option<&Answer> {
        if let Outcome::Read(answer) = &self.outcome { Some(answer) } else { None }
    }

    pub fn status(&self) -> String {
        match &self.outcome {
            Outcome::Read(answer) => answer.view.status().to_string(),
            Outcome::NoGrid(_) => "no-grid".to_owned(),
            Outcome::Error(_) | Outcome::Misuse(_) => "error".to_owned(),
        }
    }

    /// Why no grid was read, and why files could not be written.
    pub fn errors(&self) -> impl Iterator<Item = &String> {
        let failure = match &self.outcome {
            Outcome::Read(_) => None,
            Outcome::NoGrid(message) | Outcome::Error(message) | Outcome::Misuse(message) => {
                Some(message)
            }
        };
        failure.into_iter().chain(&self.write_errors)
    }

    /// Why it needs a look, if it does.
    pub fn trouble(&self) -> Option<String> {
        let view = self.answer().map(|answer| &answer.view);
        let unsolved = view.filter(|view| view.status() != Status::Unique);
        let mistakes = view.filter(|view| view.help().check && view.has_mistakes());
        let reasons = [
            unsolved.map(|view| format!("{}: {}", view.status(), view.reason())),
            mistakes.and_then(|view| view.progress()),
            self.errors().chain(&self.refusals).next().cloned(),
        ];
        Some(Vec::from_iter(reasons.into_iter().flatten()).join("; ")).filter(|all| !all.is_empty())
    }

    pub fn exit(&self) -> Exit {
        match &self.outcome {
            _ if !self.write_errors.is_empty() => Exit::Error,
            Outcome::Error(_) => Exit::Error,
            Outcome::NoGrid(_) => Exit::NoGrid,
            Outcome::Misuse(_) => Exit::Usage,
            Outcome::Read(answer) => {
                let view = &answer.view;
                let fails =
                    view.status() != Status::Unique || (view.help().check && view.has_mistakes());
                if fails { Exit::NotSolved } else { Exit::Success }
            }
        }
    }
}
