//! The puzzle as read beside its solution, and what there is to say about them.

use std::collections::HashSet;
use std::io::{self, Write};

use sudoku_scan::{Grid, View};

use super::board::{self, Board};
use super::{Renderer, advice, candidates, printable};
use crate::report::Report;

/// Further solutions take a line each.
const MOST_DRAWN_SOLUTIONS: usize = 9;

pub fn write(
    out: &mut impl Write,
    source: &str,
    report: &Report,
    renderer: &Renderer,
) -> io::Result<()> {
    let Some(answer) = report.answer() else { return Ok(()) };
    let view = &answer.view;
    let say = |out: &mut dyn Write, sentence: &str| {
        let text = printable(sentence);
        if text.len() <= renderer.width {
            return writeln!(out, "{text}");
        }
        let options = textwrap::Options::new(renderer.width)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        writeln!(out, "{}", textwrap::fill(&text, options))
    };
    let (drawn, listed) = view.solutions.split_at(view.solutions.len().min(MOST_DRAWN_SOLUTIONS));
    say(out, &report.place.title(source))?;
    let boards = boards(view, answer.scan.is_some(), drawn);
    board::lines(&boards, &view.puzzle.rules, renderer)
        .iter()
        .try_for_each(|line| writeln!(out, "{line}"))?;
    if !listed.is_empty() {
        writeln!(out, "\nThe other solutions:")?;
        listed.iter().try_for_each(|solution| writeln!(out, "{solution}"))?;
    }
    writeln!(out)?;
    advice::findings(answer, true).iter().try_for_each(|line| say(out, line))?;

    let (is_hint, mut explained) = (view.help.hint.is_some(), HashSet::new());
    for (step, number) in view.steps.iter().zip(1..) {
        // An explanation's many singles need no candidates.
        let is_worth_a_look = is_hint || step.placed.is_none();
        if let Some(position) = step.position.as_ref().filter(|_| is_worth_a_look) {
            writeln!(out, "\n{}\n", candidates::lines(view, step, position, renderer).join("\n"))?;
        }
        say(out, &advice::step(view, step, number))?;
        if let Some(technique) = step.technique.filter(|&t| is_worth_a_look && explained.insert(t))
        {
            say(out, &format!("Why: {}", technique.why()))?;
        }
    }
    let closing = advice::closing(report, answer, renderer.arguments);
    advice::after_steps(view).iter().chain(&closing).try_for_each(|line| say(out, line))
}

fn boards(view: &View, is_picture: bool, solutions: &[Grid]) -> Vec<Board> {
    let puzzle = Board::new(if is_picture { "As read" } else { "Puzzle" }, |cell| view.cell(cell));
    let solved = solutions.iter().zip(1..).map(|(solution, number)| {
        let heading =
            view.solution().map_or(format!("Solution {number}"), |_| "Solution".to_owned());
        Board::new(heading, |cell| view.solved_cell(solution, cell))
    });
    [puzzle].into_iter().chain(solved).collect()
}
