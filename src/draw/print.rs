//! Clean vector grids to print.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};

use super::ruling;
use crate::sudoku::{Puzzle, listed};

/// Lengths are in points. The grids keep to the part of A4 that a US Letter sheet has too.
const PAGE: [f32; 2] = [595.0, 842.0];
const CELL: f32 = 26.0;
/// The top left corner of each grid on a page.
const PLACES: [[f32; 2]; 4] = [[44.0, 730.0], [317.0, 730.0], [44.0, 390.0], [317.0, 390.0]];
const DIGIT_SIZE: f32 = 18.0;
const CAPTION_SIZE: f32 = 8.0;
/// The width and the height of Helvetica's digits, in units of its size.
const DIGIT_SHAPE: [f32; 2] = [0.556, 0.71];
/// A longer source loses its start, so that it fits above its grid.
const MOST_CAPTION_CHARACTERS: usize = 48;
const FONT: Name = Name(b"F");

/// Puzzles for a PDF, four to a page, each with its source and its difficulty.
#[derive(Clone, Debug, Default)]
pub struct Printout(Vec<(Puzzle, String)>);

impl Printout {
    /// Adds the puzzle's givens and rules.
    pub fn add(&mut self, puzzle: &Puzzle, source: &str) {
        self.0.push((puzzle.clone(), source.to_owned()));
    }

    /// Whether no puzzle was added.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The PDF file.
    pub fn to_pdf(&self) -> Vec<u8> {
        let (mut pdf, [catalog, tree, font]) = (Pdf::new(), [1, 2, 3].map(Ref::new));
        pdf.catalog(catalog).pages(tree);
        pdf.type1_font(font)
            .base_font(Name(b"Helvetica"))
            .encoding_predefined(Name(b"WinAnsiEncoding"));
        let mut pages = Vec::new();
        for (puzzles, number) in self.0.chunks(PLACES.len()).zip((4..).step_by(2)) {
            let mut content = Content::new();
            for ((puzzle, source), corner) in puzzles.iter().zip(PLACES) {
                draw(&mut content, puzzle, corner);
                caption(&mut content, puzzle, source, corner);
            }
            pdf.stream(Ref::new(number + 1), &content.finish());
            let mut page = pdf.page(Ref::new(number));
            page.parent(tree)
                .media_box(Rect::new(0.0, 0.0, PAGE[0], PAGE[1]))
                .contents(Ref::new(number + 1));
            page.resources().fonts().pair(FONT, font);
            pages.push(Ref::new(number));
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.finish()
    }
}

fn write(content: &mut Content, text: &[u8], size: f32, [x, y]: [f32; 2]) {
    content.begin_text().set_font(FONT, size).next_line(x, y).show(Str(text)).end_text();
}

fn draw(content: &mut Content, puzzle: &Puzzle, [left, top]: [f32; 2]) {
    let at =
        |[column, row]: [u8; 2]| [left + CELL * f32::from(column), top - CELL * f32::from(row)];
    content.set_fill_gray(0.85).set_line_cap(LineCapStyle::ProjectingSquareCap);
    for cell in ruling::shaded_cells(&puzzle.rules) {
        let [x, y] = at([cell.column() - 1, cell.row()]);
        content.rect(x, y, CELL, CELL).fill_nonzero();
    }
    let diagonals = ruling::diagonals(&puzzle.rules).into_iter().map(|ends| (ends, 0.6, 0.5));
    let sides = ruling::sides(&puzzle.rules).into_iter();
    let sides = sides.map(|side| (side.ends, if side.is_heavy { 2.0 } else { 0.5 }, 0.0));
    for (ends, width, grey) in diagonals.chain(sides) {
        let [[x, y], [to_x, to_y]] = ends.map(at);
        content
            .set_stroke_gray(grey)
            .set_line_width(width)
            .move_to(x, y)
            .line_to(to_x, to_y)
            .stroke();
    }
    content.set_fill_gray(0.0);
    let [across, up] = DIGIT_SHAPE.map(|share| (CELL - share * DIGIT_SIZE) / 2.0);
    for (cell, digit) in puzzle.givens.digits() {
        let [x, y] = at([cell.column() - 1, cell.row()]);
        write(content, digit.to_string().as_bytes(), DIGIT_SIZE, [x + across, y + up]);
    }
}

fn caption(content: &mut Content, puzzle: &Puzzle, source: &str, [left, top]: [f32; 2]) {
    let surplus = source.chars().count().saturating_sub(MOST_CAPTION_CHARACTERS);
    let kept = (surplus > 0).then_some('…').into_iter().chain(source.chars().skip(surplus));
    // The standard fonts have only the letters of Windows-1252.
    let letter = |symbol: char| match encoding_rs::WINDOWS_1252.encode(&symbol.to_string()) {
        (bytes, _, false) if !symbol.is_control() => bytes[0],
        _ => b'?',
    };
    write(content, &Vec::from_iter(kept.map(letter)), CAPTION_SIZE, [left, top + 26.0]);
    let difficulty =
        puzzle.rules.difficulty(&puzzle.givens).map(|difficulty| difficulty.to_string());
    let rules = puzzle.rules.variant().names();
    let rules = (!rules.is_empty()).then(|| format!("{} rules", listed(rules)));
    let kind = Vec::from_iter(difficulty.into_iter().chain(rules)).join(", ");
    write(content, kind.as_bytes(), CAPTION_SIZE, [left, top + 14.0]);
}
