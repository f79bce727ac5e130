//! The puzzle as read beside its solution, and what there is to say about them.

use std::fmt::{self, Write};

use sudoku_scan::{Cell, Grid};

use super::board::{self, Board, Look};
use super::{Renderer, printable, sentences, title};
use crate::arguments::Arguments;
use crate::report::{Answer, Report};

pub fn write(out: &mut String, source: &str, report: &Report, renderer: &Renderer) -> fmt::Result {
    let Some(answer) = report.answer() else { return Ok(()) };
    let arguments = renderer.arguments;
    let mut boards = vec![puzzle_board(answer, arguments)];
    let solutions = &answer.verdict.solutions;
    for (solution, number) in solutions.iter().filter(|_| arguments.shows_solution()).zip(1..) {
        let heading = answer
            .verdict
            .solution()
            .map_or(format!("Solution {number}"), |_| "Solution".to_owned());
        boards.push(solution_board(heading, solution, answer));
    }

    writeln!(out, "{}", printable(&title(source, report.place)))?;
    for line in board::lines(&boards, renderer.is_coloured) {
        writeln!(out, "{line}")?;
    }
    writeln!(out)?;
    for sentence in sentences::all(report, answer, arguments) {
        writeln!(out, "{}", printable(&sentence))?;
    }
    Ok(())
}

fn puzzle_board(answer: &Answer, arguments: &Arguments) -> Board {
    let (puzzle, doubts) = (&answer.puzzle, answer.doubts());
    let is_in_conflict =
        |cell: Cell| answer.verdict.conflicts.iter().any(|c| c.cells.contains(&cell));
    Board::new(if answer.scan.is_some() { "As read" } else { "Puzzle" }, |cell| {
        let digit = puzzle.givens[cell].or(puzzle.entries[cell]);
        if puzzle.unclear_entries.contains(&cell) && (arguments.check || arguments.hint) {
            // Its reading may have been swayed by the solution.
            (None, Look::Doubtful)
        } else if answer.corrections().iter().any(|correction| correction.cell == cell) {
            (digit, Look::Corrected)
        } else if doubts.contains(&cell) {
            (digit, Look::Doubtful)
        } else if is_in_conflict(cell) || answer.mistakes().contains(&cell) {
            (digit, Look::Wrong)
        } else if puzzle.givens[cell].is_some() {
            (digit, Look::Given)
        } else {
            (digit, digit.map_or(Look::Blank, |_| Look::Entry))
        }
    })
}

fn solution_board(heading: String, solution: &Grid, answer: &Answer) -> Board {
    Board::new(heading, |cell| {
        let look = if answer.puzzle.givens[cell].is_some() {
            Look::Given
        } else if answer.verdict.suspects.contains(&cell) {
            Look::Differing
        } else if answer.puzzle.entries[cell] == solution[cell] {
            Look::Entry
        } else {
            Look::Filled
        };
        (solution[cell], look)
    })
}
