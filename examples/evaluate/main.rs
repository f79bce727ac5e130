//! Measures the scanner on labelled pictures; see docs/measurements.md.

mod answers;
mod damage;
mod degrade;
mod facts;
mod labels;
mod measures;
mod random;
mod views;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};

use clap::Parser;
use rayon::prelude::*;
use sudoku_scan::board::{self, Page, Scan, ScanError};
use sudoku_scan::{NoGrid, ScanOptions};

use degrade::Which;
use labels::Label;
use measures::{NAMES, Score};
use random::Random;

/// Prints the measures per set and lists each miss. Fails on any wrong answer.
#[derive(Parser)]
struct Arguments {
    /// The tables of pictures and their labels
    #[arg(required = true)]
    labels: Vec<PathBuf>,
    /// Measure only these sets
    #[arg(long)]
    set: Vec<String>,
    /// Measure the `train` pictures instead of the `dev` pictures
    #[arg(long)]
    train: bool,
    /// Measure worse copies, per kind instead of per set
    #[arg(long, value_enum, num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    degrade: Option<Which>,
    /// Measure several views of each puzzle instead
    #[arg(long, value_enum, conflicts_with_all = ["degrade", "answer", "bounds"])]
    views: Option<views::Kind>,
    /// For the damage; each further seed adds a copy of each kind
    #[arg(long, value_delimiter = ',', default_value = "1")]
    seed: Vec<u64>,
    /// Measure only what is `uncertain`, after its questions are answered truthfully
    #[arg(long)]
    answer: bool,
    /// Save the copies that are misjudged in this folder
    #[arg(long)]
    keep: Option<PathBuf>,
    /// Also fail outside the bounds in this file, with lines such as `wild exact >= 69`
    #[arg(long)]
    bounds: Option<PathBuf>,
}

type Counts = [usize; NAMES.len()];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut labels = Vec::new();
    for table in &arguments.labels {
        labels.extend(labels::read(table)?);
    }
    labels.retain(|label| {
        label.is_dev != arguments.train
            && (arguments.set.is_empty() || arguments.set.contains(&label.set))
    });
    if let Some(kind) = arguments.views {
        return views::measure(kind, &labels, &arguments.seed);
    }
    let scored: Vec<Vec<(String, Score)>> =
        labels.par_iter().map(|label| score(label, &arguments)).collect::<Result<_, _>>()?;

    let (mut totals, mut cells) = (BTreeMap::<String, Counts>::new(), Vec::new());
    let mut answers = Vec::new();
    for (row, score) in scored.into_iter().flatten() {
        answers.extend(score.answers);
        score.miss.inspect(|miss| println!("{miss}"));
        cells.extend(score.cells);
        for row in [row, "~all".to_owned()] {
            totals
                .entry(row)
                .or_default()
                .iter_mut()
                .zip(score.counts)
                .for_each(|(sum, n)| *sum += n);
        }
    }
    println!("\n{:14}{}", "set", NAMES.map(|name| format!("{name:>9}")).concat());
    for (row, counts) in &totals {
        println!("{row:14}{}", counts.map(|count| format!("{count:9}")).concat());
    }
    measures::print_calibration(&cells);
    answers::print_counts(answers);
    if totals.is_empty() {
        return Err("no picture was measured".into());
    }
    totals.keys().try_for_each(|row| check(&totals, row, "wrong", "<=", 0))?;
    arguments.bounds.map_or(Ok(()), |file| check_bounds(&totals, &file))
}

/// The puzzle that the command would take, with its corners.
fn scan(bytes: &[u8]) -> Result<Scan, ScanError> {
    let mut pages = board::scan(bytes, ScanOptions::default())?;
    Page::drop_gridless(&mut pages);
    pages.into_iter().flat_map(Page::results).next().ok_or(NoGrid::NotFound)?
}

/// `None` unless it is a 9x9 with one solution, whose grid is found.
fn scene_of(label: &Label) -> Option<damage::Scene> {
    let bytes = label.solution.as_ref().and_then(|_| std::fs::read(&label.path).ok())?;
    degrade::scene(&bytes, &scan(&bytes).ok()?)
}

/// `None` if it is not to be measured.
fn score_one(label: &Label, bytes: &[u8], arguments: &Arguments) -> Result<Option<Score>, String> {
    let result = scan(bytes).map(|scan| scan.game());
    if !arguments.answer {
        return Ok(Some(measures::score(label, &result)));
    }
    let answered = result.ok().and_then(|game| answers::answer_all(&game, label)).transpose();
    let answered = answered.map_err(|error| format!("{}: {error}", label.file))?;
    let Some([on_picture, on_file]) = answered else { return Ok(None) };
    if (on_picture.game.puzzle(), on_picture.count) != (on_file.game.puzzle(), on_file.count) {
        return Err(format!("{}: its saved file ends otherwise than the picture", label.file));
    }
    Ok(Some(Score {
        answers: Some(on_picture.count),
        ..measures::score(label, &Ok(on_picture.game))
    }))
}

/// Each score with the row of the table that it counts in.
fn score(label: &Label, arguments: &Arguments) -> Result<Vec<(String, Score)>, String> {
    let bytes = std::fs::read(&label.path).map_err(|error| format!("{}: {error}", label.file))?;
    let Some(which) = arguments.degrade else {
        let named = |score: Score| Score {
            miss: score.miss.map(|miss| format!("{}: {miss}", label.file)),
            ..score
        };
        return Ok(Vec::from_iter(
            score_one(label, &bytes, arguments)?.map(|score| (label.set.clone(), named(score))),
        ));
    };
    let (mut scores, Some(clean)) = (Vec::new(), scene_of(label)) else { return Ok(Vec::new()) };
    for seed in &arguments.seed {
        for (kind, copy) in degrade::copies(&clean, which, Random::new((seed, &label.file))) {
            let Some(mut score) = score_one(label, &copy, arguments)? else { continue };
            let name = format!("{}-{kind}-{seed}.jpg", label.file.replace('/', "-"));
            let is_misjudged = score.count("wrong") + score.count("false") > 0;
            score.miss = score.miss.filter(|_| is_misjudged).map(|miss| format!("{name}: {miss}"));
            if let Some(folder) = arguments.keep.as_ref().filter(|_| is_misjudged) {
                std::fs::write(folder.join(&name), copy)
                    .map_err(|error| format!("{name}: {error}"))?;
            }
            scores.push((kind, score));
        }
    }
    Ok(scores)
}

fn check_bounds(totals: &BTreeMap<String, Counts>, file: &Path) -> Result<(), Box<dyn Error>> {
    let text = std::fs::read_to_string(file)?;
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [row, name, relation, bound] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("{}: not a bound: {line}", file.display()).into());
        };
        check(totals, row, name, relation, bound.parse()?)?;
    }
    Ok(())
}

fn check(
    totals: &BTreeMap<String, Counts>,
    row: &str,
    name: &str,
    relation: &str,
    bound: usize,
) -> Result<(), String> {
    let column = NAMES.iter().position(|known| *known == name);
    let count = totals.get(row).zip(column).map(|(counts, column)| counts[column]);
    match (count, relation) {
        (Some(count), ">=") if count >= bound => Ok(()),
        (Some(count), "<=") if count <= bound => Ok(()),
        (Some(count), _) => {
            Err(format!("{row}: {name} is {count}, but must be {relation} {bound}"))
        }
        (None, _) => Err(format!("{row}: {name} was not measured")),
    }
}
