//! Puts a changed puzzle into its own file, and keeps the file's other lines.

use super::keyword::{Keyword, Section};
use super::line::{self, Line};
use super::reader::only_puzzle;
use crate::sudoku::{Grid, Puzzle, Shape};

const UNUSED: &[u8] = b"# Not in use: ";
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

impl Puzzle {
    /// The puzzle of a text that holds one, and nothing that can't be read.
    pub fn only_one_in(text: &[u8]) -> Option<Puzzle> {
        only_puzzle(text).ok()
    }

    /// The 9x9 of a line or a link that is less than a row short. The missing cells are in doubt.
    pub fn cut_short(text: &str) -> Option<Puzzle> {
        let line = text.trim().rsplit("#givens=").next()?;
        let count = Shape::CLASSIC.cell_count();
        let missing = count.checked_sub(line.len()).filter(|missing| (1..9).contains(missing))?;
        let givens = Grid::from_classic_line(&(line.to_owned() + &".".repeat(missing)))?;
        let uncertain = Shape::CLASSIC.cells().skip(line.len()).collect();
        Some(Puzzle { uncertain, ..Puzzle::classic(givens) })
    }

    /// The file with this puzzle in place of the one that it holds. Comments, titles and line ends stay.
    ///
    /// `None` if that would lose something: further puzzles or fields, a layout, or an encoding.
    pub fn written_into(&self, file: &[u8]) -> Option<Vec<u8>> {
        let shape = Puzzle::only_one_in(file).filter(|_| !file.contains(&0))?.layout.shape();
        let body = file.strip_prefix(BYTE_ORDER_MARK).unwrap_or(file);
        let end = if body.contains(&b'\r') { "\r\n" } else { "\n" };
        let (mut before, mut after) = (file[..file.len() - body.len()].to_vec(), Vec::new());
        let mut cells = 0;
        for bytes in body.split_inclusive(|&byte| byte == b'\n') {
            let text = String::from_utf8_lossy(bytes.trim_ascii());
            match line::classify(1, &text).ok()? {
                Line::Row(_) | Line::Puzzles(_) | Line::Letters | Line::Rule
                    if is_bare(&text, shape) =>
                {
                    // Comments among the rows go above them, and gaps there go.
                    let comments = after.split_inclusive(|&byte| byte == b'\n');
                    before.extend(comments.filter(|line| !line.trim_ascii().is_empty()).flatten());
                    (after, cells) = (Vec::new(), cells + text.len());
                }
                Line::Keyword(Keyword::Section(Section::Solution | Section::Other)) => return None,
                // Cages and regions that are out of force stay as comments, since they took work.
                Line::Keyword(Keyword::Announcement(said)) if said.is_dropped_by(self) => {
                    before.extend([UNUSED, bytes].concat())
                }
                Line::Keyword(_) => {}
                Line::Comment if !text.starts_with(['#', '/']) => return None,
                Line::Gap | Line::Comment | Line::Title | Line::Letters => {
                    (if cells > 0 { &mut after } else { &mut before }).extend(bytes)
                }
                _ => return None,
            }
        }
        let has_state = file.to_ascii_lowercase().windows(7).any(|word| word == b"[state]");
        let new = [&before, self.to_file().replace('\n', end).as_bytes(), &after].concat();
        let is_whole = cells == shape.side().pow(2) * (1 + usize::from(has_state));
        (is_whole && Puzzle::only_one_in(&new)? == *self).then_some(new)
    }
}

/// Whether a line is a row, or all rows, and nothing else.
fn is_bare(text: &str, shape: Shape) -> bool {
    let is_cell = |byte: u8| match byte {
        b'0'..=b'9' | b'.' => true,
        b'-' => shape.is_samurai(),
        _ => byte.is_ascii_alphabetic() && shape.digit_count() > 9,
    };
    text.bytes().all(is_cell) && [shape.side(), shape.side().pow(2)].contains(&text.len())
}
