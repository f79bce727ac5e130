//! Everything about puzzles, and nothing about pixels.

mod cell;
mod explain;
mod grid;
mod houses;
mod puzzle;
mod regions;
mod rules;
mod sets;
mod solver;
mod spelling;
pub mod text;
mod validate;
mod verdict;

pub use cell::{Cell, Digit, ParseCellError, Unit};
pub(crate) use explain::Notes;
pub use explain::{Difficulty, Explanation, Link, Place, Step, Technique};
pub use grid::{Grid, ParseGridError};
pub use houses::House;
pub use puzzle::Puzzle;
pub use regions::{ParseRegionsError, Regions};
pub use rules::{ParseVariantError, Rules, Variant};
pub(crate) use sets::{Cells, Digits};
pub use solver::Solutions;
pub use validate::Conflict;
pub use verdict::{Progress, Status, Verdict};

/// Joins names as in a sentence: "a", "a and b", "a, b and c".
pub(crate) fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, "and")
}

/// Likewise: "a, b or c".
pub(crate) fn either<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, "or")
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, word: &str) -> String {
    let names: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {word} {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
