//! Does one job on a worker thread. It writes no file.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use super::arguments::{Arguments, Format};
use super::ask::{self, Photo};
use super::input::Input;
use super::jobs::Job;
use super::overlay;
use super::report::{Answer, Earlier, Origin, Outcome, Report};
use super::store::update;
use crate::board::{self, Edit, EditError, Found, Game, Page, Scan};
use crate::{Status, TextError};

/// All that a job has besides its own content.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub arguments: &'a Arguments,
    pub input: &'a Input,
    /// Whether it is the only input, and someone is there to answer.
    pub may_ask: bool,
}

/// A panic becomes a failure of this one job.
pub fn contained<T>(work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        Err("an internal error stopped the reading; please report it".to_owned())
    })
}

impl Task<'_> {
    pub fn process(self, job: Job) -> Vec<Report> {
        let failed = |message: String| vec![Report::new(Origin::ONLY, Outcome::Error(message))];
        let work = || match job {
            Job::Picture { bytes, saved } => self.picture(&bytes, &saved),
            Job::Text { puzzles, first_index, is_one_of_many } => {
                let origin = |index| Origin { index, is_one_of_many, ..Origin::ONLY };
                let numbered = puzzles.into_iter().zip(first_index..);
                Ok(numbered.map(|(found, index)| self.text(found, origin(index))).collect())
            }
            Job::Failed(message) => Err(message),
            Job::Skipped => Ok(Vec::new()),
        };
        contained(work).unwrap_or_else(failed)
    }

    fn text(self, found: Result<Found, TextError>, origin: Origin) -> Report {
        let found = match found {
            Ok(found) => found,
            Err(error) => {
                let origin = Origin { line: error.line(), ..origin };
                return Report::new(origin, Outcome::Error(error.to_string()));
            }
        };
        let (origin, mut game) =
            (Origin { line: Some(found.line), ..origin }, Game::new(found.puzzle));
        if let Err(misuse) = self.edit(&mut game) {
            return Report::new(origin, misuse);
        }
        let mut earlier = None;
        if self.may_ask && !origin.is_one_of_many && game.question().is_some() {
            let (before, path) = (game.puzzle().clone(), self.input.path());
            let beside = path.zip(game.source()).map(|(path, name)| path.with_file_name(name));
            let photo = beside.and_then(|path| Photo::find(&path, None, &game));
            ask::settle(&mut game, photo.as_ref(), false);
            // Entries and corrections from the command line are saved only with --update.
            let is_answered = *game.puzzle() != before && self.arguments.edits().is_empty();
            earlier = path.filter(|_| is_answered).map(|path| Earlier {
                path: path.to_owned(),
                has_answers: false,
                is_outdated: true,
            });
        }
        let mut report = self.report(&game, None, earlier, origin);
        report.overlay =
            report.answer().and_then(|answer| overlay::on_clean_grid(answer, self.arguments));
        report
    }

    /// `saved` are the files that earlier runs may have saved from it.
    fn picture(self, bytes: &[u8], saved: &[PathBuf]) -> Result<Vec<Report>, String> {
        let scanned = board::scan(bytes, self.arguments.scan_options());
        let mut pages = scanned.map_err(|error| error.to_string())?;
        Page::drop_gridless(&mut pages);
        let count = |page: &Page| page.unread.len() + page.scans.as_ref().map_or(1, Vec::len);
        let is_one_of_many = pages.iter().map(count).sum::<usize>() > 1;
        let left_out = pages.iter().map(|page| page.left_out).sum();
        let task = Task { may_ask: self.may_ask && !is_one_of_many, ..self };
        let mut reports =
            Vec::from_iter(pages.into_iter().flat_map(|p| task.page(p, bytes, saved)));
        for (report, index) in reports.iter_mut().zip(1..) {
            report.origin = Origin { index, is_one_of_many, ..report.origin };
            report.left_out = if index == 1 { left_out } else { 0 };
        }
        Ok(reports)
    }

    /// The page's first report carries its pictures.
    pub fn page(self, mut page: Page, bytes: &[u8], saved: &[PathBuf]) -> Vec<Report> {
        let (origin, stages) =
            (Origin { page: page.number, ..Origin::ONLY }, std::mem::take(&mut page.stages));
        let report = |result| match result {
            Ok(scan) => self
                .grid(scan, bytes, saved, origin)
                .unwrap_or_else(|failure| Report::new(origin, failure)),
            Err(error) => Report::new(origin, Outcome::from(error)),
        };
        let mut reports = Vec::from_iter(page.results().map(report));
        let answers = reports.iter().filter_map(Report::answer);
        let overlay = overlay::on_photo(bytes, answers, self.arguments);
        if let Some(first) = reports.first_mut() {
            first.overlay = overlay;
            for (name, canvas) in stages {
                match canvas.to_png() {
                    Ok(png) => first.stages.push((name, png)),
                    Err(error) => first.write_errors.push(format!("can't encode {name}: {error}")),
                }
            }
        }
        reports
    }

    fn grid(
        self,
        scan: Scan,
        bytes: &[u8],
        saved: &[PathBuf],
        origin: Origin,
    ) -> Result<Report, Outcome> {
        let (mut game, mut earlier) = (scan.game(), None);
        if self.arguments.update {
            let beside = update::puzzle_in(&self.input.name.with_extension("txt"));
            beside.map_or(Ok(()), |puzzle| game.resume(&puzzle)).map_err(|error| {
                Outcome::Error(format!("{error}, so it is left alone; -o saves this one"))
            })?;
        } else if game.is_uncertain() {
            earlier = saved.iter().find_map(|path| recalled(&mut game, path));
        }
        let before = game.puzzle().clone();
        self.edit(&mut game)?;
        if self.may_ask && game.question().is_some() {
            ask::settle(
                &mut game,
                Some(&Photo { bytes: bytes.to_owned(), scan: scan.clone() }),
                false,
            );
        }
        earlier.iter_mut().for_each(|file| file.is_outdated |= *game.puzzle() != before);
        Ok(self.report(&game, Some(scan), earlier, origin))
    }

    /// Answers first; then what the puzzle is, and what the player writes in it, as a turn each.
    fn edit(self, game: &mut Game) -> Result<(), Outcome> {
        let is_play =
            |edit: &Edit| matches!(edit, Edit::Enter { .. } | Edit::Marks { .. } | Edit::MarkAll);
        let mut apply = || {
            let (play, corrections): (Vec<_>, Vec<_>) =
                game.take_answers(self.arguments.edits())?.into_iter().partition(is_play);
            game.apply(&corrections)?;
            game.apply(&play)
        };
        apply().map_err(|error| {
            let is_given = matches!(error, EditError::Given(_));
            Outcome::Misuse(format!(
                "{error}{}",
                if is_given { "; --clue changes a clue" } else { "" }
            ))
        })
    }

    fn report(
        self,
        game: &Game,
        scan: Option<Scan>,
        earlier: Option<Earlier>,
        origin: Origin,
    ) -> Report {
        let name = scan.as_ref().and(self.input.path()).and_then(Path::file_name);
        let mut answer = Answer::new(
            game,
            self.arguments.help(),
            name.map(|name| name.to_string_lossy()).as_deref(),
        );
        if answer.view.status() == Status::Undecided {
            return Report::new(origin, Outcome::Error(answer.view.reason()));
        }
        answer.has_siblings =
            origin.page.is_some() || self.arguments.scan_options().grids.is_some();
        answer.difficulty = self.arguments.output_folder().and_then(|_| game.difficulty());
        (answer.scan, answer.earlier) = (scan.map(Box::new), earlier);
        let mut report = Report::new(origin, Outcome::Read(Box::new(answer)));
        if matches!(self.arguments.format, Format::Url | Format::Link)
            && let Some(speciality) = game.puzzle().speciality()
        {
            report
                .write_errors
                .push(format!("a link can't carry {speciality}; -o saves all of it"));
        }
        report
    }
}

/// If the file is an earlier save of this uncertain game, the game goes on from there.
fn recalled(game: &mut Game, path: &Path) -> Option<Earlier> {
    let saved = update::puzzle_in(path).filter(|saved| game.recall(saved))?;
    // An earlier release saved an uncertain puzzle without what its picture showed.
    let is_outdated = !game.can_undo() && Game::new(saved).source().is_none();
    Some(Earlier { path: path.to_owned(), has_answers: game.can_undo(), is_outdated })
}
