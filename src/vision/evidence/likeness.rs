//! Whether two views show the same puzzle, going by its clues: the givens, and a killer's sums.

use super::{CellEvidence, Evidence};
use crate::sudoku::Shape;

/// From this probability in both views, two different clues in one cell contradict each other.
const SURE: f32 = 0.99;
/// From this share of agreeing clues, two views may be of one puzzle.
const SAME_PUZZLE: f32 = 0.6;

#[derive(Clone, Copy, Default)]
pub struct Likeness {
    /// How many clues of either view lie where the other shows the grid too.
    compared: f32,
    /// How many of those are expected to be the same in both.
    agreeing: f32,
    contradictions: usize,
}

impl Likeness {
    /// The views must be of the same shape.
    pub fn of(one: &Evidence, other: &Evidence) -> Likeness {
        let mut likeness = Likeness::default();
        for (a, b) in one.cells().zip(other.cells()) {
            let (in_view, given) = ((1.0 - a.unseen) * (1.0 - b.unseen), a.given.max(b.given));
            let same: f32 = a.digits.iter().zip(&b.digits).map(|(a, b)| a * b).sum();
            let is_sure = |cell: &CellEvidence| cell.sureness() >= SURE;
            likeness.compared += given * in_view;
            likeness.agreeing += given * a.written() * b.written() * same;
            likeness.contradictions +=
                usize::from(given > 0.5 && is_sure(a) && is_sure(b) && same < 0.5);
            if let (Some(a), Some(b)) = (&a.cage, &b.cage) {
                let same: f32 = a.sums.iter().map(|&(sum, odds)| odds * b.odds_of(sum)).sum();
                likeness.compared += a.has_sum.max(b.has_sum) * in_view;
                likeness.agreeing += a.has_sum.min(b.has_sum) * same * in_view;
                likeness.contradictions +=
                    usize::from(a.likeliest_sum().min(b.likeliest_sum()) >= SURE && same < 0.5);
            }
        }
        likeness
    }

    /// One contradiction may be a misreading, and becomes a doubt. A small grid has too few clues
    /// to allow that.
    pub fn is_of_one_puzzle(self, shape: Shape) -> bool {
        self.share() >= SAME_PUZZLE
            && self.agreeing >= 0.75 * shape.side() as f32
            && self.contradictions <= usize::from(!shape.is_small())
    }

    /// Near 1 for clear views of one puzzle, and about 0.1 for different puzzles.
    pub fn share(self) -> f32 {
        self.agreeing / self.compared.max(f32::MIN_POSITIVE)
    }
}
