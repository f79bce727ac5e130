//! Hints, one step at a time, from what the board shows.

use proptest::prelude::*;
use serde_json::{Value, json};
use sudoku_scan::board::Game;

use crate::seeded;
use crate::support::*;

fn rung(game: &Game, hint: &str) -> Value {
    shown(game, json!({"hint": hint, "one_step": true, "screen": 0}))
}

fn squares(view: &Value) -> &Vec<Value> {
    view["screen"]["board"]["squares"].as_array().unwrap()
}

/// The lower rungs hold nothing of the higher ones, in their facts, words or drawing.
fn assert_nothing_is_given_away(game: &Game, whole: &Value) {
    let (plain, [place, how]) =
        (shown(game, json!({"screen": 0})), ["where", "how"].map(|hint| rung(game, hint)));
    let nothing = json!({"placed": null, "eliminated": [], "pattern": [], "links": [], "blockers": [], "walk": []});
    let (first, second) = (&place["steps"][0], &how["steps"][0]);
    assert_has(first, &nothing);
    assert_has(first, &json!({"technique": null, "cells": []}));
    assert!(!first["text"].to_string().contains(|c: char| c.is_ascii_digit()));
    assert_has(second, &nothing);
    assert_has(second, &json!({"technique": whole["technique"], "cells": whole["cells"]}));
    for ((before, lit), outlined) in squares(&plain).iter().zip(squares(&place)).zip(squares(&how))
    {
        assert_eq!(
            [&lit["digit"], &lit["marks"], &outlined["digit"]],
            [&before["digit"], &before["marks"], &before["digit"]]
        );
        assert!(outlined["marks"].as_array().unwrap().iter().all(|mark| mark["part"].is_null()));
        assert!(
            whole["placed"]["cell"] != outlined["cell"] || outlined["marks"] == before["marks"]
        );
    }
}

#[derive(Clone, Copy, Debug)]
enum Marks {
    None,
    Reminders,
    Complete,
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn following_the_hints_finishes_any_half_played_position(order in prop::collection::vec(any::<u8>(), 369), share in 0..110u8) {
        for (puzzle, marks) in one_of_each_layout().into_iter().flat_map(|p| [Marks::None, Marks::Reminders, Marks::Complete].map(|m| (p.clone(), m))) {
            let mut game = Game::new(puzzle);
            let start = shown(&game, json!({"solution": true}));
            let solution = named(&start, "solution");
            let blanks = solution.iter().zip(named(&start, "givens")).filter(|(_, given)| given.1 == '.');
            for (((cell, digit), _), &luck) in blanks.zip(&order) {
                if luck < share {
                    play(&mut game, json!([{"edit": "enter", "cell": cell, "digit": digit}])).unwrap();
                } else if matches!(marks, Marks::Reminders) && luck.is_multiple_of(3) {
                    play(&mut game, json!([{"edit": "mark", "cell": cell, "digit": "1"}])).unwrap();
                }
            }
            if matches!(marks, Marks::Complete) {
                play(&mut game, json!([{"edit": "mark-all"}])).unwrap();
            }
            let is_right = |c: &Value| solution.iter().any(|(cell, digit)| c["cell"] == *cell && c["digit"] == digit.to_string());
            for turn in 0.. {
                let view = shown(&game, json!({"hint": "step"}));
                let [step] = &view["steps"].as_array().unwrap()[..] else {
                    // Reminders that come to fill every cell count as complete, and may be wrong.
                    let lost = view["lost_marks"].as_array().unwrap();
                    prop_assert!(view["finished"] == true || (matches!(marks, Marks::Reminders) && !lost.is_empty()), "{}", view);
                    if lost.is_empty() {
                        break;
                    }
                    play(&mut game, json!([{"edit": "mark-all"}])).unwrap();
                    continue;
                };
                let eliminated = step["eliminated"].as_array().unwrap();
                prop_assert!(!eliminated.iter().any(is_right) && is_right(&step["placed"]) == eliminated.is_empty(), "{}", step);
                if turn % 16 == 0 || !eliminated.is_empty() {
                    assert_nothing_is_given_away(&game, step);
                }
                let before = game.puzzle().clone();
                play(&mut game, json!([{"edit": "apply-hint"}])).unwrap();
                prop_assert_ne!(game.puzzle(), &before);
                let after = shown(&game, json!({}));
                for gone in eliminated {
                    prop_assert!(!after["marks"][gone["cell"].as_str().unwrap()].as_str().unwrap().contains(gone["digit"].as_str().unwrap()));
                }
            }
        }
    }
}

/// `HARD`, played until its next step only rules out candidates.
fn stuck() -> Game {
    let mut game = Game::new(any_puzzle(HARD));
    while !rung(&game, "step")["steps"][0]["placed"].is_null() {
        play(&mut game, json!([{"edit": "apply-hint"}])).unwrap();
    }
    game
}

