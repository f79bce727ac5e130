//! Opens inputs one after another, and cuts them into pieces of work.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::iter::once;

use sudoku_scan::text::{Found, Reader, TextError};
use sudoku_scan::{MAX_FILE_BYTES, PictureError};

use crate::inputs::{Input, Kind, SNIFFED_BYTES, describe};

/// Enough that handing them to a thread costs little beside solving them.
const PUZZLES_PER_JOB: usize = 512;
/// In a folder, only files with these endings are reported if they hold nothing to read.
const EXPECTED_ENDINGS: &str = "jpg jpeg png webp gif bmp tif tiff heic heif avif pdf sdk sdm ss";

pub enum Job {
    Picture(Vec<u8>),
    Text {
        puzzles: Vec<Result<Found, TextError>>,
        /// The first one's place in its input, from 1.
        first_index: usize,
    },
    Failed(String),
    /// A folder's file that is no picture or puzzle.
    Skipped,
}

type Jobs = Box<dyn Iterator<Item = Job>>;

/// At least one job. `chunk_limit` caps the puzzles in each, for when they are costly.
pub fn jobs(input: &Input, chunk_limit: Option<usize>) -> Jobs {
    let chunk = chunk_limit.unwrap_or(PUZZLES_PER_JOB);
    open(input, chunk).unwrap_or_else(|error| Box::new(once(Job::Failed(describe(&error)))))
}

fn open(input: &Input, chunk: usize) -> io::Result<Jobs> {
    let (mut source, size): (Box<dyn Read>, u64) = match &input.kind {
        Kind::Unusable(cause) => return Err(io::Error::other(cause.as_str())),
        Kind::StandardInput => (Box::new(io::stdin()), 0),
        Kind::Literal => (Box::new(Cursor::new(input.name.to_string_lossy().into_owned())), 0),
        Kind::File | Kind::InFolder => {
            let file = File::open(&input.name)?;
            let size = file.metadata()?.len();
            (Box::new(file), size)
        }
    };
    let mut bytes = Vec::new();
    source.by_ref().take(SNIFFED_BYTES).read_to_end(&mut bytes)?;
    if sudoku_scan::is_picture(&bytes) {
        if size > MAX_FILE_BYTES {
            return Err(io::Error::other(PictureError::FileTooLarge));
        }
        bytes.try_reserve_exact(size as usize)?;
        source.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        return Ok(Box::new(once(Job::Picture(bytes))));
    }

    let mut reader = Reader::new(Cursor::new(bytes).chain(source)).peekable();
    let has_nothing = reader
        .peek()
        .is_some_and(|first| first.as_ref().is_err_and(|e| e.line().is_none() && !e.is_io()));
    let is_expected = |ending: &std::ffi::OsStr| {
        EXPECTED_ENDINGS.split(' ').any(|e| ending.eq_ignore_ascii_case(e))
    };
    if input.kind == Kind::InFolder
        && has_nothing
        && !input.name.extension().is_some_and(is_expected)
    {
        return Ok(Box::new(once(Job::Skipped)));
    }
    Ok(Box::new((1..).step_by(chunk).map_while(move |first_index| {
        let puzzles: Vec<_> = reader.by_ref().take(chunk).collect();
        (!puzzles.is_empty()).then_some(Job::Text { puzzles, first_index })
    })))
}
