//! The lines of a grid, for any kind of drawing.

use crate::sudoku::{Cell, Rules};

/// One side of a cell, from crossing to crossing. Each is a column and a row from 0 to 9.
pub struct Side {
    pub ends: [[u8; 2]; 2],
    /// Whether a box or a region ends here.
    pub is_heavy: bool,
}

/// The light sides first.
pub fn sides(rules: &Rules) -> Vec<Side> {
    let regions = rules.regions_or_boxes();
    let region = |row: u8, column: u8| Cell::new(row, column).map(|cell| regions.of(cell));
    let pair = |(line, at): (u8, u8)| {
        [
            Side {
                ends: [[at - 1, line], [at, line]],
                is_heavy: region(line, at) != region(line + 1, at),
            },
            Side {
                ends: [[line, at - 1], [line, at]],
                is_heavy: region(at, line) != region(at, line + 1),
            },
        ]
    };
    let places = (0..=9).flat_map(|line| (1..=9).map(move |at| (line, at)));
    let mut sides = Vec::from_iter(places.flat_map(pair));
    sides.sort_by_key(|side| side.is_heavy);
    sides
}

/// The cells to shade. Where windows are shaded, the diagonals are drawn as lines instead.
pub fn shaded_cells(rules: &Rules) -> Vec<Cell> {
    Rules { diagonal: rules.diagonal && !rules.hyper, ..*rules }.shaded_cells()
}

pub fn diagonals(rules: &Rules) -> Vec<[[u8; 2]; 2]> {
    if rules.diagonal && rules.hyper {
        vec![[[0, 0], [9, 9]], [[0, 9], [9, 0]]]
    } else {
        Vec::new()
    }
}
