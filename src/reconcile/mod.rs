//! Turns the classifier's probabilities into a puzzle, with the rules as an error-correcting code.

mod entries;
mod givens;
mod handwriting;
mod hidden;
#[cfg(test)]
mod tests;
mod typed;

use std::fmt;

use crate::sudoku::{Cell, Digit, Grid, Puzzle};
use crate::vision::classify::Reading;
use crate::vision::ink::Ink;

/// A cell whose value is less probable than this is doubtful.
const CONFIDENT: f32 = 0.9;
/// A picture is too poor to trust when its givens are expected to hold more misreadings.
const MOST_EXPECTED_ERRORS: f32 = 3.0;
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

/// Why a scanned puzzle is uncertain. It prints as a clause about the cells in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// Cells lie outside the picture.
    OutsideFrame,
    /// Cells are covered, or hold something other than a digit.
    Hidden,
    /// Readings with different solutions are about equally likely.
    Ambiguous,
    /// Digits are too blurred, small or faint.
    Illegible,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Doubt::OutsideFrame => "part of the grid is outside the frame",
            Doubt::Hidden => "part of the grid is hidden, or holds something other than digits",
            Doubt::Ambiguous => "the picture supports readings with different solutions",
            Doubt::Illegible => "some digits are too blurred, small or faint to read",
        })
    }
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
    let having = |test: &dyn Fn(&Evidence) -> bool| -> Vec<Cell> {
        Cell::all().filter(|cell| test(&cells[cell.index()])).collect()
    };
    let read =
        Grid::from_fn(|c| cells[c.index()].likeliest().filter(|_| !cells[c.index()].is_foreign()));
    let (outside, hidden) = (having(&|cell| cell.is_outside), having(&Evidence::is_foreign));

    let mut given_shares = handwriting::print_shares(cells, &read);
    for cell in typed::entries(cells, &read, &given_shares) {
        given_shares[cell.index()] = 0.0;
    }
    let options = givens::Options::new(cells, &read, &given_shares);
    if std::env::var("CELLS").is_ok() {
        for c in Cell::all() {
            let e = &cells[c.index()];
            if options.certainty(c) < 0.998 {
                eprintln!(
                    "{c} {:?} p{:.4} cert{:.4} share{:.3} pr{:.3} hw{:.3} bl{:.3} mk{:.3} ot{:.3} h{:.2} obsc{} ink{:.0?} paper{:.0?}",
                    read[c].map(|d| d.get()),
                    e.probability(read[c]),
                    options.certainty(c),
                    given_shares[c.index()],
                    e.reading.printed.iter().sum::<f32>(),
                    e.reading.handwritten.iter().sum::<f32>(),
                    e.reading.blank,
                    e.reading.pencil_marks,
                    e.reading.other,
                    e.ink.height,
                    e.ink.is_obscured,
                    e.ink.colour.as_slice(),
                    e.ink.paper.as_slice()
                );
            }
        }
    } //DBG
    let is_clear = |cell: Cell| options.certainty(cell) >= CONFIDENT;
    let conflicts = options.likeliest.conflicts();
    let clear_conflicts = conflicts.iter().filter(|c| c.cells.into_iter().all(is_clear)).count();
    if clear_conflicts >= FEWEST_CONFLICTS_OF_A_TABLE
        || (hidden.len() >= FEWEST_FOREIGN_CELLS && hidden.len() > read.digits().count())
    {
        return None;
    }

    let shaky: Vec<Cell> = Cell::all().filter(|&cell| !is_clear(cell)).collect();
    let expected_errors: f32 = Cell::all()
        .map(|cell| 1.0 - cells[cell.index()].probability(read[cell]))
        .zip(&given_shares)
        .map(|(error, share)| error * share)
        .sum();
    let (chosen, doubt) = if !outside.is_empty() {
        (None, Some((Doubt::OutsideFrame, outside)))
    } else if expected_errors - hidden.len() as f32 > MOST_EXPECTED_ERRORS && !shaky.is_empty() {
        (None, Some((Doubt::Illegible, shaky.clone())))
    } else if !hidden.is_empty() {
        (None, Some((Doubt::Hidden, hidden)))
    } else {
        match options.search() {
            givens::Outcome::Unique(chosen) => (Some(chosen), None),
            givens::Outcome::Rivals(cells) => (None, Some((Doubt::Ambiguous, cells))),
            givens::Outcome::Improper if shaky.is_empty() || clear_conflicts > 0 => (None, None),
            givens::Outcome::Improper => (None, Some((Doubt::Illegible, shaky.clone()))),
        }
    };

    let mut puzzle = Puzzle::new(chosen.map_or(options.likeliest, |chosen| chosen.givens));
    entries::add_to(&mut puzzle, cells, &read, chosen.map(|chosen| chosen.solution));
    let used = puzzle.givens.filled_from(&puzzle.entries);
    let corrections = (Cell::all().filter(|&cell| used[cell] != read[cell]))
        .map(|cell| Correction { cell, read: read[cell], used: used[cell] })
        .collect();
    let is_doubtful =
        |&cell: &Cell| puzzle.givens[cell] != options.likeliest[cell] || !is_clear(cell);
    let doubtful = Cell::all().filter(is_doubtful).collect();
    let (doubt, cells_in_doubt) = doubt.unzip();
    puzzle.uncertain.extend(cells_in_doubt.into_iter().flatten());
    Some(Reconciled { puzzle, corrections, doubt, doubtful })
}
