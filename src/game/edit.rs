//! What a user can do to a puzzle, as data.

use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::pencilling::Pencilling;
use crate::reconcile::Pin;
use crate::sudoku::solver::Effort;
use crate::sudoku::{
    Cage, Cell, Cells, Digit, Grid, Pencilled, Puzzle, RulesError, Symbols, Variant,
};

/// One change to a [`Game`](super::Game). In JSON: `{"edit": "enter", "cell": "r1c2", "digit": "6"}`.
///
/// A digit is spelled as the puzzle prints it, or as its one character in a file. `.` is a blank,
/// and so is `0` unless it is a digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "edit", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Edit {
    /// Says which digit a cell holds. Where a picture leaves its role in doubt, that stays open.
    /// Elsewhere an entry stays an entry, and anything else becomes a given.
    Set { cell: Cell, digit: String },
    /// Says that a cell holds this given.
    SetGiven { cell: Cell, digit: String },
    /// Says that a cell holds this entry.
    SetEntry { cell: Cell, digit: String },
    /// Says that the whole reading is right as it stands.
    Confirm,
    /// Writes in the player's own digit, or erases the cell. An entry that goes gives back the pencil
    /// marks that it removed. Of a cell in doubt, it says that this is what the cell holds.
    Enter { cell: Cell, digit: String },
    /// Adds or removes a pencil mark.
    Mark { cell: Cell, digit: String },
    /// Replaces a cell's pencil marks, such as by `38`.
    Marks { cell: Cell, digits: String },
    /// Pencils in every candidate. The player's marks stay, and those that they removed stay out.
    MarkAll,
    /// Makes the step that [`HintLevel::Step`](super::HintLevel::Step) shows. Before it removes candidates,
    /// it does what [`Edit::MarkAll`] does.
    ApplyHint,
    /// Enters the solution's digit.
    Reveal { cell: Cell },
    /// Erases all entries and marks.
    Restart,
    /// Overrides the rules that the picture or the text shows.
    Rules { rules: Variant },
    /// Moves a cell to the region of another. That makes any puzzle a jigsaw.
    Join { cell: Cell, other: Cell },
    /// Says that these cells are one cage, and takes them out of any other. That makes any puzzle
    /// a killer. One cell without a sum is in no cage.
    Cage { cells: Vec<Cell>, sum: Option<usize> },
}

impl Edit {
    /// The [`Edit::Cage`] for a cage as files spell it, such as `12:r1c1,r1c2`.
    pub fn cage(word: &str) -> Result<Edit, EditError> {
        let Cage { sum, cells } = Cage::parse(word).map_err(RulesError::from)?;
        Ok(Edit::Cage { cells: cells.iter().collect(), sum })
    }
}

/// Why an edit can't be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The player can't write over a given.
    #[error("{0} holds a clue, so nothing can be entered there")]
    Given(Cell),
    /// Without a single solution there is nothing to reveal.
    #[error("only a puzzle with one sure solution has a digit to reveal")]
    NoSolution,
    /// What was saved is not this puzzle.
    #[error("the saved file holds another puzzle")]
    OtherPuzzle,
    /// The puzzle has no such cell or digit, or can't have those rules. It holds the cause.
    #[error("{0}")]
    Unsuited(String),
}

impl From<RulesError> for EditError {
    fn from(error: RulesError) -> EditError {
        EditError::Unsuited(error.to_string())
    }
}

impl Puzzle {
    fn own_cell(&self, cell: Cell) -> Result<Cell, EditError> {
        let shape = self.layout.shape();
        let lacking = || EditError::Unsuited(format!("{cell} is not a cell of a {shape} grid"));
        shape.has(cell).then_some(cell).ok_or_else(lacking)
    }

    /// One that the player may write in.
    fn free_cell(&self, cell: Cell) -> Result<Cell, EditError> {
        self.givens[self.own_cell(cell)?].map_or(Ok(cell), |_| Err(EditError::Given(cell)))
    }

    fn no_digit(&self, word: &str) -> EditError {
        let range = self.layout.symbols().range();
        EditError::Unsuited(format!(
            "{word:?} is not among this puzzle's digits, which are {range}"
        ))
    }

    fn digit(&self, word: &str) -> Result<Digit, EditError> {
        self.layout.symbols().of_word(word).ok_or_else(|| self.no_digit(word))
    }

    /// As an [`Edit`] takes it.
    pub(crate) fn spelled(&self, digit: Digit) -> Result<String, EditError> {
        let label = self.layout.digits().has(digit).then(|| self.layout.label(digit).to_owned());
        label.ok_or_else(|| self.no_digit(&digit.value().to_string()))
    }

    fn digit_or_blank(&self, word: &str) -> Result<Option<Digit>, EditError> {
        self.digit(word)
            .map(Some)
            .or_else(|error| matches!(word, "." | "0").then_some(None).ok_or(error))
    }

    fn sure_solution(&self) -> Result<Grid, EditError> {
        self.solve(1, Effort::FULL).solution().cloned().ok_or(EditError::NoSolution)
    }
}

impl Edit {
    /// The cells that it says something about.
    pub(super) fn cells(&self) -> &[Cell] {
        match self {
            Edit::Set { cell, .. }
            | Edit::SetGiven { cell, .. }
            | Edit::SetEntry { cell, .. }
            | Edit::Enter { cell, .. } => std::slice::from_ref(cell),
            Edit::Cage { cells, .. } => cells,
            _ => &[],
        }
    }

    /// Whether its moves depend on marks that the board no longer shows.
    pub(super) fn needs_history(&self) -> bool {
        matches!(self, Edit::Enter { .. } | Edit::Reveal { .. } | Edit::MarkAll | Edit::ApplyHint)
    }

