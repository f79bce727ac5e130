//! Rows and lines of any shape but the 9x9. They are tried only on text that holds no 9x9.

use std::collections::BTreeSet;

use super::alphabet::{self, Symbol, Token};
use super::error::{Cause, Parsed};
use super::glyph::{Glyph, glyphs_of, is_bar, without_spelled_out_cells, words};
use super::{fields, row};
use crate::sudoku::{Puzzle, Shape};

/// The most characters of a heading that gives a size or a puzzle's number, such as `16 16`.
const LONGEST_HEADING: usize = 5;

/// A line that may be a row.
#[derive(Clone)]
pub struct RawRow {
    pub line: usize,
    pub text: String,
    pub role: Role,
}

/// What the line would be among the rows of a 9x9.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Row,
    Title,
    Rule,
}

type Tokens = Vec<Token>;
type Cut = fn(usize, &[Glyph]) -> Option<Tokens>;

/// The ways to cut a line into cells, in the order in which they are tried.
const CUTS: [Cut; 3] = [by_words, by_characters, by_fields];

fn by_words(line: usize, text: &[Glyph]) -> Option<Tokens> {
    words(&without_spelled_out_cells(text)).map(|word| Token::of(line, word)).collect()
}

fn by_characters(line: usize, text: &[Glyph]) -> Option<Tokens> {
    words(text).flatten().map(|glyph| Token::of(line, &[*glyph])).collect()
}

fn by_fields(line: usize, text: &[Glyph]) -> Option<Tokens> {
    let text = without_spelled_out_cells(text);
    let cell = |field: &[Glyph]| Token::of(line, &Vec::from_iter(words(field).flatten().copied()));
    row::fields(&text, 3)?.into_iter().map(cell).collect()
}

/// Whether a line with letters could be a row of a larger grid, rather than words.
pub fn may_be_a_row(text: &[Glyph]) -> bool {
    let letters = || text.iter().filter(|glyph| glyph.symbol.is_alphabetic() && !glyph.is_cell());
    let is_one_case =
        letters().all(|g| g.symbol.is_uppercase()) || letters().all(|g| g.symbol.is_lowercase());
    // One stray letter is more likely a slip in a row, which should get its error.
    let strays = letters().filter(|glyph| glyph.symbol.to_ascii_uppercase() > 'P').count();
    let has_a_side = |tokens: Tokens| {
        let has_blanks = tokens.iter().filter(|token| token.symbol == Symbol::Blank).count() > 1;
        let slip = usize::from(has_blanks);
        let mut lengths = tokens.len().saturating_sub(slip)..=tokens.len() + slip;
        tokens.len() > 9 && lengths.any(|side| side > 9 && Shape::with_side(side).is_some())
    };
    let is_row = |tokens: Tokens| {
        (tokens.len() == 9 && has_letters_for_digits(&tokens))
            || (strays <= 1 && has_a_side(tokens))
    };
    is_one_case && CUTS.iter().any(|cut| cut(0, text).is_some_and(is_row))
}

/// Whether there are only letters and blanks, and some of each.
fn has_letters_for_digits(tokens: &[Token]) -> bool {
    let count = |test: fn(Symbol) -> bool| tokens.iter().filter(|token| test(token.symbol)).count();
    let letters = count(|symbol| matches!(symbol, Symbol::Character('A'..)));
    let blanks = count(|symbol| matches!(symbol, Symbol::Blank | Symbol::Character('0')));
    letters > 0 && 5 * blanks >= tokens.len() && letters + blanks == tokens.len()
}

/// The error for a 9x9 that has letters in place of its digits.
fn letter_sudoku(tokens: &[Token]) -> Option<Cause> {
    let letters = tokens.iter().filter_map(|token| match token.symbol {
        Symbol::Character(letter @ 'A'..) => Some(letter),
        _ => None,
    });
    let is_one = tokens.len() == Shape::CLASSIC.cell_count()
        && has_letters_for_digits(tokens)
        && (7..=9).contains(&BTreeSet::from_iter(letters).len());
    is_one.then(|| Cause::Letters { line: tokens[0].line })
}

