//! Makes a jigsaw's regions from the evidence of its borders.

use std::collections::HashSet;

use super::beliefs::{Cost, UNSEEN};
use crate::sort::sort_by_score;
use crate::sudoku::{Cell, Cells, PerCell, Regions, Shape};
use crate::vision::evidence::{Evidence, log_odds};

/// The most that the borders may, all together, speak against the regions made from them.
const MOST_DISAGREEMENT: Cost = 10.0;
/// When the borders as read make no sound regions: how often their odds are shaken, and how far.
const SHAKES: u32 = 400;
const SHAKE: Cost = 5.0;

/// The most that is known of a border beside a cell that is hidden.
const HIDDEN_ODDS: Cost = 1.0;

pub struct SeenRegions {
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

    /// The standard library's hashes differ between platforms, and the page must agree with the command.
    fn shaken(self, round: u32) -> Border {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let [a, b] = self.cells;
        let seed = u64::from(round) << 32 | u64::from(u32::from_le_bytes([a.x, a.y, b.x, b.y]));
        let mixed = (0..3).fold(seed, |bits, _| (bits ^ bits >> 32).wrapping_mul(ODD));
        let share = f32::from((mixed >> 48) as i16) / f32::from(i16::MAX);
        Border { odds: self.odds + SHAKE * share, ..self }
    }
}

fn borders(evidence: &Evidence, shape: Shape) -> Vec<Border> {
    let mut borders = Vec::new();
    for cell in shape.cells() {
        let beyond = [cell.shifted(0, 1), cell.shifted(1, 0)];
        for (next, wall) in beyond.into_iter().zip(evidence.of(cell).borders) {
            let next = next.filter(|&next| shape.has(next));
            borders.extend(next.map(|next| Border { odds: log_odds(wall), cells: [cell, next] }));
        }
    }
    borders
}

/// All that the borders say against these regions.
pub fn disagreement(evidence: &Evidence, regions: &Regions) -> Cost {
    borders(evidence, regions.shape()).iter().map(|border| border.against(regions)).sum()
}

/// Regions that overrule the borders count only if they alone pass `suits`. Any that pass `fits`
/// are possible.
pub fn read(
    evidence: &Evidence,
    shape: Shape,
    suits: impl Fn(&Regions) -> bool,
    fits: impl Fn(&Regions) -> bool,
) -> SeenRegions {
    let borders = borders(evidence, shape);
    let is_disputed = |regions: &Regions| {
        borders.iter().map(|border| border.against(regions)).sum::<Cost>() > MOST_DISAGREEMENT
    };
    let regions = joined(borders.clone(), shape);
    let disputed = borders.iter().filter(|b| b.against(&regions) > 0.0 && is_disputed(&regions));
    let in_doubt = regions.faulty_cells() | disputed.flat_map(|border| border.cells).collect();
    let taken = |regions: Regions| SeenRegions {
        in_doubt: hidden_alternatives(evidence, &borders, &regions, &fits),
        regions,
    };
    if in_doubt.is_empty() {
        return taken(regions);
    }
    let shaken = |round| joined(borders.iter().map(|border| border.shaken(round)).collect(), shape);
    let sound: HashSet<Regions> = (0..SHAKES)
        .map(shaken)
        .filter(|regions| !is_disputed(regions) && regions.faulty_cells().is_empty())
        .collect();
    match <[Regions; 1]>::try_from(Vec::from_iter(sound.into_iter().filter(suits))) {
        Ok([regions]) if regions != Regions::boxes(shape) => taken(regions),
        _ => SeenRegions { regions, in_doubt },
    }
}

/// The hidden cells, if other regions may lie under them. The model guesses their borders too surely.
fn hidden_alternatives(
    evidence: &Evidence,
    borders: &[Border],
    own: &Regions,
    fits: impl Fn(&Regions) -> bool,
) -> Cells {
    let hidden = own.shape().matching(|cell| evidence.of(cell).unseen > UNSEEN);
    let guessed = |border: &Border, round| match border.cells.iter().any(|&cell| hidden.has(cell)) {
        true => {
            Border { odds: border.odds.clamp(-HIDDEN_ODDS, HIDDEN_ODDS), ..*border }.shaken(round)
        }
        false => *border,
    };
    let is_rival = |other: &Regions| {
        let in_view =
            borders.iter().filter(|border| !border.cells.iter().all(|&cell| hidden.has(cell)));
        let against: Cost = in_view.map(|border| border.against(other) - border.against(own)).sum();
        other != own
            && other.faulty_cells().is_empty()
            && against <= MOST_DISAGREEMENT
            && fits(other)
    };
    let other =
        |round| joined(borders.iter().map(|border| guessed(border, round)).collect(), own.shape());
    if !hidden.is_empty() && (0..SHAKES).map(other).any(|other| is_rival(&other)) {
        hidden
    } else {
        Cells::NONE
    }
}

/// Joins cells across the most open borders first. First their size is a limit, then their number.
fn joined(mut borders: Vec<Border>, shape: Shape) -> Regions {
    sort_by_score(&mut borders, |border| border.odds);
    let (mut joined, mut count) = (PerCell::from_fn(shape, Cells::of), shape.cell_count());
    for largest in [shape.digit_count(), shape.cell_count()] {
        for &Border { cells: [a, b], .. } in &borders {
            let region = joined[a] | joined[b];
            if count > shape.digit_count() && region.len() <= largest && region != joined[a] {
                region.iter().for_each(|cell| joined[cell] = region);
                count -= 1;
            }
        }
    }
    Regions::from_keys(shape, |cell| joined[cell]).unwrap_or_else(|| Regions::boxes(shape))
}
