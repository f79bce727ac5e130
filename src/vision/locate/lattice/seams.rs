//! Finds where a lattice steps across a gap, from one grid to its neighbour.

use super::{Lattice, NEARLY_ALL_CELLS, is_in_window};
use crate::sudoku::Shape;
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

/// For each side of the 9x9 window with this first cell, where the lattice goes on across it.
/// The sides are the top, the bottom, the left and the right one.
fn openings(points: &Places<Point>, (left, top): Place) -> [[bool; 9]; 4] {
    // Its first cell, the step along it, and the step outwards.
    let sides: [[Place; 3]; 4] = [
        [(0, 0), (1, 0), (0, -1)],
        [(0, 8), (1, 0), (0, 1)],
        [(0, 0), (0, 1), (-1, 0)],
        [(8, 0), (0, 1), (1, 0)],
    ];
    sides.map(|[start, along, out]| {
        let place = |k: i32| (left + start.0 + k * along.0, top + start.1 + k * along.1);
        std::array::from_fn(|k| goes_on_evenly(points, place(k as i32), out))
    })
}

fn is_mostly(flags: &[bool]) -> bool {
    2 * flags.iter().filter(|&&flag| flag).count() > flags.len()
}

impl Lattice {
    /// The first cells of the 9x9 windows that have nearly all their centres.
    fn full_windows(&self) -> impl Iterator<Item = Place> {
        let firsts = (0..=self.columns - 9).flat_map(|i| (0..=self.rows - 9).map(move |j| (i, j)));
        firsts.filter(|&first| self.window(first).count() >= NEARLY_ALL_CELLS)
    }

    /// Whether a whole grid goes on around one of its corner boxes, and not at the far ends of those sides.
    /// The middle of a side proves nothing, since the finder can take the gap beside it for cells.
    pub(super) fn shows_overlaps(&self) -> bool {
        let points = self.by_place();
        self.full_windows().any(|first| {
            let sides = openings(&points, first);
            let is_open_at = |side: &[bool; 9], end: usize| {
                is_mostly(&side[6 * end..][..3]) && !is_mostly(&side[6 * (1 - end)..][..3])
            };
            let corners = [[0, 0], [0, 1], [1, 0], [1, 1]];
            corners
                .into_iter()
                .any(|[x, y]| is_open_at(&sides[y], x) && is_open_at(&sides[2 + x], y))
        })
    }

    /// The 9x9 grids that would fill it exactly, if they touched. In a single row or column they
    /// may be a cell or two apart, as the finder can take that gap for cells.
    pub fn tiles(&self) -> Vec<Lattice> {
        let sides = [self.columns, self.rows];
        let widest = if sides.contains(&9) { 11 } else { 9 };
        let fills = |step: &i32| sides.iter().all(|side| (side - 9) % step == 0);
        let step = (9..=widest).find(fills).filter(|_| !self.is_nine_by_nine());
        let is_tile = |(i, j): &Place| step.is_some_and(|step| i % step == 0 && j % step == 0);
        let firsts = self.full_windows().filter(is_tile);
        firsts.map(|first| self.part(first)).collect()
    }

    /// The whole grids within this lattice, each on its own, and then whatever is left. Growth
    /// can step across the gap to a neighbouring grid or a number pad.
    pub fn parted(mut self) -> Vec<Lattice> {
        let mut parts = Vec::new();
        let is_one_puzzle = |own: &Lattice| own.has_overlaps || own.is_full_large_square();
        while let Some(first) = self.self_contained_window().filter(|_| !is_one_puzzle(&self)) {
            parts.push(self.part(first));
            self.cells.retain(|&(place, _)| !is_in_window(first, place));
            self = Lattice::trimmed(self.cells);
        }
        parts.push(self);
        parts
    }

    fn self_contained_window(&self) -> Option<Place> {
        let points = self.by_place();
        let is_self_contained =
            |&first: &Place| !openings(&points, first).iter().any(|side| is_mostly(side));
        let full = self.full_windows().filter(is_self_contained);
        let heat = |first: &Place| self.heat(Shape::CLASSIC, *first);
        full.max_by(|a, b| heat(a).total_cmp(&heat(b)))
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
