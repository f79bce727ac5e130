//! Finds where a lattice steps across a gap, from one grid to its neighbour.

use super::{Lattice, NEARLY_ALL_CELLS, is_in_window};
use crate::vision::geometry::Point;
use crate::vision::locate::places::{Place, Places};

/// A step that differs from the one before by more than this, in cells, leaves a grid.
const EVEN_STEP: f32 = 0.15;

/// Whether the step on from a cell is like the step to it.
fn goes_on_evenly(points: &Places<Point>, (i, j): Place, out: Place) -> bool {
    match [-1, 0, 1].map(|k| points.get((i + k * out.0, j + k * out.1))) {
        [Some(inner), Some(edge), Some(outer)] => {
            (outer - 2.0 * edge + inner).norm() < EVEN_STEP * (edge - inner).norm()
        }
        _ => false,
    }
}

impl Lattice {
    /// The whole grids within this lattice, each on its own, and then whatever is left. Growth
    /// can step across the gap to a neighbouring grid or a number pad.
    pub fn parted(mut self) -> Vec<Lattice> {
        let mut parts = Vec::new();
        while let Some(first) = self.self_contained_window() {
            parts.push(self.part(first));
            self.cells.retain(|&(place, _)| !is_in_window(first, place));
            self = Lattice::trimmed(self.cells);
        }
        parts.push(self);
        parts
    }

    fn self_contained_window(&self) -> Option<Place> {
        let points = self.by_place();
        let is_self_contained = |&(left, top): &Place| {
            // For each side: its first cell, the step along it, and the step outwards.
            let sides = [
                ((0, 0), (1, 0), (0, -1)),
                ((0, 8), (1, 0), (0, 1)),
                ((0, 0), (0, 1), (-1, 0)),
                ((8, 0), (0, 1), (1, 0)),
            ];
            sides.into_iter().all(|(start, along, out): (Place, Place, Place)| {
                let place = |k: i32| (left + start.0 + k * along.0, top + start.1 + k * along.1);
                (0..9).filter(|&k| goes_on_evenly(&points, place(k), out)).count() < 5
            })
        };
        let firsts = (0..=self.columns - 9).flat_map(|i| (0..=self.rows - 9).map(move |j| (i, j)));
        let full = firsts
            .filter(is_self_contained)
            .filter(|&first| self.window(first).count() >= NEARLY_ALL_CELLS);
        full.max_by(|&a, &b| self.score(a).total_cmp(&self.score(b)))
    }

    fn part(&self, first: Place) -> Lattice {
        Lattice::around(self.window(first).collect())
    }

    /// Whether it is complete, and nowhere steps across a gap as it would to a neighbour.
    pub fn is_seamless(&self) -> bool {
        if !self.is_complete() {
            return false;
        }
        let points = self.by_place();
        let is_even = |line: i32| {
            let across = (0..9).filter(|&k| goes_on_evenly(&points, (line, k), (1, 0)));
            let down = (0..9).filter(|&k| goes_on_evenly(&points, (k, line), (0, 1)));
            across.count().min(down.count()) >= 5
        };
        (1..8).all(is_even)
    }
}
