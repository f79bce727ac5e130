//! Scores one scan against its label.

use sudoku_scan::board::{Game, ScanError};

use crate::facts::Facts;
use crate::labels::Label;

/// The first count pictures; from `mistakes` on they count cells.
pub const NAMES: [&str; 19] = [
    "pictures", "exact", "raw", "split", "right", "wrong", "false", "refused", "accusing",
    "mistakes", "named", "flagged", "entries", "lost", "marked", "read", "bare", "invented",
    "blamed",
];

#[derive(Default)]
pub struct Score {
    /// Those named in [`NAMES`].
    pub counts: [usize; NAMES.len()],
    /// A description, if anything was missed.
    pub miss: Option<String>,
    /// For each cell: its confidence, and whether it was read right.
    pub cells: Vec<(f32, bool)>,
    /// How many questions it took, if they were answered.
    pub answers: Option<usize>,
}

impl Score {
    fn with(mut self, counts: &[(&str, usize)]) -> Score {
        for (own, name) in self.counts.iter_mut().zip(NAMES) {
            *own += counts.iter().find(|(other, _)| *other == name).map_or(0, |(_, count)| *count);
        }
        self
    }

    fn with_hits(self, hits: &[(&str, bool)]) -> Score {
        self.with(&Vec::from_iter(hits.iter().map(|&(name, hit)| (name, usize::from(hit)))))
    }

    pub fn count(&self, name: &str) -> usize {
        NAMES.iter().zip(self.counts).find(|(own, _)| **own == name).map_or(0, |(_, count)| count)
    }
}

/// The places of the wrong entries.
fn mistakes(label: &Label) -> Vec<usize> {
    let Some((digits, solution)) = label.digits.as_ref().zip(label.solution.as_ref()) else {
        return Vec::new();
    };
    let pairs = digits.bytes().zip(solution.bytes()).enumerate();
    pairs
        .filter(|(_, (digit, right))| *digit != b'.' && digit != right)
        .map(|(place, _)| place)
        .collect()
}

pub fn score(label: &Label, result: &Result<Game, ScanError>) -> Score {
    let legible = label.marks.iter().flatten().filter(|(_, marks)| !marks.contains('?'));
    let score = Score::default().with(&[
        ("pictures", 1),
        ("mistakes", mistakes(label).len()),
        ("marked", legible.count()),
    ]);
    let facts = result.as_ref().map(Facts::of);
    let miss = match (&facts, &label.digits) {
        (Ok(facts), Some(digits)) if digits.len() == facts.givens.len() => {
            return of_reading(score, label, digits, facts);
        }
        (Err(ScanError::NoGrid(_)), None) => None,
        (Ok(facts), _) => Some(format!("{} {}", facts.status, facts.shape)),
        (Err(error), _) => Some(error.to_string()),
    };
    let (is_right, facts) = (miss.is_none(), facts.ok());
    let is_unique = facts.as_ref().is_some_and(|facts| facts.status == "unique");
    let is_false = facts.as_ref().is_some_and(|facts| is_verdict(&facts.status));
    let is_wrong = is_unique && !facts.is_some_and(|facts| has_true_solution(label, &facts));
    let hits = ["exact", "raw", "split", "right"].map(|name| (name, is_right));
    let miss = miss.map(|miss| if is_wrong { format!("WRONG ANSWER, {miss}") } else { miss });
    Score { miss, ..score }
        .with_hits(&hits)
        .with_hits(&[("wrong", is_wrong), ("false", is_false)])
        .with_hits(&[("refused", !is_right && !is_unique && !is_false)])
}

/// Whether it calls the puzzle faulty.
fn is_verdict(status: &str) -> bool {
    !["unique", "uncertain"].contains(&status)
}

/// A puzzle that should be refused may be so far filled in that its solution is found anyway. That
/// counts as neither right nor wrong.
fn has_true_solution(label: &Label, facts: &Facts) -> bool {
    label.true_solution.is_some() && facts.solution == label.true_solution
}

