//! When a reading can't be trusted, and which cells to look at.

use std::fmt;

use super::Evidence;
use super::givens::Options;
use crate::sudoku::{Cell, Grid, Puzzle, Status};

/// A picture is too poor to trust when its givens are expected to hold more misreadings.
const MOST_EXPECTED_ERRORS: f32 = 3.0;

/// Why a scanned puzzle is uncertain. It prints as a clause about the cells in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// Cells lie outside the picture.
    OutsideFrame,
    /// Cells are covered, or hold something other than a digit.
    Hidden,
    /// Readings with different solutions are about equally likely.
    Ambiguous,
    /// Digits are too blurred, small or faint.
    Illegible,
    /// The givens have no solution, but some of them may be a player's neat handwriting.
    PrintOrHandwriting,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Doubt::OutsideFrame => "part of the grid is outside the frame",
            Doubt::Hidden => "part of the grid is hidden, or holds something other than digits",
            Doubt::Ambiguous => "the picture supports readings with different solutions",
            Doubt::Illegible => "some digits are too blurred, small or faint to read",
            Doubt::PrintOrHandwriting => "a wrong entry may have been taken for print",
        })
    }
}

/// A doubt that no search among readings could lift, with its cells.
pub fn about_picture(cells: &[Evidence], options: &Options) -> Option<(Doubt, Vec<Cell>)> {
    let having = |test: fn(&Evidence) -> bool| -> Vec<Cell> {
        Cell::all().filter(|cell| test(&cells[cell.index()])).collect()
    };
    let hidden = having(Evidence::is_foreign);
    let is_poor = options.expected_errors - hidden.len() as f32 > MOST_EXPECTED_ERRORS;
    let doubts = [
        (Doubt::OutsideFrame, having(|cell| cell.is_outside)),
        (Doubt::Illegible, if is_poor { options.shaky_cells() } else { Vec::new() }),
        (Doubt::Hidden, hidden),
    ];
    doubts.into_iter().find(|(_, cells)| !cells.is_empty())
}

/// For givens without a single solution: `None` if that is how they are printed.
pub fn about_improper(options: &Options, is_played: bool) -> Option<(Doubt, Vec<Cell>)> {
    let shaky = options.shaky_cells();
    if !shaky.is_empty() && options.clear_conflicts() == 0 {
        return Some((Doubt::Illegible, shaky));
    }
    let suspects = is_played.then(|| to_blame(&options.likeliest))?;
    (!suspects.is_empty()).then_some((Doubt::PrintOrHandwriting, suspects))
}

/// The givens that may be why there is no solution.
fn to_blame(givens: &Grid) -> Vec<Cell> {
    let verdict = Puzzle::new(*givens).solve(1);
    match verdict.status {
        Status::Unsolvable => verdict.suspects,
        _ => verdict.conflicts.iter().flat_map(|conflict| conflict.cells).collect(),
    }
}
