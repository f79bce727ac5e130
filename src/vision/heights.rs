//! How tall a grid's digits are. Only that tells a small digit from a pencil mark.

use super::classify::Reading;
use super::ink::Ink;
use super::median;

/// The heights, as shares of the usual one, at which ink is as tall as the grid's digits.
const DIGIT_HEIGHTS: std::ops::Range<f32> = 0.8..1.35;
/// Ink lower than this share of the usual print is too small to be a digit.
const MARK_HEIGHT: f32 = 0.72;
/// Ink lower than this share is too small even for handwriting, and doubly so for print.
const TINY_HEIGHT: f32 = 0.5;
/// The share of its probability that a digit of that size keeps.
const UNDERSIZED_SHARE: f32 = 0.005;
/// The probability from which print is an example. Dots that mark blanks stay below it.
const CLEAR: f32 = 0.9;
/// Fewer digits than this don't show a usual height.
const FEWEST_EXAMPLES: usize = 8;

pub struct UsualHeights {
    printed: Option<f32>,
    handwritten: Option<f32>,
    /// The usual height of the printed 1 and 2, which old-style fonts make short.
    short_figures: f32,
}

impl UsualHeights {
    pub fn of(readings: &[Reading], inks: &[Ink]) -> UsualHeights {
        let heights = |is_example: &dyn Fn(&Reading) -> bool| -> Vec<f32> {
            let examples = readings.iter().zip(inks).filter(|(reading, _)| is_example(reading));
            examples.map(|(_, ink)| ink.height).collect()
        };
        let has_clear = |digits: &[f32]| digits.iter().any(|&probability| probability > CLEAR);
        let usual = |heights: Vec<f32>| (heights.len() >= FEWEST_EXAMPLES).then(|| median(heights));
        UsualHeights {
            printed: usual(heights(&|reading| has_clear(&reading.printed))),
            handwritten: usual(heights(&|r| r.handwritten.iter().sum::<f32>() > 0.5)),
            short_figures: median(heights(&|reading| has_clear(&reading.printed[..2]))),
        }
    }

    /// Takes type that is much smaller than the grid's digits for an app's candidate.
    pub fn weigh(&self, mut reading: Reading, ink: &Ink) -> Reading {
        let Some(usual) = self.printed.filter(|_| self.handwritten.is_none() && !ink.is_obscured)
        else {
            return reading;
        };
        let before = reading.any_digit();
        for (index, probability) in reading.printed.iter_mut().enumerate() {
            if ink.height < MARK_HEIGHT * if index < 2 { self.short_figures } else { usual } {
                *probability *= UNDERSIZED_SHARE;
            }
        }
        if ink.height < TINY_HEIGHT * usual {
            reading.printed = reading.printed.map(|p| p * UNDERSIZED_SHARE);
            reading.handwritten = reading.handwritten.map(|p| p * UNDERSIZED_SHARE);
        }
        reading.scaled(1.0 / (1.0 - before + reading.any_digit()))
    }

    /// Whether the ink has the size of one of this grid's digits.
    pub fn suit(&self, ink: &Ink) -> bool {
        let is_as_tall =
            |usual: Option<f32>| usual.is_some_and(|u| DIGIT_HEIGHTS.contains(&(ink.height / u)));
        ink.is_compact()
            && (is_as_tall(self.handwritten) || (ink.is_centred() && is_as_tall(self.printed)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiny_ink_among_print_is_a_mark_even_if_it_looks_handwritten() {
        let heights = UsualHeights { printed: Some(0.5), handwritten: None, short_figures: 0.5 };
        let mut reading = Reading { pencil_marks: 0.05, ..Reading::default() };
        reading.handwritten[1] = 0.95;
        let at = |height| heights.weigh(reading, &Ink { height, ..Ink::default() }).empty();
        assert!(at(0.2) > 0.9 && at(0.35) < 0.1);
    }
}
