//! Standard output and standard error: results, messages, the progress bar and the tally.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressStyle};

use crate::arguments::{Arguments, Format};
use crate::exit::Exit;
use crate::inputs::{Input, describe};
use crate::render::{self, Renderer, printable};
use crate::report::Report;

pub struct Console<'a> {
    arguments: &'a Arguments,
    renderer: Renderer<'a>,
    bar: ProgressBar,
    /// Reports by status, kept only for a terminal.
    tally: Option<BTreeMap<String, usize>>,
    exit: Exit,
    has_shown: bool,
}

impl<'a> Console<'a> {
    pub fn new(arguments: &'a Arguments, input_count: usize) -> Console<'a> {
        let is_watched = io::stderr().is_terminal();
        let bar = if is_watched && input_count > 1 {
            let style = ProgressStyle::with_template("{bar:40} {pos}/{len}, {eta} left");
            ProgressBar::new(input_count as u64)
                .with_style(style.unwrap_or(ProgressStyle::default_bar()))
        } else {
            ProgressBar::hidden()
        };
        let is_coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let renderer = Renderer { arguments, is_coloured };
        Console {
            arguments,
            renderer,
            bar,
            tally: is_watched.then(BTreeMap::new),
            exit: Exit::Success,
            has_shown: false,
        }
    }

    /// Writes a line to standard error. There is nowhere to report a failure of that.
    pub fn say(&self, message: &str) {
        let line = format!("sudoku-scan: {}\n", printable(message));
        self.bar.suspend(|| io::stderr().write_all(line.as_bytes()).ok());
    }

    pub fn fail(&mut self, message: &str, exit: Exit) {
        self.say(message);
        self.exit = self.exit.max(exit);
    }

    /// Shows some of the reports on the input with this number, from 0.
    pub fn show(&mut self, input: &Input, number: usize, reports: &[Report]) -> io::Result<()> {
        let source = input.name.to_string_lossy();
        if reports.is_empty() {
            self.say(&format!("{source}: skipped, as it is no picture or puzzle"));
        }
        let mut text = String::new();
        for report in reports {
            self.renderer.render(&mut text, &source, report, self.has_shown);
            self.has_shown |= !text.is_empty();
            self.exit = self.exit.max(report.exit(self.arguments));
            if let Some(tally) = &mut self.tally {
                *tally.entry(report.status()).or_default() += 1;
            }
            let mut messages: Vec<String> = report.errors().cloned().collect();
            if !matches!(self.arguments.format, Format::Pretty | Format::Json) {
                messages.extend(render::asides(report, self.arguments));
            }
            if !messages.is_empty() {
                self.print(&std::mem::take(&mut text))?;
                let name = if report.answer().is_some() {
                    render::title(&source, report.place)
                } else {
                    source.to_string()
                };
                messages.iter().for_each(|message| self.say(&format!("{name}: {message}")));
            }
        }
        self.bar.set_position(number as u64 + 1);
        self.print(&text)
    }

    fn print(&self, text: &str) -> io::Result<()> {
        // Colour is already left out where unwanted; this only adapts it to old Windows consoles.
        let choice =
            if self.renderer.is_coloured { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        self.bar.suspend(|| AutoStream::new(io::stdout().lock(), choice).write_all(text.as_bytes()))
    }

    pub fn close(mut self, printed: io::Result<()>) -> Exit {
        self.bar.finish_and_clear();
        match printed {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return self.exit,
            Err(error) => {
                self.fail(&format!("can't write the output: {}", describe(&error)), Exit::Error)
            }
            Ok(()) => {}
        }
        let tally = self.tally.take().unwrap_or_default();
        let total: usize = tally.values().sum();
        if total > 1 {
            let counts: Vec<String> =
                tally.iter().rev().map(|(status, n)| format!("{n} {status}")).collect();
            self.say(&format!("{total} results: {}", counts.join(", ")));
        }
        self.exit
    }
}
