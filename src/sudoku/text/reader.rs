//! Streams puzzles out of text.

use std::collections::VecDeque;
use std::io::Read;

use super::block::{Block, Parsed};
use super::error::{Cause, TextError};
use super::line::{self, Line, Section};
use super::lines::Lines;
use crate::sudoku::{Grid, Puzzle};

/// A puzzle, and where in the text it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its first line, from 1.
    pub line: usize,
}

/// Reads any number of puzzles in any common text form, in constant memory.
///
/// A malformed or ambiguous puzzle yields an error, and reading goes on after it. Text without
/// any puzzle yields one error.
///
/// ```
/// use sudoku_scan::text::Reader;
///
/// let text = format!("Puzzle 1\n{}", "1 . . | . . . | . . .\n".repeat(9));
/// let found = Reader::new(text.as_bytes()).next().unwrap()?;
/// assert_eq!((found.line, found.puzzle.givens.digits().count()), (2, 9));
/// # Ok::<(), sudoku_scan::text::TextError>(())
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    block: Block,
    section: Section,
    /// Holds the doubts that comments have announced for the next puzzle.
    announced: Puzzle,
    /// The last of these is held back, since a `[State]` section or a comment may still add to it.
    ready: VecDeque<Result<Found, Cause>>,
    is_at_end: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, which needs no buffering.
    pub fn new(source: R) -> Reader<R> {
        Reader {
            lines: Lines::new(source),
            block: Block::default(),
            section: Section::Puzzle,
            announced: Puzzle::default(),
            ready: VecDeque::new(),
            is_at_end: false,
        }
    }

    fn take_line(&mut self, line: Result<Line, Cause>) {
        if !matches!(line, Ok(Line::Gap | Line::Ignored | Line::Row(_))) || self.block.is_full() {
            self.finish_block();
        }
        match line {
            Ok(Line::Gap) => self.block.gap(),
            Ok(Line::Ignored | Line::Title) => {}
            Ok(Line::Row(row)) => self.block.push(row),
            Ok(Line::Section(section)) => self.section = section,
            Ok(Line::Uncertain(cells)) => self.announced.uncertain.extend(cells),
            Ok(Line::Unclear(cells)) => self.announced.unclear_entries.extend(cells),
            Ok(Line::Puzzles(grids)) => {
                grids.into_iter().for_each(|grid| self.accept(Ok((self.lines.number, grid))));
            }
            Err(cause) => self.ready.push_back(Err(cause)),
        }
    }

    fn finish_block(&mut self) {
        self.block.finish().into_iter().for_each(|parsed| self.accept(parsed));
    }

    fn accept(&mut self, parsed: Parsed) {
        // A section holds one grid, so that saved files can be joined into one.
        match (std::mem::replace(&mut self.section, Section::Puzzle), parsed) {
            (Section::Other, _) => {}
            (Section::Puzzle, parsed) => {
                let announced = std::mem::take(&mut self.announced);
                let found = |(line, givens)| Found { puzzle: Puzzle { givens, ..announced }, line };
                self.ready.push_back(parsed.map(found));
            }
            (Section::State, parsed) => match (self.ready.back_mut(), parsed) {
                (Some(Ok(Found { puzzle, .. })), Ok((_, state))) => {
                    puzzle.entries =
                        Grid::from_fn(|c| state[c].filter(|_| puzzle.givens[c].is_none()));
                }
                // Without its entries, the puzzle would check as free of mistakes.
                (Some(last @ Ok(_)), Err(cause)) => *last = Err(cause),
                (Some(Err(_)), _) => {}
                (None, parsed) => {
                    self.ready
                        .push_back(parsed.and_then(|(line, _)| Err(Cause::StateAlone { line })));
                }
            },
        }
    }

    fn take_end(&mut self) {
        self.is_at_end = true;
        self.finish_block();
        match self.ready.back_mut() {
            Some(Ok(Found { puzzle, .. })) => {
                puzzle.uncertain.append(&mut self.announced.uncertain);
                puzzle.unclear_entries.append(&mut self.announced.unclear_entries);
            }
            Some(Err(_)) => {}
            None if self.lines.number == 0 => self.ready.push_back(Err(Cause::Empty)),
            None => self.ready.push_back(Err(Cause::NoPuzzle)),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Found, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.len() < 2 && !self.is_at_end {
            match self.lines.next() {
                Some(text) => {
                    self.take_line(text.and_then(|text| line::classify(self.lines.number, &text)));
                }
                None => self.take_end(),
            }
        }
        self.ready.pop_front().map(|found| found.map_err(TextError))
    }
}
