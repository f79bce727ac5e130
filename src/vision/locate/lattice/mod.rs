//! A block of cell centres in rows and columns, of any size and perhaps with gaps.

mod fit;
mod seams;

use std::sync::OnceLock;

use super::heat::Peak;
use super::places::{Place, Places};
use crate::sudoku::{Cell, Shape};
use crate::vision::geometry::{Point, Projection, mean, project};

/// An outer line with less than this share of the fullest line's heat is not part of the block.
const WEAKEST_LINE: f32 = 0.4;
/// The largest ratio between the cell sizes in two views of one grid.
const SAME_CELL_SIZE: f32 = 1.4;
/// A 9x9 window with this many centres is a whole grid.
pub const NEARLY_ALL_CELLS: usize = 77;
/// Overlapping 9x9 grids fill at most seven eighths of their square.
const FULL_SHARE: f32 = 0.92;

fn is_in_window((left, top): Place, (column, row): Place) -> bool {
    (left..left + 9).contains(&column) && (top..top + 9).contains(&row)
}

#[derive(Clone)]
pub struct Lattice {
    /// In order of place, from (0, 0).
    cells: Vec<(Place, Peak)>,
    pub columns: i32,
    pub rows: i32,
    /// Whether 9x9 grids on it share corners, as a samurai's do.
    pub has_overlaps: bool,
    flat: OnceLock<Option<Projection>>,
}

impl Lattice {
    /// The solid block among `cells`, without the stray centres beside it.
    pub fn trimmed(cells: Vec<(Place, Peak)>) -> Lattice {
        // Seen at a steep angle, a diagonal can be the shortest step; true axes give the
        // tightest block.
        let shears = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().map(|(a, b)| {
            Lattice::around(cells.iter().map(|&((i, j), p)| ((i + a * j, j + b * i), p)).collect())
        });
        let mut lattice = (shears.min_by_key(|lattice| lattice.columns * lattice.rows))
            .unwrap_or_else(|| Lattice::around(cells));
        // This is checked first, since trimming may remove the few cells that show the next grid.
        let has_overlaps = lattice.shows_overlaps();
        while let Some((is_row, line)) = lattice.weak_outer_line() {
            lattice.cells.retain(|&((i, j), _)| line != if is_row { j } else { i });
            lattice = Lattice::around(lattice.cells);
        }
        Lattice { has_overlaps: has_overlaps && !lattice.is_full_large_square(), ..lattice }
    }

    /// Within a 12x12, a 16x16 or the 27x27 places of pencil marks, a few missed centres or gaps
    /// between boxes can pass for a 9x9's edge.
    fn is_full_large_square(&self) -> bool {
        let places = (self.columns * self.rows) as f32;
        self.columns == self.rows
            && [12, 16, 27].contains(&self.rows)
            && self.cell_count() as f32 >= FULL_SHARE * places
    }

