//! What a picture shows of one grid, as probabilities. It holds no pixels, and knows no rules.

mod likeness;
mod pool;

use serde::{Deserialize, Serialize};

use crate::sudoku::{Cell, Digit, Shape};
pub use likeness::Likeness;
pub use pool::Pool;

/// From this probability a grid is a killer, even if its givens alone have one solution.
pub(crate) const SURELY_KILLER: f32 = 0.98;
/// So many legible sums don't come by chance; in a small grid, as many as it has rows.
const CONVINCING_SUMS: usize = 8;

/// No model is surer than a million to one.
pub(crate) fn log_odds(probability: f32) -> f32 {
    (probability.max(1e-6) / (1.0 - probability).max(1e-6)).ln()
}

/// What a picture shows of each cell and each border of one grid.
///
/// It outlives the scan, so that a game can reconsider all cells when one is corrected.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// Row by row.
    pub(crate) cells: Vec<Vec<CellEvidence>>,
    pub(crate) signs: Signs,
}

/// `empty`, `given`, `entry` and `unseen` add up to 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CellEvidence {
    /// Blank, or only pencil marks.
    pub empty: f32,
    pub given: f32,
    pub entry: f32,
    /// Covered, or outside the frame.
    pub unseen: f32,
    /// Of each digit, supposing that there is one.
    pub digits: Vec<f32>,
    /// That a region ends to the right of the cell, and below it.
    pub borders: [f32; 2],
    pub is_outside: bool,
    /// Of each pencil mark from 1 to 9, supposing that the cell is empty. None if it is bare.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<f32>,
    /// In what may be a killer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cage: Option<CageEvidence>,
    /// If something is written there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
}

/// How a digit looks apart from its shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Style {
    /// Red, green and blue.
    pub ink: [u8; 3],
    pub paper: [u8; 3],
    /// In thousandths of a cell.
    pub stroke_width: u16,
    pub height: u16,
    pub is_handwritten: bool,
}

impl CellEvidence {
    /// The probability that it holds a digit, in either role.
    pub(crate) fn written(&self) -> f32 {
        self.given + self.entry
    }

    pub(crate) fn top_digit(&self) -> Digit {
        let likeliest = self.digits.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1));
        Digit::at(likeliest.map_or(0, |(index, _)| index))
    }

    /// The digit that the cell seems to hold, in either role.
    pub(crate) fn read(&self) -> Option<Digit> {
        (self.written() > 0.5).then(|| self.top_digit())
    }

    /// The probability that it holds this digit.
    pub(crate) fn shows(&self, digit: Digit) -> f32 {
        self.written() * self.digits[digit.index()]
    }

    /// The probability that it holds its likeliest digit.
    pub(crate) fn sureness(&self) -> f32 {
        self.shows(self.top_digit())
    }

    pub(crate) fn hide(&mut self) {
        (self.empty, self.given, self.entry, self.unseen) = (0.0, 0.0, 0.0, 1.0);
    }

    pub(super) fn put_outside(&mut self) {
        self.hide();
        self.is_outside = true;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CageEvidence {
    /// That no cage goes on to the right of the cell, and below it.
    pub walls: [f32; 2],
    pub has_sum: f32,
    /// The possible sums with their probabilities, supposing that there is one.
    pub sums: Vec<(usize, f32)>,
}

impl CageEvidence {
    /// A less likely sum is left out.
    const NEGLIGIBLE: f32 = 1e-5;

    pub(super) fn notable(odds_by_sum: impl IntoIterator<Item = f32>) -> Vec<(usize, f32)> {
        odds_by_sum.into_iter().enumerate().filter(|&(_, odds)| odds > Self::NEGLIGIBLE).collect()
    }

    /// The probability that it has its likeliest sum.
    pub(super) fn likeliest_sum(&self) -> f32 {
        self.has_sum * self.sums.iter().map(|&(_, odds)| odds).fold(0.0, f32::max)
    }

    pub(super) fn odds_of(&self, sum: usize) -> f32 {
        self.sums.iter().find(|(own, _)| *own == sum).map_or(Self::NEGLIGIBLE, |&(_, odds)| odds)
    }
}

/// The probabilities that concern the whole grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signs {
    /// That the style taken for givens is that of the entries, and the other way round.
    pub swapped: f32,
    pub diagonal: f32,
    pub hyper: f32,
    pub jigsaw: f32,
    pub killer: f32,
    /// A crossword or a table.
    pub lookalike: f32,
    /// Thermometers, dots and other signs of rules that are not known here.
    #[serde(default)]
    pub foreign: f32,
    /// That a killer's cells have too few pixels for their sums.
    #[serde(default)]
    pub small_sums: f32,
    /// That the zeros of a 16x16 are too unclear to be told from the letter G.
    #[serde(default)]
    pub zero_may_be_g: f32,
}

impl Signs {
    pub(super) fn all_mut(&mut self) -> [&mut f32; 9] {
        [
            &mut self.swapped,
            &mut self.diagonal,
            &mut self.hyper,
            &mut self.jigsaw,
            &mut self.killer,
            &mut self.lookalike,
            &mut self.foreign,
            &mut self.small_sums,
            &mut self.zero_may_be_g,
        ]
    }
}

impl Evidence {
    pub(crate) fn of(&self, cell: Cell) -> &CellEvidence {
        &self.cells[usize::from(cell.y)][usize::from(cell.x)]
    }

    pub(crate) fn of_mut(&mut self, cell: Cell) -> &mut CellEvidence {
        &mut self.cells[usize::from(cell.y)][usize::from(cell.x)]
    }

    pub(crate) fn blank(shape: Shape, signs: Signs) -> Evidence {
        let digits = vec![0.0; shape.digit_count()];
        let blank = CellEvidence { empty: 1.0, digits, ..CellEvidence::default() };
        Evidence { cells: vec![vec![blank; shape.side()]; shape.side()], signs }
    }

    /// Whether it has a killer's sums. Paving and tables have only lines like a cage's.
    pub(crate) fn shows_sums(&self) -> bool {
        let is_read = |cage: &&CageEvidence| cage.likeliest_sum() > 0.5;
        let sums = self.cells().filter_map(|cell| cell.cage.as_ref()).filter(is_read);
        self.signs.killer >= SURELY_KILLER && sums.count() >= CONVINCING_SUMS.min(self.cells.len())
    }

    pub(crate) fn forget_cages(&mut self) {
        self.cells.iter_mut().flatten().for_each(|cell| cell.cage = None);
    }

    pub(crate) fn take_entries_as_givens(&mut self) {
        self.signs.swapped = 0.0;
        for cell in self.cells.iter_mut().flatten() {
            (cell.given, cell.entry) = (cell.given + cell.entry, 0.0);
        }
    }

    /// Moves each digit one place up or down the alphabet, and the last or the first one round.
    pub(crate) fn shifted(&self, is_up: bool) -> Evidence {
        let mut shifted = self.clone();
        for digits in shifted.cells.iter_mut().flatten().map(|cell| &mut cell.digits) {
            if is_up { digits.rotate_right(1) } else { digits.rotate_left(1) }
        }
        shifted
    }

    /// In reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = &CellEvidence> {
        self.cells.iter().flatten()
    }

    /// Whether it has so many rows and columns, and so many digits for each cell.
    pub(crate) fn has_size(&self, side: usize, digits: usize) -> bool {
        self.cells.len() == side
            && self.cells.iter().all(|row| row.len() == side)
            && self.cells().all(|cell| cell.digits.len() == digits)
    }
}
