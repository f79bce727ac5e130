//! Names output files so that no two results share one.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::command::report::Origin;

#[derive(Default)]
pub struct Names(HashSet<PathBuf>);

fn joined(base: &OsStr, rest: &str) -> OsString {
    [base, rest.as_ref()].into_iter().collect()
}

impl Names {
    /// The first free name among `photo.txt`, `photo.jpg.txt`, `photo.jpg-2.txt` and so on, where
    /// `.txt` stands for `ending`. One of many puzzles has its number too: `photo-3.txt`.
    pub fn claim(&mut self, folder: &Path, input: &Path, origin: Origin, ending: &str) -> PathBuf {
        let ending = if origin.is_one_of_many {
            format!("-{}{ending}", origin.index)
        } else {
            ending.to_owned()
        };
        let plain = joined(input.file_stem().unwrap_or_default(), &ending);
        if self.take(folder, &plain) {
            folder.join(plain)
        } else {
            self.claim_numbered(folder, input, &ending)
        }
    }

    /// The first free name among `base.jpg`, `base-2.jpg` and so on, where `.jpg` is `ending`.
    pub fn claim_numbered(&mut self, folder: &Path, base: &Path, ending: &str) -> PathBuf {
        let endings =
            std::iter::once(ending.to_owned()).chain((2..).map(|n| format!("-{n}{ending}")));
        let mut names = endings.map(|ending| joined(base.as_os_str(), &ending));
        folder.join(names.find(|name| self.take(folder, name)).unwrap_or_default())
    }

    /// No result will be given this name.
    pub fn reserve(&mut self, path: &Path) {
        self.take(path.parent().unwrap_or(path), path.file_name().unwrap_or_default());
    }

    fn take(&mut self, folder: &Path, name: &OsStr) -> bool {
        // The file system may ignore case.
        let path = folder.join(name.to_ascii_lowercase());
        self.0.insert(std::path::absolute(&path).unwrap_or(path))
    }
}
