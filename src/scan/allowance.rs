//! Bounds the work on a picture that is full of lattices, such as squared paper or tiles.

use super::options::ScanOptions;
use crate::vision::locate::Candidate;

/// Closer looks at lattices: to start with, and for each round of the search.
const FIRST_LOOKS: usize = 4;
const LOOKS_PER_ROUND: usize = 3;
/// The same for crops of readings that come to nothing. A clear grid takes about 100 of them, and
/// one of noise up to 650.
const FIRST_CROPS: isize = 450;
const CROPS_PER_ROUND: isize = 120;
/// How many more a grid that is plainly drawn may take, so that noise can't crowd it out.
const CREDIT: isize = 400;
/// Until a grid is found, so many whole 9x9 lattices are read whatever came before them, such as
/// the finer lattice of their pencil marks.
const WHOLE_GRIDS: usize = 2;

/// Each round adds some, so that what one magnification mistakes doesn't blind the next.
#[derive(Clone)]
pub struct Allowance {
    pub closer_looks: usize,
    crops: isize,
    whole_grids: usize,
    options: ScanOptions,
}

impl Allowance {
    pub fn new(options: ScanOptions) -> Allowance {
        let (closer_looks, crops, whole_grids) = match options.hurried {
            // Each magnification may then have at most one reading that finds no puzzle.
            Some(_) => (0, 0, 0),
            None if options.wants_all_grids() => (usize::MAX, FIRST_CROPS, WHOLE_GRIDS),
            None => (FIRST_LOOKS, FIRST_CROPS, WHOLE_GRIDS),
        };
        Allowance { closer_looks, crops, whole_grids, options }
    }

    pub fn add_round(&mut self) {
        self.closer_looks = self.closer_looks.saturating_add(LOOKS_PER_ROUND);
        self.crops = if self.options.hurried.is_some() { 1 } else { self.crops + CROPS_PER_ROUND };
    }

    pub fn is_spent(&self) -> bool {
        self.crops <= 0
    }

    pub fn covers(&self, candidate: &Candidate) -> bool {
        !self.is_spent()
            || (candidate.is_whole && self.whole_grids > 0)
            || (candidate.is_distinct && self.crops > -CREDIT && self.options.hurried.is_none())
            || (self.options.wants_all_grids() && !candidate.is_window)
    }

    /// Once a puzzle is found, only grids that are plainly drawn are worth reading in this round.
    pub fn end_round(&mut self) {
        self.crops = self.crops.min(0);
    }

    /// A grid that is surely in place costs nothing.
    pub fn charge(&mut self, candidate: &Candidate, crops: usize, is_well_placed: bool) {
        if is_well_placed {
            self.whole_grids = 0;
        } else {
            self.whole_grids = self.whole_grids.saturating_sub(candidate.is_whole.into());
            self.crops -= crops as isize;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Shape;
    use crate::vision::geometry::Point;
    use crate::vision::mesh::Mesh;

    fn candidate(is_whole: bool) -> Candidate {
        let mesh = Mesh::from_fn(Shape::CLASSIC, |x, y| Point::new(x as f32, y as f32));
        Candidate { is_window: !is_whole, is_whole, ..Candidate::at(mesh) }
    }

    #[test]
    fn windows_that_come_to_nothing_leave_a_few_readings_for_whole_grids() {
        let (mut allowance, window, whole) =
            (Allowance::new(ScanOptions::default()), candidate(false), candidate(true));
        allowance.charge(&window, 5_000, false);
        assert!(!allowance.covers(&window));
        for _ in 0..WHOLE_GRIDS {
            assert!(allowance.covers(&whole));
            allowance.charge(&whole, 100, false);
        }
        assert!(!allowance.covers(&whole));
    }
}
