//! Looks for grids at rising magnification, and reads them until it has what was asked for.

use super::budget::Budget;
use super::choice::{self, CLEARLY_LARGER, Contender, Kind};
use super::grid::{AMPLE_CELL, ReadGrid, Scene};
use super::no_grid::NoGrid;
use super::options::ScanOptions;
use super::order::in_reading_order;
use crate::picture::Picture;
use crate::sudoku::Shape;
use crate::vision::beyond;
use crate::vision::geometry::Point;
use crate::vision::locate::{self, Candidate, Lattice};

/// Pixels along the shorter side of the smallest picture that can hold a legible grid.
const SMALLEST_PICTURE: u32 = 54;
/// A small puzzle that spans this share of the picture leaves no room for a larger one that only a
/// closer look would find.
const DOMINANT_SPAN: f32 = 0.5;
/// Lattices that are looked at again in finer pixels, at most.
const MOST_SECOND_LOOKS: usize = 3;

pub struct Search {
    pub lattices: Vec<Lattice>,
    /// Most prominent first within each magnification.
    grids: Vec<ReadGrid>,
    /// The lattices on which a closer look could tell nothing new.
    settled: Vec<Lattice>,
    /// Whole 9x9 lattices that were left unread, as a puzzle was found first.
    unread: usize,
    budget: Budget,
    /// The largest lattice that gave no sudoku: its cell size, and why.
    rejected: Option<(f32, NoGrid)>,
    /// The whole lattices of a sudoku's size that gave none, and why.
    failed: Vec<(Lattice, NoGrid)>,
    options: ScanOptions,
}

impl Search {
    fn new(options: ScanOptions, budget: Budget) -> Search {
        let (lattices, grids, settled, failed) = Default::default();
        Search { lattices, grids, settled, failed, unread: 0, budget, rejected: None, options }
    }

    pub fn run(picture: &Picture, options: ScanOptions) -> Search {
        let mut search = Search::new(options, Budget::new(options));
        if picture.pixels.width().min(picture.pixels.height()) < SMALLEST_PICTURE {
            search.rejected = Some((0.0, NoGrid::TooSmall));
            return search;
        }
        let scene = Scene::of(picture);
        for &magnification in options.hurried.unwrap_or(&locate::MAGNIFICATIONS) {
            let had_puzzle = search.grids.iter().any(|grid| grid.kind().is_a_puzzle())
                && !options.wants_all_grids();
            if magnification >= 1.0 {
                search.budget.add_round();
            } else if had_puzzle {
                continue;
            }
            let looks = &mut search.budget.closer_looks;
            let lattices = locate::lattices(&scene.pyramid, magnification, &search.settled, looks);
            search.consider_all(&scene, lattices);
            // A puzzle that may be misplaced gets one more magnification to show a better place.
            if search.is_satisfied() || search.is_dominated(&scene) || had_puzzle {
                break;
            }
        }
        search
    }

    /// Looks at the likely lattices again, in a picture that is `scale` times as large.
    pub fn again(&self, picture: &Picture, scale: f32) -> Search {
        let scene = Scene::of(picture);
        let mut likely = Vec::from_iter(self.lattices.iter().filter(|l| l.may_be_a_sudoku()));
        likely.sort_by_key(|lattice| (!lattice.is_nine_by_nine(), lattice.shape().is_none()));
        let mut search = Search::new(self.options, self.budget.clone());
        search.budget.add_round();
        let looks = &mut search.budget.closer_looks;
        let closer = |lattice: &Lattice| {
            locate::refined(&scene.pyramid, lattice.clone().mapped(|p| p * scale), looks)
        };
        let lattices = likely.into_iter().take(MOST_SECOND_LOOKS).map(closer).collect();
        search.consider_all(&scene, lattices);
        search.unread += self.whole_grid_count().saturating_sub(search.whole_grid_count());
        for grid in &mut search.grids {
            self.grids.iter().for_each(|coarse| grid.mix_in(coarse));
        }
        search
    }

    fn is_satisfied(&self) -> bool {
        let mut classics = self.grids.iter().filter(|grid| grid.kind().is_classic_puzzle());
        !self.options.wants_all_grids() && classics.next().is_some_and(ReadGrid::is_well_placed)
    }

    fn is_dominated(&self, scene: &Scene) -> bool {
        let span = DOMINANT_SPAN * scene.pyramid.size().min();
        let dominates = |ReadGrid { cells, .. }: &ReadGrid| {
            !cells.mesh.shape.is_small() || cells.mesh.size() >= span
        };
        let dominates = |grid: &ReadGrid| grid.kind() == Kind::OtherPuzzle && dominates(grid);
        !self.options.wants_all_grids() && self.grids.iter().any(dominates)
    }

