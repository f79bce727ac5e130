//! Saves puzzles, overlays and stage pictures.

mod atomic;
mod collection;
mod names;

use std::collections::HashSet;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf, is_separator};

use sudoku_scan::{Canvas, text};

use crate::arguments::Arguments;
use crate::console::Console;
use crate::exit::Exit;
use crate::inputs::{Input, describe, sniff};
use crate::report::{Place, Report};
use atomic::Written;
use collection::Collection;
use names::Names;

pub struct Store<'a> {
    arguments: &'a Arguments,
    /// Canonical paths of the inputs, which are never replaced.
    inputs: HashSet<PathBuf>,
    names: Names,
    /// Present if `--output` names a file rather than a folder.
    collection: Option<Collection>,
    is_overlay_folder: bool,
}

impl<'a> Store<'a> {
    /// Fails with a message if an output would replace an input.
    pub fn new(arguments: &'a Arguments, inputs: &[Input]) -> Result<Store<'a>, String> {
        let is_folder = |path: &PathBuf| {
            let is_new_and_for_many =
                inputs.len() > 1 && path.extension().is_none() && !path.exists();
            path.is_dir() || path.to_string_lossy().ends_with(is_separator) || is_new_and_for_many
        };
        let store = Store {
            arguments,
            inputs: inputs.iter().filter_map(|input| input.path()?.canonicalize().ok()).collect(),
            names: Names::default(),
            collection: arguments
                .output
                .clone()
                .filter(|path| !is_folder(path))
                .map(Collection::new),
            is_overlay_folder: arguments.overlay.as_ref().is_some_and(is_folder),
        };
        for (flag, path) in [("--output", &arguments.output), ("--overlay", &arguments.overlay)] {
            if let Some(path) = path.as_ref().filter(|path| store.is_input(path)) {
                let path = path.display();
                return Err(format!(
                    "{path} is an input, and is never replaced; give {flag} another name"
                ));
            }
        }
        Ok(store)
    }

    fn is_input(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.inputs.contains(&path))
    }

    /// Saves what belongs to these reports, and notes in each what became of it.
    pub fn save(
        &mut self,
        input: &Input,
        reports: &mut [Report],
        are_last: bool,
        console: &mut Console,
    ) {
        for report in reports.iter_mut() {
            self.save_puzzle(input, report, console);
            self.save_pictures(input, report, console);
        }
        let Some(collection) = self.collection.take_if(|_| are_last) else { return };
        let path = collection.path.clone();
        let Some(content) = collection.into_content() else { return };
        let written = self.write(&path, content, self.arguments.force, console);
        let mut readable = reports.iter_mut().filter(|report| report.answer().is_some()).peekable();
        match (written, readable.peek_mut()) {
            (Ok(saved), _) => readable.for_each(|report| report.saved.clone_from(&saved)),
            (Err(message), None) => console.fail(&message, Exit::Error),
            (Err(message), Some(first)) => {
                first.write_errors.push(message);
                readable.for_each(|report| report.saved = None);
            }
        }
    }

    fn save_puzzle(&mut self, input: &Input, report: &mut Report, console: &Console) {
        let Some(answer) = report.answer().filter(|_| !self.arguments.no_save) else { return };
        if let Some(collection) = &mut self.collection {
            collection.add(&answer.puzzle);
            // The file is only written at the end, and one that exists may then have to stay.
            let will_be_written = self.arguments.force || !collection.path.exists();
            report.saved = will_be_written.then(|| collection.path.clone());
            return;
        }
        let beside = input.path().and_then(Path::parent).filter(|_| answer.scan.is_some());
        let Some(folder) = self.arguments.output.as_deref().or(beside) else { return };
        let mut path = self.names.claim(folder, input.file_name(), report.place, ".txt");
        if path == input.name && answer.scan.is_some() {
            // A picture that is misnamed `x.txt`.
            path = self.names.claim(folder, input.file_name(), report.place, ".txt");
        }
        let content = Cursor::new(text::to_file(&answer.puzzle));
        match self.write(&path, Ok(content), self.arguments.force, console) {
            Ok(saved) => report.saved = saved,
            Err(message) => report.write_errors.push(format!("{message}; use -o or --no-save")),
        }
    }

    fn save_pictures(&mut self, input: &Input, report: &mut Report, console: &Console) {
        let arguments = self.arguments;
        if let (Some(target), Some(drawn)) = (&arguments.overlay, report.overlay.take()) {
            let path = if self.is_overlay_folder {
                self.names.claim(target, input.file_name(), report.place, "-overlay.jpg")
            } else {
                let ending =
                    target.extension().map_or(String::new(), |e| format!(".{}", e.display()));
                let stem = target.file_stem().map_or(Path::new(""), Path::new);
                self.names.claim_numbered(target.parent().unwrap_or(Path::new("")), stem, &ending)
            };
            report.overlay_saved =
                self.write_picture(&path, drawn.map_err(io::Error::other), report, console);
        }
        for (stage, png) in std::mem::take(&mut report.stages) {
            let folder = arguments.debug_dir.as_deref().unwrap_or(Path::new(""));
            let place = Place { is_one_of_many: report.place.page.is_some(), ..report.place };
            let path = self.names.claim(folder, input.file_name(), place, &format!("-{stage}.png"));
            self.write_picture(&path, Ok(png), report, console);
        }
    }

    /// An earlier drawing of ours is replaced without `--force`.
    fn write_picture(
        &self,
        path: &Path,
        bytes: io::Result<Vec<u8>>,
        report: &mut Report,
        console: &Console,
    ) -> Option<PathBuf> {
        let is_ours = path.is_file() && sniff(path).is_ok_and(|start| Canvas::is_drawing(&start));
        let written =
            self.write(path, bytes.map(Cursor::new), self.arguments.force || is_ours, console);
        written.map_err(|message| report.write_errors.push(message)).ok().flatten()
    }

    /// Gives the path if the content is now there, and a message if writing failed.
    fn write(
        &self,
        path: &Path,
        content: io::Result<impl Read + Seek>,
        may_replace: bool,
        console: &Console,
    ) -> Result<Option<PathBuf>, String> {
        let (is_input, name) = (self.is_input(path), path.display());
        let written = content
            .and_then(|mut content| atomic::write(path, &mut content, may_replace && !is_input));
        let written =
            written.map_err(|error| format!("can't write {name}: {}", describe(&error)))?;
        if written == Written::Differs && is_input {
            console
                .say(&format!("warning: {name} differs, and stays as it is, since it is an input"));
        } else if written == Written::Differs {
            console
                .say(&format!("warning: {name} differs, and stays as it is; --force replaces it"));
        }
        Ok((written == Written::Yes).then(|| path.to_owned()))
    }
}
