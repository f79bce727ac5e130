//! Finds the entries that were typed into an app, which differ from givens by colour or weight.
//!
//! Digits are grouped by looks, and the groups taken as givens must have one solution on their
//! own. So a puzzle printed in two colours stays whole.

use super::Evidence;
use crate::sudoku::{Cell, FEWEST_GIVENS, Grid};
use crate::vision::ink::{Colour, Ink};
use crate::vision::median;

/// The least gap between the colours of two groups: in levels, and as a share of the contrast.
const COLOUR_GAP: f32 = 22.0;
const COLOUR_GAP_SHARE: f32 = 0.14;
/// The least gap between two weights, as a ratio of stroke widths.
const WEIGHT_GAP: f32 = 1.12;
/// The least ratio of the usual stroke widths of bold and plain digits.
const BOLDNESS: f32 = 1.28;
/// The least gap, in levels, between the backgrounds of two groups.
const BACKGROUND_GAP: f32 = 6.0;
/// Backgrounds with less grain than this, in levels, come from a screenshot.
const SCREENSHOT_GRAIN: f32 = 1.0;
/// Fewer blank cells than this may miss some of the backgrounds that blanks can have.
const FEWEST_BLANKS: usize = 10;
/// A background this many levels from the usual one comes with its own colour of type.
const STRONG_HIGHLIGHT: f32 = 110.0;
/// This many digits that look alike are a style of their own, not an accident of light.
const FEWEST_OF_A_STYLE: usize = 7;
/// More groups than this are uneven light, not a theme.
const MOST_GROUPS: usize = 7;

type Group = Vec<(Cell, Ink)>;

pub fn entries(cells: &[Evidence], read: &Grid, print_shares: &[f32]) -> Vec<Cell> {
    let printed =
        read.digits().map(|(cell, _)| cell).filter(|cell| print_shares[cell.index()] >= 0.5);
    let all: Group = printed.map(|cell| (cell, cells[cell.index()].ink)).collect();
    let is_screenshot = median(all.iter().map(|(_, ink)| ink.grain)) < SCREENSHOT_GRAIN;

    let by_ink: Vec<Group> =
        linked(all.clone(), same_colour).into_iter().flat_map(by_weight).collect();
    let largest_proper =
        |groups: Vec<Group>| proper_unions(&groups, read).into_iter().max_by_key(Vec::len);

    // Some apps shade their givens: those are on backgrounds that no blank cell has.
    let blanks: Vec<Ink> =
        Cell::all().filter(|&c| read[c].is_none()).map(|c| cells[c.index()].ink).collect();
    let mut shaded = all.clone();
    shaded.retain(|(_, ink)| !blanks.iter().any(|blank| same_background(ink, blank)));
    let is_shading_telling =
        is_screenshot && blanks.len() >= FEWEST_BLANKS && shaded.len() < all.len();

    let givens =
        (is_shading_telling.then(|| largest_proper(linked(shaded, same_background))).flatten())
            .or_else(|| {
                proper_unions(&by_ink, read)
                    .into_iter()
                    .max_by_key(given_rank)
                    .map(|core| with_lookalikes(core, &by_ink, is_screenshot, read))
            })
            // The selected cell may hold a wrong entry that only its highlight sets apart.
            .or_else(|| {
                let groups = by_ink.into_iter().flat_map(|group| linked(group, same_background));
                is_screenshot.then(|| largest_proper(groups.collect()))?
            });
    let Some(givens) = givens else { return Vec::new() };
    all.iter()
        .map(|(cell, _)| *cell)
        .filter(|cell| givens.iter().all(|given| given.0 != *cell))
        .collect()
}

fn same_background(a: &Ink, b: &Ink) -> bool {
    (a.paper - b.paper).norm() < BACKGROUND_GAP
}

fn same_colour(a: &Ink, b: &Ink) -> bool {
    let contrast = (a.colour - a.paper).norm().max((b.colour - b.paper).norm());
    let gap = COLOUR_GAP.max(COLOUR_GAP_SHARE * contrast);
    // The same ink in other light, or blurred into another background.
    let relit =
        b.colour.component_mul(&a.paper.add_scalar(10.0).component_div(&b.paper.add_scalar(10.0)));
    (a.colour - b.colour).norm() < gap || (a.colour - relit).norm() < gap
}

