//! Standard output and standard error: results, messages and the progress bar.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use crate::command::arguments::{Arguments, Format};
use crate::command::exit::Exit;
use crate::command::input::{Input, describe};
use crate::command::messages::{printable, quoted};
use crate::command::render::terminal::Terminal;
use crate::command::render::{Renderer, advice};
use crate::command::report::Report;
use crate::command::store::index::Row;
use crate::command::tally::Tally;

pub struct Console<'a> {
    arguments: &'a Arguments,
    renderer: Renderer<'a>,
    bar: ProgressBar,
    tally: Tally,
    exit: Exit,
    /// False once standard output has failed, as when its reader has gone.
    is_read: bool,
    has_several_inputs: bool,
    /// Whether results were only counted, and not shown.
    has_been_quiet: bool,
    last_words: Vec<String>,
}

impl<'a> Console<'a> {
    pub fn new(arguments: &'a Arguments, input_count: usize) -> Console<'a> {
        let bar = if io::stderr().is_terminal() && input_count > 1 {
            let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
            ProgressBar::new(input_count as u64)
                .with_style(style.unwrap_or(ProgressStyle::default_bar()))
        } else {
            ProgressBar::hidden()
        };
        let renderer = Renderer { arguments, terminal: Terminal::new(), has_shown: false };
        Console {
            arguments,
            renderer,
            bar,
            tally: Tally::default(),
            exit: Exit::Success,
            is_read: true,
            has_several_inputs: input_count > 1 && !arguments.combine,
            has_been_quiet: false,
            last_words: Vec::new(),
        }
    }

    pub fn is_read(&self) -> bool {
        self.is_read
    }

    pub fn say(&self, message: &str) {
        self.bar.suspend(|| say(message));
    }

    pub fn fail(&mut self, message: &str, exit: Exit) {
        self.say(message);
        self.exit = self.exit.max(exit);
    }

    /// Shows some of the reports on the input with this number, from 0.
    pub fn show(&mut self, input: &Input, number: usize, reports: &[Report]) {
        let (source, arguments) = (input.name.to_string_lossy(), self.arguments);
        if reports.is_empty() {
            self.say(&format!("{source}: skipped, as it is no picture or puzzle"));
        }
        let is_first_of_several = self.tally.total() < 2 && self.tally.total() + reports.len() >= 2;
        if is_first_of_several && (arguments.is_playing() || !arguments.set.is_empty()) {
            self.say("there are several puzzles, and --set, --enter and --mark apply to each");
        }
        let is_one_of_many = reports.first().is_some_and(|first| first.origin.is_one_of_many);
        if arguments.is_extracting() && (self.has_several_inputs || is_one_of_many) {
            for report in reports {
                self.exit = self.exit.max(report.exit());
                self.tally.add(&source, report);
            }
            self.has_been_quiet = true;
            return self.advance(number);
        }
        let mut out = BufWriter::with_capacity(1 << 16, self.renderer.terminal.out());
        let printed = self.bar.suspend(|| {
            let mut printed = Ok(());
            for report in reports {
                self.exit = self.exit.max(report.exit());
                self.tally.add(&source, report);
                if self.is_read {
                    printed =
                        printed.and_then(|()| self.renderer.render(&mut out, &source, report));
                }
                for message in messages(&source, report, arguments) {
                    printed = printed.and_then(|()| out.flush());
                    say(&message);
                }
            }
            printed.and_then(|()| out.flush())
        });
        self.advance(number);
        self.note_printing(printed);
    }

    /// The input with this number is done.
    pub fn advance(&self, number: usize) {
        self.bar.set_position(self.tally.passed_inputs + number as u64 + 1);
    }

    pub fn end_progress(&self) {
        self.bar.finish_and_clear();
    }

    /// Counts the results of an input that an earlier run has finished.
    pub fn pass_over(&mut self, rows: &[Row]) {
        self.exit = rows.iter().map(Row::exit).fold(self.exit, Exit::max);
        self.tally.pass_over(rows);
        self.has_been_quiet = true;
    }

    pub fn note_printing(&mut self, printed: io::Result<()>) {
        let Err(error) = printed else { return };
        if std::mem::take(&mut self.is_read) && error.kind() != io::ErrorKind::BrokenPipe {
            self.fail(&format!("can't write the output: {}", describe(&error)), Exit::Error);
        }
    }

    /// Says this after the summary.
    pub fn say_last(&mut self, message: String) {
        self.last_words.push(message);
    }

    fn next_step(&self) -> Option<String> {
        let path = |path: &Path| quoted(&path.to_string_lossy());
        let Arguments { output, collect, print, .. } = self.arguments;
        Some(match self.arguments.output_folder() {
            Some(folder) if self.tally.has_trouble() => {
                format!(
                    "Next, go through those that need a look: sudoku-scan --review {}",
                    path(folder)
                )
            }
            None if self.tally.has_trouble() => {
                "Next, run it with -o and a folder, and then with --review, to go through those."
                    .to_owned()
            }
            _ if print.is_some() => format!("Next, print {}.", print.as_ref()?.display()),
            _ => format!(
                "Next, you can make a booklet: sudoku-scan -r {} --print puzzles.pdf",
                path(output.as_ref().or(collect.as_ref())?)
            ),
        })
    }

    pub fn close(self) -> Exit {
        self.end_progress();
        let is_wanted = self.is_read || self.arguments.outputs().next().is_some();
        let folder = self.arguments.output_folder().filter(|_| self.has_been_quiet);
        if self.has_been_quiet || (self.tally.total() > 1 && is_wanted) {
            self.tally.lines(folder).iter().for_each(|line| say(line));
        } else {
            self.tally.left_out().iter().for_each(|line| say(line));
        }
        self.last_words.iter().for_each(|line| say(line));
        self.next_step().filter(|_| self.has_been_quiet).iter().for_each(|line| say(line));
        self.exit
    }
}

/// Writes a line to standard error. There is nowhere to report a failure of that.
fn say(message: &str) {
    io::stderr().write_all(format!("sudoku-scan: {}\n", printable(message)).as_bytes()).ok();
}

fn messages(source: &str, report: &Report, arguments: &Arguments) -> Vec<String> {
    let mut messages: Vec<String> = report.errors().cloned().collect();
    messages.extend(report.refusals.iter().map(|refusal| format!("warning: {refusal}")));
    if !matches!(arguments.format, Format::Pretty | Format::Json) {
        messages.extend(advice::asides(report, arguments));
    }
    // A text error names its line itself.
    let name = || {
        if report.answer().is_some() || report.origin.page.is_some() {
            report.origin.title(source)
        } else {
            source.to_owned()
        }
    };
    messages.into_iter().map(|message| format!("{}: {message}", name())).collect()
}
