//! Pencil marks in the forms that can carry them.

use serde_json::{Value, json};
use sudoku_scan::Cell;
use sudoku_scan::board::Game;

use crate::support::*;

fn each<T>(write: impl Fn(Cell, u8) -> T) -> Vec<T> {
    cells().map(|cell| write(cell, value(PUZZLE, cell))).collect()
}

#[test]
fn other_programs_marks_are_kept() {
    let is_marked = |at: Cell| at == cell("r1c2");
    let list = |at| if is_marked(at) { json!([1, 6]) } else { json!([]) };
    let rows = |cells: Vec<Value>| Vec::from_iter(cells.chunks(9).map(<[_]>::to_vec));
    let open_sudoku = |version: u8, none: &str, some: &str| {
        let cells = each(|at, value| {
            format!("{value}|{}|{}|", if is_marked(at) { some } else { none }, u8::from(value == 0))
        });
        format!("<opensudoku><game data='version: {version}&#10;{}'/></opensudoku>", cells.concat())
    };
    for text in [
        open_sudoku(1, "-", "1,6,"),
        open_sudoku(3, "0", "33"),
        open_sudoku(4, "0|0", "1|32"),
        json!({"cells": each(|at, value| json!({"position": [at.row() - 1, at.column() - 1], "value": value, "fixed": value > 0, "earmarks": list(at)}))}).to_string(),
        json!({"size": 9, "grid": rows(each(|at, value| json!({"value": value, "given": value > 0, "centerPencilMarks": list(at)})))}).to_string(),
        json!({"kind": ["http://ipuz.org/sudoku#1"], "puzzle": rows(each(|_, value| json!(value))), "saved": rows(each(|at, _| list(at)))}).to_string(),
        format!("S9B{}", each(|at, value| if is_marked(at) { "1f".to_owned() } else { format!("0{value}") }).concat()),
    ] {
        assert_has(&solved(&text), &json!({"givens": PUZZLE}));
        assert_eq!(solved(&text)["marks"], json!({"r1c2": "16"}), "{text}");
    }
}

#[test]
fn a_candidate_grid_keeps_its_candidates() {
    let lists =
        each(
            |at, value| {
                if value > 0 {
                    value.to_string()
                } else {
                    ["1268", "379"][place(at) % 2].to_owned()
                }
            },
        );
    let slots = Vec::from_iter(lists.iter().map(|list| {
        String::from_iter(('1'..='9').map(|d| if list.contains(d) { d } else { '.' }))
    }));
    let grid = String::from_iter(lists.chunks(9).map(|row| format!("| {} |\n", row.join("  "))));
    let blanks = cells().zip(&lists).filter(|(_, list)| list.len() > 1);
    let expected = Value::from_iter(blanks.map(|(cell, list)| (cell.to_string(), list.clone())));
    for text in
        [grid.replacen(" 379", " #379", 4).replacen(" 1268", " 1268*", 2), grid, slots.concat()]
    {
        assert_eq!(
            (&solved(&text)["givens"], &solved(&text)["marks"]),
            (&json!(PUZZLE), &expected),
            "{text}"
        );
    }
}

#[test]
fn what_hodoku_struck_out_stays_out() {
    let marks = |struck: &str| solved(&format!(":0000:x:{PUZZLE}:{struck}::"))["marks"].clone();
    assert_eq!(
        (&marks("114")["r1c4"], &marks("114 914")["r1c4"], marks("")),
        (&json!("689"), &json!("68"), json!({}))
    );
}

#[test]
fn a_sudokuwiki_link_carries_even_a_lone_mark() {
    let mut game = Game::new(any_puzzle(PUZZLE));
    assert_eq!(any_puzzle(&game.puzzle().to_link().unwrap()), *game.puzzle());
    let edits = json!([{"edit": "enter", "cell": "r1c4", "digit": "8"}, {"edit": "mark", "cell": "r1c2", "digit": "1"}]);
    play(&mut game, edits).unwrap();
    assert_eq!(any_puzzle(&game.puzzle().to_link().unwrap()), *game.puzzle());
}

#[test]
fn only_complete_marks_are_judged() {
    let mut game = Game::new(any_puzzle(PUZZLE));
    let lost = |game: &Game| shown(game, json!({"check": true}))["lost_marks"].clone();
    let mark = |game: &mut Game, cell: &str, digits: &str| {
        play(game, json!([{"edit": "marks", "cell": cell, "digits": digits}])).unwrap()
    };
    mark(&mut game, "r1c2", "1");
    assert_eq!(lost(&game), json!([]));
    play(&mut game, json!([{"edit": "mark-all"}])).unwrap();
    assert_eq!(lost(&game), json!([]));
    mark(&mut game, "r1c2", "1");
    let hint = shown(&game, json!({"hint": "step", "screen": 0}));
    assert_has(&hint, &json!({"lost_marks": ["r1c2"], "mistakes": [], "steps": []}));
    assert_eq!(
        hint["screen"]["progress"],
        "No entry is wrong, but the right digit is missing from your marks in row 1, column 2."
    );
    mark(&mut game, "r9c2", "1?");
    assert_eq!(lost(&game), json!(["r1c2"]));
}

