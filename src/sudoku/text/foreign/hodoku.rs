//! HoDoKu's line of 81 cells, where `+` marks the next digit as an entry. In its library form, the
//! field after the cells lists the candidates that were struck out.

use crate::sudoku::explain::Notes;
use crate::sudoku::text::content::{Content, from_cells};
use crate::sudoku::{Cell, Digit, Puzzle, Shape};

pub fn puzzle(text: &str) -> Option<Puzzle> {
    let played =
        || text.split([':', ' ', '\t', '"']).filter(|word| word.contains('+')).find_map(cells);
    with_candidates(text).or_else(|| text.contains('+').then(played)?)
}

fn cells(word: &str) -> Option<Puzzle> {
    let parts = Vec::from_iter(word.split('+'));
    let joins_rows = parts.iter().all(|part| part.len() == 9) || parts.iter().all(|p| p.len() == 3);
    let marks_digits = parts[1..].iter().all(|part| part.starts_with(|c| matches!(c, '1'..='9')));
    let cells = parts.iter().enumerate().flat_map(|(number, part)| {
        let value = |symbol: u8| if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') };
        part.bytes()
            .enumerate()
            .map(move |(at, symbol)| Content::new(value(symbol), number == 0 || at > 0))
    });
    from_cells(Shape::CLASSIC, cells).filter(|_| marks_digits && !joins_rows)
}

/// Each struck candidate is its digit, its row and its column.
fn with_candidates(text: &str) -> Option<Puzzle> {
    let mut fields = text.trim().strip_prefix(':')?.split(':').skip(2);
    let (mut puzzle, struck) =
        (cells(fields.next()?)?, fields.next().filter(|f| !f.trim().is_empty())?);
    let layout = puzzle.layout.clone();
    let mut notes = Notes::new(&puzzle.written(), &layout);
    for word in struck.split_whitespace() {
        let [digit, row, column] =
            <[u8; 3]>::try_from(word.as_bytes()).ok()?.map(|n| n.wrapping_sub(b'0'));
        let cell = Cell::new(row, column).filter(|&cell| layout.shape().has(cell))?;
        notes.strike(cell, Digit::new(digit).filter(|&digit| layout.digits().has(digit))?);
    }
    notes.candidates().iter().for_each(|(cell, &digits)| puzzle.marks.set(cell, digits));
    Some(puzzle)
}
