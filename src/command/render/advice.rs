//! Adds to a view's sentences the files and options that go with them.

use crate::board::{Choice, Edit, HintLevel, Step, View};
use crate::command::arguments::{Arguments, Format};
use crate::command::report::{Answer, Earlier, Report};
use crate::{About, Question, Reason, Status};

/// What comes before the steps.
pub fn findings(answer: &Answer, with_verdict: bool) -> Vec<String> {
    let (view, mut lines) = (&answer.view, Vec::new());
    if with_verdict {
        lines.push(format!("{}: {}.", view.status(), view.reason()));
        lines.extend(view.question().map(|question| question.text));
        lines.extend(view.leads());
        lines.extend(
            view.suggested_rules()
                .map(|rules| format!("If the puzzle has those rules, add --rules {rules}.")),
        );
    }
    if let Some(Earlier { path, has_answers: true, .. }) = &answer.earlier {
        lines.push(format!(
            "Your earlier answers are taken from {}; --force starts anew.",
            path.display()
        ));
    }
    lines.extend(view.notes());
    if let Some(others @ 1..) =
        answer.scan.as_ref().map(|scan| scan.other_grids()).filter(|_| !answer.has_siblings)
    {
        let grids = if others == 1 { "grid" } else { "grids" };
        lines.push(format!("The picture has {others} more {grids}; --all-grids reads each."));
    }
    lines.extend(view.progress());
    lines
}

pub fn step(view: &View, step: &Step, number: usize) -> String {
    let label = if view.help().hint_level().is_some() {
        "Hint:".to_owned()
    } else {
        format!("{number:3}.")
    };
    let name = step.technique().map_or(String::new(), |technique| format!(" ({technique})"));
    format!("{label} {}{name}", step.text())
}

/// What comes after the steps.
pub fn after_steps(view: &View) -> Option<String> {
    view.steps().first()?;
    match view.help().hint_level() {
        Some(HintLevel::Where) => Some("For more, use --hint=how.".to_owned()),
        Some(HintLevel::How) => {
            Some("For the digit, use --hint; for one step at a time, --hint=step.".to_owned())
        }
        _ => view.rating(),
    }
}

/// The notes that the bare formats have no room for, and that go to standard error.
pub fn asides(report: &Report, arguments: &Arguments) -> Vec<String> {
    let Some(answer @ Answer { view, .. }) = report.answer() else { return Vec::new() };
    let needs_reason =
        view.status() != Status::Unique && (answer.scan.is_some() || !report.origin.is_one_of_many);
    let mut lines = findings(answer, needs_reason);
    lines.extend(view.steps().iter().zip(1..).map(|(shown, number)| step(view, shown, number)));
    lines.extend(after_steps(view));
    if !view.puzzle().variant().names().is_empty()
        && matches!(arguments.format, Format::Line | Format::Rows)
    {
        lines.push(format!(
            "This format can't carry the rules, which are {}.",
            view.puzzle().variant()
        ));
    }
    lines
}

/// The files that were written, and the next thing to try.
pub fn closing(report: &Report, answer: &Answer, arguments: &Arguments) -> Vec<String> {
    let saved = report.saved.iter().map(|path| match arguments.collect {
        Some(_) => format!("The puzzle is in {}.", path.display()),
        None => format!("Saved the puzzle as {}.", path.display()),
    });
    let drawn = report.overlay_saved.iter().map(|path| format!("Drew {}.", path.display()));
    let is_unsaved = arguments.is_playing() && report.saved.is_none() && !arguments.update;
    let unsaved = is_unsaved.then(|| "What you wrote is not saved; --update keeps it.".to_owned());
    let retake = answer.view.retake().map(str::to_owned);
    saved.chain(drawn).chain(unsaved).chain(next_try(answer)).chain(retake).collect()
}

fn next_try(Answer { view, scan, .. }: &Answer) -> Option<String> {
    if view.status() == Status::Unique || view.suggested_rules().is_some() {
        return None;
    }
    let original = if scan.is_some() { "picture" } else { "original" };
    if view.status() != Status::Uncertain {
        let cell = view.suspect().map_or("CELL".to_owned(), |cell| cell.to_string());
        return Some(format!(
            "Next: compare with the {original}, then use --set {cell}=DIGIT (=. clears it); --update saves that."
        ));
    }
    let Some(question) = view.question() else {
        return Some(match view.doubt() {
            Some(Reason::OtherRules) => {
                "If it is a classic sudoku after all, add --rules classic.".to_owned()
            }
            Some(Reason::Regions) => {
                "Next: correct the saved file's \"#C regions\" line.".to_owned()
            }
            _ => "If you correct the saved file by hand, delete its \"#C uncertain\" line."
                .to_owned(),
        });
    };
    let saving = if scan.is_some() { "" } else { " Add --update to save the answer." };
    Some(format!("{}{saving}", how_to_answer(&question)))
}

fn how_to_answer(question: &Question) -> String {
    let option = |choice: &Choice| match &choice.edit {
        Edit::SetGiven { cell, digit } => format!("--clue {cell}={digit}"),
        Edit::SetEntry { cell, digit } => format!("--enter {cell}={digit}"),
        Edit::Rules { rules } => format!("--rules {rules}"),
        Edit::Cage { cells, sum } => {
            let cells = Vec::from_iter(cells.iter().map(|cell| cell.to_string()));
            format!("--cage {}:{}", sum.unwrap_or_default(), cells.join(","))
        }
        _ => String::new(),
    };
    let cell = question.cell.map(|cell| cell.to_string()).unwrap_or_default();
    match (&question.choices[..], question.about) {
        ([yes, no], _) => format!("If yes, add {}. If no, add {}.", option(yes), option(no)),
        ([read], _) => {
            format!("Add {} if that is right, or else the true sum and cells.", option(read))
        }
        (_, About::Cage) => format!("Add --cage SUM:{cell},... with the sum and all of its cells."),
        _ => format!(
            "Add --clue {cell}=DIGIT for a clue, --enter {cell}=DIGIT for your own digit, \
             or --set {cell}=. if it is empty."
        ),
    }
}
