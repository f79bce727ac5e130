//! Writes a file whole or not at all, and never over something that matters.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// What became of a write that did not fail.
#[derive(PartialEq)]
pub enum Written {
    /// The file now has the content, or had it already.
    Yes,
    /// A file with other content is there, and stays.
    Differs,
}

pub fn write(
    path: &Path,
    content: &mut (impl Read + Seek),
    may_replace: bool,
) -> io::Result<Written> {
    let existing = fs::metadata(path).ok();
    match &existing {
        // A device such as /dev/stdout must not be renamed over.
        Some(metadata) if !metadata.is_file() => {
            content.rewind()?;
            return io::copy(content, &mut File::options().append(true).open(path)?)
                .map(|_| Written::Yes);
        }
        Some(_) if has_content(path, content).unwrap_or(false) => return Ok(Written::Yes),
        Some(metadata) if !may_replace && metadata.len() > 0 => return Ok(Written::Differs),
        _ => {}
    }
    let path = behind_links(path)?;
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new()
        .prefix(".sudoku-scan-")
        .make_in(folder, |draft| File::create_new(draft))?;
    content.rewind()?;
    io::copy(content, draft.as_file_mut())?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
        // Without this, a power cut could leave neither the old content nor the new.
        draft.as_file().sync_data()?;
    }
    draft.persist(path)?;
    Ok(Written::Yes)
}

/// The file that a link leads to, even if it is yet to be made, so that the link stays.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let last = std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last();
    last.filter(|path| !path.is_symlink()).ok_or(io::Error::other("its links go round in a circle"))
}

fn has_content(path: &Path, content: &mut (impl Read + Seek)) -> io::Result<bool> {
    content.rewind()?;
    let (mut old, mut new) = (BufReader::new(File::open(path)?), BufReader::new(content));
    loop {
        let (old_part, new_part) = (old.fill_buf()?, new.fill_buf()?);
        let length = old_part.len().min(new_part.len());
        if length == 0 || old_part[..length] != new_part[..length] {
            return Ok(old_part.is_empty() && new_part.is_empty());
        }
        old.consume(length);
        new.consume(length);
    }
}
