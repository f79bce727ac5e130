//! A puzzle as someone has it in front of them.

use super::{
    Cage, Cell, Cells, Digits, Grid, Layout, Marks, Pencil, Regions, Shape, Variant, listed,
};

/// The share of its cells from which a grid counts as full: 70 of 81. No puzzle has so many
/// givens, and a full grid keeps them even if a few are misread.
const FULL_SHARE: f32 = 0.86;

/// A puzzle of any shape: its rules, its clues, the player's entries and marks, and any doubts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) layout: Layout,
    /// With the layout, they alone decide the solution.
    pub(crate) givens: Grid,
    /// Blank wherever there is a given.
    pub(crate) entries: Grid,
    /// Only in empty cells.
    pub(crate) marks: Marks,
    pub(crate) pencil: Pencil,
    /// Givens that might be entries, where that can't change the solution.
    pub(crate) assumed: Cells,
    /// Cells whose given, or lack of one, is in doubt. Any makes the status `uncertain`.
    pub(crate) uncertain: Cells,
    /// Cells whose entry could not be read with confidence. These are never called mistakes.
    pub(crate) unclear_entries: Cells,
    /// The picture that it is in doubt about. Only a puzzle on its way to or from a file has one.
    pub(crate) source: Option<Box<Source>>,
    /// The solution that its text gives, until the reader has checked it.
    pub(crate) stated_solution: Option<Box<Grid>>,
}

/// What a file keeps of the picture of an uncertain puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The name of the picture's file.
    pub name: String,
    /// The game with its evidence, packed as one word.
    pub packed: String,
}

impl Puzzle {
    pub(crate) fn new(layout: Layout, givens: Grid) -> Puzzle {
        let (entries, marks) = (Grid::blank(layout.shape()), Marks::default());
        let (pencil, assumed, uncertain, unclear_entries) = Default::default();
        Puzzle {
            layout,
            givens,
            entries,
            marks,
            pencil,
            assumed,
            uncertain,
            unclear_entries,
            source: None,
            stated_solution: None,
        }
    }

    pub(crate) fn classic(givens: Grid) -> Puzzle {
        Puzzle::new(Layout::CLASSIC, givens)
    }

    /// Whether it is a 9x9 with no further rule.
    pub fn is_classic(&self) -> bool {
        self.layout.is_classic()
    }

    /// The names of its extra rules.
    pub fn variant(&self) -> Variant {
        self.layout.rules().variant()
    }

    /// What sets it apart from a classic 9x9, such as "the 6x6 shape" or "killer rules".
    pub fn speciality(&self) -> Option<String> {
        if self.is_classic() {
            return None;
        }
        let (shape, variant) = (self.layout.shape(), self.variant());
        let shape = (shape != Shape::CLASSIC).then(|| format!("the {shape} shape"));
        let rules = (variant != Variant::default()).then(|| format!("{variant} rules"));
        Some(listed(shape.into_iter().chain(rules)))
    }

    /// Whether so much is given that this is the answer to a puzzle, as books print it.
    pub fn is_printed_solution(&self) -> bool {
        self.is_nearly_all(self.givens.digit_count())
    }

    /// Whether print and handwriting together leave hardly a blank.
    pub(crate) fn is_filled_in(&self) -> bool {
        self.is_nearly_all(self.written().digit_count())
    }

    fn is_nearly_all(&self, count: usize) -> bool {
        count as f32 >= FULL_SHARE * self.layout.shape().cell_count() as f32
    }

    /// The same puzzle with nothing written in.
    #[must_use]
    pub fn clean(&self) -> Puzzle {
        Puzzle {
            uncertain: self.uncertain,
            ..Puzzle::new(self.layout.clone(), self.givens.clone())
        }
    }

    /// The same position without pencil marks.
    #[must_use]
    pub fn without_marks(&self) -> Puzzle {
        Puzzle { marks: Marks::default(), pencil: Pencil::AsTheyLook, ..self.clone() }
    }

