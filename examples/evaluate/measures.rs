//! Scores one scan against its label.

use sudoku_scan::{Cell, Digit, Game, Help, NoGrid, Scan, ScanError, Status, View};

use crate::labels::Label;

pub const NAMES: [&str; 12] = [
    "pictures", "exact", "raw", "split", "right", "wrong", "false", "refused", "accusing",
    "mistakes", "named", "flagged",
];

#[derive(Default)]
pub struct Score {
    /// Those named in [`NAMES`].
    pub counts: [usize; NAMES.len()],
    /// A description, if anything was missed.
    pub miss: Option<String>,
    /// For each cell: its confidence, and whether it was read right.
    pub cells: Vec<(f32, bool)>,
}

pub fn score(label: &Label, result: &Result<Scan, ScanError>) -> Score {
    let digits = label.digits.unwrap_or_default();
    let is_mistake = |&cell: &Cell| {
        digits[cell].is_some() && label.solution.is_some_and(|s| s[cell] != digits[cell])
    };
    let mistakes: Vec<Cell> = Cell::all().filter(is_mistake).collect();
    let scan = match result {
        Ok(scan) => scan,
        Err(error) => {
            let is_right = label.digits.is_none()
                && matches!(error, ScanError::NoGrid(why) if (*why == NoGrid::Killer) == label.is_killer);
            let (hit, miss) = (usize::from(is_right), usize::from(!is_right));
            let counts = [1, hit, hit, hit, hit, 0, 0, miss, 0, mistakes.len(), 0, 0];
            return Score {
                counts,
                miss: (!is_right).then(|| error.to_string()),
                cells: Vec::new(),
            };
        }
    };

    let mut help = Help::default();
    help.solution = true;
    let view = Game::from_evidence(scan.evidence.clone()).view(help);
    let View { puzzle, status, .. } = &view;
    let used = puzzle.givens.filled_from(&puzzle.entries);
    let mut raw = used;
    view.corrections.iter().for_each(|correction| raw[correction.cell] = correction.read);
    let exact = label.digits == Some(used);
    let split = exact && label.givens.is_none_or(|givens| givens == puzzle.givens);
    let is_solved =
        status.to_string() == label.status && view.solution() == label.solution.as_ref();
    let is_suggested =
        label.is_unmarked && exact && view.suggested_rules == Some(label.rules.variant());
    let right = is_suggested || (is_solved && label.digits.is_some());
    let wrong = *status == Status::Unique && !right;
    let is_false =
        !right && label.status == "unique" && ![Status::Unique, Status::Uncertain].contains(status);
    let named = mistakes.iter().filter(|cell| view.mistakes.contains(cell)).count();
    let flagged =
        mistakes.iter().filter(|cell| right && puzzle.unclear_entries.contains(cell)).count();
    let (is_refused, is_accusing) = (*status == Status::Uncertain, view.mistakes.len() > named);
    let hits = [
        true,
        exact,
        label.digits == Some(raw),
        split,
        right,
        wrong,
        is_false,
        is_refused,
        is_accusing,
    ];
    let counts =
        Vec::from_iter(hits.map(usize::from).into_iter().chain([mistakes.len(), named, flagged]));

    let is_miss =
        !split || !right || is_accusing || named < mistakes.len() || puzzle.rules != label.rules;
    let miss = is_miss.then(|| {
        let headline = if wrong { "WRONG ANSWER".to_owned() } else { status.to_string() };
        let doubt = scan.doubt.map_or(String::new(), |doubt| format!(" ({doubt:?})"));
        format!("{headline}{doubt}, {}, {}", puzzle.rules.variant(), differences(scan, label))
    });
    let cells = Cell::all().filter(|_| label.digits.is_some());
    Score {
        counts: std::array::from_fn(|index| counts[index]),
        cells: cells
            .map(|cell| (scan.confidence[cell.index()], used[cell] == digits[cell]))
            .collect(),
        miss,
    }
}

fn differences(scan: &Scan, label: &Label) -> String {
    let (digits, used) =
        (label.digits.unwrap_or_default(), scan.puzzle.givens.filled_from(&scan.puzzle.entries));
    let show = |digit: Option<Digit>| digit.map_or(".".to_owned(), |digit| digit.to_string());
    let describe = |cell: Cell| {
        let role = if scan.puzzle.givens[cell].is_some() { "given" } else { "entry" };
        if used[cell] != digits[cell] {
            let confidence = scan.confidence[cell.index()];
            Some(format!(
                "{cell} {} as {role} {} ({confidence:.2})",
                show(digits[cell]),
                show(used[cell])
            ))
        } else {
            label
                .givens
                .filter(|givens| givens[cell] != scan.puzzle.givens[cell])
                .map(|_| format!("{cell} as {role}"))
        }
    };
    let all: Vec<String> = Cell::all().filter_map(describe).collect();
    format!("{} cells: {}", all.len(), all[..all.len().min(5)].join(", "))
}

/// Prints how often cells are right, by their confidence.
pub fn print_calibration(cells: &[(f32, bool)]) {
    println!("\n{:18}{:>10}{:>10}{:>10}", "confidence", "cells", "mean", "right");
    for bounds in [0.0, 0.5, 0.9, 0.99, 0.999, 1.0].windows(2) {
        let is_within = |cell: &&(f32, bool)| (bounds[0]..bounds[1]).contains(&cell.0.min(0.9999));
        let within = Vec::from_iter(cells.iter().filter(is_within));
        let percent = |sum: f64| 100.0 * sum / within.len().max(1) as f64;
        let mean = percent(within.iter().map(|cell| f64::from(cell.0)).sum());
        let right = percent(within.iter().filter(|cell| cell.1).count() as f64);
        println!(
            "{:18}{:10}{mean:9.2}%{right:9.2}%",
            format!("{} to {}", bounds[0], bounds[1]),
            within.len()
        );
    }
}
