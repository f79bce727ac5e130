//! A reader accounts for all that it is given: what may change the puzzle is used or named.

use serde_json::{Value, json};
use sudoku_scan::read;

use crate::support::*;

fn givens(text: &str) -> String {
    read(text.as_bytes()).unwrap().givens().to_line()
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = read(text.as_bytes()).expect_err(text).to_string();
    assert!(error.contains(cause), "{error}");
}

fn rows(line: &str) -> Value {
    let values = Vec::from_iter(cells().map(|cell| value(line, cell)));
    json!(Vec::from_iter(values.chunks(9)))
}

#[test]
fn decimal_digits_of_any_script_are_digits() {
    for zero in ['٠', '०', '๐', '０'] {
        let own = |c: char| c.to_digit(10).map_or(c, |n| char::from_u32(zero as u32 + n).unwrap());
        assert_eq!(givens(&to_rows(PUZZLE).chars().map(own).collect::<String>()), PUZZLE);
    }
}

#[test]
fn a_stated_solution_must_be_ours() {
    let with = |solution: &str| json!({"puzzle": PUZZLE, "solution": solution}).to_string();
    assert_eq!(givens(&with(SOLUTION)), PUZZLE);
    let other = solution(&read(OTHER.as_bytes()).unwrap()).unwrap();
    assert_refused(&with(&other), "solution");
}

#[test]
fn a_rule_beside_the_cells_is_named() {
    for key in ["thermometers", "arrows", "cages"] {
        assert_refused(
            &json!({"grid": rows(PUZZLE), key: [{"cells": [[0, 1], [0, 2]]}]}).to_string(),
            key,
        );
    }
    assert_eq!(givens(&json!({"grid": rows(PUZZLE), "title": "Monday"}).to_string()), PUZZLE);
}

#[test]
fn a_misspelt_key_loses_no_rule() {
    assert_eq!(any_puzzle(&format!("#C rulse diagonal\n{DIAGONAL}")), one_of_each_kind()[1]);
    assert_eq!(any_puzzle(&KILLER.replace("#C cages", "#C cagse")), any_puzzle(KILLER));
}
#[test]
fn cell_objects_may_say_their_own_place() {
    let object = |cell: sudoku_scan::Cell| json!({"row": cell.row() - 1, "col": cell.column() - 1, "value": value(PUZZLE, cell)});
    let mut objects = Vec::from_iter(cells().map(object));
    objects.reverse();
    assert_eq!(givens(&json!({"cells": objects}).to_string()), PUZZLE);
}

#[test]
fn groups_of_candidates_may_stand_on_one_line() {
    let groups = Vec::from_iter(PUZZLE.chars().map(|c| c.to_string().replace('.', "123456789")));
    assert_eq!(givens(&groups.join(" ")), PUZZLE);
}

#[test]
fn open_sudoku_games_need_no_root() {
    let game = |line: &str| format!("<game data=\"{}\" />\n", line.replace('.', "0"));
    let games = sudoku_scan::read_all((game(PUZZLE) + &game(OTHER)).as_bytes());
    assert_eq!(
        Vec::from_iter(games.into_iter().map(|game| game.unwrap().givens().to_line())),
        [PUZZLE, OTHER]
    );
}

#[test]
fn letters_for_digits_are_named() {
    let letter = |c: char| c.to_digit(10).map_or(c, |n| b"WORKPLACE"[n as usize - 1].into());
    assert_refused(&to_rows(PUZZLE).chars().map(letter).collect::<String>(), "letter");
}
