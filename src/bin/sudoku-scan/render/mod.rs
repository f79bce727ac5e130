//! The forms of standard output.

mod board;
mod json;
mod pretty;
mod sentences;

use std::fmt::Write;

use sudoku_scan::text;

use crate::arguments::{Arguments, Format};
use crate::report::{Place, Report};
pub use sentences::asides;

pub struct Renderer<'a> {
    pub arguments: &'a Arguments,
    pub is_coloured: bool,
}

impl Renderer<'_> {
    /// Appends a report. `follows` says whether something was shown before it.
    pub fn render(&self, out: &mut String, source: &str, report: &Report, follows: bool) {
        let (format, answer) = (self.arguments.format, report.answer());
        if follows && (format == Format::Rows || (format == Format::Pretty && answer.is_some())) {
            out.push('\n');
        }
        let grid = answer.and_then(|answer| {
            let is_solving = self.arguments.shows_solution() && format != Format::Url;
            if is_solving { answer.verdict.solution() } else { Some(&answer.puzzle.givens) }
        });
        // Writing to a string can't fail.
        let _ = match (format, grid) {
            (Format::Pretty, _) => pretty::write(out, source, report, self),
            (Format::Json, _) => writeln!(out, "{}", json::line(source, report, self.arguments)),
            (_, None) => writeln!(out, "{}", report.status()),
            (Format::Line, Some(grid)) => writeln!(out, "{grid}"),
            (Format::Rows, Some(grid)) => write!(out, "{}", text::to_rows(grid)),
            (Format::Url, Some(grid)) => writeln!(out, "{}", text::to_url(grid)),
        };
    }
}

/// The input's name, and the puzzle's place in it if there are others.
pub fn title(source: &str, place: Place) -> String {
    match place {
        Place { is_one_of_many: true, line: Some(line), .. } => format!("{source}, line {line}"),
        Place { is_one_of_many: true, page: Some(page), index, .. } => {
            format!("{source}, page {page}, grid {index}")
        }
        Place { is_one_of_many: true, index, .. } => format!("{source}, grid {index}"),
        Place { page: Some(page @ 2..), .. } => format!("{source}, page {page}"),
        _ => source.to_owned(),
    }
}

/// Whether a character could steer a terminal, or reorder the text around it.
fn is_unsafe(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The text with such characters spelled out.
pub fn printable(text: &str) -> String {
    escaped(text, |symbol| symbol.escape_default().to_string())
}

fn escaped(text: &str, spell: impl Fn(char) -> String) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_unsafe(symbol) { safe += &spell(symbol) } else { safe.push(symbol) }
    }
    safe
}
