//! Turns the command line's inputs into a list of things to read.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sudoku_scan::Canvas;

/// Enough of a file's start to tell a picture from text, and our own drawings from photos.
pub const SNIFFED_BYTES: u64 = 128;
/// An argument with this many cells is a puzzle, perhaps mistyped, rather than a missing file.
const FEWEST_CELLS_OF_A_LITERAL: usize = 60;

pub struct Input {
    /// As named on the command line, or found in a folder.
    pub name: PathBuf,
    pub kind: Kind,
}

#[derive(PartialEq)]
pub enum Kind {
    File,
    InFolder,
    StandardInput,
    Literal,
    /// A folder with nothing to read, and why.
    Unusable(String),
}

impl Input {
    pub fn path(&self) -> Option<&Path> {
        matches!(self.kind, Kind::File | Kind::InFolder).then_some(&self.name)
    }

    /// The file name that its outputs are named after.
    pub fn file_name(&self) -> &Path {
        let unnamed = if self.kind == Kind::StandardInput { "stdin" } else { "puzzle" };
        self.path().and_then(Path::file_name).map_or(Path::new(unnamed), Path::new)
    }
}

/// `output` is left out of folders, as it may be there from an earlier run.
pub fn expand(names: &[PathBuf], output: Option<&Path>) -> Vec<Input> {
    let output = output.and_then(|path| path.canonicalize().ok());
    let mut inputs = Vec::new();
    for name in names {
        let kind = if name.as_os_str() == "-" {
            Kind::StandardInput
        } else if name.is_dir() {
            match files_in(name, output.as_deref()) {
                Ok(files) if files.is_empty() => Kind::Unusable(NOTHING_IN_FOLDER.to_owned()),
                Ok(files) => {
                    inputs
                        .extend(files.into_iter().map(|name| Input { name, kind: Kind::InFolder }));
                    continue;
                }
                Err(error) => Kind::Unusable(describe(&error)),
            }
        } else if is_literal(name) {
            Kind::Literal
        } else {
            Kind::File
        };
        inputs.push(Input { name: name.clone(), kind });
    }
    inputs
}

const NOTHING_IN_FOLDER: &str =
    "the folder has no pictures or puzzles; subfolders are not searched";

/// The system's words without its error number.
pub fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

fn is_literal(name: &Path) -> bool {
    let text = name.to_string_lossy();
    let cells = text.chars().filter(|c| c.is_ascii_digit() || "._-*x".contains(*c)).count();
    let is_path = text.contains('/') && !text.contains("://");
    cells >= FEWEST_CELLS_OF_A_LITERAL && !is_path && !name.exists()
}

/// The folder's visible files in order of name, without those that this program wrote.
fn files_in(folder: &Path, output: Option<&Path>) -> io::Result<Vec<PathBuf>> {
    let (mut files, mut picture_names) = (Vec::new(), HashSet::new());
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if is_hidden
            || !path.is_file()
            || (output.is_some() && path.canonicalize().ok().as_deref() == output)
        {
            continue;
        }
        // A file that can't be opened stays in, so that its error is reported.
        let start = sniff(&path).unwrap_or_default();
        let is_picture = sudoku_scan::is_picture(&start);
        if is_picture {
            let names = [path.file_name(), path.file_stem()].into_iter().flatten();
            picture_names.extend(names.map(|name| name.as_encoded_bytes().to_vec()));
        }
        if !Canvas::is_drawing(&start) {
            files.push((path, is_picture));
        }
    }
    files.retain(|(path, is_picture)| *is_picture || !is_saved_from(path, &picture_names));
    files.sort();
    Ok(files.into_iter().map(|(path, _)| path).collect())
}

pub fn sniff(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?.take(SNIFFED_BYTES).read_to_end(&mut start)?;
    Ok(start)
}

/// Whether this is `x.txt` or `x-2.txt`, where `x` is a picture's name or stem.
fn is_saved_from(path: &Path, picture_names: &HashSet<Vec<u8>>) -> bool {
    let stem = path.file_stem().unwrap_or_default().as_encoded_bytes();
    let digits = stem.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let unnumbered = stem[..stem.len() - digits].strip_suffix(b"-").filter(|_| digits > 0);
    path.extension().is_some_and(|ending| ending == "txt")
        && [Some(stem), unnumbered].into_iter().flatten().any(|name| picture_names.contains(name))
}
