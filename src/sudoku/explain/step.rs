//! One step of an explanation.

use std::fmt;

use crate::sudoku::{Cell, Digit, listed};

/// A way to make progress. They sort from easiest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A digit stands eight times, which leaves one place for the ninth.
    LastOfADigit,
    /// A digit has one place left in a unit.
    HiddenSingle,
    /// A cell has one candidate left.
    NakedSingle,
    /// A digit's places in one unit all lie in a second.
    LockedCandidates,
    /// Two cells of a unit have only two candidates between them.
    NakedPair,
    /// Two digits have only two places in a unit.
    HiddenPair,
    /// Three cells of a unit have only three candidates between them.
    NakedTriple,
    /// Three digits have only three places in a unit.
    HiddenTriple,
    /// A digit's places in two rows lie in the same two columns, or the reverse.
    XWing,
    /// Either value of a two-candidate cell forces the same digit into one of two others.
    XyWing,
    /// A candidate is tried and leads to a contradiction.
    Trial,
}

impl Technique {
    pub(super) fn difficulty(self) -> Difficulty {
        use Technique::*;
        match self {
            LastOfADigit | HiddenSingle | NakedSingle => Difficulty::Easy,
            LockedCandidates | NakedPair | HiddenPair => Difficulty::Medium,
            NakedTriple | HiddenTriple | XWing | XyWing => Difficulty::Hard,
            Trial => Difficulty::Expert,
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Technique::LastOfADigit => "last of a digit",
            Technique::HiddenSingle => "hidden single",
            Technique::NakedSingle => "naked single",
            Technique::LockedCandidates => "locked candidates",
            Technique::NakedPair => "naked pair",
            Technique::HiddenPair => "hidden pair",
            Technique::NakedTriple => "naked triple",
            Technique::HiddenTriple => "hidden triple",
            Technique::XWing => "X-wing",
            Technique::XyWing => "XY-wing",
            Technique::Trial => "trial",
        })
    }
}

/// How hard a puzzle is, by its hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Singles are enough.
    Easy,
    /// Needs locked candidates or pairs.
    Medium,
    /// Needs triples or wings.
    Hard,
    /// Needs trial.
    Expert,
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
            Difficulty::Expert => "expert",
        })
    }
}

/// One deduction. It prints as a sentence with its cells and its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The cells that the reasoning rests on.
    pub cells: Vec<Cell>,
    /// The digit that the step places, if any.
    pub placed: Option<(Cell, Digit)>,
    /// The candidates that the step rules out.
    pub eliminated: Vec<(Cell, Digit)>,
    pub(super) sentence: String,
}

impl Step {
    pub(super) fn placing(technique: Technique, cell: Cell, digit: Digit, reason: &str) -> Step {
        let sentence = format!("{cell} = {digit}: {reason}.");
        let (cells, placed) = (vec![cell], Some((cell, digit)));
        Step { technique, cells, placed, eliminated: Vec::new(), sentence }
    }

    /// `None` if nothing is eliminated, as the pattern is then of no use.
    pub(super) fn eliminating(
        technique: Technique,
        cells: &[Cell],
        eliminated: Vec<(Cell, Digit)>,
        reason: impl FnOnce() -> String,
    ) -> Option<Step> {
        eliminated.first()?;
        let losses = Digit::all().filter_map(|digit| {
            let places = listed(eliminated.iter().filter(|e| e.1 == digit).map(|e| e.0));
            (!places.is_empty()).then(|| format!("{digit} is out of {places}"))
        });
        let sentence = format!("{}, so {}.", reason(), losses.collect::<Vec<_>>().join("; "));
        Some(Step { technique, cells: cells.to_vec(), placed: None, eliminated, sentence })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}
