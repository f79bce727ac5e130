//! Limits the work on a picture that is full of lattices, such as squared paper or tiles.

use super::options::ScanOptions;
use crate::vision::locate::Candidate;

/// Closer looks at lattices: to start with, and for each round of the search.
const FIRST_LOOKS: usize = 4;
const LOOKS_PER_ROUND: usize = 3;
/// The same for the crops that are cut for readings which find no puzzle. Reading a clear grid takes
/// about 100 crops, and reading noise takes up to 650.
const FIRST_CROPS: isize = 450;
const CROPS_PER_ROUND: isize = 120;
/// A grid that is plainly drawn may go over the budget by so many crops. So it is still read after
/// noise has used the budget up.
const OVERDRAFT: isize = 800;

/// Each round of the search adds to it, so that failures at one magnification leave some for the next.
#[derive(Clone)]
pub struct Budget {
    pub closer_looks: usize,
    crops: isize,
    options: ScanOptions,
}

impl Budget {
    pub fn new(options: ScanOptions) -> Budget {
        let (closer_looks, crops) = match options.hurried {
            // Each magnification may then have at most one reading that finds no puzzle.
            Some(_) => (0, 0),
            None if options.wants_all_grids() => (usize::MAX, FIRST_CROPS),
            None => (FIRST_LOOKS, FIRST_CROPS),
        };
        Budget { closer_looks, crops, options }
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
            || (candidate.is_distinct && self.crops > -OVERDRAFT && self.options.hurried.is_none())
            || (self.options.wants_all_grids() && !candidate.is_part)
    }

    /// Once a puzzle is found, only grids that are plainly drawn are worth reading in this round.
    pub fn end_round(&mut self) {
        self.crops = self.crops.min(0);
    }

    pub fn charge(&mut self, crops: usize) {
        self.crops -= crops as isize;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Shape;
    use crate::vision::geometry::Point;
    use crate::vision::mesh::Mesh;

    fn candidate(is_distinct: bool) -> Candidate {
        let mesh = Mesh::from_fn(Shape::CLASSIC, |x, y| Point::new(x as f32, y as f32));
        Candidate { is_part: !is_distinct, is_distinct, ..Candidate::at(mesh) }
    }

    #[test]
    fn failed_readings_leave_some_of_the_budget_for_plainly_drawn_grids() {
        let mut budget = Budget::new(ScanOptions::default());
        budget.charge(650);
        assert!(!budget.covers(&candidate(false)) && budget.covers(&candidate(true)));
        budget.charge(650);
        assert!(!budget.covers(&candidate(true)));
    }
}
