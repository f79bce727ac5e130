//! Lists what there is to read in a folder.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::board::Canvas;
use alphanumeric_sort::compare_os_str;
use walkdir::WalkDir;

use crate::command::arguments::Arguments;
use crate::command::input::{Input, Kind, describe, sniff};
use crate::command::store::index;

/// At least one input. This run's outputs are left out, as an earlier run may have made them.
pub fn inputs_in(top: &Path, arguments: &Arguments, notes: &mut Vec<String>) -> Vec<Input> {
    let outputs = arguments.outputs().filter_map(|(_, path)| path.canonicalize().ok());
    let outputs: HashSet<PathBuf> = outputs.collect();
    // Links may lead to one folder by many ways.
    let mut visited = outputs.clone();
    visited.extend(top.canonicalize());
    let is_new_folder = |entry: &walkdir::DirEntry| {
        let is_visible = entry.file_type().is_dir() && !is_hidden(entry.file_name());
        entry.depth() == 0
            || (is_visible && entry.path().canonicalize().is_ok_and(|path| visited.insert(path)))
    };
    let depth = if arguments.recursive { usize::MAX } else { 1 };
    let walk = WalkDir::new(top)
        .follow_links(true)
        .max_depth(depth)
        .sort_by(|a, b| compare_os_str(a.file_name(), b.file_name()));
    let (mut inputs, mut passed_over) = (Vec::new(), 0);
    // The walk's errors are links that dangle or loop, and folders that fail again below.
    for folder in walk.into_iter().filter_entry(is_new_folder).flatten() {
        if folder.depth() > 0 && !arguments.recursive {
            passed_over += 1;
            continue;
        }
        match files_in(folder.path(), &outputs) {
            Ok(files) => {
                inputs.extend(files.into_iter().map(|name| Input { name, kind: Kind::InFolder }))
            }
            Err(error) => inputs
                .push(Input { name: folder.into_path(), kind: Kind::Unusable(describe(&error)) }),
        }
    }
    if passed_over > 0 {
        let count = if passed_over == 1 {
            "1 subfolder was".to_owned()
        } else {
            format!("{passed_over} subfolders were")
        };
        notes.push(format!("{}: {count} passed over; -r reads subfolders too", top.display()));
    }
    if inputs.is_empty() {
        let kind = Kind::Unusable("the folder has no pictures or puzzles".to_owned());
        inputs.push(Input { name: top.to_owned(), kind });
    }
    inputs
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// The folder's visible files in order of name, without those that this program wrote.
fn files_in(folder: &Path, outputs: &HashSet<PathBuf>) -> io::Result<Vec<PathBuf>> {
    let (mut files, mut picture_names) = (Vec::new(), HashSet::new());
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_output = || path.canonicalize().is_ok_and(|path| outputs.contains(&path));
        if path.file_name().is_some_and(is_hidden) || !path.is_file() || is_output() {
            continue;
        }
        // A file that can't be opened stays in, so that its error is reported.
        let start = sniff(&path).unwrap_or_default();
        let is_picture = crate::board::is_picture(&start);
        if is_picture {
            let names = [path.file_name(), path.file_stem()].into_iter().flatten();
            picture_names.extend(names.map(|name| name.as_encoded_bytes().to_vec()));
        }
        if !Canvas::is_drawing(&start) && !index::is_one(&start) {
            files.push((path, is_picture));
        }
    }
    files.retain(|(path, is_picture)| *is_picture || !is_saved_from(path, &picture_names));
    files.sort_by(|a, b| compare_os_str(&a.0, &b.0));
    Ok(files.into_iter().map(|(path, _)| path).collect())
}

/// Whether this is `x.txt`, or one of `x-1.txt`, `x-2.txt` and so on, where `x` is a picture's
/// name or stem. A number that continues no such series is the user's own.
fn is_saved_from(path: &Path, picture_names: &HashSet<Vec<u8>>) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    let is_in_series = |(name, number): (&str, &str)| {
        let exists = |number: u32| path.with_file_name(format!("{name}-{number}.txt")).exists();
        let follows = |number: u32| number == 1 || (number > 1 && exists(number - 1));
        picture_names.contains(name.as_bytes()) && number.parse().is_ok_and(follows)
    };
    path.extension().is_some_and(|ending| ending == "txt")
        && (picture_names.contains(stem.as_encoded_bytes())
            || stem.to_string_lossy().rsplit_once('-').is_some_and(is_in_series))
}
