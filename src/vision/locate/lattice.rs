//! A block of cell centres in rows and columns, of any size and perhaps with gaps.

use std::sync::OnceLock;

use nalgebra::{Matrix3, Matrix3x2, Vector3};

use super::heat::Peak;
use super::places::{Place, Places};
use crate::vision::geometry::{Point, Projection, fit_projection, mean, project};
use crate::vision::mesh::Mesh;

/// An outer line with less than this share of the fullest line's heat is not part of the block.
const WEAKEST_LINE: f32 = 0.4;
/// The distance, in cells, over which the measured centres are smoothed.
const SMOOTHING: f32 = 0.8;

/// A step that differs from the one before by more than this, in cells, leaves a grid.
const EVEN_STEP: f32 = 0.15;
/// The largest ratio between the cell sizes of two sightings of one grid.
const SAME_CELL_SIZE: f32 = 1.4;
/// A 9x9 window with this many centres is a whole grid.
pub const NEARLY_ALL_CELLS: usize = 77;

fn is_in_window((left, top): Place, (column, row): Place) -> bool {
    (left..left + 9).contains(&column) && (top..top + 9).contains(&row)
}

/// Whether the step on from a cell is like the step to it.
fn goes_on_evenly(points: &Places<Point>, (i, j): Place, out: Place) -> bool {
    match [-1, 0, 1].map(|k| points.get((i + k * out.0, j + k * out.1))) {
        [Some(inner), Some(edge), Some(outer)] => {
            (outer - 2.0 * edge + inner).norm() < EVEN_STEP * (edge - inner).norm()
        }
        _ => false,
    }
}

#[derive(Clone)]
pub struct Lattice {
    /// In order of place, from (0, 0).
    cells: Vec<(Place, Peak)>,
    pub columns: i32,
    pub rows: i32,
    flat: OnceLock<Option<Projection>>,
}

impl Lattice {
    /// The solid block among `cells`, without strays that cling to it.
    pub fn trimmed(cells: Vec<(Place, Peak)>) -> Lattice {
        // Seen at a steep angle, a diagonal can be the shortest step; true axes give the
        // tightest block.
        let shears = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().map(|(a, b)| {
            Lattice::around(cells.iter().map(|&((i, j), p)| ((i + a * j, j + b * i), p)).collect())
        });
        let mut lattice = (shears.min_by_key(|lattice| lattice.columns * lattice.rows))
            .unwrap_or_else(|| Lattice::around(cells));
        while let Some((is_row, line)) = lattice.weak_outer_line() {
            lattice.cells.retain(|&((i, j), _)| line != if is_row { j } else { i });
            lattice = Lattice::around(lattice.cells);
        }
        lattice
    }

    fn around(mut cells: Vec<(Place, Peak)>) -> Lattice {
        cells.sort_by_key(|(place, _)| *place);
        let left = cells.iter().map(|(place, _)| place.0).min().unwrap_or(0);
        let top = cells.iter().map(|(place, _)| place.1).min().unwrap_or(0);
        cells.iter_mut().for_each(|(place, _)| *place = (place.0 - left, place.1 - top));
        let columns = cells.iter().map(|(place, _)| place.0 + 1).max().unwrap_or(0);
        let rows = cells.iter().map(|(place, _)| place.1 + 1).max().unwrap_or(0);
        Lattice { cells, columns, rows, flat: OnceLock::new() }
    }