    fn around(mut cells: Vec<(Place, Peak)>) -> Lattice {
        cells.sort_by_key(|(place, _)| *place);
        let left = cells.iter().map(|(place, _)| place.0).min().unwrap_or(0);
        let top = cells.iter().map(|(place, _)| place.1).min().unwrap_or(0);
        cells.iter_mut().for_each(|(place, _)| *place = (place.0 - left, place.1 - top));
        let columns = cells.iter().map(|(place, _)| place.0 + 1).max().unwrap_or(0);
        let rows = cells.iter().map(|(place, _)| place.1 + 1).max().unwrap_or(0);
        Lattice { cells, columns, rows, has_overlaps: false, flat: OnceLock::new() }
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

    fn in_columns(&self, first: i32, count: i32) -> impl Iterator<Item = (Place, Peak)> {
        let start = self.cells.partition_point(|(place, _)| place.0 < first);
        self.cells[start..].iter().copied().take_while(move |(place, _)| place.0 < first + count)
    }

    /// The cells of the 9x9 window with this first cell.
    fn window(&self, first: Place) -> impl Iterator<Item = (Place, Peak)> {
        self.in_columns(first.0, 9).filter(move |&(place, _)| is_in_window(first, place))
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn is_nine_by_nine(&self) -> bool {
        (self.columns, self.rows) == (9, 9)
    }

    /// The board that has just so many rows and columns.
    pub fn shape(&self) -> Option<Shape> {
        let shape = Shape::with_side(self.rows as usize).filter(|_| self.columns == self.rows);
        shape.filter(|shape| shape.is_samurai() || !self.has_overlaps)
    }

    /// Whether it could be a board, also one that is partly missed or joined to something.
    pub fn may_be_a_sudoku(&self) -> bool {
        let (shorter, longer) = (self.columns.min(self.rows), self.columns.max(self.rows));
        ((5..=11).contains(&shorter) && longer >= 7)
            || self.has_overlaps
            || self.shape().or(self.shape_within()).is_some()
    }

    /// The board, other than a 9x9, that it would be without a number pad or labels beside it.
    /// An 8x8 or a 10x10 would more often be a 9x9 that is cut off or has those.
    pub fn shape_within(&self) -> Option<Shape> {
        let (shorter, longer) = (self.columns.min(self.rows), self.columns.max(self.rows));
        let sides_and_spare_lines: &[(i32, i32)] = if self.has_overlaps {
            &[(21, 3), (16, 2)]
        } else {
            &[(4, 1), (6, 1), (12, 3), (16, 3)]
        };
        let fits = |&&(side, spare): &&(i32, i32)| side <= shorter && longer <= side + spare;
        Shape::with_side(sides_and_spare_lines.iter().find(fits)?.0 as usize)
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
        self.shape() == Some(Shape::CLASSIC) && self.cell_count() == 81
    }

    /// How clearly the finder saw the centres of a board with this first cell, from 0 to 1.
    pub fn heat(&self, shape: Shape, (left, top): Place) -> f32 {
        let is_cell =
            |(x, y): Place| y >= top && shape.has(Cell { y: (y - top) as u8, x: (x - left) as u8 });
        let cells = self.in_columns(left, shape.side() as i32).filter(|(place, _)| is_cell(*place));
        cells.map(|(_, peak)| peak.heat).sum::<f32>() / shape.cell_count() as f32
    }

    pub fn mapped(mut self, map: impl Fn(Point) -> Point) -> Lattice {
        self.cells.iter_mut().for_each(|(_, peak)| peak.point = map(peak.point));
        Lattice { flat: OnceLock::new(), ..self }
    }

    /// Whether `other` is another view of this block, or of a part of it. Candidate digits form a finer
    /// lattice in the same place, so the cells must be about as large.
    pub fn includes(&self, other: &Lattice) -> bool {
        self.covers(other) && self.cell_size() < SAME_CELL_SIZE * other.cell_size()
    }

    /// Whether `other` lies on this block, with cells as large or smaller.
    pub fn covers(&self, other: &Lattice) -> bool {
        other.cell_size() < SAME_CELL_SIZE * self.cell_size() && self.has_all([other.centre()])
    }

    /// Whether all of `other` lies on this block, as the lattice of its boxes does.
    pub fn holds(&self, other: &Lattice) -> bool {
        self.has_all(other.points())
    }

    fn has_all(&self, points: impl IntoIterator<Item = Point>) -> bool {
        let Some(to_cells) = self.projection().and_then(|flat| flat.try_inverse()) else {
            return false;
        };
        points.into_iter().map(|point| project(&to_cells, point)).all(|at| {
            (0.0..self.columns as f32).contains(&at.x) && (0.0..self.rows as f32).contains(&at.y)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lattice(side: i32, has_centre: impl Fn(i32, i32) -> bool) -> Lattice {
        let places = (0..side * side).map(|at| (at % side, at / side));
        let peak = |(i, j): Place| Peak { point: Point::new(i as f32, j as f32) * 20.0, heat: 1.0 };
        Lattice::trimmed(
            places.filter(|&(i, j)| has_centre(i, j)).map(|at| (at, peak(at))).collect(),
        )
    }

    #[test]
    fn a_grid_holds_the_lattice_of_its_boxes_and_not_the_one_that_it_is_a_box_of() {
        let [grid, boxes] = [(21, 1.0), (7, 3.0)].map(|(side, scale)| {
            lattice(side, |_, _| true).mapped(|point| point.add_scalar(10.0) * scale)
        });
        assert!(grid.holds(&boxes) && !grid.covers(&boxes));
        assert!(!lattice(3, |_, _| true).holds(&boxes));
    }

    #[test]
    fn grids_in_a_column_are_cut_apart_across_a_gap_that_passes_for_cells() {
        let tiles = |rows: i32| lattice(rows, |i, _| i < 9).tiles().len();
        assert_eq!([9, 12, 18, 19, 20, 29].map(tiles), [0, 0, 2, 2, 2, 3]);
        assert!(lattice(19, |_, _| true).tiles().is_empty());
    }

    #[test]
    fn grids_overlap_although_the_gap_beside_the_shared_box_passes_for_cells() {
        let is_near_the_shared_box = |i: i32, j: i32| i.min(j) >= 3 && i.max(j) < 12;
        let has_centre = |i: i32, j: i32| i.max(j) < 9 || i.min(j) >= 6;
        assert!(lattice(15, |i, j| has_centre(i, j) || is_near_the_shared_box(i, j)).has_overlaps);
    }

    #[test]
    fn gaps_among_pencil_marks_are_no_overlapping_grids() {
        let is_missed =
            |i, j| (i == 8 && (15..18).contains(&j)) || (j == 8 && (15..18).contains(&i));
        let marks = lattice(27, |i, j| !is_missed(i, j));
        assert!(marks.shows_overlaps() && !marks.has_overlaps);
        assert!(lattice(15, |i, j| i.max(j) < 9 || i.min(j) >= 6).has_overlaps);
    }
}
