//! Saves a report's overlay and its stage pictures.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use crate::board::Canvas;

use super::writer::{Miss, Writer};
use crate::command::arguments::Arguments;
use crate::command::input::{Input, sniff};
use crate::command::report::{Origin, Report};

pub fn save(writer: &mut Writer, arguments: &Arguments, input: &Input, report: &mut Report) {
    if let (Some(target), Some(drawn)) = (&arguments.overlay, report.overlay.take()) {
        let path = if writer.is_folder(target) {
            writer.names.claim(target, input.file_name(), report.origin, "-overlay.jpg")
        } else {
            let ending = target.extension().map_or(String::new(), |e| format!(".{}", e.display()));
            let stem = target.file_stem().map_or(Path::new(""), Path::new);
            writer.names.claim_numbered(target.parent().unwrap_or(Path::new("")), stem, &ending)
        };
        report.overlay_saved =
            Miss::note(write(writer, path, drawn.map_err(io::Error::other)), report);
    }
    for (stage, png) in std::mem::take(&mut report.stages) {
        let folder = arguments.debug_dir.as_deref().unwrap_or(Path::new(""));
        let origin = Origin { is_one_of_many: report.origin.page.is_some(), ..report.origin };
        let path = writer.names.claim(folder, input.file_name(), origin, &format!("-{stage}.png"));
        Miss::note(write(writer, path, Ok(png)), report);
    }
}

/// An earlier drawing of ours is replaced without `--force`.
fn write(writer: &Writer, path: PathBuf, bytes: io::Result<Vec<u8>>) -> Result<PathBuf, Miss> {
    let is_ours = path.is_file() && sniff(&path).is_ok_and(|start| Canvas::is_drawing(&start));
    writer.write(path, bytes.map(Cursor::new), is_ours)
}
