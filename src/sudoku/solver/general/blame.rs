//! Where the next trial goes: to cells with few choices that had a part in many dead ends.

use super::constraints::Constraints;
use super::narrowing::{Narrowing, Slot};
use super::propagation::DeadEnd;
use crate::sudoku::{Digit, Digits};

/// Before any dead end, the cells under the most constraints come first. In dead ends.
const PER_CONSTRAINT: f32 = 0.1;
/// Each dead end weighs this much more than the one before, being nearer to the trials in hand.
const GROWTH: f32 = 1.0001;
/// At this weight all blame is scaled down, lest it overflow.
const MOST_WEIGHT: f32 = 1e10;

#[derive(Clone, Debug)]
pub struct Blame {
    /// For each cell, the weights of the dead ends that its digit had a part in.
    of_cells: Vec<f32>,
    next_weight: f32,
    /// A cell's blame is divided by its number of choices, to this power.
    power: u32,
}

impl Blame {
    pub fn new(rules: &Constraints) -> Blame {
        let mut blame = vec![0.0; rules.shape.cell_count()];
        rules.scopes.iter().flatten().for_each(|&slot| blame[usize::from(slot)] += PER_CONSTRAINT);
        // In a hard killer, trials that keep to a few cages matter more than having few choices.
        Blame { of_cells: blame, next_weight: 1.0, power: if rules.has_sums { 1 } else { 2 } }
    }

    pub fn add(&mut self, dead_end: DeadEnd, cells: &Narrowing, rules: &Constraints) {
        let slots = match &dead_end {
            DeadEnd::Peers(slot) => std::slice::from_ref(slot),
            DeadEnd::Constraint(number) => &rules.scopes[*number],
        };
        // A sum fails by the digits that are set, a house as much by the places that are left.
        let guilty = slots.iter().filter(|&&slot| !rules.has_sums || !cells.at(slot).has_several());
        guilty.for_each(|&slot| self.of_cells[usize::from(slot)] += self.next_weight);
        self.next_weight *= GROWTH;
        if self.next_weight > MOST_WEIGHT {
            self.of_cells.iter_mut().for_each(|blame| *blame /= self.next_weight);
            self.next_weight = 1.0;
        }
    }

    /// `None` when every cell is settled.
    pub fn next_trial(&self, cells: &Narrowing, rules: &Constraints) -> Option<(Slot, Digit)> {
        let open = (0..).zip(&cells.candidates).filter(|(_, digits)| digits.has_several());
        let of_cells = open.map(|(slot, digits)| (self.urgency(slot, digits.len()), slot));
        let (urgency, slot) = of_cells.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let mut best = (urgency, slot, cells.at(slot).first()?);
        if cells.at(slot).len() > 2 && !rules.has_sums {
            for (digit, [a, b]) in rules.houses().flat_map(|house| pairs_of_places(house, cells)) {
                let urgency = (self.urgency(a, 2) + self.urgency(b, 2)) / 2.0;
                if urgency > best.0 {
                    best = (urgency, a, digit);
                }
            }
        }
        Some((best.1, best.2))
    }

    fn urgency(&self, slot: Slot, choices: usize) -> f32 {
        self.of_cells[usize::from(slot)] / choices.pow(self.power) as f32
    }
}

/// The digits that have just two places in a house.
fn pairs_of_places(house: &[Slot], cells: &Narrowing) -> impl Iterator<Item = (Digit, [Slot; 2])> {
    let [mut once, mut twice, mut thrice] = [Digits::NONE; 3];
    for digits in house.iter().map(|&slot| cells.at(slot)) {
        thrice |= twice & digits;
        twice |= once & digits;
        once |= digits;
    }
    (twice - thrice).iter().filter_map(|digit| {
        let mut places = house.iter().filter(|&&slot| cells.at(slot).has(digit));
        Some((digit, [*places.next()?, *places.next()?]))
    })
}
