//! The puzzle as read beside its solution, and what there is to say about them.

use std::collections::HashSet;
use std::io::{self, Write};

use crate::Status;
use crate::board::{Board, HintLevel, Showing, View};

use super::terminal::{Drawn, Terminal};
use super::{advice, board, candidates};
use crate::command::arguments::Arguments;
use crate::command::messages::printable;
use crate::command::report::Report;

/// Further solutions take a line each.
const MOST_DRAWN_SOLUTIONS: usize = 9;

pub fn write(
    out: &mut impl Write,
    source: &str,
    report: &Report,
    arguments: &Arguments,
    terminal: &Terminal,
) -> io::Result<()> {
    let Some(answer) = report.answer() else { return Ok(()) };
    let view = &answer.view;
    let say = |out: &mut dyn Write, sentence: &str| {
        let text = printable(sentence);
        if text.len() <= terminal.width {
            return writeln!(out, "{text}");
        }
        let options = textwrap::Options::new(terminal.width)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        writeln!(out, "{}", textwrap::fill(&text, options))
    };
    say(out, &report.origin.title(source))?;
    let boards = boards(view, answer.scan.is_some());
    let show = |out: &mut dyn Write, drawn: Drawn| match drawn {
        Ok(lines) => lines.iter().try_for_each(|line| writeln!(out, "{line}")),
        Err(needed) => say(
            out,
            &format!("This needs a terminal of {needed} columns, or --overlay to draw it."),
        ),
    };
    show(out, board::lines(&boards, view.puzzle().variant(), terminal))?;
    let position = &boards[0].1;
    if position.squares.iter().any(|square| !square.marks.is_empty() || square.has_unclear_mark)
        && view.steps().is_empty()
        && view.status() != Status::Uncertain
    {
        writeln!(out, "\n  Your marks")?;
        show(out, candidates::lines(position, terminal))?;
    }
    if view.solution_lines().len() > MOST_DRAWN_SOLUTIONS {
        writeln!(out, "\nThe other solutions:")?;
        view.solution_lines()
            .skip(MOST_DRAWN_SOLUTIONS)
            .try_for_each(|line| writeln!(out, "{line}"))?;
    }
    writeln!(out)?;
    advice::findings(answer, true).iter().try_for_each(|line| say(out, line))?;

    let (is_hint, mut explained) = (view.help().hint_level().is_some(), HashSet::new());
    for (index, step) in view.steps().iter().enumerate() {
        // An explanation's many singles need no drawing.
        let is_worth_a_look = is_hint || !step.places_a_digit();
        if is_worth_a_look && step.is_whole() {
            writeln!(out)?;
            show(out, drawn_step(view, index, terminal))?;
            writeln!(out)?;
        }
        say(out, &advice::step(view, step, index + 1))?;
        if let Some(technique) =
            step.technique().filter(|&t| is_worth_a_look && explained.insert(t))
        {
            say(out, &format!("Why: {}", technique.why()))?;
        }
    }
    let closing = advice::closing(report, answer, arguments);
    advice::after_steps(view).iter().chain(&closing).try_for_each(|line| say(out, line))
}

/// A single is shown without candidates, and one step only with those that it uses.
fn drawn_step(view: &View, index: usize, terminal: &Terminal) -> Drawn {
    if view.steps()[index].places_a_digit() {
        let board = view.board(Showing::Reasons(index));
        return board::lines(&[(String::new(), board)], view.puzzle().variant(), terminal);
    }
    let is_one_step = view.help().hint_level() == Some(HintLevel::Step);
    let showing = if is_one_step { Showing::Reasons(index) } else { Showing::Candidates(index) };
    candidates::lines(&view.board(showing), terminal)
}

fn boards(view: &View, is_picture: bool) -> Vec<(String, Board)> {
    let heading = if is_picture { "As read" } else { "Puzzle" };
    let solved = (0..view.solution_lines().len().min(MOST_DRAWN_SOLUTIONS)).map(|index| {
        let is_only = view.status() == Status::Unique;
        let heading =
            if is_only { "Solution".to_owned() } else { format!("Solution {}", index + 1) };
        (heading, view.board(Showing::Solution(index)))
    });
    [(heading.to_owned(), board::position(view))].into_iter().chain(solved).collect()
}
