//! Fits the readings of a large grid to its own typeface.
//!
//! A model that takes this font's B for an 8 still sees the Bs as alike, and as unlike the 8s. So
//! each printed digit is also compared with the mean of the others that may be each digit.

use std::array::from_fn;

use nalgebra::SVector;

use super::reading::GLYPHS;
use super::{median, softmax};
use crate::sudoku::MOST_DIGITS;

/// The powers of a digit's own reading and of its nearness to a mean. Fitted on generated scenes.
const OWN_WEIGHT: f32 = 0.45;
const LIKENESS_WEIGHT: f32 = 4.0;
/// In log odds, the most that likeness counts against a digit.
const STRONGEST_LIKENESS: f32 = 20.0;
const ROUNDS: usize = 4;
/// With fewer printed digits for each of the puzzle's own, the means say too little.
const FEWEST_EXAMPLES: usize = 3;
/// Stands in for 0 in a divisor.
const TINY: f32 = 1e-6;

/// The cell model's logits of the glyphs.
pub type GlyphLogits = [f32; GLYPHS.len()];
type Odds = [f32; MOST_DIGITS];

/// Takes each printed digit's look and its probabilities, of which `digit_count` are in use.
pub fn fit(mut printed: Vec<(GlyphLogits, &mut Odds)>, digit_count: usize) {
    if printed.len() < FEWEST_EXAMPLES * digit_count {
        return;
    }
    let centred = |look: GlyphLogits| SVector::from(look).add_scalar(-SVector::from(look).mean());
    let looks = Vec::from_iter(printed.iter().map(|(look, _)| centred(*look)));
    let own_logs = Vec::from_iter(printed.iter().map(|(_, odds)| odds.map(f32::ln)));
    for _ in 0..ROUNDS {
        let mut distances = vec![[f32::INFINITY; MOST_DIGITS]; printed.len()];
        for digit in 0..digit_count {
            let shares = || printed.iter().map(|(_, odds)| odds[digit]).zip(&looks);
            let count: f32 = shares().map(|(share, _)| share).sum();
            let sum: SVector<f32, _> = shares().map(|(share, look)| look * share).sum();
            for ((share, look), own) in shares().zip(&mut distances) {
                let mean_of_others = (sum - look * share) / (count - share).max(TINY);
                own[digit] = (look - mean_of_others).norm_squared();
            }
        }
        let nearest = |own: &Odds| own.iter().copied().fold(f32::INFINITY, f32::min);
        let usual = median(distances.iter().map(nearest)).max(TINY);
        let against = |distance: f32| LIKENESS_WEIGHT * (distance / usual).ln_1p();
        for (((_, odds), own), logs) in printed.iter_mut().zip(&distances).zip(&own_logs) {
            let unlike = own.map(|d| (against(d) - against(nearest(own))).min(STRONGEST_LIKENESS));
            **odds = softmax(from_fn(|digit| OWN_WEIGHT * logs[digit] - unlike[digit]));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Eight of each of two digits, where the second always looks a little more like the first.
    #[test]
    fn digits_that_all_lean_the_wrong_way_are_told_from_those_that_they_resemble() {
        let look = |at: usize| -> GlyphLogits {
            let lead = if at < 8 { 9.0 } else { 0.6 } + (at % 4) as f32 * 0.1;
            from_fn(|glyph| [lead, 0.0].get(glyph).copied().unwrap_or(-5.0))
        };
        let read = |at| softmax(from_fn(|d| if d < 2 { look(at)[d] } else { f32::NEG_INFINITY }));
        let mut odds: [Odds; 16] = from_fn(read);
        assert!(odds.iter().all(|own| own[0] > 0.5));
        fit(odds.iter_mut().enumerate().map(|(at, own)| (look(at), own)).collect(), 2);
        assert_eq!(odds.map(|own| own[0].round()), from_fn(|at| f32::from(at < 8)));
    }
}