    /// Keeps one reading of each grid, and returns whether its place is settled.
    fn keep(&mut self, grid: ReadGrid) -> bool {
        let is_well_placed = grid.is_well_placed();
        let Some(earlier) = self.grids.iter_mut().find(|earlier| earlier.overlaps(&grid)) else {
            self.grids.push(grid);
            return is_well_placed;
        };
        let is_whole_of_it =
            grid.cells.mesh.shape.is_samurai() && !earlier.cells.mesh.shape.is_samurai();
        let is_settled = is_well_placed || earlier.is_well_placed();
        if is_whole_of_it || (is_well_placed && !earlier.is_well_placed()) {
            // The misplaced grid may be the only sign of a larger puzzle, so its size is kept among the
            // rejected ones.
            let misplaced = std::mem::replace(earlier, grid);
            self.reject(misplaced.size(), NoGrid::NotFound);
        }
        is_settled
    }

    fn reject(&mut self, size: f32, reason: NoGrid) {
        let largest = self.rejected.map(|(largest, _)| largest);
        if largest.is_none_or(|largest| size > CLEARLY_LARGER * largest)
            || matches!(reason, NoGrid::Killer | NoGrid::Overlapping)
        {
            self.rejected = Some((size.max(largest.unwrap_or(0.0)), reason));
        }
    }

    fn consider_all(&mut self, scene: &Scene, lattices: Vec<Lattice>) {
        let lattices = locate::by_prominence(&scene.pyramid, lattices);
        // All are noted first, since a part may be more prominent than its whole.
        self.lattices.extend_from_slice(&lattices);
        for lattice in lattices {
            let is_new =
                !self.settled.iter().any(|grid| grid.covers(&lattice) || grid.holds(&lattice));
            if is_new && (self.consider_tiles(scene, &lattice) || self.consider(scene, &lattice)) {
                self.settled.push(lattice);
            }
        }
    }

    /// Returns whether the lattice is one of puzzles that touch.
    fn consider_tiles(&mut self, scene: &Scene, lattice: &Lattice) -> bool {
        let (tiles, mut read) = (locate::by_prominence(&scene.pyramid, lattice.tiles()), 0);
        for tile in &tiles {
            let mut parts = if self.is_satisfied() {
                Vec::new()
            } else {
                locate::candidates(&scene.pyramid, tile)
            };
            parts.iter_mut().for_each(|part| part.is_part = true);
            if let Ok(grid) = ReadGrid::best(scene, &parts, &mut self.budget) {
                self.keep(grid);
                read += 1;
            }
        }
        self.unread += if read > 0 { tiles.len() - read } else { 0 };
        read > 0
    }

    /// Returns whether the lattice is settled.
    fn consider(&mut self, scene: &Scene, lattice: &Lattice) -> bool {
        let (pyramid, is_nine_by_nine) = (&scene.pyramid, lattice.is_nine_by_nine());
        if self.is_satisfied() {
            let is_whole = |c: &Candidate| locate::cells_outside(pyramid, &c.mesh).count() == 0;
            let is_grid =
                is_nine_by_nine && locate::candidates(pyramid, lattice).iter().any(is_whole);
            self.unread += usize::from(is_grid);
            return true;
        }
        let is_a_part = |whole: &Lattice| {
            whole.has_overlaps && whole.includes(lattice) && !lattice.has_overlaps
        };
        let may_read = (lattice.shape().is_some() || !self.budget.is_spent())
            && (lattice.shape() == Some(Shape::SAMURAI) || !self.lattices.iter().any(is_a_part));
        let candidates = if may_read { locate::candidates(pyramid, lattice) } else { Vec::new() };
        let reason = match ReadGrid::best(scene, &candidates, &mut self.budget) {
            Ok(ReadGrid { cells, .. })
                if cells.mesh.shape == Shape::CLASSIC
                    && beyond::shares_a_corner(pyramid, &cells.mesh) =>
            {
                NoGrid::Overlapping
            }
            Ok(ReadGrid { cells, .. })
                if cells.mesh.shape != Shape::CLASSIC
                    && beyond::runs_out_of_view(pyramid, &cells.mesh) =>
            {
                NoGrid::CutOff
            }
            Ok(grid) => return self.keep(grid),
            Err(_) if lattice.has_overlaps => NoGrid::Overlapping,
            Err(NoGrid::Symbols) if is_nine_by_nine && !locate::shows_boxes(pyramid, lattice) => {
                NoGrid::NotASudoku
            }
            Err(reason) if is_nine_by_nine || reason == NoGrid::Killer => reason,
            Err(_) => {
                NoGrid::OtherSize { columns: lattice.columns as usize, rows: lattice.rows as usize }
            }
        };
        let size = lattice.cell_size();
        self.reject(size, reason);
        let is_new = !self.failed.iter().any(|(earlier, _)| earlier.covers(lattice));
        if is_new && lattice.shape().is_some() && lattice.is_complete() {
            self.failed.push((lattice.clone(), reason));
        }
        lattice.is_complete()
            && size >= AMPLE_CELL
            && !matches!(reason, NoGrid::NotFound | NoGrid::Overlapping)
    }

