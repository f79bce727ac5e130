use image::imageops;
use serde_json::json;
use sudoku_scan::board::{RestoreError, scan_pixels};
use sudoku_scan::{EditError, Game, Pixels, Status, read, read_pixels};

use crate::support::*;

fn edit(kind: &str, cell: &str, digit: u8) -> serde_json::Value {
    json!({"edit": kind, "cell": cell, "digit": digit.to_string()})
}

#[test]
fn a_turn_is_applied_whole_or_not_at_all_and_can_be_undone() {
    let mut game = Game::new(any_puzzle(PUZZLE));
    assert_eq!(
        play(&mut game, json!([edit("enter", "r1c2", 6), edit("enter", "r1c1", 1)])),
        Err(EditError::Given(cell("r1c1")))
    );
    assert!(game.entries() == grid(BLANK) && !game.undo());
    play(&mut game, json!([edit("enter", "r1c2", 6), {"edit": "reveal", "cell": "r1c4"}])).unwrap();
    let played = game.puzzle().clone();
    assert!(played.entries().to_line().starts_with(".6.8."));
    assert!(game.undo() && game.entries() == grid(BLANK));
    assert!(game.redo() && *game.puzzle() == played && !game.redo());
}

#[test]
fn an_entry_erases_the_pencil_marks_that_it_rules_out() {
    let mut game = Game::new(any_puzzle(PUZZLE));
    let marks = [("r1c4", 6), ("r1c4", 8), ("r4c4", 6), ("r1c4", 1), ("r1c4", 1)];
    play(&mut game, json!(marks.map(|(name, digit)| edit("mark", name, digit)))).unwrap();
    play(&mut game, json!([edit("enter", "r1c2", 6)])).unwrap();
    assert_eq!(shown(&game, json!({}))["marks"], json!({"r1c4": "8", "r4c4": "6"}));
}

#[test]
fn nothing_is_shown_that_was_not_asked_for() {
    let game = Game::new(played(PUZZLE, &changed(PUZZLE, "r1c2", 1)));
    let plain = shown(&game, json!({}));
    assert!(
        plain["solutions"] == json!([]) && plain["mistakes"].is_null() && plain["steps"].is_null()
    );
    let all = shown(&game, json!({"solution": true, "explain": true, "check": true}));
    assert!(
        all["solutions"] == json!([])
            && all["steps"].is_null()
            && all["mistakes"] == json!(["r1c2"])
    );
}

#[test]
fn a_restored_game_keeps_its_evidence_and_reconsiders_the_other_cells() {
    let mut game = read(&png(&page(500, 420, &[(&drawn(PUZZLE), 20, 20)]))).unwrap();
    assert_eq!(doubts(&game).len(), 9);
    play(&mut game, json!([edit("set", "r9c1", 4)])).unwrap();
    let mut game = Game::restore(&game.store()).unwrap();
    let rest = [("r9c4", 5), ("r9c7", 2), ("r9c9", 7)];
    play(&mut game, json!(rest.map(|(name, digit)| edit("set-given", name, digit)))).unwrap();
    assert_eq!(game.solve().status(), Status::Unique);
    assert!(game.undo() && game.undo() && game.givens()[cell("r9c1")].is_none());
}

#[test]
fn games_stored_in_version_1_open_whole() {
    let turns = r#"[[{"pin":["r1c2",{"given":"6"}]},{"pin":["r9c9","blank"]},{"pin":["r1c5",{"entry":"1"}]}],
        [{"enter":["r1c4","8"]},{"mark":["r2c1","2"]}],[{"rules":"hyper"}]]"#;
    let blank = ".".repeat(81);
    let rules = r#"{"diagonal":false,"hyper":false,"regions":null}"#;
    let text = format!(
        r#"{{"text":{{"givens":"{PUZZLE}","entries":"{blank}","uncertain":[],"unclear_entries":[],"rules":{rules}}}}}"#
    );
    let seen = |symbol: u8| {
        let digits = Vec::from_iter((b'1'..=b'9').map(|digit| u8::from(digit == symbol)));
        let (given, empty) = (u8::from(symbol != b'.'), u8::from(symbol == b'.'));
        format!(
            r#"{{"empty":{empty},"given":{given},"entry":0,"unseen":0,"digits":{digits:?},"borders":[0,0],"is_outside":false}}"#
        )
    };
    let rows = Vec::from_iter(
        PUZZLE
            .as_bytes()
            .chunks(9)
            .map(|row| Vec::from_iter(row.iter().copied().map(seen)).join(",")),
    )
    .join("],[");
    let signs = r#"{"swapped":0,"diagonal":0,"hyper":0,"jigsaw":0,"killer":0,"lookalike":0}"#;
    for start in [text, format!(r#"{{"picture":{{"cells":[[{rows}]],"signs":{signs}}}}}"#)] {
        let mut game = Game::restore(&format!(
            r#"{{"version":1,"start":{start},"turns":{turns},"played":2}}"#
        ))
        .unwrap();
        assert_eq!(game.givens().to_line(), changed(&changed(PUZZLE, "r1c2", 6), "r9c9", 0));
        assert!(game.entries().to_line().starts_with("...81."));
        assert_eq!(shown(&game, json!({}))["marks"], json!({"r2c1": "2"}));
        assert!(game.redo() && game.puzzle().variant().names() == ["hyper"]);
    }
    assert_eq!(Game::restore(r#"{"version":99}"#).unwrap_err(), RestoreError::Newer);
    assert!(matches!(Game::restore(r#"{"version":1}"#), Err(RestoreError::Damaged(_))));
}

#[test]
fn raw_pixels_are_located_and_scanned() {
    let large =
        imageops::resize(&drawn(PUZZLE), 4 * DRAWN_SIDE, 4 * DRAWN_SIDE, imageops::Triangle);
    let picture = page(2600, 2000, &[(&large, 500, 100)]);
    let rgba = image::DynamicImage::from(picture.clone()).into_rgba8();
    for pixels in
        [Pixels::rgb(2600, 2000, &picture), Pixels::rgba(2600, 2000, &rgba)].map(Result::unwrap)
    {
        let [x, y] = scan_pixels(pixels, Default::default()).scans.unwrap()[0].corners()[0];
        assert!((x - 548.0).hypot(y - 148.0) < 30.0);
        assert_eq!(read_pixels(pixels).unwrap().givens(), grid(PUZZLE));
    }
    assert!(read_pixels(Pixels::rgb(1, 1, &[0; 3]).unwrap()).is_err());
    assert!(Pixels::rgb(2, 2, &[0; 11]).is_err());
}
