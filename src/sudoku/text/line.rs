//! Decides what one line is, without looking at its neighbours.

use super::error::Cause;
use super::row::{Mark, Row, is_separator};
use crate::sudoku::{Cell, Grid};

/// A line with this many cells is meant as a whole puzzle.
const FEWEST_CELLS_OF_A_PUZZLE: usize = 40;

pub enum Line {
    /// Empty: it may part puzzles, or only bands.
    Gap,
    /// A comment or a border, which parts nothing.
    Ignored,
    /// Words, which end any puzzle before them.
    Title,
    Section(Section),
    Uncertain(Vec<Cell>),
    Unclear(Vec<Cell>),
    Row(Row),
    Puzzles(Vec<Grid>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Puzzle,
    State,
    /// Holds rows that are no puzzle, such as a saved game's solution or colours.
    Other,
}

pub fn classify(line: usize, raw: &str) -> Result<Line, Cause> {
    if let Ok(grid) = raw.parse() {
        return Ok(Line::Puzzles(vec![grid]));
    }
    let mut text = without_spelled_out_cells(&plain_marks(raw));
    let plain: String = text.iter().map(|mark| mark.symbol).collect();
    if let Some(keyword) = keyword(line, plain.trim()) {
        return keyword;
    }
    let comment = [" #", "\t#", " //"].iter().filter_map(|start| plain.find(start)).min();
    if let Some(puzzles) = unbroken_puzzles(line, &text) {
        return puzzles.map(Line::Puzzles);
    }
    text.truncate(plain[..comment.unwrap_or(plain.len())].chars().count());
    // Skips the name in `grid = [[7, 0, ...`.
    let list = text.iter().position(|mark| "[{".contains(mark.symbol));
    let is_assigned = |at: &usize| text[..*at].iter().any(|mark| "=:".contains(mark.symbol));
    let row = Row::parse(line, &text[list.filter(is_assigned).unwrap_or(0)..]);

    let has_words =
        text.windows(2).any(|pair| pair.iter().all(|m| m.symbol.is_alphabetic() && !m.is_cell()));
    let cells = row.marks.iter().filter(|mark| mark.is_cell()).count();
    // A spreadsheet pads a title to the width of the rows.
    let is_padded = row.marks.iter().all(|mark| mark.is_empty() || !mark.is_cell());
    let is_like_a_row = row.marks.len() == 9 && !is_padded;
    Ok(if row.marks.is_empty() {
        if plain.trim().is_empty() { Line::Gap } else { Line::Ignored }
    } else if is_border(&row, &plain) {
        Line::Ignored
    } else if cells * 4 < row.marks.len() * 3
        || (has_words && cells < row.marks.len() && !is_like_a_row)
    {
        Line::Title
    } else if cells >= FEWEST_CELLS_OF_A_PUZZLE && row.filler().is_none() {
        Line::Puzzles(spaced_puzzles(row)?)
    } else if is_date(&plain) {
        Line::Title
    } else {
        Line::Row(row)
    })
}

/// The characters with their columns: wide forms narrowed, and invisible ones left out.
fn plain_marks(raw: &str) -> Vec<Mark> {
    let plain = |symbol: char| match symbol {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(symbol) - 0xFEE0),
        '・' | '。' | '〇' => Some('.'),
        _ if symbol.is_whitespace() && symbol != '\t' => Some(' '),
        _ => Some(symbol),
    };
    let mut marks = Vec::new();
    for (symbol, column) in raw.chars().filter_map(plain).zip(1..) {
        // Word processors turn three dots into one character.
        let (symbol, count) = if symbol == '…' { ('.', 3) } else { (symbol, 1) };
        marks.extend(std::iter::repeat_n(Mark { symbol, column }, count));
    }
    marks
}

/// Shortens the cells that data tools write as `7.0`, `null` or `NaN`.
fn without_spelled_out_cells(text: &[Mark]) -> Vec<Mark> {
    let mut marks = Vec::with_capacity(text.len());
    for word in text.chunk_by(|a, b| !is_separator(a.symbol) && !is_separator(b.symbol)) {
        let spelling: String = word.iter().take(5).map(|m| m.symbol.to_ascii_lowercase()).collect();
        match spelling.as_bytes() {
            [b'0'..=b'9', b'.', b'0'] => marks.push(word[0]),
            b"null" | b"none" | b"nil" | b"nan" | b"na" => {
                marks.push(Mark { symbol: '.', ..word[0] })
            }
            _ => marks.extend(word),
        }
    }
    marks
}

