//! Chooses the rules, from the marks in the picture and from what the givens allow.

use super::pins::Pins;
use super::regions::{self, Layout};
use crate::sudoku::{Cells, Grid, Regions, Rules};
use crate::vision::evidence::Evidence;

/// From this probability, marks count if the givens or the borders bear them out.
const HINTED: f32 = 0.05;
/// From this probability, a picture is a jigsaw even if its borders read as boxes.
const SURELY_JIGSAW: f32 = 0.7;

/// The rules, and the cells whose region is in doubt.
pub fn choose(evidence: &Evidence, pins: &Pins, givens: &Grid) -> (Rules, Cells) {
    let (signs, is_jigsaw) = (evidence.signs, pins.variant.map(|variant| variant.jigsaw));
    let (regions, in_doubt) = match pins.regions {
        _ if is_jigsaw == Some(false) => (None, Cells::NONE),
        Some(regions) => (Some(regions), regions.faulty_cells()),
        None => seen_regions(evidence, givens, is_jigsaw.map_or(signs.jigsaw, f32::from)),
    };
    if let Some(variant) = pins.variant {
        return (variant.with(regions), in_doubt);
    }
    let marked = |least: f32| Rules {
        diagonal: signs.diagonal > least,
        hyper: signs.hyper > least,
        regions,
    };
    let (plain, hinted) = (marked(1.0), marked(HINTED));
    if plain == hinted || !in_doubt.is_empty() {
        return (marked(0.5), in_doubt);
    }
    let rules = match plain.only_solution(givens) {
        // Shading alone never changes an answer.
        Some(solution) if !marked(0.5).conflicts(&solution).is_empty() => plain,
        None if marked(0.5) == plain && hinted.only_solution(givens).is_some() => hinted,
        _ => marked(0.5),
    };
    (rules, in_doubt)
}

fn seen_regions(evidence: &Evidence, givens: &Grid, probability: f32) -> (Option<Regions>, Cells) {
    if probability < HINTED {
        return (None, Cells::NONE);
    }
    let suits = |regions| {
        Rules { regions: Some(regions), ..Rules::CLASSIC }.only_solution(givens).is_some()
    };
    match regions::read(evidence, suits) {
        Layout { regions: Regions::BOXES, .. } if probability < SURELY_JIGSAW => {
            (None, Cells::NONE)
        }
        Layout { regions: Regions::BOXES, .. } => (Some(Regions::BOXES), Cells::ALL),
        Layout { in_doubt, .. } if probability < 0.5 && !in_doubt.is_empty() => (None, Cells::NONE),
        Layout { regions, in_doubt } => (Some(regions), in_doubt),
    }
}
