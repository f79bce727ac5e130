//! What each cell may hold, once it is assumed which of the two styles of digit the givens have. Each
//! of the two assumptions is called a view.

use super::pins::{Pin, Pins};
use crate::sort::sort_by_score;
use crate::sudoku::{Cell, Cells, Digit, Grid, PerCell, Shape};
use crate::vision::evidence::{CellEvidence, Evidence};

/// The natural log of the odds against something.
pub type Cost = f32;

/// The probability from which a reading is clear.
pub const CLEAR: f32 = 0.9;
/// From this one, it is sure.
pub const SURE_DIGIT: f32 = 0.99;
/// The probability from which a cell counts as unseen.
pub const UNSEEN: f32 = 0.5;
/// The most costly change worth trying: odds of nine million to one.
pub const FURTHEST_REACH: Cost = 16.0;
/// Once a player has written in a grid, any digit is an entry at least this often.
const NEAT_ENTRY: f32 = 0.001;
/// There, a digit that the picture doesn't show is a given this often.
const MISSED_GIVEN_IN_PLAY: f32 = 0.5;
/// The share of entries that are wrong, and happen to fit another solution. Mistakes come in chains.
const WRONG_SHARE: f32 = 0.05;
/// Up to these odds of an entry against a given, a digit's role is open, and the rules may settle it.
pub const OPEN_ROLE: f32 = 3.0;
/// So many entries make a style of their own, if their probabilities of being a given agree to within
/// this factor.
const FEWEST_OF_A_STYLE: usize = 3;
const LIKE_ROLE: f32 = 1.5;
/// Hardly any published puzzle gives more than half its cells, and each further one costs this much.
const EXTRA_GIVEN: Cost = 0.25;
/// From this probability of the less likely view, the styles may be either way round.
const OPEN_STYLES: f32 = 0.002;
/// The most that one pinned cell counts against a view of the styles.
const STRONGEST_PIN: Cost = 4.0;

#[derive(Clone, Copy)]
pub struct Change {
    pub cost: Cost,
    pub cell: Cell,
    pub given: Option<Digit>,
}

pub struct Beliefs {
    cells: PerCell<CellEvidence>,
    /// The cost of this view, compared with the likelier one.
    pub cost: Cost,
    /// The likeliest givens.
    pub givens: Grid,
    /// The digits that were read clearly, whatever their role.
    pub clear_digits: Grid,
    /// Other givens, or none, for single cells. Cheapest first.
    pub changes: Vec<Change>,
}

impl CellEvidence {
    /// The probability that it holds a digit in the less likely role.
    pub(super) fn role_error(&self) -> f32 {
        self.given.min(self.entry)
    }

    pub(super) fn has_one_mark(&self) -> bool {
        self.read().is_none() && self.marks.iter().sum::<f32>().round() == 1.0
    }

    fn as_given(&self, given: Option<Digit>) -> f32 {
        let none = self.empty + self.entry + self.unseen;
        given.map_or(none, |digit| self.given * self.digits[digit.index()]).max(f32::MIN_POSITIVE)
    }

    fn cost_of_change(&self, from: Option<Digit>, to: Option<Digit>) -> Cost {
        (self.as_given(from) / self.as_given(to)).ln().max(0.0)
    }

    fn pinned(&self, pin: Pin, is_played: bool) -> CellEvidence {
        let missed_given = if is_played { MISSED_GIVEN_IN_PLAY } else { 1.0 - NEAT_ENTRY };
        let given = match pin {
            Pin::Blank | Pin::Entry(_) => 0.0,
            Pin::Given(_) => 1.0,
            Pin::Digit(_) => self.given + missed_given * (self.empty + self.unseen),
        };
        let is_told = |index| f32::from(pin.digit() == Some(Digit::at(index)));
        let digits = (0..self.digits.len()).map(is_told).collect();
        let empty = f32::from(pin == Pin::Blank);
        let entry = (1.0 - empty - given).max(0.0);
        CellEvidence { empty, given, entry, digits, style: self.style, ..CellEvidence::default() }
    }
}

