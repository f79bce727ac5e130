//! Does one job on a worker thread. Touches no file.

use std::panic::{AssertUnwindSafe, catch_unwind};

use sudoku_scan::text::{Found, TextError};
use sudoku_scan::{EditError, Game, Page, Puzzle, Rules, Scan, ScanError, ScanOptions};

use crate::arguments::{Arguments, Format};
use crate::jobs::Job;
use crate::overlay;
use crate::report::{Answer, Outcome, Place, Report};

pub fn process(job: Job, arguments: &Arguments) -> Vec<Report> {
    let failed = |message: String| vec![Report::new(Place::ONLY, Outcome::Error(message))];
    let work = || match job {
        Job::Picture { bytes, saved } => {
            picture(&bytes, saved.as_deref(), arguments).unwrap_or_else(failed)
        }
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
            let place = Place { line: Some(found.line), ..place };
            let mut report = play(Game::new(found.puzzle), None, place, arguments);
            report.overlay =
                report.answer().and_then(|answer| overlay::on_clean_grid(answer, arguments));
            report
        }
    }
}

fn picture(
    bytes: &[u8],
    saved: Option<&Puzzle>,
    arguments: &Arguments,
) -> Result<Vec<Report>, String> {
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
        pages.into_iter().flat_map(|p| page(p, bytes, saved, arguments)).collect();
    let is_one_of_many = reports.len() > 1;
    for (report, index) in reports.iter_mut().zip(1..) {
        report.place = Place { index, is_one_of_many, ..report.place };
    }
    Ok(reports)
}

/// The page's first report carries its pictures.
fn page(page: Page, bytes: &[u8], saved: Option<&Puzzle>, arguments: &Arguments) -> Vec<Report> {
    let place = Place { page: page.number, ..Place::ONLY };
    let read = |scan: Scan| {
        let mut game = Game::from_evidence(scan.evidence.clone());
        match saved.map_or(Ok(()), |saved| game.resume(saved)) {
            Ok(()) => play(game, Some(Box::new(scan)), place, arguments),
            Err(error) => Report::new(
                place,
                Outcome::Error(format!("{error}, so it is left alone; -o saves this one")),
            ),
        }
    };
    let mut reports: Vec<Report> = match page.scans {
        Ok(scans) => scans.into_iter().map(read).collect(),
        Err(ScanError::NoGrid(reason)) => {
            vec![Report::new(place, Outcome::NoGrid(reason.to_string()))]
        }
        Err(error) => vec![Report::new(place, Outcome::Error(error.to_string()))],
    };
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

fn play(mut game: Game, scan: Option<Box<Scan>>, place: Place, arguments: &Arguments) -> Report {
    for edits in arguments.edits() {
        if let Err(error) = game.apply(&edits) {
            let advice =
                if matches!(error, EditError::Given(_)) { "; --set changes a given" } else { "" };
            return Report::new(place, Outcome::Misuse(format!("{error}{advice}")));
        }
    }
    let answer = Box::new(Answer::new(&game, arguments.help(), scan));
    let (mut report, rules) = (Report::new(place, Outcome::Read(answer)), game.puzzle().rules);
    if rules != Rules::CLASSIC && matches!(arguments.format, Format::Url | Format::Link) {
        report
            .write_errors
            .push(format!("a link can't carry {} rules; -o saves them", rules.variant()));
    }
    report
}
