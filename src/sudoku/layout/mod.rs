//! Which cells exist, and their houses, cages and symbols. Every kind of puzzle differs only in this.

mod cages;
mod houses;
mod regions;
mod rules;
mod ruling;
mod words;

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use super::solver::Constraints;
use super::{Cell, Cells, Digit, Digits, Grid, PerCell, Shape, Symbols};
pub use cages::{Cage, CageError, combinations};
pub use houses::{House, HouseName, Lines};
pub use regions::Regions;
pub use rules::{ParseVariantError, Rules, RulesError, Variant};
pub use ruling::Line;
pub use ruling::Ruling;

/// Rules, with the houses that follow from them. It is cheap to clone.
///
/// The classic layout is `None`, so that the puzzles of a long list share it without a reference count.
#[derive(Clone, Default)]
pub struct Layout(Option<Arc<Parts>>);

struct Parts {
    rules: Rules,
    houses: houses::Houses,
    cells: Cells,
    peers: PerCell<Cells>,
    /// Made for the first search, and kept for the others.
    constraints: OnceLock<Arc<Constraints>>,
    /// The first givens that were proved to have one solution, with it.
    proof: OnceLock<[Grid; 2]>,
}

impl Parts {
    fn new(rules: Rules) -> Parts {
        let (houses, mut peers) =
            (houses::Houses::new(&rules), PerCell::<Cells>::blank(rules.shape));
        let cages = rules.cages.iter().map(|cage| cage.cells);
        for cells in houses.in_order.iter().map(|house| house.cells).chain(cages) {
            cells.iter().for_each(|cell| peers[cell] |= cells.without(cell));
        }
        Parts {
            cells: rules.shape.cells().collect(),
            rules,
            houses,
            peers,
            constraints: OnceLock::new(),
            proof: OnceLock::new(),
        }
    }
}

impl Layout {
    pub const CLASSIC: Layout = Layout(None);

    pub fn new(rules: Rules) -> Result<Layout, RulesError> {
        rules.check()?;
        Ok(Layout((rules != Rules::CLASSIC).then(|| Arc::new(Parts::new(rules)))))
    }

    /// Rows, columns and boxes alone.
    pub fn plain(shape: Shape, symbols: Symbols) -> Layout {
        Layout::new(Rules { shape, symbols, ..Rules::CLASSIC }).expect("every shape has those")
    }

    /// This layout with some of its rules changed.
    pub fn changed(&self, change: impl FnOnce(&mut Rules)) -> Result<Layout, RulesError> {
        let mut rules = self.rules().clone();
        change(&mut rules);
        if rules == *self.rules() { Ok(self.clone()) } else { Layout::new(rules) }
    }

    #[inline]
    fn parts(&self) -> &Parts {
        static CLASSIC: LazyLock<Parts> = LazyLock::new(|| Parts::new(Rules::CLASSIC));
        self.0.as_deref().unwrap_or_else(|| &CLASSIC)
    }

    /// Whether it is a 9x9 with no further rule.
    pub fn is_classic(&self) -> bool {
        self.0.is_none()
    }

    /// Where a killer keeps its proof, which may take seconds and is needed at every turn.
    pub(super) fn proof(&self) -> Option<&OnceLock<[Grid; 2]>> {
        Some(&self.0.as_ref()?.proof).filter(|_| !self.cages().is_empty())
    }

    pub fn rules(&self) -> &Rules {
        &self.parts().rules
    }

    pub fn shape(&self) -> Shape {
        self.rules().shape
    }

    pub fn symbols(&self) -> Symbols {
        self.rules().symbols
    }

    pub fn cages(&self) -> &[Cage] {
        &self.rules().cages
    }

    pub fn cells(&self) -> Cells {
        self.parts().cells
    }

    pub fn digits(&self) -> Digits {
        self.shape().digits()
    }

    /// A digit as the puzzle prints it.
    pub fn label(&self, digit: Digit) -> &'static str {
        self.symbols().label(digit)
    }

    /// The blocks, which people scan first; rows; columns; then any others.
    pub fn houses(&self) -> &[House] {
        &self.parts().houses.in_order
    }

    /// The boxes, or a jigsaw's regions.
    pub fn blocks(&self) -> &[House] {
        &self.parts().houses.blocks
    }

    /// The rows and columns of each square grid.
    pub fn grids(&self) -> &[Lines] {
        &self.parts().houses.grids
    }

    pub fn diagonals(&self) -> &[House] {
        &self.parts().houses.diagonals
    }

    pub fn windows(&self) -> &[House] {
        &self.parts().houses.windows
    }

    /// The cells on a diagonal or in a window.
    pub fn shaded_cells(&self) -> Cells {
        self.diagonals().iter().chain(self.windows()).map(|house| house.cells).collect()
    }

    pub fn houses_holding(&self, cells: Cells) -> impl Iterator<Item = &House> + Clone {
        let first = cells.first();
        let may_hold = move |house: &&House| first.is_none_or(|cell| house.cells.has(cell));
        self.houses().iter().filter(may_hold).filter(move |house| cells.is_within(house.cells))
    }

    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.cages().iter().find(|cage| cage.cells.has(cell))
    }

    pub(super) fn constraints(&self) -> Arc<Constraints> {
        self.parts().constraints.get_or_init(|| Arc::new(Constraints::new(self))).clone()
    }

    /// The other cells that may not hold this cell's digit.
    pub fn peers(&self, cell: Cell) -> Cells {
        self.parts().peers[cell]
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Layout) -> bool {
        self.rules() == other.rules()
    }
}

impl Eq for Layout {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules().fmt(f)
    }
}
