//! A view's cells, ready to be drawn by anything.

use serde::Serialize;

use super::{Look, Position, Step, View};
use crate::sudoku::explain::{self, Blocking, Notes};
use crate::sudoku::{Cell, Cells, Digit, Digits, Layout};

/// Which of a view's boards is wanted. Indices count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Showing {
    /// The puzzle as it stands.
    Position,
    /// One of its solutions.
    Solution(usize),
    /// A step with only its reasons, on the digits that it starts from.
    Reasons(usize),
    /// A step among all the candidates that it starts from.
    Candidates(usize),
}

/// Everything in the cells of a board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Board {
    /// Cells across and down.
    pub side: usize,
    /// The digits in order, as the puzzle prints them.
    pub labels: Vec<&'static str>,
    /// The rows and columns of a box; none for a jigsaw.
    pub box_size: Option<[usize; 2]>,
    /// In reading order. A samurai has none between its grids.
    pub squares: Vec<Square>,
}

/// One cell of a [`Board`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Square {
    /// Where it is.
    pub cell: Cell,
    /// Its digit, as the puzzle prints it.
    pub digit: Option<&'static str>,
    /// What it is, or what is to be said about it.
    pub look: Look,
    /// Whether its digit is a clue.
    pub is_given: bool,
    /// Whether the picture shows this digit here.
    pub is_pictured: bool,
    /// Whether its digit replaces another entry: the one in the picture, or a wrong one.
    pub is_overwritten: bool,
    /// Its pencil marks, or a step's candidates, ascending.
    pub marks: Vec<Mark>,
    /// Whether a further mark was hard to read.
    pub has_unclear_mark: bool,
    /// What it is to a step.
    pub part: Option<Part>,
    /// The number of its box or region.
    pub block: usize,
    /// The number of its cage.
    pub cage: Option<usize>,
    /// In a cage's first cell, its sum, or `?` for a missing one.
    pub sum: Option<String>,
    /// Whether it is on a diagonal or in a window.
    pub is_shaded: bool,
    /// Whether a peer shows the same digit.
    pub is_clashing: bool,
    /// A number for each of its houses and its cage. Peers have one in common.
    pub groups: Vec<usize>,
}

/// A small digit in a cell.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mark {
    /// Its place among [`Board::labels`].
    pub index: usize,
    /// What it is to a step.
    pub part: Option<Part>,
}

/// What a cell or a candidate is to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Part {
    /// The step rests on it.
    Pattern,
    /// It gets its digit.
    Placed,
    /// It is ruled out: a candidate, or a cell for the digit of a single.
    RuledOut,
    /// A digit that rules out an alternative of a single.
    Blocker,
    /// It lies in a house through which such a digit acts, or among the cells that a sum is about.
    Covered,
    /// It lies in a cage whose sum is subtracted from the total of some houses.
    Counted,
}

fn plain(digits: Digits) -> Vec<Mark> {
    digits.iter().map(|digit| Mark { index: digit.index(), part: None }).collect()
}

impl View {
    /// An index that is too high gives the position.
    pub fn board(&self, showing: Showing) -> Board {
        let layout = &self.puzzle.layout;
        let mut squares = Vec::from_iter(layout.cells().iter().map(|cell| self.square(cell)));
        match showing {
            Showing::Solution(index) if index < self.solutions.len() => {
                for square in &mut squares {
                    let (digit, look) = self.solved_cell(&self.solutions[index], square.cell);
                    square.show(digit, look, layout);
                }
            }
            Showing::Reasons(index) | Showing::Candidates(index) if index < self.steps.len() => {
                draw_step(
                    &mut squares,
                    &self.steps[index],
                    layout,
                    showing == Showing::Candidates(index),
                );
            }
            _ => {
                let clashes = layout.conflicts(&self.puzzle.written());
                let clashing: Cells = clashes.into_iter().flat_map(|clash| clash.cells).collect();
                squares
                    .iter_mut()
                    .for_each(|square| square.is_clashing = clashing.has(square.cell));
            }
        }
        for square in &mut squares {
            let on_paper = self.entry_on_paper(square.cell).map(|digit| layout.label(digit));
            let replaces_a_mistake = square.look == Look::Filled && self.mistakes.has(square.cell);
            square.is_overwritten =
                replaces_a_mistake || on_paper.is_some_and(|own| Some(own) != square.digit);
        }
        Board {
            side: layout.shape().side(),
            labels: layout.digits().iter().map(|digit| layout.label(digit)).collect(),
            box_size: layout.rules().regions.is_none().then(|| layout.shape().box_size()),
            squares,
        }
    }

    /// What the picture shows in a cell without a clue, unless the user has said that it was misread.
    pub(crate) fn entry_on_paper(&self, cell: Cell) -> Option<Digit> {
        let is_sure = !(self.pinned | self.puzzle.unclear_entries).has(cell);
        self.pictured.as_ref()?[cell].filter(|_| is_sure && self.puzzle.givens[cell].is_none())
    }

