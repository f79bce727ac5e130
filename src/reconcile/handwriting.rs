//! Tells print from handwriting, with the whole grid as evidence: givens all look alike.

use super::Evidence;
use crate::sudoku::{FEWEST_GIVENS, Grid};
use crate::vision::median;
use crate::vision::pyramid::luma;

const TRAITS: usize = 7;
/// The least spread of each trait among print: darkness, two hues, and then in cells the stroke
/// width, height, and position across and down.
const LEAST_SPREAD: [f32; TRAITS] = [0.04, 0.025, 0.025, 0.01, 0.018, 0.025, 0.02];
/// Handwriting varies at least this much more.
const HAND_SPREAD: f32 = 1.6;
/// Natural-log odds: from which a cell is an example of its kind, and the most that the
/// classifier and the comparison each count.
const CLEAR_ODDS: f32 = 2.0;
const STRONGEST_CLASSIFIER_ODDS: f32 = 8.0;
const STRONGEST_STYLE_ODDS: f32 = 8.0;
/// Fewer examples than this don't define a style.
const FEWEST_EXAMPLES: usize = 4;

type Traits = [f32; TRAITS];

fn traits(cell: &Evidence) -> Traits {
    let ink = &cell.ink;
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
    fn of(examples: &[Traits], looseness: f32) -> Style {
        let usual: Traits = std::array::from_fn(|i| median(examples.iter().map(|t| t[i])));
        let deviation = |i: usize| 1.5 * median(examples.iter().map(|t| (t[i] - usual[i]).abs()));
        Style {
            usual,
            spread: std::array::from_fn(|i| deviation(i).max(LEAST_SPREAD[i] * looseness)),
        }
    }

    /// By Student's t with heavy tails, so that one odd trait can't decide.
    fn log_likelihood(&self, traits: &Traits) -> f32 {
        let distance = |i: usize| (traits[i] - self.usual[i]) / self.spread[i];
        (0..TRAITS).map(|i| -self.spread[i].ln() - 2.0 * (distance(i).powi(2) / 3.0).ln_1p()).sum()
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
    let examples = |sign: f32| -> Vec<Traits> {
        let clear = filled.iter().filter(|&&index| sign * odds[index] > CLEAR_ODDS);
        clear.map(|&index| traits(&cells[index])).collect()
    };
    let (printed, handwritten) = (examples(1.0), examples(-1.0));
    if printed.len() >= FEWEST_EXAMPLES {
        let print = Style::of(&printed, 1.0);
        let hand = if handwritten.len() >= FEWEST_EXAMPLES {
            Style::of(&handwritten, HAND_SPREAD)
        } else {
            Style::of(&printed, 2.0 * HAND_SPREAD)
        };
        for &index in &filled {
            let traits = traits(&cells[index]);
            let style_odds = print.log_likelihood(&traits) - hand.log_likelihood(&traits);
            odds[index] += style_odds.clamp(-STRONGEST_STYLE_ODDS, STRONGEST_STYLE_ODDS);
        }
    }
    let print_count = filled.iter().filter(|&&index| odds[index] > 0.0).count();
    if print_count < FEWEST_GIVENS / 2 && print_count < filled.len() - print_count {
        // A puzzle copied out by hand, or set in a script font.
        return vec![1.0; cells.len()];
    }
    odds.iter().map(|odds| 1.0 / (1.0 + (-odds).exp())).collect()
}
