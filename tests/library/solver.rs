use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::json;
use sudoku_scan::{Cell, Game, Help, Outcome};

use crate::seeded;
use crate::support::*;

/// For each cell, a number for each kind of house that it is in.
type Houses = Vec<[Option<u8>; 6]>;

fn houses(view: &serde_json::Value) -> Houses {
    let has = |rule: &str| view["rules"].as_array().unwrap().contains(&json!(rule));
    let of_cell = |cell: Cell| {
        let (row, column) = (cell.row(), cell.column());
        let region = view["regions"].as_str().map(|all| all.as_bytes()[place(cell)]);
        let block = region.unwrap_or((row - 1) / 3 * 3 + (column - 1) / 3);
        let window =
            (has("hyper") && row % 4 != 1 && column % 4 != 1).then_some(row / 5 * 2 + column / 5);
        let [falling, rising] = [row == column, row + column == 10]
            .map(|is_on| (is_on && has("diagonal")).then_some(0));
        [Some(row), Some(column), Some(block), window, falling, rising]
    };
    cells().map(of_cell).collect()
}

fn fits(line: &[u8], at: usize, digit: u8, houses: &Houses) -> bool {
    let sees =
        |other: usize| houses[other].iter().zip(houses[at]).any(|(a, b)| a.is_some() && *a == b);
    (0..81).all(|other| line[other] != digit || other == at || !sees(other))
}

fn naive_solutions(line: &mut [u8], houses: &Houses, found: &mut BTreeSet<String>) {
    let Some(blank) = line.iter().position(|&held| held == b'.') else {
        found.insert(String::from_utf8(line.to_vec()).unwrap());
        return;
    };
    for digit in b'1'..=b'9' {
        if fits(line, blank, digit, houses) {
            line[blank] = digit;
            naive_solutions(line, houses, found);
            line[blank] = b'.';
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn lists_the_same_solutions_as_a_naive_solver(
        kind in prop::sample::select(vec![0, 0, 1, 2, 3]).prop_map(|at| one_of_each_kind()[at].clone()),
        cleared in prop::collection::vec(0..81usize, 20..75),
        strays in prop::collection::vec((0..81usize, b'1'..=b'9'), 0..3),
    ) {
        let mut line = solutions(&kind, 1).remove(0).into_bytes();
        cleared.iter().for_each(|&at| line[at] = b'.');
        strays.iter().for_each(|&(at, digit)| line[at] = digit);
        let puzzle = with_givens(&kind, str::from_utf8(&line).unwrap());
        let view = shown(&Game::new(puzzle.clone()), json!({}));
        let (houses, mut expected) = (houses(&view), BTreeSet::new());
        let is_valid = (0..81).all(|at| line[at] == b'.' || fits(&line, at, line[at], &houses));
        if is_valid {
            naive_solutions(&mut line, &houses, &mut expected);
        }
        let mut found = solutions(&puzzle, expected.len() + 1);
        found.sort();
        prop_assert_eq!(found, Vec::from_iter(expected));
        prop_assert_eq!(view["conflicts"] == json!([]), is_valid);
    }
}

#[test]
fn the_sample_with_seventeen_solutions_has_exactly_those() {
    let puzzle = sample_puzzle("seventeen-solutions");
    let up_to = |most: usize| shown(&Game::new(puzzle.clone()), json!({"max_solutions": most}));
    assert_has(
        &up_to(17),
        &json!({"status": "multiple", "solution_count": 17, "count_is_exact": true}),
    );
    let known = "498637215361259478572184963139842756745963182826571394257318649613495827984726531";
    assert!(solutions(&puzzle, 17).contains(&known.to_owned()));
    assert_eq!(up_to(16)["count_is_exact"], false);
}

#[test]
fn a_limit_of_one_still_tells_unique_from_multiple() {
    let one = |puzzle| shown(&Game::new(puzzle), json!({"solution": true, "max_solutions": 1}));
    let several = one(sample_puzzle("seventeen-solutions"));
    assert_has(&several, &json!({"status": "multiple", "solution_count": 1, "solution": null}));
    assert!(several["differing"].as_array().unwrap().len() >= 4);
    assert_eq!(one(any_puzzle(PUZZLE))["solution"], SOLUTION);
}

#[test]
fn solutions_come_lazily() {
    let some = BTreeSet::from_iter(solutions(&any_puzzle(BLANK), 50));
    assert_eq!(some.len(), 50);
    assert!(some.iter().all(|full| !full.contains('.') && solved(full)["status"] == "unique"));
}

#[test]
fn a_conflict_names_its_cells_and_houses() {
    let game = Game::new(any_puzzle(&changed(PUZZLE, "r1c2", 7)));
    assert_eq!(game.solve(), Outcome::Conflict(vec![[cell("r1c1"), cell("r1c2")]]));
    let said = "r1c1 and r1c2 are both 7 in the first row and the top left box.";
    assert_eq!(game.view(Help::default()).leads(), [said]);
}

#[test]
fn an_unsolvable_puzzle_names_the_givens_whose_removal_helps() {
    let givens = changed(PUZZLE, "r1c2", 1);
    let Outcome::Unsolvable(suspects) = Game::new(any_puzzle(&givens)).solve() else { panic!() };
    assert!(suspects.contains(&cell("r1c2")));
    for (given, _) in grid(&givens).digits() {
        let without = any_puzzle(&changed(&givens, &given.to_string(), 0));
        assert_eq!(suspects.contains(&given), !solutions(&without, 1).is_empty());
    }
}

#[test]
fn a_sparse_grid_with_a_deep_contradiction_is_unsolvable() {
    // From Peter Norvig's essay on solving every sudoku.
    let line = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    assert_eq!(solved(line)["status"], "unsolvable");
}

#[test]
fn entries_are_checked_but_never_constrain() {
    let puzzle = played(PUZZLE, &PUZZLE.replacen("7.5..", "77589", 1));
    let game = Game::new(any_puzzle(&format!("#C unclear r1c5\n{puzzle}")));
    assert_has(
        &shown(&game, json!({"check": true})),
        &json!({"mistakes": ["r1c2"], "remaining": 54}),
    );
    assert_eq!(solution(&game).as_deref(), Some(SOLUTION));
}
