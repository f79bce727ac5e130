//! Which of a picture's grids was meant, and in which order they come.

use super::grid::{ReadGrid, Role};

/// The ratio of cell sizes that perspective alone doesn't explain.
pub const CLEARLY_LARGER: f32 = 1.2;
/// Grids whose middles are fewer cells apart than this, downwards, share a row.
const SAME_ROW: f32 = 4.5;

/// Yesterday's solution is printed smaller than the puzzle, and must not stand in for a puzzle
/// that could not be read, even if some of it passes for entries. Nor must a cut-off neighbour
/// displace a larger grid.
pub fn main_grid(grids: &[ReadGrid], rejected_size: f32) -> Option<&ReadGrid> {
    let largest = grids.iter().map(ReadGrid::size).fold(rejected_size, f32::max);
    let whole = grids.iter().filter(|grid| grid.role() != Role::CutOff);
    let largest_whole = whole.map(ReadGrid::size).fold(0.0, f32::max);
    let is_eligible = |grid: &&ReadGrid| match grid.role() {
        Role::Puzzle if !grid.is_filled_in() => true,
        Role::CutOff => grid.size() > CLEARLY_LARGER * largest_whole,
        Role::Puzzle | Role::Solution => CLEARLY_LARGER * grid.size() > largest,
    };
    grids.iter().filter(is_eligible).min_by_key(|grid| grid.role())
}

/// Row by row, as the largest grid's digits stand.
pub fn in_reading_order(mut grids: Vec<&ReadGrid>) -> Vec<&ReadGrid> {
    let Some(largest) = grids.iter().max_by(|a, b| a.size().total_cmp(&b.size())) else {
        return grids;
    };
    let [origin, right, _, below] = largest.cells.mesh.corners();
    let (across, down) = ((right - origin).normalize(), (below - origin).normalize());
    let along = |grid: &ReadGrid, axis| grid.cells.mesh.centre().dot(&axis);
    grids.sort_by(|a, b| along(a, down).total_cmp(&along(b, down)));
    let same_row = |a: &&ReadGrid, b: &&ReadGrid| {
        along(b, down) - along(a, down) < SAME_ROW * a.size().max(b.size())
    };
    for row in grids.chunk_by_mut(same_row) {
        row.sort_by(|a, b| along(a, across).total_cmp(&along(b, across)));
    }
    grids
}
