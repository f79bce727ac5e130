//! A layout's rules, and those that follow from them, in the form that the search applies.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::narrowing::Slot;
use super::sum::Sum;
use crate::sudoku::rule_of_45::{self, Balance};
use crate::sudoku::{Cells, Layout, PerCell, Shape};

/// Larger sets of leftovers hold nearly every digit anyway.
const MOST_LEFTOVERS: usize = 7;
/// The most innies or outies whose sum pays for its upkeep, and the most of both together.
const MOST_OF_ONE_KIND: usize = 6;
const MOST_OF_BOTH_KINDS: usize = 5;

#[derive(Debug)]
pub enum Constraint {
    /// They hold every digit.
    House(Vec<Slot>),
    /// Both sets hold the same digits.
    Twins([Vec<Slot>; 2]),
    Sum(Sum),
}

#[derive(Debug)]
pub struct Constraints {
    pub shape: Shape,
    /// The houses first.
    pub all: Vec<Constraint>,
    /// For each constraint, its cells.
    pub scopes: Vec<Vec<Slot>>,
    pub peers: Vec<Vec<Slot>>,
    /// For each cell, a bit for each constraint on it.
    pub watchers: Vec<Vec<u64>>,
    /// False where a region has too few cells or too many, or sums contradict the houses' total.
    pub may_be_met: bool,
    pub has_sums: bool,
}

impl Constraints {
    pub fn new(layout: &Layout) -> Constraints {
        let (shape, mut count) = (layout.shape(), 0..);
        let slot_of = PerCell::from_fn(shape, |_| count.next().unwrap_or_default());
        let slots = |cells: Cells| Vec::from_iter(cells.iter().map(|cell| slot_of[cell]));
        let has_sums = layout.cages().iter().any(|cage| cage.sum.is_some());
        let (balances, voids): (Vec<_>, Vec<_>) =
            balances(layout).into_iter().partition(|balance| !balance.cells().is_empty());

        let houses = layout.houses().iter().map(|h| (h.cells, Constraint::House(slots(h.cells))));
        // In a puzzle with sums, these constraints cost more time than they save.
        let twins = if has_sums { Vec::new() } else { twins(layout) };
        let twins = twins.into_iter().map(|[a, b]| (a | b, Constraint::Twins([a, b].map(slots))));
        let sums =
            balances.iter().map(|b| (b.cells(), Constraint::Sum(Sum::new(b, layout, slots))));
        let (scopes, all): (Vec<_>, Vec<_>) =
            houses.chain(sums).chain(twins).map(|(cells, rule)| (slots(cells), rule)).unzip();

        let mut watchers = vec![vec![0; all.len().div_ceil(64)]; shape.cell_count()];
        for (number, scope) in scopes.iter().enumerate() {
            scope
                .iter()
                .for_each(|&at| watchers[usize::from(at)][number / 64] |= 1 << (number % 64));
        }
        let are_houses_whole =
            layout.houses().iter().all(|h| h.members.len() == shape.digit_count());
        Constraints {
            peers: shape.cells().map(|cell| slots(layout.peers(cell))).collect(),
            may_be_met: are_houses_whole && voids.iter().all(|void| void.total == 0),
            has_sums,
            shape,
            all,
            scopes,
            watchers,
        }
    }

    pub fn houses(&self) -> impl Iterator<Item = &[Slot]> {
        self.all.iter().map_while(|constraint| match constraint {
            Constraint::House(slots) => Some(&slots[..]),
            _ => None,
        })
    }
}

/// The cages' own sums, and then those by the rule of 45.
fn balances(layout: &Layout) -> Vec<Balance> {
    let mut all = Vec::from_iter(layout.cages().iter().filter_map(Balance::of_cage));
    if all.is_empty() {
        return all;
    }
    let is_small = |balance: &Balance| {
        let is_of_one_kind = balance.innies.is_empty() || balance.outies.is_empty();
        balance.cells().len() <= if is_of_one_kind { MOST_OF_ONE_KIND } else { MOST_OF_BOTH_KINDS }
    };
    let derived = rule_of_45::areas(layout).into_iter().flat_map(|area| area.balances(layout));
    let mut derived = Vec::from_iter(derived.filter(is_small));
    derived.sort_by_cached_key(|balance| balance.cells().len());
    all.extend(derived);
    let mut known = HashSet::new();
    all.retain(|&Balance { innies, outies, total }| {
        let is_known_mirrored = known.contains(&(outies, innies, -total));
        known.insert((innies, outies, total)) && !is_known_mirrored
    });
    all
}

/// Two houses that overlap have the same digits in the rest of each: locked candidates.
/// So have some lines, and as many regions of a jigsaw: the law of leftovers.
fn twins(layout: &Layout) -> Vec<[Cells; 2]> {
    let (houses, mut found) = (layout.houses(), Vec::new());
    for (index, a) in houses.iter().enumerate() {
        let overlapping =
            houses[..index].iter().filter(|b| (a.cells & b.cells).iter().nth(1).is_some());
        found.extend(overlapping.map(|b| [a.cells - b.cells, b.cells - a.cells]));
    }
    let lines = layout.grids().iter().flat_map(|grid| [&grid.rows, &grid.columns]);
    let spans = lines.flat_map(|lines| (2..lines.len()).flat_map(|count| lines.windows(count)));
    for span in spans.filter(|_| layout.rules().regions.is_some()) {
        let band: Cells = span.iter().map(|line| line.cells).collect();
        let mut regions = Vec::from_iter(layout.blocks().iter().map(|region| region.cells));
        regions.sort_by_key(|&region| Reverse((region & band).len()));
        let cover: Cells = regions.into_iter().take(span.len()).collect();
        let [a, b] = [band - cover, cover - band];
        if (1..=MOST_LEFTOVERS).contains(&a.len())
            && !found.contains(&[a, b])
            && !found.contains(&[b, a])
        {
            found.push([a, b]);
        }
    }
    found
}