fn keyword(line: usize, text: &str) -> Option<Result<Line, Cause>> {
    if let Some(name) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return Some(Ok(Line::Section(match name.to_ascii_lowercase().as_str() {
            "puzzle" => Section::Puzzle,
            "state" => Section::State,
            "solution" | "colors" | "colours" | "pencilmarks" => Section::Other,
            _ => return None,
        })));
    }
    let comment = text.strip_prefix('#').or_else(|| text.strip_prefix("//"))?.to_ascii_lowercase();
    let mut words = comment.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let kind = match (words.next(), words.next()) {
        (Some("c"), Some("uncertain")) => Line::Uncertain,
        (Some("c"), Some("unclear")) => Line::Unclear,
        _ => return Some(Ok(Line::Ignored)),
    };
    let cells = words.map(str::parse).collect::<Result<_, _>>();
    Some(cells.map(kind).map_err(|cause| Cause::CellName { line, cause }))
}

fn grid(row: &Row) -> Result<Grid, Cause> {
    let mut digits = row.digits(81)?;
    Ok(Grid::from_fn(|_| digits.next().flatten()))
}

/// Puzzles written as one word each, beside any other fields. `None` if no word is that long.
fn unbroken_puzzles(line: usize, text: &[Mark]) -> Option<Result<Vec<Grid>, Cause>> {
    let words = text.split(|mark| is_separator(mark.symbol) || "&<>#".contains(mark.symbol));
    let is_attempt = |word: &&[Mark]| {
        let cells = word.iter().filter(|mark| mark.is_cell()).count();
        let is_rule =
            word.iter().any(|m| m.symbol != '.') && !word.iter().any(|m| m.symbol.is_numeric());
        cells >= FEWEST_CELLS_OF_A_PUZZLE && cells * 10 >= word.len() * 9 && !is_rule
    };
    let rows = words.filter(is_attempt).map(|word| Row {
        line,
        marks: word.to_vec(),
        is_by_position: false,
    });
    let grids: Result<Vec<Grid>, Cause> = rows.map(|row| grid(&row)).collect();
    grids.map(|grids| (!grids.is_empty()).then(|| without_solutions(&grids))).transpose()
}

/// Puzzles whose cells are parted by commas, spaces or brackets.
fn spaced_puzzles(row: Row) -> Result<Vec<Grid>, Cause> {
    // Two kinds of blank may be decimal points, whose digits would pass for further puzzles.
    let has_decimals = ['.', '0'].iter().all(|&blank| row.symbols().contains(blank));
    let size =
        if row.marks.len().is_multiple_of(81) && !has_decimals { 81 } else { row.marks.len() };
    let parts = row.marks.chunks(size).map(|marks| grid(&Row { marks: marks.to_vec(), ..row }));
    Ok(without_solutions(&parts.collect::<Result<Vec<_>, _>>()?))
}

/// Collections often list a puzzle's solution beside it.
fn without_solutions(grids: &[Grid]) -> Vec<Grid> {
    let solves = |full: &Grid, puzzle: &Grid| {
        full != puzzle && full.digits().count() == 81 && puzzle.filled_from(full) == *full
    };
    let is_solution = |at: usize| {
        let mut beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|i| grids.get(i));
        beside.any(|puzzle| solves(&grids[at], puzzle))
    };
    (0..grids.len()).filter(|&at| !is_solution(at)).map(|at| grids[at]).collect()
}

fn is_border(row: &Row, text: &str) -> bool {
    let is_blank_row = row.filler().is_some_and(|symbol| symbol == ' ' || row.marks.len() == 9);
    let has_rule = text.contains(['-', '=', '_', '*', '~', '–', '—']);
    let has_crossings = text.contains(['+', '─', '━', '═']);
    !text.contains(char::is_alphanumeric) && (has_crossings || (has_rule && !is_blank_row))
}

/// Such as 2026-12-25 or 25.12.2026, which are made of digits and blanks too.
fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = text.trim().split(['-', '.', '/']).collect();
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_short = |part: &str| (1..=2).contains(&part.len());
    let is_day = |a, b, c| is_year(a) && is_short(b) && is_short(c);
    // Nine characters would be a valid row.
    text.trim().len() != 9 && matches!(parts[..], [a, b, c] if is_day(a, b, c) || is_day(c, b, a))
}
