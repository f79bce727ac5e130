use proptest::prelude::*;
use sudoku_scan::{Cell, Difficulty, Digit, Grid, Puzzle, Rules, Technique};

use crate::seeded;
use crate::support::*;

/// Removes each cell in turn, unless that would allow a second solution.
fn minimal_puzzle(mut puzzle: Grid, cells: &[Cell], rules: &Rules) -> Grid {
    for &cell in cells {
        let digit = puzzle[cell].take();
        if rules.solutions(&puzzle).nth(1).is_some() {
            puzzle[cell] = digit;
        }
    }
    puzzle
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_step_from_a_half_played_position_contradicts_the_solution(
        Puzzle { givens, rules, .. } in prop::sample::select(one_of_each_kind().to_vec()),
        solutions_to_skip in 0..40usize,
        cells in Just(Vec::from_iter(Cell::all())).prop_shuffle(),
        played in 0..6usize,
    ) {
        let mut start = givens;
        cells[..40].iter().for_each(|&cell| start[cell] = None);
        let solution = rules.solutions(&start).take(solutions_to_skip + 1).last().unwrap();
        let mut filled = minimal_puzzle(solution, &cells, &rules);
        cells[..played].iter().for_each(|&cell| filled[cell] = solution[cell]);
        let (explanation, difficulty) = (rules.explain(&filled).unwrap(), rules.difficulty(&filled));
        prop_assert_eq!(difficulty, Some(explanation.difficulty()));
        for step in explanation.steps {
            prop_assert!(step.placed.is_some() || !step.eliminated.is_empty());
            for &(cell, digit) in &step.eliminated {
                prop_assert_ne!(solution[cell], Some(digit), "{}", step);
                prop_assert!(step.to_string().contains(&cell.to_string()));
            }
            if let Some((cell, digit)) = step.placed {
                prop_assert_eq!(filled[cell].replace(digit), None, "{}", step);
            }
        }
        prop_assert_eq!(filled, solution);
    }
}

#[test]
fn a_hint_leaves_out_the_steps_that_its_digit_does_not_need() {
    let (mut position, mut left_out) = (grid(HARD), 0);
    while let Some((cell, digit)) =
        position.hint().unwrap().steps.last().and_then(|step| step.placed)
    {
        let (hint, all) = (position.hint().unwrap().steps, position.explain().unwrap().steps);
        let until_placed = &all[..=all.iter().position(|step| step.placed.is_some()).unwrap()];
        assert!(
            hint.iter().all(|step| until_placed.contains(step))
                && hint.last() == until_placed.last()
        );
        left_out += until_placed.len() - hint.len();
        position[cell] = Some(digit);
    }
    assert!(position.digits().count() == 81 && left_out > 0);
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
