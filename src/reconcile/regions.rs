//! Makes a jigsaw's regions from the evidence of its borders.

use std::collections::HashSet;

use fastrand::Rng;

use super::beliefs::{Cost, UNSEEN};
use super::readings::RIVAL_MARGIN;
use crate::sort::sort_by_score;
use crate::sudoku::{Cell, Cells, Grid, PerCell, Regions, Shape};
use crate::vision::evidence::{Evidence, log_odds};

/// The most that the borders may, all together, speak against the regions made from them.
const MOST_DISAGREEMENT: Cost = 10.0;
/// If the borders as read make no valid regions, their odds are changed at random: so many times, and
/// by up to this much.
const SHAKES: u32 = 400;
const SHAKE: Cost = 5.0;

/// The most that is known of a border beside a cell that is hidden.
const HIDDEN_ODDS: Cost = 1.0;

pub struct ReadRegions {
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

    fn shaken(self, random: &mut Rng) -> Border {
        Border { odds: self.odds + SHAKE * (2.0 * random.f32() - 1.0), ..self }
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
    cost(&borders(evidence, regions.shape()), regions)
}

fn cost(borders: &[Border], regions: &Regions) -> Cost {
    borders.iter().map(|border| border.against(regions)).sum()
}

/// `solve` gives the solution under some regions if there is exactly one, and `fits` says whether there
/// is any. The borders are overruled only if just one layout of regions is proper.
pub fn read(
    evidence: &Evidence,
    shape: Shape,
    solve: impl Fn(&Regions) -> Option<Grid>,
    fits: impl Fn(&Regions) -> bool,
) -> ReadRegions {
    let borders = borders(evidence, shape);
    let is_disputed = |regions: &Regions| cost(&borders, regions) > MOST_DISAGREEMENT;
    let regions = joined(borders.clone(), shape);
    let disputed = borders.iter().filter(|b| b.against(&regions) > 0.0 && is_disputed(&regions));
    let in_doubt = regions.faulty_cells() | disputed.flat_map(|border| border.cells).collect();
    let taken = |regions: Regions| ReadRegions {
        in_doubt: hidden_alternatives(evidence, &borders, &regions, &fits)
            | rival_swaps(&borders, &regions, &solve),
        regions,
    };
    if in_doubt.is_empty() {
        return taken(regions);
    }
    let others = shaken_regions(&borders, shape, |_| true);
    let valid = HashSet::<Regions>::from_iter(others.filter(|regions| !is_disputed(regions)));
    let proper = valid.into_iter().filter(|regions| solve(regions).is_some());
    match <[Regions; 1]>::try_from(Vec::from_iter(proper)) {
        Ok([regions]) if regions != Regions::boxes(shape) => taken(regions),
        _ => ReadRegions { regions, in_doubt },
    }
}

/// The cells that may belong in each other's region, if the puzzle then has another solution. Such a swap
/// is the smallest misreading that leaves every region the right size.
fn rival_swaps(
    borders: &[Border],
    own: &Regions,
    solve: impl Fn(&Regions) -> Option<Grid>,
) -> Cells {
    let (shape, most) = (own.shape(), cost(borders, own) + RIVAL_MARGIN);
    let may_join =
        |a: Cell, b: Cell| a.beside().any(|next| shape.has(next) && own.of(next) == own.of(b));
    let is_rival = |&[a, b]: &[Cell; 2]| {
        let mut swapped = PerCell::from_fn(shape, |cell| own.of(cell));
        (swapped[a], swapped[b]) = (own.of(b), own.of(a));
        let likely = Regions::from_keys(shape, |cell| swapped[cell])
            .filter(|other| cost(borders, other) <= most && other.faulty_cells().is_empty());
        likely.and_then(|other| solve(&other)).is_some_and(|theirs| Some(theirs) != solve(own))
    };
    let pairs = shape.cells().flat_map(|a| shape.cells().map(move |b| [a, b]));
    let neighbours =
        pairs.filter(|&[a, b]| own.of(a) < own.of(b) && may_join(a, b) && may_join(b, a));
    neighbours.filter(is_rival).flatten().collect()
}

/// The hidden cells, if other regions may lie under them. The model guesses their borders too surely.
fn hidden_alternatives(
    evidence: &Evidence,
    borders: &[Border],
    own: &Regions,
    fits: impl Fn(&Regions) -> bool,
) -> Cells {
    let hidden = own.shape().matching(|cell| evidence.of(cell).unseen > UNSEEN);
    if hidden.is_empty() {
        return hidden;
    }
    let is_guessed = |border: &Border| border.cells.iter().any(|&cell| hidden.has(cell));
    let mut weakened = borders.to_vec();
    for border in weakened.iter_mut().filter(|border| is_guessed(border)) {
        border.odds = border.odds.clamp(-HIDDEN_ODDS, HIDDEN_ODDS);
    }
    let is_rival = |other: Regions| {
        let in_view =
            borders.iter().filter(|border| !border.cells.iter().all(|&cell| hidden.has(cell)));
        let against: Cost =
            in_view.map(|border| border.against(&other) - border.against(own)).sum();
        other != *own && against <= MOST_DISAGREEMENT && fits(&other)
    };
    if shaken_regions(&weakened, own.shape(), is_guessed).any(is_rival) {
        hidden
    } else {
        Cells::NONE
    }
}

/// The valid regions that turn up when the odds of the chosen borders are changed at random.
fn shaken_regions(
    borders: &[Border],
    shape: Shape,
    is_chosen: impl Fn(&Border) -> bool,
) -> impl Iterator<Item = Regions> {
    let mut random = Rng::with_seed(0);
    let once = move |_| {
        let shaken =
            |&border| if is_chosen(&border) { Border::shaken(border, &mut random) } else { border };
        joined(borders.iter().map(shaken).collect(), shape)
    };
    (0..SHAKES).map(once).filter(|regions| regions.faulty_cells().is_empty())
}

/// Joins cells across the most open borders first. In the first pass no region may grow too large. The
/// second pass joins on until the number of regions is right.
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
