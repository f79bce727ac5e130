//! Saves puzzles, indexes, collections, printouts, overlays and stage pictures.

mod atomic;
mod collection;
mod folder;
pub mod index;
mod joint;
mod names;
mod pictures;
pub mod stamps;
pub mod update;
mod writer;

use std::fs::File;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use crate::board::{Paper, Printout, Puzzle};
use crate::command::arguments::{Arguments, PaperSize};
use crate::command::console::Console;
use crate::command::exit::Exit;
use crate::command::input::{Input, describe};
use crate::command::messages::counted;
use crate::command::report::{Origin, Report};
use collection::Collection;
use folder::Folder;
use index::{Index, Row};
use joint::JointFile;
pub use writer::is_folder;
use writer::{Miss, Writer};

const ONE_PUZZLE_ONLY: &str = "--update takes one puzzle, but there are several; use -o instead";

/// Where a puzzle in a booklet comes from. A line of a long list says nothing to its reader.
fn caption(input: &Input, origin: Origin) -> String {
    let name = input.path().and_then(Path::file_stem).unwrap_or_default().to_string_lossy();
    match origin {
        Origin { page: Some(page), .. } => format!("From {name}, page {page}"),
        Origin { line: Some(_), is_one_of_many: true, .. } => String::new(),
        _ if name.is_empty() => String::new(),
        _ => format!("From {name}"),
    }
}

/// Also brings the index up to date, if the file is in an output folder.
fn updated(path: PathBuf, puzzle: &Puzzle) -> Result<PathBuf, Miss> {
    update::update(&path, puzzle).map_err(|error| {
        let (name, cause) = (path.display(), describe(&error));
        Miss::Failed(format!("can't update {name}: {cause}; it is left alone, and -o saves a copy"))
    })?;
    let whole = path.canonicalize().unwrap_or_default();
    let folder = whole.ancestors().skip(1).find(|above| above.join(index::NAME).is_file());
    if let Some(Ok(index)) = folder.map(Index::open)
        && index.rows().any(|row| index.path_of(row).as_ref() == Some(&whole))
    {
        // If this fails, the next run that opens the index catches up.
        index.write().ok();
    }
    Ok(path)
}

/// Such a file loses nothing when it is replaced, and was likely saved before marks were kept.
fn lacks_only_the_marks(path: &Path, puzzle: &Puzzle) -> bool {
    let unmarked = puzzle.without_marks().to_file();
    let has_its_length =
        path.metadata().is_ok_and(|file| file.is_file() && file.len() == unmarked.len() as u64);
    has_its_length && std::fs::read(path).is_ok_and(|old| old == unmarked.as_bytes())
}

pub struct Store<'a> {
    arguments: &'a Arguments,
    writer: Writer<'a>,
    /// Present if `--output` names a file rather than a folder.
    joint: Option<JointFile>,
    /// Present if it names a folder, unless that has an index.csv of another program.
    folder: Option<Folder>,
    collection: Option<Collection>,
    printout: Printout,
    /// With `--update`, from before the file is read until it is written.
    _lock: Option<File>,
}

