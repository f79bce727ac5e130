//! Makes a jigsaw's regions from the evidence of its borders.

use super::beliefs::Cost;
use crate::sudoku::{Cell, Cells, Regions};
use crate::vision::evidence::Evidence;

/// The most that the borders may, all together, speak against the regions made from them.
const MOST_DISAGREEMENT: Cost = 10.0;

pub struct Layout {
    pub regions: Regions,
    pub in_doubt: Cells,
}

pub fn read(evidence: &Evidence) -> Layout {
    let mut borders: Vec<(f32, [Cell; 2])> = Vec::new();
    for (cell, seen) in Cell::all().zip(evidence.cells()) {
        let sides = cell.next_ones().into_iter().zip(seen.borders);
        borders.extend(sides.filter_map(|(next, wall)| Some((wall, [cell, next?]))));
    }
    borders.sort_by(|a, b| a.0.total_cmp(&b.0));
    // Joins cells across the most open borders first. Nine cells are a limit, then nine regions.
    let (mut joined, mut count) = (Vec::from_iter(Cell::all().map(Cells::of)), 81);
    for largest in [9, 81] {
        for &(_, [a, b]) in &borders {
            let region = joined[a.index()] | joined[b.index()];
            if count > 9 && region.len() <= largest && region != joined[a.index()] {
                region.for_each(|cell| joined[cell.index()] = region);
                count -= 1;
            }
        }
    }
    let regions = Regions::from_keys(|cell| joined[cell.index()]).unwrap_or(Regions::BOXES);
    let against = |&(wall, [a, b]): &(f32, [Cell; 2])| {
        let odds = (wall.max(1e-6) / (1.0 - wall).max(1e-6)).ln();
        (if regions.of(a) == regions.of(b) { odds } else { -odds }).max(0.0)
    };
    let is_disputed = borders.iter().map(against).sum::<Cost>() > MOST_DISAGREEMENT;
    let disputed = borders.iter().filter(|border| is_disputed && against(border) > 0.0);
    Layout { regions, in_doubt: regions.faulty_cells() | disputed.flat_map(|b| b.1).collect() }
}
