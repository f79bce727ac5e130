//! Chooses the symbols in which a grid is written.

use super::reading::{Content, LETTER_G, ZERO, glyphs_of};
use crate::sudoku::{Alphabet, MOST_DIGITS, Symbols};

/// The most that one cell counts against an alphabet, as a probability.
const STRAY_GLYPH: f32 = 0.01;
/// A small, round G passes for a 0, which the models have seen far more often. So a 16x16's zeros are
/// only believed from these log odds against G, on average: 150 to 1.
const SURE_ZERO: f32 = 5.0;

/// One alphabet for the whole grid, since 0 is a digit in one and a blank in another.
pub fn likeliest_symbols(cells: &[Content], count: usize) -> Symbols {
    let zeros: f32 = cells.iter().map(|cell| cell.written() * cell.glyphs[ZERO]).sum();
    // If this symbol is a digit, it appears at most once in a row.
    let zero_is_blank = zeros > count as f32 + 1.0;
    let fit = |symbols: &Symbols| {
        let glyphs = glyphs_of(*symbols);
        let of_cell = |cell: &Content| {
            let own: f32 = glyphs.iter().map(|&glyph| cell.glyphs[glyph]).sum();
            let filler = if zero_is_blank { cell.glyphs[ZERO] } else { 0.0 };
            (1.0 - cell.written() * (1.0 - own - filler).max(0.0) + STRAY_GLYPH).ln()
        };
        cells.iter().map(of_cell).sum::<f32>()
    };
    let alphabets = [Alphabet::FromOne, Alphabet::Numbered, Alphabet::FromZero];
    let open = alphabets.into_iter().filter(|&a| a != Alphabet::FromZero || !zero_is_blank);
    let best = open.map(|a| Symbols::new(a, count)).max_by(|a, b| fit(a).total_cmp(&fit(b)));
    best.unwrap_or(Symbols::new(Alphabet::FromOne, count))
}

/// Whether a grid that was read as 0 to F may be written in 1 to G. The rules can't tell those apart.
pub fn zero_may_be_g(cells: impl Iterator<Item = Content>, symbols: Symbols) -> bool {
    let doubt = |cell: Content| {
        let [zero, g] = [ZERO, LETTER_G].map(|glyph| cell.glyphs[glyph].max(f32::MIN_POSITIVE));
        cell.written() * (zero + g) * (SURE_ZERO - (zero.ln() - g.ln()))
    };
    symbols == Symbols::new(Alphabet::FromZero, MOST_DIGITS) && cells.map(doubt).sum::<f32>() > 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zeros_that_look_a_little_like_g_are_doubted_only_where_g_is_a_digit() {
        for (g, count, is_doubted) in [(0.1, 16, true), (1e-4, 16, false), (0.1, 12, false)] {
            let mut zero = Content { kinds: [0.0, 1.0, 0.0, 0.0, 0.0, 0.0], glyphs: [0.0; _] };
            (zero.glyphs[ZERO], zero.glyphs[LETTER_G]) = (1.0 - g, g);
            let symbols = Symbols::new(Alphabet::FromZero, count);
            assert_eq!(zero_may_be_g([zero; 8].into_iter(), symbols), is_doubted);
        }
    }
}
