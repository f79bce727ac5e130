//! Turns the classifier's probabilities into a puzzle, with the rules as an error-correcting code.

mod doubt;
mod entries;
mod givens;
mod handwriting;
mod hidden;
#[cfg(test)]
mod tests;
mod typed;

use crate::sudoku::{Cell, Digit, Grid, Puzzle};
use crate::vision::classify::Reading;
use crate::vision::ink::Ink;
pub use doubt::Doubt;
use givens::Outcome;

/// A cell whose value is less probable than this is doubtful.
const CONFIDENT: f32 = 0.9;
/// So many cells with letters, numbers or black fill make a table or a crossword.
const FEWEST_FOREIGN_CELLS: usize = 8;
/// So many repeats among clear digits are no misprint or slip.
const FEWEST_CONFLICTS_OF_A_TABLE: usize = 14;

/// A cell where the rules overruled the classifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// The cell.
    pub cell: Cell,
    /// What the classifier found likeliest; `None` for blank.
    pub read: Option<Digit>,
    /// What the puzzle holds instead.
    pub used: Option<Digit>,
}

/// What the picture shows of one cell.
#[derive(Clone, Copy, Default)]
pub(crate) struct Evidence {
    pub reading: Reading,
    pub ink: Ink,
    pub is_outside: bool,
}

impl Evidence {
    pub fn probability(&self, value: Option<Digit>) -> f32 {
        value.map_or(self.reading.empty(), |digit| self.reading.digit(digit.index()))
    }

    fn likeliest(&self) -> Option<Digit> {
        values().max_by(|a, b| self.probability(*a).total_cmp(&self.probability(*b))).flatten()
    }

    fn is_foreign(&self) -> bool {
        self.reading.other > 0.5
    }
}

/// Every digit, then blank.
fn values() -> impl Iterator<Item = Option<Digit>> {
    Digit::all().map(Some).chain([None])
}

pub(crate) struct Reconciled {
    pub puzzle: Puzzle,
    pub corrections: Vec<Correction>,
    pub doubt: Option<Doubt>,
    /// Cells in some doubt that has no bearing on the solution.
    pub doubtful: Vec<Cell>,
}

/// `None` if the cells hold something other than a sudoku.
pub(crate) fn reconcile(cells: &[Evidence]) -> Option<Reconciled> {
    let cells = &hidden::reviewed(cells)[..];
    let read =
        Grid::from_fn(|c| cells[c.index()].likeliest().filter(|_| !cells[c.index()].is_foreign()));
    let mut given_shares = handwriting::print_shares(cells, &read);
    let handwritten = read.digits().filter(|(cell, _)| given_shares[cell.index()] < 0.5);
    let is_played = handwritten.count() >= handwriting::FEWEST_ENTRIES;
    for cell in typed::entries(cells, &read, &given_shares) {
        given_shares[cell.index()] = 0.0;
    }
    let options = givens::Options::new(cells, &read, &given_shares);
    let foreign = cells.iter().filter(|cell| cell.is_foreign()).count();
    if options.clear_conflicts() >= FEWEST_CONFLICTS_OF_A_TABLE
        || (foreign >= FEWEST_FOREIGN_CELLS && foreign > read.digits().count())
    {
        return None;
    }

    let (chosen, doubt) = match doubt::about_picture(cells, &options) {
        Some(doubt) => (None, Some(doubt)),
        None => match options.search() {
            Outcome::Unique(chosen) => (Some(chosen), None),
            Outcome::Rivals(cells) => (None, Some((Doubt::Ambiguous, cells))),
            Outcome::Unsettled(cells) => (None, Some((Doubt::Illegible, cells))),
            Outcome::Improper => (None, doubt::about_improper(&options, is_played)),
        },
    };
    let mut puzzle = Puzzle::new(chosen.map_or(options.likeliest, |chosen| chosen.givens));
    entries::add_to(&mut puzzle, cells, &read, chosen.map(|chosen| chosen.solution));
    let used = puzzle.givens.filled_from(&puzzle.entries);
    let corrections = (Cell::all().filter(|&cell| used[cell] != read[cell]))
        .map(|cell| Correction { cell, read: read[cell], used: used[cell] })
        .collect();
    let is_doubtful =
        |&cell: &Cell| puzzle.givens[cell] != options.likeliest[cell] || !options.is_clear(cell);
    let doubtful = Cell::all().filter(is_doubtful).collect();
    let (doubt, cells_in_doubt) = doubt.unzip();
    puzzle.uncertain.extend(cells_in_doubt.into_iter().flatten());
    Some(Reconciled { puzzle, corrections, doubt, doubtful })
}
