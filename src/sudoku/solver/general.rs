//! The search under any houses. It is slower than the classic one, but an odd jigsaw can't stall it.

use super::leftovers::{self, Leftovers};
use crate::sudoku::houses::Houses;
use crate::sudoku::{Cell, Cells, Digit, Grid, Rules};

/// Dead ends before the first fresh start. Each later one allows half as many again.
const FIRST_PATIENCE: u64 = 30;
/// A digit with more places than this in a house hardly ever rules out a cell beyond it.
const MOST_LOCKED_PLACES: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Board {
    /// For each digit, the cells where it stands or still may.
    places: [Cells; 9],
    solved: Cells,
}

/// The cells that a dead end showed up in.
struct Contradiction(Cells);

#[derive(Clone, Debug)]
pub struct Search {
    houses: Houses,
    leftovers: Vec<Leftovers>,
    /// For each trial in progress, the board before it.
    trials: Vec<(Board, Cell, usize)>,
    current: Option<Board>,
    /// How often each cell had a part in a dead end. Trials go there first.
    blame: [u32; 81],
    has_found: bool,
}

impl Search {
    pub fn new(grid: &Grid, rules: &Rules) -> Search {
        let (houses, givens) = (rules.houses().into_owned(), grid.places());
        let blanks = Cells::matching(|cell| grid[cell].is_none());
        let board = Board { places: givens.map(|own| own | blanks), solved: Cells::NONE };
        Search {
            leftovers: if rules.regions.is_some() { leftovers::of(&houses) } else { Vec::new() },
            current: houses.all.iter().all(|area| area.cells.len() == 9).then_some(board),
            houses,
            trials: Vec::new(),
            blame: [1; 81],
            has_found: false,
        }
    }

    pub fn next(&mut self) -> Option<Grid> {
        let mut board = self.current.take().or_else(|| self.retreat())?;
        let (mut dead_ends, mut patience) = (0, FIRST_PATIENCE);
        loop {
            if let Err(Contradiction(cells)) = self.eliminate(&mut board) {
                cells.for_each(|cell| {
                    self.blame[cell.index()] = self.blame[cell.index()].saturating_add(1)
                });
                board = self.retreat()?;
                dead_ends += 1;
                // One poor early trial can cost hours. After a solution, a fresh start would repeat it.
                if dead_ends >= patience && !self.has_found {
                    (dead_ends, patience) = (0, patience + patience / 2);
                    board = self.trials.first().map_or(board, |trial| trial.0);
                    self.trials.clear();
                }
            } else if let Some((cell, digit)) = self.choose(&board) {
                self.trials.push((board, cell, digit));
                board.place(cell, digit);
            } else {
                self.has_found = true;
                let digit_of = |cell| board.digits(cell).next().map(Digit::at);
                return Some(Grid::from_fn(digit_of));
            }
        }
    }

    fn retreat(&mut self) -> Option<Board> {
        let (mut board, cell, digit) = self.trials.pop()?;
        let tried = board.places[digit];
        for (other, places) in board.places.iter_mut().enumerate() {
            // Digits with the same places are interchangeable, so they would fail alike.
            if other == digit || (*places == tried && !self.has_found) {
                *places -= Cells::of(cell);
            }
        }
        Some(board)
    }

    fn eliminate(&self, board: &mut Board) -> Result<(), Contradiction> {
        let mut examined = [Cells::NONE; 9];
        loop {
            self.settle_singles(board)?;
            let Some(digit) = (0..9).find(|&digit| board.places[digit] != examined[digit]) else {
                return Ok(());
            };
            examined[digit] = board.places[digit];
            for area in &self.houses.all {
                self.require(board, digit, area.cells)?;
            }
            for &(own, other) in self.leftovers.iter().flat_map(Leftovers::both_ways) {
                if !board.places[digit].meets(other) {
                    board.places[digit] -= own;
                } else if (board.places[digit] & board.solved).meets(other) {
                    self.require(board, digit, own)?;
                }
            }
        }
    }

    fn settle_singles(&self, board: &mut Board) -> Result<(), Contradiction> {
        loop {
            let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
            for places in board.places {
                twice |= once & places;
                once |= places;
            }
            if once != Cells::ALL {
                return Err(Contradiction(Cells::ALL - once));
            }
            let singles = once - twice - board.solved;
            if singles.is_empty() {
                return Ok(());
            }
            board.solved |= singles;
            for places in &mut board.places {
                (*places & singles).for_each(|cell| *places -= self.houses.peers(cell));
            }
        }
    }

    /// Draws what follows from the digit standing somewhere among these cells.
    fn require(&self, board: &mut Board, digit: usize, cells: Cells) -> Result<(), Contradiction> {
        let places = board.places[digit] & cells;
        if places.is_empty() {
            return Err(Contradiction(cells - board.solved));
        } else if places.meets(board.solved) {
            return Ok(());
        }
        if let Some(cell) = places.only() {
            board.place(cell, digit);
        } else if places.len() <= MOST_LOCKED_PLACES {
            board.places[digit] -= self.houses.seeing(places);
        }
        Ok(())
    }

    /// A candidate of the cell with the fewest of them for its blame.
    fn choose(&self, board: &Board) -> Option<(Cell, usize)> {
        let width = |cell: Cell| {
            let count = board.digits(cell).count() as f32;
            count * count / self.blame[cell.index()] as f32
        };
        let open = (Cells::ALL - board.solved).map(|cell| (width(cell), cell));
        let (_, cell) = open.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((cell, board.digits(cell).min_by_key(|&digit| board.places[digit].len())?))
    }
}

impl Board {
    fn digits(&self, cell: Cell) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&digit| self.places[digit].has(cell))
    }

    fn place(&mut self, cell: Cell, digit: usize) {
        self.places.iter_mut().for_each(|places| *places -= Cells::of(cell));
        self.places[digit] |= Cells::of(cell);
    }
}
