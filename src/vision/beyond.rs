//! Follows a grid's lines beyond its border, to tell a whole puzzle from a part of a larger one.

use super::borders::measure;
use super::geometry::Point;
use super::mesh::Mesh;
use super::pyramid::Pyramid;

/// In cells: how far beyond the border a line is measured, and how long a stretch is taken.
const NEAR: f32 = 0.25;
const FAR: f32 = 0.75;
const STRETCH: f32 = 0.15;
/// A line goes on if it keeps this share of its weight.
const KEPT_SHARE: f32 = 0.5;
/// How many times a thin line a box's line weighs, at least.
const HEAVIER: f32 = 1.3;
/// Below this weight, there is no line but only the paper's grain.
const FAINTEST_LINE: f32 = 0.08;

/// One side of a grid, by the lines that cross it.
#[derive(Clone, Copy)]
struct Edge<'a> {
    picture: &'a Pyramid,
    mesh: &'a Mesh,
    is_upright: bool,
    is_last: bool,
}

impl Edge<'_> {
    fn along(self, beyond: f32) -> f32 {
        if self.is_last { self.mesh.side() as f32 + beyond } else { -beyond }
    }

    fn is_in_view(self, line: usize, beyond: f32) -> bool {
        let (across, along) = (line as f32, self.along(beyond));
        let point =
            if self.is_upright { Point::new(across, along) } else { Point::new(along, across) };
        self.picture.contains(self.mesh.at(point))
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
    let sides = [(false, false), (false, true), (true, false), (true, true)];
    sides.into_iter().any(|(is_upright, is_last)| {
        let edge = Edge { picture, mesh, is_upright, is_last };
        (1..mesh.side()).all(|line| !edge.is_in_view(line, 1.0) && edge.goes_on(line, NEAR))
    })
}

/// Whether boxes go on across both sides of one of a 9x9's corner boxes, as where grids overlap.
/// Squared paper has no heavy lines outside the puzzle.
pub fn shares_a_corner(picture: &Pyramid, mesh: &Mesh) -> bool {
    let has_box_beyond = |is_upright: bool, is_last: bool, at_end: bool| {
        let edge = Edge { picture, mesh, is_upright, is_last };
        let [heavy, thin @ ..] = if at_end { [6, 7, 8] } else { [3, 2, 1] };
        let goes_on = |line| edge.goes_on(line, NEAR) && edge.goes_on(line, FAR);
        let is_thin =
            |line| goes_on(line) && HEAVIER * edge.weight(line, FAR) < edge.weight(heavy, FAR);
        goes_on(heavy) && thin.into_iter().all(is_thin)
    };
    let corners = [(false, false), (false, true), (true, false), (true, true)];
    corners.into_iter().any(|(right, below)| {
        has_box_beyond(true, below, right) && has_box_beyond(false, right, below)
    })
}
