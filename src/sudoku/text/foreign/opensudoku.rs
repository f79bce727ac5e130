//! OpenSudoku's XML: collections, and exported games with their entries.

use roxmltree::{Document, ParsingOptions};

use super::{Fault, from_cells};
use crate::sudoku::Puzzle;
use crate::sudoku::text::block::Parsed;

/// Empty unless the text is such a file.
pub fn puzzles(first_line: usize, text: &str) -> Vec<Parsed> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document =
        text.contains("<opensudoku").then(|| Document::parse_with_options(text, options));
    let Some(Ok(document)) = document else { return Vec::new() };
    let (mut line, mut counted) = (first_line, 0);
    let games = document.descendants().filter(|node| node.has_tag_name("game")).map(|game| {
        let start = game.range().start.max(counted);
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        let puzzle = game.attribute("data").and_then(from_data);
        puzzle.map(|puzzle| (line, puzzle)).ok_or(Fault::Damaged("OpenSudoku game").at(line))
    });
    games.collect()
}

/// After the version, each cell has its value, its notes, and whether it may be edited.
fn from_data(data: &str) -> Option<Puzzle> {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return data.trim().parse().ok().map(Puzzle::new);
    };
    let (_, cells) = versioned.trim().split_once(char::is_whitespace)?;
    let fields = Vec::from_iter(cells.trim().trim_end_matches('|').split('|'));
    let cells = fields.chunks((fields.len() / 81).max(3));
    from_cells(cells.map(|cell| (cell[0].parse().unwrap_or(u8::MAX), cell.last() == Some(&"0"))))
}
