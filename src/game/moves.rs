//! The moves that an edit is turned into. A move means the same whatever went before, so stored games
//! keep it.

use serde::{Deserialize, Serialize};

use super::EditError;
use crate::reconcile::{Pin, Pins};
use crate::sudoku::{
    Cage, Cell, Cells, Digit, Digits, Layout, Pencil, Pencilled, Puzzle, Regions, Rules, Symbols,
    Variant,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Pin(Cell, Pin),
    Enter(Cell, Option<Digit>),
    Mark(Cell, Digit),
    Marks(Cell, Pencilled),
    /// Whether the marks stay candidates, though some cells have none.
    Candidates(bool),
    Rules(Variant),
    Regions(Regions),
    /// One cell without a sum is in no cage.
    Cage(Cage),
    /// The picture's digits start at 0 and not at 1, or the other way round.
    OtherSymbols,
    /// These cells stay in doubt, whatever was said of them.
    Doubt(Cells),
}

impl Move {
    pub fn pinning(puzzle: &Puzzle, cell: Cell) -> Move {
        let pin = puzzle.givens[cell].map(Pin::Given).or(puzzle.entries[cell].map(Pin::Entry));
        Move::Pin(cell, pin.unwrap_or(Pin::Blank))
    }

    /// Whether it says what the puzzle is, rather than playing it.
    pub fn is_correction(&self) -> bool {
        self.played_cell().is_none() && !matches!(self, Move::Candidates(_))
    }

    /// The cell that the player writes in.
    pub fn played_cell(&self) -> Option<Cell> {
        match self {
            Move::Enter(cell, _) | Move::Mark(cell, _) | Move::Marks(cell, _) => Some(*cell),
            _ => None,
        }
    }

    /// The same move, once its digits are taken for those of the counterpart of these symbols.
    fn in_counterpart(&self, symbols: Symbols) -> Move {
        let other = |digit| symbols.in_counterpart(digit);
        match *self {
            Move::Pin(cell, Pin::Given(digit)) => Move::Pin(cell, Pin::Given(other(digit))),
            Move::Pin(cell, Pin::Entry(digit)) => Move::Pin(cell, Pin::Entry(other(digit))),
            Move::Pin(cell, Pin::Digit(digit)) => Move::Pin(cell, Pin::Digit(other(digit))),
            Move::Enter(cell, digit) => Move::Enter(cell, digit.map(other)),
            Move::Mark(cell, digit) => Move::Mark(cell, other(digit)),
            Move::Marks(cell, marks) => Move::Marks(
                cell,
                Pencilled { digits: marks.digits.iter().map(other).collect(), ..marks },
            ),
            _ => self.clone(),
        }
    }

    /// Whether the layout has its cell and digits. A damaged store may hold any.
    pub fn fits(&self, layout: &Layout) -> bool {
        let (cell, digits) = match *self {
            Move::Pin(cell, Pin::Blank) | Move::Enter(cell, None) => (cell, Digits::NONE),
            Move::Pin(cell, Pin::Given(digit) | Pin::Entry(digit) | Pin::Digit(digit))
            | Move::Enter(cell, Some(digit))
            | Move::Mark(cell, digit) => (cell, Digits::of(digit)),
            Move::Marks(cell, marks) => (cell, marks.digits),
            Move::Doubt(cells) => return cells.is_within(layout.cells()),
            Move::OtherSymbols => return layout.symbols().counterpart().is_some(),
            _ => return layout.changed(|rules| self.change_rules(rules)).is_ok(),
        };
        layout.shape().has(cell) && digits.is_within(layout.digits())
    }

    /// Whether it says what the rules, the regions or the cages are.
    pub fn is_ruling(&self) -> bool {
        self.is_correction() && !matches!(self, Move::Pin(..))
    }

    /// The cage that a cell is in, as it stands.
    pub fn caging(puzzle: &Puzzle, cell: Cell) -> Move {
        let uncaged = Cage { sum: None, cells: Cells::of(cell) };
        Move::Cage(puzzle.layout.cage_of(cell).copied().unwrap_or(uncaged))
    }

    pub fn write_on(&self, puzzle: &mut Puzzle) {
        // Once the player has changed the marks, only the marks themselves tell whether they are
        // candidates.
        if puzzle.pencil == Pencil::Reminders && matches!(self, Move::Mark(..) | Move::Marks(..)) {
            puzzle.pencil = Pencil::AsTheyLook;
        }
        match *self {
            Move::Pin(cell, Pin::Digit(digit)) => {
                let is_entry = puzzle.entries[cell].is_some();
                (if is_entry { &mut puzzle.entries } else { &mut puzzle.givens })[cell] =
                    Some(digit);
                puzzle.marks.set(cell, Digits::NONE);
                puzzle.unclear_entries.remove(cell);
            }
            Move::Pin(cell, pin) => {
                puzzle.clear(cell);
                let is_entry = matches!(pin, Pin::Entry(_));
                (if is_entry { &mut puzzle.entries } else { &mut puzzle.givens })[cell] =
                    pin.digit();
            }
            Move::OtherSymbols => puzzle.change_symbols(),
            Move::Candidates(true) => puzzle.pencil = Pencil::Candidates,
            Move::Candidates(false) => puzzle.pencil = Pencil::AsTheyLook,
            Move::Doubt(cells) => puzzle.uncertain |= cells,
            Move::Enter(cell, digit) => {
                puzzle.entries[cell] = digit.filter(|_| puzzle.givens[cell].is_none());
                puzzle.unclear_entries.remove(cell);
                puzzle.marks.set(cell, Digits::NONE);
                if let Some(digit) = digit {
                    let peers = puzzle.layout.peers(cell).iter();
                    peers.for_each(|peer| puzzle.marks.change(peer, |marks| marks.remove(digit)));
                }
            }
            Move::Mark(cell, _) | Move::Marks(cell, _)
                if puzzle.givens[cell].or(puzzle.entries[cell]).is_some() => {}
            Move::Cage(cage) => puzzle.set_cage(cage),
            Move::Mark(cell, digit) => puzzle.marks.change(cell, |marks| {
                *marks = if marks.has(digit) { marks.without(digit) } else { marks.with(digit) }
            }),
            Move::Marks(cell, marks) => puzzle.marks.set(cell, marks),
            Move::Rules(_) | Move::Regions(_) => {
                if let Ok(layout) = puzzle.layout.changed(|rules| self.change_rules(rules)) {
                    puzzle.layout = layout;
                }
            }
        }
        puzzle.set_pencil(puzzle.pencil);
    }

