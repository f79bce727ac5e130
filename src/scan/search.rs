//! Looks for grids at rising magnification, reads them, and chooses among them.

use super::NoGrid;
use crate::picture::Picture;
use crate::reconcile::{Doubt, Evidence, Reconciled, reconcile};
use crate::vision::cells::{self, Cells};
use crate::vision::classify::Reading;
use crate::vision::locate::{self, Candidate, Lattice};
use crate::vision::pyramid::Pyramid;

/// Pixels along the shorter side of the smallest picture that can hold a legible grid.
const SMALLEST_PICTURE: u32 = 54;
/// Pixels per cell from which decoding more of them doesn't help a reading without doubt.
const AMPLE_CELL: f32 = 28.0;
/// A grid with this many givens is a printed solution.
const GIVENS_OF_A_SOLUTION: usize = 70;
/// With fewer givens than this, a cut-off lattice could be any board or tiling.
const FEWEST_GIVENS_IN_VIEW: usize = 5;
/// The ratio of cell sizes that perspective alone doesn't explain.
const CLEARLY_LARGER: f32 = 1.2;
/// The share of its prominence that a grid loses per diagonal of distance from the middle.
const OFF_CENTRE_PENALTY: f32 = 0.6;

pub struct ReadGrid {
    pub cells: Cells,
    pub evidence: Vec<Evidence>,
    pub reconciled: Reconciled,
}

/// What a grid is to someone who wants a puzzle solved, most wanted first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Puzzle,
    CutOff,
    Solution,
}

impl ReadGrid {
    fn role(&self) -> Role {
        if self.reconciled.doubt == Some(Doubt::OutsideFrame) {
            Role::CutOff
        } else if self.reconciled.puzzle.givens.digits().count() >= GIVENS_OF_A_SOLUTION {
            Role::Solution
        } else {
            Role::Puzzle
        }
    }

    fn size(&self) -> f32 {
        self.cells.mesh.cell_size()
    }
}

#[derive(Default)]
pub struct Search {
    pub lattices: Vec<Lattice>,
    /// Most prominent first within each magnification.
    grids: Vec<ReadGrid>,
    /// Whole 9x9 lattices that were left unread, as a puzzle was found first.
    unread: usize,
    /// The largest lattice that gave no sudoku: its cell size, and why.
    rejected: Option<(f32, NoGrid)>,
    all_grids: bool,
}

impl Search {
    pub fn run(picture: &Picture, all_grids: bool) -> Search {
        let mut search = Search { all_grids, ..Search::default() };
        if picture.pixels.width().min(picture.pixels.height()) < SMALLEST_PICTURE {
            search.rejected = Some((0.0, NoGrid::TooSmall));
            return search;
        }
        let pyramid = Pyramid::new(&picture.pixels);
        let mut settled: Vec<Lattice> = Vec::new();
        for magnification in locate::MAGNIFICATIONS {
            let mut lattices = locate::lattices(&pyramid, magnification, &settled);
            lattices.sort_by(|a, b| prominence(&pyramid, b).total_cmp(&prominence(&pyramid, a)));
            for lattice in lattices {
                let is_new = !settled.iter().any(|grid| grid.covers(&lattice));
                if is_new && search.consider(picture, &pyramid, &lattice) {
                    settled.push(lattice.clone());
                }
                search.lattices.push(lattice);
            }
            if search.is_satisfied() {
                break;
            }
        }
        search
    }

    fn is_satisfied(&self) -> bool {
        !self.all_grids && self.grids.iter().any(|grid| grid.role() == Role::Puzzle)
    }

    /// Returns whether a closer look at this lattice could tell nothing new.
    fn consider(&mut self, picture: &Picture, pyramid: &Pyramid, lattice: &Lattice) -> bool {
        let candidates = locate::candidates(pyramid, lattice);
        if self.is_satisfied() {
            let is_whole = |c: &Candidate| locate::cells_outside(pyramid, &c.mesh).count() == 0;
            self.unread +=
                usize::from(lattice.is_nine_by_nine() && candidates.iter().any(is_whole));
            return true;
        }
        let grid = best_reading(picture, pyramid, &candidates);
        let is_read = grid.is_some();
        self.grids.extend(grid);
        let size = lattice.cell_size();
        if !is_read && self.rejected.is_none_or(|(largest, _)| size > CLEARLY_LARGER * largest) {
            let (columns, rows) = (lattice.columns as usize, lattice.rows as usize);
            let reason = match (lattice.is_nine_by_nine(), candidates.is_empty()) {
                (true, true) => NoGrid::NotFound,
                (true, false) => NoGrid::NotASudoku,
                (false, _) => NoGrid::OtherSize { columns, rows },
            };
            self.rejected = Some((size, reason));
        }
        is_read
    }

