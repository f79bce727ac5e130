//! Checks against the public puzzles and text forms in `../shared`, which is not in the project.

mod faults;
mod open_faults;

use std::collections::HashMap;
use std::fs;

use rayon::prelude::*;
use serde_json::{Value, json};
use sudoku_scan::board::{self, Reader};
use sudoku_scan::{Game, Help, Status};

fn shared(name: &str) -> Vec<u8> {
    fs::read(format!("{}/../shared/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn puzzles(name: &str) -> Vec<Game> {
    sudoku_scan::read_all(&shared(&format!("puzzles/{name}.txt")))
        .into_iter()
        .map(Result::unwrap)
        .collect()
}

#[test]
#[ignore = "needs ../shared"]
fn every_collection_has_its_status() {
    let statuses =
        |name| Vec::from_iter(puzzles(name).iter().map(|puzzle| puzzle.solve().status()));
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
        let count: usize = fields[1].parse().unwrap();
        let view = view_of(fields[0].as_bytes(), json!({"max_solutions": count + 1}));
        assert_eq!(
            (&view["solution_count"], &view["count_is_exact"]),
            (&json!(count), &json!(true))
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn no_step_contradicts_the_solution_of_a_hard_puzzle() {
    for game in [puzzles("expert"), puzzles("top1465")].concat() {
        let view = json!(game.view(Help::explanation()));
        assert_steps_lead_to(&view, view["solution"].as_str().unwrap());
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_text_form_gives_its_givens_or_its_error() {
    for line in String::from_utf8(shared("text-forms/expected.tsv")).unwrap().lines().skip(1) {
        let (name, expected) = line.split_once('\t').unwrap();
        let text = shared(&format!("text-forms/{name}"));
        let read: Result<Vec<String>, _> =
            Reader::new(&text[..]).map(|f| f.map(|f| f.puzzle.givens().to_line())).collect();
        match expected.strip_prefix("error: ") {
            Some(cause) => assert!(read.unwrap_err().to_string().contains(cause), "{name}"),
            None => assert_eq!(read.unwrap().join(";"), expected, "{name}"),
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn nearly_all_expert_puzzles_are_explained_without_trial() {
    let needs_trial = |game: &&Game| json!(game.view(Help::explanation()))["hardest"] == "trial";
    assert!(puzzles("expert").iter().filter(needs_trial).count() <= 5);
}

#[test]
#[ignore = "needs ../shared"]
fn the_book_gives_its_puzzles_and_no_solutions() {
    let [read, expected] = ["book/book.pdf", "book/puzzles.txt"].map(|name| {
        let games = sudoku_scan::read_all(&shared(name)).into_iter();
        Vec::from_iter(games.map(|game| game.unwrap().puzzle().clone()))
    });
    assert_eq!(read, expected);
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
        assert_steps_lead_to(&view, solution);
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

fn assert_steps_lead_to(view: &Value, solution: &str) {
    let is_right = |candidate: &&Value| {
        let cell: board::Cell = candidate["cell"].as_str().unwrap().parse().unwrap();
        let place =
            usize::from(cell.row() - 1) * solution.len().isqrt() + usize::from(cell.column() - 1);
        candidate["digit"] == solution[place..=place]
    };
    let steps = view["steps"].as_array().unwrap();
    assert_eq!(steps.iter().flat_map(|s| s["eliminated"].as_array().unwrap()).find(is_right), None);
    let placed = steps.iter().map(|step| &step["placed"]).filter(|placed| !placed.is_null());
    assert_eq!(
        placed.filter(is_right).count(),
        view["givens"].as_str().unwrap().matches('.').count()
    );
}
