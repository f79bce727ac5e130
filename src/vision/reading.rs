//! What one cell probably holds, among the symbols of its puzzle.

use std::array::from_fn;

use super::softmax;
use crate::sudoku::{MOST_DIGITS, Symbols};

/// What a full-size digit may look like, in the order of the models' outputs.
pub const GLYPHS: [&str; 24] = [
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "A", "B", "C", "D", "E", "F", "G", "10",
    "11", "12", "13", "14", "15", "16",
];
pub const ZERO: usize = 9;
pub const LETTER_G: usize = 16;
/// Blank, printed, handwritten, pencil marks, other, unseen.
pub const KINDS: usize = 6;
/// The odds of a glyph that the puzzle doesn't use, against one that looks as much like the ink.
const FOREIGN_GLYPH: f32 = 0.05;
/// The least probability that a glance can assert, since it sees no colours.
const LEAST_AT_A_GLANCE: f32 = 1e-4;
/// From this probability of print, a digit may be in type.
const MAYBE_PRINTED: f32 = 0.1;

/// Each digit's index among the glyphs.
pub fn glyphs_of(symbols: Symbols) -> Vec<usize> {
    let glyph = |digit| GLYPHS.iter().position(|&glyph| glyph == symbols.label(digit));
    symbols.digits().iter().filter_map(glyph).collect()
}

/// What one model sees in a cell, before the grid's alphabet is known.
#[derive(Clone, Copy)]
pub struct Content {
    pub kinds: [f32; KINDS],
    /// Supposing that there is one.
    pub glyphs: [f32; GLYPHS.len()],
}

impl Content {
    pub fn written(&self) -> f32 {
        self.kinds[1] + self.kinds[2]
    }

    /// The probability of the likeliest glyph, or of none.
    pub fn certainty(&self) -> f32 {
        let [blank, _, _, pencil_marks, ..] = self.kinds;
        (blank + pencil_marks).max(self.written() * self.glyphs.into_iter().fold(0.0, f32::max))
    }

    /// With a glance at the same cell weighed in. Equal weights fit held-back pictures best.
    pub fn combined_with(self, glance: &Content) -> Content {
        Content {
            kinds: pooled(self.kinds, glance.kinds),
            glyphs: pooled(self.glyphs, glance.glyphs),
        }
    }
}

fn pooled<const N: usize>(close: [f32; N], glance: [f32; N]) -> [f32; N] {
    softmax(from_fn(|i| (close[i].ln() + (glance[i] + LEAST_AT_A_GLANCE).ln()) / 2.0))
}

/// The probabilities of what one cell holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct CellOdds {
    pub blank: f32,
    pub printed: f32,
    pub handwritten: f32,
    pub pencil_marks: f32,
    /// A letter, a larger number, a black square.
    pub other: f32,
    /// Under glare, a finger or a pen.
    pub unseen: f32,
    /// Of each digit, supposing that there is one.
    pub digits: [f32; MOST_DIGITS],
}

impl CellOdds {
    /// `own` has the glyph of each digit.
    pub fn new(&Content { kinds, glyphs }: &Content, own: &[usize]) -> CellOdds {
        let of_digit = |digit: usize| own.get(digit).map(|&glyph| glyphs[glyph].max(1e-30));
        let digits: [f32; MOST_DIGITS] = from_fn(|digit| of_digit(digit).unwrap_or(0.0));
        let known: f32 = digits.iter().sum();
        // Some papers print a 0 for a blank.
        let filler = if own.contains(&ZERO) { 0.0 } else { glyphs[ZERO] };
        let foreign = (1.0 - known - filler).max(0.0);
        let shares = [known, filler * FOREIGN_GLYPH, foreign * FOREIGN_GLYPH];
        let [as_digit, as_filler, as_other] =
            shares.map(|share| share / shares.iter().sum::<f32>());
        let [blank, printed, handwritten, pencil_marks, other, unseen] = kinds;
        CellOdds {
            blank: blank + printed * as_filler,
            printed: printed * as_digit,
            handwritten: handwritten * (as_digit + as_filler),
            pencil_marks,
            other: other + (printed + handwritten) * as_other,
            unseen,
            digits: digits.map(|probability| probability / known),
        }
    }

    pub fn kinds(&self) -> [f32; KINDS] {
        [self.blank, self.printed, self.handwritten, self.pencil_marks, self.other, self.unseen]
    }

    pub fn any_digit(&self) -> f32 {
        self.printed + self.handwritten
    }

    /// Print that is off centre or odd in shape can look like handwriting.
    pub fn may_be_type(&self) -> bool {
        self.any_digit() > 0.5 && self.printed > MAYBE_PRINTED
    }

    /// The likeliest digit's index, and its probability supposing that there is a digit.
    pub fn top_digit(&self) -> (usize, f32) {
        self.digits.into_iter().enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }
}
