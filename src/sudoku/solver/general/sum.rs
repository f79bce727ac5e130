//! What a sum allows its cells.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use wide::u16x8;

use super::narrowing::{Contradiction, Narrowing, Slot, Watchers};
use crate::sudoku::rule_of_45::Balance;
use crate::sudoku::{Cells, Digits, Layout, combinations};

/// No sum has more cells than a killer's house.
const MOST_CELLS: usize = 9;

#[derive(Debug)]
pub struct Sum {
    groups: Vec<Group>,
    total: isize,
}

/// Cells that all see each other, and so hold different digits.
#[derive(Debug)]
struct Group {
    slots: Vec<Slot>,
    is_added: bool,
    onlookers: Vec<Onlookers>,
}

/// Cells outside a group that see the same two or more of its cells.
#[derive(Debug)]
struct Onlookers {
    slots: Vec<Slot>,
    /// The rest of the group.
    unseen: Vec<Slot>,
}

impl Sum {
    pub fn new(balance: &Balance, layout: &Layout, slots: impl Fn(Cells) -> Vec<Slot>) -> Sum {
        let is_flipped = balance.innies.is_empty();
        let mut groups = Vec::new();
        for (mut left, is_added) in [(balance.innies, true), (balance.outies, is_flipped)] {
            while !left.is_empty() {
                let cells = largest_group(left, layout);
                groups.push(Group {
                    slots: slots(cells),
                    is_added,
                    onlookers: onlookers(cells, layout, &slots),
                });
                left -= cells;
            }
        }
        Sum { groups, total: if is_flipped { -balance.total } else { balance.total } }
    }

    pub fn narrow(&self, cells: &mut Narrowing, watchers: &Watchers) -> Result<(), Contradiction> {
        if let [group] = &self.groups[..] {
            return group.confine(self.total, self.total, cells, watchers);
        }
        let mut bounds = [(0, 0); MOST_CELLS];
        // How far the total lies above the least that the cells can make, and below the most.
        let (mut above, mut below) = (self.total, -self.total);
        for (group, bounds) in self.groups.iter().zip(&mut bounds) {
            *bounds = group.bounds(cells);
            let (least, most) = if group.is_added { *bounds } else { (-bounds.1, -bounds.0) };
            (above, below) = (above - least, below + most);
        }
        if above < 0 || below < 0 {
            return Err(Contradiction);
        }
        for (group, &(least, most)) in self.groups.iter().zip(&bounds) {
            let (rise, fall) = if group.is_added { (above, below) } else { (below, above) };
            if rise.min(fall) < most - least {
                group.confine(least.max(most - fall), most.min(least + rise), cells, watchers)?;
            }
        }
        Ok(())
    }
}

fn largest_group(cells: Cells, layout: &Layout) -> Cells {
    let from = |first| {
        let (mut group, mut open) = (Cells::of(first), cells & layout.peers(first));
        while let Some(next) = open.first() {
            group.insert(next);
            open &= layout.peers(next);
        }
        group
    };
    cells.iter().map(from).max_by_key(|group| group.len()).unwrap_or(cells)
}

fn onlookers(group: Cells, layout: &Layout, slots: impl Fn(Cells) -> Vec<Slot>) -> Vec<Onlookers> {
    let [mut once, mut twice] = [Cells::NONE; 2];
    for peers in group.iter().map(|cell| layout.peers(cell)) {
        twice |= once & peers;
        once |= peers;
    }
    let (mut left, mut all) = (twice - group, Vec::new());
    while let Some(first) = left.first() {
        let unseen = group - layout.peers(first);
        let alike = left.iter().filter(|&cell| group - layout.peers(cell) == unseen).collect();
        all.push(Onlookers { slots: slots(alike), unseen: slots(unseen) });
        left -= alike;
    }
    all
}

/// [`combinations`], one in each lane. Spare lanes are 0.
fn lanes(count: usize, sum: isize) -> &'static [u16x8] {
    static TABLE: LazyLock<[[Vec<u16x8>; 64]; MOST_CELLS + 1]> = LazyLock::new(|| {
        use std::array::from_fn;
        let lanes = |sets: &[Digits]| {
            u16x8::from_array(from_fn(|lane| sets.get(lane).map_or(0, |set| set.0)))
        };
        from_fn(|count| from_fn(|sum| combinations(count, sum).chunks(8).map(lanes).collect()))
    });
    TABLE[count].get(sum as usize).map_or(&[], Vec::as_slice)
}