    fn change_rules(&self, rules: &mut Rules) {
        match self {
            Move::Rules(variant) => rules.adopt(*variant),
            Move::Regions(regions) => rules.regions = Some(regions.clone()),
            Move::Cage(cage) => rules.set_cage(*cage),
            _ => {}
        }
    }

    /// The moves that turn `now` into `saved`.
    pub fn leading_to(saved: &Puzzle, now: &Puzzle) -> Result<Vec<Move>, EditError> {
        if now.layout.symbols().counterpart() == Some(saved.layout.symbols()) {
            let mut other = now.clone();
            other.change_symbols();
            return Ok([vec![Move::OtherSymbols], Move::leading_to(saved, &other)?].concat());
        } else if !is_mended_copy(saved, now) {
            return Err(EditError::OtherPuzzle);
        }
        let settled =
            [now.uncertain - saved.uncertain, now.unclear_entries - saved.unclear_entries];
        let of_cell = |cell: Cell| {
            if saved.givens[cell] != now.givens[cell] || settled[0].has(cell) {
                Some(Move::pinning(saved, cell))
            } else {
                let is_new = saved.entries[cell] != now.entries[cell] || settled[1].has(cell);
                is_new.then_some(Move::Enter(cell, saved.entries[cell]))
            }
        };
        let rules = saved.layout.rules();
        let ruling = [Some(Move::Rules(rules.variant())), rules.regions.clone().map(Move::Regions)];
        let ruling = ruling.into_iter().flatten().filter(|_| saved.layout != now.layout);
        let is_mended = |&cell: &Cell| {
            settled[0].has(cell) || saved.layout.cage_of(cell) != now.layout.cage_of(cell)
        };
        let in_killer = if rules.cages.is_empty() { Cells::NONE } else { now.layout.cells() };
        let cages = (in_killer - saved.uncertain).iter().filter(is_mended);
        let ruling = ruling.chain(cages.map(|cell| Move::caging(saved, cell)));
        let digits = (now.layout.cells() - saved.uncertain).iter().filter_map(of_cell);
        let marked: Cells =
            saved.marks.iter().chain(now.marks.iter()).map(|(cell, _)| cell).collect();
        let is_remarked = saved.marks != now.marks || saved.pencil != now.pencil;
        let marks = marked
            .iter()
            .filter(|_| is_remarked)
            .map(|cell| Move::Marks(cell, saved.marks.of(cell)));
        let [keeps, kept] = [saved, now].map(|own| own.pencil == Pencil::Candidates);
        let pencil = (keeps || kept).then_some(Move::Candidates(keeps));
        Ok(ruling.chain(digits).chain(marks).chain(pencil).collect())
    }
}

/// Whether `saved` has at least half of the clues of `now`, be they givens or cages.
pub fn is_mended_copy(saved: &Puzzle, now: &Puzzle) -> bool {
    if (saved.layout.shape(), saved.layout.symbols()) != (now.layout.shape(), now.layout.symbols())
    {
        return false;
    }
    let (written, cages) = (saved.written(), now.layout.cages());
    let kept_givens = now.givens.digits().filter(|&(cell, digit)| written[cell] == Some(digit));
    let kept_cages = cages.iter().filter(|cage| saved.layout.cages().contains(cage));
    2 * (kept_givens.count() + kept_cages.count()) >= now.givens.digit_count() + cages.len()
}

/// The moves on a picture that was first read with these symbols, all in the symbols that it has
/// after them; and those.
pub fn in_last_symbols<'a>(
    moves: impl Iterator<Item = &'a Move>,
    mut symbols: Symbols,
) -> (Vec<Move>, Symbols) {
    let mut all: Vec<Move> = Vec::new();
    for made in moves {
        if let Move::OtherSymbols = made {
            all = all.iter().map(|earlier| earlier.in_counterpart(symbols)).collect();
            symbols = symbols.counterpart().unwrap_or(symbols);
        } else {
            all.push(made.clone());
        }
    }
    (all, symbols)
}

/// What the moves say about a picture.
pub fn pins(moves: &[Move]) -> Pins {
    let mut pins = Pins::default();
    for made in moves {
        match made {
            Move::Pin(cell, pin) => drop(pins.cells.insert(*cell, *pin)),
            Move::Rules(variant) => pins.variant = Some(*variant),
            Move::Regions(regions) => {
                pins.regions = Some(regions.clone());
                pins.variant.iter_mut().for_each(|variant| variant.jigsaw = true);
            }
            Move::Cage(cage) => {
                pins.cages.retain(|earlier| !earlier.cells.meets(cage.cells));
                pins.cages.push(*cage);
                pins.variant.iter_mut().for_each(|variant| variant.killer = true);
            }
            _ => {}
        }
    }
    pins
}
