//! A grid with the candidates that a person would pencil in.

use std::borrow::Cow;

use super::Step;
use crate::sudoku::houses::{Area, Houses};
use crate::sudoku::{Cell, Cells, Digit, Digits, Grid, Rules};

#[derive(Clone)]
pub struct Notes {
    pub(crate) grid: Grid,
    pub(super) houses: Cow<'static, Houses>,
    /// The same candidates by cell and by digit; none for a filled cell.
    digits: [Digits; 81],
    places: [Cells; 9],
}

/// The claim that a digit stands in one of some cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Claim {
    pub cells: Cells,
    pub digit: Digit,
}

impl Claim {
    pub fn at(cell: Cell, digit: Digit) -> Claim {
        Claim { cells: Cells::of(cell), digit }
    }
}

impl Notes {
    pub fn new(grid: &Grid, rules: &Rules) -> Notes {
        let (digits, places) = ([Digits::ALL; 81], [Cells::ALL; 9]);
        let mut notes = Notes { grid: Grid::EMPTY, houses: rules.houses(), digits, places };
        grid.digits().for_each(|(cell, digit)| notes.place(cell, digit));
        notes
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid[cell] = Some(digit);
        self.digits(cell).for_each(|own| self.strike(cell, own));
        (self.houses.peers(cell) & self.places(digit)).for_each(|peer| self.strike(peer, digit));
    }

    pub(super) fn strike(&mut self, cell: Cell, digit: Digit) {
        self.digits[cell.index()] -= Digits::of(digit);
        self.places[digit.index()] -= Cells::of(cell);
    }

    pub fn apply(&mut self, step: &Step) {
        step.placed.into_iter().for_each(|(cell, digit)| self.place(cell, digit));
        step.eliminated.iter().for_each(|&(cell, digit)| self.strike(cell, digit));
    }

    pub fn digits(&self, cell: Cell) -> Digits {
        self.digits[cell.index()]
    }

    pub(super) fn places(&self, digit: Digit) -> Cells {
        self.places[digit.index()]
    }

    pub(super) fn digits_in(&self, cells: Cells) -> Digits {
        cells.fold(Digits::NONE, |digits, cell| digits | self.digits(cell))
    }

    pub(super) fn with_count(&self, count: usize) -> Cells {
        Cells::matching(|cell| self.digits(cell).len() == count)
    }

    /// The candidates for the digit that would clash with it in each of these cells.
    pub(super) fn seeing(&self, cells: Cells, digit: Digit) -> Cells {
        self.houses.seeing(cells) & self.places(digit)
    }

    /// Every house with every digit, and that digit's places there.
    pub(super) fn by_house(&self) -> impl Iterator<Item = (Area, Digit, Cells)> {
        let digits =
            move |area: Area| Digits::ALL.map(move |d| (area, d, self.places(d) & area.cells));
        self.houses.all.iter().copied().flat_map(digits)
    }

    /// Those of the houses in which the digit has just two places.
    pub(super) fn two_places(&self, areas: &[Area], digit: Digit) -> Vec<(Area, [Cell; 2])> {
        areas.iter().filter_map(|&a| Some((a, (self.places(digit) & a.cells).pair()?))).collect()
    }
}

/// The first result for any choice of `size` of the items, each a key with a set.
///
/// Choices whose sets together fail `may_fit` are not pursued.
pub fn find_choice<K: Copy, S: Copy + Default + std::ops::BitOr<Output = S>, R>(
    items: &[(K, S)],
    size: usize,
    may_fit: impl Fn(S) -> bool,
    mut result: impl FnMut(&[K], S) -> Option<R>,
) -> Option<R> {
    let (mut keys, mut chosen, mut next) = (Vec::new(), Vec::<(usize, S)>::new(), 0);
    loop {
        let Some(&(key, set)) = items.get(next) else {
            next = chosen.pop()?.0 + 1;
            keys.pop();
            continue;
        };
        let union = chosen.last().map_or(S::default(), |last| last.1) | set;
        if may_fit(union) {
            keys.push(key);
            if keys.len() < size {
                chosen.push((next, union));
            } else if let Some(found) = result(&keys, union) {
                return Some(found);
            } else {
                keys.pop();
            }
        }
        next += 1;
    }
}
