//! What a user can do to a puzzle, as data.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::reconcile::Pin;
use crate::sudoku::{Cell, Digit, Puzzle, Regions, Variant};

/// One change to a [`Game`](super::Game). In JSON: `{"edit": "enter", "cell": "r1c2", "digit": "6"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "edit", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Edit {
    /// Says what a cell holds. An entry stays an entry; anything else becomes a given.
    Set { cell: Cell, digit: Option<Digit> },
    /// Says that a cell holds this given.
    SetGiven { cell: Cell, digit: Digit },
    /// Says that a cell holds this entry.
    SetEntry { cell: Cell, digit: Digit },
    /// Says that everything in doubt is right as it stands.
    Confirm,
    /// Writes in the player's own digit, or rubs it out along with the cell's pencil marks.
    Enter { cell: Cell, digit: Option<Digit> },
    /// Adds or removes a pencil mark.
    Mark { cell: Cell, digit: Digit },
    /// Enters the solution's digit.
    Reveal { cell: Cell },
    /// Overrides the rules that the picture or the text shows.
    Rules { rules: Variant },
    /// Moves a cell to the region of another. That makes any puzzle a jigsaw.
    Join { cell: Cell, other: Cell },
}

/// Why an edit can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The player can't write over a given.
    #[error("{0} holds a given, so nothing can be entered there")]
    Given(Cell),
    /// Without a single solution there is nothing to reveal.
    #[error("only a puzzle with one sure solution has a digit to reveal")]
    NoSolution,
    /// Text without regions can't be a jigsaw.
    #[error(
        "a jigsaw needs regions: add a \"#C regions\" line, with a letter for each of 81 cells"
    )]
    NoRegions,
    /// What was saved is not this puzzle.
    #[error("the saved file holds another puzzle")]
    OtherPuzzle,
}

/// What an edit came to. It means the same whatever went before, so stored games keep it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Pin(Cell, Pin),
    Enter(Cell, Option<Digit>),
    Mark(Cell, Digit),
    Rules(Variant),
    Regions(Regions),
}

impl Edit {
    /// Also brings `draft` up to date, for the turn's next edit.
    pub(super) fn moves(
        self,
        draft: &mut Puzzle,
        is_picture: bool,
    ) -> Result<Vec<Move>, EditError> {
        let moves = match self {
            Edit::Set { cell, digit } => {
                draft.set(cell, digit);
                vec![Move::pinning(draft, cell)]
            }
            Edit::SetGiven { cell, digit } => vec![Move::Pin(cell, Pin::Given(digit))],
            Edit::SetEntry { cell, digit } => vec![Move::Pin(cell, Pin::Entry(digit))],
            Edit::Confirm => {
                let cells = draft.uncertain.iter().map(|&cell| Move::pinning(draft, cell));
                cells.chain(draft.rules.regions.map(Move::Regions)).collect()
            }
            Edit::Enter { cell, .. } | Edit::Mark { cell, .. } | Edit::Reveal { cell }
                if draft.givens[cell].is_some() =>
            {
                return Err(EditError::Given(cell));
            }
            Edit::Enter { cell, digit } => vec![Move::Enter(cell, digit)],
            Edit::Mark { cell, digit } => vec![Move::Mark(cell, digit)],
            Edit::Reveal { cell } => {
                let solution = draft.solve(1).solution().copied().ok_or(EditError::NoSolution)?;
                vec![Move::Enter(cell, solution[cell])]
            }
            Edit::Rules { rules }
                if rules.jigsaw && !is_picture && draft.rules.regions.is_none() =>
            {
                return Err(EditError::NoRegions);
            }
            Edit::Rules { rules } => vec![Move::Rules(rules)],
            Edit::Join { cell, other } => {
                vec![Move::Regions(draft.rules.regions_or_boxes().joining(cell, other))]
            }
        };
        moves.iter().for_each(|made| made.write_on(draft));
        Ok(moves)
    }
}

impl Move {
    fn pinning(puzzle: &Puzzle, cell: Cell) -> Move {
        let pin = puzzle.givens[cell].map(Pin::Given).or(puzzle.entries[cell].map(Pin::Entry));
        Move::Pin(cell, pin.unwrap_or(Pin::Blank))
    }

    /// The moves that turn `now` into `saved`.
    pub fn leading_to(saved: &Puzzle, now: &Puzzle) -> Result<Vec<Move>, EditError> {
        let written = saved.written();
        let kept = now.givens.digits().filter(|&(cell, digit)| written[cell] == Some(digit));
        if 2 * kept.count() < now.givens.digit_count() {
            return Err(EditError::OtherPuzzle);
        }
        let is_settled = |doubts: fn(&Puzzle) -> &BTreeSet<Cell>, cell| {
            doubts(now).contains(&cell) && !doubts(saved).contains(&cell)
        };
        let of_cell = |cell: Cell| {
            if saved.uncertain.contains(&cell) {
                None
            } else if saved.givens[cell] != now.givens[cell] || is_settled(|p| &p.uncertain, cell) {
                Some(Move::pinning(saved, cell))
            } else {
                let is_new = saved.entries[cell] != now.entries[cell]
                    || is_settled(|p| &p.unclear_entries, cell);
                is_new.then_some(Move::Enter(cell, saved.entries[cell]))
            }
        };
        let rules =
            [Some(Move::Rules(saved.rules.variant())), saved.rules.regions.map(Move::Regions)];
        let rules = rules.into_iter().flatten().filter(|_| saved.rules != now.rules);
        Ok(rules.chain(Cell::all().filter_map(of_cell)).collect())
    }

    pub fn write_on(self, puzzle: &mut Puzzle) {
        match self {
            Move::Pin(cell, pin) => {
                puzzle.set(cell, None);
                match pin {
                    Pin::Given(digit) => puzzle.givens[cell] = Some(digit),
                    Pin::Entry(digit) => puzzle.entries[cell] = Some(digit),
                    Pin::Blank => {}
                }
            }
            Move::Enter(cell, digit) => {
                puzzle.entries[cell] = digit.filter(|_| puzzle.givens[cell].is_none());
                puzzle.unclear_entries.remove(&cell);
            }
            Move::Mark(..) => {}
            Move::Rules(variant) => puzzle.rules = variant.with(puzzle.rules.regions),
            Move::Regions(regions) => puzzle.rules.regions = Some(regions),
        }
    }
}