#[test]
fn applying_is_one_turn_and_the_next_hint_does_not_repeat_it() {
    let mut game = stuck();
    let (before, step) = (game.puzzle().clone(), rung(&game, "step")["steps"][0].clone());
    play(&mut game, json!([{"edit": "apply-hint"}])).unwrap();
    assert_eq!(
        shown(&game, json!({}))["marks"].as_object().unwrap().len(),
        shown(&game, json!({"check": true}))["remaining"]
    );
    for hint in ["step", "digit"] {
        let later = shown(&game, json!({"hint": hint}))["steps"].clone();
        assert!(
            later.as_array().unwrap().iter().all(|next| !next["eliminated"]
                .as_array()
                .unwrap()
                .contains(&step["eliminated"][0]))
        );
    }
    assert!(game.undo() && *game.puzzle() == before);
}

#[test]
fn a_single_is_drawn_with_the_digits_that_block_and_no_candidates() {
    let view = rung(&Game::new(any_puzzle(PUZZLE)), "step");
    let (step, with) = (&view["steps"][0], |part: &str| {
        Vec::from_iter(squares(&view).iter().filter(|s| s["part"] == part))
    });
    assert_eq!(step["technique"], "hidden-single");
    assert!(squares(&view).iter().all(|square| square["marks"] == json!([])));
    assert!(with("blocker").iter().all(|blocker| blocker["digit"] == step["placed"]["digit"]));
    let shares_a_house = |a: &Value, b: &Value| {
        a["groups"].as_array().unwrap().iter().any(|g| b["groups"].as_array().unwrap().contains(g))
    };
    assert!(!with("ruled-out").is_empty() && !with("covered").is_empty());
    assert!(
        with("ruled-out")
            .iter()
            .all(|cell| with("blocker").iter().any(|blocker| shares_a_house(cell, blocker)))
    );
}

#[test]
fn a_chain_is_walked_from_off_to_on() {
    let line = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let view = shown(&Game::new(any_puzzle(line)), json!({"explain": true}));
    let chains = Vec::from_iter(
        view["steps"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|s| s["technique"].to_string().contains("chain")),
    );
    assert!(!chains.is_empty());
    for step in chains {
        let (conclusion, beats) = step["walk"].as_array().unwrap().split_last().unwrap();
        assert!(
            beats[0]["text"].to_string().starts_with("\"Suppose")
                && conclusion["text"].to_string().contains("can't be")
        );
        let strong = step["links"].as_array().unwrap().iter().step_by(2);
        assert!(
            beats
                .chunks(2)
                .map(|pair| [&pair[0]["off"][0], &pair[1]["on"]])
                .eq(strong.map(|link| [&link["from"], &link["to"]]))
        );
    }
}

#[test]
fn an_explanation_from_here_folds_singles_and_marks_the_hard_part() {
    let game = stuck();
    let view = shown(&game, json!({"explain": true, "from_here": true, "screen": 0}));
    let (steps, chapters) =
        (view["steps"].as_array().unwrap(), view["screen"]["chapters"].as_array().unwrap());
    assert_eq!(
        steps.iter().filter(|step| !step["placed"].is_null()).count(),
        view["screen"]["remaining"]
    );
    assert_eq!(
        chapters.iter().map(|chapter| chapter["count"].as_u64().unwrap()).sum::<u64>(),
        steps.len() as u64
    );
    let [hard] =
        Vec::from_iter(chapters.iter().filter(|chapter| chapter["is_hard_part"] == true))[..]
    else {
        panic!()
    };
    assert_eq!(
        steps[hard["first"].as_u64().unwrap() as usize]["technique"],
        shown(&game, json!({"explain": true}))["hardest"]
    );
    assert!(chapters.last().unwrap()["title"].to_string().contains("singles"));
}

#[test]
fn no_hint_counts_on_an_entry_that_is_not_shown() {
    let hidden = ["r2c7", "r8c3", "r9c2"];
    let file = |state: &str| {
        format!("#C unclear {}\n[Puzzle]\n{PUZZLE}\n[State]\n{state}\n", hidden.join(" "))
    };
    let full = rung(&Game::new(any_puzzle(&file(SOLUTION))), "step");
    assert_eq!(full["steps"], json!([]));
    assert_eq!(
        full["screen"]["progress"],
        "Hint: first say what you wrote in r2c7, r8c3 and r9c2."
    );
    let one_left = rung(&Game::new(any_puzzle(&file(&changed(SOLUTION, "r4c8", 0)))), "step");
    assert_has(
        &one_left["steps"][0],
        &json!({"technique": "hidden-single", "placed": {"cell": "r4c8"}}),
    );
}
