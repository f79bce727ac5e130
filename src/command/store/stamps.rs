//! Which files an output folder's results came from, so that a later run knows what is new.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::atomic;

const NAME: &str = ".sudoku-scan.json";

/// A file as it was when it was read.
#[derive(Clone, Serialize, Deserialize)]
pub struct Stamp {
    /// Without links, so that it is the same however the file was named.
    pub path: String,
    size: u64,
    modified: SystemTime,
    all_grids: bool,
}

impl Stamp {
    pub fn of(file: &Path, all_grids: bool) -> Option<Stamp> {
        let (path, metadata) = (file.canonicalize().ok()?, file.metadata().ok()?);
        let (size, modified) = (metadata.len(), metadata.modified().ok()?);
        Some(Stamp { path: path.to_string_lossy().into_owned(), size, modified, all_grids })
    }

    /// Whether the file is unchanged, though it may have been moved, and no more is wanted of it.
    pub fn covers(&self, later: &Stamp) -> bool {
        (self.size, self.modified) == (later.size, later.modified)
            && self.all_grids >= later.all_grids
    }
}

/// By the source in the index. Losing them costs only a second reading.
pub type Stamps = BTreeMap<String, Stamp>;

pub fn read(folder: &Path) -> Stamps {
    let path = Some(folder.join(NAME)).filter(|path| path.is_file());
    path.and_then(|path| serde_json::from_slice(&std::fs::read(path).ok()?).ok())
        .unwrap_or_default()
}

pub fn write(folder: &Path, stamps: &Stamps) -> io::Result<()> {
    atomic::write(&folder.join(NAME), &mut Cursor::new(serde_json::to_vec(stamps)?), true).map(drop)
}