    fn square(&self, cell: Cell) -> Square {
        let (layout, marks, (digit, look)) =
            (&self.puzzle.layout, self.puzzle.marks.of(cell), self.cell(cell));
        let cage = layout.cages().iter().position(|cage| cage.cells.has(cell));
        let headed = layout.cage_of(cell).filter(|cage| cage.first() == cell);
        let houses = layout.houses().iter().enumerate().filter(|(_, house)| house.cells.has(cell));
        Square {
            cell,
            digit: digit.map(|digit| layout.label(digit)),
            look,
            is_given: self.puzzle.givens[cell].is_some(),
            is_pictured: digit.is_some()
                && self.pictured.as_ref().is_some_and(|p| p[cell] == digit),
            is_overwritten: false,
            marks: plain(marks.digits),
            has_unclear_mark: marks.has_unclear,
            part: None,
            block: layout.blocks().iter().position(|block| block.cells.has(cell)).unwrap_or(0),
            cage,
            sum: headed.map(|cage| cage.sum.map_or("?".to_owned(), |sum| sum.to_string())),
            is_shaded: layout.shaded_cells().has(cell),
            is_clashing: false,
            groups: houses
                .map(|(number, _)| number)
                .chain(cage.map(|n| layout.houses().len() + n))
                .collect(),
        }
    }
}

impl Square {
    /// With this digit, and no marks.
    pub(super) fn show(&mut self, digit: Option<Digit>, look: Look, layout: &Layout) {
        let digit = digit.map(|digit| layout.label(digit));
        self.is_pictured &= self.digit == digit;
        (self.digit, self.look) = (digit, look);
        (self.marks, self.has_unclear_mark) = (Vec::new(), false);
    }
}

fn draw_step(squares: &mut [Square], step: &Step, layout: &Layout, has_all_candidates: bool) {
    for square in squares.iter_mut() {
        square.part = match square.cell {
            cell if step.focus.contains(&cell) => Some(Part::Pattern),
            cell if step.counted.has(cell) => Some(Part::Counted),
            cell => step.area.has(cell).then_some(Part::Covered),
        };
    }
    let is_focused = |square: &Square| square.part == Some(Part::Pattern);
    let Some(Position { digits, candidates }) = &step.start else { return };
    let Some(whole) = &step.whole else {
        // A single's candidates would give its digit away.
        let is_single = step.focus.len() == 1;
        let focused = squares.iter_mut().filter(|square| is_focused(square) && !is_single);
        return focused.for_each(|square| square.marks = plain(candidates[square.cell]));
    };
    let blocking = Notes::new(digits, layout).blocking(whole).filter(|_| !has_all_candidates);
    let is_of_one_digit =
        whole.pattern.iter().all(|(_, digit)| Some(digit) == whole.pattern.first().map(|p| &p.1));
    for square in squares {
        let cell = square.cell;
        let look = if square.is_given {
            Look::Given
        } else {
            digits[cell].map_or(Look::Blank, |_| Look::Entry)
        };
        square.show(digits[cell], look, layout);
        if let Some(blocking) = &blocking {
            draw_blocking(square, whole, blocking, layout);
        } else {
            let shows_all = has_all_candidates || (is_focused(square) && !is_of_one_digit);
            let mark = |digit: Digit| {
                let part = part_of(whole, cell, digit);
                (shows_all || part.is_some() || is_linked(whole, cell, digit))
                    .then_some(Mark { index: digit.index(), part })
            };
            square.marks = candidates[cell].iter().filter_map(mark).collect();
        }
        if let Some((_, digit)) = whole.placed.filter(|placed| placed.0 == cell) {
            square.part = Some(Part::Placed);
            if !has_all_candidates {
                square.show(Some(digit), Look::Filled, layout);
            }
        }
    }
}

fn part_of(step: &explain::Step, cell: Cell, digit: Digit) -> Option<Part> {
    if step.eliminated.contains(&(cell, digit)) {
        Some(Part::RuledOut)
    } else {
        step.pattern.contains(&(cell, digit)).then_some(Part::Pattern)
    }
}

fn is_linked(step: &explain::Step, cell: Cell, digit: Digit) -> bool {
    step.links
        .iter()
        .flat_map(|link| [link.from, link.to])
        .any(|end| end.digit == digit && end.cells.has(cell))
}

fn draw_blocking(square: &mut Square, step: &explain::Step, blocking: &Blocking, layout: &Layout) {
    let cell = square.cell;
    let is_in_its_house =
        layout.houses().iter().any(|h| step.houses == [h.name] && h.cells.has(cell));
    square.part = if blocking.blockers.iter().any(|(blocker, _)| *blocker == cell) {
        Some(Part::Blocker)
    } else if is_in_its_house && square.digit.is_none() {
        Some(Part::RuledOut)
    } else {
        blocking.blockers.iter().any(|(_, covered)| covered.has(cell)).then_some(Part::Covered)
    };
    let struck = blocking.struck.iter().filter(|struck| struck.0 == cell);
    square.marks = struck
        .map(|(_, digit)| Mark { index: digit.index(), part: Some(Part::RuledOut) })
        .collect();
}
