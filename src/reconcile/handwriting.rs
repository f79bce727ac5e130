//! Tells print from handwriting, with the whole grid as evidence: givens all look alike.

use super::Evidence;
use crate::sudoku::{FEWEST_GIVENS, Grid};
use crate::vision::ink::Ink;
use crate::vision::median;
use crate::vision::pyramid::luma;

const TRAITS: usize = 7;
/// The least spread of each trait among print: darkness, two hues, and then in cells the stroke
/// width, height, and position across and down.
const LEAST_SPREAD: [f32; TRAITS] = [0.04, 0.025, 0.025, 0.01, 0.018, 0.025, 0.02];
/// Handwriting varies at least this much more.
const HAND_SPREAD: f32 = 1.6;
/// The traits overlap in what they tell, so together they count for less than their sum.
const TRAIT_WEIGHT: f32 = 0.6;
/// Natural-log odds: from which a cell is an example of its kind, and the most that the
/// classifier and the comparison each count.
const CLEAR_ODDS: f32 = 2.0;
const STRONGEST_CLASSIFIER_ODDS: f32 = 6.5;
const STRONGEST_STYLE_ODDS: f32 = 8.0;
/// Natural-log odds for print in a grid with hardly any handwriting.
const UNPLAYED_ODDS: f32 = 2.0;
/// A digit's unlikeness to its printed twins counts by its natural log, against the usual one
/// among print: the least that is told apart, the excess that favours neither kind, the odds per
/// unit of excess, and their limit.
const LEAST_UNLIKENESS: f32 = 0.01;
const NEUTRAL_UNLIKENESS: f32 = 1.1;
const TWIN_WEIGHT: f32 = 3.0;
const STRONGEST_TWIN_ODDS: f32 = 5.0;
/// Fewer digits than this that look handwritten may all be print in bad light.
pub const FEWEST_ENTRIES: usize = 3;
/// Fewer examples than this don't define a style.
const FEWEST_EXAMPLES: usize = 4;

type Traits = [f32; TRAITS];

fn traits(ink: &Ink) -> Traits {
    // As a share of the paper's light, which cancels shadows and tints.
    let kept = ink.colour.add_scalar(10.0).component_div(&ink.paper.add_scalar(10.0));
    let lightness = luma(kept.into());
    [
        lightness,
        kept.x - lightness,
        kept.z - lightness,
        ink.stroke_width,
        ink.height,
        ink.middle.x,
        ink.middle.y,
    ]
}

struct Style {
    usual: Traits,
    spread: Traits,
}

impl Style {
    fn of(examples: &[&Ink], looseness: f32) -> Style {
        let examples: Vec<Traits> = examples.iter().copied().map(traits).collect();
        let usual: Traits = std::array::from_fn(|i| median(examples.iter().map(|t| t[i])));
        let deviation = |i: usize| 1.5 * median(examples.iter().map(|t| (t[i] - usual[i]).abs()));
        Style {
            usual,
            spread: std::array::from_fn(|i| deviation(i).max(LEAST_SPREAD[i] * looseness)),
        }
    }

    /// By Student's t with heavy tails, so that one odd trait can't decide.
    fn log_likelihood(&self, ink: &Ink) -> f32 {
        let traits = traits(ink);
        let distance = |i: usize| (traits[i] - self.usual[i]) / self.spread[i];
        (0..TRAITS).map(|i| -self.spread[i].ln() - 2.0 * (distance(i).powi(2) / 3.0).ln_1p()).sum()
    }
}

/// How print and handwriting look in one grid.
struct Styles {
    print: Style,
    hand: Style,
    is_played: bool,
    usual_unlikeness: f32,
}

fn log_unlikeness(ink: &Ink) -> Option<f32> {
    ink.unlikeness.map(|unlikeness| unlikeness.max(LEAST_UNLIKENESS).ln())
}

impl Styles {
    /// `digits` come with the classifier's odds for print.
    fn of(digits: &[(&Ink, f32)]) -> Option<Styles> {
        let examples = |sign: f32| -> Vec<&Ink> {
            let clear =
                digits.iter().filter(|(ink, odds)| sign * odds > CLEAR_ODDS && !ink.is_obscured);
            clear.map(|(ink, _)| *ink).collect()
        };
        let (printed, handwritten) = (examples(1.0), examples(-1.0));
        (printed.len() >= FEWEST_EXAMPLES).then(|| Styles {
            print: Style::of(&printed, 1.0),
            hand: if handwritten.len() >= FEWEST_EXAMPLES {
                Style::of(&handwritten, HAND_SPREAD)
            } else {
                Style::of(&printed, 2.0 * HAND_SPREAD)
            },
            is_played: digits.iter().filter(|(_, odds)| *odds < 0.0).count() >= FEWEST_ENTRIES,
            usual_unlikeness: median(printed.iter().copied().filter_map(log_unlikeness)),
        })
    }

    /// The natural-log odds for print, to add to the classifier's.
    fn print_odds(&self, ink: &Ink) -> f32 {
        let by_traits = self.print.log_likelihood(ink) - self.hand.log_likelihood(ink);
        let excess =
            log_unlikeness(ink).map_or(0.0, |own| own - self.usual_unlikeness - NEUTRAL_UNLIKENESS);
        let by_twins = (-TWIN_WEIGHT * excess).clamp(-STRONGEST_TWIN_ODDS, STRONGEST_TWIN_ODDS);
        let odds = if ink.is_obscured { 0.0 } else { TRAIT_WEIGHT * by_traits + by_twins };
        let odds = odds.clamp(-STRONGEST_STYLE_ODDS, STRONGEST_STYLE_ODDS);
        // Where nobody has written, a digit that looks odd is far more likely in bad light.
        if self.is_played { odds } else { odds.max(0.0) + UNPLAYED_ODDS }
    }
}

/// For each cell, the probability that a digit in it is printed.
pub fn print_shares(cells: &[Evidence], read: &Grid) -> Vec<f32> {
    let odds_of = |cell: &Evidence| {
        let [print, hand] =
            [cell.reading.printed, cell.reading.handwritten].map(|p| p.iter().sum::<f32>() + 1e-9);
        (print / hand).ln().clamp(-STRONGEST_CLASSIFIER_ODDS, STRONGEST_CLASSIFIER_ODDS)
    };
    let mut odds: Vec<f32> = cells.iter().map(odds_of).collect();
    let filled: Vec<usize> = read.digits().map(|(cell, _)| cell.index()).collect();
    let digits: Vec<(&Ink, f32)> =
        filled.iter().map(|&index| (&cells[index].ink, odds[index])).collect();
    if let Some(styles) = Styles::of(&digits) {
        filled.iter().for_each(|&index| odds[index] += styles.print_odds(&cells[index].ink));
    }
    let print_count = filled.iter().filter(|&&index| odds[index] > 0.0).count();
    if print_count < FEWEST_GIVENS / 2 && print_count < filled.len() - print_count {
        // A puzzle copied out by hand, or set in a script font.
        return vec![1.0; cells.len()];
    }
    odds.iter().map(|odds| 1.0 / (1.0 + (-odds).exp())).collect()
}
