//! `--combine`.

use serde_json::json;

use crate::Desk;
use crate::support::*;

fn with_two_views() -> Desk {
    let desk = Desk::new();
    desk.put("a.png", png(&covered(drawn(PUZZLE), &["r1c1", "r1c3", "r2c2"])));
    desk.put("b.png", png(&covered(drawn(PUZZLE), &["r9c9", "r9c7", "r8c8"])));
    desk.put("blank.png", png(&page(300, 300, &[])));
    desk
}

#[test]
fn there_is_one_result_for_each_puzzle_and_the_most_seen_comes_first() {
    let desk = with_two_views();
    desk.put("other.png", png(&drawn(OTHER)));
    assert_eq!(
        desk.run("a.png b.png --no-save --json").each("status"),
        json!(["uncertain", "uncertain"])
    );
    let ran = desk.run("other.png a.png blank.png b.png --combine --json -o out/");
    assert_eq!((ran.exit, ran.each("givens")), (0, json!([PUZZLE, OTHER])));
    assert!(ran.err.contains("1 picture shows no puzzle clearly"));
    assert_eq!(desk.text("out/index.csv").lines().count(), 3);
}

#[test]
fn it_draws_and_saves_as_one_picture_does() {
    let desk = with_two_views();
    let ran = desk.run("a.png b.png --combine --overlay solved.png -o puzzle.txt");
    assert!(ran.exit == 0 && ran.out.contains("Solution"));
    assert_eq!(desk.text("puzzle.txt"), to_rows(PUZZLE));
    assert!(desk.path("solved.png").is_file());
}

#[test]
fn pictures_without_a_grid_fail_once_and_a_missing_file_is_named() {
    let desk = with_two_views();
    let ran = desk.run("blank.png blank.png --combine --json");
    assert_eq!((ran.exit, ran.each("status")), (3, json!(["no-grid"])));
    let ran = desk.run("a.png gone.png b.png --combine --no-save --json");
    assert_eq!((ran.exit, ran.each("status")), (4, json!(["error", "unique"])));
}
