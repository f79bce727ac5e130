//! Checks against the public puzzles and text forms in `../shared`, which is not in the project.

mod faults;

use std::collections::HashMap;
use std::fs;

use rayon::prelude::*;
use serde_json::{Value, json};
use sudoku_scan::text::Reader;
use sudoku_scan::{Grid, Puzzle, ScanOptions, Status, Technique, board, scan, scan_with};

fn shared(name: &str) -> Vec<u8> {
    fs::read(format!("{}/../shared/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn puzzles(name: &str) -> Vec<Puzzle> {
    Reader::new(&shared(&format!("puzzles/{name}.txt"))[..])
        .map(|found| found.unwrap().puzzle)
        .collect()
}

#[test]
#[ignore = "needs ../shared"]
fn every_collection_has_its_status() {
    let statuses = |name| Vec::from_iter(puzzles(name).iter().map(|puzzle| puzzle.solve(2).status));
    for name in ["17-clue", "top1465", "hardest-1106"] {
        assert!(statuses(name).iter().all(|&status| status == Status::Unique), "{name}");
    }
    assert!(statuses("several-solutions") == [Status::Multiple; 10_000]);
    let slow = [Status::Multiple, Status::Unique, Status::Multiple, Status::Unsolvable];
    assert_eq!(statuses("slow-for-naive-search"), slow);
}

#[test]
#[ignore = "needs ../shared"]
fn every_count_matches() {
    for line in String::from_utf8(shared("puzzles/counted.txt")).unwrap().lines() {
        let fields: Vec<&str> = line.split(':').collect();
        assert_eq!(fields[0].parse::<Grid>().unwrap().solutions().count().to_string(), fields[1]);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn no_step_contradicts_the_solution_of_a_hard_puzzle() {
    for puzzle in [puzzles("expert"), puzzles("top1465")].concat() {
        let (solution, mut filled) = (puzzle.givens.solutions().next().unwrap(), puzzle.givens);
        for step in puzzle.givens.explain().unwrap().steps {
            assert!(step.eliminated.iter().all(|&(cell, digit)| solution[cell] != Some(digit)));
            step.placed.into_iter().for_each(|(cell, digit)| filled[cell] = Some(digit));
        }
        assert_eq!(filled, solution);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_text_form_gives_its_givens_or_its_error() {
    for line in String::from_utf8(shared("text-forms/expected.tsv")).unwrap().lines().skip(1) {
        let (name, expected) = line.split_once('\t').unwrap();
        let text = shared(&format!("text-forms/{name}"));
        let read: Result<Vec<String>, _> =
            Reader::new(&text[..]).map(|f| f.map(|f| f.puzzle.givens.to_string())).collect();
        match expected.strip_prefix("error: ") {
            Some(cause) => assert!(read.unwrap_err().to_string().contains(cause), "{name}"),
            None => assert_eq!(read.unwrap().join(";"), expected, "{name}"),
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn nearly_all_expert_puzzles_are_explained_without_trial() {
    let needs_trial = |p: &&Puzzle| p.givens.explain().unwrap().hardest() == Some(Technique::Trial);
    assert!(puzzles("expert").iter().filter(needs_trial).count() <= 5);
}

#[test]
#[ignore = "needs ../shared"]
fn the_book_gives_its_puzzles_and_then_solutions() {
    let mut options = ScanOptions::default();
    options.all_grids = true;
    let pages = scan_with(&shared("book/book.pdf"), options).unwrap();
    let read =
        pages.into_iter().flat_map(|page| page.scans.unwrap_or_default()).map(|scan| scan.puzzle);
    let expected =
        Vec::from_iter(Reader::new(&shared("book/puzzles.txt")[..]).map(|f| f.unwrap().puzzle));
    assert_eq!(Vec::from_iter(read.filter(|puzzle| !puzzle.is_printed_solution())), expected);
}

#[test]
#[ignore = "needs ../shared"]
fn the_classic_interface_gives_each_expected_outcome() {
    let table = String::from_utf8(shared("faults/expected.tsv")).unwrap();
    let failures = table.lines().skip(1).filter_map(|row| {
        let [file, outcome, givens, entries, name, ..] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let mut truth = Puzzle::new(givens.parse().unwrap_or_default());
        truth.entries = entries.parse().unwrap_or_default();
        let bytes = shared(&format!("faults/{file}"));
        let results: Vec<Result<Puzzle, String>> = match sudoku_scan::is_picture(&bytes) {
            true => vec![scan(&bytes).map(|scan| scan.puzzle).map_err(|e| e.to_string())],
            false => Reader::new(&bytes[..])
                .map(|f| f.map(|f| f.puzzle).map_err(|e| e.to_string()))
                .collect(),
        };
        let holds = match &results[..] {
            [Err(error)] => {
                outcome.contains("refuse")
                    && error.contains(name)
                    && (outcome == "refuse" || !error.contains("damaged"))
            }
            [Ok(read)] => {
                let (verdict, true_verdict) = (read.solve(2), truth.solve(2));
                let is_true = verdict.status == true_verdict.status
                    && verdict.solution() == true_verdict.solution();
                let is_named = verdict.status == Status::Uncertain
                    && read.uncertain.iter().any(|c| c.to_string().contains(name));
                match outcome {
                    "read" | "read-or-refuse" => {
                        is_true && (read.givens, read.entries) == (truth.givens, truth.entries)
                    }
                    "read-or-doubt" => is_true || is_named,
                    "doubt" => is_named,
                    "no-wrong-answer" => is_true || verdict.status != Status::Unique,
                    _ => false,
                }
            }
            _ => false,
        };
        (!holds).then(|| format!("{file}: {results:?}\n"))
    });
    let failures: String = failures.collect();
    assert!(failures.is_empty(), "{failures}");
}

fn table(name: &str) -> Vec<HashMap<String, String>> {
    let text = String::from_utf8(shared(name)).unwrap();
    let mut rows = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let columns = rows.next().unwrap();
    rows.map(|row| columns.clone().zip(row).collect()).collect()
}

fn view_of(text: &[u8], help: Value) -> Value {
    let puzzle = board::Reader::new(text).next().unwrap().unwrap().puzzle;
    json!(board::Game::new(puzzle).view(serde_json::from_value(help).unwrap()))
}

/// As the saved file spells the puzzle.
fn text_of(row: &HashMap<String, String>) -> String {
    let keys = ["symbols", "cages"].into_iter().filter_map(|key| Some((key, row.get(key)?)));
    String::from_iter(keys.map(|(key, words)| format!("#C {key} {words}\n"))) + &row["givens"]
}

#[test]
#[ignore = "needs ../shared"]
fn every_killer_and_size_is_proved_unique() {
    [table("killer/puzzles.tsv"), table("sizes/puzzles.tsv")].concat().par_iter().for_each(|row| {
        assert_eq!(
            view_of(text_of(row).as_bytes(), json!({"solution": true}))["solution"],
            row["solution"]
        );
    });
}

#[test]
#[ignore = "needs ../shared"]
fn no_step_contradicts_the_solution_of_a_killer_or_a_size() {
    let rows = [table("killer/puzzles.tsv"), table("sizes/puzzles.tsv")].concat();
    rows.par_iter().for_each(|row| {
        let (view, solution) =
            (view_of(text_of(row).as_bytes(), json!({"explain": true})), &row["solution"]);
        let is_right = |candidate: &&Value| {
            let cell: board::Cell = candidate["cell"].as_str().unwrap().parse().unwrap();
            let place = usize::from(cell.row() - 1) * solution.len().isqrt()
                + usize::from(cell.column() - 1);
            candidate["digit"] == solution[place..=place]
        };
        let steps = view["steps"].as_array().unwrap();
        assert_eq!(
            steps.iter().flat_map(|s| s["eliminated"].as_array().unwrap()).find(is_right),
            None
        );
        let placed = steps.iter().map(|step| &step["placed"]).filter(|placed| !placed.is_null());
        assert_eq!(placed.filter(is_right).count(), row["givens"].matches('.').count());
    });
}

#[test]
#[ignore = "needs ../shared"]
fn every_form_of_a_killer_or_a_size_is_read() {
    for folder in ["killer/forms", "sizes/forms"] {
        for row in table(&format!("{folder}/expected.tsv")) {
            let [read, expected] =
                [shared(&format!("{folder}/{}", row["file"])), text_of(&row).into_bytes()]
                    .map(|text| view_of(&text, json!({"solution": true})));
            for key in ["shape", "symbols", "givens", "cages"] {
                assert_eq!(read[key], expected[key], "{}", row["file"]);
            }
            assert_eq!(read["solution"], row["solution"]);
        }
    }
    let antiknight = shared("killer/forms/f-puzzles-antiknight.txt");
    assert!(
        board::Reader::new(&antiknight[..])
            .next()
            .unwrap()
            .unwrap_err()
            .to_string()
            .contains("antiknight")
    );
}
