//! A small worked example of each technique.

use super::steps::shown;
use super::{Help, HintLevel, View};
use crate::game::Game;
use crate::sudoku::Puzzle;
use crate::sudoku::explain::{Coach, Notes};
use crate::sudoku::solver::Effort;

/// For each technique, a puzzle in whose explanation it turns up.
const EXAMPLES: &str = include_str!("examples.tsv");

impl View {
    /// A view whose one step shows a technique, which is named as in JSON: `naked-pair`.
    pub fn example(technique: &str, help: Help) -> Option<View> {
        let text =
            EXAMPLES.lines().find_map(|line| line.strip_prefix(technique)?.strip_prefix('\t'))?;
        let puzzle = Puzzle::from_fragment(text)?;
        let solution = puzzle.layout.only_solution(&puzzle.givens, Effort::FULL)?;
        let coach = Coach::new(Notes::new(&puzzle.givens, &puzzle.layout), &solution);
        let (notes, step) = coach.first_use_of(|own| own.key() == technique)?;
        let steps = shown([step].into_iter(), notes, HintLevel::Step);
        Some(View {
            steps,
            ..Game::new(puzzle.clone()).view(Help { hint: Some(HintLevel::Step), ..help })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::explain::Technique;

    #[test]
    fn every_technique_has_an_example_of_itself() {
        for technique in Technique::up_to(Technique::Trial) {
            let view = View::example(&technique.key(), Help::default()).unwrap();
            assert_eq!(
                Vec::from_iter(view.steps.iter().map(|step| step.technique)),
                [Some(technique)]
            );
        }
    }
}
