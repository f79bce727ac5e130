//! Everything about puzzles, and nothing about pixels.

mod cell;
mod digit;
pub mod explain;
mod grid;
mod layout;
mod marks;
mod puzzle;
mod rule_of_45;
mod sets;
mod shape;
pub mod solver;
mod spelling;
pub mod text;
mod validate;
mod verdict;

pub use cell::{Cell, ParseCellError};
pub use digit::{Alphabet, Digit, MOST_DIGITS, Symbols};
pub use grid::{Grid, PerCell};
pub use layout::Line;
pub use layout::{
    Cage, CageError, House, HouseName, Layout, Lines, ParseVariantError, Regions, Rules,
    RulesError, Ruling, Variant, combinations,
};
pub use marks::{Marks, Pencil, Pencilled};
pub use puzzle::{Puzzle, Source};
pub use sets::{Cells, Digits};
pub use shape::Shape;
pub use validate::Conflict;
pub use verdict::Status;

/// Joins names as in a sentence: "a", "a and b", "a, b and c".
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, "and")
}

/// Likewise: "a, b or c".
pub fn either<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, "or")
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, word: &str) -> String {
    let names: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {word} {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
