//! Where on a lattice a 9x9 grid may lie, when the lattice is too large or cut short.

use super::Lattice;
use crate::vision::geometry::Point;
use crate::vision::median;
use crate::vision::mesh::Mesh;
use crate::vision::pyramid::Pyramid;

/// The least [`Lattice::score`] of a grid.
const LEAST_SCORE: f32 = 0.3;
/// How far from a cell's centre, in cells, the picture must reach for its digit to be whole.
const DIGIT_REACH: f32 = 0.2;
/// Pixels per cell at which the weight of lines is measured, and how far a line may reach.
const LINE_CELL: usize = 24;
const LINE_REACH: usize = 3;

/// A place where a 9x9 grid may be.
pub struct Candidate {
    pub mesh: Mesh,
    /// Whether it is a window on a larger lattice, which only a flawless reading can justify.
    pub is_window: bool,
}

/// The ways to read a lattice as a 9x9 grid, likeliest first.
pub fn candidates(picture: &Pyramid, lattice: &Lattice) -> Vec<Candidate> {
    let (columns, rows) = (lattice.columns, lattice.rows);
    let (fewer, more) = (columns.min(rows), columns.max(rows));
    // A number pad, a row of labels or a twin may adjoin a grid; the frame may cut one short.
    if !((7..=11).contains(&fewer) || (more == 9 && fewer >= 5)) {
        return Vec::new();
    }
    let starts = |count: i32| match count {
        9 => vec![0],
        11 => vec![0, 1, 2],
        _ => vec![0, count - 9],
    };
    let in_column = |left: i32| starts(rows).into_iter().map(move |top| (left, top));
    let firsts = starts(columns).into_iter().flat_map(in_column);
    let unseen = (81 - columns.min(9) * rows.min(9)) as usize;
    let mut ranked = Vec::new();
    for first in firsts.filter(|&first| lattice.score(first) >= LEAST_SCORE) {
        let Some(mesh) = lattice.mesh(first) else { continue };
        let is_cut_off = 2 * cells_outside(picture, &mesh).count() >= unseen;
        // Every way to complete a short lattice has the same centres.
        let is_short = more <= 9 && fewer < 9;
        let rank = if is_short { box_line_weight(picture, &mesh) } else { lattice.score(first) };
        ranked
            .push((rank, Candidate { mesh: mesh.levelled(), is_window: more > 9 || !is_cut_off }));
    }
    ranked.sort_by(|a, b| a.1.is_window.cmp(&b.1.is_window).then(b.0.total_cmp(&a.0)));
    ranked.into_iter().map(|(_, candidate)| candidate).collect()
}

/// How much the four lines between the boxes stand out from the paper.
fn box_line_weight(picture: &Pyramid, mesh: &Mesh) -> f32 {
    let side = 9 * LINE_CELL;
    let levels = picture.warp(side, side, |point| mesh.at(point / LINE_CELL as f32));
    let paper = median(levels.iter().copied());
    let lines = [3, 6].into_iter().map(|line| line * LINE_CELL);
    let beside_lines = lines.flat_map(|middle| middle - LINE_REACH..middle + LINE_REACH);
    let weights = beside_lines.flat_map(|at| {
        let across = median((0..side).map(|x| levels[at * side + x]));
        let down = median((0..side).map(|y| levels[y * side + at]));
        [across, down].map(|level| (level - paper).abs())
    });
    weights.sum()
}

/// The indices of the cells whose digit would lie partly outside the picture.
pub fn cells_outside(picture: &Pyramid, mesh: &Mesh) -> impl Iterator<Item = usize> {
    let reach = [Point::x(), -Point::x(), Point::y(), -Point::y()];
    let extremes = reach.map(|direction| (direction * DIGIT_REACH).add_scalar(0.5));
    (0..81)
        .filter(move |&index| !extremes.iter().all(|&at| picture.contains(mesh.in_cell(index, at))))
}
