//! The rows of the second table of faults, through the command itself.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rayon::prelude::*;
use serde_json::Value;

use super::{shared, table};

type Row = HashMap<String, String>;

/// The exit code, and each result.
fn run(file: &Path, words: &[String]) -> (Option<i32>, Vec<Value>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-scan"));
    let output = command.arg(file).arg("--json").args(words).output().unwrap();
    let results = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    (output.status.code(), results.map(Result::unwrap).collect())
}

fn truthful_answer(question: &Value, row: &Row) -> [String; 2] {
    let name = question["cell"].as_str().unwrap_or_default();
    let digit = |key: &str| {
        let cell: sudoku_scan::Cell = name.parse().unwrap();
        let side = row[key].len().isqrt();
        let place = usize::from(cell.row() - 1) * side + usize::from(cell.column() - 1);
        Some(&row[key][place..=place]).filter(|digit| *digit != ".")
    };
    let cage = row["cages"].split(' ').find(|cage| cage.split([':', ',']).any(|own| own == name));
    let (option, value) = match question["about"].as_str().unwrap() {
        "rules" => ("--rules", row["rules"].clone()),
        "cage" => ("--cage", cage.map_or(format!("?:{name}"), str::to_owned)),
        _ => match (digit("givens"), digit("entries")) {
            (Some(digit), _) => ("--clue", format!("{name}={digit}")),
            (_, Some(digit)) => ("--enter", format!("{name}={digit}")),
            _ => ("--set", format!("{name}=.")),
        },
    };
    [option.to_owned(), value]
}

/// Each answer is saved with `--update`, or else repeated on the command line.
fn ends_well(file: &Path, row: &Row, option: &str) -> bool {
    let mut words = vec![option.to_owned()];
    for _ in 0..=10 {
        let result = run(file, &words).1.remove(0);
        if result["question"].is_null() {
            return result["status"] == "uncertain" || result["solution"] == row["solution"];
        }
        words.truncate(if option == "--update" { 1 } else { words.len() });
        words.extend(truthful_answer(&result["question"], row));
    }
    false
}

fn holds(row: &Row) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let file: PathBuf = folder.path().join(Path::new(&row["file"]).file_name().unwrap());
    fs::write(&file, shared(&format!("faults/{}", row["file"]))).unwrap();
    let (exit, results) =
        run(&file, &Vec::from_iter(row["arguments"].split_whitespace().map(str::to_owned)));
    let status = if let [only] = &results[..] { only["status"].as_str().unwrap() } else { "" };
    let is_solved = results.iter().map(|result| &result["solution"]).eq(row["solution"].split(';'));
    let is_refused = ["uncertain", "no-grid", "error"].contains(&status)
        && format!("{}{}", results[0]["reason"], results[0]["error"])
            .replace(file.to_str().unwrap(), "")
            .contains(&row["names"]);
    match row["outcome"].as_str() {
        "solve" => is_solved,
        "solve-or-doubt" => is_solved || status == "uncertain",
        "no-verdict" => is_refused,
        "solve-or-refuse" => is_solved || is_refused,
        "multiple" => status == "multiple",
        "no-accusing" => is_solved && run(&file, &["--check".into()]).0 == Some(0),
        "update" => {
            exit == Some(0)
                && fs::read(&file).unwrap() != shared(&format!("faults/{}", row["file"]))
        }
        "keep" => {
            fs::read_to_string(&file).unwrap().lines().any(|line| line.starts_with(&row["names"]))
        }
        "answer" => {
            let on_picture = ends_well(&file, row, "--no-save");
            fs::remove_file(&file).unwrap();
            on_picture && ends_well(&file.with_extension("txt"), row, "--update")
        }
        other => panic!("{other} is no known outcome"),
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_fault_has_its_outcome() {
    let rows = table("faults/open.tsv");
    let failing = rows.par_iter().filter(|row| !holds(row)).map(|row| row["file"].as_str());
    assert_eq!(failing.collect::<Vec<_>>(), [""; 0]);
}
