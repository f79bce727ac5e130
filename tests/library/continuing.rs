//! A game goes on: past mending, and when its puzzle turns up again.

use serde_json::{Value, json};
use sudoku_scan::Pixels;
use sudoku_scan::board::{Edit, EditError, Game, Puzzle};

use crate::support::*;

const SMALL: &str = "#givens=0014000310002300&shape=4x4";

fn game(more: &str) -> Game {
    Game::new(Puzzle::only_one_in(format!("{SMALL}{more}").as_bytes()).unwrap())
}

fn make(game: &mut Game, edit: &str, cell: &str, digit: &str) {
    let edit: Edit =
        serde_json::from_value(json!({"edit": edit, "cell": cell, "digit": digit})).unwrap();
    game.apply(&[edit]).unwrap();
}

fn fact(game: &Game, key: &str) -> Value {
    shown(game, json!({}))[key].clone()
}

#[test]
fn another_copy_brings_only_what_is_new_as_one_turn() {
    let old = "&entries=2000000000000000";
    let mut own = game(old);
    make(&mut own, "enter", "r1c1", "3");
    own.take_in(&game(old)).unwrap();
    assert_eq!(fact(&own, "entries"), "3...............");

    own.take_in(&game("&entries=2200400000000000&marks=r4c4=14")).unwrap();
    assert_eq!(
        [fact(&own, "entries"), fact(&own, "marks")],
        [json!("32..4..........."), json!({"r4c4": "14"})]
    );
    assert!(own.undo());
    assert_eq!(fact(&own, "entries"), "3...............");
    assert_eq!(own.take_in(&Game::new(any_puzzle(SIZES[1]))), Err(EditError::OtherPuzzle));
}

#[test]
fn a_mended_game_is_known_by_its_first_reading_too() {
    let mut own = game("");
    make(&mut own, "set-given", "r1c1", "3");
    own.take_in(&game("&entries=0200000000000000")).unwrap();
    assert_eq!(
        [fact(&own, "givens"), fact(&own, "entries")],
        ["3.14...31...23..", ".2.............."]
    );
}

#[test]
fn play_is_undone_only_back_to_the_last_mending() {
    let mut own = game("");
    make(&mut own, "set-given", "r1c1", "3");
    make(&mut own, "enter", "r1c2", "2");
    assert!(own.can_undo_play() && own.undo());
    make(&mut own, "enter", "r2c1", ".");
    assert!(!own.can_undo_play() && own.can_undo() && own.can_redo());
}

#[test]
fn a_line_that_is_cut_short_opens_in_doubt() {
    let line = format!("1{}", ".".repeat(79));
    let view = shown(&Game::new(Puzzle::cut_short(&line).unwrap()), json!({}));
    assert_has(&view, &json!({"status": "uncertain", "ask": "r9c9"}));
    assert_eq!(Puzzle::cut_short(&line[..70]), None);
}

#[test]
fn a_printed_solution_is_not_offered_beside_puzzles() {
    let [first, answer, second] = [PUZZLE, SOLUTION, OTHER].map(drawn);
    let offered = |parts: &[(&image::RgbImage, i64, i64)]| {
        let picture = page(1560, 520, parts);
        let scans = sudoku_scan::read_all_pixels(Pixels::rgb(1560, 520, &picture).unwrap());
        Vec::from_iter(scans.into_iter().map(|game| fact(&game.unwrap(), "givens")))
    };
    assert_eq!(offered(&[(&answer, 20, 30), (&first, 540, 30)]), [PUZZLE]);
    assert_eq!(
        offered(&[(&first, 20, 30), (&answer, 540, 30), (&second, 1060, 30)]),
        [PUZZLE, OTHER]
    );
}

#[test]
fn a_puzzle_that_began_as_an_empty_grid_is_not_the_next_empty_grid() {
    let empty = Game::new(any_puzzle(&format!("#givens={}", "0".repeat(81))));
    let mut typed = empty.clone();
    make(&mut typed, "set-given", "r1c1", "3");
    assert_eq!(typed.take_in(&empty), Err(EditError::OtherPuzzle));
}
