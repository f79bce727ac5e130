//! A stored game keeps the reading that the player saw.

use serde_json::{Value, json};
use sudoku_scan::board::{Game, RestoreError};

use crate::support::*;

fn a_sure_eight() -> Value {
    let digits = [0, 0, 0, 0, 0, 0, 0, 1, 0];
    json!({"empty": 0, "given": 1, "entry": 0, "unseen": 0, "digits": digits, "borders": [0, 0], "is_outside": false})
}

/// Changing the evidence stands in for a release that would read it otherwise.
#[test]
fn a_game_is_not_read_anew_when_it_is_opened() {
    let mut game = Game::restore(&released("games/covered.json")).unwrap();
    let mut stored: Value = serde_json::from_str(&game.store()).unwrap();
    stored["start"]["picture"]["evidence"]["cells"][8] = json!(vec![a_sure_eight(); 9]);
    let mut reopened = Game::restore(&stored.to_string()).unwrap();
    for _ in 0..6 {
        assert_eq!(shown(&reopened, json!({"check": true})), shown(&game, json!({"check": true})));
        assert_eq!(reopened.undo(), game.undo());
    }
}

#[test]
fn an_older_game_keeps_an_entry_or_marks_where_a_given_is_read_now() {
    let mut stored: Value = serde_json::from_str(&released("games/half-finished.json")).unwrap();
    let before = shown(&Game::restore(&stored.to_string()).unwrap(), json!({}));
    let marked = before["marks"].as_object().unwrap().keys().map(|name| cell(name));
    for at in marked.chain([cell(stored["turns"][1][0]["enter"][0].as_str().unwrap())]) {
        stored["start"]["picture"]["cells"][place(at) / 9][place(at) % 9] = a_sure_eight();
    }
    let after = shown(&Game::restore(&stored.to_string()).unwrap(), json!({}));
    assert_eq!(
        ["givens", "entries", "marks"].map(|key| &after[key]),
        ["givens", "entries", "marks"].map(|key| &before[key])
    );
}

#[test]
fn parts_that_are_not_of_one_puzzle_are_refused() {
    let stored: Value = serde_json::from_str(&Game::new(any_puzzle(SIZES[0])).store()).unwrap();
    for made in [
        json!({"enter": ["r5c1", "1"]}),
        json!({"mark": ["r1c1", "9"]}),
        json!({"regions": "a".repeat(81)}),
        json!({"cage": "9:r1c1"}),
        json!({"doubt": ["r5c1"]}),
        json!("other-symbols"),
    ] {
        let mut damaged = stored.clone();
        (damaged["turns"], damaged["played"]) = (json!([{"moves": [made]}]), json!(1));
        assert!(
            matches!(Game::restore(&damaged.to_string()), Err(RestoreError::Damaged(_))),
            "{damaged}"
        );
    }
}

#[test]
fn an_edit_that_changes_nothing_is_no_turn() {
    let mut game = Game::new(any_puzzle(PUZZLE));
    play(&mut game, json!([{"edit": "enter", "cell": "r1c2", "digit": "6"}])).unwrap();
    game.undo();
    play(&mut game, json!([{"edit": "enter", "cell": "r1c4", "digit": "."}])).unwrap();
    assert!(!game.can_undo() && game.redo());
}
