//! Grids that list each cell's candidates. A cell with one candidate is a given.

use super::content::{Content, from_cells};
use super::error::Parsed;
use super::glyph::{Glyph, words};
use super::row::{PencilledRow, Row};
use crate::sudoku::{Digits, Grid, Puzzle, Shape};

/// What forums put before or after the candidates of a cell, to point out a pattern.
const POINTERS: &str = "*#-@%^&~";

/// Nine lists of candidates, as HoDoKu and SudoCue write a row. The latter marks entries with `u`.
pub fn pencilled_row(line: usize, text: &[Glyph]) -> Option<Row> {
    let words = words(text);
    let (glyphs, cells): (Vec<Glyph>, Vec<Content>) =
        words.clone().take(10).map(|word| cell(without_pointer(word))).collect::<Option<_>>()?;
    let symbols = words.flatten().count();
    let pencilled = (cells.len() == 9 && symbols > 9).then_some(PencilledRow { symbols, cells })?;
    Some(Row { pencilled: Some(pencilled), ..Row::of(line, glyphs) })
}

/// All 81 lists on one line.
pub fn on_one_line(text: &[Glyph]) -> Option<Puzzle> {
    let content = |word: &[Glyph]| match word {
        [blank] if blank.is_cell() && blank.digit().is_none() => Some(Content::default()),
        _ => Some(cell(without_pointer(word))?.1),
    };
    (words(text).take(82).count() == 81 && words(text).any(|word| word.len() > 1)).then_some(())?;
    from_cells(Shape::CLASSIC, words(text).map(content).collect::<Option<Vec<_>>>()?)
}

fn without_pointer(word: &[Glyph]) -> &[Glyph] {
    match word {
        [pointer, rest @ ..] | [rest @ .., pointer]
            if rest.len() > 1 && POINTERS.contains(pointer.symbol) =>
        {
            rest
        }
        _ => word,
    }
}

fn cell(word: &[Glyph]) -> Option<(Glyph, Content)> {
    match word {
        [Glyph { symbol: 'u', .. }, glyph] => {
            Some((*glyph, Content::new(glyph.digit()?.value(), false)))
        }
        [glyph] => Some((*glyph, Content::given(glyph.digit()?.value()))),
        _ => {
            let marks = word.iter().map(|glyph| glyph.digit()).collect::<Option<Digits>>()?;
            let is_list = word.is_sorted_by(|a, b| a.symbol < b.symbol);
            is_list.then(|| (Glyph { symbol: '.', ..word[0] }, Content::marked(marks)))
        }
    }
}

/// Gathers the nine runs of 81 characters that give each of 729 candidates its own place.
#[derive(Default)]
pub struct Slots(Vec<(usize, Puzzle)>);

/// The candidates of the nine cells in a run.
fn lists(run: &Grid) -> impl Iterator<Item = Digits> {
    run.values().chunks(9).map(|slots| slots.iter().flatten().copied().collect())
}

impl Slots {
    /// Whether each digit is in its own place, and each of the nine cells has one.
    pub fn fit(run: &Puzzle) -> bool {
        run.layout.is_classic()
            && run.givens.digits().all(|(cell, digit)| cell.column() == digit.value())
            && lists(&run.givens).all(|list| !list.is_empty())
    }

    /// The ninth run gives the puzzle.
    pub fn push(&mut self, line: usize, run: Puzzle) -> Option<Parsed> {
        self.0.push((line, run));
        let rows = (self.0.len() == 9).then(|| std::mem::take(&mut self.0))?;
        let content =
            |list: Digits| list.only().map_or(Content::marked(list), |d| Content::given(d.value()));
        let cells = rows.iter().flat_map(|(_, run)| lists(&run.givens)).map(content);
        Some(Ok((rows[0].0, from_cells(Shape::CLASSIC, cells)?)))
    }

    /// Fewer than nine runs were puzzles of their own.
    pub fn finish(&mut self) -> Vec<(usize, Puzzle)> {
        std::mem::take(&mut self.0)
    }
}
