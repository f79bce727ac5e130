//! Decides what one line is, without looking at its neighbours.

use super::error::Cause;
use super::glyph::{Glyph, glyphs_of, is_separator, without_spelled_out_cells};
use super::keyword::{self, Keyword};
use super::remark::row_before_remark;
use super::row::Row;
use super::{candidates, foreign, shapes, solutions};
use crate::sudoku::{Grid, Puzzle, Shape};

/// A line with this many cells is meant as a whole puzzle.
const FEWEST_CELLS_OF_A_PUZZLE: usize = 40;
const SPREADSHEET_ERRORS: [&str; 8] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!"];

pub enum Line {
    /// Empty: it may part puzzles, or only bands.
    Gap,
    /// Or a border. It parts nothing.
    Comment,
    /// Dashes: a border, or else a blank row of another shape than the 9x9.
    Rule,
    /// Words, which end any puzzle before them.
    Title,
    /// A title, or else a row of a larger grid.
    Letters,
    Keyword(Keyword),
    Row(Row),
    Puzzles(Vec<Puzzle>),
}

pub fn classify(line: usize, raw: &str) -> Result<Line, Cause> {
    if let Some(grid) = Grid::from_classic_line(raw) {
        return Ok(Line::Puzzles(vec![Puzzle::classic(grid)]));
    } else if let Some(source) = keyword::source(raw) {
        return Ok(Line::Keyword(source));
    } else if is_prose(raw) {
        return Ok(Line::Title);
    }
    let glyphs = glyphs_of(without_side_panel(raw));
    let text = without_spelled_out_cells(&glyphs);
    let plain: String = text.iter().map(|glyph| glyph.symbol).collect();
    if let Some(at) = spreadsheet_error(&plain) {
        let mut glyphs = vec![Glyph { symbol: '.', column: 0 }; 9];
        glyphs[0] = text[plain[..at].chars().count()];
        return Ok(Line::Row(Row::of(line, glyphs)));
    }
    let is_fragment = raw.starts_with("#givens=");
    if let Some(keyword) = keyword::parse(line, plain.trim())?.filter(|_| !is_fragment) {
        return Ok(Line::Keyword(keyword));
    } else if !is_fragment && keyword::comment(plain.trim()).is_some() {
        return Ok(Line::Comment);
    } else if let Some(puzzle) = foreign::one_line(line, raw) {
        return Ok(Line::Puzzles(vec![puzzle?]));
    } else if let Some(puzzle) = candidates::on_one_line(&text) {
        return Ok(Line::Puzzles(vec![puzzle]));
    }
    let as_nine = for_a_nine_by_nine(line, text, &plain);
    if matches!(as_nine, Ok(Line::Puzzles(_) | Line::Gap | Line::Rule))
        || matches!(&as_nine, Ok(Line::Row(row)) if row.glyphs.len() == 9)
    {
        return as_nine;
    }
    match (shapes::on_one_line(line, &glyphs), as_nine) {
        (Some(puzzles), _) => Ok(Line::Puzzles(without_solutions(puzzles?))),
        (None, Ok(Line::Title)) if shapes::may_be_a_row(&glyphs) => Ok(Line::Letters),
        (None, as_nine) => as_nine,
    }
}