impl<'a> Store<'a> {
    /// Fails with a message if the outputs don't suit the inputs.
    pub fn new(
        arguments: &'a Arguments,
        inputs: &[Input],
        console: &Console,
    ) -> Result<Store<'a>, String> {
        match inputs {
            [_, _, ..] if arguments.update => return Err(ONE_PUZZLE_ONLY.to_owned()),
            [input] if arguments.update && input.path().is_none() => {
                return Err("--update needs a file to update; use -o instead".to_owned());
            }
            _ => {}
        }
        let mut writer = Writer::new(arguments, inputs)?;
        let joint = arguments.output.clone().filter(|_| !arguments.has_output_folder);
        let folder = arguments.output_folder().and_then(|path| {
            let warn = |error: &_| {
                let (index, cause) = (path.join(index::NAME), describe(error));
                console.say(&format!("warning: can't keep {}: {cause}", index.display()));
            };
            Folder::open(path, arguments).inspect_err(warn).ok()
        });
        if let Some(Folder { index, .. }) = &folder {
            index
                .rows()
                .filter_map(|row| index.path_of(row))
                .for_each(|path| writer.names.reserve(&path));
        }
        let mut printout = Printout::default();
        (printout.title, printout.has_answers) =
            (arguments.title.clone().unwrap_or_default(), arguments.answers);
        if let Some(PaperSize::Letter) = arguments.paper {
            printout.paper = Paper::Letter;
        }
        let updated = inputs
            .first()
            .filter(|_| arguments.update)
            .and_then(|own| own.path()?.canonicalize().ok());
        Ok(Store {
            arguments,
            joint: joint.map(|path| JointFile::new(path, arguments.force)),
            folder,
            collection: arguments.collect.clone().map(Collection::new),
            printout,
            _lock: updated.and_then(|path| update::lock(path.parent()?)),
            writer,
        })
    }

    /// The input's rows in the index, if there is no need to read it again.
    pub fn finished(&self, input: &Input) -> Option<&[Row]> {
        self.folder.as_ref().filter(|_| self.arguments.skips_finished_inputs())?.finished(input)
    }

    /// The input's files in the index.
    pub fn files_of(&self, input: &Input) -> Vec<PathBuf> {
        self.folder.as_ref().map_or(Vec::new(), |folder| folder.files_of(input))
    }

    pub fn writes_last(&self) -> bool {
        self.joint.is_some() || self.arguments.print.is_some()
    }

    /// Whether anything may yet be written, with these inputs still to come.
    pub fn may_write(&self, inputs: &[Input]) -> bool {
        self.arguments.outputs().next().is_some() || !(self.arguments.no_save || inputs.is_empty())
    }

    /// Saves what belongs to these reports, and notes in each what became of it.
    pub fn save(&mut self, input: &Input, reports: &mut [Report]) -> Result<(), String> {
        if self.arguments.update && reports.len() > 1 {
            return Err(ONE_PUZZLE_ONLY.to_owned());
        }
        self.collect(reports);
        for report in reports {
            if let Some(folder) = self.folder.as_mut().filter(|_| report.origin.index == 1) {
                folder.begin(input);
            }
            self.save_puzzle(input, report);
            // If the index can't be written now, that is said when it fails again at the end.
            self.folder.as_mut().map(|folder| folder.add(report));
            pictures::save(&mut self.writer, self.arguments, input, report);
            let printed = report
                .answer()
                .filter(|a| self.arguments.print.is_some() && a.view.is_sound_puzzle());
            printed.inspect(|answer| {
                let source = caption(input, report.origin);
                self.printout.add_solved(answer.puzzle(), &source, answer.view.solution())
            });
        }
        Ok(())
    }

    fn collect(&mut self, reports: &mut [Report]) {
        let Some(collection) = &mut self.collection else { return };
        let (mut grids, mut collected) = (Vec::new(), Vec::new());
        for report in reports {
            let Some(answer) = report.answer().filter(|answer| answer.view.is_sound_puzzle())
            else {
                continue;
            };
            if let Some(speciality) = answer.puzzle().speciality() {
                report.refusals.push(format!(
                    "not collected, as a collection can't carry {speciality}; -o saves all of it"
                ));
            } else {
                grids.push(answer.puzzle().to_sdm());
                collected.push(report);
            }
        }
        let added = if grids.is_empty() { Ok(()) } else { collection.add(&grids) };
        let path = &collection.path;
        for report in collected {
            match &added {
                Ok(()) => report.saved = Some(path.clone()),
                Err(error) => report.write_errors.push(format!(
                    "can't add to {}: {}",
                    path.display(),
                    describe(error)
                )),
            }
        }
    }

    fn save_puzzle(&mut self, input: &Input, report: &mut Report) {
        let is_saving = !self.arguments.no_save && self.collection.is_none();
        let Some(answer) = report.answer().filter(|_| is_saving) else { return };
        let (is_picture, earlier) = (answer.scan.is_some(), answer.earlier.as_ref());
        let is_alone = !report.origin.is_one_of_many && !self.writer.has_several_inputs;
        let path = match &mut self.joint {
            Some(joint) if is_alone && earlier.is_some_and(|own| own.path == joint.path) => {
                joint.path.clone()
            }
            Some(joint) => {
                joint.add(answer.puzzle());
                let path = joint.path.clone();
                let result =
                    if joint.is_refused { Err(self.writer.refusal(&path)) } else { Ok(path) };
                // One warning will do for a whole text.
                if result.is_ok()
                    || is_picture
                    || self.arguments.is_json()
                    || report.origin.index == 1
                {
                    report.saved = Miss::note(result, report);
                }
                return;
            }
            None if self.arguments.update && is_picture => input.name.with_extension("txt"),
            None if is_picture || self.arguments.output.is_some() => {
                let Some(path) = self.name_for(input, report.origin) else { return };
                path
            }
            None if self.arguments.update || earlier.is_some() => input.name.clone(),
            None => return,
        };
        let result = match earlier.filter(|own| own.path == path) {
            Some(own) if !own.is_outdated => Ok(path),
            own if own.is_some() || self.arguments.update => updated(path, answer.puzzle()),
            _ => {
                let content = Cursor::new(answer.puzzle().to_file());
                let lacks_only_marks = lacks_only_the_marks(&path, answer.puzzle());
                let written = self.writer.write(path.clone(), Ok(content), lacks_only_marks);
                report.kept = matches!(written, Err(Miss::Refused(_))).then_some(path);
                written.map_err(|miss| miss.advising("use -o or --no-save"))
            }
        };
        report.saved = Miss::note(result, report);
    }

    /// In the output folder, or else beside the input.
    fn name_for(&mut self, input: &Input, origin: Origin) -> Option<PathBuf> {
        let folder = match &self.folder {
            Some(folder) => match folder.earlier_file(origin.index) {
                Some(path) => return Some(path),
                None => folder.mirror_of(input),
            },
            None => {
                self.arguments.output.as_deref().or(input.path().and_then(Path::parent))?.to_owned()
            }
        };
        let mut claim = || self.writer.names.claim(&folder, input.file_name(), origin, ".txt");
        // A picture may be misnamed `x.txt`.
        let is_own = |path: &PathBuf| origin.line.is_none() && *path == input.name;
        Some(Some(claim()).filter(|path| !is_own(path)).unwrap_or_else(claim))
    }

    /// Writes the files that hold many puzzles. `last` are the reports that are yet to be shown.
    pub fn finish(self, last: &mut [Report], console: &mut Console) {
        let mut misses = Vec::new();
        if let Some(Err(error)) = self.folder.map(Folder::close) {
            misses.push(Miss::Failed(format!("can't write {}: {}", index::NAME, describe(&error))));
        }
        if let Some(mut joint) = self.joint {
            let (path, has_comment) = (joint.path.clone(), joint.has_comment);
            let lacks_only_marks = joint.lacks_only_marks();
            match joint.into_content().map(|content| self.writer.write(path, content, lacks_only_marks)) {
                Some(Err(miss)) => {
                    last.iter_mut().for_each(|report| report.saved = None);
                    misses.push(miss);
                }
                Some(Ok(path)) if has_comment => console.say(&format!(
                    "warning: {} has comment lines for doubts, rules or shapes, and OpenSudoku rejects a \
                     collection with any; --collect writes none",
                    path.display()
                )),
                _ => {}
            }
        }
        match &self.arguments.print {
            Some(path) if self.printout.is_empty() => {
                console.say(&format!(
                    "{} is not written, as no puzzle has one sure solution",
                    path.display()
                ));
            }
            Some(path) => match self.writer.write(
                path.clone(),
                Ok(Cursor::new(self.printout.to_pdf())),
                false,
            ) {
                Ok(path) => {
                    let count = counted(self.printout.len(), "puzzle", "puzzles");
                    console.say_last(format!("{} is ready to print, with {count}", path.display()));
                }
                Err(miss) => misses.push(miss),
            },
            None => {}
        }
        if let Some(Collection { path, added, duplicates, .. }) = self.collection {
            console
                .say_last(format!("{}: {added} added, {duplicates} there already", path.display()));
        }
        for miss in misses {
            match (last.iter_mut().find(|report| report.answer().is_some()), miss) {
                (Some(report), miss) => drop(Miss::note(Err(miss), report)),
                (None, Miss::Refused(message)) => console.say(&format!("warning: {message}")),
                (None, Miss::Failed(message)) => console.fail(&message, Exit::Error),
            }
        }
    }
}
