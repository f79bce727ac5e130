//! Saves a changed puzzle into its own text file.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use crate::board::Puzzle;

use super::atomic;

/// A file with one puzzle and its comments is far smaller than this many bytes.
const LARGEST_FILE: u64 = 16 << 20;

/// Waits for other runs that write in the folder, and keeps them out while the result lives.
///
/// Files are replaced, so a lock on one would be lost. `None` where folders take no lock.
pub fn lock(folder: &Path) -> Option<File> {
    let folder = File::open(folder).ok()?;
    folder.lock().ok().map(|()| folder)
}

/// The puzzle of a file that holds just one.
pub fn puzzle_in(path: &Path) -> Option<Puzzle> {
    path.metadata().ok().filter(|file| file.is_file() && file.len() <= LARGEST_FILE)?;
    Puzzle::only_one_in(&std::fs::read(path).ok()?)
}

/// Other rules replace those of a file, and it is easy to forget that its cages or regions are rules too.
fn forgotten(old: &Puzzle, new: &Puzzle) -> Option<io::Error> {
    let ([before, after], rules) = ([old, new].map(|own| own.variant().names()), new.variant());
    let is_lost = |(name, _): &(&str, &str)| before.contains(name) && !after.contains(name);
    let (name, lost) = [("killer", "cages"), ("jigsaw", "regions")].into_iter().find(is_lost)?;
    let adds_a_rule = after.iter().any(|name| !before.contains(name));
    adds_a_rule.then(|| {
        io::Error::other(format!("that would drop its {lost}; --rules {rules},{name} keeps them"))
    })
}

pub fn update(path: &Path, puzzle: &Puzzle) -> io::Result<()> {
    let content = match path.metadata() {
        Err(_) => Some(puzzle.to_file().into_bytes()),
        Ok(metadata) if metadata.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        Ok(metadata) if !metadata.is_file() || metadata.len() > LARGEST_FILE => None,
        Ok(_) => {
            let mut old = Vec::new();
            File::open(path)?.read_to_end(&mut old)?;
            if let Some(error) = Puzzle::only_one_in(&old).and_then(|old| forgotten(&old, puzzle)) {
                return Err(error);
            }
            puzzle.written_into(&old)
        }
    };
    let content =
        content.ok_or(io::Error::other("that would lose its layout, or other things in it"))?;
    atomic::write(path, &mut Cursor::new(content), true).map(drop)
}