fn union(lanes: u16x8) -> Digits {
    Digits(lanes.to_array().into_iter().fold(0, |all, lane| all | lane))
}

impl Group {
    /// The least and the most that they can add up to.
    #[inline]
    fn bounds(&self, cells: &Narrowing) -> (isize, isize) {
        // Of two cells with the same lowest candidate, one must take the next free digit.
        let next_free = |taken: &mut u32, from: u32| {
            let free = from + (*taken >> from).trailing_ones();
            *taken |= 1 << free;
            free as isize
        };
        let (mut lows, mut highs, mut least, mut most) = (0, 0, 0, 0);
        for digits in self.slots.iter().map(|&slot| cells.at(slot).0) {
            least += next_free(&mut lows, digits.trailing_zeros()) + 1;
            most += u16::BITS as isize - next_free(&mut highs, digits.leading_zeros());
        }
        (least, most)
    }

    /// Keeps the candidates with which they can add up to something from `least` to `most`.
    #[inline]
    fn confine(
        &self,
        least: isize,
        most: isize,
        cells: &mut Narrowing,
        watchers: &Watchers,
    ) -> Result<(), Contradiction> {
        // Settled cells only lower the sum: the others have lost their digits already.
        let (mut open, mut count, mut settled) = ([0; MOST_CELLS], 0, 0);
        for &slot in &self.slots {
            let digits = cells.at(slot);
            open[count] = slot;
            count += usize::from(digits.has_several());
            settled += if digits.has_several() { 0 } else { digits.0.trailing_zeros() + 1 };
        }
        let (least, most) = (least - settled as isize, most - settled as isize);
        let up_to = |value: isize| Digits::up_to(value.clamp(0, MOST_CELLS as isize) as usize);
        match open[..count] {
            [] if (least..=most).contains(&0) => Ok(()),
            [] => Err(Contradiction),
            [slot] => cells.keep(slot, up_to(most) - up_to(least - 1), watchers),
            ref open => self.combine(open, least..=most, cells, watchers),
        }
    }

    /// Keeps the candidates of the `open` cells that are part of a combination for one of the sums.
    #[inline]
    fn combine(
        &self,
        open: &[Slot],
        sums: RangeInclusive<isize>,
        cells: &mut Narrowing,
        watchers: &Watchers,
    ) -> Result<(), Contradiction> {
        let none = u16x8::ZERO;
        let is_single = |digits: u16x8| (digits & (digits - 1)).simd_eq(none);
        let (mut allowed, mut optional) = ([none; MOST_CELLS], none);
        for &sets in sums.flat_map(|sum| lanes(open.len(), sum)) {
            let shares = open.iter().map(|&slot| sets & u16x8::splat(cells.at(slot).0));
            // A set fails if a cell has none of it, a digit has no cell, or two cells need one digit.
            let [mut once, mut twice, mut forced, mut fails] = [none; 4];
            for share in shares.clone() {
                twice |= once & share;
                once |= share;
                fails |= (share & !forced).simd_eq(none);
                forced |= share & is_single(share);
            }
            let fits = !fails & once.simd_eq(sets);
            optional |= !sets & fits;
            for (allowed, share) in allowed.iter_mut().zip(shares) {
                let (own, free) = (share & !twice, share & (!forced | is_single(share)));
                *allowed |= fits & (own | (free & own.simd_eq(none)));
            }
        }
        for (&slot, &allowed) in open.iter().zip(&allowed) {
            cells.keep(slot, union(allowed), watchers)?;
        }
        match Digits(!union(optional).0).unless_empty() {
            Some(required) => self.lock(required, cells, watchers),
            None => Ok(()),
        }
    }

    /// A digit that the group must hold can't be in a cell that sees all of its places there.
    #[inline]
    fn lock(
        &self,
        required: Digits,
        cells: &mut Narrowing,
        watchers: &Watchers,
    ) -> Result<(), Contradiction> {
        for Onlookers { slots, unseen } in &self.onlookers {
            let elsewhere: Digits = unseen.iter().map(|&slot| cells.at(slot)).collect();
            if let Some(locked) = (required - elsewhere).unless_empty() {
                slots.iter().try_for_each(|&slot| cells.strike(slot, locked, watchers))?;
            }
        }
        Ok(())
    }
}
