//! Measures the lines around each cell, which show regions, and whether a cell is covered.

use super::geometry::Point;
use super::median;
use super::mesh::Mesh;
use super::pyramid::Pyramid;
use crate::sudoku::Cell;

/// In cells: how far a profile reaches across a line, and how much of the line's length it takes.
const ACROSS: f32 = 0.44;
const ALONG: f32 = 0.66;
const SAMPLES: usize = 16;
/// The median of several stretches is not swayed by handwriting that crosses the line.
const STRETCHES: usize = 3;
/// Grey levels added to the paper's, so that black paper doesn't divide by zero.
pub const LEAST_LIGHT: f32 = 60.0;

/// As shares of the paper's light.
#[derive(Clone, Copy)]
pub struct Line {
    /// The darkness summed across the line; or the lightness, on a dark theme.
    pub weight: f32,
    pub depth: f32,
}

/// For each cell, the lines above it, to its right, below it and to its left.
pub fn around_cells(picture: &Pyramid, mesh: &Mesh) -> Vec<[Line; 4]> {
    let side = mesh.side();
    let lines = |is_upright: bool| -> Vec<Line> {
        (0..side * (side + 1))
            .map(|i| measure(picture, mesh, is_upright, i / side, (i % side) as f32 + 0.5, ALONG))
            .collect()
    };
    let (level, upright) = rayon::join(|| lines(false), || lines(true));
    let sides = |cell: Cell| {
        let (x, y) = (usize::from(cell.x), usize::from(cell.y));
        let (above, left) = (y * side + x, x * side + y);
        [level[above], upright[left + side], level[above + side], upright[left]]
    };
    mesh.shape.cells().map(sides).collect()
}

/// A stretch of this line, of this length around `middle`. Both are in cells.
pub fn measure(
    picture: &Pyramid,
    mesh: &Mesh,
    is_upright: bool,
    line: usize,
    middle: f32,
    length: f32,
) -> Line {
    let levels = picture.warp(SAMPLES, STRETCHES, |at| {
        let across = line as f32 + ACROSS * (at.x / SAMPLES as f32 - 0.5);
        let along = middle + length * (at.y / STRETCHES as f32 - 0.5);
        mesh.at(if is_upright { Point::new(across, along) } else { Point::new(along, across) })
    });
    let of_profile = |profile: &[f32]| {
        let (before, after) = profile.split_at(SAMPLES / 2);
        let [a, b] = [&before[..3], &after[after.len() - 3..]].map(|s| median(s.iter().copied()));
        // Where the paper has two shades, ink is what is darker than both, or lighter.
        let inks = profile.iter().map(|level| (level - level.clamp(a.min(b), a.max(b))).abs());
        let light = a.max(b) + LEAST_LIGHT;
        Line { weight: inks.clone().sum::<f32>() / light, depth: inks.fold(0.0, f32::max) / light }
    };
    let stretches: Vec<Line> = levels.chunks(SAMPLES).map(of_profile).collect();
    Line {
        weight: median(stretches.iter().map(|line| line.weight)),
        depth: median(stretches.iter().map(|line| line.depth)),
    }
}
