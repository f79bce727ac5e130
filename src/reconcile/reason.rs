//! Why a reading can't be trusted, and what to ask about it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Why a puzzle is uncertain. It prints as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// Cells lie outside the picture.
    OutsideFrame,
    /// Cells are covered, or hold something other than a digit.
    Hidden,
    /// Readings with different solutions are about equally likely.
    Ambiguous,
    /// Digits are too blurred, small or faint.
    Illegible,
    /// The clues have no solution, but some of them may be a player's neat handwriting.
    PrintOrHandwriting,
    /// The solution depends on which digits are the clues.
    GivenOrEntry,
    /// A jigsaw's borders are unclear, or don't make whole regions.
    Regions,
    /// A killer's cages or sums are unclear, or don't add up.
    Cages,
    /// A killer's sums have too few pixels.
    SmallSums,
    /// The grid has dots, lines or other clues that can't be read here.
    OtherRules,
    /// So much is unclear that only a better picture can help.
    PoorPicture,
    /// A file or a link marks cells as in doubt.
    Marked,
    /// The same for a killer, whose other cages can't be trusted either.
    MarkedKiller,
}

impl Reason {
    pub(crate) fn is_about_cages(self) -> bool {
        matches!(self, Reason::Cages | Reason::SmallSums)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Reason::OutsideFrame => "part of the grid is outside the frame",
            Reason::Hidden => "part of the grid is hidden, or holds something other than digits",
            Reason::Ambiguous => "a cell can be read in two ways, which give different solutions",
            Reason::Illegible => "some digits are too blurred, small or faint to read",
            Reason::PrintOrHandwriting => "a wrong entry may have been taken for print",
            Reason::GivenOrEntry => "the solution depends on digits that may be entries",
            Reason::Regions => "the jigsaw's borders are unclear, or don't make whole regions",
            Reason::Cages => "some cages or sums are unclear, or don't add up",
            Reason::SmallSums => "the sums are too small in this picture to read surely",
            Reason::OtherRules => "the grid seems to have other rules, such as dots, lines or numbers outside it, which can't be solved here",
            Reason::PoorPicture => {
                "too much of the grid is unclear or hidden, so a better picture is needed"
            }
            Reason::Marked => "some cells are marked as in doubt",
            Reason::MarkedKiller => {
                "this killer was saved with doubts that only its picture can settle; \
                 scan the picture again, or compare every cage with it"
            }
        })
    }
}

/// What the next question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// What a cell holds.
    Cell,
    /// Whether its digit, which is sure, is a given.
    Role,
    /// The same for all digits that look like it.
    Style,
    Cage,
    /// Whether the puzzle has these rules.
    Rules(crate::sudoku::Variant),
}
