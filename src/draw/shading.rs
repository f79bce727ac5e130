//! How a clean grid shows its extra houses.

use crate::sudoku::{Cells, Layout, Line};

/// Where windows are shaded, the diagonals are drawn as lines instead.
pub fn shaded_cells(layout: &Layout) -> Cells {
    let houses = if layout.rules().hyper { layout.windows() } else { layout.diagonals() };
    houses.iter().map(|house| house.cells).collect()
}

pub fn traced_diagonals(layout: &Layout) -> Vec<Line> {
    if layout.rules().hyper { layout.ruling().diagonals } else { Vec::new() }
}