    /// The givens and the entries.
    pub(crate) fn written(&self) -> Grid {
        self.givens.filled_from(&self.entries)
    }

    pub(crate) fn empty_cells(&self) -> Cells {
        self.layout.cells() - self.givens.filled_cells() - self.entries.filled_cells()
    }

    /// The cells that make the status `uncertain`.
    pub(crate) fn cells_in_doubt(&self) -> Cells {
        let regions = self.layout.rules().regions.as_ref();
        self.uncertain | regions.map_or(Cells::NONE, Regions::faulty_cells)
    }

    /// Without its picture, nothing tells which of such a killer's cages were misread.
    pub(crate) fn is_marked_killer(&self) -> bool {
        !self.uncertain.is_empty() && !self.layout.cages().is_empty()
    }

    /// Empties a cell, and ends any doubt about it.
    pub(crate) fn clear(&mut self, cell: Cell) {
        (self.givens[cell], self.entries[cell]) = (None, None);
        self.marks.set(cell, Digits::NONE);
        self.assumed.remove(cell);
        self.uncertain.remove(cell);
        self.unclear_entries.remove(cell);
    }

    /// Takes the same characters for digits from 0 instead of from 1, or the other way round.
    pub(crate) fn change_symbols(&mut self) {
        let old = self.layout.symbols();
        let changed = |new| self.layout.changed(|rules| rules.symbols = new).ok();
        let Some(layout) = old.counterpart().and_then(changed) else { return };
        for grid in [&mut self.givens, &mut self.entries] {
            *grid = Grid::from_fn(layout.shape(), |cell| Some(old.in_counterpart(grid[cell]?)));
        }
        self.layout = layout;
    }

    /// Draws one cage in place of what was there, and ends any doubt about its cells.
    pub(crate) fn set_cage(&mut self, cage: Cage) {
        if let Ok(layout) = self.layout.changed(|rules| rules.set_cage(cage)) {
            self.layout = layout;
            self.uncertain -= cage.cells;
        }
    }

    /// Takes for entries the digits of `written` that are no givens.
    pub(crate) fn take_entries(&mut self, written: &Grid) {
        let entry = |cell: Cell| written[cell].filter(|_| self.givens[cell].is_none());
        self.entries = Grid::from_fn(self.layout.shape(), entry);
        self.drop_covered_marks();
    }

    pub(crate) fn drop_covered_marks(&mut self) {
        if !self.marks.is_empty() {
            self.marks.clear(self.written().filled_cells());
        }
    }

    /// Whether the marks are the player's candidates. Otherwise they are only reminders.
    pub(crate) fn keeps_candidates(&self) -> bool {
        match self.pencil {
            Pencil::AsTheyLook => {
                !self.marks.is_empty() && self.marked_cells() == self.empty_cells()
            }
            Pencil::Reminders => false,
            Pencil::Candidates => true,
        }
    }

    /// The cells with marks that could all be read.
    pub(crate) fn marked_cells(&self) -> Cells {
        self.marks.iter().filter(|(_, marks)| !marks.has_unclear).map(|(cell, _)| cell).collect()
    }

    /// Says what the marks mean, unless their look says it already.
    pub(crate) fn set_pencil(&mut self, pencil: Pencil) {
        self.pencil = Pencil::AsTheyLook;
        if !self.marks.is_empty() && (pencil != Pencil::Candidates || !self.keeps_candidates()) {
            self.pencil = pencil;
        }
    }

    /// The digits that no peer holds. An entry that is hard to read is not shown, and doesn't count.
    pub(crate) fn possible_digits(&self, cell: Cell) -> Digits {
        let entry = |peer| self.entries[peer].filter(|_| !self.unclear_entries.has(peer));
        let held =
            self.layout.peers(cell).iter().filter_map(|peer| self.givens[peer].or(entry(peer)));
        self.layout.digits() - held.collect()
    }
}
