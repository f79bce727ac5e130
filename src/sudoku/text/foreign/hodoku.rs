//! HoDoKu's line of 81 cells, where `+` marks the next digit as an entry.

use super::from_cells;
use crate::sudoku::Puzzle;

pub fn puzzle(text: &str) -> Option<Puzzle> {
    text.contains('+').then(|| text.split([':', ' ', '\t', '"']).find_map(with_entries))?
}

fn with_entries(word: &str) -> Option<Puzzle> {
    let parts = Vec::from_iter(word.split('+'));
    let joins_rows = parts.iter().all(|part| part.len() == 9) || parts.iter().all(|p| p.len() == 3);
    let marks_digits = parts[1..].iter().all(|part| part.starts_with(|c| matches!(c, '1'..='9')));
    let cells = parts.iter().enumerate().flat_map(|(number, part)| {
        let value = |symbol: u8| if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') };
        part.bytes().enumerate().map(move |(at, symbol)| (value(symbol), number == 0 || at > 0))
    });
    from_cells(cells).filter(|_| parts.len() > 1 && marks_digits && !joins_rows)
}
