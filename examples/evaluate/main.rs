//! Measures the scanner on labelled pictures; see docs/measurements.md.

mod degrade;
mod labels;
mod measures;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};

use clap::Parser;
use rayon::prelude::*;

use labels::Label;
use measures::{Counts, NAMES};

/// Prints the measures per set and lists each miss. Fails on any wrong answer.
#[derive(Parser)]
struct Arguments {
    /// The table of pictures and their labels
    labels: PathBuf,
    /// Measure only these sets
    #[arg(long)]
    set: Vec<String>,
    /// Measure the `train` pictures instead of the `dev` pictures
    #[arg(long)]
    train: bool,
    /// Measure smaller, blurred, darker and tilted copies, per step instead of per set
    #[arg(long)]
    degrade: bool,
    /// Also fail outside the bounds in this file, with lines such as `wild exact >= 69`
    #[arg(long)]
    bounds: Option<PathBuf>,
}

/// The row of the table that it counts in, the counts, and the miss if any.
type Scored = (String, Counts, Option<String>);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut labels = labels::read(&arguments.labels)?;
    labels.retain(|label| {
        label.is_dev != arguments.train
            && (arguments.set.is_empty() || arguments.set.contains(&label.set))
    });
    let scored: Vec<Vec<Scored>> =
        labels.par_iter().map(|label| score(label, arguments.degrade)).collect::<Result<_, _>>()?;

    let mut totals: BTreeMap<String, Counts> = BTreeMap::new();
    for (row, counts, miss) in scored.into_iter().flatten() {
        miss.inspect(|miss| println!("{miss}"));
        totals.entry(row).or_default().iter_mut().zip(counts).for_each(|(sum, n)| *sum += n);
    }
    println!("\n{:18}{}", "set", NAMES.map(|name| format!("{name:>10}")).concat());
    for (row, counts) in &totals {
        println!("{row:18}{}", counts.map(|count| format!("{count:10}")).concat());
    }
    if totals.is_empty() {
        return Err("no picture was measured".into());
    }
    totals.keys().try_for_each(|row| check(&totals, row, "wrong", "<=", 0))?;
    arguments.bounds.map_or(Ok(()), |file| check_bounds(&totals, &file))
}

fn score(label: &Label, degrade: bool) -> Result<Vec<Scored>, String> {
    let bytes = std::fs::read(&label.path).map_err(|error| format!("{}: {error}", label.file))?;
    let result = sudoku_scan::scan(&bytes);
    if !degrade {
        let (counts, miss) = measures::score(label, &result);
        return Ok(vec![(
            label.set.clone(),
            counts,
            miss.map(|miss| format!("{}: {miss}", label.file)),
        )]);
    }
    let cell = result.ok().map(|scan| {
        let [[ax, ay], _, [cx, cy], _] = scan.corners;
        (cx - ax).hypot(cy - ay) / (9.0 * std::f32::consts::SQRT_2)
    });
    let copies = cell.and_then(|cell| degrade::copies(&bytes, cell)).into_iter().flatten();
    let scored = copies.map(|(step, bytes)| {
        let (counts, miss) = measures::score(label, &sudoku_scan::scan(&bytes));
        let miss = miss.filter(|miss| miss.starts_with("WRONG"));
        let miss = miss.map(|miss| format!("{} at {step}: {miss}", label.file));
        (step, counts, miss)
    });
    Ok(scored.collect())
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
