//! Pools the evidence of many views of one grid.
//!
//! Frames of a video share their errors, so their probabilities are not multiplied. Each fact is a
//! mean in which the clearest views count most. It is never surer than the surest view.

use super::{CageEvidence, CellEvidence, Evidence};

/// Odds beyond these make a view count no more, since the models are not that well calibrated.
const HIGHEST_ODDS: f32 = 300.0;
/// What a blank counts against an equally sure digit. Glare can erase a digit, but not write one.
const BLANK_WEIGHT: f32 = 0.01;
/// What a cell counts that is not seen at all, so that it stays unseen if no view shows it.
const LEAST_WEIGHT: f32 = 1e-6;

#[derive(Clone)]
pub struct Pool {
    pub evidence: Evidence,
    /// Of all views so far: for each cell, and for the signs.
    weights: Vec<Weights>,
    trust: f32,
}

/// How much a view counts for each fact about one cell.
#[derive(Clone, Copy, Default)]
struct Weights {
    content: f32,
    borders: [f32; 2],
    walls: [f32; 2],
    sum: f32,
}

impl Pool {
    pub fn new(first: &Evidence) -> Pool {
        let (evidence, trust) = (first.with_likelier_styles(), first.trust());
        let weights = evidence.cells().map(|cell| Weights::of(cell, trust)).collect();
        Pool { evidence, weights, trust }
    }

    /// The view must be of the same shape.
    pub fn add(&mut self, view: &Evidence) {
        let view = Pool::new(view);
        let own = self.evidence.cells.iter_mut().flatten().zip(&mut self.weights);
        for ((cell, total), (other, weights)) in own.zip(view.evidence.cells().zip(view.weights)) {
            blend_content(cell, other, share(&mut total.content, weights.content));
            for side in 0..2 {
                let share = share(&mut total.borders[side], weights.borders[side]);
                blend(&mut cell.borders[side], other.borders[side], share);
            }
            if let Some(other) = &other.cage {
                let cage = cell.cage.get_or_insert_default();
                blend_sum(cage, other, share(&mut total.sum, weights.sum));
                for side in 0..2 {
                    let share = share(&mut total.walls[side], weights.walls[side]);
                    blend(&mut cage.walls[side], other.walls[side], share);
                }
            }
        }
        let (mut theirs, share) = (view.evidence.signs, share(&mut self.trust, view.trust));
        for (own, theirs) in self.evidence.signs.all_mut().into_iter().zip(theirs.all_mut()) {
            blend(own, *theirs, share);
        }
    }

    /// Lets the next clear view replace all but the givens, since the player may write on.
    pub fn loosen_entries(&mut self) {
        for (cell, weights) in self.evidence.cells().zip(&mut self.weights) {
            if cell.given < 0.5 {
                weights.content = weights.content.min(BLANK_WEIGHT * self.trust.min(1.0));
            }
        }
    }
}

impl Weights {
    fn of(cell: &CellEvidence, trust: f32) -> Weights {
        let weight = |probability: f32| {
            let odds = (probability / (1.0 - probability).max(0.0)).min(HIGHEST_ODDS);
            trust * (odds * odds).max(LEAST_WEIGHT)
        };
        let seen = 1.0 - cell.unseen;
        let either_way = |probability: f32| weight(seen * probability.max(1.0 - probability));
        let (walls, sum) = cell.cage.as_ref().map_or(([0.0; 2], 0.0), |cage| {
            let blank = BLANK_WEIGHT * weight(seen * (1.0 - cage.has_sum));
            (cage.walls.map(either_way), weight(cage.likeliest_sum()).max(blank))
        });
        let content = weight(cell.sureness()).max(BLANK_WEIGHT * weight(cell.empty));
        Weights { content, borders: cell.borders.map(either_way), walls, sum }
    }
}

impl Evidence {
    /// From 1 down. A view that is unsure of many cells may also be wrong where it is sure.
    pub(crate) fn trust(&self) -> f32 {
        let error = |cell: &CellEvidence| {
            let of_sum = |cage: &CageEvidence| 1.0 - cage.likeliest_sum().max(1.0 - cage.has_sum);
            1.0 - cell.sureness().max(cell.empty).max(cell.unseen)
                + cell.cage.as_ref().map_or(0.0, of_sum)
        };
        (1.0 + self.cells().map(error).sum::<f32>()).powi(-2)
    }

    /// The same evidence, with givens and entries exchanged if that is the likelier way round.
    fn with_likelier_styles(&self) -> Evidence {
        let mut told = self.clone();
        if self.signs.swapped > 0.5 {
            told.signs.swapped = 1.0 - self.signs.swapped;
            for cell in told.cells.iter_mut().flatten() {
                (cell.given, cell.entry) = (cell.entry, cell.given);
            }
        }
        told
    }

    /// What holds if either of two readings may be the true one.
    pub(crate) fn mixed_with(&self, other: &Evidence) -> Evidence {
        let mut mixed = self.clone();
        for (cell, other) in mixed.cells.iter_mut().flatten().zip(other.cells()) {
            blend_content(cell, other, 0.5);
            (0..2).for_each(|side| blend(&mut cell.borders[side], other.borders[side], 0.5));
            if let (Some(cage), Some(other)) = (&mut cell.cage, &other.cage) {
                blend_sum(cage, other, 0.5);
                (0..2).for_each(|side| blend(&mut cage.walls[side], other.walls[side], 0.5));
            }
        }
        mixed
    }
}

/// Adds a weight to a total, and gives its share of the new total.
fn share(total: &mut f32, weight: f32) -> f32 {
    *total += weight;
    weight / total.max(f32::MIN_POSITIVE)
}

fn blend(own: &mut f32, theirs: f32, share: f32) {
    *own = *own * (1.0 - share) + theirs * share;
}

/// The other view's share in a fact that holds only under a condition with these probabilities.
fn share_supposing(own: f32, theirs: f32, share: f32) -> f32 {
    let (own, theirs) = ((1.0 - share) * (own + f32::EPSILON), share * (theirs + f32::EPSILON));
    theirs / (own + theirs)
}

fn blend_content(cell: &mut CellEvidence, other: &CellEvidence, share: f32) {
    let of_digits = share_supposing(cell.written(), other.written(), share);
    for (own, &theirs) in cell.digits.iter_mut().zip(&other.digits) {
        blend(own, theirs, of_digits);
    }
    let of_marks = share_supposing(cell.empty, other.empty, share);
    cell.marks.resize(cell.marks.len().max(other.marks.len()), 0.0);
    for (index, own) in cell.marks.iter_mut().enumerate() {
        blend(own, other.marks.get(index).copied().unwrap_or(0.0), of_marks);
    }
    blend(&mut cell.empty, other.empty, share);
    blend(&mut cell.given, other.given, share);
    blend(&mut cell.entry, other.entry, share);
    blend(&mut cell.unseen, other.unseen, share);
    cell.is_outside &= other.is_outside;
    cell.style = if share > 0.5 { other.style } else { cell.style };
}

fn blend_sum(cage: &mut CageEvidence, other: &CageEvidence, share: f32) {
    let of_sums = share_supposing(cage.has_sum, other.has_sum, share);
    let highest = cage.sums.iter().chain(&other.sums).map(|&(sum, _)| sum).max().unwrap_or(0);
    let odds = |sum| cage.odds_of(sum) * (1.0 - of_sums) + other.odds_of(sum) * of_sums;
    cage.sums = CageEvidence::notable((0..=highest).map(odds));
    blend(&mut cage.has_sum, other.has_sum, share);
}
