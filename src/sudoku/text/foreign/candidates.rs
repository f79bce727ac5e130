//! Grids that list each cell's candidates. A cell with one candidate is a given.

use crate::sudoku::text::block::Parsed;
use crate::sudoku::text::row::{Mark, Row, is_separator};
use crate::sudoku::{Cell, Grid, Puzzle};

/// Nine lists of candidates, as HoDoKu and SudoCue write a row. The latter marks entries with `u`.
pub fn pencilled_row(line: usize, text: &[Mark]) -> Option<Row> {
    let words = text.split(|mark| is_separator(mark.symbol)).filter(|word| !word.is_empty());
    let cell = |word: &[Mark]| match word {
        [Mark { symbol: 'u', .. }, digit] => digit.digit().map(|_| (*digit, true)),
        _ if !word.iter().all(|mark| mark.digit().is_some()) => None,
        [digit] => Some((*digit, false)),
        _ => word
            .is_sorted_by(|a, b| a.symbol < b.symbol)
            .then(|| (Mark { symbol: '.', ..word[0] }, false)),
    };
    let (marks, are_entries): (Vec<Mark>, Vec<bool>) =
        words.clone().take(10).map(cell).collect::<Option<_>>()?;
    let written = Some(words.flatten().count()).filter(|&count| count > 9)?;
    let are_entries = are_entries.try_into().ok()?;
    Some(Row { are_entries, pencilled_symbols: Some(written), ..Row::of(line, marks) })
}

/// Gathers the nine runs of 81 characters that give each of 729 candidates its own place.
#[derive(Default)]
pub struct Slots(Vec<(usize, Puzzle)>);

impl Slots {
    /// Whether each digit is in its own place, and each of the nine cells has one.
    pub fn fit(run: &Grid) -> bool {
        run.digits().all(|(cell, digit)| cell.column() == digit.get())
            && (1..=9).all(|row| run.digits().any(|(cell, _)| cell.row() == row))
    }

    /// The ninth run gives the puzzle.
    pub fn push(&mut self, line: usize, run: Puzzle) -> Option<Parsed> {
        self.0.push((line, run));
        let rows = (self.0.len() == 9).then(|| std::mem::take(&mut self.0))?;
        let givens = Grid::from_fn(|cell: Cell| {
            let row = &rows[cell.index() / 9].1.givens;
            let mut candidates = row.digits().filter(|(slot, _)| slot.row() == cell.column());
            candidates.next().filter(|_| candidates.next().is_none()).map(|(_, digit)| digit)
        });
        Some(Ok((rows[0].0, Puzzle::new(givens))))
    }

    /// Fewer than nine runs were puzzles of their own.
    pub fn finish(&mut self) -> Vec<(usize, Puzzle)> {
        std::mem::take(&mut self.0)
    }
}
