//! A grid with the candidates that a person would pencil in.

use super::Step;
use crate::sudoku::{
    Cell, Cells, Digit, Digits, Grid, House, Layout, Marks, PerCell, either, listed,
};

#[derive(Clone)]
pub struct Notes<'a> {
    pub layout: &'a Layout,
    pub grid: Grid,
    /// The same candidates by cell and by digit; none for a filled cell.
    digits: PerCell<Digits>,
    places: Vec<Cells>,
    /// How many blocks still lack each digit.
    missing: Vec<usize>,
    /// The cells for which no single is looked for.
    pub(super) off_limits: Cells,
}

/// The claim that a digit stands in one of some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub cells: Cells,
    pub digit: Digit,
}

impl Claim {
    pub fn at(cell: Cell, digit: Digit) -> Claim {
        Claim { cells: Cells::of(cell), digit }
    }
}

impl<'a> Notes<'a> {
    /// With every candidate that no peer holds.
    pub fn new(grid: &Grid, layout: &'a Layout) -> Notes<'a> {
        let (shape, count) = (layout.shape(), layout.shape().digit_count());
        let mut notes = Notes {
            layout,
            grid: Grid::blank(shape),
            digits: PerCell::from_fn(shape, |_| shape.digits()),
            places: vec![layout.cells(); count],
            missing: vec![layout.blocks().len(); count],
            off_limits: Cells::NONE,
        };
        grid.digits().for_each(|(cell, digit)| notes.place(cell, digit));
        notes
    }

    /// Strikes the candidates that a cell's marks lack. Cells without legible marks stay as they are.
    pub fn keep_to(&mut self, marks: &Marks) {
        for (cell, marks) in marks.iter().filter(|(_, marks)| !marks.has_unclear) {
            (self.digits(cell) - marks.digits).iter().for_each(|digit| self.strike(cell, digit));
        }
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid[cell] = Some(digit);
        self.missing[digit.index()] = self.missing[digit.index()].saturating_sub(1);
        self.digits(cell).iter().for_each(|own| self.strike(cell, own));
        let peers = self.layout.peers(cell) & self.places(digit);
        peers.iter().for_each(|peer| self.strike(peer, digit));
    }

    pub fn strike(&mut self, cell: Cell, digit: Digit) {
        self.digits[cell].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    pub fn apply(&mut self, step: &Step) {
        step.placed.into_iter().for_each(|(cell, digit)| self.place(cell, digit));
        step.eliminated.iter().for_each(|&(cell, digit)| self.strike(cell, digit));
    }

    pub fn is_solved(&self) -> bool {
        self.missing.iter().all(|&count| count == 0)
    }

    pub fn digits(&self, cell: Cell) -> Digits {
        self.digits[cell]
    }

    pub fn candidates(&self) -> &PerCell<Digits> {
        &self.digits
    }

    pub(super) fn places(&self, digit: Digit) -> Cells {
        self.places[digit.index()]
    }

    pub(super) fn missing(&self, digit: Digit) -> usize {
        self.missing[digit.index()]
    }

    pub(super) fn open_cells(&self) -> Cells {
        self.places.iter().copied().collect()
    }

    pub(super) fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().map(|cell| self.digits(cell)).collect()
    }

    pub(super) fn with_count(&self, count: usize) -> Cells {
        self.open_cells().matching(|cell| self.digits(cell).len() == count)
    }

    /// The candidates for the digit that would clash with it in each of these cells.
    pub(super) fn seeing(&self, cells: Cells, digit: Digit) -> Cells {
        let narrow = |seeing: Cells, cell| (seeing & self.layout.peers(cell)).unless_empty();
        cells.iter().try_fold(self.places(digit), narrow).unwrap_or_default()
    }

    /// The digits with at least one place in the house, with at least two, and with at least three.
    pub(super) fn census(&self, house: &House) -> [Digits; 3] {
        house.members.iter().fold([Digits::NONE; 3], |[once, twice, thrice], &cell| {
            let own = self.digits(cell);
            [once | own, twice | (once & own), thrice | (twice & own)]
        })
    }

    /// Every house with each digit that has several places there, and those places.
    pub(super) fn by_house(&self) -> impl Iterator<Item = (&'a House, Digit, Cells)> {
        self.layout.houses().iter().flat_map(move |house| {
            let [_, several, _] = self.census(house);
            several.iter().map(move |digit| (house, digit, self.places(digit) & house.cells))
        })
    }

    /// Those of the houses in which the digit has just two places.
    pub(super) fn two_places<'h>(
        &self,
        houses: &'h [House],
        digit: Digit,
    ) -> Vec<(&'h House, [Cell; 2])> {
        let pair = |house: &'h House| {
            let mut places = house.members.iter().filter(|&&cell| self.digits(cell).has(digit));
            Some((house, [*places.next()?, *places.next()?])).filter(|_| places.next().is_none())
        };
        houses.iter().filter_map(pair).collect()
    }

    pub(super) fn label(&self, digit: Digit) -> &'static str {
        self.layout.label(digit)
    }

    /// "1, 2 and 3".
    pub(super) fn all_of(&self, digits: Digits) -> String {
        listed(digits.iter().map(|digit| self.label(digit)))
    }

    /// "1, 2 or 3".
    pub(super) fn any_of(&self, digits: Digits) -> String {
        either(digits.iter().map(|digit| self.label(digit)))
    }
}
