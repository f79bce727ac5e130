//! The order in which a picture's grids come.

use super::grid::ReadGrid;
use crate::sort::sort_by_score;

/// Grids whose middles are less far apart than this share of their height share a row.
const SAME_ROW: f32 = 0.5;

/// Row by row, as the largest grid's digits stand.
pub fn in_reading_order(mut grids: Vec<&ReadGrid>) -> Vec<&ReadGrid> {
    let Some(largest) = grids.iter().max_by(|a, b| a.size().total_cmp(&b.size())) else {
        return grids;
    };
    let [origin, right, _, below] = largest.cells.mesh.corners();
    let (across, down) = ((right - origin).normalize(), (below - origin).normalize());
    let along = |grid: &ReadGrid, axis| grid.cells.mesh.centre().dot(&axis);
    sort_by_score(&mut grids, |grid| along(grid, down));
    let same_row = |a: &&ReadGrid, b: &&ReadGrid| {
        along(b, down) - along(a, down) < SAME_ROW * a.cells.mesh.size().max(b.cells.mesh.size())
    };
    for row in grids.chunk_by_mut(same_row) {
        row.sort_by(|a, b| along(a, across).total_cmp(&along(b, across)));
    }
    grids
}
