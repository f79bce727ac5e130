//! Whether a grid still holds the same writing. The next page's grid may lie in the same place, with
//! its clues in the same cells, so only what tells one digit from another counts.

use ndarray::{Array1, Array2, Axis, s};

use super::{Match, flattened};
use crate::sort::sort_by_score;
use crate::vision::median;
use crate::vision::mesh::Mesh;
use crate::vision::pyramid::Pyramid;
use crate::vision::slice::LEAST_LIGHT;

const PIXELS_PER_CELL: usize = 12;
/// Pixels at each side of a cell that are left out, since lines differ with the page's bend.
const RIM: usize = 2;
/// The share of the cells, those with the most ink, that are taken to hold clues.
const WRITTEN_SHARE: f32 = 0.25;
/// The correlation of the typical clue below which it is another puzzle.
const SAME_PUZZLE: f32 = 0.45;
/// From this one, the frame is so sharp that a single cell can be judged.
const SHARP: f32 = 0.85;
/// A cell has changed if its difference is this share of its own ink, and on top of that this share
/// of the typical clue's. Pencil is much fainter than print.
const CHANGED_OWN_INK: f32 = 0.8;
const CHANGED_INK: f32 = 0.2;

/// For each cell, a row with how much darker or lighter than the cell's mean each pixel is.
#[derive(Clone)]
pub struct Writing(Array2<f32>);

impl Writing {
    pub fn of(frame: &Pyramid, mesh: &Mesh) -> Writing {
        let (flat, side) = (flattened(frame, mesh, PIXELS_PER_CELL, 0), PIXELS_PER_CELL - 2 * RIM);
        let mut cells = Array2::zeros((mesh.shape.cell_count(), side * side));
        for (mut row, cell) in cells.rows_mut().into_iter().zip(mesh.shape.cells()) {
            let [top, left] = [cell.y, cell.x].map(|at| usize::from(at) * PIXELS_PER_CELL + RIM);
            let levels = flat.slice(s![top..top + side, left..left + side]);
            let mean = levels.mean().unwrap_or_default();
            let relative = levels.iter().map(|level| (level - mean) / (mean + LEAST_LIGHT));
            row.iter_mut().zip(relative).for_each(|(own, level)| *own = level);
        }
        Writing(cells)
    }

    pub fn compare(&self, Writing(now): &Writing) -> Match {
        let before = &self.0;
        let ink = |cell: usize| before.row(cell).dot(&before.row(cell));
        let mut written = Vec::from_iter(0..before.nrows());
        sort_by_score(&mut written, |&cell| -ink(cell));
        written.truncate((WRITTEN_SHARE * before.nrows() as f32) as usize);

        let common = unit(before.select(Axis(0), &written).sum_axis(Axis(0)));
        let own_part = |cells: &Array2<f32>, cell: usize| {
            unit(&cells.row(cell) - &common * cells.row(cell).dot(&common))
        };
        let likeness =
            median(written.iter().map(|&cell| own_part(before, cell).dot(&own_part(now, cell))));
        let (typical, differences) = (median(written.iter().map(|&cell| ink(cell))), now - before);
        let has_changed = |cell: usize| {
            let difference = differences.row(cell).dot(&differences.row(cell));
            difference > CHANGED_OWN_INK * ink(cell) + CHANGED_INK * typical
        };
        match likeness {
            SHARP.. if (0..before.nrows()).any(has_changed) => Match::Changed,
            SAME_PUZZLE.. => Match::Same,
            _ => Match::Lost,
        }
    }
}

fn unit(vector: Array1<f32>) -> Array1<f32> {
    let length = vector.dot(&vector).sqrt().max(f32::MIN_POSITIVE);
    vector / length
}
