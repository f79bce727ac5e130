//! One thing to read.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Enough of a file's start to tell a picture from text, and our own drawings from photos.
pub const SNIFFED_BYTES: u64 = 1024;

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

/// The system's words without its error number.
pub fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

pub fn sniff(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?.take(SNIFFED_BYTES).read_to_end(&mut start)?;
    Ok(start)
}