fn for_a_nine_by_nine(line: usize, mut text: Vec<Glyph>, plain: &str) -> Result<Line, Cause> {
    let comment = [" #", "\t#", " //"].iter().filter_map(|start| plain.find(start)).min();
    if let Some(puzzles) = unbroken_puzzles(line, &text) {
        return puzzles.map(Line::Puzzles);
    } else if let Some(row) = candidates::pencilled_row(line, &text) {
        // Before comments are cut off, since forums mark candidates with `#` too.
        return Ok(Line::Row(row));
    }
    text.truncate(plain[..comment.unwrap_or(plain.len())].chars().count());
    let special = candidates::pencilled_row(line, &text)
        .or_else(|| Row::of_larger_grid(line, &text))
        .or_else(|| row_before_remark(line, &text));
    if let Some(row) = special {
        return Ok(Line::Row(row));
    }
    // Skips the name in `grid = [[7, 0, ...`.
    let list = text.iter().position(|glyph| "[{".contains(glyph.symbol));
    let is_assigned = |at: &usize| text[..*at].iter().any(|glyph| "=:".contains(glyph.symbol));
    let row = Row::parse(line, &text[list.filter(is_assigned).unwrap_or(0)..]);

    let has_words =
        text.windows(2).any(|pair| pair.iter().all(|m| m.symbol.is_alphabetic() && !m.is_cell()));
    let cells = row.glyphs.iter().filter(|glyph| glyph.is_cell()).count();
    // A spreadsheet pads a title to the width of the rows.
    let is_padded = row.glyphs.iter().all(|glyph| glyph.is_empty() || !glyph.is_cell());
    let is_like_a_row = row.glyphs.len() == 9 && !is_padded;
    Ok(if row.glyphs.is_empty() {
        if plain.trim().is_empty() { Line::Gap } else { Line::Comment }
    } else if is_border(&row, plain) {
        if plain.contains(['+', '─', '━', '═', '=']) { Line::Comment } else { Line::Rule }
    } else if cells * 4 < row.glyphs.len() * 3
        || (has_words && cells < row.glyphs.len() && !is_like_a_row)
    {
        Line::Title
    } else if cells >= FEWEST_CELLS_OF_A_PUZZLE && row.filler().is_none() {
        Line::Puzzles(spaced_puzzles(row)?)
    } else if is_date(plain) {
        Line::Title
    } else {
        Line::Row(row)
    })
}

/// A framed row without the words that a terminal game prints to the right of its frame.
fn without_side_panel(raw: &str) -> &str {
    let is_frame = |symbol: char| matches!(symbol, '|' | '+' | '\u{2500}'..='\u{257F}');
    let panel = raw.rsplit(is_frame).next().unwrap_or_default();
    let is_framed = raw.trim_start().starts_with(is_frame) && raw.matches(is_frame).count() >= 4;
    let has_word = panel.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    if is_framed && panel.starts_with("  ") && has_word {
        &raw[..raw.len() - panel.len()]
    } else {
        raw
    }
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

/// Each 81 of the row's cells, if that uses them up and `may_be_several`.
fn grids(row: &Row, may_be_several: bool) -> Result<Vec<Puzzle>, Cause> {
    let size =
        if may_be_several && row.glyphs.len().is_multiple_of(81) { 81 } else { row.glyphs.len() };
    let grid = |glyphs: &[Glyph]| {
        let row = Row::of(row.line, glyphs.to_vec());
        Ok(Puzzle::classic(Grid::from_values(Shape::CLASSIC, row.digits(81)?.collect())))
    };
    row.glyphs.chunks(size).map(grid).collect()
}

/// Puzzles written as one word each, beside any other fields. `None` if no word is that long.
fn unbroken_puzzles(line: usize, text: &[Glyph]) -> Option<Result<Vec<Puzzle>, Cause>> {
    let words = text.split(|glyph| is_separator(glyph.symbol) || "&<>#".contains(glyph.symbol));
    let is_attempt = |word: &&[Glyph]| {
        let cells = word.iter().filter(|glyph| glyph.is_cell()).count();
        let is_rule =
            word.iter().any(|m| m.symbol != '.') && !word.iter().any(|m| m.symbol.is_numeric());
        cells >= FEWEST_CELLS_OF_A_PUZZLE && cells * 10 >= word.len() * 9 && !is_rule
    };
    let each = words.filter(is_attempt).map(|w| grids(&Row::of(line, w.to_vec()), w.len() == 729));
    let all = each.collect::<Result<Vec<_>, _>>().map(|all| all.concat());
    all.map(|all| (!all.is_empty()).then(|| without_solutions(all))).transpose()
}

/// Puzzles whose cells are parted by commas, spaces or brackets.
fn spaced_puzzles(row: Row) -> Result<Vec<Puzzle>, Cause> {
    // Two kinds of blank may be decimal points, whose digits would pass for further puzzles.
    let has_decimals = ['.', '0'].iter().all(|&blank| row.symbols().contains(blank));
    Ok(without_solutions(grids(&row, !has_decimals)?))
}

fn without_solutions(puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    solutions::paired(puzzles, |puzzle| Some(puzzle))
}

fn is_border(row: &Row, text: &str) -> bool {
    let is_blank_row = row.filler().is_some_and(|symbol| symbol == ' ' || row.glyphs.len() == 9);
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
