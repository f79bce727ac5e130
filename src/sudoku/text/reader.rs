//! Streams puzzles out of text.

use std::collections::VecDeque;
use std::io::Read;

use super::block::Block;
use super::candidates::Slots;
use super::error::{Cause, Parsed, TextError};
use super::foreign::jsudoku;
use super::keyword::{Announced, Keyword, Section};
use super::line::{self, Line};
use super::lines::Lines;
use super::row::Row;
use super::shapes::{RawRow, Role};
use super::{document, solutions};
use crate::sudoku::{Digits, Grid, Layout, Puzzle};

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
/// use sudoku_scan::board::Reader;
///
/// let found = Reader::new("Mini\n..14\n...3\n1...\n23..".as_bytes()).next().unwrap()?;
/// assert_eq!((found.line, found.puzzle.speciality().unwrap()), (2, "the 4x4 shape".into()));
/// # Ok::<(), sudoku_scan::TextError>(())
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    block: Block,
    slots: Slots,
    /// The section that was named for the next grid.
    section: Option<Section>,
    announced: Announced,
    /// The last of these is held back, since a `[State]` section or a comment may still add to it.
    ready: VecDeque<Result<Found, Cause>>,
    /// The givens of the last puzzle, whose solution may follow it.
    last: Option<(Grid, Layout)>,
    awaits_state: bool,
    has_content: bool,
    /// What kind of document the text starts as.
    document: Option<&'static str>,
    has_yielded: bool,
    is_live: bool,
    is_at_end: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, which needs no buffering.
    pub fn new(source: R) -> Reader<R> {
        Reader {
            lines: Lines::new(source),
            block: Block::default(),
            slots: Slots::default(),
            section: None,
            announced: Announced::default(),
            ready: VecDeque::new(),
            last: None,
            awaits_state: false,
            has_content: false,
            document: None,
            has_yielded: false,
            is_live: false,
            is_at_end: false,
        }
    }

    /// A reader of a pipe or a terminal. It yields a whole puzzle rather than wait for more lines.
    pub fn live(source: R) -> Reader<R> {
        Reader { is_live: true, ..Reader::new(source) }
    }

    /// Whether a live reader's next item may have to wait for its source.
    pub fn may_wait(&self) -> bool {
        self.is_live && !self.has_one_to_give() && !self.lines.has_line_at_hand()
    }

    fn has_one_to_give(&self) -> bool {
        let would_wait = || self.is_live && !self.awaits_state && !self.lines.has_line_at_hand();
        let held = if self.last_two_may_be_one().is_some() { 2 } else { 1 };
        self.is_at_end || self.ready.len() > held || (!self.ready.is_empty() && would_wait())
    }

    fn take_text(&mut self, text: &str) {
        let is_first = !self.has_content;
        self.has_content |= !text.trim().is_empty();
        if is_first {
            self.document = document::kind(text);
        }
        let whole = document::read(text, &mut self.lines, is_first);
        match whole.or_else(|| Some(vec![jsudoku::read(text, &mut self.lines)?])) {
            Some(puzzles) => {
                self.take_line(Ok(Line::Title), "");
                puzzles.into_iter().for_each(|parsed| self.accept(parsed));
            }
            None => self.take_line(line::classify(self.lines.number, text), text),
        }
    }

    fn take_line(&mut self, line: Result<Line, Cause>, text: &str) {
        let ends_block = match &line {
            Ok(Line::Row(row)) => row.has_remark && !self.block.is_within_a_puzzle(),
            other => !matches!(other, Ok(Line::Gap | Line::Comment | Line::Rule | Line::Letters)),
        };
        if ends_block || self.block.is_full() {
            self.finish_block();
        }
        if !matches!(line, Ok(Line::Gap | Line::Comment | Line::Rule | Line::Puzzles(_))) {
            self.finish_slots();
        }
        match line {
            Ok(Line::Gap) => self.block.gap(),
            Ok(Line::Comment | Line::Title) => {}
            Ok(Line::Row(row)) => self.take_row(Some(row), Role::Row, text),
            Ok(Line::Letters) => self.take_row(None, Role::Title, text),
            Ok(Line::Rule) => self.take_row(None, Role::Rule, text),
            Ok(Line::Keyword(Keyword::Section(section))) => self.section = Some(section),
            Ok(Line::Keyword(Keyword::Announcement(said))) => self.announced.push(said),
            Ok(Line::Keyword(Keyword::Source(source))) => self.announced.source = Some(source),
            Ok(Line::Puzzles(puzzles)) => puzzles.into_iter().for_each(|p| self.take_puzzle(p)),
            Err(cause) => {
                self.last = None;
                self.ready.push_back(Err(cause));
            }
        }
        if self.is_live && !self.lines.has_line_at_hand() && self.block.is_at_rest() {
            self.finish_block();
        }
    }

    fn take_row(&mut self, row: Option<Row>, role: Role, text: &str) {
        let raw = RawRow { line: self.lines.number, text: text.to_owned(), role };
        let played = self.last.as_ref().filter(|_| self.section == Some(Section::State));
        self.block.shape = self.announced.shape().or(played.map(|(_, layout)| layout.shape()));
        self.block.push(row, raw).into_iter().for_each(|parsed| self.accept(parsed));
    }

    fn take_puzzle(&mut self, puzzle: Puzzle) {
        if !Slots::fit(&puzzle) {
            self.finish_slots();
            self.accept(Ok((self.lines.number, puzzle)));
        } else if let Some(whole) = self.slots.push(self.lines.number, puzzle) {
            self.accept(whole);
        }
    }

    fn finish_slots(&mut self) {
        self.slots.finish().into_iter().for_each(|found| self.accept(Ok(found)));
    }

    fn finish_block(&mut self) {
        self.block.finish().into_iter().for_each(|parsed| self.accept(parsed));
    }

    fn accept(&mut self, parsed: Parsed) {
        // A section holds one grid, so that saved files can be joined into one.
        let section = self.section.take();
        self.awaits_state = section == Some(Section::Puzzle);
        match (section, parsed) {
            (Some(Section::Solution), Ok((line, full))) => {
                self.takes_as_solution(&full, line, true);
            }
            (Some(Section::Solution | Section::Other), _) => {}
            (Some(Section::State), parsed) => self.accept_state(parsed),
            (_, Err(cause)) => {
                self.announced = Announced::default();
                self.last = None;
                self.ready.push_back(Err(cause));
            }
            (_, Ok((line, mut puzzle))) => {
                let applied = self.announced.apply_to(&mut puzzle);
                let checked = applied.and_then(|()| match puzzle.stated_solution.take() {
                    Some(stated) if !solutions::fits(&stated, &puzzle) => {
                        Err(Cause::OtherSolution { line })
                    }
                    _ => Ok(()),
                });
                if !self.joins_last_two(&puzzle) && !self.takes_as_solution(&puzzle, line, false) {
                    self.last = Some((puzzle.givens.clone(), puzzle.layout.clone()));
                    self.ready.push_back(checked.map(|()| Found { puzzle, line }));
                }
            }
        }
    }

    /// If the last puzzle repeats the one before it, with no fewer digits.
    fn last_two_may_be_one(&self) -> Option<[&Puzzle; 2]> {
        let mut latest =
            self.ready.iter().rev().map(|found| found.as_ref().ok().map(|f| &f.puzzle));
        let (state, start) = (latest.next()??, latest.next()??);
        (holds_all_of(state, start) && state.marks.is_empty()).then_some([start, state])
    }

    /// HoDoKu saves one position as three grids: its givens, all its digits, and its candidates.
    fn joins_last_two(&mut self, candidates: &Puzzle) -> bool {
        let three = (!candidates.marks.is_empty()).then(|| self.last_two_may_be_one()).flatten();
        let Some([start, state]) = three.filter(|[_, state]| holds_all_of(candidates, state))
        else {
            return false;
        };
        let mut joined = Puzzle { marks: candidates.marks.clone(), ..start.clone() };
        candidates
            .written()
            .digits()
            .for_each(|(cell, digit)| joined.marks.set(cell, Digits::of(digit)));
        joined.take_entries(&state.givens);
        self.ready.pop_back();
        self.ready.back_mut().into_iter().flatten().for_each(|found| found.puzzle = joined.clone());
        true
    }

    /// Whether this is the solution of the puzzle before it. If it breaks the rules, that puzzle is
    /// refused. Unless it `is_named` as a solution, it must complete the clues.
    fn takes_as_solution(&mut self, full: &Puzzle, line: usize, is_named: bool) -> bool {
        let Some((givens, layout)) = self.last.take_if(|_| full.givens.is_full()) else {
            return false;
        };
        // A killer's givens may be none at all.
        let has_clues = !givens.is_blank() || !layout.cages().is_empty();
        let puzzle = Puzzle::new(layout, givens);
        let solution = solutions::as_solution(full, &puzzle)
            .filter(|solution| is_named || (has_clues && solution.completes(&puzzle.givens)));
        if solution.as_ref().is_some_and(|solution| !solutions::fits(solution, &puzzle)) {
            self.ready.pop_back();
            self.ready.push_back(Err(Cause::OtherSolution { line }));
        }
        solution.is_some()
    }

    fn accept_state(&mut self, parsed: Parsed) {
        match (self.ready.back_mut(), parsed) {
            (Some(last @ Ok(_)), parsed) => {
                let taken = parsed.and_then(|(line, state)| {
                    let taken =
                        last.as_mut().map_or(Ok(()), |found| take_state(&mut found.puzzle, state));
                    taken.map_err(|cause| Cause::Invalid { line, cause })
                });
                // Without its entries, the puzzle would check as free of mistakes.
                if let Err(cause) = taken {
                    *last = Err(cause);
                }
            }
            (Some(Err(_)), _) => {}
            (None, parsed) => {
                self.ready.push_back(parsed.and_then(|(line, _)| Err(Cause::StateAlone { line })));
            }
        }
    }

    fn take_end(&mut self) {
        self.take_line(Ok(Line::Title), "");
        self.is_at_end = true;
        if let Some(last) = self.ready.pop_back() {
            let announce =
                |mut found: Found| self.announced.apply_to(&mut found.puzzle).map(|()| found);
            self.ready.push_back(last.and_then(announce));
        } else if !self.has_yielded {
            let lacking =
                self.document.map_or(Cause::NoPuzzle, |form| Cause::UnknownDocument { form });
            let cause = if self.lines.number == 0 { Cause::Empty } else { lacking };
            self.ready.push_back(Err(cause));
        }
    }
}

