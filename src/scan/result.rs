//! What a scan gives.

use serde::{Deserialize, Serialize};

use super::grid::ReadGrid;
use crate::reconcile::Reconciled;
use crate::sudoku::{Layout, Shape};
use crate::vision::evidence::Evidence;
use crate::vision::mesh::Mesh;

/// One grid read from a picture.
#[derive(Clone, Debug)]
pub struct Scan {
    pub(crate) evidence: Evidence,
    pub(crate) reading: Reconciled,
    pub(crate) placement: Placement,
    pub(crate) page: Option<usize>,
    pub(crate) other_grids: usize,
}

/// Where a grid lies in its picture, bends included. It can be stored with `serde`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Crossings", into = "Crossings")]
pub struct Placement(pub(crate) Mesh);

/// Row by row.
type Crossings = Vec<Vec<[f32; 2]>>;

impl TryFrom<Crossings> for Placement {
    type Error = &'static str;

    fn try_from(rows: Crossings) -> Result<Placement, Self::Error> {
        let is_square = rows.iter().all(|row| row.len() == rows.len());
        let shape = Shape::with_side(rows.len().saturating_sub(1)).filter(|_| is_square);
        let shape = shape.ok_or("no board has these crossings")?;
        Ok(Placement(Mesh::from_fn(shape, |column, row| rows[row][column].into())))
    }
}

impl From<Placement> for Crossings {
    fn from(Placement(mesh): Placement) -> Crossings {
        let row = |row| (0..=mesh.side()).map(|column| mesh.crossing(column, row).into()).collect();
        (0..=mesh.side()).map(row).collect()
    }
}

impl Scan {
    pub(super) fn new(grid: &ReadGrid, page: Option<usize>, other_grids: usize) -> Scan {
        let (evidence, reading) = (grid.evidence.clone(), grid.reconciled.clone());
        Scan { evidence, reading, placement: Placement(grid.placed.clone()), page, other_grids }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.reading.is_solved()
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.reading.puzzle.layout
    }

    /// Where the grid's lines run, for drawing on the picture.
    pub fn placement(&self) -> &Placement {
        &self.placement
    }

    /// `[x, y]` in the picture's pixels after EXIF orientation, clockwise from r1c1.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.placement.0.corners().map(Into::into)
    }

    /// Whether it is the answer to a puzzle: nearly full, and not by a player's hand. Books often
    /// print the clues of a solution in another style, so that the rest look like typed entries.
    pub fn is_printed_solution(&self) -> bool {
        let puzzle = &self.reading.puzzle;
        let is_by_hand = |cell| self.evidence.of(cell).style.is_some_and(|s| s.is_handwritten);
        let entries = puzzle.entries.filled_cells();
        puzzle.is_printed_solution()
            || (puzzle.is_filled_in() && 2 * entries.matching(is_by_hand).len() < entries.len())
    }

    /// How many more whole grids were seen and not read.
    pub fn other_grids(&self) -> usize {
        self.other_grids
    }
}
