use std::collections::BTreeSet;

use proptest::prelude::*;
use sudoku_scan::{Cell, Digit, Grid, Puzzle, Status, Unit};

use crate::seeded;
use crate::support::*;

fn fits(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    let place = |c: Cell| [c.row(), c.column(), (c.row() - 1) / 3 * 3 + (c.column() - 1) / 3];
    let sees =
        |other: Cell| other != cell && place(other).iter().zip(place(cell)).any(|(a, b)| *a == b);
    grid.digits().all(|(other, held)| held != digit || !sees(other))
}

fn naive_solutions(mut grid: Grid, found: &mut BTreeSet<String>) {
    let Some(blank) = Cell::all().find(|&cell| grid[cell].is_none()) else {
        found.insert(grid.to_string());
        return;
    };
    for digit in (1..=9).filter_map(Digit::new) {
        if fits(&grid, blank, digit) {
            grid[blank] = Some(digit);
            naive_solutions(grid, found);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn lists_the_same_solutions_as_a_naive_solver(
        cleared in prop::collection::vec(0..81usize, 20..75),
        strays in prop::collection::vec((0..81usize, 1..=9u8), 0..3),
    ) {
        let (mut puzzle, cells) = (grid(SOLUTION), Cell::all().collect::<Vec<_>>());
        cleared.iter().for_each(|&index| puzzle[cells[index]] = None);
        strays.iter().for_each(|&(index, digit)| puzzle[cells[index]] = Digit::new(digit));
        let is_valid = puzzle.digits().all(|(cell, digit)| fits(&puzzle, cell, digit));
        let mut expected = BTreeSet::new();
        if is_valid {
            naive_solutions(puzzle, &mut expected);
        }
        let mut found: Vec<String> = puzzle.solutions().map(|grid| grid.to_string()).collect();
        found.sort();
        prop_assert_eq!(found, Vec::from_iter(expected));
        prop_assert_eq!(puzzle.conflicts().is_empty(), is_valid);
    }
}

#[test]
fn the_sample_with_seventeen_solutions_has_exactly_those() {
    let puzzle = sample_puzzle("seventeen-solutions");
    let all = puzzle.solve(17);
    assert_eq!((all.status, all.solutions.len(), all.count_is_exact), (Status::Multiple, 17, true));
    let known = "498637215361259478572184963139842756745963182826571394257318649613495827984726531";
    assert!(all.solutions.contains(&grid(known)));
    assert!(!puzzle.solve(16).count_is_exact);
}

#[test]
fn a_limit_of_one_still_tells_unique_from_multiple() {
    let several = sample_puzzle("seventeen-solutions").solve(1);
    assert_eq!(
        (several.status, several.solutions.len(), several.solution()),
        (Status::Multiple, 1, None)
    );
    assert!(several.suspects.len() >= 4);
    assert_eq!(Puzzle::new(grid(PUZZLE)).solve(1).solution(), Some(&grid(SOLUTION)));
}

#[test]
fn solutions_come_lazily() {
    let some: BTreeSet<String> = Grid::EMPTY.solutions().take(50).map(|g| g.to_string()).collect();
    assert_eq!(some.len(), 50);
    assert!(some.iter().all(|full| !full.contains('.') && grid(full).conflicts().is_empty()));
}

#[test]
fn a_conflict_names_its_cells_and_units() {
    let verdict = Puzzle::new(changed(PUZZLE, "r1c2", 7)).solve(2);
    assert_eq!(verdict.status, Status::Conflict);
    assert_eq!(verdict.conflicts[0].units, [Unit::Row(1), Unit::Box(1)]);
    assert_eq!(verdict.conflicts[0].to_string(), "r1c1 and r1c2 are both 7 in row 1 and box 1");
}

#[test]
fn an_unsolvable_puzzle_names_the_givens_whose_removal_helps() {
    let givens = changed(PUZZLE, "r1c2", 1);
    let verdict = Puzzle::new(givens).solve(2);
    assert_eq!(verdict.status, Status::Unsolvable);
    assert!(verdict.suspects.contains(&cell("r1c2")));
    for (given, _) in givens.digits() {
        let without = changed(&givens.to_string(), &given.to_string(), 0);
        assert_eq!(verdict.suspects.contains(&given), without.solutions().next().is_some());
    }
}

#[test]
fn a_sparse_grid_with_a_deep_contradiction_is_unsolvable() {
    // From Peter Norvig's essay on solving every sudoku.
    let line = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    assert_eq!(grid(line).solutions().count(), 0);
}

#[test]
fn entries_are_checked_but_never_constrain() {
    let mut puzzle = Puzzle::new(grid(PUZZLE));
    for (name, digit) in [("r1c2", 7), ("r1c4", 8), ("r1c5", 9)] {
        puzzle.entries[cell(name)] = Digit::new(digit);
    }
    puzzle.unclear_entries.insert(cell("r1c5"));
    let progress = puzzle.check(puzzle.solve(2).solution().unwrap());
    assert_eq!((progress.mistakes, progress.remaining), (vec![cell("r1c2")], 54));
    assert_eq!(progress.correct, changed(PUZZLE, "r1c4", 8));
}
