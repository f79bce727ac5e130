//! What a player asks to be shown.

use serde::Deserialize;

/// How much a [`View`](super::View) may show. The default is the puzzle and its status alone.
///
/// Each constructor asks for one kind of help, since a solution would spoil a check or a hint.
///
/// ```
/// use sudoku_scan::board::HintLevel;
/// use sudoku_scan::{Game, Help};
///
/// let game = Game::new("..14...31...23..".parse()?);
/// let view = game.view(Help::hint(HintLevel::Where));
/// assert!(view.steps()[0].text().starts_with("Look at") && view.solutions().is_empty());
/// # Ok::<(), sudoku_scan::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Help {
    /// The solutions. Beside a check or a hint they stay hidden.
    pub solution: bool,
    /// Which entries are wrong.
    pub check: bool,
    /// The next step, or else the wrong entries.
    pub(crate) hint: Option<HintLevel>,
    /// Every step from the givens.
    pub(crate) explain: bool,
    /// Leave out the unclear entries, as a check or a hint always does.
    pub(crate) hide_unclear: bool,
    /// The puzzle's difficulty.
    pub(crate) difficulty: bool,
    /// How many solutions to look for; two if this is 0.
    pub(crate) max_solutions: usize,
    /// Every level of a hint is about one step.
    pub(crate) one_step: bool,
    /// An explanation starts from the entries that are right and from complete marks.
    pub(crate) from_here: bool,
    /// The JSON also has what a screen needs, with the step of this index drawn on its board.
    pub(crate) screen: Option<usize>,
}

/// How much a hint tells. Each level gives away nothing of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub enum HintLevel {
    /// Which part of the grid to look at.
    Where,
    /// The technique and its cells.
    How,
    /// The steps up to the next digit.
    Digit,
    /// The next step alone, in full. It may merely rule out candidates.
    Step,
}

impl Help {
    /// The solution, and the entries that don't fit it.
    pub fn solution() -> Help {
        Help { solution: true, ..Help::default() }
    }

    /// The wrong entries, without the right digits.
    pub fn check() -> Help {
        Help { check: true, ..Help::default() }
    }

    /// The next step, or else the wrong entries.
    pub fn hint(level: HintLevel) -> Help {
        Help { hint: Some(level), ..Help::default() }
    }

    /// The solution with every step that leads to it, and the difficulty.
    pub fn explanation() -> Help {
        Help { explain: true, ..Help::solution() }
    }

    /// The same help, and the puzzle's difficulty.
    #[must_use]
    pub fn with_difficulty(self) -> Help {
        Help { difficulty: true, ..self }
    }

    /// The same help, from a search for so many solutions instead of two.
    #[must_use]
    pub fn with_max_solutions(self, max_solutions: usize) -> Help {
        Help { max_solutions, ..self }
    }

    /// The level of the hint, if one is asked for.
    pub fn hint_level(self) -> Option<HintLevel> {
        self.hint
    }

    pub(crate) fn is_checking(self) -> bool {
        self.check || self.hint.is_some()
    }
}