fn marks(game: &Game) -> Value {
    shown(game, json!({}))["marks"].clone()
}

fn enter(game: &mut Game, cell: &str, digit: &str) {
    play(game, json!([{"edit": "enter", "cell": cell, "digit": digit}])).unwrap();
}

fn narrowed() -> Game {
    let mut game = Game::new(any_puzzle(PUZZLE));
    play(&mut game, json!([{"edit": "mark-all"}, {"edit": "mark", "cell": "r1c4", "digit": "6"}]))
        .unwrap();
    game
}

#[test]
fn candidates_outlast_a_cell_without_marks_also_in_a_file_and_a_link() {
    let mut game = narrowed();
    enter(&mut game, "r9c2", ".");
    let copies =
        [game.puzzle().to_file(), game.puzzle().to_fragment(), shown(&game, json!({})).to_string()];
    for copy in copies.map(|text| Game::new(any_puzzle(&text))).iter().chain([&game]) {
        let view = shown(copy, json!({"hint": "step"}));
        assert_has(&view, &json!({"pencil": "candidates", "lost_marks": []}));
        assert_eq!([&view["candidates"][3], &view["candidates"][73]], ["189", "1"]);
    }
    play(&mut game, json!([{"edit": "mark-all"}])).unwrap();
    assert_eq!(game.puzzle(), narrowed().puzzle());
}

#[test]
fn erasing_an_entry_gives_back_just_the_marks_that_it_removed() {
    for order in [["r1c2", "r1c5", "r1c4"], ["r1c4", "r1c5", "r1c2"]] {
        let mut game = narrowed();
        [("r1c2", "6"), ("r1c5", "6"), ("r1c4", "8"), ("r1c4", "9")]
            .iter()
            .for_each(|(c, d)| enter(&mut game, c, d));
        order.iter().for_each(|cell| enter(&mut game, cell, "."));
        assert_eq!(game.puzzle(), narrowed().puzzle());
    }
    let mut game = Game::new(any_puzzle(&format!("#C marks r1c2=16 r1c4=1 r1c5=9\n{PUZZLE}")));
    let reminders = marks(&game);
    ["1", "."].iter().for_each(|digit| enter(&mut game, "r1c2", digit));
    assert_eq!(marks(&game), reminders);
}

#[test]
fn marking_all_beside_a_wrong_entry_loses_no_candidate() {
    let (mut game, mut fresh) = (Game::new(any_puzzle(PUZZLE)), Game::new(any_puzzle(PUZZLE)));
    enter(&mut game, "r1c2", "1");
    [&mut game, &mut fresh]
        .into_iter()
        .for_each(|own| play(own, json!([{"edit": "mark-all"}])).unwrap());
    let mut saved = Game::new(any_puzzle(&game.puzzle().to_file()));
    [&mut game, &mut saved].into_iter().for_each(|own| enter(own, "r1c2", "."));
    assert_eq!([marks(&game), marks(&saved)], [marks(&fresh), marks(&fresh)]);
}

#[test]
fn marking_all_keeps_reminders_and_what_was_removed_stays_out() {
    let mut game = Game::new(any_puzzle(PUZZLE));
    let toggle = |digit: &str| json!({"edit": "mark", "cell": "r1c4", "digit": digit});
    play(&mut game, json!([toggle("7"), toggle("6"), toggle("6"), {"edit": "mark-all"}])).unwrap();
    assert_eq!(marks(&game)["r1c4"], "1789");
}

#[test]
fn a_mark_under_an_entry_of_a_version_1_game_comes_back() {
    let mut stored: Value = serde_json::from_str(&released("games/typed.json")).unwrap();
    stored["start"]["text"]["givens"] = json!(PUZZLE);
    stored["start"]["text"]["entries"] = json!(BLANK);
    stored["turns"] = json!([[{"enter": ["r1c2", "1"]}], [{"mark": ["r1c2", "6"]}]]);
    stored["played"] = json!(2);
    let mut game = Game::restore(&stored.to_string()).unwrap();
    enter(&mut game, "r1c2", ".");
    assert_eq!(marks(&game), json!({"r1c2": "6"}));
}