/// The groups within which every digit is linked to every other by a chain of alike ones.
fn linked(mut rest: Group, alike: impl Fn(&Ink, &Ink) -> bool) -> Vec<Group> {
    let mut groups = Vec::new();
    while let Some(first) = rest.pop() {
        let (mut group, mut visited) = (vec![first], 0);
        while let Some(&(_, ink)) = group.get(visited) {
            group.extend(rest.extract_if(.., |(_, other)| alike(&ink, other)));
            visited += 1;
        }
        groups.push(group);
    }
    groups
}

/// Splits a group into plain and bold, if it has both.
fn by_weight(mut group: Group) -> Vec<Group> {
    group.sort_by(|a, b| a.1.stroke_width.total_cmp(&b.1.stroke_width));
    let width = |at: usize| group[at].1.stroke_width;
    let gap = |at: usize| width(at) / width(at - 1);
    let is_bold_from = |at: &usize| width((at + group.len()) / 2) > BOLDNESS * width(at / 2);
    let splits = (1..=group.len().saturating_sub(FEWEST_GIVENS)).filter(is_bold_from);
    match splits.max_by(|&a, &b| gap(a).total_cmp(&gap(b))).filter(|&at| gap(at) > WEIGHT_GAP) {
        Some(at) => vec![group.split_off(at), group],
        None => vec![group],
    }
}

/// The unions of groups that have exactly one solution.
fn proper_unions(groups: &[Group], read: &Grid) -> Vec<Group> {
    let choices = if groups.len() > MOST_GROUPS { 0 } else { 1 << groups.len() };
    let union = |mask: usize| -> Group {
        let chosen = groups.iter().enumerate().filter(|(index, _)| mask >> index & 1 == 1);
        chosen.flat_map(|(_, group)| group.iter().copied()).collect()
    };
    (1..choices).map(union).filter(|union| is_proper(union, read)).collect()
}

fn is_proper(group: &Group, read: &Grid) -> bool {
    let grid = group.iter().fold(Grid::EMPTY, |grid, &(cell, _)| grid.with(cell, read[cell]));
    group.len() >= FEWEST_GIVENS && grid.only_solution().is_some()
}

/// Adds the groups that may differ from the givens only by a highlight or by uneven light.
fn with_lookalikes(mut givens: Group, groups: &[Group], is_screenshot: bool, read: &Grid) -> Group {
    let usual = |part: fn(&Ink) -> Colour| {
        Colour::from_fn(|i, _| median(givens.iter().map(|(_, ink)| part(ink)[i])))
    };
    let hue = |ink: &Ink| ink.colour.add_scalar(-ink.colour.mean());
    let (usual_hue, usual_paper) = (usual(hue), usual(|ink| ink.paper));
    let stands_out = |(_, ink): &(Cell, Ink)| {
        let is_comparable = !ink.is_obscured && (ink.paper - usual_paper).norm() < STRONG_HIGHLIGHT;
        is_comparable && (is_screenshot || (hue(ink) - usual_hue).norm() > COLOUR_GAP)
    };
    for group in groups {
        let is_taken = givens.iter().any(|(cell, _)| *cell == group[0].0);
        let clear = group.iter().filter(|(_, ink)| !ink.is_obscured).count();
        if is_taken || clear >= FEWEST_OF_A_STYLE || group.iter().any(stands_out) {
            continue;
        }
        // In an app, a highlighted digit that doesn't fit is an entry. On paper it is a misprint.
        let joined = [&givens[..], group].concat();
        if !is_screenshot || is_proper(&joined, read) {
            givens = joined;
        }
    }
    givens
}

/// Higher for digits that look more like givens, which apps draw bold and without colour.
fn given_rank(union: &Group) -> i32 {
    let rank = |ink: &Ink| 2000.0 * ink.stroke_width - (ink.colour.max() - ink.colour.min());
    (1000.0 * union.iter().map(|(_, ink)| rank(ink)).sum::<f32>() / union.len() as f32) as i32
}
