//! The text forms that are written.

use std::collections::BTreeSet;

use crate::sudoku::{Cell, Grid, Puzzle};

/// Nine lines of nine characters, with `.` for a blank.
pub fn to_rows(grid: &Grid) -> String {
    let line = grid.to_string();
    (0..9).flat_map(|row| [&line[row * 9..][..9], "\n"]).collect()
}

fn with_zeros(grid: &Grid) -> String {
    grid.to_string().replace('.', "0")
}

/// What goes with the digits, each as a key and its words.
fn announcements(puzzle: &Puzzle) -> impl Iterator<Item = (&'static str, String)> {
    let names =
        |cells: &BTreeSet<Cell>| Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ");
    let all = [
        ("rules", puzzle.rules.variant().names().join(" ")),
        ("regions", puzzle.rules.regions.map(|regions| regions.to_string()).unwrap_or_default()),
        ("uncertain", names(&puzzle.uncertain)),
        ("unclear", names(&puzzle.unclear_entries)),
    ];
    all.into_iter().filter(|(_, words)| !words.is_empty())
}

fn comments(announcements: impl Iterator<Item = (&'static str, String)>) -> String {
    announcements.map(|(key, words)| format!("#C {key} {words}\n")).collect()
}

/// The puzzle's line in an `.sdm` collection: its givens as 81 digits, with `0` for a blank.
///
/// An uncertain puzzle or a variant has comment lines before it, so that this survives.
pub fn to_sdm(puzzle: &Puzzle) -> String {
    let comments = comments(announcements(puzzle).filter(|(key, _)| *key != "unclear"));
    format!("{comments}{}\n", with_zeros(&puzzle.givens))
}

/// A link that opens the position at SudokuWiki, entries included. `None` for a variant.
pub fn to_link(puzzle: &Puzzle) -> Option<String> {
    const ALL_CANDIDATES: u32 = 0x1FF;
    let written = puzzle.written();
    // Each cell is two digits in base 32: a bit for each of its digits, above one for a clue.
    let code = |cell: Cell| {
        let bits = written[cell].map_or(ALL_CANDIDATES, |digit| 1 << digit.index());
        let code = bits << 1 | u32::from(puzzle.givens[cell].is_some());
        [code / 32, code % 32].map(|part| char::from_digit(part, 32))
    };
    let board: String = Cell::all().flat_map(code).flatten().collect();
    puzzle.rules.is_classic().then(|| format!("https://www.sudokuwiki.org/sudoku.htm?bd={board}"))
}

/// The end of a link to the page, from its `#` on. [`Reader`](super::Reader) takes it too.
pub fn to_fragment(puzzle: &Puzzle) -> String {
    let entries = (puzzle.entries != Grid::EMPTY).then(|| ("entries", with_zeros(&puzzle.entries)));
    let mut fragment = form_urlencoded::Serializer::new(String::new());
    fragment.append_pair("givens", &with_zeros(&puzzle.givens));
    format!("#{}", fragment.extend_pairs(entries).extend_pairs(announcements(puzzle)).finish())
}

/// A link that opens a classic puzzle's givens for play.
pub fn to_url(grid: &Grid) -> String {
    format!("https://sudokuexchange.com/play/?s={}", with_zeros(grid))
}

/// The saved file, from which [`Reader`](super::Reader) gives back the same puzzle.
pub fn to_file(puzzle: &Puzzle) -> String {
    let comments = comments(announcements(puzzle));
    let givens = to_rows(&puzzle.givens);
    if puzzle.entries == Grid::EMPTY {
        return comments + &givens;
    }
    let state = to_rows(&puzzle.written());
    format!("{comments}[Puzzle]\n{givens}[State]\n{state}")
}
