//! A grid and its words on a page of a PDF. Lengths are in points.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str};

use super::shading::{shaded_cells, traced_diagonals};
use crate::sudoku::{Cell, Grid, Line, Puzzle};

/// The sizes of type, in cells.
const DIGIT_SIZE: f32 = 0.69;
const SUM_SIZE: f32 = 0.2;
/// The width and the height of Helvetica's digits, in units of its size.
pub const DIGIT_SHAPE: [f32; 2] = [0.556, 0.71];
/// In Windows-1252.
const ELLIPSIS: u8 = 0x85;
/// Both are standard fonts, which need no embedding.
pub const PLAIN: Name = Name(b"Helvetica");
pub const BOLD: Name = Name(b"Helvetica-Bold");

pub fn write(content: &mut Content, text: &[u8], font: Name, size: f32, [x, y]: [f32; 2]) {
    content.begin_text().set_font(font, size).next_line(x, y).show(Str(text)).end_text();
}

/// With a solution, the givens are bold among its digits.
pub fn draw(
    content: &mut Content,
    puzzle: &Puzzle,
    solution: Option<&Grid>,
    [left, top]: [f32; 2],
    side: f32,
) {
    let (layout, ruling) = (&puzzle.layout, puzzle.layout.ruling());
    let cell_size = side / layout.shape().side() as f32;
    let at = |[x, y]: [f32; 2]| [left + cell_size * x, top - cell_size * y];
    let within = |cell: Cell, [x, y]: [f32; 2]| at([f32::from(cell.x) + x, f32::from(cell.y) + y]);
    content.set_fill_gray(0.85).set_line_cap(LineCapStyle::ProjectingSquareCap);
    for [x, y] in shaded_cells(layout).iter().map(|cell| within(cell, [0.0, 1.0])) {
        content.rect(x, y, cell_size, cell_size).fill_nonzero();
    }
    let mut stroke = |lines: &[Line], width: f32, grey: f32, dashes: &[f32]| {
        content
            .set_stroke_gray(grey)
            .set_line_width(width)
            .set_dash_pattern(dashes.iter().copied(), 0.0);
        for [[x, y], [to_x, to_y]] in lines.iter().map(|line| line.map(at)) {
            content.move_to(x, y).line_to(to_x, to_y).stroke();
        }
    };
    // A solution is too small for sums.
    let cages = if solution.is_some() { &[] } else { layout.cages() };
    if !cages.is_empty() {
        stroke(&ruling.cages, 0.6, 0.0, &[2.0, 2.5]);
    }
    stroke(&traced_diagonals(layout), 0.6, 0.5, &[]);
    stroke(&ruling.thin, 0.5, 0.0, &[]);
    stroke(&ruling.heavy, if solution.is_some() { 1.4 } else { 2.0 }, 0.0, &[]);
    let extent =
        |text: &str, size: f32| [DIGIT_SHAPE[0] * text.len() as f32 * size, DIGIT_SHAPE[1] * size];
    for (cage, sum) in cages.iter().filter_map(|cage| Some((cage, cage.sum?.to_string()))) {
        let [width, height] = extent(&sum, SUM_SIZE);
        let [x, y] = within(cage.first(), [0.04, height + 0.09]);
        // The sum interrupts the cage's line.
        content.set_fill_gray(1.0).rect(
            x,
            y,
            (width + 0.05) * cell_size,
            (height + 0.05) * cell_size,
        );
        content.fill_nonzero().set_fill_gray(0.0);
        write(
            content,
            sum.as_bytes(),
            PLAIN,
            SUM_SIZE * cell_size,
            within(cage.first(), [0.06, height + 0.06]),
        );
    }
    content.set_fill_gray(0.0);
    for (cell, label) in
        solution.unwrap_or(&puzzle.givens).digits().map(|(cell, digit)| (cell, layout.label(digit)))
    {
        let [width, height] = extent(label, DIGIT_SIZE);
        let start = within(cell, [(1.0 - width) / 2.0, (1.0 + height) / 2.0]);
        let font = if solution.is_some() && puzzle.givens[cell].is_some() { BOLD } else { PLAIN };
        write(content, label.as_bytes(), font, DIGIT_SIZE * cell_size, start);
    }
}

/// The standard fonts have only the letters of Windows-1252, so others are spelled in those.
fn in_latin_letters(text: &str) -> Vec<u8> {
    let spelled = |symbol: char| match encoding_rs::WINDOWS_1252.encode(&symbol.to_string()) {
        _ if symbol.is_control() => vec![b'?'],
        (bytes, _, false) => bytes.into_owned(),
        _ => deunicode::deunicode_char(symbol)
            .unwrap_or("?")
            .bytes()
            .filter(|byte| *byte >= b' ')
            .collect(),
    };
    text.chars().flat_map(spelled).collect()
}

/// No narrower than Helvetica's letter, in units of its size.
fn letter_width(letter: u8) -> f32 {
    match letter {
        b'm' | b'w' | b'M' | b'W' | b'@' | b'%' | 0x80.. => 1.02,
        b'A'..=b'Z' | b'&' => 0.78,
        _ => 0.59,
    }
}

/// A text that is too wide in type of this size loses its start.
pub fn fitted(source: &str, size: f32, width: f32) -> Vec<u8> {
    let (letters, mut room) = (in_latin_letters(source), width / size - letter_width(ELLIPSIS));
    let has_room = |letter: &&u8| {
        room -= letter_width(**letter);
        room >= 0.0
    };
    match letters.len() - letters.iter().rev().take_while(has_room).count() {
        0 => letters,
        surplus => [&[ELLIPSIS], &letters[surplus..]].concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caption_fits_above_its_grid_and_spells_other_scripts() {
        assert_eq!(fitted("Судоку/café.jpg", 8.0, 234.0), b"Sudoku/caf\xE9.jpg");
        let wide = fitted(&"W".repeat(40), 8.0, 234.0);
        // Helvetica's W is 0.944 wide, and its ellipsis 1.
        assert!(wide[0] == ELLIPSIS && (wide.len() as f32 * 0.944 + 1.0) * 8.0 <= 234.0);
    }
}
