//! Rules out candidates until no constraint has more to say.

use super::constraints::{Constraint, Constraints, Slot};
use crate::sudoku::Digits;

pub struct Contradiction;

/// The candidates of all cells, with the work that their last changes have left.
#[derive(Clone, Debug)]
pub struct Narrowing {
    pub candidates: Vec<Digits>,
    /// Cells that are down to one digit, which their peers have yet to lose.
    settled: Vec<Slot>,
    /// A bit for each constraint on a cell that has changed.
    pending: Vec<u64>,
    /// How often a constraint was applied.
    pub work: u64,
}

/// Where a contradiction showed.
pub enum DeadEnd {
    Peers(Slot),
    Constraint(usize),
}

impl Narrowing {
    pub fn new(candidates: Vec<Digits>, rules: &Constraints) -> Narrowing {
        let pending = vec![0; rules.all.len().div_ceil(64)];
        let mut narrowing = Narrowing { candidates, settled: Vec::new(), pending, work: 0 };
        (0..narrowing.candidates.len()).for_each(|slot| narrowing.note_change(slot as Slot, rules));
        narrowing
    }

    #[inline]
    pub fn at(&self, slot: Slot) -> Digits {
        self.candidates[usize::from(slot)]
    }

    #[inline]
    fn note_change(&mut self, slot: Slot, rules: &Constraints) {
        if !self.at(slot).has_several() {
            self.settled.push(slot);
        }
        let watchers = &rules.watchers[usize::from(slot)];
        self.pending.iter_mut().zip(watchers).for_each(|(pending, watchers)| *pending |= watchers);
    }

    /// Leaves the cell only those of its candidates that are among `kept`.
    #[inline]
    pub fn keep(
        &mut self,
        slot: Slot,
        kept: Digits,
        rules: &Constraints,
    ) -> Result<(), Contradiction> {
        if !self.at(slot).is_within(kept) {
            self.candidates[usize::from(slot)] =
                (self.at(slot) & kept).unless_empty().ok_or(Contradiction)?;
            self.note_change(slot, rules);
        }
        Ok(())
    }

    #[inline]
    pub fn strike(
        &mut self,
        slot: Slot,
        struck: Digits,
        rules: &Constraints,
    ) -> Result<(), Contradiction> {
        self.keep(slot, Digits(!struck.0), rules)
    }

    pub fn run(&mut self, rules: &Constraints) -> Result<(), DeadEnd> {
        let outcome = self.run_to_the_end(rules);
        self.settled.clear();
        self.pending.fill(0);
        outcome
    }

    fn run_to_the_end(&mut self, rules: &Constraints) -> Result<(), DeadEnd> {
        let mut next = 0;
        loop {
            while let Some(slot) = self.settled.pop() {
                let digit = self.at(slot);
                for &peer in &rules.peers[usize::from(slot)] {
                    self.strike(peer, digit, rules).map_err(|_| DeadEnd::Peers(peer))?;
                }
            }
            // Taken in turns, a constraint finds more changes each time, and is applied less often.
            let Some(number) = self.pending_from(next).or_else(|| self.pending_from(0)) else {
                return Ok(());
            };
            next = number + 1;
            self.work += 1;
            let outcome = match &rules.all[number] {
                Constraint::House(slots) => self.place_digits(slots, rules.shape.digits(), rules),
                Constraint::Twins(sets) => self.match_twins(sets, rules),
                Constraint::Sum(sum) => sum.narrow(self, rules),
            };
            outcome.map_err(|_| DeadEnd::Constraint(number))?;
            self.pending[number / 64] &= !(1 << (number % 64));
        }
    }

    fn pending_from(&self, number: usize) -> Option<usize> {
        let mut wanted = u64::MAX << (number % 64);
        (number / 64..self.pending.len()).find_map(|word| {
            let bits = self.pending[word] & std::mem::replace(&mut wanted, u64::MAX);
            (bits != 0).then(|| 64 * word + bits.trailing_zeros() as usize)
        })
    }

    /// Hidden singles, among cells that must hold all of `required`.
    #[inline]
    pub fn place_digits(
        &mut self,
        slots: &[Slot],
        required: Digits,
        rules: &Constraints,
    ) -> Result<(), Contradiction> {
        let [mut once, mut twice, mut placed] = [Digits::NONE; 3];
        for digits in slots.iter().map(|&slot| self.at(slot)) {
            twice |= once & digits;
            once |= digits;
            placed |= if digits.has_several() { Digits::NONE } else { digits };
        }
        if !required.is_within(once) {
            return Err(Contradiction);
        }
        let Some(hidden) = (required - twice - placed).unless_empty() else { return Ok(()) };
        for &slot in slots {
            match self.at(slot) & hidden {
                Digits::NONE => {}
                several if several.has_several() => return Err(Contradiction),
                one => self.keep(slot, one, rules)?,
            }
        }
        Ok(())
    }

    fn match_twins(
        &mut self,
        sets: &[Vec<Slot>; 2],
        rules: &Constraints,
    ) -> Result<(), Contradiction> {
        let [a, b] =
            sets.each_ref().map(|set| set.iter().map(|&slot| self.at(slot)).collect::<Digits>());
        if a != b {
            sets.iter().flatten().try_for_each(|&slot| self.keep(slot, a & b, rules))?;
        }
        Ok(())
    }
}
