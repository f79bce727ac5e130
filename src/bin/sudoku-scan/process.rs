//! Does one job on a worker thread. Touches no file.

use std::panic::{AssertUnwindSafe, catch_unwind};

use sudoku_scan::text::{Found, TextError};
use sudoku_scan::{Grid, Page, Puzzle, Scan, ScanError, ScanOptions};

use crate::arguments::Arguments;
use crate::jobs::Job;
use crate::overlay;
use crate::report::{Answer, Outcome, Place, Report};

pub fn process(job: Job, arguments: &Arguments) -> Vec<Report> {
    let failed = |message: String| vec![Report::new(Place::ONLY, Outcome::Error(message))];
    let work = || match job {
        Job::Picture(bytes) => picture(&bytes, arguments).unwrap_or_else(failed),
        Job::Text { puzzles, first_index } => {
            let is_one_of_many = first_index > 1 || puzzles.len() > 1;
            let places =
                (first_index..).map(|index| Place { index, is_one_of_many, ..Place::ONLY });
            puzzles
                .into_iter()
                .zip(places)
                .map(|(found, place)| text(found, place, arguments))
                .collect()
        }
        Job::Failed(message) => failed(message),
        Job::Skipped => Vec::new(),
    };
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        failed("an internal error stopped the reading; please report it".to_owned())
    })
}

fn text(found: Result<Found, TextError>, place: Place, arguments: &Arguments) -> Report {
    match found {
        Err(error) => {
            Report::new(Place { line: error.line(), ..place }, Outcome::Error(error.to_string()))
        }
        Ok(found) => {
            let answer = answer(found.puzzle, None, arguments);
            let overlay = overlay::on_clean_grid(&answer, arguments);
            let place = Place { line: Some(found.line), ..place };
            Report { overlay, ..Report::new(place, Outcome::Read(answer)) }
        }
    }
}

fn picture(bytes: &[u8], arguments: &Arguments) -> Result<Vec<Report>, String> {
    let mut options = ScanOptions::default();
    options.all_grids = arguments.all_grids;
    options.stages = arguments.debug_dir.is_some();
    let mut pages = sudoku_scan::scan_with(bytes, options).map_err(|error| error.to_string())?;

    // A cover or a page of text is no failure, as long as something else comes of the file.
    let lacks_grid = |page: &Page| matches!(page.scans, Err(ScanError::NoGrid(_)));
    if pages.iter().all(lacks_grid) {
        pages.truncate(1);
    } else {
        pages.retain(|page| !lacks_grid(page));
    }
    let mut reports: Vec<Report> =
        pages.into_iter().flat_map(|p| page(p, bytes, arguments)).collect();
    let is_one_of_many = reports.len() > 1;
    for (report, index) in reports.iter_mut().zip(1..) {
        report.place = Place { index, is_one_of_many, ..report.place };
    }
    Ok(reports)
}

/// The page's first report carries its pictures.
fn page(page: Page, bytes: &[u8], arguments: &Arguments) -> Vec<Report> {
    let read = |scan: Scan| Outcome::Read(answer(scan.puzzle.clone(), Some(scan), arguments));
    let outcomes = match page.scans {
        Ok(scans) => scans.into_iter().map(read).collect(),
        Err(ScanError::NoGrid(reason)) => vec![Outcome::NoGrid(reason.to_string())],
        Err(error) => vec![Outcome::Error(error.to_string())],
    };
    let place = Place { page: page.number, ..Place::ONLY };
    let mut reports: Vec<Report> = outcomes.into_iter().map(|o| Report::new(place, o)).collect();
    let overlay = overlay::on_photo(bytes, reports.iter().filter_map(Report::answer), arguments);
    if let Some(first) = reports.first_mut() {
        first.overlay = overlay;
        for (name, canvas) in page.stages {
            match canvas.to_png() {
                Ok(png) => first.stages.push((name, png)),
                Err(error) => first.write_errors.push(format!("can't encode {name}: {error}")),
            }
        }
    }
    reports
}

fn answer(mut puzzle: Puzzle, mut scan: Option<Scan>, arguments: &Arguments) -> Box<Answer> {
    for &(cell, digit) in &arguments.set {
        puzzle.set(cell, digit);
        if let Some(scan) = &mut scan {
            scan.corrections.retain(|correction| correction.cell != cell);
            scan.doubtful.retain(|&other| other != cell);
            scan.confidence[cell.index()] = 1.0;
        }
    }
    let verdict = puzzle.solve(arguments.max_solutions);
    let wants_progress = arguments.check
        || arguments.hint
        || (arguments.shows_solution() && puzzle.entries != Grid::EMPTY);
    let progress =
        verdict.solution().filter(|_| wants_progress).map(|solution| puzzle.check(solution));
    let explanation = match &progress {
        Some(progress) if arguments.hint && progress.mistakes.is_empty() => progress.correct.hint(),
        _ if arguments.explain => verdict.solution().and_then(|_| puzzle.givens.explain()),
        _ => None,
    };
    Box::new(Answer { puzzle, verdict, scan: scan.map(Box::new), progress, explanation })
}
