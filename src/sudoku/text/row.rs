//! Finds the cells in one line, among its borders and separators.

use super::content::Content;
use super::error::Cause;
use super::glyph::{Glyph, is_bar, is_separator, words};
use crate::sudoku::{Cell, Digit, Puzzle};

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub glyphs: Vec<Glyph>,
    /// Whether its blanks are bare spaces, which only holds if the other rows agree.
    pub is_by_position: bool,
    /// With words after it, it may be a title instead.
    pub has_remark: bool,
    pub pencilled: Option<PencilledRow>,
}

/// What a row of candidate lists holds besides its digits.
#[derive(Clone)]
pub struct PencilledRow {
    /// How many it has. One such row alone is a slip.
    pub symbols: usize,
    pub cells: Vec<Content>,
}

impl PencilledRow {
    /// The puzzle has the row's single digits as givens already.
    pub fn write_on(&self, puzzle: &mut Puzzle, y: u8) {
        for (content, cell) in self.cells.iter().zip((0..).map(|x| Cell { y, x })) {
            if !content.is_given {
                puzzle.entries[cell] = puzzle.givens[cell].take();
            }
            puzzle.marks.set(cell, content.marks);
        }
    }
}

impl Row {
    pub fn of(line: usize, glyphs: Vec<Glyph>) -> Row {
        Row { line, glyphs, is_by_position: false, has_remark: false, pencilled: None }
    }

    /// A row of a 12x12 or larger grid, whose cells have letters or two digits.
    pub fn of_larger_grid(line: usize, text: &[Glyph]) -> Option<Row> {
        let words = words(text);
        let is_number = |word: &[Glyph]| matches!(word, [_] | [Glyph { symbol: '1' | '2', .. }, _]);
        let glyphs: Vec<Glyph> = match words.clone().all(is_number) {
            true => words.clone().map(|word| word[0]).collect(),
            false => words.clone().flatten().copied().collect(),
        };
        let symbols = || words.clone().flatten();
        let is_larger = [12, 16, 25].contains(&glyphs.len())
            && symbols()
                .all(|glyph| glyph.is_cell() || matches!(glyph.symbol, 'A'..='G' | 'a'..='g'))
            && (symbols().count() > glyphs.len() || !symbols().all(|glyph| glyph.is_cell()))
            && glyphs.iter().filter(|glyph| glyph.is_cell() && glyph.digit().is_none()).count()
                >= 2;
        is_larger.then(|| Row::of(line, glyphs))
    }

    pub fn parse(line: usize, text: &[Glyph]) -> Row {
        let written: Vec<Glyph> =
            text.iter().copied().filter(|m| !is_separator(m.symbol)).collect();
        let is_complete =
            written.len() == 9 || (written.len() > 9 && written.len().is_multiple_of(81));
        let fields = if is_complete { None } else { by_fields(text).or_else(|| by_boxes(text)) };
        let is_by_position = written.len() < 9
            && text.len() == 9
            && text.iter().all(|glyph| glyph.is_empty() || glyph.digit().is_some());
        let glyphs = if is_by_position { text.to_vec() } else { fields.unwrap_or(written) };
        Row { is_by_position, ..Row::of(line, glyphs) }
    }

    /// The row's digits, if it has `wanted` valid cells.
    pub fn digits(&self, wanted: usize) -> Result<impl Iterator<Item = Option<Digit>>, Cause> {
        let (line, found) = (self.line, self.glyphs.len());
        if found == 25 * 25 {
            return Err(Cause::OtherSize { line, columns: 25, rows: 25 });
        }
        if let Some(bad) = self.glyphs.iter().find(|glyph| !glyph.is_cell()) {
            return Err(Cause::Character { line, column: bad.column, found: bad.symbol });
        }
        if found != wanted {
            return Err(Cause::CellCount { line, found, wanted });
        }
        Ok(self.glyphs.iter().map(|glyph| glyph.digit()))
    }

    pub fn symbols(&self) -> String {
        self.glyphs.iter().map(|glyph| glyph.symbol).collect()
    }

    /// The one symbol of a line that may be a blank row, or else a rule or a spreadsheet's padding.
    pub fn filler(&self) -> Option<char> {
        let symbol = self.glyphs.first()?.symbol;
        let is_uniform = self.glyphs.iter().all(|glyph| glyph.symbol == symbol);
        (is_uniform && " -_*–—−".contains(symbol)).then_some(symbol)
    }
}

/// The fields of a table's row, if it has at least so many delimiters. Any may be empty.
pub fn fields(text: &[Glyph], fewest: usize) -> Option<Vec<&[Glyph]>> {
    let count = |symbol: char| text.iter().filter(|glyph| glyph.symbol == symbol).count();
    match ['\t', ';', ','].into_iter().find(|&symbol| count(symbol) >= fewest) {
        Some(delimiter) => Some(within_brackets(text).split(|g| g.symbol == delimiter).collect()),
        None => Some(between_bars(text)).filter(|fields| fields.len() > fewest),
    }
}

fn by_fields(text: &[Glyph]) -> Option<Vec<Glyph>> {
    let cell = |field: &&[Glyph]| {
        let mut written = field.iter().filter(|glyph| !is_separator(glyph.symbol));
        match (written.next(), written.next()) {
            (None, _) => Some(Glyph { symbol: ' ', column: 0 }),
            (Some(glyph), None) => Some(*glyph),
            // A word in a field is kept as one bad cell, so that the error can point at it.
            _ => {
                field.iter().copied().find(|glyph| glyph.symbol.is_alphabetic() && !glyph.is_cell())
            }
        }
    };
    fields(text, 4)?.iter().map(cell).collect()
}

/// Leaves out the comma after a list, which is no empty field.
fn within_brackets(text: &[Glyph]) -> &[Glyph] {
    let end = text.iter().rposition(|glyph| "]})".contains(glyph.symbol));
    &text[..end.unwrap_or(text.len())]
}

fn between_bars(text: &[Glyph]) -> Vec<&[Glyph]> {
    let mut fields: Vec<&[Glyph]> = text.split(|glyph| is_bar(glyph.symbol)).collect();
    let is_margin = |field: &[Glyph]| field.iter().all(|glyph| glyph.symbol.is_whitespace());
    if fields.len() != 9 && fields.len() != 3 {
        fields.pop_if(|last| is_margin(last));
        if fields.first().is_some_and(|first| is_margin(first)) {
            fields.remove(0);
        }
    }
    if fields.len() > 9 {
        // A doubled bar between boxes.
        fields.retain(|field| !field.is_empty());
    }
    fields
}

/// Three boxes between bars, with spaces for blanks: `| 7   5 |     4 |     2 |`.
fn by_boxes(text: &[Glyph]) -> Option<Vec<Glyph>> {
    let boxes = Some(between_bars(text)).filter(|boxes| boxes.len() == 3)?;
    let cells = |glyphs: &&[Glyph]| match **glyphs {
        [a, b, c] => Some([a, b, c]),
        [w, a, x, b, y, c, z] if [w, x, y, z].into_iter().all(Glyph::is_empty) => Some([a, b, c]),
        _ => None,
    };
    let glyphs = boxes.iter().map(cells).collect::<Option<Vec<_>>>()?.concat();
    glyphs.iter().all(|glyph| glyph.is_empty() || glyph.digit().is_some()).then_some(glyphs)
}
