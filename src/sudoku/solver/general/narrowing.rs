//! The candidates of a search, and which constraints their changes concern.

use crate::sudoku::Digits;

/// A cell's place among the cells of its shape.
pub type Slot = u16;
/// For each cell, a bit for each constraint on it.
pub type Watchers = [Vec<u64>];

pub struct Contradiction;

/// The candidates of all cells, with the work that their last changes have left.
#[derive(Clone, Debug)]
pub struct Narrowing {
    pub candidates: Vec<Digits>,
    /// Cells that are down to one digit, which their peers have yet to lose.
    pub settled: Vec<Slot>,
    /// A bit for each constraint on a cell that has changed.
    pub pending: Vec<u64>,
    /// How often a constraint was applied.
    pub work: u64,
}

impl Narrowing {
    pub fn new(candidates: Vec<Digits>, watchers: &Watchers) -> Narrowing {
        let pending = vec![0; watchers[0].len()];
        let mut narrowing = Narrowing { candidates, settled: Vec::new(), pending, work: 0 };
        (0..narrowing.candidates.len())
            .for_each(|slot| narrowing.note_change(slot as Slot, watchers));
        narrowing
    }

    #[inline]
    pub fn at(&self, slot: Slot) -> Digits {
        self.candidates[usize::from(slot)]
    }

    #[inline]
    fn note_change(&mut self, slot: Slot, watchers: &Watchers) {
        if !self.at(slot).has_several() {
            self.settled.push(slot);
        }
        let watchers = &watchers[usize::from(slot)];
        self.pending.iter_mut().zip(watchers).for_each(|(pending, watchers)| *pending |= watchers);
    }

    /// Leaves the cell only those of its candidates that are among `kept`.
    #[inline]
    pub fn keep(
        &mut self,
        slot: Slot,
        kept: Digits,
        watchers: &Watchers,
    ) -> Result<(), Contradiction> {
        if !self.at(slot).is_within(kept) {
            self.candidates[usize::from(slot)] =
                (self.at(slot) & kept).unless_empty().ok_or(Contradiction)?;
            self.note_change(slot, watchers);
        }
        Ok(())
    }

    #[inline]
    pub fn strike(
        &mut self,
        slot: Slot,
        struck: Digits,
        watchers: &Watchers,
    ) -> Result<(), Contradiction> {
        self.keep(slot, Digits(!struck.0), watchers)
    }
}