    pub fn is_conclusive(&self) -> bool {
        self.chosen().is_ok_and(|grids| {
            let is_clear =
                |grid: &&ReadGrid| grid.reconciled.doubt.is_none() && grid.size() >= AMPLE_CELL;
            grids.iter().all(is_clear)
        })
    }

    pub fn whole_grid_count(&self) -> usize {
        self.unread + self.grids.iter().filter(|grid| grid.role() != Role::CutOff).count()
    }

    /// At least one grid.
    pub fn chosen(&self) -> Result<Vec<&ReadGrid>, NoGrid> {
        let whole: Vec<&ReadGrid> =
            self.grids.iter().filter(|g| g.role() != Role::CutOff).collect();
        if self.all_grids && !whole.is_empty() {
            return Ok(in_reading_order(whole));
        }
        // Yesterday's solution is printed smaller than the puzzle, and must not stand in for a
        // puzzle that could not be read. Nor must a cut-off neighbour displace a larger grid.
        let largest = self.grids.iter().map(ReadGrid::size).fold(0.0, f32::max);
        let largest_whole = whole.iter().map(|grid| grid.size()).fold(0.0, f32::max);
        let (rejected_size, reason) = self.rejected.unwrap_or((0.0, NoGrid::NotFound));
        let is_eligible = |grid: &&ReadGrid| match grid.role() {
            Role::Puzzle => true,
            Role::CutOff => grid.size() > CLEARLY_LARGER * largest_whole,
            Role::Solution => CLEARLY_LARGER * grid.size() > largest.max(rejected_size),
        };
        let best = self.grids.iter().filter(is_eligible).min_by_key(|grid| grid.role());
        best.map(|grid| vec![grid]).ok_or(reason)
    }
}

/// Size counts most; of two equals, the photographer aimed at the one nearer the middle.
fn prominence(picture: &Pyramid, lattice: &Lattice) -> f32 {
    let off_centre = (lattice.centre() - picture.size() / 2.0).norm() / picture.size().norm();
    lattice.cell_size() * (1.0 - OFF_CENTRE_PENALTY * off_centre)
}

/// The first candidate that reads as a sudoku. The frame may have cut a grid short on either
/// side, and then only the right side leaves its boxes without repeats.
fn best_reading(picture: &Picture, pyramid: &Pyramid, all: &[Candidate]) -> Option<ReadGrid> {
    let mut grids = all.iter().filter_map(|c| read(picture, pyramid, c));
    let first = grids.next()?;
    if first.role() != Role::CutOff {
        return Some(first);
    }
    let cut_off = [first].into_iter().chain(grids.filter(|grid| grid.role() == Role::CutOff));
    cut_off.min_by_key(|grid| grid.reconciled.puzzle.givens.conflicts().len())
}

fn read(picture: &Picture, pyramid: &Pyramid, candidate: &Candidate) -> Option<ReadGrid> {
    let cells = cells::read(&picture.pixels, pyramid, &candidate.mesh);
    let seen = cells.readings.iter().zip(&cells.inks);
    let mut evidence: Vec<Evidence> =
        seen.map(|(&reading, &ink)| Evidence { reading, ink, is_outside: false }).collect();
    for index in locate::cells_outside(pyramid, &cells.mesh) {
        let reading = Reading { blank: 1.0, ..Reading::default() };
        evidence[index] = Evidence { reading, is_outside: true, ..Evidence::default() };
    }
    let reconciled = reconcile(&evidence)?;
    if reconciled.doubt == Some(Doubt::OutsideFrame)
        && reconciled.puzzle.givens.digits().count() < FEWEST_GIVENS_IN_VIEW
    {
        return None;
    }
    let is_flawless = || {
        let puzzle = &reconciled.puzzle;
        let is_overruled = reconciled.corrections.iter().any(|c| puzzle.entries[c.cell].is_none());
        !is_overruled && puzzle.solve(1).solution().is_some()
    };
    (!candidate.is_window || is_flawless()).then_some(ReadGrid { cells, evidence, reconciled })
}

/// Row by row, as the largest grid's digits stand.
fn in_reading_order(mut grids: Vec<&ReadGrid>) -> Vec<&ReadGrid> {
    let Some(largest) = grids.iter().max_by(|a, b| a.size().total_cmp(&b.size())) else {
        return grids;
    };
    let [origin, right, _, below] = largest.cells.mesh.corners();
    let (across, down) = ((right - origin).normalize(), (below - origin).normalize());
    let along = |grid: &ReadGrid, axis| grid.cells.mesh.centre().dot(&axis);
    grids.sort_by(|a, b| along(a, down).total_cmp(&along(b, down)));
    let same_row = |a: &&ReadGrid, b: &&ReadGrid| {
        along(b, down) - along(a, down) < 4.5 * a.size().max(b.size())
    };
    for row in grids.chunk_by_mut(same_row) {
        row.sort_by(|a, b| along(a, across).total_cmp(&along(b, across)));
    }
    grids
}
