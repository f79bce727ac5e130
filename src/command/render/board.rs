//! Draws a grid as text. Each kind of cell has its own brackets as well as its own colour.

use std::collections::BTreeSet;

use crate::board::{Board, Look, Part, Showing, Square, Variant, View};
use anstyle::{AnsiColor, Style};

use super::terminal::{Drawn, Terminal};
use super::walls::{Frame, Walls};

/// Between two boards.
const GAP: &str = "    ";
pub const PATTERN: Style = AnsiColor::Green.on_default().bold();
pub const RULED_OUT: Style = AnsiColor::Red.on_default().bold();

fn parts(look: Look) -> ([char; 2], Style, &'static str) {
    match look {
        Look::Given => (['[', ']'], Style::new().bold(), "clue"),
        Look::Entry => (['(', ')'], AnsiColor::Cyan.on_default(), "your entry"),
        Look::Filled => ([' ', ' '], AnsiColor::Green.on_default(), "filled in"),
        Look::Corrected => (['*', '*'], AnsiColor::Magenta.on_default().bold(), "corrected"),
        Look::Doubtful => (['?', '?'], AnsiColor::Yellow.on_default().bold(), "doubtful"),
        Look::Differing => (['~', '~'], AnsiColor::Yellow.on_default(), "differs"),
        Look::Wrong => (['!', '!'], AnsiColor::Red.on_default().bold(), "wrong"),
        Look::Hinted => (['>', '<'], AnsiColor::Green.on_default().bold(), "look here"),
        _ => ([' ', ' '], Style::new().dimmed(), ""),
    }
}

impl Terminal {
    pub(super) fn cell(&self, symbol: &str, look: Look) -> String {
        let ([open, close], style, _) = parts(look);
        self.styled(&format!("{open}{symbol}{close}"), style)
    }
}

/// The puzzle as it stands, with the cell that a question is about pointed at.
pub fn position(view: &View) -> Board {
    let (mut board, asked) = (view.board(Showing::Position), view.question().and_then(|q| q.cell));
    for square in board.squares.iter_mut().filter(|square| Some(square.cell) == asked) {
        square.look = Look::Hinted;
    }
    board
}

/// Characters across the longest digit.
pub fn label_width(board: &Board) -> usize {
    board.labels.iter().map(|label| label.len()).max().unwrap_or(1)
}

fn drawn(square: &Square, width: usize, terminal: &Terminal) -> String {
    let blank = match square.part {
        Some(Part::RuledOut) => "x",
        Some(Part::Counted) => "+",
        _ if square.is_shaded => "░",
        _ => "·",
    };
    let symbol = format!("{:>width$}", square.digit.unwrap_or(blank));
    match square.part {
        Some(Part::Blocker) => terminal.styled(&format!("{{{symbol}}}"), PATTERN),
        Some(Part::Placed) => terminal.cell(&symbol, Look::Hinted),
        Some(Part::RuledOut) => terminal.styled(&format!(" {symbol} "), RULED_OUT),
        _ => terminal.cell(&symbol, square.look),
    }
}

/// The boards, two abreast where they fit, then a key to the looks that they use.
pub fn lines(boards: &[(String, Board)], variant: Variant, terminal: &Terminal) -> Drawn {
    let (first, label) = (&boards[0].1, label_width(&boards[0].1));
    let frame = Frame { walls: Walls::of(first), cell: [label + 2, 1], is_airy: false };
    let width = frame.width(first);
    // A 9x9 is drawn on any terminal, as it is better wrapped than missing.
    if width > terminal.width && first.side > 9 {
        return Err(width);
    }
    let draw = |(heading, board): &(String, Board)| {
        let heading = (!heading.is_empty()).then(|| format!("{:width$}", format!("  {heading}")));
        Vec::from_iter(
            heading
                .into_iter()
                .chain(frame.lines(board, |square, _| drawn(square, label, terminal))),
        )
    };
    let mut lines = Vec::new();
    for pair in boards.chunks(if terminal.width >= 2 * width + GAP.len() { 2 } else { 1 }) {
        let drawn = Vec::from_iter(pair.iter().map(draw));
        let abreast =
            |row: usize| Vec::from_iter(drawn.iter().map(|lines| lines[row].as_str())).join(GAP);
        lines.extend((0..drawn[0].len()).map(|row| abreast(row).trim_end().to_owned()));
    }
    let key = key(boards.iter().flat_map(|(_, board)| &board.squares), variant, terminal);
    let per_line = if terminal.width >= 80 { 5 } else { 2 };
    lines.extend(key.chunks(per_line).map(|items| format!("  {}", items.join("   "))));
    Ok(lines)
}

fn key<'a>(
    squares: impl Iterator<Item = &'a Square> + Clone,
    variant: Variant,
    terminal: &Terminal,
) -> Vec<String> {
    let look = |square: &Square| {
        if square.part == Some(Part::Placed) { Look::Hinted } else { square.look }
    };
    let looks: BTreeSet<Look> =
        squares.clone().map(look).filter(|look| *look != Look::Blank).collect();
    let mut key = Vec::from_iter(
        looks.iter().map(|&look| format!("{} {}", terminal.cell("n", look), parts(look).2)),
    );
    let has = |part: Part| squares.clone().any(|square| square.part == Some(part));
    key.extend(
        has(Part::Blocker).then(|| format!("{} in the pattern", terminal.styled("{n}", PATTERN))),
    );
    key.extend(
        has(Part::RuledOut).then(|| format!("{} ruled out", terminal.styled(" x ", RULED_OUT))),
    );
    key.extend(has(Part::Counted).then(|| " +  added up".to_owned()));
    key.extend(variant.names().contains(&"diagonal").then(|| " ░  on a diagonal".to_owned()));
    key.extend(variant.names().contains(&"hyper").then(|| " ░  in a window".to_owned()));
    key
}
