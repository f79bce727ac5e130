//! `--combine`: gathers the scans of all pictures, and reports on each different puzzle.

use std::path::PathBuf;
use std::sync::Arc;

use super::jobs::Job;
use super::messages::counted;
use super::process::{Task, contained};
use super::report::{Origin, Outcome, Report};
use crate::board::{self, Combined, Combiner, Page, ScanError};

/// A picture that may turn out to be the clearest view of a puzzle.
pub struct Source {
    pub input: usize,
    bytes: Vec<u8>,
    saved: Vec<PathBuf>,
}

pub enum Scanned {
    Picture(Source, Vec<Page>),
    /// Text, or a failure, which has nothing to combine.
    Other(Vec<Report>),
}

pub fn scan(task: Task, input: usize, job: Job) -> Scanned {
    let Job::Picture { bytes, saved } = job else { return Scanned::Other(task.process(job)) };
    let scan = || board::scan(&bytes, task.arguments.scan_options()).map_err(|e| e.to_string());
    match contained(scan) {
        Ok(pages) => Scanned::Picture(Source { input, bytes, saved }, pages),
        Err(message) => Scanned::Other(vec![Report::new(Origin::ONLY, Outcome::Error(message))]),
    }
}

#[derive(Default)]
pub struct Views {
    combiner: Combiner<Arc<Source>>,
    count: usize,
    /// The first picture without a grid, which is reported if none has one.
    failure: Option<(usize, ScanError)>,
}

impl Views {
    pub fn add(&mut self, source: Source, pages: Vec<Page>) {
        let source = Arc::new(source);
        for result in pages.into_iter().flat_map(Page::results) {
            self.count += 1;
            match result {
                Ok(scan) => self.combiner.add(scan, source.clone()),
                Err(error) => drop(self.failure.get_or_insert((source.input, error))),
            }
        }
    }

    /// Each report with the number of its input, and a note on the pictures that were of no use.
    pub fn finish<'a>(
        self,
        task_for: impl Fn(usize) -> Task<'a>,
    ) -> (Vec<(usize, Report)>, Option<String>) {
        let puzzles = self.combiner.finish();
        if puzzles.is_empty() {
            let report = |error| Report::new(Origin::ONLY, Outcome::from(error));
            return (Vec::from_iter(self.failure.map(|(input, e)| (input, report(e)))), None);
        }
        let unused = self.count - puzzles.iter().map(|puzzle| puzzle.views).sum::<usize>();
        let note =
            format!("{} no puzzle clearly", counted(unused, "picture shows", "pictures show"));
        let is_alone = puzzles.len() == 1;
        let report = |Combined { scan, tag, .. }: Combined<Arc<Source>>| {
            let task = task_for(tag.input);
            let task = Task { may_ask: task.may_ask && is_alone, ..task };
            (tag.input, task.page(Page::of(scan), &tag.bytes, &tag.saved).remove(0))
        };
        (puzzles.into_iter().map(report).collect(), (unused > 0).then_some(note))
    }
}