    fn weak_outer_line(&self) -> Option<(bool, i32)> {
        let outer_lines =
            [(false, self.columns), (true, self.rows)].into_iter().flat_map(|(is_row, count)| {
                let mut heats = vec![0.0; count as usize];
                for &((i, j), peak) in &self.cells {
                    heats[if is_row { j } else { i } as usize] += peak.heat;
                }
                let fullest = heats.iter().copied().fold(0.0, f32::max);
                let ends = [0, count - 1].into_iter().filter(move |_| count > 0);
                ends.map(move |line| (heats[line as usize] / fullest, (is_row, line)))
            });
        let weak = outer_lines.filter(|(share, _)| *share < WEAKEST_LINE);
        weak.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, line)| line)
    }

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

    /// The cells of the 9x9 window with this first cell.
    fn window(&self, first: Place) -> impl Iterator<Item = (Place, Peak)> {
        let start = self.cells.partition_point(|(place, _)| place.0 < first.0);
        let strip =
            self.cells[start..].iter().copied().take_while(move |(place, _)| place.0 < first.0 + 9);
        strip.filter(move |&(place, _)| is_in_window(first, place))
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn is_nine_by_nine(&self) -> bool {
        (self.columns, self.rows) == (9, 9)
    }

    /// Whether it could be a 9x9 grid that is partly missed, or joined to something.
    pub fn may_be_a_sudoku(&self) -> bool {
        (5..=11).contains(&self.columns.min(self.rows)) && self.columns.max(self.rows) >= 7
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + '_ {
        self.cells.iter().map(|(_, peak)| peak.point)
    }

    pub fn by_place(&self) -> Places<Point> {
        Places::new(self.columns, self.rows, self.cells.iter().map(|&(at, peak)| (at, peak.point)))
    }

    pub fn centre(&self) -> Point {
        mean(self.points())
    }

    /// The side in pixels of a cell in the middle, by area.
    pub fn cell_size(&self) -> f32 {
        let middle = Point::new(self.columns as f32, self.rows as f32) / 2.0;
        self.projection().map_or(0.0, |flat| {
            let step = |axis: Point| project(&flat, middle + axis) - project(&flat, middle);
            step(Point::x()).perp(&step(Point::y())).abs().sqrt()
        })
    }

    pub fn is_complete(&self) -> bool {
        self.is_nine_by_nine() && self.cell_count() == 81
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

    /// How well the 9x9 window with this first cell is borne out, from 0 to 1.
    pub fn score(&self, first: Place) -> f32 {
        self.window(first).map(|(_, peak)| peak.heat).sum::<f32>() / 81.0
    }

    pub fn mapped(mut self, map: impl Fn(Point) -> Point) -> Lattice {
        self.cells.iter_mut().for_each(|(_, peak)| peak.point = map(peak.point));
        Lattice { flat: OnceLock::new(), ..self }
    }

    /// Pairs of a point in cells, where the first cell spans 0 to 1, and its point in pixels.
    fn pairs(&self) -> Vec<(Point, Point)> {
        let middle = |(i, j): Place| Point::new(i as f32 + 0.5, j as f32 + 0.5);
        self.cells.iter().map(|&(place, peak)| (middle(place), peak.point)).collect()
    }

    /// The flat perspective from cells to pixels that fits best.
    pub fn projection(&self) -> Option<Projection> {
        *self.flat.get_or_init(|| fit_projection(&self.pairs()))
    }

    /// Whether `other` is another sighting of this block, or of a part of it. Candidate digits
    /// form a finer lattice in the same place, so the cells must be about as large.
    pub fn includes(&self, other: &Lattice) -> bool {
        self.covers(other) && self.cell_size() < SAME_CELL_SIZE * other.cell_size()
    }

    /// Whether `other` lies on this block, with cells as large or smaller.
    pub fn covers(&self, other: &Lattice) -> bool {
        let at =
            self.projection().and_then(|flat| Some(project(&flat.try_inverse()?, other.centre())));
        other.cell_size() < SAME_CELL_SIZE * self.cell_size()
            && at.is_some_and(|at| {
                (0.0..self.columns as f32).contains(&at.x)
                    && (0.0..self.rows as f32).contains(&at.y)
            })
    }

    /// The crossings of the 9x9 window with this first cell: the flat perspective, corrected at
    /// each crossing by a plane through the nearby centres' departures from it.
    pub fn mesh(&self, (left, top): Place) -> Option<Mesh> {
        let flat = self.projection()?;
        let departures: Vec<(Point, Point)> =
            self.pairs().iter().map(|&(at, point)| (at, point - project(&flat, at))).collect();
        let mesh = Mesh::from_fn(|column, row| {
            let at = Point::new((left + column as i32) as f32, (top + row as i32) as f32);
            // Far from any centre, this small start pulls the correction to zero.
            let mut normal = Matrix3::from_diagonal(&Vector3::new(1e-4, 0.02, 0.02));
            let mut right = Matrix3x2::zeros();
            for (from, departure) in &departures {
                let offset = from - at;
                if offset.amax() < 4.0 * SMOOTHING {
                    let weight = (-0.5 * offset.norm_squared() / SMOOTHING.powi(2)).exp();
                    let terms = Vector3::new(1.0, offset.x, offset.y);
                    normal += weight * terms * terms.transpose();
                    right += weight * terms * departure.transpose();
                }
            }
            let plane = normal.try_inverse().unwrap_or_default() * right;
            project(&flat, at) + plane.row(0).transpose()
        });
        mesh.cell_size().is_normal().then_some(mesh)
    }
}