/// The puzzle of a text that holds one, and nothing that can't be read.
pub fn only_puzzle(text: &[u8]) -> Result<Puzzle, TextError> {
    let mut all = Reader::new(text);
    let first = all.next().unwrap_or(Err(TextError(Cause::NoPuzzle)))?;
    match all.next().transpose()? {
        Some(second) => Err(TextError(Cause::Several { line: second.line })),
        None => Ok(first.puzzle),
    }
}

fn holds_all_of(later: &Puzzle, earlier: &Puzzle) -> bool {
    let mut pairs = earlier.givens.values().iter().zip(later.givens.values());
    pairs.all(|(digit, held)| digit.is_none() || digit == held) && later.layout == earlier.layout
}

fn take_state(puzzle: &mut Puzzle, state: Puzzle) -> Result<(), String> {
    let (shape, symbols) = (puzzle.layout.shape(), puzzle.layout.symbols());
    let written = state.written().respelled(state.layout.symbols(), shape, symbols)?;
    state.marks.iter().for_each(|(cell, marks)| puzzle.marks.set(cell, marks));
    puzzle.take_entries(&written);
    Ok(())
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Found, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_one_to_give() {
            match self.lines.next() {
                Some(Ok(text)) => self.take_text(&text),
                Some(Err(cause)) => self.take_line(Err(cause), ""),
                None => self.take_end(),
            }
        }
        self.has_yielded = true;
        self.ready.pop_front().map(|found| found.map_err(TextError))
    }
}
