//! Hints, one step at a time, from what the board shows.

use proptest::prelude::*;
use serde_json::{Value, json};
use sudoku_scan::board::Game;

use crate::seeded;
use crate::support::*;

fn level(game: &Game, hint: &str) -> Value {
    shown(game, json!({"hint": hint, "one_step": true, "screen": 0}))
}

fn squares(view: &Value) -> &Vec<Value> {
    view["screen"]["board"]["squares"].as_array().unwrap()
}

/// The lower levels hold nothing of the higher ones, in their facts, words or drawing.
fn assert_nothing_is_given_away(game: &Game, whole: &Value) {
    let (plain, [place, how]) =
        (shown(game, json!({"screen": 0})), ["where", "how"].map(|hint| level(game, hint)));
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

/// Does what players do between hints. `struck` are the candidates that must stay out.
fn disturb(game: &mut Game, luck: usize, solution: &[(String, char)], struck: &mut Vec<Value>) {
    let view = shown(game, json!({"screen": 0}));
    let free = Vec::from_iter(squares(&view).iter().filter(|square| square["is_given"] == false));
    let cell = &free[luck % free.len()]["cell"];
    let right = solution.iter().find(|own| *cell == own.0).unwrap().1;
    let marks = view["marks"][cell.as_str().unwrap()].as_str().unwrap_or_default();
    let erase = json!({"edit": "enter", "cell": cell, "digit": "."});
    let edits = match (marks.chars().find(|&mark| mark != right), luck % 3) {
        (Some(wrong), 0) => json!([{"edit": "enter", "cell": cell, "digit": wrong}, erase]),
        (Some(wrong), 1) if marks.len() > 1 => {
            json!([{"edit": "mark", "cell": cell, "digit": wrong}])
        }
        _ => {
            // A cell that is emptied has all of its candidates again. An erased entry's has not.
            struck.retain(|gone| gone["cell"] != *cell || marks.is_empty());
            json!([erase])
        }
    };
    play(game, edits).unwrap();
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
            let (mut struck, mut luck) = (Vec::<Value>::new(), order.iter().rev());
            for turn in 0.. {
                if let Some(&luck) = luck.next().filter(|_| turn % 5 == 4 && turn < 60) {
                    disturb(&mut game, luck.into(), &solution, &mut struck);
                }
                let view = shown(&game, json!({"hint": "step"}));
                let [step] = &view["steps"].as_array().unwrap()[..] else {
                    // Reminders that come to fill every cell count as complete, and may be wrong.
                    let lost = view["lost_marks"].as_array().unwrap();
                    prop_assert!(view["finished"] == true || (matches!(marks, Marks::Reminders) && !lost.is_empty()), "{}", view);
                    if lost.is_empty() {
                        break;
                    }
                    play(&mut game, json!([{"edit": "mark", "cell": lost[0], "digit": solution.iter().find(|own| lost[0] == own.0).unwrap().1}])).unwrap();
                    continue;
                };
                let eliminated = step["eliminated"].as_array().unwrap();
                prop_assert!(!eliminated.iter().any(is_right) && is_right(&step["placed"]) == eliminated.is_empty(), "{}", step);
                prop_assert!(!eliminated.iter().any(|gone| struck.contains(gone)), "{}", step);
                struck.extend(eliminated.iter().cloned());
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
    while !level(&game, "step")["steps"][0]["placed"].is_null() {
        play(&mut game, json!([{"edit": "apply-hint"}])).unwrap();
    }
    game
}

#[test]
fn applying_is_one_turn_and_the_next_hint_does_not_repeat_it() {
    let mut game = stuck();
    let (before, step) = (game.puzzle().clone(), level(&game, "step")["steps"][0].clone());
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
    let view = level(&Game::new(any_puzzle(PUZZLE)), "step");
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
    let full = level(&Game::new(any_puzzle(&file(SOLUTION))), "step");
    assert_eq!(full["steps"], json!([]));
    assert_eq!(
        full["screen"]["progress"],
        "For a hint, first say what you wrote in the 3 marked cells."
    );
    let one_left = level(&Game::new(any_puzzle(&file(&changed(SOLUTION, "r4c8", 0)))), "step");
    assert_has(
        &one_left["steps"][0],
        &json!({"technique": "hidden-single", "placed": {"cell": "r4c8"}}),
    );
}

#[test]
fn every_level_of_a_killers_hint_leads_to_one_digit_by_a_short_way() {
    let (mut game, mut eliminations) = (Game::new(any_puzzle(KILLER)), 0);
    play(&mut game, json!([{"edit": "mark-all"}])).unwrap();
    for turn in 0..81 {
        let hint = |game: &Game, level: &str| shown(game, json!({"hint": level}))["steps"].clone();
        let (all, outline) = (hint(&game, "digit"), hint(&game, "how"));
        let all = all.as_array().unwrap();
        assert!(turn > 0 || all.len() <= 3);
        assert_eq!(
            [&hint(&game, "step")[0]["text"], &outline[0]["cells"]],
            [&all[0]["text"], &all[0]["cells"]]
        );
        while hint(&game, "step")[0]["placed"].is_null() {
            play(&mut game, json!([{"edit": "apply-hint"}])).unwrap();
            eliminations += 1;
        }
        assert_eq!(hint(&game, "step")[0]["placed"], all[all.len() - 1]["placed"]);
        play(&mut game, json!([{"edit": "apply-hint"}])).unwrap();
    }
    assert!(eliminations <= 40 && shown(&game, json!({}))["finished"] == true);
}

#[test]
fn the_rule_of_45_lights_its_house_and_cages_and_writes_out_the_sum() {
    let mut game = Game::new(any_puzzle(KILLER));
    while level(&game, "step")["steps"][0]["technique"] != "rule-of-45" {
        play(&mut game, json!([{"edit": "apply-hint"}])).unwrap();
        assert_eq!(shown(&game, json!({}))["finished"], false);
    }
    let view = level(&game, "step");
    let text = view["steps"][0]["text"].as_str().unwrap();
    let (terms, total) =
        text.split(" make ").nth(1).unwrap().split('.').next().unwrap().split_once(" = ").unwrap();
    let counted = squares(&view)
        .iter()
        .filter(|square| square["part"] == "counted" || square["part"] == "placed");
    let sums = Vec::from_iter(counted.filter_map(|square| square["sum"].as_str()));
    assert!(terms.split('+').all(|term| sums.contains(&term)), "{text} {sums:?}");
    assert_eq!(
        terms.split('+').map(|term| term.parse::<usize>().unwrap()).sum::<usize>().to_string(),
        total
    );
}

#[test]
fn an_outline_names_a_house_only_if_it_holds_all_cells() {
    let view = json!(sudoku_scan::board::View::example("w-wing", Default::default()).unwrap());
    let mut game = Game::new(any_puzzle(view["givens"].as_str().unwrap()));
    while level(&game, "step")["steps"][0]["technique"] != "w-wing" {
        play(&mut game, json!([{"edit": "apply-hint"}])).unwrap();
        assert_eq!(shown(&game, json!({}))["finished"], false);
    }
    assert!(!level(&game, "how")["steps"][0]["text"].to_string().contains(" in the "));
}

#[test]
fn an_explanation_says_that_it_leaves_out_a_wrong_entry() {
    let game = Game::new(played(PUZZLE, &changed(PUZZLE, "r1c2", 1)));
    let view = shown(&game, json!({"explain": true, "from_here": true, "screen": 0}));
    assert_eq!(view["screen"]["progress"], "Row 1, column 2 is wrong. The steps leave that out.");
}
