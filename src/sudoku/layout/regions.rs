//! The irregular regions that replace the boxes in a jigsaw.

use std::fmt;

use crate::sudoku::{Cell, Cells, PerCell, Shape};

/// For each cell, the number of its region, in order of first appearance. It prints as letters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions(PerCell<u8>);

impl Regions {
    pub fn boxes(shape: Shape) -> Regions {
        Regions::numbered(shape, |cell| shape.box_of(cell))
    }

    fn numbered<T: PartialEq>(shape: Shape, key_of: impl Fn(Cell) -> T) -> Regions {
        let mut keys = Vec::new();
        // Regions are the same whichever way the boxes would have lain.
        Regions(PerCell::from_fn(Shape::with_side(shape.side()).unwrap_or(shape), |cell| {
            let key = key_of(cell);
            let number = keys.iter().position(|other| *other == key).unwrap_or(keys.len());
            keys.extend((number == keys.len()).then_some(key));
            number.min(u8::MAX.into()) as u8
        }))
    }

    /// Cells with equal keys share a region. `None` if there are more keys than digits.
    pub fn from_keys<T: PartialEq>(shape: Shape, key_of: impl Fn(Cell) -> T) -> Option<Regions> {
        Some(Regions::numbered(shape, key_of)).filter(|all| all.count() <= shape.digit_count())
    }

    /// From any letter or numeral for each cell, in either case.
    pub fn from_letters(letters: &str, shape: Shape) -> Option<Regions> {
        let bytes = letters.to_ascii_lowercase().into_bytes();
        let is_valid =
            bytes.len() == shape.side().pow(2) && bytes.iter().all(u8::is_ascii_alphanumeric);
        let keys = is_valid.then(|| PerCell::from_values(shape, bytes))?;
        Regions::from_keys(shape, |cell| keys[cell])
    }

    pub fn shape(&self) -> Shape {
        self.0.shape()
    }

    fn count(&self) -> usize {
        self.0.values().iter().max().map_or(0, |&last| usize::from(last) + 1)
    }

    /// From 0. `None` for a cell that the board lacks.
    pub fn of(&self, cell: Cell) -> Option<usize> {
        self.0.get(cell).map(|&number| number.into())
    }

    pub fn each(&self) -> Vec<Cells> {
        let mut regions = vec![Cells::NONE; self.count()];
        self.0.iter().for_each(|(cell, &number)| regions[usize::from(number)].insert(cell));
        regions
    }

    /// With `cell` moved to the region of `other`.
    pub fn joining(&self, cell: Cell, other: Cell) -> Regions {
        Regions::numbered(self.shape(), |at| self.0[if at == cell { other } else { at }])
    }

    /// The cells of every region that has not one cell for each digit, all connected.
    pub fn faulty_cells(&self) -> Cells {
        let size = self.shape().digit_count();
        self.each()
            .into_iter()
            .filter(|cells| cells.len() != size || !cells.is_connected())
            .collect()
    }
}

impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.values().iter().try_for_each(|number| write!(f, "{}", char::from(b'a' + number)))
    }
}
