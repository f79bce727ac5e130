//! Decides what one line is, without looking at its neighbours.

use super::error::Cause;
use super::foreign::{self, candidates};
use super::keyword::{self, Announcement, Section};
use super::remark::row_before_remark;
use super::row::{Mark, Row, is_separator};
use crate::sudoku::{Grid, Puzzle};

/// A line with this many cells is meant as a whole puzzle.
const FEWEST_CELLS_OF_A_PUZZLE: usize = 40;
const SPREADSHEET_ERRORS: [&str; 8] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!"];

pub enum Line {
    /// Empty: it may part puzzles, or only bands.
    Gap,
    /// A comment or a border, which parts nothing.
    Ignored,
    /// Words, which end any puzzle before them.
    Title,
    Section(Section),
    Announcement(Result<Announcement, Cause>),
    Row(Row),
    Puzzles(Vec<Puzzle>),
}

pub fn classify(line: usize, raw: &str) -> Result<Line, Cause> {
    if let Ok(grid) = raw.parse() {
        return Ok(Line::Puzzles(vec![Puzzle::new(grid)]));
    } else if is_prose(raw) {
        return Ok(Line::Title);
    }
    let mut text = without_spelled_out_cells(&plain_marks(raw));
    let plain: String = text.iter().map(|mark| mark.symbol).collect();
    if let Some(at) = spreadsheet_error(&plain) {
        let mut marks = vec![Mark { symbol: '.', column: 0 }; 9];
        marks[0] = text[plain[..at].chars().count()];
        return Ok(Line::Row(Row::of(line, marks)));
    }
    let is_fragment = raw.starts_with("#givens=");
    if let Some(keyword) = keyword::parse(line, plain.trim()).filter(|_| !is_fragment) {
        return keyword;
    } else if let Some(puzzle) = foreign::one_line(line, raw) {
        return Ok(Line::Puzzles(vec![puzzle?]));
    }
    let comment = [" #", "\t#", " //"].iter().filter_map(|start| plain.find(start)).min();
    if let Some(puzzles) = unbroken_puzzles(line, &text) {
        return puzzles.map(Line::Puzzles);
    }
    text.truncate(plain[..comment.unwrap_or(plain.len())].chars().count());
    let special = candidates::pencilled_row(line, &text)
        .or_else(|| Row::of_larger_grid(line, &text))
        .or_else(|| row_before_remark(line, &text));
    if let Some(row) = special {
        return Ok(Line::Row(row));
    }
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

/// A quick way out for the lines of a large text: words, with too few cells for a row.
fn is_prose(raw: &str) -> bool {
    let is_cell =
        |symbol: &char| !symbol.is_alphabetic() && *symbol != ' ' || "xX".contains(*symbol);
    let is_long_word = |word: &str| word.len() > 4 && word.bytes().all(|b| b.is_ascii_alphabetic());
    raw.trim_start().starts_with(char::is_alphabetic)
        && raw.split(' ').filter(|word| is_long_word(word)).nth(1).is_some()
        && raw.chars().filter(is_cell).nth(8).is_none()
        && !raw.contains("://")
}

/// Where a table's row has an error in place of a cell. It would pass for a comment.
fn spreadsheet_error(text: &str) -> Option<usize> {
    let is_table_row = text.contains('#') && text.matches([',', ';', '\t']).count() >= 8;
    SPREADSHEET_ERRORS.iter().filter(|_| is_table_row).filter_map(|code| text.find(code)).min()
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

/// Each 81 of the row's cells, if that uses them up and `may_be_several`.
fn grids(row: &Row, may_be_several: bool) -> Result<Vec<Puzzle>, Cause> {
    let size =
        if may_be_several && row.marks.len().is_multiple_of(81) { 81 } else { row.marks.len() };
    let grid = |marks: &[Mark]| {
        let row = Row::of(row.line, marks.to_vec());
        let mut digits = row.digits(81)?;
        Ok(Puzzle::new(Grid::from_fn(|_| digits.next().flatten())))
    };
    row.marks.chunks(size).map(grid).collect()
}

/// Puzzles written as one word each, beside any other fields. `None` if no word is that long.
fn unbroken_puzzles(line: usize, text: &[Mark]) -> Option<Result<Vec<Puzzle>, Cause>> {
    let words = text.split(|mark| is_separator(mark.symbol) || "&<>#".contains(mark.symbol));
    let is_attempt = |word: &&[Mark]| {
        let cells = word.iter().filter(|mark| mark.is_cell()).count();
        let is_rule =
            word.iter().any(|m| m.symbol != '.') && !word.iter().any(|m| m.symbol.is_numeric());
        let is_larger =
            word.len() == 256 && word.iter().all(|m| m.is_cell() || m.symbol.is_ascii_alphabetic());
        cells >= FEWEST_CELLS_OF_A_PUZZLE && (cells * 10 >= word.len() * 9 || is_larger) && !is_rule
    };
    let each = words.filter(is_attempt).map(|w| grids(&Row::of(line, w.to_vec()), w.len() == 729));
    let all = each.collect::<Result<Vec<_>, _>>().map(|all| all.concat());
    all.map(|all| (!all.is_empty()).then(|| without_solutions(all, |p| Some(p.givens)))).transpose()
}

/// Puzzles whose cells are parted by commas, spaces or brackets.
fn spaced_puzzles(row: Row) -> Result<Vec<Puzzle>, Cause> {
    // Two kinds of blank may be decimal points, whose digits would pass for further puzzles.
    let has_decimals = ['.', '0'].iter().all(|&blank| row.symbols().contains(blank));
    Ok(without_solutions(grids(&row, !has_decimals)?, |puzzle| Some(puzzle.givens)))
}

/// Collections often list a puzzle's solution beside it.
pub fn without_solutions<T>(items: Vec<T>, grid_of: impl Fn(&T) -> Option<Grid>) -> Vec<T> {
    let grids = Vec::from_iter(items.iter().map(grid_of));
    let is_solution = |at: usize| {
        let mut beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|i| *grids.get(i)?);
        beside.any(|puzzle| grids[at].is_some_and(|full| full.completes(&puzzle)))
    };
    items
        .into_iter()
        .enumerate()
        .filter(|(at, _)| !is_solution(*at))
        .map(|(_, item)| item)
        .collect()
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
