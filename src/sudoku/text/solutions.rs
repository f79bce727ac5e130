//! Files often give a puzzle's solution too. That is no second puzzle, and it must fit the first.

use crate::sudoku::solver::Effort;
use crate::sudoku::{Grid, Puzzle};

/// The digits of `full` in the symbols of `puzzle`, if it is a full grid and `puzzle` is none.
pub fn as_solution(full: &Puzzle, puzzle: &Puzzle) -> Option<Grid> {
    (full.givens.is_full() && !puzzle.givens.is_full()).then_some(())?;
    let layout = &puzzle.layout;
    full.givens.respelled(full.layout.symbols(), layout.shape(), layout.symbols()).ok()
}

/// Makes each solution among these items the stated one of the puzzle beside it. Of just two, a
/// full grid is meant as the other's solution even if it doesn't complete it.
pub fn paired<T>(items: Vec<T>, puzzle_of: impl Fn(&mut T) -> Option<&mut Puzzle>) -> Vec<T> {
    let (is_pair, mut kept) = (items.len() == 2, Vec::<T>::new());
    let state = |puzzle: &mut Puzzle, full: &Puzzle| {
        let solution = as_solution(full, puzzle).filter(|s| is_pair || s.completes(&puzzle.givens));
        solution.map(|solution| puzzle.stated_solution = Some(Box::new(solution))).is_some()
    };
    for mut item in items {
        if let Some((last, next)) = kept.last_mut().and_then(&puzzle_of).zip(puzzle_of(&mut item)) {
            if state(last, next) {
                continue;
            } else if state(next, last) {
                kept.pop();
            }
        }
        kept.push(item);
    }
    kept
}

/// Whether a full grid has the puzzle's clues, and keeps its rules.
pub fn fits(solution: &Grid, puzzle: &Puzzle) -> bool {
    let solution = solution.clone().reshaped(puzzle.layout.shape());
    puzzle.givens.digits().all(|(cell, digit)| solution[cell] == Some(digit))
        && puzzle.layout.is_solvable(&solution, Effort::BRIEF) != Ok(false)
}
