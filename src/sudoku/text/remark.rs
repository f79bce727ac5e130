//! A whole row with a rating or a remark after it, as forums post them.

use super::glyph::{Glyph, is_separator};
use super::row::Row;

pub fn row_before_remark(line: usize, text: &[Glyph]) -> Option<Row> {
    let mut start = 0;
    for word in text.split_inclusive(|glyph| glyph.symbol.is_whitespace()) {
        let (before, rest) = text.split_at(start);
        start += word.len();
        let cells = Vec::from_iter(before.iter().copied().filter(|m| !is_separator(m.symbol)));
        if cells.len() > 9 || !cells.iter().all(|glyph| glyph.is_cell()) {
            return None;
        } else if cells.len() == 9 && is_remark(word, rest, is_one_word(before)) {
            return Some(Row { has_remark: true, ..Row::of(line, cells) });
        }
    }
    None
}

fn is_one_word(text: &[Glyph]) -> bool {
    text.split(|glyph| glyph.symbol.is_whitespace()).filter(|word| !word.is_empty()).count() == 1
}

/// One stray letter or digit is more likely a slip in the row.
fn is_remark(word: &[Glyph], rest: &[Glyph], follows_one_word: bool) -> bool {
    let letters =
        rest.iter().filter(|glyph| glyph.symbol.is_alphabetic() && !glyph.is_cell()).count();
    let word = String::from_iter(word.iter().map(|glyph| glyph.symbol));
    let number = word.trim().trim_matches(['(', ')']).split('/').next().unwrap_or_default();
    let is_rating = matches!(
        number.as_bytes(),
        [b'1'..=b'9', b'.', b'0'..=b'9'] | [b'1', b'0'..=b'2', b'.', b'0'..=b'9']
    );
    let starts_with_words = word.starts_with(|c: char| c.is_alphabetic() || "(<".contains(c));
    (letters >= 2 && starts_with_words) || (is_rating && follows_one_word)
}
