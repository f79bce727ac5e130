//! Chooses the symbols in which a grid is written.

use super::reading::{Content, ZERO, glyphs_of};
use crate::sudoku::{Alphabet, Symbols};

/// The most that one cell counts against an alphabet, as a probability.
const STRAY_GLYPH: f32 = 0.01;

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
