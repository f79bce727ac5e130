//! An output folder: where each input's files go in it, and the upkeep of its index.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io;
use std::path::{Component, Path, PathBuf, absolute};
use std::time::{Duration, Instant};

use super::index::{self, Index, Row};
use super::stamps::{self, Stamp, Stamps};
use super::update;
use crate::command::arguments::Arguments;
use crate::command::input::Input;
use crate::command::report::Report;

/// During a run, the index is written at most this often, and in a twentieth of the time.
const LEAST_PAUSE: Duration = Duration::from_millis(250);
const PAUSES_PER_WRITE: u32 = 20;

pub struct Folder {
    pub index: Index,
    stamps: Stamps,
    /// The source in the index for each stamp's path.
    sources: HashMap<String, String>,
    /// The folder that holds all inputs, and that this one mirrors.
    root: PathBuf,
    all_grids: bool,
    /// A combined result is not all that its picture shows, so that never counts as finished.
    is_combining: bool,
    /// The source that is being read, with the rows that it had and the stamp that it will get.
    current: Option<(String, Vec<Row>, Option<Stamp>)>,
    /// Inputs without a file, which share one source.
    started: HashSet<String>,
    due: Instant,
    /// Runs into one folder take turns.
    _lock: Option<File>,
}

/// The absolute path without `..`, with links left as they are.
fn plain(path: &Path) -> PathBuf {
    let whole = absolute(path).unwrap_or_else(|_| path.to_owned());
    whole.components().fold(PathBuf::new(), |mut plain, part| {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
        plain
    })
}

fn common_folder(inputs: &[PathBuf]) -> PathBuf {
    let folder = |path: &PathBuf| if path.is_dir() { plain(path) } else { plain(&path.join("..")) };
    let common = |one: PathBuf, other: PathBuf| {
        one.ancestors()
            .find(|above| other.starts_with(above))
            .map(Path::to_owned)
            .unwrap_or_default()
    };
    inputs
        .iter()
        .filter(|path| path.is_dir() || path.is_file())
        .map(folder)
        .reduce(common)
        .unwrap_or_default()
}

impl Folder {
    pub fn open(path: &Path, arguments: &Arguments) -> io::Result<Folder> {
        std::fs::create_dir_all(path)?;
        let (_lock, stamps) = (update::lock(path), stamps::read(path));
        Ok(Folder {
            index: Index::open(path)?,
            sources: stamps
                .iter()
                .map(|(source, own)| (own.path.clone(), source.clone()))
                .collect(),
            stamps,
            root: common_folder(&arguments.inputs),
            all_grids: arguments.all_grids,
            is_combining: arguments.combine,
            current: None,
            started: HashSet::new(),
            due: Instant::now(),
            _lock,
        })
    }

    /// What the index calls the input, and its stamp if it is a file.
    fn identify(&self, input: &Input) -> (String, Option<Stamp>) {
        let named = index::field(&input.name);
        let Some(stamp) = input.path().and_then(|path| Stamp::of(path, self.all_grids)) else {
            return (named, None);
        };
        // From another working folder, the same name may be another file.
        let is_taken = self.stamps.get(&named).is_some_and(|other| Path::new(&other.path).exists());
        let new = if is_taken { stamp.path.clone() } else { named };
        (self.sources.get(&stamp.path).cloned().unwrap_or(new), Some(stamp))
    }

    /// Its rows, if it has not changed since they were made, and their files are still there.
    pub fn finished(&self, input: &Input) -> Option<&[Row]> {
        let (source, stamp) = self.identify(input);
        let rows = self.index.rows_of(&source);
        let is_done = |row: &Row| {
            self.index.path_of(row).map_or(row.status == "no-grid", |path| path.is_file())
        };
        let is_unchanged = self.stamps.get(&source)?.covers(&stamp?);
        Some(rows).filter(|rows| is_unchanged && !rows.is_empty() && rows.iter().all(is_done))
    }

    pub fn files_of(&self, input: &Input) -> Vec<PathBuf> {
        let rows = self.index.rows_of(&self.identify(input).0);
        rows.iter().filter_map(|row| self.index.path_of(row)).collect()
    }

    /// The folder within this one that stands for the input's own.
    pub fn mirror_of(&self, input: &Input) -> PathBuf {
        let own = input.path().map(|path| plain(&path.join("..")));
        let below = own.as_deref().and_then(|own| own.strip_prefix(&self.root).ok());
        let parts = below.into_iter().flat_map(Path::components);
        let names = parts.filter(|part| matches!(part, Component::Normal(_)));
        names.fold(self.index.folder.clone(), |path, name| path.join(name))
    }

    /// Its results are to take the place of the input's earlier rows.
    pub fn begin(&mut self, input: &Input) {
        self.end();
        let (source, stamp) = self.identify(input);
        let stamp = stamp.filter(|_| !self.is_combining);
        let is_again = stamp.is_none() && !self.started.insert(source.clone());
        let rows = self.index.rows_mut(&source);
        let earlier = if is_again { Vec::new() } else { rows.split_off(0) };
        self.stamps.remove(&source);
        self.current = Some((source, earlier, stamp));
    }

    /// The file that the result with this number, from 1, had in an earlier run.
    pub fn earlier_file(&self, number: usize) -> Option<PathBuf> {
        self.index.path_of(self.current.as_ref()?.1.get(number - 1)?)
    }

    pub fn add(&mut self, report: &Report) -> io::Result<()> {
        let Some((source, ..)) = &self.current else { return Ok(()) };
        let mut row = Row::new(source, report.origin.page, report.status());
        report.answer().inspect(|answer| row.describe(&answer.view, answer.difficulty));
        if let Some(failure) = report.errors().chain(&report.refusals).next() {
            row.note = failure.clone();
        }
        let file = report.saved.as_ref().or(report.kept.as_ref());
        let within = file.and_then(|path| path.strip_prefix(&self.index.folder).ok());
        row.file = within.map(index::field).unwrap_or_default();
        self.index.rows_mut(source).push(row);
        if Instant::now() < self.due { Ok(()) } else { self.write() }
    }

    fn end(&mut self) {
        if let Some((source, _, Some(stamp))) = self.current.take() {
            self.sources.insert(stamp.path.clone(), source.clone());
            self.stamps.insert(source, stamp);
        }
    }

    fn write(&mut self) -> io::Result<()> {
        let start = Instant::now();
        self.index.write()?;
        if !self.stamps.is_empty() {
            stamps::write(&self.index.folder, &self.stamps)?;
        }
        self.due = Instant::now() + LEAST_PAUSE.max(PAUSES_PER_WRITE * start.elapsed());
        Ok(())
    }

    pub fn close(mut self) -> io::Result<()> {
        self.end();
        self.write()
    }
}