    /// An app shows only one grid. So on a page with several grids, a complete printed one is a
    /// solution and no finished game.
    pub fn spot_printed_solutions(&mut self) {
        if self.whole_grids().count() > 1 {
            self.grids.iter_mut().for_each(ReadGrid::take_as_printed_if_complete);
        }
    }

    pub fn wants_more_pixels(&self) -> bool {
        match self.chosen() {
            Ok(grids) => grids.iter().any(|grid| grid.wants_more_pixels()),
            Err(_) => self
                .lattices
                .iter()
                .any(|l| l.may_be_a_sudoku() && l.cell_size() < 2.0 * AMPLE_CELL),
        }
    }

    pub fn main_kind(&self) -> Kind {
        self.chosen().map_or(Kind::Unread, |grids| grids[0].kind())
    }

    /// Why each grid could not be read that lies apart from those that were.
    pub fn unread_grids(&self) -> Vec<NoGrid> {
        let is_read = |lattice: &Lattice| {
            let reaches = |grid: &ReadGrid, point: Point| {
                (point - grid.cells.mesh.centre()).norm() < grid.cells.mesh.size() / 2.0
            };
            self.grids.iter().any(|grid| lattice.points().any(|point| reaches(grid, point)))
        };
        let apart = self.failed.iter().filter(|(lattice, _)| !is_read(lattice));
        apart.map(|(_, reason)| *reason).filter(|&reason| reason != NoGrid::NotASudoku).collect()
    }

    pub fn whole_grid_count(&self) -> usize {
        self.unread + self.whole_grids().count()
    }

    fn whole_grids(&self) -> impl Iterator<Item = &ReadGrid> {
        self.grids.iter().filter(|grid| grid.kind() != Kind::CutOff)
    }

    /// At least one grid.
    pub fn chosen(&self) -> Result<Vec<&ReadGrid>, NoGrid> {
        if self.options.wants_all_grids() && self.whole_grids().next().is_some() {
            return Ok(in_reading_order(self.whole_grids().collect()));
        }
        let (cell_size, reason) = self.rejected.unwrap_or((0.0, NoGrid::NotFound));
        let unread = Contender { kind: Kind::Unread, cell_size };
        let winner = choice::winner(self.grids.iter().map(ReadGrid::contender).chain([unread]));
        winner.and_then(|index| self.grids.get(index)).map(|grid| vec![grid]).ok_or(reason)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::{Detail, Document};
    use crate::vision::mesh::Mesh;

    #[test]
    fn two_misplaced_readings_do_not_settle_a_grid() {
        let file = Document::open(include_bytes!("../../samples/newspaper.jpg")).unwrap();
        let (picture, options) = (file.decode(0, Detail::Quick).unwrap(), ScanOptions::default());
        let mesh = Search::run(&picture, options).grids.remove(0).cells.mesh;
        let mut search = Search::new(options, Budget::new(options));
        let scene = Scene::of(&picture);
        let settles = [3.0, 3.0, 0.0].map(|shift: f32| {
            let crossing = |x: usize, y: usize| mesh.at(Point::new(x as f32, y as f32 + shift));
            let candidate = Candidate::at(Mesh::from_fn(Shape::CLASSIC, crossing));
            search.keep(ReadGrid::best(&scene, &[candidate], &mut Budget::new(options)).unwrap())
        });
        assert_eq!(settles, [false, false, true]);
        assert!(search.chosen().unwrap()[0].reconciled.is_solved());
    }

    #[test]
    fn a_part_of_overlapping_grids_is_not_read_even_if_it_comes_first() {
        let file = Document::open(include_bytes!("../../samples/newspaper.jpg")).unwrap();
        let (picture, options) = (file.decode(0, Detail::Quick).unwrap(), ScanOptions::default());
        let part = Search::run(&picture, options).lattices.remove(0);
        for (has_overlaps, expected) in [(false, Ok(1)), (true, Err(NoGrid::Overlapping))] {
            let (mut search, mut whole) =
                (Search::new(options, Budget::new(options)), part.clone());
            whole.has_overlaps = has_overlaps;
            search.consider_all(&Scene::of(&picture), vec![part.clone(), whole]);
            assert_eq!(search.chosen().map(|grids| grids.len()), expected);
        }
    }
}
