//! The candidates of a grid, and elimination to a fixed point.

use super::plane::{self, ALL, NONE, Plane, Spot};
use crate::sudoku::{Digit, Grid};

pub struct Contradiction;

/// Digits are indices from 0 here.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    /// For each digit, the cells where it stands or still may.
    pub places: [Plane; 9],
    /// The cells whose digit is settled, and already removed from the other digits' places.
    pub solved: Plane,
}

impl Board {
    pub fn new(grid: &Grid) -> Board {
        let mut givens = [NONE; 10];
        for (index, digit) in grid.0.iter().enumerate() {
            givens[usize::from(digit.map_or(0, Digit::get))] |= Spot::of(index).plane();
        }
        let blanks = givens[0];
        let places = std::array::from_fn(|digit| {
            let own = givens[digit + 1];
            plane::narrow_rows(blanks | own, own)
        });
        Board { places, solved: NONE }
    }

    /// Applies naked singles, hidden singles and locked candidates until nothing changes.
    ///
    /// Every sweep treats all nine digits without a branch, which costs less than finding out
    /// which of them changed.
    pub fn eliminate(&mut self) -> Result<(), Contradiction> {
        let mut naked_singles = NONE;
        loop {
            let before = self.places;
            let (mut hidden_singles, mut each_single) = (NONE, [NONE; 9]);
            for (places, singles) in self.places.iter_mut().zip(&mut each_single) {
                let narrowed = plane::narrow_rows(*places, *places & naked_singles);
                *places = plane::lock_rows(plane::lock_columns(narrowed));
                *singles = plane::alone_in_row(*places) & !hidden_singles;
                *places &= !hidden_singles;
                hidden_singles |= *singles;
            }
            let (mut once, mut twice, mut changed, mut starved) = (NONE, NONE, NONE, NONE);
            for digit in 0..9 {
                let places = (self.places[digit] & !hidden_singles) | each_single[digit];
                self.places[digit] = places;
                changed |= places ^ before[digit];
                starved |= places.simd_eq(NONE);
                twice |= once & places;
                once |= places;
            }
            if !plane::is_empty((starved | !once) & ALL) {
                return Err(Contradiction);
            }
            self.solved = hidden_singles;
            naked_singles = once & !twice & !hidden_singles;
            if plane::is_empty(changed | naked_singles) {
                return Ok(());
            }
        }
    }

    pub fn place(&mut self, digit: usize, cell: Spot) {
        let own = self.places[digit] & !cell.neighbourhood();
        self.places.iter_mut().for_each(|places| *places &= !cell.plane());
        self.places[digit] = own | cell.plane();
    }

    pub fn without(&self, digit: usize, cell: Spot) -> Board {
        let mut board = *self;
        board.places[digit] &= !cell.plane();
        board
    }

    pub fn to_grid(self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (digit, places) in Digit::all().zip(self.places) {
            plane::for_each_spot(places, |spot| grid.0[spot.index()] = Some(digit));
        }
        grid
    }
}
