//! Checks the grid model's regions and boxes against the lines themselves, where those leave no doubt.
//! The model has seen few killers with regions, and few grids without heavy lines.

use super::borders::HEAVIER;
use super::cells::{ReadCell, ReadCells};
use super::evidence::Evidence;
use crate::sort::sort_by_score;

/// Levels in any colour, from which two cells have different tints.
const OTHER_TINT: f32 = 12.0;
/// The probability of a border where a line is plainly heavy.
const PLAIN_BORDER: f32 = 0.999;
/// That of a jigsaw where such lines are not those of boxes. It counts only if they make regions.
const POSSIBLE_JIGSAW: f32 = 0.4;

pub fn check_regions(cells: &ReadCells, evidence: &mut Evidence) {
    let (shape, signs) = (cells.mesh.shape, evidence.signs);
    let [rows, columns] = shape.box_size();
    let has_known_boxes = rows == columns && signs.jigsaw.max(signs.killer) < POSSIBLE_JIGSAW;
    if shape.is_samurai() || has_known_boxes {
        return;
    }
    // Each inner line's cell, whether it is below that or to its right, and its weight.
    let mut lines = Vec::new();
    for &ReadCell { cell, lines: [_, right, below, _], .. } in &cells.all {
        let inner = [(cell.x, right), (cell.y, below)].into_iter().enumerate();
        let inner = inner.filter(|(_, (place, _))| usize::from(*place) + 1 < shape.side());
        lines.extend(inner.map(|(side, (_, line))| (cell, side, line.weight)));
    }
    sort_by_score(&mut lines, |line| line.2);
    let step = |index: usize| lines[index].2 / lines[index - 1].2;
    if lines[lines.len() - 1].2 < HEAVIER * lines[0].2 && has_one_tint(cells) {
        // Lines that are all alike show no regions, and don't say which way the boxes lie.
        evidence.signs.jigsaw = 0.0;
        evidence.cells.iter_mut().flatten().for_each(|cell| cell.borders = [0.5; 2]);
        return;
    }
    // Square boxes have the fewest borders, and regions that are one cell wide have the most.
    let fewest = shape.side() * (rows + columns - 2);
    let most = lines.len() - shape.side() * (shape.side() - 1);
    let first_heavy =
        (lines.len() - most..=lines.len() - fewest).max_by(|&a, &b| step(a).total_cmp(&step(b)));
    let Some(first_heavy) = first_heavy.filter(|&index| step(index) >= HEAVIER) else { return };
    let is_plain_killer = signs.killer >= POSSIBLE_JIGSAW && signs.jigsaw < POSSIBLE_JIGSAW;
    if is_plain_killer && lines.len() - first_heavy > fewest {
        evidence.signs.jigsaw = POSSIBLE_JIGSAW;
        for (index, &(cell, side, _)) in lines.iter().enumerate() {
            evidence.of_mut(cell).borders[side] =
                if index < first_heavy { 1.0 - PLAIN_BORDER } else { PLAIN_BORDER };
        }
    }
}

fn has_one_tint(cells: &ReadCells) -> bool {
    let first = cells.all[0].ink.paper;
    cells
        .all
        .iter()
        .all(|seen| (0..3).all(|part| (seen.ink.paper[part] - first[part]).abs() < OTHER_TINT))
}
