use serde_json::json;

use crate::Desk;
use crate::support::*;

/// The puzzle with r1c2 filled in as game.txt. The right digit is 6.
fn game(entry: u8) -> Desk {
    let desk = Desk::new();
    let [puzzle, state] = [PUZZLE, &changed(PUZZLE, "r1c2", entry)].map(to_rows);
    desk.put("game.txt", format!("[Puzzle]\n{puzzle}[State]\n{state}"));
    desk
}

#[test]
fn check_names_the_wrong_entry_or_counts_what_remains() {
    let wrong = game(7).run("game.txt --check --json");
    assert_eq!(
        (wrong.exit, &wrong.json()["mistakes"], &wrong.json()["status"]),
        (1, &json!(["r1c2"]), &json!("unique"))
    );
    assert_eq!(game(7).run("game.txt").exit, 0);
    let right = game(7).run("game.txt --check --set r1c2=6");
    assert!(
        right.exit == 0 && right.out.contains("Everything is right so far. 56 cells are left.")
    );
}

#[test]
fn an_unclear_entry_is_no_accusation() {
    let desk = game(7);
    desk.put("game.txt", format!("#C unclear r1c2\n{}", desk.text("game.txt")));
    let ran = desk.run("game.txt --check");
    assert!(ran.exit == 0 && ran.out.contains("Your writing in r1c2 is hard to read"));
}

#[test]
fn nothing_is_spoiled() {
    for flag in ["--check", "--hint", "--no-solve"] {
        for format in ["pretty", "line", "rows", "json", "url"] {
            let ran = game(7).run(&format!("game.txt {flag} --format {format}"));
            let digits = (ran.out + &ran.err).replace(|c: char| !c.is_ascii_digit(), "");
            assert!(!digits.contains(&SOLUTION[..9]), "{flag} {format}");
        }
    }
}

#[test]
fn a_hint_builds_on_right_entries_and_points_at_a_wrong_one() {
    assert!(
        game(7).run("game.txt --hint").out.contains("The entry in r1c2 is wrong. Fix that first.")
    );
    let desk = Desk::new();
    desk.put("last.txt", format!("[Puzzle]\n{PUZZLE}\n[State]\n{}", changed(SOLUTION, "r9c8", 0)));
    let steps = desk.run("last.txt --hint --json").json()["steps"].clone();
    assert_eq!(steps[0]["placed"], json!({"cell": "r9c8", "digit": "8"}));
}

#[test]
fn explain_ends_with_a_difficulty() {
    let desk = game(6);
    assert!(desk.run("game.txt --explain").out.lines().last().unwrap().starts_with("Difficulty: "));
    let object = desk.run("game.txt --explain --json").json();
    assert_eq!(
        object["steps"].as_array().unwrap().iter().filter(|s| !s["placed"].is_null()).count(),
        57
    );
}

#[test]
fn an_overlay_shows_the_solution_unless_it_would_spoil() {
    let desk = game(6);
    for (flag, digits) in [("", 80), ("--hint", 25), ("--check", 24), ("--no-solve", 24)] {
        desk.run(&format!("game.txt --overlay out.png {flag}"));
        let read = sudoku_scan::read(&std::fs::read(desk.path("out.png")).unwrap()).unwrap();
        let beside_the_entry = changed(&written(&read), "r1c2", 0);
        assert_eq!(beside_the_entry.replace('.', "").len(), digits, "{flag}");
    }
    desk.put("holiday.jpg", "someone's photo");
    assert!(desk.run("game.txt --overlay holiday.jpg").err.contains("--force"));
    assert_eq!(desk.text("holiday.jpg"), "someone's photo");
}
