//! A game goes on: past correcting, and when its puzzle turns up again.

use proptest::prelude::*;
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

fn after(game: &Game, moves: &[(&str, &str)]) -> Game {
    let mut game = Game::restore(&game.store()).unwrap();
    for &(cell, digit) in moves {
        match cell {
            "undo" => assert!(game.undo()),
            "restart" => game.apply(&[Edit::Restart]).unwrap(),
            _ => make(&mut game, "enter", cell, digit),
        }
    }
    game
}

#[test]
fn only_playing_on_continues_a_game() {
    let backup = after(&game(""), &[("r1c1", "2"), ("r2c1", "4")]);
    let erased = after(&backup, &[("r1c1", ".")]);
    assert!(backup.continues(&backup) && erased.continues(&backup) && !backup.continues(&erased));
    for moves in
        [&[("undo", "")][..], &[("undo", ""), ("r2c1", "1")], &[("restart", ""), ("r1c1", "3")]]
    {
        let other = after(&backup, moves);
        assert!(!other.continues(&backup) && !backup.continues(&other), "{moves:?}");
    }
    assert!(!game("&entries=2000000000000000").continues(&game("")));
}

proptest! {
    #![proptest_config(crate::seeded(300))]
    #[test]
    fn a_game_that_continues_another_reaches_all_of_its_positions(
        plays in proptest::array::uniform3(proptest::collection::vec(0..8usize, 0..5)),
    ) {
        let played = |mut game: Game, turns: &[usize]| {
            for &turn in turns {
                match turn {
                    0 | 1 => drop(game.undo()),
                    2 => drop(game.redo()),
                    3 => game.apply(&[Edit::Restart]).unwrap(),
                    _ => make(&mut game, ["enter", "mark"][turn % 2], ["r1c1", "r2c2"][turn / 6], "2"),
                }
            }
            game
        };
        let positions = |mut game: Game| {
            while game.undo() {}
            let mut all = vec![game.puzzle().clone()];
            while game.redo() {
                all.push(game.puzzle().clone());
            }
            all
        };
        let shared = played(game(""), &plays[0]);
        let [one, other] = [1, 2].map(|own| played(shared.clone(), &plays[own]));
        if one.continues(&other) {
            prop_assert!(positions(one).starts_with(&positions(other)));
        }
    }
}

#[test]
fn a_position_is_known_only_if_it_brings_nothing() {
    let own = after(&game(""), &[("r1c1", "3")]);
    let links = ["", "&entries=3000000000000000", "&entries=2000000000000000", "&marks=r1c1=3"];
    assert_eq!(links.map(|more| own.knows(game(more).puzzle())), [true, true, false, false]);
}

fn photo(entries: &[(&str, u8)], hidden: &[&str]) -> Game {
    let state =
        entries.iter().fold(PUZZLE.to_owned(), |line, &(name, digit)| changed(&line, name, digit));
    sudoku_scan::read(&png(&covered(drawn_puzzle(&played(PUZZLE, &state)), hidden))).unwrap()
}

#[test]
fn a_new_photo_brings_what_changed_on_paper_as_one_turn() {
    let first = photo(&[("r1c2", 1), ("r1c4", 8), ("r9c2", 1)], &[]);
    let mut own = after(&first, &[("r1c5", "1"), ("r9c2", "9")]);
    let before = own.entries();
    let second = photo(&[("r1c4", 8), ("r2c1", 8), ("r9c2", 1)], &[]);
    assert_eq!(own.take_photo(&second).unwrap(), ["r1c2", "r2c1"].map(cell));
    assert_eq!(after(&own, &[]).take_photo(&second).unwrap(), []);
    assert_eq!(own.take_photo(&first).unwrap(), ["r1c2", "r2c1"].map(cell));
    assert_eq!(own.entries(), before);
    assert!(own.undo() && own.undo() && own.entries() == before);
    let mut undone = own.clone();
    assert_eq!(own.take_photo(&second).unwrap().len(), 2);
    assert!(own.undo() && own.entries() == before);
    assert!(own.undo() && own.undo() && undone.redo(), "the undone turns are still there");
    assert_eq!(own.entries(), undone.entries());
}

#[test]
fn a_hidden_cell_is_no_erasure_and_needs_no_question() {
    let mut own = photo(&[("r1c2", 6), ("r1c4", 8), ("r9c2", 1)], &[]);
    let glared = photo(&[("r1c2", 6), ("r1c4", 8), ("r2c1", 8), ("r9c2", 1)], &["r5c2", "r9c2"]);
    assert!(glared.is_uncertain());
    assert_eq!(own.take_photo(&glared).unwrap(), [cell("r2c1")]);
}

#[test]
fn a_photo_is_taken_only_where_it_can_be_compared() {
    let photo = photo(&[("r1c2", 6), ("r1c4", 8), ("r9c2", 1)], &[]);
    let typed = Game::new(any_puzzle(PUZZLE));
    for mut other in [
        Game::new(any_puzzle(OTHER)),
        Game::new(any_puzzle(BLANK)),
        after(&typed, &[("r1c2", "1")]),
    ] {
        assert_eq!(other.take_photo(&photo), Err(EditError::OtherPuzzle));
    }
    assert_eq!(typed.clone().take_photo(&photo).unwrap().len(), 3);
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
    assert!(!typed.keys().contains(&empty.keys()[1]));
}
