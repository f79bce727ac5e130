//! Turns the command line's inputs into a list of things to read.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::arguments::Arguments;
use crate::folders;

/// Enough of a file's start to tell a picture from text, and our own drawings from photos.
pub const SNIFFED_BYTES: u64 = 1024;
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
    /// A pipe or a device, which has no folder to save in.
    Stream,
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

/// The inputs, and notes on what was passed over.
pub fn expand(arguments: &Arguments) -> (Vec<Input>, Vec<String>) {
    let (mut inputs, mut notes) = (Vec::new(), Vec::new());
    for name in &arguments.inputs {
        let kind = if name.as_os_str() == "-" {
            Kind::StandardInput
        } else if name.is_dir() {
            inputs.extend(folders::inputs_in(name, arguments, &mut notes));
            continue;
        } else if is_literal(name) {
            Kind::Literal
        } else if is_stream(name) {
            Kind::Stream
        } else {
            Kind::File
        };
        inputs.push(Input { name: name.clone(), kind });
    }
    (inputs, notes)
}

/// The system's words without its error number.
pub fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

fn is_stream(name: &Path) -> bool {
    let is_descriptor =
        ["/dev/fd", "/dev/stdin", "/proc/self/fd"].iter().any(|d| name.starts_with(d));
    is_descriptor || name.metadata().is_ok_and(|metadata| !metadata.is_file())
}

fn is_literal(name: &Path) -> bool {
    let text = name.to_string_lossy();
    let cells = text.chars().filter(|c| c.is_ascii_digit() || "._-*x".contains(*c)).count();
    let is_link = text.starts_with("https://") || text.starts_with("http://");
    let is_path = text.contains('/') && !text.contains("://");
    (cells >= FEWEST_CELLS_OF_A_LITERAL || is_link) && !is_path && !name.exists()
}

pub fn sniff(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?.take(SNIFFED_BYTES).read_to_end(&mut start)?;
    Ok(start)
}
