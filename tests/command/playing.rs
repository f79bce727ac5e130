use serde_json::json;
use sudoku_scan::Cell;

use crate::support::*;
use crate::{Desk, Ran};

fn with_game() -> Desk {
    let desk = Desk::new();
    desk.put(
        "game.txt",
        format!("# From Tuesday's paper\r\n{}# Page 9\r\n", to_rows(PUZZLE).replace('\n', "\r\n")),
    );
    desk
}

#[test]
fn a_photographed_puzzle_is_played_to_its_end_by_hints() {
    let desk = Desk::with_photo();
    desk.run("photo.png --no-solve");
    let mut last = String::new();
    for _ in 0..57 {
        assert!(!last.contains("Finished") && !last.contains("Solution"));
        let object = desk.run("photo.txt --hint --json").json();
        let placed = &object["steps"].as_array().unwrap().last().unwrap()["placed"];
        let [cell, digit] = ["cell", "digit"].map(|key| placed[key].as_str().unwrap());
        last = desk.run(&format!("photo.txt --enter {cell}={digit} --update")).out;
    }
    assert!(last.contains("Finished"), "{last}");
    let object = desk.run("photo.txt --json").json();
    assert_eq!((&object["givens"], &object["finished"]), (&json!(PUZZLE), &json!(true)));
}

#[test]
fn an_entry_is_never_a_given_and_never_replaces_one() {
    let desk = with_game();
    let before = desk.text("game.txt");
    let object = desk.run("game.txt --enter r1c2=1 --check --json").json();
    assert_eq!((&object["givens"], &object["mistakes"]), (&json!(PUZZLE), &json!(["r1c2"])));
    let refused = desk.run("game.txt --enter r1c2=6 --enter r1c1=1 --update");
    assert!(refused.exit == 2 && refused.err.contains("r1c1 holds a clue"));
    assert_eq!(desk.text("game.txt"), before);
}

#[test]
fn an_update_keeps_comments_and_line_ends() {
    let desk = with_game();
    let before = desk.text("game.txt");
    desk.run("game.txt --enter r1c2=6 --update");
    let after = desk.text("game.txt");
    assert!(
        after.starts_with("# From Tuesday's paper\r\n[Puzzle]\r\n")
            && after.ends_with("7\r\n# Page 9\r\n")
    );
    desk.run("game.txt --enter r1c2=. --update");
    assert_eq!(desk.text("game.txt"), before);
}

#[test]
fn an_update_leaves_alone_what_it_would_spoil() {
    let desk = Desk::with_photo();
    for (name, content, input, exit) in [
        ("rated.txt", format!("{PUZZLE} hard 7.2\n"), "rated.txt", 4),
        ("two.txt", format!("{PUZZLE}\n{OTHER}\n"), "two.txt", 2),
        ("photo.txt", OTHER.to_owned(), "photo.png", 4),
    ] {
        desk.put(name, &content);
        let ran = desk.run(&format!("{input} --enter r1c2=6 --update"));
        assert!(ran.exit == exit && ran.err.contains("-o"), "{name}: {}", ran.err);
        assert_eq!(desk.text(name), content);
    }
    assert!(desk.run("two.txt --enter r1c2=6").err.contains("apply to each"));
}

#[test]
fn updates_through_the_picture_add_up() {
    let desk = Desk::with_photo();
    desk.run("photo.png --enter r1c2=6 --update");
    desk.run("photo.png --enter r1c4=8 --update");
    assert_eq!(desk.run("photo.txt --json").json()["entries"], format!(".6.8{}", ".".repeat(77)));
}

#[test]
fn no_output_gives_away_an_unclear_entry() {
    let desk = Desk::new();
    let state = changed(PUZZLE, "r1c2", 6);
    desk.put("game.txt", format!("#C unclear r1c2\n[Puzzle]\n{PUZZLE}\n[State]\n{state}\n"));
    for flag in ["--check", "--hint"] {
        let object = desk.run(&format!("game.txt {flag} --json --overlay out.png")).json();
        assert_eq!(object["entries"], BLANK);
        assert!(!object["candidates"][1].to_string().contains('6'));
        assert!(desk.run(&format!("game.txt {flag}")).out.contains("[7]?·?[5]"));
        let drawing = decoded(&std::fs::read(desk.path("out.png")).unwrap());
        let middle = image::imageops::crop_imm(&drawing, 155, 60, 30, 30).to_image();
        assert!(middle.iter().all(|&level| level == 255));
    }
}

#[test]
fn each_rung_of_a_hint_gives_away_nothing_of_the_next() {
    let desk = with_game();
    let [place, how, digit] = ["=where", "=how", ""]
        .map(|level| desk.run(&format!("game.txt --hint{level} --json")).json());
    let (text, full) = (place["steps"][0]["text"].as_str().unwrap(), &digit["steps"][0]);
    assert!(!text.contains(|c: char| c.is_ascii_digit()) && place["candidates"].is_null());
    assert_eq!(
        (&place["steps"][0]["technique"], &place["steps"][0]["cells"]),
        (&json!(null), &json!([]))
    );
    let step = &how["steps"][0];
    assert_eq!((&step["technique"], &step["cells"]), (&full["technique"], &full["cells"]));
    assert!(
        step["placed"].is_null()
            && step["pattern"] == json!([])
            && !step["text"].to_string().contains('=')
    );
    let placed: Cell = full["placed"]["cell"].as_str().unwrap().parse().unwrap();
    assert!(
        digit["candidates"][crate::support::place(placed)]
            .as_str()
            .unwrap()
            .contains(full["placed"]["digit"].as_str().unwrap())
    );
}

#[test]
fn everything_reads_at_forty_columns() {
    let desk = Desk::new();
    desk.put("hard.txt", HARD);
    desk.put("jigsaw.txt", JIGSAW);
    for words in
        ["hard.txt", "hard.txt --explain", "hard.txt --hint", "jigsaw.txt", "jigsaw.txt --hint"]
    {
        let out = Ran::from(desk.command(words).env("COLUMNS", "40").output().unwrap()).out;
        assert_eq!(out.lines().find(|line| line.chars().count() > 40), None);
        assert_eq!(out.contains("in the pattern"), words.contains("--"));
    }
}

#[test]
fn rules_are_suggested_saved_and_never_dropped_in_silence() {
    let desk = Desk::new();
    desk.put("x.txt", DIAGONAL);
    let plain = desk.run("x.txt");
    assert!(plain.out.contains("--rules diagonal") && !plain.out.contains("missed clue"));
    assert_eq!(desk.run("x.txt --json").json()["suggested_rules"], json!(["diagonal"]));
    assert_eq!(desk.run("x.txt --rules diagonal --update").exit, 0);
    assert!(desk.text("x.txt").starts_with("#C rules diagonal\n"));
    assert_eq!(desk.run("x.txt --json").json()["rules"], json!(["diagonal"]));
    for flags in ["--format url", "--format link", "--format line", "--collect c.sdm", "-o o.sdm"] {
        let ran = desk.run(&format!("x.txt {flags}"));
        assert!(ran.err.contains("rules") && !ran.out.contains("https"), "{flags}");
    }
    assert_eq!(
        (desk.run("x.txt --rules classic").exit, desk.run("x.txt --rules jigsaw").exit),
        (1, 2)
    );
}
