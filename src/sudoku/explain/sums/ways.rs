//! The ways in which the empty cells of a sum can be filled.

use crate::sudoku::explain::{Claim, Notes};
use crate::sudoku::{Cell, Cells, Digit, Digits, PerCell, combinations};

/// A sum over the cells that are still empty.
pub struct Rest {
    /// Each with 1 if it is added, or -1 if it is taken away.
    pub terms: Vec<(Cell, isize)>,
    pub cells: Cells,
    pub total: isize,
}

/// The ways to fill a sum's cells.
pub struct Ways {
    /// For each cell, the digits that it has in any of them.
    pub used: PerCell<Digits>,
    /// If the cells all differ, the sets of digits that they can hold.
    pub sets: Vec<Digits>,
}

impl Rest {
    /// The candidates that are part of no way.
    pub fn unusable(&self, notes: &Notes, ways: &Ways) -> Vec<Claim> {
        let unused =
            |cell| (notes.digits(cell) - ways.used[cell]).iter().map(move |d| Claim::at(cell, d));
        self.cells.iter().flat_map(unused).collect()
    }

    /// The candidates in other cells that clash with a digit which every way has.
    pub fn crowded_out(&self, notes: &Notes, ways: &Ways) -> Vec<Claim> {
        let required = ways.sets.iter().copied().reduce(|all, set| all & set).unwrap_or_default();
        let seeing =
            |digit| Claim { cells: notes.seeing(self.cells & notes.places(digit), digit), digit };
        required.iter().map(seeing).filter(|claim| !claim.cells.is_empty()).collect()
    }

    pub fn ways(&self, notes: &Notes) -> Ways {
        let sees_all = |&(cell, sign): &(Cell, isize)| {
            sign == 1 && self.cells.without(cell).is_within(notes.layout.peers(cell))
        };
        let mut used = PerCell::blank(notes.layout.shape());
        if !self.terms.iter().all(sees_all) {
            self.note_used(notes, notes.layout.digits(), &mut used);
            return Ways { used, sets: Vec::new() };
        }
        let sets = combinations(self.terms.len(), self.total.max(0) as usize).iter().copied();
        let sets = sets.filter(|set| set.is_within(notes.digits_in(self.cells)));
        Ways { sets: sets.filter(|&set| self.note_used(notes, set, &mut used)).collect(), used }
    }

    /// Notes each candidate that is part of a way with these digits, and says whether there is one.
    fn note_used(&self, notes: &Notes, digits: Digits, used: &mut PerCell<Digits>) -> bool {
        let mut note = |first: usize, wanted: &dyn Fn(Digits) -> Digits| {
            let mut terms = self.terms.clone();
            terms.swap(0, first);
            let mut chosen = Vec::new();
            let own = wanted(used[terms[0].0]) & digits;
            let is_found = fill(notes, &terms, [own, digits], self.total, &mut chosen);
            chosen.into_iter().for_each(|(cell, digit)| used[cell].insert(digit));
            is_found
        };
        let is_possible = note(0, &|_| digits);
        for first in (0..self.terms.len()).filter(|_| is_possible) {
            while note(first, &|used| digits - used) {}
        }
        is_possible
    }
}

/// Chooses a candidate for each cell so that they make the total: the first from `own`, the others from `digits`.
fn fill(
    notes: &Notes,
    terms: &[(Cell, isize)],
    [own, digits]: [Digits; 2],
    total: isize,
    chosen: &mut Vec<(Cell, Digit)>,
) -> bool {
    let Some((&(cell, sign), later)) = terms.split_first() else { return total == 0 };
    let peers = notes.layout.peers(cell);
    let taken: Digits = chosen.iter().filter(|other| peers.has(other.0)).map(|o| o.1).collect();
    ((notes.digits(cell) & own) - taken).iter().any(|digit| {
        chosen.push((cell, digit));
        let left = total - sign * isize::from(digit.value());
        let is_filled = fill(notes, later, [digits; 2], left, chosen);
        chosen.pop_if(|_| !is_filled);
        is_filled
    })
}