impl Beliefs {
    /// Both views, the likelier first and at no cost.
    pub fn both(evidence: &Evidence, shape: Shape, pins: &Pins) -> [Beliefs; 2] {
        let mut both =
            [false, true].map(|is_swapped| Beliefs::new(evidence, shape, pins, is_swapped));
        if both[1].cost < both[0].cost {
            both.reverse();
        }
        both[1].cost -= both[0].cost;
        both[0].cost = 0.0;
        both
    }

    fn new(evidence: &Evidence, shape: Shape, pins: &Pins, is_swapped: bool) -> Beliefs {
        let mut cells = PerCell::from_fn(shape, |cell| {
            let seen = evidence.of(cell).clone();
            if is_swapped {
                CellEvidence { given: seen.entry, entry: seen.given, ..seen }
            } else {
                seen
            }
        });
        let count = |test: fn(&&CellEvidence) -> bool| cells.values().iter().filter(test).count();
        let extra_givens = count(|cell| cell.given > 0.5).saturating_sub(shape.cell_count() / 2);
        let is_played = count(|cell| cell.entry > 0.5) > 0 || extra_givens > 0;
        let prior = if is_swapped { evidence.signs.swapped } else { 1.0 - evidence.signs.swapped };
        let mut cost = -prior.max(f32::MIN_POSITIVE).ln();
        let is_open = prior.min(1.0 - prior) > OPEN_STYLES;
        for cell in shape.cells() {
            let seen = &mut cells[cell];
            let other_role = match pins.cells.get(&cell) {
                Some(Pin::Given(_)) => seen.entry,
                Some(Pin::Entry(_) | Pin::Blank) => seen.given,
                Some(Pin::Digit(_)) | None => 0.0,
            };
            // If it is open which style the givens have, an answer about one digit settles it.
            let is_telling = is_open && other_role >= CLEAR;
            cost += if is_telling {
                FURTHEST_REACH
            } else {
                (-(1.0 - other_role).ln()).min(STRONGEST_PIN)
            };
            seen.entry = seen.entry.max(seen.given * NEAT_ENTRY * f32::from(is_played));
            if let Some(&pin) = pins.cells.get(&cell) {
                *seen = seen.pinned(pin, is_played);
            }
        }
        let has_entries = cells.values().iter().any(|cell| cell.entry > 0.5);
        cost += EXTRA_GIVEN * extra_givens as f32 * f32::from(has_entries);

        Beliefs::from_cells(cells, cost)
    }

    /// With every digit taken for a given, unless an entry is more than `odds` times as likely.
    pub fn favouring_givens(&self, odds: f32) -> Beliefs {
        let cells = PerCell::from_fn(self.shape(), |cell| {
            let seen = self.of(cell).clone();
            let is_open = seen.given < seen.entry && seen.entry <= odds * seen.given;
            if is_open {
                CellEvidence { given: seen.entry, entry: seen.given, ..seen }
            } else {
                seen
            }
        });
        Beliefs::from_cells(cells, self.cost)
    }

    /// With every digit taken for a given, unless it is a wrong entry: right entries fit the solution too.
    pub fn without_roles(&self, other_view: Option<&Beliefs>) -> Beliefs {
        let cells = PerCell::from_fn(self.shape(), |cell| {
            let seen = self.of(cell).clone();
            let entry = other_view.map_or(seen.entry, |other| other.of(cell).entry.max(seen.entry));
            let wrong = WRONG_SHARE * entry;
            CellEvidence { given: seen.written() - wrong, entry: wrong, ..seen }
        });
        Beliefs::from_cells(cells, 0.0)
    }

