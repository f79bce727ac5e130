//! A grid with the candidates that a person would pencil in.

use super::Step;
use crate::sudoku::{Cell, Digit, Grid, Unit};

#[derive(Clone)]
pub struct Notes {
    pub grid: Grid,
    /// A bit per digit index; none for a filled cell.
    candidates: [u16; 81],
}

impl Notes {
    pub fn new(grid: &Grid) -> Notes {
        let mut notes = Notes { grid: Grid::EMPTY, candidates: [0x1FF; 81] };
        grid.digits().for_each(|(cell, digit)| notes.place(cell, digit));
        notes
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid[cell] = Some(digit);
        self.candidates[cell.index()] = 0;
        cell.units().into_iter().flat_map(Unit::cells).for_each(|peer| self.strike(peer, digit));
    }

    fn strike(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell.index()] &= !(1 << digit.index());
    }

    pub fn apply(&mut self, step: &Step) {
        step.placed.into_iter().for_each(|(cell, digit)| self.place(cell, digit));
        step.eliminated.iter().for_each(|&(cell, digit)| self.strike(cell, digit));
    }

    pub fn allows(&self, cell: Cell, digit: Digit) -> bool {
        self.candidates[cell.index()] >> digit.index() & 1 == 1
    }

    pub fn count(&self, cell: Cell) -> usize {
        self.candidates[cell.index()].count_ones() as usize
    }

    /// The digits that any of the cells allows.
    pub fn digits_in(&self, cells: &[Cell]) -> Vec<Digit> {
        Digit::all().filter(|&digit| cells.iter().any(|&cell| self.allows(cell, digit))).collect()
    }

    pub fn places(&self, unit: Unit, digit: Digit) -> impl Iterator<Item = Cell> {
        unit.cells().filter(move |&cell| self.allows(cell, digit))
    }

    /// The candidates for these digits among these cells.
    pub fn among(&self, cells: impl Iterator<Item = Cell>, digits: &[Digit]) -> Vec<(Cell, Digit)> {
        let pairs = cells.flat_map(|cell| digits.iter().map(move |&digit| (cell, digit)));
        pairs.filter(|&(cell, digit)| self.allows(cell, digit)).collect()
    }
}

/// Every unit with every digit.
pub fn unit_digits() -> impl Iterator<Item = (Unit, Digit)> {
    Unit::all().flat_map(|unit| Digit::all().map(move |digit| (unit, digit)))
}

pub fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
