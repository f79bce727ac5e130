//! Questions and their answers, without a terminal.

use serde_json::json;

use crate::Desk;
use crate::support::*;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("photo.png", uncertain_photo());
    desk
}

#[test]
fn people_and_scripts_get_the_same_one_question() {
    let (desk, text) = (desk(), "What is in row 5, column 2?");
    let ran = desk.run("photo.png");
    assert_eq!((ran.exit, ran.out.matches(text).count(), ran.out.matches('┌').count()), (1, 1, 1));
    for input in ["photo.png", "photo.txt"] {
        let question = json!({"about": "cell", "cell": "r5c2", "text": text});
        let expected =
            json!({"status": "uncertain", "question": question, "ask": "r5c2", "solution": null});
        assert_has(&desk.run(&format!("{input} --json")).json(), &expected);
    }
}

#[test]
fn an_answer_is_kept_for_the_next_look_at_the_photo() {
    let desk = desk();
    desk.run("photo.png");
    assert!(desk.text("photo.txt").contains("#C source \"photo.png\" "));
    for words in ["photo.png --clue r5c2=8", "photo.png", "photo.txt"] {
        let ran = desk.run(&format!("{words} --format line"));
        assert_eq!((ran.exit, ran.out.trim()), (0, SOLUTION), "{words}");
        assert!(!ran.err.contains("differs"), "{}", ran.err);
    }
}

#[test]
fn other_rules_never_cost_a_file_its_cages_or_regions() {
    let desk = Desk::new();
    for text in [KILLER.to_owned(), any_puzzle(JIGSAW).to_file()] {
        desk.put("own.txt", &text);
        assert_ne!(desk.run("own.txt --rules diagonal --update").exit, 0);
        assert_eq!(desk.text("own.txt"), text);
    }
}

#[test]
fn the_last_pencil_mark_may_go() {
    let desk = Desk::new();
    desk.put("own.txt", to_rows(PUZZLE));
    for words in ["--mark r1c2=16", "--enter r1c2=6"] {
        assert_eq!(desk.run(&format!("own.txt {words} --update")).exit, 0);
    }
    assert_eq!(desk.run("own.txt --json").json()["entries"], changed(BLANK, "r1c2", 6));
}

#[test]
fn a_solo_id_is_an_input() {
    assert_eq!(Desk::new().run(&format!("{} --json", SIZES[0])).json()["status"], "unique");
}
