//! Looks just beyond a grid's border, for the rest of a larger puzzle or for clues of other rules.

use super::borders::{LEAST_LIGHT, measure};
use super::geometry::Point;
use super::median;
use super::mesh::Mesh;
use super::pyramid::Pyramid;

/// In cells: how far beyond the border a line is measured, and how long a stretch is taken.
const NEAR: f32 = 0.25;
const FAR: f32 = 0.75;
const STRETCH: f32 = 0.15;
/// A line goes on if it keeps this share of its weight.
const KEPT_SHARE: f32 = 0.5;
/// From this ratio of weights, one line is plainly heavier than another.
const HEAVIER: f32 = 1.3;
/// Below this weight, there is no line but only the paper's grain.
const FAINTEST_LINE: f32 = 0.08;

/// Samples along and across the margin beside one cell.
const SAMPLES: usize = 8;
/// The share of the paper's light by which writing differs from it, at least.
const LEAST_CONTRAST: f32 = 0.15;

/// Where the margin beside one cell has writing.
struct Writing {
    beside_the_middle: bool,
    beside_a_line: bool,
}

/// One side of a grid, by the lines that cross it.
#[derive(Clone, Copy)]
struct Edge<'a> {
    picture: &'a Pyramid,
    mesh: &'a Mesh,
    is_upright: bool,
    is_last: bool,
}

impl<'a> Edge<'a> {
    fn all(picture: &'a Pyramid, mesh: &'a Mesh) -> [Edge<'a>; 4] {
        [(false, false), (false, true), (true, false), (true, true)]
            .map(|(is_upright, is_last)| Edge { picture, mesh, is_upright, is_last })
    }

    fn along(self, beyond: f32) -> f32 {
        if self.is_last { self.mesh.side() as f32 + beyond } else { -beyond }
    }

    /// In the picture; `across` counts the lines.
    fn point(self, across: f32, beyond: f32) -> Point {
        let along = self.along(beyond);
        self.mesh.at(if self.is_upright {
            Point::new(across, along)
        } else {
            Point::new(along, across)
        })
    }

    fn is_in_view(self, line: usize, beyond: f32) -> bool {
        self.picture.contains(self.point(line as f32, beyond))
    }

    fn writing(self, cell: usize) -> Writing {
        let levels = self.picture.warp(SAMPLES, SAMPLES, |at| {
            let at = at / SAMPLES as f32;
            self.point(cell as f32 + at.x, NEAR + (FAR - NEAR) * at.y)
        });
        let paper = median(levels.iter().copied());
        let is_ink = |level: &f32| (level - paper).abs() > LEAST_CONTRAST * (paper + LEAST_LIGHT);
        let has_ink = |column: usize| levels.iter().skip(column).step_by(SAMPLES).any(is_ink);
        Writing {
            beside_the_middle: (2..SAMPLES - 2).any(has_ink),
            beside_a_line: has_ink(0) || has_ink(SAMPLES - 1),
        }
    }

    fn weight(self, line: usize, beyond: f32) -> f32 {
        measure(self.picture, self.mesh, self.is_upright, line, self.along(beyond), STRETCH).weight
    }

    fn goes_on(self, line: usize, beyond: f32) -> bool {
        let least = FAINTEST_LINE.max(KEPT_SHARE * self.weight(line, -0.5));
        self.is_in_view(line, beyond) && self.weight(line, beyond) >= least
    }
}

/// Whether the lines run on across one side and out of the picture, so that the frame cuts the grid.
pub fn runs_out_of_view(picture: &Pyramid, mesh: &Mesh) -> bool {
    Edge::all(picture, mesh).into_iter().any(|edge| {
        (1..mesh.side()).all(|line| !edge.is_in_view(line, 1.0) && edge.goes_on(line, NEAR))
    })
}

/// Whether writing above or left of the grid lines up with the cells, as a sandwich sudoku's numbers do.
/// Running text has no gaps at the lines. A number pad has, but it stands below or to the right.
/// The names of the rows and columns look the same as clues.
pub fn has_clues_outside(picture: &Pyramid, mesh: &Mesh) -> bool {
    let has_clues = |edge: Edge| {
        let margin = Vec::from_iter((0..mesh.side()).map(|cell| edge.writing(cell)));
        margin.iter().filter(|writing| writing.beside_the_middle).count() >= mesh.side() / 2
            && margin.iter().filter(|writing| writing.beside_a_line).count() <= 1
    };
    Edge::all(picture, mesh).into_iter().filter(|edge| !edge.is_last).any(has_clues)
}

/// Whether boxes go on across both sides of one of a 9x9's corner boxes, as where grids overlap.
/// Squared paper has no heavy lines outside the puzzle.
pub fn shares_a_corner(picture: &Pyramid, mesh: &Mesh) -> bool {
    let has_box_beyond = |is_upright: bool, is_last: bool, at_end: bool| {
        let edge = Edge { picture, mesh, is_upright, is_last };
        let [outer, thin @ .., inner] = if at_end { [9, 8, 7, 6] } else { [0, 1, 2, 3] };
        let is_heavy = |line, at| {
            let is_lighter = |&other| HEAVIER * edge.weight(other, at) < edge.weight(line, at);
            edge.goes_on(line, at) && thin.iter().all(is_lighter)
        };
        // One is enough: a bent page can move the outer line, and a dark gap can hide the inner one.
        [outer, inner].into_iter().any(|line| is_heavy(line, NEAR) && is_heavy(line, FAR))
    };
    let corners = [(false, false), (false, true), (true, false), (true, true)];
    corners.into_iter().any(|(right, below)| {
        has_box_beyond(true, below, right) && has_box_beyond(false, right, below)
    })
}

#[cfg(test)]
mod tests {
    use image::{Rgb, RgbImage};

    use super::*;
    use crate::sudoku::Shape;

    #[test]
    fn one_heavy_line_on_each_side_of_a_corner_shows_an_overlap() {
        let mesh = Mesh::from_fn(Shape::CLASSIC, |x, y| Point::new(x as f32, y as f32) * 40.0);
        let overlaps = [(None, false), (Some(3), false), (Some(6), true), (Some(9), true)];
        for (longer_line, is_overlap) in overlaps {
            let is_on_line = |across: u32, along: u32| {
                let end = if Some((across + 2) / 40) == longer_line { 480 } else { 362 };
                (across + 2) % 120 < 4 && across < 362 && along < end
            };
            let level = |x, y| if is_on_line(x, y) || is_on_line(y, x) { 0 } else { 255 };
            let picture = Pyramid::new(&RgbImage::from_fn(500, 500, |x, y| Rgb([level(x, y); 3])));
            assert_eq!(shares_a_corner(&picture, &mesh), is_overlap, "{longer_line:?}");
        }
    }
}
