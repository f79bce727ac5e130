use proptest::prelude::*;
use serde_json::{Value, json};
use sudoku_scan::{Cell, Difficulty, Game, Puzzle};

use crate::seeded;
use crate::support::*;

fn steps(puzzle: &Puzzle, help: Value) -> Vec<Value> {
    shown(&Game::new(puzzle.clone()), help)["steps"].as_array().unwrap().clone()
}

fn candidate(json: &Value) -> (&str, u8) {
    (json["cell"].as_str().unwrap(), json["digit"].as_str().unwrap().parse().unwrap())
}

fn without(line: &str, cell: Cell) -> String {
    changed(line, &cell.to_string(), 0)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_step_from_a_half_played_position_contradicts_the_solution(
        kind in prop::sample::select(one_of_each_kind().to_vec()),
        solutions_to_skip in 0..40usize,
        order in Just(Vec::from_iter(cells())).prop_shuffle(),
        played in 0..6usize,
    ) {
        let start = order[..40].iter().fold(kind.givens().to_line(), |line, &cell| without(&line, cell));
        let solution = solutions(&with_givens(&kind, &start), solutions_to_skip + 1).pop().unwrap();
        let mut filled = solution.clone();
        for &cell in &order {
            let fewer = without(&filled, cell);
            if solutions(&with_givens(&kind, &fewer), 2).len() == 1 {
                filled = fewer;
            }
        }
        for &cell in &order[..played] {
            filled = changed(&filled, &cell.to_string(), value(&solution, cell));
        }
        let game = Game::new(with_givens(&kind, &filled));
        let explained = shown(&game, json!({"explain": true}));
        prop_assert_eq!(&json!(game.difficulty()), &explained["difficulty"]);
        for step in explained["steps"].as_array().unwrap() {
            let eliminated = step["eliminated"].as_array().unwrap();
            prop_assert!(!step["placed"].is_null() || !eliminated.is_empty());
            for (name, digit) in eliminated.iter().map(candidate) {
                prop_assert_ne!(value(&solution, cell(name)), digit, "{}", step);
                prop_assert!(step["text"].as_str().unwrap().contains(name));
            }
            if !step["placed"].is_null() {
                let (name, digit) = candidate(&step["placed"]);
                prop_assert_eq!(value(&filled, cell(name)), 0, "{}", step);
                filled = changed(&filled, name, digit);
            }
        }
        prop_assert_eq!(filled, solution);
    }
}

#[test]
fn a_hint_leaves_out_the_steps_that_its_digit_does_not_need() {
    let (mut position, mut left_out) = (HARD.to_owned(), 0);
    while position.contains('.') {
        let texts = |steps: &[Value]| Vec::from_iter(steps.iter().map(|step| step["text"].clone()));
        let [hint, all] = [json!({"hint": "digit"}), json!({"explain": true})]
            .map(|help| steps(&any_puzzle(&position), help));
        let until_placed = texts(&all[..=all.iter().position(|s| !s["placed"].is_null()).unwrap()]);
        assert!(texts(&hint).iter().all(|text| until_placed.contains(text)));
        assert_eq!(texts(&hint).last(), until_placed.last());
        left_out += until_placed.len() - hint.len();
        let (name, digit) = candidate(&hint.last().unwrap()["placed"]);
        position = changed(&position, name, digit);
    }
    assert!(left_out > 0);
}

#[test]
fn the_hardest_step_sets_the_difficulty() {
    let last =
        shown(&Game::new(any_puzzle(&changed(SOLUTION, "r1c1", 0))), json!({"explain": true}));
    assert_has(&last, &json!({"hardest": "last-of-a-digit", "difficulty": "easy"}));
    assert_eq!(candidate(&last["steps"][0]["placed"]), ("r1c1", 7));
    // By Arto Inkala.
    let line = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    assert_eq!(Game::new(any_puzzle(line)).difficulty(), Some(Difficulty::Expert));
}

#[test]
fn only_a_unique_puzzle_is_explained() {
    assert!(steps(&any_puzzle(BLANK), json!({"explain": true})).is_empty());
    assert_eq!(Game::new(any_puzzle(&changed(PUZZLE, "r1c2", 7))).hint(), None);
}
