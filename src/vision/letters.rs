//! The letter model: glances at a cell of a grid that is larger than a 9x9.

use super::close_look::CloseLook;
use super::crop::{Crop, SIDE, crop_values};
use super::network::{Network, optional};
use super::reading::{GLYPHS, KINDS, ZERO, glyphs_of, pooled};
use super::typeface::GlyphLogits;
use super::{softmax, take};
use crate::sudoku::{Alphabet, Symbols};

/// The power of a close look's probabilities, beside the letter model's. Fitted on held-back scenes.
const CLOSE_WEIGHT: f32 = 0.25;
/// The most that one cell counts against an alphabet, as a probability.
const STRAY_GLYPH: f32 = 0.01;

fn model() -> Option<&'static Network> {
    optional::LETTERS.loaded(&[1, 1, SIDE, SIDE])
}

/// The probabilities of a cell's kinds and glyphs, before the grid's alphabet is known.
#[derive(Clone, Copy)]
pub struct Lettering {
    pub kinds: [f32; KINDS],
    pub glyphs: [f32; GLYPHS.len()],
    /// If the letter model saw it.
    pub look: Option<GlyphLogits>,
}

impl Lettering {
    pub fn logits(crop: &Crop) -> Option<Vec<f32>> {
        Some(model()?.run(&[&crop_values(crop)]))
    }

    pub fn at(crop: &Crop) -> Option<Lettering> {
        let logits = &mut &Lettering::logits(crop)?[..];
        let (kinds, look) = (softmax(take(logits)), take(logits));
        Some(Lettering { kinds, glyphs: softmax(look), look: Some(look) })
    }

    pub fn of(close: &CloseLook) -> Lettering {
        Lettering { kinds: close.kinds, glyphs: close.glyphs, look: None }
    }

    pub fn combined_with(self, close: &CloseLook) -> Lettering {
        Lettering {
            kinds: pooled(close.kinds, self.kinds, CLOSE_WEIGHT),
            glyphs: pooled(close.glyphs, self.glyphs, CLOSE_WEIGHT),
            ..self
        }
    }

    fn written(&self) -> f32 {
        self.kinds[1] + self.kinds[2]
    }

    /// The probability of the likeliest glyph, in type. Of a hand, the model is too sure.
    pub fn certainty(&self) -> f32 {
        self.kinds[1] * self.glyphs.into_iter().fold(0.0, f32::max)
    }
}

/// One alphabet for the whole grid, since 0 is a digit in one and a blank in another.
pub fn likeliest_symbols(cells: &[Lettering], count: usize) -> Symbols {
    let zeros: f32 = cells.iter().map(|cell| cell.written() * cell.glyphs[ZERO]).sum();
    // If this symbol is a digit, it appears at most once in a row.
    let zero_is_blank = zeros > count as f32 + 1.0;
    let fit = |symbols: &Symbols| {
        let glyphs = glyphs_of(*symbols);
        let of_cell = |cell: &Lettering| {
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
