//! One way to read a killer's lines and sums, and what is wrong with it.

use crate::reconcile::beliefs::Cost;
use crate::sort::sort_by_score;
use crate::sudoku::{Cage, Cell, Cells, PerCell, Shape};
use crate::vision::evidence::{Evidence, log_odds};

/// One change to a reading of the cages: a wall or a sum that is read otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CageChange {
    /// Whether a cage ends between a cell and the one to its right (0) or below it (1).
    Wall(Cell, usize, bool),
    Sum(Cell, Option<usize>),
}

impl CageChange {
    pub fn cells(self) -> Cells {
        match self {
            CageChange::Wall(cell, side, _) => {
                beyond(cell, side).into_iter().chain([cell]).collect()
            }
            CageChange::Sum(cell, _) => Cells::of(cell),
        }
    }

    pub fn replaces(self, other: CageChange) -> bool {
        self.cells() == other.cells()
    }
}

fn beyond(cell: Cell, side: usize) -> Option<Cell> {
    cell.shifted(side as i8, 1 - side as i8)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Joined cells with no sum or several, a wall among them, or an impossible sum.
    Cage(Cells),
    /// The cages cover the grid, and miss its total.
    Total,
}

#[derive(Clone)]
pub struct Sketch {
    cells: Cells,
    walls: PerCell<[bool; 2]>,
    sums: PerCell<Option<usize>>,
    /// The user's own, which need no sum.
    pinned: Vec<Cage>,
}

impl Sketch {
    /// The likeliest, and the other changes with their costs, cheapest first. `expected` gives
    /// the odds of a sum for some cells, before the sum is looked at.
    pub fn likeliest(
        evidence: &Evidence,
        shape: Shape,
        pinned: &[Cage],
        expected: impl Fn(Cells, usize) -> f32,
    ) -> (Sketch, Vec<(Cost, CageChange)>) {
        let (walls, sums) = (PerCell::from_fn(shape, |_| [true; 2]), PerCell::blank(shape));
        let (mut sketch, mut others) = (
            Sketch { cells: shape.matching(|_| true), walls, sums, pinned: pinned.to_vec() },
            Vec::new(),
        );
        let free = pinned.iter().fold(sketch.cells, |free, cage| free - cage.cells);
        let with_evidence = |cell: Cell| Some((cell, evidence.of(cell).cage.as_ref()?));
        for (cell, seen) in free.iter().filter_map(with_evidence) {
            for side in (0..2).filter(|&side| beyond(cell, side).is_some_and(|next| free.has(next)))
            {
                let odds = log_odds(seen.walls[side]);
                sketch.walls[cell][side] = odds > 0.0;
                others.push((odds.abs(), CageChange::Wall(cell, side, odds <= 0.0)));
            }
        }
        for room in sketch.rooms() {
            for (cell, seen) in room.iter().filter_map(with_evidence) {
                let odds = seen.sums.iter().map(|&(sum, p)| (sum, p * expected(room, sum)));
                let scale = seen.has_sum / odds.clone().map(|(_, odds)| odds).sum::<f32>();
                let sums = odds.map(|(sum, odds)| (Some(sum), odds * scale));
                let mut all = Vec::from_iter(sums.chain([(None, (1.0 - seen.has_sum).max(1e-6))]));
                sort_by_score(&mut all, |(_, odds)| -odds);
                sketch.sums[cell] = all[0].0;
                others.extend(
                    all[1..]
                        .iter()
                        .map(|&(sum, p)| ((all[0].1 / p).ln(), CageChange::Sum(cell, sum))),
                );
            }
        }
        others.retain(|(cost, _)| cost.is_finite());
        sort_by_score(&mut others, |&(cost, _)| cost);
        (sketch, others)
    }

    /// With the sums that the picture alone makes likeliest.
    pub fn as_seen(&self, evidence: &Evidence) -> Sketch {
        let likeliest = |cell: Cell| {
            let seen = evidence.of(cell).cage.as_ref()?;
            let &(sum, odds) = seen.sums.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
            (seen.has_sum * odds >= 1.0 - seen.has_sum).then_some(sum)
        };
        Sketch { sums: PerCell::from_fn(self.sums.shape(), likeliest), ..self.clone() }
    }

    pub fn with(&self, changes: impl Iterator<Item = CageChange>) -> Sketch {
        let mut changed = self.clone();
        for change in changes {
            match change {
                CageChange::Wall(cell, side, is_there) => changed.walls[cell][side] = is_there,
                CageChange::Sum(cell, sum) => changed.sums[cell] = sum,
            }
        }
        changed
    }

    /// The cells beyond a cell's right and lower side, with whether a wall is between.
    fn across(&self, cell: Cell) -> impl Iterator<Item = (Cell, bool)> {
        (0..2).filter_map(move |side| Some((beyond(cell, side)?, self.walls[cell][side])))
    }

    /// Each set of cells that no wall parts, other than the pinned cages.
    fn rooms(&self) -> Vec<Cells> {
        let mut free = self.pinned.iter().fold(self.cells, |free, cage| free - cage.cells);
        let (mut rooms, mut reached) = (Vec::new(), Vec::new());
        while let Some(first) = free.first() {
            let mut room = Cells::NONE;
            reached.push(first);
            while let Some(cell) = reached.pop() {
                room.insert(cell);
                free.remove(cell);
                let behind = (0..2).filter_map(|side| {
                    let before = cell.shifted(-(side as i8), side as i8 - 1)?;
                    Some((before, self.walls[before][side]))
                });
                let open = self
                    .across(cell)
                    .chain(behind)
                    .filter(|&(next, is_wall)| !is_wall && free.has(next));
                reached.extend(open.map(|(next, _)| next));
            }
            rooms.push(room);
        }
        rooms
    }

    /// Cages that a puzzle can have, and the faults that were passed over to get them.
    pub fn cages(&self) -> (Vec<Cage>, Vec<Fault>) {
        let (shape, mut cages, mut faults) = (self.sums.shape(), self.pinned.clone(), Vec::new());
        for cells in self.rooms() {
            let mut sums = cells.iter().filter_map(|cell| self.sums[cell]);
            let (first, second) = (sums.next(), sums.next());
            let sum = first.filter(|sum| Cage::sums(cells.len(), shape).contains(sum));
            let has_inner_wall =
                |cell| self.across(cell).any(|(next, is_wall)| is_wall && cells.has(next));
            let is_uncaged = cells.len() == 1 && first.is_none();
            if !is_uncaged
                && (sum.is_none() || second.is_some() || cells.iter().any(has_inner_wall))
            {
                faults.push(Fault::Cage(cells));
            }
            cages.extend((cells.len() <= shape.digit_count()).then_some(Cage { sum, cells }));
        }
        cages.retain(|cage| cage.sum.is_some() || cage.cells.len() > 1);
        cages.sort_by_key(Cage::first);
        let total: Option<usize> = cages.iter().map(|cage| cage.sum).sum();
        let is_covered =
            cages.iter().map(|cage| cage.cells.len()).sum::<usize>() == shape.cell_count();
        if is_covered && total.is_some_and(|total| total != shape.side() * shape.digits().sum()) {
            faults.push(Fault::Total);
        }
        (cages, faults)
    }
}
