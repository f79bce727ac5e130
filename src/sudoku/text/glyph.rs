//! The characters of a line: digits, blanks and separators, however they are typed.

use crate::sudoku::Digit;

const BLANKS: &str = ".0_-*xX?·•∙⋅□○◯–—−";
const PUNCTUATION: &str = "+:,;!/\\()[]{}\"'`“”‘’=";
/// The zero of each script that has decimal digits. In Unicode, its 1 to 9 follow it.
const ZEROS: [u32; 75] = [
    0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xDE6,
    0xE50, 0xED0, 0xF20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90, 0x1B50,
    0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10,
    0x104A0, 0x10D30, 0x10D40, 0x11066, 0x110F0, 0x11136, 0x111D0, 0x112F0, 0x11450, 0x114D0,
    0x11650, 0x116C0, 0x116D0, 0x116DA, 0x11730, 0x118E0, 0x11950, 0x11BF0, 0x11C50, 0x11D50,
    0x11DA0, 0x11F50, 0x16130, 0x16A60, 0x16AC0, 0x16B50, 0x16D70, 0x1CCF0, 0x1D7CE, 0x1D7D8,
    0x1D7E2, 0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0, 0x1E4F0, 0x1E5F1, 0x1E950, 0x1FBF0,
];

/// A cell as written. A space stands for a field that was left empty.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    /// In characters, from 1.
    pub column: usize,
}

impl Glyph {
    pub fn is_empty(self) -> bool {
        self.symbol == ' '
    }

    pub fn is_cell(self) -> bool {
        self.is_empty() || self.symbol.is_ascii_digit() || BLANKS.contains(self.symbol)
    }

    pub fn digit(self) -> Option<Digit> {
        Digit::new(self.symbol.to_digit(10)? as u8)
    }
}

pub fn is_bar(symbol: char) -> bool {
    "|¦│┃║┆┊╎".contains(symbol)
}

pub fn is_separator(symbol: char) -> bool {
    let is_box_drawing = ('\u{2500}'..='\u{257F}').contains(&symbol);
    symbol.is_whitespace() || is_bar(symbol) || is_box_drawing || PUNCTUATION.contains(symbol)
}

/// The characters with their columns: digits and wide forms as in ASCII, and invisible ones left out.
pub fn glyphs_of(raw: &str) -> Vec<Glyph> {
    let plain = |symbol: char| match symbol {
        _ if symbol.is_ascii_graphic() => Some(symbol),
        '\u{FEFF}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(symbol) - 0xFEE0),
        '・' | '。' | '〇' => Some('.'),
        '،' => Some(','),
        _ if symbol.is_whitespace() && symbol != '\t' => Some(' '),
        _ => decimal_digit(symbol).or(Some(symbol)),
    };
    let mut glyphs = Vec::new();
    for (symbol, column) in raw.chars().filter_map(plain).zip(1..) {
        // Word processors turn three dots into one character.
        let (symbol, count) = if symbol == '…' { ('.', 3) } else { (symbol, 1) };
        glyphs.extend(std::iter::repeat_n(Glyph { symbol, column }, count));
    }
    glyphs
}

/// Shortens the cells that data tools write as `7.0`, `null` or `NaN`, and Markdown as `**7**`.
pub fn without_spelled_out_cells(text: &[Glyph]) -> Vec<Glyph> {
    let mut glyphs = Vec::with_capacity(text.len());
    for word in text.chunk_by(|a, b| !is_separator(a.symbol) && !is_separator(b.symbol)) {
        let spelling: String = word.iter().take(5).map(|m| m.symbol.to_ascii_lowercase()).collect();
        match spelling.as_bytes() {
            [b'0'..=b'9', b'.', b'0'] => glyphs.push(word[0]),
            [b'*', b'*', b'1'..=b'9', b'*', b'*'] if word.len() == 5 => glyphs.push(word[2]),
            b"null" | b"none" | b"nil" | b"nan" | b"na" => {
                glyphs.push(Glyph { symbol: '.', ..word[0] })
            }
            _ => glyphs.extend(word),
        }
    }
    glyphs
}

fn decimal_digit(symbol: char) -> Option<char> {
    let zero = ZEROS.iter().rfind(|&&zero| zero <= u32::from(symbol))?;
    char::from_digit(u32::from(symbol) - zero, 10)
}

/// The runs of characters between separators.
pub fn words(text: &[Glyph]) -> impl Iterator<Item = &[Glyph]> + Clone {
    text.split(|glyph| is_separator(glyph.symbol)).filter(|word| !word.is_empty())
}
