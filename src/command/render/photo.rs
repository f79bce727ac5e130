//! Shows a piece of a photo in characters, of which each stands for two pixels.

use anstyle::{RgbColor, Style};

use super::terminal::Terminal;
use crate::board::Canvas;

/// Without colour: by whether the upper and the lower pixel are ink.
const HALVES: [char; 4] = [' ', '▄', '▀', '█'];
/// The least difference from the paper, in levels, that counts as ink there.
const FAINTEST_INK: u8 = 24;

pub fn lines(piece: &Canvas, terminal: &Terminal) -> Vec<String> {
    let (pixels, width) = (piece.rgb().as_chunks::<3>().0, piece.size()[0] as usize);
    let mut levels = Vec::from_iter(pixels.iter().map(|pixel| pixel[1]));
    levels.sort_unstable();
    let paper = levels[levels.len() / 2];
    let contrast = (paper - levels[0]).max(levels[levels.len() - 1] - paper);
    let is_ink = |pixel: [u8; 3]| pixel[1].abs_diff(paper) > (contrast / 2).max(FAINTEST_INK);
    // Every terminal with colours has these 256.
    let colour = |[r, g, b]: [u8; 3]| Some(anstyle_lossy::rgb_to_xterm(RgbColor(r, g, b)).into());
    let character = |(&upper, &lower): (&[u8; 3], &[u8; 3])| match terminal.is_coloured {
        true => terminal.styled("▀", Style::new().fg_color(colour(upper)).bg_color(colour(lower))),
        false => HALVES[2 * usize::from(is_ink(upper)) + usize::from(is_ink(lower))].to_string(),
    };
    let line = |rows: &[[u8; 3]]| rows[..width].iter().zip(&rows[width..]).map(character).collect();
    pixels.chunks_exact(2 * width).map(line).collect()
}
