//! Chooses the rules, from the marks in the picture and from what the givens allow.

use super::pins::Pins;
use super::regions::{self, ReadRegions};
use super::{HINTED, LIKELY};
use crate::sudoku::solver::Effort;
use crate::sudoku::{Cells, Grid, Layout, Regions, Variant};
use crate::vision::evidence::Evidence;

/// From this probability, a picture is a jigsaw even if its borders read as boxes.
const SURELY_JIGSAW: f32 = 0.7;
/// A 9x9 jigsaw's givens hardly ever make a proper puzzle under boxes. So up to this probability,
/// such givens outweigh borders that make no regions, as dark cells may seem to.
const JIGSAW_DESPITE_THE_GIVENS: f32 = 0.98;

/// The layout, and the cells whose region is in doubt.
pub fn choose(
    evidence: &Evidence,
    printed: &Layout,
    pins: &Pins,
    givens: &Grid,
) -> (Layout, Cells) {
    let (signs, open) = (evidence.signs, Variant::open_to(printed.shape()));
    let is_jigsaw = pins.variant.map(|variant| variant.jigsaw);
    let (regions, in_doubt) = match &pins.regions {
        _ if is_jigsaw == Some(false) || !open.jigsaw => (None, Cells::NONE),
        Some(regions) => (Some(regions.clone()), regions.faulty_cells()),
        None => seen_regions(evidence, printed, givens, is_jigsaw.map_or(signs.jigsaw, f32::from)),
    };
    let with = |variant: Variant| {
        let changed = printed.changed(|rules| {
            rules.regions = regions.clone();
            rules.adopt(variant);
        });
        changed.unwrap_or_else(|_| printed.clone())
    };
    if let Some(variant) = pins.variant {
        return (with(variant), in_doubt);
    }
    let [plain, marked, hinted] = [1.0, LIKELY, HINTED].map(|least| {
        let (diagonal, hyper) =
            (open.diagonal && signs.diagonal > least, open.hyper && signs.hyper > least);
        with(Variant { diagonal, hyper, ..open })
    });
    if plain == hinted || !in_doubt.is_empty() {
        return (marked, in_doubt);
    }
    // A small grid often has one solution by chance, so that can't confirm a faint rule.
    let is_small = printed.shape().is_small();
    let layout = match plain.only_solution(givens, Effort::BRIEF) {
        // Shading alone never changes an answer.
        Some(solution) if !marked.conflicts(&solution).is_empty() => plain,
        None if marked == plain && !is_small && hinted.is_proper(givens) => hinted,
        _ => marked,
    };
    (layout, in_doubt)
}

fn seen_regions(
    evidence: &Evidence,
    printed: &Layout,
    givens: &Grid,
    probability: f32,
) -> (Option<Regions>, Cells) {
    if probability < HINTED {
        return (None, Cells::NONE);
    }
    let with = |regions: &Regions| printed.changed(|rules| rules.regions = Some(regions.clone()));
    let solve = |regions: &Regions| with(regions).ok()?.only_solution(givens, Effort::BRIEF);
    let fits = |regions: &Regions| {
        with(regions).is_ok_and(|own| own.is_solvable(givens, Effort::BRIEF) != Ok(false))
    };
    let ReadRegions { regions, in_doubt } = regions::read(evidence, printed.shape(), solve, fits);
    let are_boxes = regions == Regions::boxes(printed.shape());
    let is_refuted = probability < JIGSAW_DESPITE_THE_GIVENS
        && (are_boxes || !in_doubt.is_empty())
        && printed.is_classic()
        && printed.is_proper(givens);
    match are_boxes {
        _ if is_refuted => (None, Cells::NONE),
        true if probability < SURELY_JIGSAW => (None, Cells::NONE),
        true => (Some(regions), printed.cells()),
        false if probability < LIKELY && !in_doubt.is_empty() => (None, Cells::NONE),
        false => (Some(regions), in_doubt),
    }
}
