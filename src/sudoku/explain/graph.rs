//! The links between claims, from which chains are made.

use std::collections::HashMap;

use super::Technique;
use super::notes::{Claim, Notes, find_choice};
use crate::sudoku::houses::Area;
use crate::sudoku::{Cell, Cells, Digit, Digits};

/// Larger almost locked sets are too hard to see.
const LARGEST_SET: usize = 4;

/// Why one of two claims must be right.
#[derive(Clone, Copy)]
pub enum Reason {
    /// They are the cell's two candidates.
    Cell(Cell),
    /// They cover the digit's places in the house.
    House(Area),
    /// These cells of a house have one candidate more than they need.
    Set(Area, Cells),
}

#[derive(Default)]
pub struct Graph {
    pub claims: Vec<Claim>,
    /// For each claim, those that are right if it is wrong.
    pub strong: Vec<Vec<(usize, Reason)>>,
    /// For each claim, those that are wrong if it is right.
    pub weak: Vec<Vec<usize>>,
    /// For each claim and each digit, the candidates that it would rule out.
    pub victims: Vec<[Cells; 9]>,
    numbers: HashMap<Claim, usize>,
}

impl Graph {
    /// With the links that this kind of chain may use.
    pub fn new(notes: &Notes, kind: Technique) -> Graph {
        let mut graph = Graph::default();
        if kind != Technique::XChain {
            graph.link_within_cells(notes);
        }
        if kind != Technique::XyChain {
            graph.link_within_houses(notes, kind >= Technique::GroupedChain);
        }
        if kind == Technique::AlmostLockedSets {
            graph.link_within_sets(notes);
        }
        graph.add_weak_links(notes, kind >= Technique::AlternatingChain);
        graph
    }

    fn link(&mut self, ends: [Claim; 2], reason: Reason) {
        let [a, b] = ends.map(|claim| {
            *self.numbers.entry(claim).or_insert_with(|| {
                self.claims.push(claim);
                self.strong.push(Vec::new());
                self.claims.len() - 1
            })
        });
        if self.strong[a].iter().all(|&(other, _)| other != b) {
            self.strong[a].push((b, reason));
            self.strong[b].push((a, reason));
        }
    }

    fn link_within_cells(&mut self, notes: &Notes) {
        for (cell, pair) in Cell::all().filter_map(|cell| Some((cell, notes.digits(cell).pair()?)))
        {
            self.link(pair.map(|digit| Claim::at(cell, digit)), Reason::Cell(cell));
        }
    }

    fn link_within_houses(&mut self, notes: &Notes, has_groups: bool) {
        for (area, digit, places) in notes.by_house() {
            if let Some(pair) = places.pair() {
                self.link(pair.map(|cell| Claim::at(cell, digit)), Reason::House(area));
            } else if has_groups && !places.is_empty() {
                for other in &notes.houses.all {
                    let parts = [places & other.cells, places - other.cells];
                    let is_group = |&part: &Cells| notes.houses.holding(part).nth(1).is_some();
                    if parts.iter().all(|part| !part.is_empty()) && is_group(&parts[1]) {
                        self.link(parts.map(|cells| Claim { cells, digit }), Reason::House(area));
                    }
                }
            }
        }
    }

    fn link_within_sets(&mut self, notes: &Notes) {
        for (size, &area) in
            (2..=LARGEST_SET).flat_map(|n| notes.houses.all.iter().map(move |a| (n, a)))
        {
            let open =
                area.cells.map(|cell| (cell, notes.digits(cell))).filter(|c| !c.1.is_empty());
            let may_fit = |digits: Digits| digits.len() <= size + 1;
            find_choice(&Vec::from_iter(open), size, may_fit, |cells, digits| {
                let cells: Cells = cells.iter().copied().collect();
                let claim = |digit: Digit| Claim { cells: cells & notes.places(digit), digit };
                let useful =
                    digits.map(claim).filter(|c| !notes.seeing(c.cells, c.digit).is_empty());
                let useful = Vec::from_iter(useful.filter(|_| digits.len() == size + 1));
                for (index, &first) in useful.iter().enumerate() {
                    useful[..index]
                        .iter()
                        .for_each(|&c| self.link([first, c], Reason::Set(area, cells)));
                }
                None::<()>
            });
        }
    }

    fn add_weak_links(&mut self, notes: &Notes, also_within_cells: bool) {
        for claim in &self.claims {
            let mut victims = [Cells::NONE; 9];
            if also_within_cells && let Some(cell) = claim.cells.only() {
                notes.digits(cell).for_each(|digit| victims[digit.index()] = claim.cells);
            }
            victims[claim.digit.index()] = notes.seeing(claim.cells, claim.digit);
            let is_victim = |other: &Claim| other.cells.is_within(victims[other.digit.index()]);
            self.weak
                .push((0..self.claims.len()).filter(|&i| is_victim(&self.claims[i])).collect());
            self.victims.push(victims);
        }
    }
}