    /// Whether it has a digit that the puzzle lacks, and the counterpart of its symbols has.
    pub(super) fn needs_other_symbols(&self, puzzle: &Puzzle) -> bool {
        let word = match self {
            Edit::SetGiven { digit, .. } | Edit::SetEntry { digit, .. } => digit,
            // There, 0 stands for a blank.
            Edit::Set { digit, .. } if digit != "0" => digit,
            Edit::Enter { cell, digit } if digit != "0" && puzzle.uncertain.has(*cell) => digit,
            _ => return false,
        };
        let (symbols, character) = (puzzle.layout.symbols(), word.parse::<char>().ok());
        let has_it = |symbols: Symbols| character.and_then(|c| symbols.of_character(c)).is_some();
        !has_it(symbols) && symbols.counterpart().is_some_and(has_it)
    }

    pub(super) fn moves(
        &self,
        draft: &Pencilling,
        is_picture: bool,
    ) -> Result<Vec<Move>, EditError> {
        let puzzle = &draft.puzzle;
        let pin = |cell: &Cell, pin: Pin| {
            Ok::<_, EditError>(vec![Move::Pin(puzzle.own_cell(*cell)?, pin)])
        };
        let open_roles = puzzle.uncertain | puzzle.assumed;
        Ok(match self {
            Edit::Set { cell, digit } => {
                let is_entry = puzzle.entries[puzzle.own_cell(*cell)?].is_some()
                    || puzzle.unclear_entries.has(*cell);
                let role = match is_entry {
                    _ if is_picture && open_roles.has(*cell) => Pin::Digit,
                    true => Pin::Entry,
                    false => Pin::Given,
                };
                pin(cell, puzzle.digit_or_blank(digit)?.map_or(Pin::Blank, role))?
            }
            Edit::SetGiven { cell, digit } => pin(cell, Pin::Given(puzzle.digit(digit)?))?,
            Edit::SetEntry { cell, digit } => pin(cell, Pin::Entry(puzzle.digit(digit)?))?,
            Edit::Enter { cell, digit } if open_roles.has(*cell) => {
                pin(cell, puzzle.digit_or_blank(digit)?.map_or(Pin::Blank, Pin::Entry))?
            }
            Edit::Confirm => {
                let all =
                    if puzzle.uncertain.is_empty() { Cells::NONE } else { puzzle.layout.cells() };
                // A pin would erase marks, and confirm an entry that nobody was asked about.
                let spared =
                    puzzle.unclear_entries | puzzle.marks.iter().map(|(cell, _)| cell).collect();
                let pinned = (all - spared) | puzzle.uncertain;
                let cells = pinned.iter().map(|cell| Move::pinning(puzzle, cell));
                let in_killer = all.iter().filter(|_| puzzle.variant().killer);
                let cages = in_killer.map(|cell| Move::caging(puzzle, cell));
                let regions = puzzle.layout.rules().regions.clone().map(Move::Regions);
                cells.chain(cages).chain(regions).chain([Move::Rules(puzzle.variant())]).collect()
            }
            Edit::Enter { cell, digit } => {
                draft.entering(puzzle.free_cell(*cell)?, puzzle.digit_or_blank(digit)?)
            }
            Edit::Mark { cell, digit } => {
                vec![Move::Mark(puzzle.free_cell(*cell)?, puzzle.digit(digit)?)]
            }
            Edit::Marks { cell, digits } => {
                vec![marking(puzzle, puzzle.free_cell(*cell)?, digits)?]
            }
            Edit::MarkAll => draft.marking_all(),
            Edit::ApplyHint => draft.applying_the_hint(&puzzle.sure_solution()?),
            Edit::Reveal { cell } => {
                draft.entering(puzzle.free_cell(*cell)?, puzzle.sure_solution()?[*cell])
            }
            Edit::Restart => {
                let used = puzzle.entries.filled_cells()
                    | puzzle.marks.iter().map(|(cell, _)| cell).collect();
                used.iter().map(|cell| Move::Enter(cell, None)).collect()
            }
            Edit::Rules { rules } => {
                // A picture gives the regions and the cages.
                let (jigsaw, killer) = (rules.jigsaw && !is_picture, rules.killer && !is_picture);
                let needed = Variant { jigsaw, killer, ..*rules };
                rules.suits(puzzle.layout.shape())?;
                puzzle.layout.rules().has_all_for(needed)?;
                vec![Move::Rules(*rules)]
            }
            Edit::Join { cell, other } => {
                Variant { jigsaw: true, ..Variant::default() }.suits(puzzle.layout.shape())?;
                let regions = puzzle.layout.rules().regions_or_boxes();
                vec![Move::Regions(
                    regions.joining(puzzle.own_cell(*cell)?, puzzle.own_cell(*other)?),
                )]
            }
            Edit::Cage { cells, sum } => {
                let cage = Cage::of(*sum, cells.iter().copied()).map_err(RulesError::from)?;
                puzzle.layout.changed(|rules| rules.set_cage(cage))?;
                vec![Move::Cage(cage)]
            }
        })
    }
}

fn marking(puzzle: &Puzzle, cell: Cell, digits: &str) -> Result<Move, EditError> {
    let marks =
        Pencilled::parse(digits, puzzle.layout.symbols()).ok_or_else(|| puzzle.no_digit(digits))?;
    if puzzle.entries[cell].is_some() && marks != Pencilled::default() {
        return Err(EditError::Unsuited(format!(
            "{cell} holds an entry; erase that before marking it"
        )));
    }
    Ok(Move::Marks(cell, marks))
}
