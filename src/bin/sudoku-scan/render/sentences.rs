//! Says in words what was found, and the next thing to try.

use sudoku_scan::{Cell, Digit, Doubt, Status};

use crate::arguments::Arguments;
use crate::report::{Answer, Report};

pub fn all(report: &Report, answer: &Answer, arguments: &Arguments) -> Vec<String> {
    let mut lines = verdict(answer, arguments);
    lines.extend(reading(answer, arguments));
    lines.extend(help(answer, arguments));
    lines
        .extend(report.saved.iter().map(|path| format!("Saved the puzzle as {}.", path.display())));
    lines.extend(report.overlay_saved.iter().map(|path| format!("Drew {}.", path.display())));
    lines.extend(next_try(report, answer));
    lines
}

/// What the bare formats have no room for, but must not go unsaid.
pub fn asides(report: &Report, arguments: &Arguments) -> Vec<String> {
    let Some(answer) = report.answer() else { return Vec::new() };
    let needs_reason = answer.verdict.status != Status::Unique
        && (answer.scan.is_some() || !report.place.is_one_of_many);
    let mut lines = if needs_reason { verdict(answer, arguments) } else { Vec::new() };
    lines.extend(reading(answer, arguments));
    lines.extend(help(answer, arguments));
    lines
}

fn names<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> String {
    cells.into_iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

fn verdict(answer: &Answer, arguments: &Arguments) -> Vec<String> {
    let (verdict, suspects) = (&answer.verdict, names(&answer.verdict.suspects));
    let (count, givens) = (verdict.solutions.len(), answer.puzzle.givens.digits().count());
    let mut lines = match verdict.status {
        Status::Unique => vec![format!("unique: the {givens} givens have exactly one solution.")],
        Status::Multiple => vec![
            match (verdict.count_is_exact, arguments.shows_solution()) {
                (true, _) => format!("multiple: the givens have {count} solutions."),
                (false, true) => format!(
                    "multiple: the givens have more than {}; --max-solutions lists more.",
                    counted(count, "solution", "solutions")
                ),
                (false, false) => "multiple: the givens have several solutions.".to_owned(),
            },
            format!("Those found differ in {suspects}. Look there for a missed clue."),
        ],
        Status::Conflict => vec!["conflict: a digit repeats.".to_owned()],
        Status::Unsolvable => vec![
            "unsolvable: no digit repeats, yet there is no solution.".to_owned(),
            match verdict.suspects.len() {
                0 => "No single given is to blame.".to_owned(),
                1 => format!("Removing {suspects} makes it solvable."),
                _ => format!("Removing any one of {suspects} makes it solvable."),
            },
        ],
        status => vec![
            match answer.scan.as_ref().and_then(|scan| scan.doubt) {
                Some(doubt) => format!("{status}: {doubt}."),
                None => {
                    format!("{status}: the file's \"#C uncertain\" line marks cells as in doubt.")
                }
            },
            format!("Please look at {}.", names(&answer.puzzle.uncertain)),
        ],
    };
    lines.extend(verdict.conflicts.iter().map(|conflict| format!("{conflict}.")));
    lines
}

/// What the scan changed, doubts or left out.
fn reading(answer: &Answer, arguments: &Arguments) -> Vec<String> {
    let unclear = &answer.puzzle.unclear_entries;
    let word = |digit: Option<Digit>| digit.map_or("blank".to_owned(), |digit| digit.to_string());
    let would_spoil = |cell| unclear.contains(cell) && (arguments.check || arguments.hint);
    let mut lines: Vec<String> = (answer.corrections().iter().filter(|c| !would_spoil(&c.cell)))
        .map(|c| {
            format!(
                "Corrected {}: it looked most like {}, but {} fits the rules.",
                c.cell,
                word(c.read),
                word(c.used)
            )
        })
        .collect();
    if !unclear.is_empty() {
        lines.push(format!("Please look at {}: hard to read, so not checked.", names(unclear)));
    }
    if let Some(others @ 1..) = answer.scan.as_ref().map(|scan| scan.other_grids) {
        let others = counted(others, "more grid", "more grids");
        lines.push(format!("The picture has {others}; --all-grids reads each."));
    }
    lines
}

/// The results of `--check`, `--hint` and `--explain`.
fn help(answer: &Answer, arguments: &Arguments) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(progress) = &answer.progress {
        let (wrong, remain) = (
            names(&progress.mistakes),
            counted(progress.remaining, "cell remains", "cells remain"),
        );
        let which = if answer.puzzle.unclear_entries.is_empty() { "All" } else { "All else" };
        match (progress.mistakes.len(), progress.remaining) {
            (1.., _) if arguments.hint => {
                lines.push(format!("Hint: first mend what is wrong: {wrong}."))
            }
            (count @ 1.., _) => {
                lines.push(format!("{}: {wrong}.", counted(count, "wrong entry", "wrong entries")))
            }
            (0, 0) => lines.push(format!("{which} is right, and the grid is full.")),
            (0, _) if arguments.check => lines.push(format!("{which} is right so far; {remain}.")),
            (0, _) => {}
        }
    } else if (arguments.check || arguments.hint || arguments.explain)
        && answer.verdict.status != Status::Unique
    {
        lines.push("Checks, hints and steps need a puzzle with one sure solution.".to_owned());
    }
    let Some(explanation) = &answer.explanation else { return lines };
    for (step, number) in explanation.steps.iter().zip(1..) {
        let label = if arguments.hint { "Hint:".to_owned() } else { format!("{number:3}.") };
        lines.push(format!("{label} {step} ({})", step.technique));
    }
    if let Some(hardest) = explanation.hardest().filter(|_| arguments.explain) {
        lines.push(format!("Difficulty: {} (hardest step: {hardest}).", explanation.difficulty()));
    }
    lines
}

fn next_try(report: &Report, answer: &Answer) -> Vec<String> {
    let verdict = &answer.verdict;
    let in_conflict = verdict.conflicts.iter().flat_map(|conflict| &conflict.cells);
    let example = answer.puzzle.uncertain.iter().chain(in_conflict).chain(&verdict.suspects).next();
    let set = format!(
        "--set {}=DIGIT (=. clears it)",
        example.map_or("CELL".to_owned(), Cell::to_string)
    );
    let mend = match (verdict.status, &report.saved, &answer.scan) {
        (Status::Unique, ..) => return Vec::new(),
        (Status::Uncertain, _, None) => {
            format!("Next: delete that line, or confirm each cell with {set}.")
        }
        (Status::Uncertain, Some(path), _) => {
            format!(
                "Next: confirm each with {set}, or mend {} and delete its #C uncertain line.",
                path.display()
            )
        }
        (_, Some(path), Some(_)) => format!(
            "Next: compare with the picture, then use {set}, or mend {} and run that.",
            path.display()
        ),
        _ => format!("Next: compare with the original, then use {set}."),
    };
    let retake = match answer
        .scan
        .as_ref()
        .and_then(|scan| scan.doubt)
        .filter(|_| verdict.status == Status::Uncertain)
    {
        Some(Doubt::OutsideFrame | Doubt::Hidden) => {
            Some("Or take a new picture with all 81 cells in view.")
        }
        Some(_) => Some("Or take a new picture: closer, sharper, and in more light."),
        None => None,
    };
    [mend].into_iter().chain(retake.map(str::to_owned)).collect()
}