/// The puzzles that one line holds whole: as words among other fields, or as all of its cells.
pub fn on_one_line(line: usize, text: &[Glyph]) -> Option<Result<Vec<Puzzle>, Cause>> {
    let whole = |tokens: Option<Tokens>| whole_puzzle(&tokens?);
    let mut found = Vec::from_iter(words(text).filter_map(|word| whole(by_characters(line, word))));
    if found.is_empty() {
        found.push(CUTS.iter().find_map(|cut| whole(cut(line, text)))?);
    }
    Some(found.into_iter().collect())
}

/// A 4x4 is left out, as a line of 16 cells may be a row.
fn whole_puzzle(tokens: &[Token]) -> Option<Result<Puzzle, Cause>> {
    if let Some(cause) = letter_sudoku(tokens) {
        return Some(Err(cause));
    }
    let has_them =
        |shape: &Shape| [shape.cell_count(), shape.side().pow(2)].contains(&tokens.len());
    let shape =
        Shape::all().filter(|shape| shape.side() > 4 && *shape != Shape::CLASSIC).find(has_them)?;
    let count = |test: fn(Symbol) -> bool| tokens.iter().filter(|token| test(token.symbol)).count();
    let blanks = count(|symbol| matches!(symbol, Symbol::Blank | Symbol::Character('0')));
    let letters = count(|symbol| matches!(symbol, Symbol::Character('A'..)));
    let puzzle = alphabet::puzzle(&without_gaps(tokens, shape), shape);
    // A rule of dashes, a sentence or a checksum may have such a length too.
    let is_meant = 4 * blanks >= tokens.len() && (letters <= 1 || shape.digit_count() > 9);
    (count(|symbol| symbol != Symbol::Blank) > 0 && (puzzle.is_ok() || is_meant)).then_some(puzzle)
}

/// Leaves out what stands between a samurai's grids, whatever it is.
fn without_gaps(tokens: &[Token], shape: Shape) -> Tokens {
    let has_gaps = tokens.len() > shape.cell_count();
    let kept = tokens.iter().zip(shape.places()).filter(|(_, cell)| !has_gaps || shape.has(*cell));
    kept.map(|(token, _)| *token).collect()
}

/// `None` unless these are the rows of one or more puzzles of one shape, or nearly so.
pub fn in_rows(rows: &[RawRow], said: Option<Shape>) -> Option<Vec<Parsed>> {
    let is_heading = |row: &RawRow| {
        let text = row.text.trim();
        let has_empty_field = text.split([',', ';']).any(str::is_empty);
        text.len() <= LONGEST_HEADING
            && !has_empty_field
            && fields::words(text).all(|word| word.len() <= 3 && word.parse::<u16>().is_ok())
    };
    // Nine dashes could be the blank row of a 9x9, so they have not been called a rule.
    let is_dashes = |row: &RawRow| row.text.trim().chars().all(|symbol| "-_–—".contains(symbol));
    let choices: [&dyn Fn(&RawRow) -> bool; 5] = [
        &|row| row.role != Role::Rule,
        &|row| row.role != Role::Rule && !is_heading(row),
        &|row| row.role == Role::Row && !is_heading(row),
        &|row| !is_heading(row),
        &|row| row.role != Role::Rule && !is_dashes(row) && !is_heading(row),
    ];
    let glyphs = Vec::from_iter(
        rows.iter().map(|row| glyphs_of(row.text.split(" #").next().unwrap_or_default())),
    );
    let mut tables = Vec::new();
    for cut in CUTS {
        let cells = Vec::from_iter(rows.iter().zip(&glyphs).map(|(row, text)| cut(row.line, text)));
        for is_kept in choices {
            let kept = rows.iter().zip(&cells).filter(|(row, _)| is_kept(row));
            let table: Option<Vec<Tokens>> =
                kept.map(|(_, cells)| cells.clone().filter(|c| !c.is_empty())).collect();
            tables.extend(table.filter(|table| !table.is_empty()));
        }
    }
    let first_row = rows.iter().find(|row| choices[4](row)).or(rows.first())?;
    let found = tables.iter().find_map(|table| grids(table, &glyphs_of(&first_row.text), said));
    let fault = |table: &Vec<Tokens>| letter_sudoku(&table.concat()).or_else(|| slip(table));
    found.or_else(|| Some(vec![Err(tables.iter().find_map(fault)?)]))
}

