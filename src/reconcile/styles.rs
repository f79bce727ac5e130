//! The styles of digit in a picture: which digits look alike, and what a person would call them.

use super::beliefs::Beliefs;
use crate::sudoku::Cell;
use crate::vision::evidence::{Evidence, Style};

/// Levels between an ink's strongest and weakest colour, below which it is a grey.
const GREY: u8 = 40;
/// Levels in any colour, from which two inks differ.
const OTHER_INK: u8 = 40;
/// From this probability of being a given, a digit may have the givens' style; and if it has their ink.
const MAYBE_GIVEN: f32 = 0.25;
const MAYBE_GIVEN_IN_THEIR_INK: f32 = 0.01;
/// Where each colour ends on the circle of hues, in degrees.
const HUES: [(f32, &str); 8] = [
    (15.0, "red"),
    (45.0, "orange"),
    (68.0, "yellow"),
    (170.0, "green"),
    (255.0, "blue"),
    (300.0, "purple"),
    (340.0, "pink"),
    (360.0, "red"),
];
/// A name stands for a style if it fits this share of its digits, and no more than the rest of the others.
const NAMED_SHARE: f32 = 0.8;

/// Whether a digit that was read as an entry has another style than the givens.
pub fn is_second(beliefs: &Beliefs, cell: Cell) -> bool {
    let seen = beliefs.of(cell);
    let givens = beliefs.givens.digits().filter_map(|(cell, _)| beliefs.of(cell).style);
    let apart =
        |a: [u8; 3], b: [u8; 3]| (0..3).map(|part| a[part].abs_diff(b[part])).max().unwrap_or(0);
    let has_their_ink = seen.style.is_some_and(|own| {
        let is_alike = |other: &Style| {
            other.is_handwritten == own.is_handwritten && apart(other.ink, own.ink) < OTHER_INK
        };
        givens.filter(is_alike).count() > 1
    });
    seen.given < if has_their_ink { MAYBE_GIVEN_IN_THEIR_INK } else { MAYBE_GIVEN }
}

/// A word for the digits that have this cell's role, if it sets them apart from the others.
pub fn style_name(evidence: &Evidence, cell: Cell) -> Option<&'static str> {
    let own = evidence.of(cell);
    let name = name(&own.style?);
    let share_among = |is_given: bool| {
        let cells = evidence.cells().filter(|seen| (seen.given > seen.entry) == is_given);
        let names = Vec::from_iter(cells.filter_map(|seen| seen.style.as_ref()).map(self::name));
        names.iter().filter(|other| **other == name).count() as f32 / names.len().max(1) as f32
    };
    let is_given = own.given > own.entry;
    (share_among(is_given) >= NAMED_SHARE && share_among(!is_given) <= 1.0 - NAMED_SHARE)
        .then_some(name)
}

fn name(style: &Style) -> &'static str {
    let [red, green, blue] = style.ink;
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    if style.is_handwritten {
        return "handwritten";
    } else if most - least < GREY {
        return ["black", "grey", "white"][usize::from(most) * 3 / 256];
    }
    let [red, green, blue] = style.ink.map(f32::from);
    let hue = (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees();
    HUES.iter().find(|(end, _)| hue.rem_euclid(360.0) <= *end).map_or("red", |(_, name)| name)
}
