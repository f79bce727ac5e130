//! Makes a jigsaw's regions from the evidence of its borders.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::beliefs::Cost;
use crate::sudoku::{Cell, Cells, Regions};
use crate::vision::evidence::Evidence;

/// The most that the borders may, all together, speak against the regions made from them.
const MOST_DISAGREEMENT: Cost = 10.0;
/// When the borders as read make no sound regions: how often their odds are shaken, and how far.
const SHAKES: u32 = 400;
const SHAKE: Cost = 5.0;

pub struct Layout {
    pub regions: Regions,
    pub in_doubt: Cells,
}

#[derive(Clone, Copy)]
struct Border {
    /// The natural log of the odds that a region ends here.
    odds: Cost,
    cells: [Cell; 2],
}

impl Border {
    fn against(&self, regions: &Regions) -> Cost {
        let [a, b] = self.cells.map(|cell| regions.of(cell));
        (if a == b { self.odds } else { -self.odds }).max(0.0)
    }

    fn shaken(self, round: u32) -> Border {
        let mut hasher = DefaultHasher::new();
        (round, self.cells).hash(&mut hasher);
        let share = f32::from(hasher.finish() as i16) / f32::from(i16::MAX);
        Border { odds: self.odds + SHAKE * share, ..self }
    }
}

/// Regions that overrule the borders count only if they alone pass `suits`.
pub fn read(evidence: &Evidence, suits: impl Fn(Regions) -> bool) -> Layout {
    let mut borders = Vec::new();
    for (cell, seen) in Cell::all().zip(evidence.cells()) {
        for (next, wall) in cell.next_ones().into_iter().zip(seen.borders) {
            let odds = (wall.max(1e-6) / (1.0 - wall).max(1e-6)).ln();
            borders.extend(next.map(|next| Border { odds, cells: [cell, next] }));
        }
    }
    let is_disputed = |regions: &Regions| {
        borders.iter().map(|border| border.against(regions)).sum::<Cost>() > MOST_DISAGREEMENT
    };
    let regions = joined(borders.clone());
    let disputed = borders.iter().filter(|b| b.against(&regions) > 0.0 && is_disputed(&regions));
    let in_doubt = regions.faulty_cells() | disputed.flat_map(|border| border.cells).collect();
    if in_doubt.is_empty() {
        return Layout { regions, in_doubt };
    }
    let shaken = |round| joined(borders.iter().map(|border| border.shaken(round)).collect());
    let sound: HashSet<Regions> = (0..SHAKES)
        .map(shaken)
        .filter(|regions| !is_disputed(regions) && regions.faulty_cells().is_empty())
        .collect();
    match Vec::from_iter(sound.into_iter().filter(|&regions| suits(regions)))[..] {
        [regions] if regions != Regions::BOXES => Layout { regions, in_doubt: Cells::NONE },
        _ => Layout { regions, in_doubt },
    }
}

/// Joins cells across the most open borders first. Nine cells are a limit, then nine regions.
fn joined(mut borders: Vec<Border>) -> Regions {
    borders.sort_by(|a, b| a.odds.total_cmp(&b.odds));
    let (mut joined, mut count) = (Vec::from_iter(Cell::all().map(Cells::of)), 81);
    for largest in [9, 81] {
        for &Border { cells: [a, b], .. } in &borders {
            let region = joined[a.index()] | joined[b.index()];
            if count > 9 && region.len() <= largest && region != joined[a.index()] {
                region.for_each(|cell| joined[cell.index()] = region);
                count -= 1;
            }
        }
    }
    Regions::from_keys(|cell| joined[cell.index()]).unwrap_or(Regions::BOXES)
}
