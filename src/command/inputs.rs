//! Turns the command line's inputs into a list of things to read.

use std::path::Path;

use crate::command::arguments::Arguments;
use crate::command::folders;
use crate::command::input::{Input, Kind};
use crate::{Error, Puzzle};

/// An argument with this many cells is a puzzle, perhaps mistyped, rather than a missing file.
const FEWEST_CELLS_OF_A_LITERAL: usize = 60;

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
    // A game ID or a list of cages may be short, and deserves its own error if it is damaged.
    let is_named_form = || {
        text.contains(':')
            && text.parse::<Puzzle>().map_or_else(
                |error| matches!(error, Error::Text(error) if error.line().is_some()),
                |_| true,
            )
    };
    !is_path && !name.exists() && (cells >= FEWEST_CELLS_OF_A_LITERAL || is_link || is_named_form())
}
