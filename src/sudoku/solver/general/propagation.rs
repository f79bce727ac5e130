//! Rules out candidates until no constraint has more to say.

use super::constraints::{Constraint, Constraints};
use super::narrowing::{Contradiction, Narrowing, Slot, Watchers};
use crate::sudoku::Digits;

/// Where a contradiction showed.
pub enum DeadEnd {
    Peers(Slot),
    Constraint(usize),
}

impl Narrowing {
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
                    self.strike(peer, digit, &rules.watchers).map_err(|_| DeadEnd::Peers(peer))?;
                }
            }
            // Taken in turns, a constraint finds more changes each time, and is applied less often.
            let Some(number) = self.pending_from(next).or_else(|| self.pending_from(0)) else {
                return Ok(());
            };
            next = number + 1;
            self.work += 1;
            let outcome = match &rules.all[number] {
                Constraint::House(slots) => {
                    self.place_digits(slots, rules.shape.digits(), &rules.watchers)
                }
                Constraint::Twins(sets) => self.match_twins(sets, &rules.watchers),
                Constraint::Sum(sum) => sum.narrow(self, &rules.watchers),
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
        watchers: &Watchers,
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
                one => self.keep(slot, one, watchers)?,
            }
        }
        Ok(())
    }

    fn match_twins(
        &mut self,
        sets: &[Vec<Slot>; 2],
        watchers: &Watchers,
    ) -> Result<(), Contradiction> {
        let [a, b] =
            sets.each_ref().map(|set| set.iter().map(|&slot| self.at(slot)).collect::<Digits>());
        if a != b {
            sets.iter().flatten().try_for_each(|&slot| self.keep(slot, a & b, watchers))?;
        }
        Ok(())
    }
}
