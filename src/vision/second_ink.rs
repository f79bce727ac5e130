//! What a second colour of ink shows, in two cases that are too rare for the models to learn.

use std::ops::Range;

use super::cells::{MIXED_HUES, ReadCell, ReadCells};
use super::evidence::Evidence;
use super::ink::{Colour, Ink, opponents};
use super::median;
use crate::sudoku::Digit;

/// In levels. Inks that differ by less than the first are the same. Inks whose hues differ by more than
/// the second are different.
const SAME_INK: f32 = 30.0;
const OTHER_HUE: f32 = 50.0;
/// More digits in other colours are a style, which the grid model tells well.
const MOST_COLOURED: usize = 6;
/// An ink that is so many levels more red than blue may mark the givens that a mistake repeats.
const ALARMING: f32 = 50.0;
/// The highest probability of a given: for a digit with the colour of another value, and for one
/// that alone has it among those of its value, as a selected given may.
const GIVEN_IN_A_SHARED_INK: f32 = 0.005;
const GIVEN_IN_ITS_OWN_INK: f32 = 0.1;
/// The spread of hues of print with a pen stroke on it. Beyond this, the paper is uneven.
const TWO_INKS: Range<f32> = 0.1..0.45;
/// It is at least so many times that of the other digits.
const STRAY_HUES: f32 = 4.0;
/// Each digit that a stroke can make of others, with those.
const MADE_OF: [(&str, &[&str]); 5] = [
    ("4", &["1"]),
    ("6", &["5"]),
    ("7", &["1"]),
    ("8", &["2", "3", "5", "6", "9"]),
    ("9", &["3", "4", "5", "7"]),
];
/// The probability of each of them.
const OVERWRITTEN: f32 = 0.03;

/// A given in two inks may be another one, with a stroke added.
pub fn doubt_overwritten_givens(cells: &ReadCells, evidence: &mut Evidence) {
    let givens = typeset_givens(&cells.all, evidence);
    let label = |index: usize| cells.symbols.label(Digit::at(index));
    let least = STRAY_HUES * median(givens.iter().map(|seen| seen.ink.hue_spread));
    let has_two = |ink: &Ink| TWO_INKS.contains(&ink.hue_spread) && ink.hue_spread > least;
    for seen in givens.iter().filter(|seen| has_two(&seen.ink) && !seen.ink.is_obscured) {
        let read = cells.symbols.label(evidence.of(seen.cell).top_digit());
        let Some((_, originals)) = MADE_OF.iter().find(|own| own.0 == read) else { continue };
        let digits = &mut evidence.of_mut(seen.cell).digits;
        for (index, probability) in digits.iter_mut().enumerate() {
            if originals.contains(&label(index)) {
                *probability = probability.max(OVERWRITTEN);
            }
        }
        let total: f32 = digits.iter().sum();
        digits.iter_mut().for_each(|probability| *probability /= total);
    }
}

/// A few digits in a colour far from the givens' are entries, unless an app has lit up a value.
pub fn settle_roles(cells: &[ReadCell], evidence: &mut Evidence) {
    let typeset = cells.iter().filter(|seen| seen.reading.printed > 0.5);
    let givens = typeset_givens(cells, evidence);
    let usual = Colour::from_fn(|part, _| median(givens.iter().map(|seen| seen.ink.colour[part])));
    let coloured = Vec::from_iter(typeset.filter(|seen| stands_out(&seen.ink, usual)));
    if coloured.len() > MOST_COLOURED || givens.len() <= 2 * coloured.len() {
        return;
    }
    let is_in = |ink: Colour, seen: &ReadCell| (seen.ink.colour - ink).norm() < SAME_INK;
    let value = |seen: &ReadCell| seen.reading.top_digit().0;
    for seen in &coloured {
        let mut alike = coloured.iter().filter(|other| is_in(seen.ink.colour, other));
        let most = if alike.any(|other| value(other) != value(seen)) {
            GIVEN_IN_A_SHARED_INK
        } else if givens.iter().any(|other| value(other) == value(seen) && is_in(usual, other)) {
            GIVEN_IN_ITS_OWN_INK
        } else {
            continue;
        };
        let own = evidence.of_mut(seen.cell);
        let excess = (own.given - most).max(0.0);
        (own.given, own.entry) = (own.given - excess, own.entry + excess);
    }
}

fn typeset_givens<'a>(cells: &'a [ReadCell], evidence: &Evidence) -> Vec<&'a ReadCell> {
    let is_one =
        |seen: &&ReadCell| seen.reading.printed > 0.5 && evidence.of(seen.cell).given > 0.5;
    cells.iter().filter(is_one).collect()
}

/// In a way that neither a mistake nor a selection explains.
fn stands_out(ink: &Ink, usual: Colour) -> bool {
    let [_, red, blue] = opponents(ink.colour - usual);
    let is_inverted = (ink.colour - ink.paper).dot(&(usual - ink.paper)) < 0.0;
    red.hypot(blue) > OTHER_HUE
        && red - blue < ALARMING
        && ink.hue_spread < MIXED_HUES
        && !is_inverted
}
