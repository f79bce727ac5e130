//! The forms of standard output.

pub mod advice;
pub mod board;
mod candidates;
mod json;
pub mod photo;
mod pretty;
pub mod terminal;
mod walls;

use std::io::{self, Write};

use crate::board::View;
use crate::command::arguments::{Arguments, Format};
use crate::command::report::Report;
use terminal::Terminal;

pub struct Renderer<'a> {
    pub arguments: &'a Arguments,
    pub terminal: Terminal,
    pub has_shown: bool,
}

impl Renderer<'_> {
    pub fn render(
        &mut self,
        out: &mut impl Write,
        source: &str,
        report: &Report,
    ) -> io::Result<()> {
        let (format, answer) = (self.arguments.format, report.answer());
        let takes_lines = format == Format::Rows || (format == Format::Pretty && answer.is_some());
        if takes_lines && std::mem::replace(&mut self.has_shown, true) {
            writeln!(out)?;
        }
        match format {
            Format::Pretty => pretty::write(out, source, report, self.arguments, &self.terminal),
            Format::Json => writeln!(out, "{}", json::line(source, report)?),
            _ => {
                let text = answer.and_then(|answer| bare(&answer.view, format));
                writeln!(out, "{}", text.unwrap_or_else(|| report.status()))
            }
        }
    }
}

fn bare(view: &View, format: Format) -> Option<String> {
    match format {
        Format::Link => view.puzzle().to_link(),
        Format::Url => view.puzzle().to_url(),
        Format::Rows => Some(view.to_rows()?.trim_end().to_owned()),
        _ => view.to_line(),
    }
}
