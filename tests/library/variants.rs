use std::collections::BTreeSet;

use proptest::prelude::*;
use sudoku_scan::text::{Reader, to_file, to_fragment};
use sudoku_scan::{Cell, Digit, Edit, Game, Grid, Help, House, Puzzle, Rules, Status, scan};

use crate::seeded;
use crate::support::*;

fn fits(grid: &Grid, cell: Cell, digit: Digit, rules: &Rules) -> bool {
    let houses = |c: Cell| {
        let (row, column) = (c.row(), c.column());
        let block =
            rules.regions.map_or((row - 1) / 3 * 3 + (column - 1) / 3, |all| all.of(c) as u8);
        let window =
            (rules.hyper && row % 4 != 1 && column % 4 != 1).then_some(row / 5 * 2 + column / 5);
        let [falling, rising] =
            [row == column, row + column == 10].map(|is_on| (is_on && rules.diagonal).then_some(0));
        [Some(row), Some(column), Some(block), window, falling, rising]
    };
    let sees =
        |other: Cell| houses(other).iter().zip(houses(cell)).any(|(a, b)| a.is_some() && *a == b);
    grid.digits().all(|(other, held)| held != digit || other == cell || !sees(other))
}

fn naive_solutions(mut grid: Grid, rules: &Rules, found: &mut BTreeSet<String>) {
    let Some(blank) = Cell::all().find(|&cell| grid[cell].is_none()) else {
        found.insert(grid.to_string());
        return;
    };
    for digit in (1..=9).filter_map(Digit::new) {
        if fits(&grid, blank, digit, rules) {
            grid[blank] = Some(digit);
            naive_solutions(grid, rules, found);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_solver_lists_the_same_solutions_as_a_naive_one(
        Puzzle { givens, rules, .. } in prop::sample::select(one_of_each_kind().to_vec()),
        cleared in prop::collection::vec(0..81usize, 20..75),
        strays in prop::collection::vec((0..81usize, 1..=9u8), 0..3),
    ) {
        let (mut puzzle, cells) = (rules.solutions(&givens).next().unwrap(), Vec::from_iter(Cell::all()));
        cleared.iter().for_each(|&index| puzzle[cells[index]] = None);
        strays.iter().for_each(|&(index, digit)| puzzle[cells[index]] = Digit::new(digit));
        let is_valid = puzzle.digits().all(|(cell, digit)| fits(&puzzle, cell, digit, &rules));
        let mut expected = BTreeSet::new();
        if is_valid {
            naive_solutions(puzzle, &rules, &mut expected);
        }
        let mut found: Vec<String> = rules.solutions(&puzzle).map(|grid| grid.to_string()).collect();
        found.sort();
        prop_assert_eq!(found, Vec::from_iter(expected));
        prop_assert_eq!(rules.conflicts(&puzzle).is_empty(), is_valid);
    }
}

#[test]
fn rules_survive_a_file_a_link_and_a_drawing() {
    for puzzle in one_of_each_kind() {
        for text in [to_file(&puzzle), format!("https://example.org/{}", to_fragment(&puzzle))] {
            assert_eq!(Reader::new(text.as_bytes()).next().unwrap().unwrap().puzzle, puzzle);
        }
        assert_eq!(scan(&png(&drawn_puzzle(&puzzle))).unwrap().puzzle, puzzle);
    }
}

#[test]
fn shading_on_a_classic_puzzle_changes_no_answer() {
    for kind in &one_of_each_kind()[1..3] {
        let mut shaded = Puzzle::new(grid(PUZZLE));
        shaded.rules = kind.rules;
        let read = scan(&png(&drawn_puzzle(&shaded))).unwrap().puzzle;
        assert_eq!(read.solve(2).solution(), Some(&grid(SOLUTION)));
    }
}

#[test]
fn a_conflict_names_a_house_that_is_no_unit() {
    let mut twice = Grid::EMPTY;
    (twice[cell("r1c1")], twice[cell("r9c9")]) = (Digit::new(3), Digit::new(3));
    let conflict = one_of_each_kind()[1].rules.conflicts(&twice).remove(0);
    assert_eq!((conflict.units, conflict.houses), (vec![], vec![House::FallingDiagonal]));
}

#[test]
fn regions_that_are_not_nine_cells_each_are_in_doubt_until_mended() {
    let mut game = Game::new(Puzzle::new(grid(PUZZLE)));
    game.apply(&[Edit::Join { cell: cell("r1c4"), other: cell("r1c3") }]).unwrap();
    assert_eq!(
        (game.view(Help::default()).status, game.view(Help::default()).uncertain.len()),
        (Status::Uncertain, 18)
    );
    game.apply(&[Edit::Join { cell: cell("r1c4"), other: cell("r1c5") }]).unwrap();
    assert_eq!(game.view(Help::default()).status, Status::Unique);
}

#[test]
fn an_empty_jigsaw_is_solved_or_found_impossible() {
    let mut rules = one_of_each_kind()[3].rules;
    assert_eq!(rules.solutions(&Grid::EMPTY).take(2).count(), 2);
    // The second region is row 1 with r2c2 for r1c1, so those are equal; but they share a diagonal.
    rules.regions =
        "baaaaaaaabacccccccbddddddccbdddeeeeebffffeeeebfffffgggbhhggggggbhhhhhhhibiiiiiiii"
            .parse()
            .ok();
    rules.diagonal = true;
    assert_eq!(rules.solutions(&Grid::EMPTY).count(), 0);
}
