//! The table of all results in an output folder.

use std::collections::HashMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{atomic, update};
use crate::board::{Game, Puzzle, View};
use crate::command::exit::Exit;
use crate::{Difficulty, Help, Status};

pub const NAME: &str = "index.csv";
const HEADER: &str = "source,page,file,status,shape,rules,difficulty,givens,note";
/// Without a byte-order mark, Excel takes UTF-8 for a local encoding. Scripts prefer to have none, so
/// it is left out if all is ASCII.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const DUPLICATE: &str = "duplicate of ";
/// A spreadsheet takes a field that starts with one of these for a formula.
const FORMULA_STARTS: [char; 7] = ['=', '+', '-', '@', '\t', '\r', ' '];

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub source: String,
    pub page: Option<usize>,
    /// Within the folder. It is empty if nothing was saved.
    pub file: String,
    pub status: String,
    shape: String,
    rules: String,
    difficulty: String,
    givens: String,
    pub note: String,
    /// A key that is the same for two rows only if they are the same puzzle with one solution.
    #[serde(skip)]
    key: Option<String>,
}

/// Whether a file that starts with these bytes is an index.
pub fn is_one(start: &[u8]) -> bool {
    let start = start.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(start);
    start
        .strip_prefix(HEADER.as_bytes())
        .is_some_and(|rest| matches!(rest, [] | [b'\r' | b'\n', ..]))
}

/// A path that stays the same path, and is never taken for a formula.
pub fn field(path: &Path) -> String {
    let text = path.to_string_lossy();
    if text.starts_with(FORMULA_STARTS) { format!("./{text}") } else { text.into_owned() }
}

fn key(puzzle: &Puzzle) -> String {
    puzzle.clean().to_fragment()
}

impl Row {
    pub fn new(source: &str, page: Option<usize>, status: String) -> Row {
        Row { source: source.to_owned(), page, status, ..Row::default() }
    }

    pub fn describe(&mut self, view: &View, difficulty: Option<Difficulty>) {
        let puzzle = view.puzzle();
        (self.status, self.shape) = (view.status().to_string(), puzzle.shape().to_string());
        (self.rules, self.givens) = (puzzle.variant().to_string(), puzzle.givens().to_line());
        self.difficulty = difficulty
            .filter(|_| view.is_sound_puzzle())
            .map(|own| own.to_string())
            .unwrap_or_default();
        self.key = view.is_sound_puzzle().then(|| key(puzzle));
        self.note = match view.status() {
            Status::Unique if view.is_sound_puzzle() => String::new(),
            Status::Unique => "printed solution".to_owned(),
            _ => view.reason(),
        };
    }

    pub fn describe_game(&mut self, game: &Game) {
        let view = game.view(Help::default().with_difficulty());
        self.describe(&view, view.difficulty());
    }

    pub fn title(&self) -> String {
        self.page.map_or(self.source.clone(), |page| format!("{}, page {page}", self.source))
    }

    pub fn needs_a_look(&self) -> bool {
        self.status != "unique"
    }

    pub fn exit(&self) -> Exit {
        match self.status.as_str() {
            "unique" => Exit::Success,
            "no-grid" => Exit::NoGrid,
            "error" => Exit::Error,
            _ => Exit::NotSolved,
        }
    }
}

pub struct Index {
    pub folder: PathBuf,
    /// The rows of each source, in the order in which the sources first came.
    groups: Vec<Vec<Row>>,
    places: HashMap<String, usize>,
}

impl Index {
    /// It is empty if the folder has none. Rows whose files have changed since are brought up to date.
    pub fn open(folder: &Path) -> io::Result<Index> {
        let (path, groups, places) = (folder.join(NAME), Vec::new(), HashMap::new());
        let mut index = Index { folder: folder.to_owned(), groups, places };
        let written = match path.metadata() {
            Ok(file) if file.is_file() => file.modified()?,
            Ok(_) => return Err(io::Error::other("it is not a file")),
            Err(_) => return Ok(index),
        };
        let content = std::fs::read(path)?;
        if !is_one(&content) {
            return Err(io::Error::other("its first line is not that of this program's index"));
        }
        for row in csv::Reader::from_reader(&content[..]).deserialize() {
            let mut row: Row = row?;
            if let Some(path) = index.path_of(&row) {
                let is_newer = path
                    .metadata()
                    .and_then(|file| file.modified())
                    .is_ok_and(|time| time > written);
                match update::puzzle_in(&path) {
                    Some(puzzle) if is_newer => row.describe_game(&Game::new(puzzle)),
                    Some(puzzle) if !row.needs_a_look() && !puzzle.is_printed_solution() => {
                        row.key = Some(key(&puzzle))
                    }
                    _ => {}
                }
            }
            index.rows_mut(&row.source.clone()).push(row);
        }
        Ok(index)
    }

    /// `None` without a file. An index from elsewhere can't name one outside its folder.
    pub fn path_of(&self, row: &Row) -> Option<PathBuf> {
        use std::path::Component::{CurDir, Normal};
        let is_inside =
            Path::new(&row.file).components().all(|part| matches!(part, Normal(_) | CurDir));
        let plain = row.file.strip_prefix("./").unwrap_or(&row.file);
        (is_inside && !plain.is_empty()).then(|| self.folder.join(plain))
    }

    pub fn rows_of(&self, source: &str) -> &[Row] {
        self.places.get(source).map_or(&[], |&place| &self.groups[place])
    }

    pub fn rows_mut(&mut self, source: &str) -> &mut Vec<Row> {
        let place = *self.places.entry(source.to_owned()).or_insert(self.groups.len());
        // Most sources have one row, and a vector would make room for four.
        self.groups.resize_with(self.groups.len().max(place + 1), || Vec::with_capacity(1));
        &mut self.groups[place]
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.groups.iter().flatten()
    }

    /// The file appears whole or not at all.
    pub fn write(&self) -> io::Result<()> {
        let mut table =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        let mut firsts = HashMap::new();
        for row in self.rows() {
            let first = row
                .key
                .as_ref()
                .filter(|_| !row.file.is_empty())
                .map(|key| *firsts.entry(key).or_insert(&row.file));
            let note = match first.filter(|&first| *first != row.file) {
                Some(first) => format!("{DUPLICATE}{first}"),
                None if row.note.starts_with(DUPLICATE) => String::new(),
                None if row.note.starts_with(FORMULA_STARTS) => format!("'{}", row.note),
                None => row.note.clone(),
            };
            table.serialize(Row { note, ..row.clone() })?;
        }
        let rows = table.into_inner().map_err(|error| error.into_error())?;
        let mark = if rows.is_ascii() { "" } else { BYTE_ORDER_MARK };
        let content = &mut Cursor::new([mark.as_bytes(), &rows].concat());
        if rows.is_empty() {
            Ok(())
        } else {
            atomic::write(&self.folder.join(NAME), content, true).map(drop)
        }
    }
}