    fn from_cells(cells: PerCell<CellEvidence>, cost: Cost) -> Beliefs {
        let (shape, at) = (cells.shape(), |cell: Cell| &cells[cell]);
        let givens =
            Grid::from_fn(shape, |cell| (at(cell).given > 0.5).then(|| at(cell).top_digit()));
        let clear_digits =
            Grid::from_fn(shape, |c| at(c).read().filter(|&d| at(c).shows(d) >= CLEAR));
        let mut changes = Vec::new();
        for cell in shape.cells() {
            let others =
                shape.digits().iter().map(Some).chain([None]).filter(|&d| d != givens[cell]);
            let cost = |given| at(cell).cost_of_change(givens[cell], given);
            changes.extend(others.map(|given| Change { cost: cost(given), cell, given }));
        }
        changes.retain(|change| change.cost <= FURTHEST_REACH);
        sort_by_score(&mut changes, |change| change.cost);
        Beliefs { cells, cost, givens, clear_digits, changes }
    }

    pub fn of(&self, cell: Cell) -> &CellEvidence {
        &self.cells[cell]
    }

    /// The cost of this given or blank, compared with the likeliest one in that cell.
    pub fn cost_of(&self, cell: Cell, given: Option<Digit>) -> Cost {
        self.of(cell).cost_of_change(self.givens[cell], given)
    }

    /// The cells whose clear digit is none of these givens: those that fit a solution, and the rest.
    pub fn entries_against(&self, givens: &Grid, solution: &Grid) -> [Cells; 2] {
        let entries = self.clear_digits.filled_cells() - givens.filled_cells();
        let fitting = entries.matching(|cell| self.clear_digits[cell] == solution[cell]);
        [fitting, entries - fitting]
    }

    pub fn shape(&self) -> Shape {
        self.cells.shape()
    }

    /// The probability that the likeliest given, or lack of one, is wrong.
    pub fn error(&self, cell: Cell) -> f32 {
        (1.0 - self.of(cell).as_given(self.givens[cell])).max(0.0)
    }

    /// The same, where taking a digit in the wrong role is no error.
    pub fn misreading(&self, cell: Cell) -> f32 {
        let seen = self.of(cell);
        match (self.givens[cell], seen.read()) {
            (Some(given), _) => 1.0 - seen.shows(given),
            (None, Some(entry)) => seen.given * (1.0 - seen.digits[entry.index()]),
            (None, None) => seen.given,
        }
    }

    pub fn expected_misreadings(&self) -> f32 {
        self.shape().cells().map(|cell| self.misreading(cell)).sum()
    }

    pub fn expected_role_errors(&self) -> f32 {
        self.shape().cells().map(|cell| self.of(cell).role_error()).sum()
    }

    /// Whether a player has clearly written in the grid.
    pub fn is_played(&self) -> bool {
        self.clear_digits.digits().any(|(cell, _)| self.givens[cell].is_none())
    }

    /// How many of the digits taken for entries are expected to be givens.
    pub fn expected_givens_among_entries(&self) -> f32 {
        let entries = self
            .shape()
            .cells()
            .filter(|&c| self.givens[c].is_none() && self.of(c).read().is_some());
        entries.map(|cell| self.of(cell).given).sum()
    }

    /// The cells whose digit or role is unclear.
    pub fn unclear_cells(&self) -> Cells {
        self.shape().matching(|cell| self.error(cell) > 1.0 - CLEAR)
    }

    pub fn cells_of_unclear_digit(&self) -> Cells {
        self.shape().matching(|cell| self.misreading(cell) > 1.0 - CLEAR)
    }

    pub fn unseen_cells(&self, probability: f32) -> Cells {
        self.shape().matching(|cell| self.of(cell).unseen > probability)
    }

    /// Whether a cell holds a clear entry that looks no more like a given than other entries do.
    pub fn is_typical_entry(&self, cell: Cell) -> bool {
        let own = self.of(cell);
        let is_alike =
            |seen: &&CellEvidence| seen.entry >= CLEAR && LIKE_ROLE * seen.given >= own.given;
        own.entry >= CLEAR
            && self.cells.values().iter().filter(is_alike).count() >= FEWEST_OF_A_STYLE
    }

    /// Whether this change makes a given of what looks like an entry.
    pub fn promotes(&self, change: &Change) -> bool {
        let seen = self.of(change.cell);
        change.given.is_some()
            && self.givens[change.cell].is_none()
            && seen.entry > OPEN_ROLE * seen.given
    }
}
