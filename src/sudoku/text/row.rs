//! Finds the cells in one line, among its borders and separators.

use super::error::Cause;
use crate::sudoku::Digit;

const BLANKS: &str = ".0_-*xX?·•∙⋅□○◯–—−";
const PUNCTUATION: &str = "+:,;!/\\()[]{}\"'`“”‘’=";

/// A cell as written. A space stands for a field that was left empty.
#[derive(Clone, Copy)]
pub struct Mark {
    pub symbol: char,
    /// In characters, from 1.
    pub column: usize,
}

impl Mark {
    pub fn is_empty(self) -> bool {
        self.symbol == ' '
    }

    pub fn is_cell(self) -> bool {
        self.is_empty() || self.symbol.is_ascii_digit() || BLANKS.contains(self.symbol)
    }

    pub fn digit(self) -> Option<Digit> {
        Digit::new(self.symbol.to_digit(10)? as u8)
    }
}

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub marks: Vec<Mark>,
    /// Whether its blanks are bare spaces, which only holds if the other rows agree.
    pub is_by_position: bool,
    /// With words after it, it may be a title instead.
    pub has_remark: bool,
    /// For a row of candidate lists, how many symbols it has. One such row alone is a slip.
    pub pencilled_symbols: Option<usize>,
    pub are_entries: [bool; 9],
}

impl Row {
    pub fn of(line: usize, marks: Vec<Mark>) -> Row {
        let (is_by_position, has_remark, are_entries) = (false, false, [false; 9]);
        Row { line, marks, is_by_position, has_remark, pencilled_symbols: None, are_entries }
    }

    /// A row of a 12x12 or larger grid, whose cells have letters or two digits.
    pub fn of_larger_grid(line: usize, text: &[Mark]) -> Option<Row> {
        let words = text.split(|mark| is_separator(mark.symbol)).filter(|word| !word.is_empty());
        let is_number = |word: &[Mark]| matches!(word, [_] | [Mark { symbol: '1' | '2', .. }, _]);
        let marks: Vec<Mark> = match words.clone().all(is_number) {
            true => words.clone().map(|word| word[0]).collect(),
            false => words.clone().flatten().copied().collect(),
        };
        let symbols = || words.clone().flatten();
        let is_larger = [12, 16, 25].contains(&marks.len())
            && symbols().all(|mark| mark.is_cell() || matches!(mark.symbol, 'A'..='G' | 'a'..='g'))
            && (symbols().count() > marks.len() || !symbols().all(|mark| mark.is_cell()))
            && marks.iter().filter(|mark| mark.is_cell() && mark.digit().is_none()).count() >= 2;
        is_larger.then(|| Row::of(line, marks))
    }

    pub fn parse(line: usize, text: &[Mark]) -> Row {
        let written: Vec<Mark> = text.iter().copied().filter(|m| !is_separator(m.symbol)).collect();
        let is_complete =
            written.len() == 9 || (written.len() > 9 && written.len().is_multiple_of(81));
        let fields = if is_complete { None } else { by_fields(text).or_else(|| by_boxes(text)) };
        let is_by_position = written.len() < 9
            && text.len() == 9
            && text.iter().all(|mark| mark.is_empty() || mark.digit().is_some());
        let marks = if is_by_position { text.to_vec() } else { fields.unwrap_or(written) };
        Row { is_by_position, ..Row::of(line, marks) }
    }

    /// The row's digits, if it has `wanted` valid cells.
    pub fn digits(&self, wanted: usize) -> Result<impl Iterator<Item = Option<Digit>>, Cause> {
        let (line, found) = (self.line, self.marks.len());
        if let Some(size) = [4, 6, 8, 12, 16, 25].into_iter().find(|size| size * size == found)
            && (wanted == 81 || found == 36)
        {
            return Err(Cause::OtherSize { line, columns: size, rows: size });
        }
        if let Some(bad) = self.marks.iter().find(|mark| !mark.is_cell()) {
            return Err(Cause::Character { line, column: bad.column, found: bad.symbol });
        }
        if found != wanted {
            return Err(Cause::CellCount { line, found, wanted });
        }
        Ok(self.marks.iter().map(|mark| mark.digit()))
    }

    pub fn symbols(&self) -> String {
        self.marks.iter().map(|mark| mark.symbol).collect()
    }

    /// The one symbol of a line that may be a blank row, or else a rule or a spreadsheet's padding.
    pub fn filler(&self) -> Option<char> {
        let symbol = self.marks.first()?.symbol;
        let is_uniform = self.marks.iter().all(|mark| mark.symbol == symbol);
        (is_uniform && " -_*–—−".contains(symbol)).then_some(symbol)
    }
}

fn is_bar(symbol: char) -> bool {
    "|¦│┃║┆┊╎".contains(symbol)
}

pub fn is_separator(symbol: char) -> bool {
    let is_box_drawing = ('\u{2500}'..='\u{257F}').contains(&symbol);
    symbol.is_whitespace() || is_bar(symbol) || is_box_drawing || PUNCTUATION.contains(symbol)
}

/// A table row, where a field may be empty.
fn by_fields(text: &[Mark]) -> Option<Vec<Mark>> {
    let count = |symbol: char| text.iter().filter(|mark| mark.symbol == symbol).count();
    let fields: Vec<&[Mark]> = match ['\t', ';', ','].into_iter().find(|&symbol| count(symbol) >= 4)
    {
        Some(delimiter) => within_brackets(text).split(|mark| mark.symbol == delimiter).collect(),
        None => Some(between_bars(text)).filter(|fields| fields.len() > 4)?,
    };
    let cell = |field: &&[Mark]| {
        let mut written = field.iter().filter(|mark| !is_separator(mark.symbol));
        match (written.next(), written.next()) {
            (None, _) => Some(Mark { symbol: ' ', column: 0 }),
            (Some(mark), None) => Some(*mark),
            // A word in a field is kept as one bad cell, so that the error can point at it.
            _ => field.iter().copied().find(|mark| mark.symbol.is_alphabetic() && !mark.is_cell()),
        }
    };
    fields.iter().map(cell).collect()
}

/// Leaves out the comma after a list, which is no empty field.
fn within_brackets(text: &[Mark]) -> &[Mark] {
    let end = text.iter().rposition(|mark| "]})".contains(mark.symbol));
    &text[..end.unwrap_or(text.len())]
}

fn between_bars(text: &[Mark]) -> Vec<&[Mark]> {
    let mut fields: Vec<&[Mark]> = text.split(|mark| is_bar(mark.symbol)).collect();
    let is_margin = |field: &[Mark]| field.iter().all(|mark| mark.symbol.is_whitespace());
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
fn by_boxes(text: &[Mark]) -> Option<Vec<Mark>> {
    let boxes = Some(between_bars(text)).filter(|boxes| boxes.len() == 3)?;
    let cells = |marks: &&[Mark]| match **marks {
        [a, b, c] => Some([a, b, c]),
        [w, a, x, b, y, c, z] if [w, x, y, z].into_iter().all(Mark::is_empty) => Some([a, b, c]),
        _ => None,
    };
    let marks = boxes.iter().map(cells).collect::<Option<Vec<_>>>()?.concat();
    marks.iter().all(|mark| mark.is_empty() || mark.digit().is_some()).then_some(marks)
}