fn grids(rows: &[Tokens], first_row: &[Glyph], said: Option<Shape>) -> Option<Vec<Parsed>> {
    let parsed = |tokens: &[Token], shape| {
        Ok((tokens[0].line, alphabet::puzzle(&without_gaps(tokens, shape), shape)?))
    };
    let smallest = Shape::with_side(4)?;
    // A row of a 16x16 is as long as a whole 4x4, but may be empty.
    let is_empty = |row: &Tokens| row.iter().all(|token| token.symbol == Symbol::Blank);
    let is_large = said.map_or(rows.len() == 16 && rows.iter().any(is_empty), |s| s != smallest);
    if !is_large && rows.iter().all(|row| row.len() == smallest.cell_count()) {
        let each = Vec::from_iter(rows.iter().map(|row| parsed(row, smallest)));
        if each.iter().all(Result::is_ok) {
            return Some(each);
        }
    }
    let fits = |shape: &Shape| {
        let cells_in = |y: u8| shape.cells().filter(|cell| cell.y == y).count();
        let ragged = Vec::from_iter((0..shape.side() as u8).map(cells_in));
        let is_whole = |rows: &[Tokens]| {
            rows.len() == shape.side()
                && (rows.iter().all(|row| row.len() == shape.side())
                    || rows.iter().map(Vec::len).eq(ragged.iter().copied()))
        };
        *shape != Shape::CLASSIC && rows.chunks(shape.side()).all(is_whole)
    };
    let shape = Shape::all().find(fits)?;
    let shape = with_drawn_boxes(shape, first_row).unwrap_or(shape);
    Some(rows.chunks(shape.side()).map(|rows| parsed(&rows.concat(), shape)).collect())
}

/// The boxes that bars, or else gaps, mark off in a row.
fn with_drawn_boxes(shape: Shape, row: &[Glyph]) -> Option<Shape> {
    let text = String::from_iter(
        row.iter().map(|glyph| if is_bar(glyph.symbol) { '|' } else { glyph.symbol }),
    );
    ["|", "  ", " "].into_iter().find_map(|between| {
        let parts = Vec::from_iter(
            text.split(between).map(glyphs_of).filter(|part| words(part).count() > 0),
        );
        let columns = shape.side() / parts.len().max(1);
        let has_width = |part: &Vec<Glyph>| {
            CUTS[..2].iter().any(|cut| cut(0, part).is_some_and(|cells| cells.len() == columns))
        };
        shape.with_box(parts.len(), columns).filter(|_| parts.iter().all(has_width))
    })
}

/// What is wrong with rows that are one slip away from a puzzle.
fn slip(rows: &[Tokens]) -> Option<Cause> {
    let with_width = |width: usize| rows.iter().filter(|row| row.len() == width).count();
    let shape = Shape::all().find(|shape| 3 * with_width(shape.side()) > 2 * rows.len())?;
    let (wanted, found) = (shape.side(), rows.len());
    match rows.iter().find(|row| row.len() != wanted) {
        _ if shape == Shape::CLASSIC || found == 9 || 2 * found <= wanted => None,
        Some(row) => Some(Cause::CellCount { line: row[0].line, found: row.len(), wanted }),
        None => Some(Cause::RowCount { line: rows[0][0].line, found, wanted }),
    }
}
