//! Holds consecutive rows until it is clear which puzzles they make.

use std::mem::take;

use super::error::Parsed;
use super::nines;
use super::row::Row;
use super::shapes::{self, RawRow, Role};
use crate::sudoku::Shape;

/// Rows held back before they are grouped anyway, which keeps memory flat.
const MOST_ROWS_HELD: usize = 81 * 9;
/// How often one block is tried for being whole, where its rows' width changes. Each try reads all of it.
const MOST_TRIES: usize = 8;

/// The rows since the last title. They are read as 9x9 puzzles and, if that fails, as others.
#[derive(Clone, Default)]
pub struct Block {
    /// As rows of a 9x9, in runs that empty lines part.
    runs: Vec<Vec<Row>>,
    /// The 9x9 puzzles from the rows before a line of letters. For a 9x9, such a line is a title.
    closed: Vec<Vec<Vec<Row>>>,
    raw: Vec<RawRow>,
    continues_run: bool,
    row_count: usize,
    /// Without those that may be borders.
    sure_rows: usize,
    /// The cells of the last row; `None` after a line of letters.
    width: Option<usize>,
    tries: usize,
    /// What a keyword, or the puzzle of a state, says that the rows are.
    pub shape: Option<Shape>,
}

impl Block {
    /// Gives the puzzles before the row, if a gap and another width show that they have ended.
    pub fn push(&mut self, row: Option<Row>, raw: RawRow) -> Vec<Parsed> {
        if raw.role == Role::Rule {
            self.raw.extend((self.raw.len() < MOST_ROWS_HELD).then_some(raw));
            return Vec::new();
        }
        let width = row.as_ref().map(|row| row.glyphs.len());
        let is_other_width = !self.continues_run && width != self.width && self.sure_rows > 0;
        let ended = if is_other_width { self.finish_if_whole() } else { Vec::new() };
        self.sure_rows += usize::from(row.as_ref().is_none_or(|row| row.filler().is_none()));
        match (row, self.runs.last_mut()) {
            (Some(row), Some(run)) if self.continues_run => run.push(row),
            (Some(row), _) => self.runs.push(vec![row]),
            (None, _) => self.closed.push(take(&mut self.runs)),
        }
        self.raw.push(raw);
        self.row_count += 1;
        (self.continues_run, self.width) = (true, width);
        ended
    }

    pub fn gap(&mut self) {
        self.continues_run = false;
    }

    pub fn is_within_a_puzzle(&self) -> bool {
        let is_of_a_larger_grid = self.sure_rows > 1 && self.width.is_none_or(|width| width >= 12);
        !self.sure_rows.is_multiple_of(9) || is_of_a_larger_grid
    }

    /// Whether a gap has followed the last of some whole puzzles.
    pub fn is_at_rest(&self) -> bool {
        !self.continues_run && (!self.is_within_a_puzzle() || self.whole_puzzles().is_some())
    }

    /// Whether to call [`Block::finish`] now. It waits for a likely end of a puzzle, within reason.
    pub fn is_full(&self) -> bool {
        let side = self.width.unwrap_or(0);
        let is_at_an_end = !self.continues_run
            && self
                .runs
                .last()
                .is_some_and(|run| run.len() >= 9 || (run.len() == side && side >= 4));
        self.row_count >= 16 * MOST_ROWS_HELD || (self.row_count >= MOST_ROWS_HELD && is_at_an_end)
    }

    fn whole_puzzles(&self) -> Option<Vec<Parsed>> {
        Some(self.clone().finish()).filter(|found| are_all_read(found))
    }

    fn finish_if_whole(&mut self) -> Vec<Parsed> {
        self.tries += 1;
        let whole = (self.tries <= MOST_TRIES).then(|| self.whole_puzzles()).flatten();
        whole.inspect(|_| *self = Block::default()).unwrap_or_default()
    }

    pub fn finish(&mut self) -> Vec<Parsed> {
        if self.raw.is_empty() {
            return Vec::new();
        }
        let Block { runs, closed, raw, shape, .. } = take(self);
        let as_nines = Vec::from_iter(closed.into_iter().chain([runs]).flat_map(nines::puzzles));
        if are_all_read(&as_nines) {
            as_nines
        } else {
            shapes::in_rows(&raw, shape).unwrap_or(as_nines)
        }
    }
}

fn are_all_read(found: &[Parsed]) -> bool {
    !found.is_empty() && found.iter().all(Result::is_ok)
}
