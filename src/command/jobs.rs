//! Opens inputs one after another, and cuts them into pieces of work.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::iter::{from_fn, once, once_with};
use std::path::PathBuf;

use crate::board::{Found, MAX_FILE_BYTES, Reader};
use crate::command::arguments::Arguments;
use crate::command::input::{Input, Kind, SNIFFED_BYTES, describe};
use crate::{PictureError, TextError};

/// Puzzles per job: enough that handing them to a thread costs little, and few enough that their memory
/// is reused.
const PUZZLES_PER_JOB: usize = 32;
/// Puzzles per job when each may bring an overlay, an explanation or a long list of solutions.
const COSTLY_PUZZLES_PER_JOB: usize = 2;
/// Bytes from which a file is read only once the jobs before it have freed their memory.
const LARGE_FILE: u64 = 32 << 20;
/// So many bytes of a pipe tell a picture from text, and are fewer than any puzzle has.
const FEWEST_SNIFFED_BYTES: usize = 32;
/// In a folder, only files with these endings are reported if they hold nothing to read.
const EXPECTED_ENDINGS: &str =
    "jpg jpeg png webp gif bmp tif tiff heic heif avif pdf sdk sdm ss ipuz opensudoku";

pub enum Job {
    Picture {
        bytes: Vec<u8>,
        /// The files that earlier runs may have saved from it.
        saved: Vec<PathBuf>,
    },
    Text {
        puzzles: Vec<Result<Found, TextError>>,
        /// The first one's place in its input, from 1.
        first_index: usize,
        is_one_of_many: bool,
    },
    Failed(String),
    /// A folder's file that is no picture or puzzle.
    Skipped,
}

/// `None` asks for all earlier jobs to be finished first.
type Jobs = Box<dyn Iterator<Item = Option<Job>>>;

/// At least one job. `listed` are the input's files in the output folder's index.
pub fn jobs(
    input: &Input,
    arguments: &Arguments,
    listed: Vec<PathBuf>,
) -> impl Iterator<Item = Option<Job>> {
    let is_large = input.name.metadata().is_ok_and(|metadata| metadata.len() > LARGE_FILE);
    let may_block = matches!(input.kind, Kind::Stream | Kind::StandardInput);
    let opened = || {
        open(input, arguments, listed).unwrap_or_else(|error| only(Job::Failed(describe(&error))))
    };
    (is_large || may_block).then_some(None).into_iter().chain(once_with(opened).flatten())
}

fn only(job: Job) -> Jobs {
    Box::new(once(Some(job)))
}

fn open(input: &Input, arguments: &Arguments, listed: Vec<PathBuf>) -> io::Result<Jobs> {
    let (mut source, size): (Box<dyn Read>, u64) = match &input.kind {
        Kind::Unusable(cause) => return Err(io::Error::other(cause.as_str())),
        Kind::StandardInput => (Box::new(io::stdin()), 0),
        Kind::Literal => (Box::new(Cursor::new(input.name.to_string_lossy().into_owned())), 0),
        Kind::File | Kind::InFolder | Kind::Stream => {
            let file = File::open(&input.name)?;
            let size = file.metadata()?.len();
            (Box::new(file), size)
        }
    };
    let mut bytes = start_of(&mut source)?;
    if !crate::board::is_picture(&bytes) {
        return Ok(text_jobs(Cursor::new(bytes).chain(source), input, arguments));
    } else if size > MAX_FILE_BYTES {
        return Err(io::Error::other(PictureError::FileTooLarge));
    }
    bytes.try_reserve_exact(size as usize)?;
    source.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(only(Job::Picture { bytes, saved: saved_files(input, arguments, listed) }))
}

/// Those in the output folder's index, the output file, and those beside the picture.
fn saved_files(input: &Input, arguments: &Arguments, listed: Vec<PathBuf>) -> Vec<PathBuf> {
    if arguments.force || arguments.no_save {
        return Vec::new();
    }
    let named = |base: &OsStr, ending: String| {
        input.name.with_file_name(OsString::from_iter([base, ending.as_ref()]))
    };
    let beside = input
        .path()
        .into_iter()
        .flat_map(|path| [path.file_stem(), path.file_name()])
        .flatten()
        .flat_map(|base| {
            let numbered = (1..).map(move |number| named(base, format!("-{number}.txt")));
            once(named(base, ".txt".to_owned())).chain(numbered.take_while(|path| path.exists()))
        });
    listed.into_iter().chain(arguments.output.clone()).chain(beside).collect()
}

/// Reads only as much of a pipe as it needs, so that it doesn't wait for more.
fn start_of(source: &mut impl Read) -> io::Result<Vec<u8>> {
    let (mut start, mut length) = (vec![0; SNIFFED_BYTES as usize], 0);
    while length < FEWEST_SNIFFED_BYTES
        && let count @ 1.. = source.read(&mut start[length..])?
    {
        length += count;
    }
    start.truncate(length);
    Ok(start)
}

/// Only a classic puzzle is sure to be quick, so any other ends its job, and all cores get work.
fn may_take_long(found: &Result<Found, TextError>) -> bool {
    found.as_ref().is_ok_and(|found| !found.puzzle.is_classic())
}

fn text_jobs(source: impl Read + 'static, input: &Input, arguments: &Arguments) -> Jobs {
    // Output files are numbered only if there are several puzzles, which takes looking ahead.
    let is_live = matches!(input.kind, Kind::Stream | Kind::StandardInput)
        && arguments.output.is_none()
        && arguments.overlay.is_none();
    let mut reader = if is_live { Reader::live(source) } else { Reader::new(source) };
    let mut next = reader.next();
    let has_nothing = matches!(&next, Some(Err(error)) if error.line().is_none() && !error.is_io());
    let ending = input.name.extension().unwrap_or_default();
    let is_expected = EXPECTED_ENDINGS.split(' ').any(|known| ending.eq_ignore_ascii_case(known));
    if input.kind == Kind::InFolder && has_nothing && !is_expected {
        return only(Job::Skipped);
    }
    let is_costly =
        arguments.overlay.is_some() || arguments.max_solutions > 100 || arguments.explain;
    let most = if is_costly { COSTLY_PUZZLES_PER_JOB } else { PUZZLES_PER_JOB };
    let (mut count, mut has_paused) = (0, false);
    Box::new(from_fn(move || {
        if next.is_none() && reader.may_wait() && !std::mem::replace(&mut has_paused, true) {
            return Some(None);
        }
        let mut puzzles = Vec::with_capacity(most);
        puzzles.push(next.take().or_else(|| reader.next())?);
        while puzzles.len() < most
            && !puzzles.last().is_some_and(may_take_long)
            && !reader.may_wait()
            && let Some(found) = reader.next()
        {
            puzzles.push(found);
        }
        let first_index = count + 1;
        (count, has_paused) = (count + puzzles.len(), false);
        if count == 1 && !reader.may_wait() {
            next = reader.next();
        }
        Some(Some(Job::Text { puzzles, first_index, is_one_of_many: count > 1 || next.is_some() }))
    }))
}