fn of_reading(score: Score, label: &Label, digits: &str, facts: &Facts) -> Score {
    let (used, mut raw) = (facts.written(), facts.written());
    facts.corrections.iter().for_each(|c| raw[facts.place(&c.cell)] = c.read as u8);
    let cages = facts.spelled_cages();
    let missed_cages = Vec::from_iter(label.cages.iter().filter(|cage| !cages.contains(cage)));
    let exact = used == digits.as_bytes() && missed_cages.is_empty();
    let split = exact && label.givens.as_ref().is_none_or(|givens| *givens == facts.givens);
    let is_suggested = label.is_unmarked
        && exact
        && facts.suggested_rules.as_deref() == Some(std::slice::from_ref(&label.rules));
    // Only a puzzle with other rules is labelled `uncertain`.
    let has_its_reason = facts.reason.as_ref().is_none_or(|reason| reason.contains("other rules"));
    let is_as_labelled = facts.status == label.status && facts.solution == label.solution;
    let right = is_suggested || (is_as_labelled && (label.status != "uncertain" || has_its_reason));
    let wrong = facts.status == "unique" && !right && !has_true_solution(label, facts);
    let is_false = !right && !is_verdict(&label.status) && is_verdict(&facts.status);
    let mistakes = Vec::from_iter(mistakes(label).into_iter().map(|place| facts.name(place)));
    let named = mistakes.iter().filter(|cell| facts.mistakes.contains(cell)).count();
    let flagged = mistakes.iter().filter(|cell| right && facts.unclear.contains(cell)).count();
    let is_accusing = facts.mistakes.len() > named;
    let is_entry = |&at: &usize| {
        label
            .givens
            .as_ref()
            .is_some_and(|own| right && own.as_bytes()[at] != digits.as_bytes()[at])
    };
    let entries = (0..digits.len()).filter(is_entry);
    let is_lost = |&at: &usize| used[at] == b'.' && !facts.unclear.contains(&facts.name(at));
    let (entries, lost) = (entries.clone().count(), entries.filter(is_lost).count());
    let mut score = with_marks(score, label, digits, facts)
        .with(&[("named", named), ("flagged", flagged), ("entries", entries), ("lost", lost)])
        .with_hits(&[
            ("exact", exact),
            ("raw", raw == digits.as_bytes()),
            ("split", split),
            ("right", right),
            ("wrong", wrong),
            ("false", is_false),
            ("refused", facts.status == "uncertain" && !right),
            ("accusing", is_accusing),
        ]);
    let rules = if facts.rules.is_empty() { "classic" } else { &facts.rules.join(",") };
    let is_miss = !split || !right || is_accusing || named < mistakes.len() || rules != label.rules;
    score.miss = is_miss.then(|| {
        let headline = if wrong { "WRONG ANSWER" } else { &facts.status };
        let reason = facts.reason.as_ref().map_or(String::new(), |reason| format!(" ({reason})"));
        let cages = missed_cages.iter().take(MOST_LISTED).map(|cage| format!(", not {cage}"));
        format!(
            "{headline}{reason}, {rules}, {}{}",
            differences(label, digits, facts),
            String::from_iter(cages)
        )
    });
    let cells =
        facts.confidence.iter().zip(used).zip(digits.bytes()).filter(|(_, digit)| *digit != b'-');
    score.cells = cells.map(|((&confidence, used), digit)| (confidence, used == digit)).collect();
    score
}

fn with_marks(score: Score, label: &Label, digits: &str, facts: &Facts) -> Score {
    let Some(marks) = &label.marks else { return score };
    let read = marks
        .iter()
        .filter(|(cell, own)| !own.contains('?') && facts.marks.get(*cell) == Some(own));
    let empty = digits
        .bytes()
        .enumerate()
        .filter(|(_, digit)| *digit == b'.')
        .map(|(at, _)| facts.name(at));
    let bare = Vec::from_iter(empty.filter(|cell| !marks.contains_key(cell)));
    let invented = bare.iter().filter(|cell| facts.marks.contains_key(*cell));
    let has_the_right_one = |cell: &&String| {
        let right =
            label.solution.as_ref().map(|all| char::from(all.as_bytes()[facts.place(cell)]));
        right.zip(marks.get(*cell)).is_some_and(|(right, own)| own.contains(right))
    };
    let blamed = facts.lost_marks.iter().filter(has_the_right_one);
    score.with(&[
        ("read", read.count()),
        ("bare", bare.len()),
        ("invented", invented.count()),
        ("blamed", blamed.count()),
    ])
}

const MOST_LISTED: usize = 5;

fn differences(label: &Label, digits: &str, facts: &Facts) -> String {
    let describe = |(place, (used, digit)): (usize, (u8, u8))| {
        let (cell, given) = (facts.name(place), facts.givens.as_bytes()[place]);
        let role = if given == b'.' { "entry" } else { "given" };
        if used != digit {
            let (digit, used, confidence) =
                (char::from(digit), char::from(used), facts.confidence[place]);
            Some(format!("{cell} {digit} as {role} {used} ({confidence:.2})"))
        } else {
            label
                .givens
                .as_ref()
                .filter(|givens| givens.as_bytes()[place] != given)
                .map(|_| format!("{cell} as {role}"))
        }
    };
    let all = Vec::from_iter(
        facts.written().into_iter().zip(digits.bytes()).enumerate().filter_map(describe),
    );
    format!("{} cells: {}", all.len(), all[..all.len().min(MOST_LISTED)].join(", "))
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
