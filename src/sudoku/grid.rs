//! A value for each cell of a board.

use std::ops::{Index, IndexMut};

use smallvec::{SmallVec, smallvec};

use super::{Cell, Cells, Digit, Shape, Symbols};

/// It may be indexed only with cells of its shape.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PerCell<T> {
    shape: Shape,
    /// For each of [`Shape::places`]. A 9x9 needs no allocation, which makes long lists of puzzles
    /// faster.
    values: SmallVec<[T; 81]>,
}

/// A digit or a blank for each cell.
pub type Grid = PerCell<Option<Digit>>;

/// In a samurai's text, it stands between the grids.
pub const OUTSIDE: char = '-';

impl<T: Clone + Default> PerCell<T> {
    pub fn blank(shape: Shape) -> PerCell<T> {
        PerCell { shape, values: smallvec![T::default(); shape.side() * shape.side()] }
    }

    pub fn from_fn(shape: Shape, mut value_of: impl FnMut(Cell) -> T) -> PerCell<T> {
        let mut all = PerCell::blank(shape);
        shape.cells().for_each(|cell| all[cell] = value_of(cell));
        all
    }
}

impl<T> PerCell<T> {
    /// From a value for each of [`Shape::places`].
    pub fn from_values(shape: Shape, values: Vec<T>) -> PerCell<T> {
        assert_eq!(values.len(), shape.side() * shape.side());
        PerCell { shape, values: values.into() }
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The same values, for a shape with other boxes.
    pub fn reshaped(self, shape: Shape) -> PerCell<T> {
        assert_eq!(shape.side(), self.shape.side());
        PerCell { shape, ..self }
    }

    /// `None` for a cell that the board lacks.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.shape.has(cell).then(|| &self[cell])
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        self.shape.cells().map(|cell| (cell, &self[cell]))
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[usize::from(cell.y) * self.shape.side() + usize::from(cell.x)]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[usize::from(cell.y) * self.shape.side() + usize::from(cell.x)]
    }
}

impl Grid {
    /// The cells that hold a digit, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.shape.places().zip(&self.values).filter_map(|(cell, digit)| Some((cell, (*digit)?)))
    }

    pub fn filled_cells(&self) -> Cells {
        self.digits().map(|(cell, _)| cell).collect()
    }

    pub fn digit_count(&self) -> usize {
        self.values.iter().map(|digit| u16::from(digit.is_some())).sum::<u16>().into()
    }

    pub fn is_blank(&self) -> bool {
        self.digit_count() == 0
    }

    pub fn is_full(&self) -> bool {
        self.digit_count() == self.shape.cell_count()
    }

    /// This grid, with its blanks taken from `other`.
    #[must_use]
    pub fn filled_from(&self, other: &Grid) -> Grid {
        let values = self.values.iter().zip(&other.values).map(|(own, other)| own.or(*other));
        Grid { shape: self.shape, values: values.collect() }
    }

    /// Whether this is a full grid that completes `puzzle`, and not `puzzle` itself.
    pub fn completes(&self, puzzle: &Grid) -> bool {
        self.is_full() && !puzzle.is_full() && puzzle.filled_from(self).values == self.values
    }

    #[must_use]
    pub fn with(&self, cell: Cell, digit: Option<Digit>) -> Grid {
        let mut changed = self.clone();
        changed[cell] = digit;
        changed
    }

    /// One character for each place, with `.` for a blank.
    pub fn to_line(&self, symbols: Symbols) -> String {
        let characters = symbols.characters().as_bytes();
        let byte = |digit: &Option<Digit>| digit.map_or(b'.', |digit| characters[digit.index()]);
        let mut line = Vec::from_iter(self.values.iter().map(byte));
        if self.shape.is_samurai() {
            let gaps = line.iter_mut().zip(self.shape.places()).filter(|p| !self.shape.has(p.1));
            gaps.for_each(|(byte, _)| *byte = OUTSIDE as u8);
        }
        String::from_utf8(line).expect("symbols are ASCII")
    }

    /// The same, with a line for each row.
    pub fn to_rows(&self, symbols: Symbols) -> String {
        let (line, side) = (self.to_line(symbols), self.shape.side());
        (0..side).flat_map(|row| [&line[row * side..][..side], "\n"]).collect()
    }

    /// The inverse of [`Grid::to_line`]. `0` is a blank too, unless it is one of the symbols.
    pub fn from_line(line: &str, shape: Shape, symbols: Symbols) -> Option<Grid> {
        let value = |(character, cell)| match symbols.of_character(character) {
            Some(digit) => shape.has(cell).then_some(Some(digit)),
            None if shape.has(cell) => matches!(character, '.' | '0').then_some(None),
            None => matches!(character, '.' | '0' | OUTSIDE).then_some(None),
        };
        let line = Some(line).filter(|line| line.len() == shape.side() * shape.side())?;
        let values = line.chars().zip(shape.places()).map(value).collect::<Option<_>>()?;
        Some(Grid { shape, values })
    }

    /// The same characters, read as other symbols. Fails with the cause.
    pub fn respelled(&self, from: Symbols, shape: Shape, to: Symbols) -> Result<Grid, String> {
        if self.shape.side() != shape.side() {
            return Err(format!("a {} grid stands where a {shape} one belongs", self.shape));
        }
        let mut grid = Grid::blank(shape);
        for (cell, digit) in self.digits() {
            let stray =
                || format!("{cell} holds {}, but the digits are {}", from.label(digit), to.range());
            grid[cell] = Some(to.of_character(from.character(digit)).ok_or_else(stray)?);
        }
        Ok(grid)
    }

    /// [`Grid::from_line`] for a 9x9 grid. Long lists are made of these, so it checks many bytes at a time.
    pub fn from_classic_line(line: &str) -> Option<Grid> {
        let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
        let is_grid = line.len() == Shape::CLASSIC.cell_count()
            && line.bytes().fold(true, |all, byte| all & is_cell(byte));
        let values = line.bytes().map(|byte| Digit::new(byte.saturating_sub(b'0')));
        is_grid.then(|| Grid { shape: Shape::CLASSIC, values: values.collect() })
    }
}
