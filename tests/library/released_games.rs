//! The games that the releases stored must show what they showed then, turn by turn.

use serde_json::{Value, json};
use sudoku_scan::Game;

use crate::support::*;

const OF_VERSION_1: [&str; 5] = ["half-finished", "blurred", "covered", "jigsaw", "typed"];
const OF_VERSION_2: [&str; 4] = ["hidden-killer", "retaken", "numbered", "doubted-killer"];

#[test]
fn every_turn_shows_what_it_did_also_after_storing_it_again() {
    for name in OF_VERSION_1.into_iter().chain(OF_VERSION_2) {
        let opened = Game::restore(&released(&format!("games/{name}.json"))).unwrap();
        for mut game in [Game::restore(&opened.store()).unwrap(), opened] {
            assert!(game.redo() && !game.redo());
            for line in released(&format!("games/{name}.turns")).lines().rev() {
                assert_shows(&game, &serde_json::from_str(line).unwrap());
                game.undo();
            }
            assert!(!game.can_undo());
        }
    }
}

fn assert_shows(game: &Game, expected: &Value) {
    for key in ["file", "fragment"] {
        let then = any_puzzle(expected[key].as_str().unwrap());
        // Version 1 kept the marks apart from the file and the link.
        let now = if expected["marks"].is_null() {
            game.puzzle()
        } else {
            &game.puzzle().without_marks()
        };
        assert_eq!(then, *now);
        assert_eq!(expected[key], if key == "file" { now.to_file() } else { now.to_fragment() });
    }
    let view = shown(game, json!({"check": true}));
    let marks = view["marks"].as_object().unwrap().iter();
    let marks = marks.map(|(cell, digits)| format!("{cell}={}", digits.as_str().unwrap()));
    assert!(expected["marks"].is_null() || expected["marks"] == Value::from_iter(marks));
    // Sentences may be reworded.
    let mut facts = expected["view"].clone();
    facts.as_object_mut().unwrap().remove("reason");
    assert_has(&view, &facts);
}
