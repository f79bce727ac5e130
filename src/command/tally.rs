//! Counts a run's results, and remembers those that need another look.

use std::collections::BTreeMap;
use std::path::Path;

use super::messages::counted;
use super::report::Report;
use super::store::index::{self, Row};
use crate::Status;

/// A longer list would help nobody, and memory stays flat. With an index, a few examples do.
const MOST_LISTED: usize = 500;
const MOST_LISTED_BESIDE_AN_INDEX: usize = 5;

#[derive(Default)]
pub struct Tally {
    counts: BTreeMap<String, usize>,
    /// The first of those that need a look, and how many do.
    listed: Vec<String>,
    troubled: usize,
    /// Printed solutions that are no results.
    left_out: usize,
    /// How many inputs an earlier run has finished.
    pub passed_inputs: u64,
}

impl Tally {
    pub fn add(&mut self, source: &str, report: &Report) {
        let view = report.answer().map(|answer| &answer.view);
        let is_solution =
            view.is_some_and(|v| v.status() == Status::Unique && !v.is_sound_puzzle());
        let kind = if is_solution { "printed solution".to_owned() } else { report.status() };
        self.left_out += report.left_out;
        self.count(
            kind,
            report.trouble().map(|why| format!("{}: {why}", report.origin.title(source))),
        );
    }

    pub fn pass_over(&mut self, rows: &[Row]) {
        self.passed_inputs += 1;
        for row in rows {
            let trouble = || format!("{}: {}: {}", row.title(), row.status, row.note);
            self.count(row.status.clone(), row.needs_a_look().then(trouble));
        }
    }

    fn count(&mut self, kind: String, trouble: Option<String>) {
        *self.counts.entry(kind).or_default() += 1;
        self.troubled += usize::from(trouble.is_some());
        self.listed.extend(trouble.filter(|_| self.listed.len() < MOST_LISTED));
    }

    pub fn total(&self) -> usize {
        self.counts.values().sum()
    }

    pub fn has_trouble(&self) -> bool {
        self.troubled > 0
    }

    pub fn left_out(&self) -> Option<String> {
        let count = counted(self.left_out, "printed solution was", "printed solutions were");
        (self.left_out > 0).then(|| format!("{count} left out; --all-grids reads them too"))
    }

    /// `folder` has an index of all results.
    pub fn lines(&self, folder: Option<&Path>) -> Vec<String> {
        let count = |(kind, &count): (&String, _)| {
            counted(count, kind, &kind.replace("solution", "solutions"))
        };
        let counts = Vec::from_iter(self.counts.iter().rev().map(count)).join(", ");
        let mut lines = vec![format!("{}: {counts}", counted(self.total(), "result", "results"))];
        if self.passed_inputs > 0 {
            let count = counted(self.passed_inputs as usize, "input was", "inputs were");
            lines.push(format!("{count} done before, and not read again; --force reads all"));
        }
        lines.extend(self.left_out());
        let most = if folder.is_some() { MOST_LISTED_BESIDE_AN_INDEX } else { MOST_LISTED };
        lines.extend(self.listed.iter().take(most).map(|one| format!("needs a look: {one}")));
        if self.troubled > most {
            let rest = counted(self.troubled - most, "more needs", "more need");
            lines.push(format!(
                "{rest} a look{}",
                if folder.is_some() { "" } else { "; --json lists all" }
            ));
        }
        lines.extend(
            folder
                .map(|folder| format!("{} lists all results", folder.join(index::NAME).display())),
        );
        lines
    }
}
