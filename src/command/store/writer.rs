//! Decides whether a file may be written, and words what went wrong.

use std::collections::HashSet;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf, absolute, is_separator};

use super::atomic::{self, Written};
use super::names::Names;
use crate::command::arguments::Arguments;
use crate::command::input::{Input, describe};
use crate::command::report::Report;

pub struct Writer<'a> {
    pub names: Names,
    arguments: &'a Arguments,
    /// Canonical paths of the inputs, which are never replaced.
    inputs: HashSet<PathBuf>,
    pub has_several_inputs: bool,
}

/// Why a file was not written.
pub enum Miss {
    Refused(String),
    Failed(String),
}

impl Miss {
    /// The path that was written. A failure goes into the report.
    pub fn note(result: Result<PathBuf, Miss>, report: &mut Report) -> Option<PathBuf> {
        let note = |miss| match miss {
            Miss::Refused(message) if report.refusals.contains(&message) => {}
            Miss::Refused(message) => report.refusals.push(message),
            Miss::Failed(message) => report.write_errors.push(message),
        };
        result.map_err(note).ok()
    }

    pub fn advising(self, advice: &str) -> Miss {
        if let Miss::Failed(message) = self {
            Miss::Failed(format!("{message}; {advice}"))
        } else {
            self
        }
    }
}

pub fn is_folder(path: &Path, has_several_inputs: bool) -> bool {
    let is_new_and_for_many = has_several_inputs && path.extension().is_none() && !path.exists();
    path.is_dir() || path.to_string_lossy().ends_with(is_separator) || is_new_and_for_many
}

impl<'a> Writer<'a> {
    /// Fails with a message if an output would replace an input, or another output.
    pub fn new(arguments: &'a Arguments, inputs: &[Input]) -> Result<Writer<'a>, String> {
        let writer = Writer {
            names: Names::default(),
            arguments,
            inputs: inputs.iter().filter_map(|input| input.path()?.canonicalize().ok()).collect(),
            has_several_inputs: inputs.len() > 1,
        };
        let whole = |path: &Path| path.canonicalize().or_else(|_| absolute(path)).ok();
        let files =
            arguments.outputs().filter(|(flag, _)| matches!(*flag, "--collect" | "--print"));
        for (flag, path) in files {
            let is_rival = |other: &(&str, &Path)| other.0 != flag && whole(other.1) == whole(path);
            if let Some((other, _)) = arguments.outputs().find(is_rival) {
                return Err(format!(
                    "{flag} and {other} both name {}; give each its own",
                    path.display()
                ));
            }
        }
        match arguments.outputs().find(|(_, path)| writer.is_input(path)) {
            Some((flag, path)) => Err(format!(
                "{} is an input, and is never replaced; give {flag} another name",
                path.display()
            )),
            None => Ok(writer),
        }
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        is_folder(path, self.has_several_inputs)
    }

    fn is_input(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.inputs.contains(&path))
    }

    pub fn refusal(&self, path: &Path) -> Miss {
        let why =
            if self.is_input(path) { ", since it is an input" } else { "; --force replaces it" };
        Miss::Refused(format!("{} differs, and stays as it is{why}", path.display()))
    }

    /// Gives the path back if the content is now there.
    pub fn write(
        &self,
        path: PathBuf,
        content: io::Result<impl Read + Seek>,
        is_ours: bool,
    ) -> Result<PathBuf, Miss> {
        // Opening a pipe would wait for a reader, so only one that was asked for is written to.
        let is_asked_for = self.arguments.outputs().any(|(_, output)| output == path);
        if !is_asked_for && path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir()) {
            return Err(Miss::Refused(format!(
                "{} is a pipe or a device, and stays as it is",
                path.display()
            )));
        }
        let may_replace = (self.arguments.force || is_ours) && !self.is_input(&path);
        match content.and_then(|mut content| atomic::write(&path, &mut content, may_replace)) {
            Ok(Written::Yes) => Ok(path),
            Ok(Written::Differs) => Err(self.refusal(&path)),
            Err(error) => {
                Err(Miss::Failed(format!("can't write {}: {}", path.display(), describe(&error))))
            }
        }
    }
}
