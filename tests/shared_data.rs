//! Checks against the public puzzles and text forms in `../shared`, which is not in the project.

use std::fs;

use sudoku_scan::text::Reader;
use sudoku_scan::{Grid, Puzzle, Status};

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
    for puzzle in [puzzles("top1465"), puzzles("hardest-1106")].concat().iter().step_by(5) {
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
