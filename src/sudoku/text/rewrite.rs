//! Puts a changed puzzle into its own file, and keeps the file's other lines.

use super::keyword::Section;
use super::line::{self, Line};
use super::{Reader, to_file};
use crate::sudoku::Puzzle;

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// The file with `puzzle` in place of the one that it holds. Comments, titles and line ends stay.
///
/// `None` if that would lose something: further puzzles or fields, a layout, or an encoding.
pub fn rewritten(file: &[u8], puzzle: &Puzzle) -> Option<Vec<u8>> {
    let only_puzzle = |text: &[u8]| match &Vec::from_iter(Reader::new(text).take(2))[..] {
        [Ok(found)] => Some(found.puzzle.clone()),
        _ => None,
    };
    only_puzzle(file).filter(|_| !file.contains(&0))?;
    let body = file.strip_prefix(BYTE_ORDER_MARK).unwrap_or(file);
    let end = if body.contains(&b'\r') { "\r\n" } else { "\n" };
    let (mut before, mut after) = (file[..file.len() - body.len()].to_vec(), Vec::new());
    let (mut has_started, mut grids) = (false, 0);
    for bytes in body.split_inclusive(|&byte| byte == b'\n') {
        let text = String::from_utf8_lossy(bytes.trim_ascii());
        let is_bare = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        match line::classify(1, &text).ok()? {
            Line::Row(_) | Line::Puzzles(_) if is_bare && matches!(text.len(), 9 | 81) => {
                // Comments among the rows go above them, and gaps there go.
                let comments = after.split_inclusive(|&byte| byte == b'\n');
                before.extend(comments.filter(|line| !line.trim_ascii().is_empty()).flatten());
                (after, has_started, grids) = (Vec::new(), true, grids + text.len());
            }
            Line::Section(Section::Puzzle | Section::State) | Line::Announcement(_) => {}
            Line::Ignored if !text.starts_with(['#', '/']) => return None,
            Line::Gap | Line::Ignored | Line::Title if has_started => after.extend(bytes),
            Line::Gap | Line::Ignored | Line::Title => before.extend(bytes),
            _ => return None,
        }
    }
    let has_state = file.to_ascii_lowercase().windows(7).any(|word| word == b"[state]");
    let new = [&before, to_file(puzzle).replace('\n', end).as_bytes(), &after].concat();
    let is_whole = grids == 81 * (1 + usize::from(has_state)) && only_puzzle(&new)? == *puzzle;
    is_whole.then_some(new)
}
