//! OpenSudoku's XML: collections, and exported games with their entries.

use roxmltree::{Document, Node, ParsingOptions};

use crate::sudoku::text::content::{Content, Fault, from_cells};
use crate::sudoku::text::error::Parsed;
use crate::sudoku::{Digit, Digits, Grid, Puzzle, Shape};

/// Empty unless the text is such a file.
pub fn puzzles(first_line: usize, text: &str) -> Vec<Parsed> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    // Games that were copied out of a file have no root.
    let bare = text.split_once("?>").map_or(text, |(_, rest)| rest);
    let is_bare = ["<game", "<folder"].iter().any(|start| bare.trim_start().starts_with(start));
    let rooted = is_bare.then(|| format!("<opensudoku>{bare}</opensudoku>"));
    let text = rooted.as_deref().unwrap_or(text);
    let document =
        text.contains("<opensudoku").then(|| Document::parse_with_options(text, options));
    let Some(Ok(document)) = document else { return Vec::new() };
    let has_data = |node: Node| node.has_attribute("data") || node.has_attribute("cells_data");
    if is_bare && !document.descendants().any(has_data) {
        return Vec::new();
    }
    let (mut line, mut counted) = (first_line, 0);
    let games = document.descendants().filter(|node| node.has_tag_name("game")).map(|game| {
        let start = game.range().start.max(counted);
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        let puzzle = game.attribute("data").or(game.attribute("cells_data")).and_then(from_data);
        puzzle.map(|puzzle| (line, puzzle)).ok_or(Fault::Damaged("OpenSudoku game").at(line))
    });
    games.collect()
}

/// After the version, each cell has its value, its notes, and whether it may be edited.
fn from_data(data: &str) -> Option<Puzzle> {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return Grid::from_classic_line(data.trim()).map(Puzzle::classic);
    };
    let (version, cells) = versioned.trim().split_once(char::is_whitespace)?;
    let mut fields = Vec::from_iter(cells.trim().trim_end_matches('|').split('|'));
    if !fields.len().is_multiple_of(81) || version == "2" {
        // Version 2 may have a second bar after a cell's notes.
        fields.retain(|field| !field.is_empty());
    }
    let cells = fields.chunks((fields.len() / 81).max(3));
    let content = |cell: &[&str]| {
        let notes = cell.get(1..cell.len() - 1).unwrap_or_default();
        let marks = notes.iter().map(|note| marks(note, version)).collect();
        Content {
            value: cell[0].parse().unwrap_or(u8::MAX),
            is_given: cell.last() == Some(&"0"),
            marks,
        }
    };
    from_cells(Shape::CLASSIC, cells.map(content))
}

/// Version 1 lists the digits, and later ones have a bit for each.
fn marks(note: &str, version: &str) -> Digits {
    match version {
        "1" => note.split(',').filter_map(|digit| Digit::new(digit.parse().ok()?)).collect(),
        _ => Digits(note.parse().unwrap_or(0)),
    }
}
