//! Scores one scan against its label.

use sudoku_scan::{Cell, Digit, Grid, Scan, ScanError, Status};

use crate::labels::Label;

pub const NAMES: [&str; 12] = [
    "pictures",
    "exact",
    "raw",
    "split",
    "right",
    "wrong",
    "refused",
    "raw-cells",
    "accusing",
    "mistakes",
    "named",
    "flagged",
];

/// The counts named in [`NAMES`].
pub type Counts = [usize; NAMES.len()];

/// The counts, and a description if anything was missed.
pub fn score(label: &Label, result: &Result<Scan, ScanError>) -> (Counts, Option<String>) {
    let (digits, givens) = (label.digits.unwrap_or_default(), label.givens.unwrap_or_default());
    let truth = givens.solutions().next().filter(|_| label.status == "unique");
    let is_mistake =
        |&cell: &Cell| truth.is_some_and(|t| digits[cell].is_some_and(|d| t[cell] != Some(d)));
    let mistakes: Vec<Cell> = Cell::all().filter(is_mistake).collect();
    let scan = match result {
        Ok(scan) => scan,
        Err(error) => {
            let is_right = matches!(error, ScanError::NoGrid(_)) && label.digits.is_none();
            let (hit, miss) = (usize::from(is_right), usize::from(!is_right));
            let counts = [1, hit, hit, hit, hit, 0, miss, 0, 0, mistakes.len(), 0, 0];
            return (counts, (!is_right).then(|| error.to_string()));
        }
    };

    let (puzzle, verdict) = (&scan.puzzle, scan.puzzle.solve(2));
    let used = puzzle.givens.filled_from(&puzzle.entries);
    let mut raw = used;
    scan.corrections.iter().for_each(|correction| raw[correction.cell] = correction.read);
    let exact = label.digits == Some(used);
    let split = exact && puzzle.givens == givens;
    let right = verdict.status.to_string() == label.status && verdict.solution() == truth.as_ref();
    let wrong = verdict.status == Status::Unique && !right;
    let accused = verdict.solution().map_or(Vec::new(), |solution| puzzle.check(solution).mistakes);
    let named = mistakes.iter().filter(|cell| accused.contains(cell)).count();
    let is_flagged = |cell: &&Cell| right && puzzle.unclear_entries.contains(cell);
    let counts = [
        1,
        exact.into(),
        (label.digits == Some(raw)).into(),
        split.into(),
        right.into(),
        wrong.into(),
        (verdict.status == Status::Uncertain).into(),
        Cell::all().filter(|&cell| raw[cell] != digits[cell]).count(),
        (accused.len() > named).into(),
        mistakes.len(),
        named,
        mistakes.iter().filter(is_flagged).count(),
    ];
    let miss = (!split || !right || named < mistakes.len()).then(|| {
        let headline = if wrong { "WRONG ANSWER".to_owned() } else { verdict.status.to_string() };
        let doubt = scan.doubt.map_or(String::new(), |doubt| format!(" ({doubt:?})"));
        format!("{headline}{doubt} {}", differences(scan, &used, &digits, &givens))
    });
    (counts, miss)
}

fn differences(scan: &Scan, used: &Grid, digits: &Grid, givens: &Grid) -> String {
    let show = |digit: Option<Digit>| digit.map_or(".".to_owned(), |digit| digit.to_string());
    let describe = |cell: Cell| {
        if used[cell] != digits[cell] {
            let confidence = scan.confidence[cell.index()];
            Some(format!("{cell} {} as {} ({confidence:.2})", show(digits[cell]), show(used[cell])))
        } else if scan.puzzle.givens[cell] != givens[cell] {
            Some(format!("{cell} as {}", if givens[cell].is_some() { "entry" } else { "given" }))
        } else {
            None
        }
    };
    let all: Vec<String> = Cell::all().filter_map(describe).collect();
    format!("{} cells: {}", all.len(), all[..all.len().min(6)].join(", "))
}
