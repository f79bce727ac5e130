//! Draws a board's pencil marks, or the candidates of a step with its pattern. A 9x9 takes 40 columns.

use crate::board::{Board, Part, Square};
use anstyle::Style;

use super::board::{PATTERN, RULED_OUT, label_width};
use super::terminal::{Drawn, Terminal};
use super::walls::{Frame, Walls};

pub fn lines(board: &Board, terminal: &Terminal) -> Drawn {
    let (count, label) = (board.labels.len(), label_width(board));
    let across = (1..).find(|across| across * across >= count).unwrap_or(count);
    // Numbers of two numerals need a space between them.
    let slot = if label > 1 { label + 1 } else { label };
    let frame = Frame {
        walls: Walls::of(board),
        cell: [1 + across * slot, count.div_ceil(across)],
        is_airy: true,
    };
    let slots = Slots { board, terminal, across, slot };
    let draw = |square: &Square, line: usize| slots.line(square, line, frame.cell);
    let mut lines = if frame.width(board) <= terminal.width {
        frame.lines(board, draw)
    } else if board.side <= 9 {
        bare_lines(board, frame.cell[1], draw)
    } else {
        return Err(frame.width(board));
    };
    let has = |part| {
        board.squares.iter().flat_map(|square| &square.marks).any(|mark| mark.part == Some(part))
    };
    let key = [
        (Part::Pattern, "*", PATTERN, "in the pattern"),
        (Part::RuledOut, "x", RULED_OUT, "ruled out"),
    ];
    let key = key
        .iter()
        .filter(|item| has(item.0))
        .map(|(_, sign, style, words)| format!("{} {words}", terminal.styled(sign, *style)));
    lines.extend(
        Some(Vec::from_iter(key).join("   "))
            .filter(|key| !key.is_empty())
            .map(|key| format!("  {key}")),
    );
    Ok(lines.iter().map(|line| line.trim_end().to_owned()).collect())
}

/// With no wall but those between boxes, for a narrow terminal.
fn bare_lines(
    board: &Board,
    height: usize,
    draw: impl Fn(&Square, usize) -> String,
) -> Vec<String> {
    let [box_rows, box_columns] = board.box_size.unwrap_or([board.side; 2]);
    let mut lines = Vec::new();
    for (squares, row) in board.squares.chunks(board.side).zip(0..) {
        for line in 0..height {
            let boxes = squares
                .chunks(box_columns)
                .map(|part| String::from_iter(part.iter().map(|s| draw(s, line))));
            let label = if line == height / 2 { (row + 1).to_string() } else { String::new() };
            lines.push(format!("{label:2}{}", Vec::from_iter(boxes).join("│")));
        }
        let ends_a_band = (row + 1usize).is_multiple_of(box_rows) && row + 1 < board.side;
        lines.push(if ends_a_band {
            format!("  {}", "─".repeat(4 * board.side + 2))
        } else {
            String::new()
        });
    }
    lines
}

struct Slots<'a> {
    board: &'a Board,
    terminal: &'a Terminal,
    /// Candidates on a line, and characters for each.
    across: usize,
    slot: usize,
}

impl Slots<'_> {
    /// One of a cell's lines. A star before it says that it has a part of the pattern.
    fn line(&self, square: &Square, line: usize, [width, height]: [usize; 2]) -> String {
        let (terminal, slot) = (self.terminal, self.slot);
        if let Some(digit) = square.digit {
            let (before, after) = ((width - digit.len() - 1) / 2, (width - digit.len() - 2) / 2);
            let shown = [" ".repeat(before), terminal.cell(digit, square.look), " ".repeat(after)];
            return if line == height / 2 { shown.concat() } else { " ".repeat(width) };
        }
        let indices = line * self.across..(line + 1) * self.across;
        let mark = |index: usize| square.marks.iter().find(|mark| mark.index == index);
        let draw = |index: usize| {
            let label = self.board.labels.get(index);
            let (text, style) = match (mark(index).map(|mark| mark.part), label) {
                (_, None) => ("", Style::new()),
                (None, _) => ("·", Style::new().dimmed()),
                (Some(Some(Part::RuledOut)), _) => ("x", RULED_OUT),
                (Some(part), Some(label)) => (*label, part.map_or(Style::new(), |_| PATTERN)),
            };
            terminal.styled(&format!("{text:>slot$}"), style)
        };
        let sign = if indices.clone().filter_map(mark).any(|mark| mark.part == Some(Part::Pattern))
        {
            terminal.styled("*", PATTERN)
        } else {
            if square.has_unclear_mark && line == 0 { "?" } else { " " }.to_owned()
        };
        [sign].into_iter().chain(indices.map(draw)).collect()
    }
}
