//! Everything about puzzles, and nothing about pixels.

mod cell;
mod explain;
mod grid;
mod puzzle;
mod solver;
pub mod text;
mod validate;
mod verdict;

pub use cell::{Cell, Digit, ParseCellError, Unit};
pub use explain::{Difficulty, Explanation, Step, Technique};
pub use grid::{Grid, ParseGridError};
pub use puzzle::Puzzle;
pub use solver::Solutions;
pub use validate::Conflict;
pub use verdict::{Progress, Status, Verdict};

/// No puzzle with fewer givens has a single solution (McGuire, Tugemann and Civario, 2012).
pub(crate) const FEWEST_GIVENS: usize = 17;

/// Joins names as in a sentence: "a", "a and b", "a, b and c".
pub(crate) fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let names: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
