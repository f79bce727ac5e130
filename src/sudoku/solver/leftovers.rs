//! The law of leftovers. Some rows and as many regions both hold each digit equally often, so the
//! cells that are only in the rows hold the same digits as those that are only in the regions.

use std::cmp::Reverse;

use crate::sudoku::Cells;
use crate::sudoku::houses::Houses;

/// Larger sets hold nearly every digit anyway.
const MOST_CELLS: usize = 7;

/// Two sets of cells with the same digits, in both orders.
#[derive(Clone, Debug, PartialEq)]
pub struct Leftovers([(Cells, Cells); 2]);

impl Leftovers {
    pub fn both_ways(&self) -> &[(Cells, Cells); 2] {
        &self.0
    }
}

pub fn of(houses: &Houses) -> Vec<Leftovers> {
    let mut found = Vec::new();
    let spans = |lines| (1..9).flat_map(move |count| <[_]>::windows(lines, count));
    for span in houses.lines().into_iter().flat_map(spans) {
        let band = span.iter().fold(Cells::NONE, |band, line| band | line.cells);
        let mut regions = Vec::from_iter(houses.blocks().iter().map(|region| region.cells));
        regions.sort_by_key(|&region| Reverse((region & band).len()));
        let cover = regions[..span.len()].iter().fold(Cells::NONE, |cover, &region| cover | region);
        let mut sides = [(band - cover, cover - band), (cover - band, band - cover)];
        sides.sort();
        if (1..=MOST_CELLS).contains(&sides[0].0.len()) && !found.contains(&Leftovers(sides)) {
            found.push(Leftovers(sides));
        }
    }
    found
}
