use std::collections::BTreeSet;

use sudoku_scan::{Cell, Difficulty, Digit, Grid, Technique};

use crate::support::*;

/// A puzzle from which no given can be removed, different for each seed.
fn minimal_puzzle(seed: usize) -> Grid {
    let mut puzzle = Grid::EMPTY.solutions().nth(seed * 37).unwrap();
    let mut cells: Vec<Cell> = Cell::all().collect();
    cells.sort_by_key(|cell| ((cell.index() + 1) * (seed + 7)).pow(2) % 1009);
    for cell in cells {
        let digit = puzzle[cell].take();
        if puzzle.solutions().nth(1).is_some() {
            puzzle[cell] = digit;
        }
    }
    puzzle
}

#[test]
fn no_step_contradicts_the_solution_and_every_technique_occurs() {
    let mut techniques = BTreeSet::new();
    for puzzle in (0..600).map(minimal_puzzle) {
        let (solution, mut filled) = (puzzle.solutions().next().unwrap(), puzzle);
        for step in puzzle.explain().unwrap().steps {
            assert!(step.placed.is_some() || !step.eliminated.is_empty());
            for &(cell, digit) in &step.eliminated {
                assert_ne!(solution[cell], Some(digit), "{puzzle}: {step}");
                assert!(step.to_string().contains(&cell.to_string()));
            }
            if let Some((cell, digit)) = step.placed {
                assert_eq!(filled[cell].replace(digit), None, "{puzzle}: {step}");
            }
            techniques.insert(step.technique);
        }
        assert_eq!(filled, solution);
    }
    assert_eq!(techniques.len(), 11, "{techniques:?}");
}

#[test]
fn a_hint_is_the_explanation_up_to_the_first_placed_digit() {
    for puzzle in (0..40).map(minimal_puzzle) {
        let (hint, all) = (puzzle.hint().unwrap().steps, puzzle.explain().unwrap().steps);
        assert!(all.starts_with(&hint));
        assert_eq!(hint.iter().position(|step| step.placed.is_some()), Some(hint.len() - 1));
    }
}

#[test]
fn the_hardest_step_sets_the_difficulty() {
    let last = changed(SOLUTION, "r1c1", 0).explain().unwrap();
    assert_eq!(
        (last.hardest(), last.difficulty()),
        (Some(Technique::LastOfADigit), Difficulty::Easy)
    );
    assert_eq!(last.steps[0].placed, Some((cell("r1c1"), Digit::new(7).unwrap())));
    // By Arto Inkala.
    let line = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    assert_eq!(grid(line).explain().unwrap().difficulty(), Difficulty::Expert);
}

#[test]
fn only_a_unique_puzzle_is_explained() {
    assert_eq!(Grid::EMPTY.explain(), None);
    assert_eq!(changed(PUZZLE, "r1c2", 7).hint(), None);
}
