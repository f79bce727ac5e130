//! The boards in SudokuWiki's links. People also pass on the packed ones without their link.

use crate::sudoku::text::content::{Content, Fault, cages_of, from_cells, ruled};
use crate::sudoku::{Cage, Cells, Digits, Grid, PerCell, Puzzle, Shape};

const FORM: &str = "SudokuWiki link";
const SHAPE: Shape = Shape::CLASSIC;
const OTHER_PAGES: [&str; 4] = ["jigsaw", "kenken", "kendoku", "str8ts"];

pub fn bare_puzzle(text: &str) -> Option<Result<Puzzle, Fault>> {
    let board = text.trim();
    let has_its_cells = |side: &u8| board.len() > usize::from(side - b'0').pow(2);
    let is_packed = matches!(board.as_bytes(), [b'S' | b'X' | b'W' | b'L', side @ b'4'..=b'9', b'B', ..] if has_its_cells(side))
        && board.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_packed.then(|| puzzle("", board))
}

/// `site` is the link up to its query, in lower case.
pub fn puzzle(site: &str, board: &str) -> Result<Puzzle, Fault> {
    let page = site.rsplit('/').next().unwrap_or_default();
    if let Some(kind) = OTHER_PAGES.iter().find(|&kind| page.contains(kind)) {
        return Err(Fault::Unread(FORM, format!("a {kind} puzzle")));
    }
    let unpacked = |text, width, radix, content: fn(usize) -> Content| {
        from_cells(SHAPE, numbers(text, width, radix)?.into_iter().map(content))
    };
    let (puzzle, kind) = match board.as_bytes() {
        [b'S' | b'X' | b'W' | b'L', side @ b'4'..=b'8', b'B', ..] => {
            return Err(Fault::Unread(FORM, format!("a {0}x{0} board", char::from(*side))));
        }
        [b'L', b'9', b'B', ..] => return packed_killer(&board[3..]),
        _ if page.contains("killer") => return plain_killer(board),
        [kind @ (b'S' | b'X' | b'W'), b'9', b'B', ..] if board.len() != 81 => {
            (unpacked(&board[3..], 2, 36, counted), *kind)
        }
        _ if board.len() == 162 => (unpacked(board, 2, 32, flagged).map(without_full_lists), b'S'),
        _ => (Grid::from_classic_line(board).map(Puzzle::classic), b'S'),
    };
    ruled(puzzle.ok_or(Fault::Damaged(FORM))?, |rules| {
        rules.diagonal = kind == b'X' || page.contains("sudokux");
        rules.hyper = kind == b'W' || page.contains("windoku");
    })
}

/// A number for each cell, each with `width` characters.
fn numbers(text: &str, width: usize, radix: u32) -> Option<Vec<usize>> {
    let number = |part| usize::from_str_radix(str::from_utf8(part).ok()?, radix).ok();
    (text.len() == width * SHAPE.cell_count())
        .then(|| text.as_bytes().chunks(width).map(number).collect())?
}

/// Version B counts clues from 1 and entries from 10; above those come the bits of candidates.
fn counted(code: usize) -> Content {
    match code {
        0..=9 => Content::given(code as u8),
        10..=18 => Content::new(code as u8 - 9, false),
        _ => Content::marked(Digits(code as u16 - 18)),
    }
}

/// The form before it has a bit for each digit, above one that marks a clue.
fn flagged(code: usize) -> Content {
    let digits = Digits(code as u16 >> 1);
    digits
        .only()
        .map_or(Content::marked(digits), |digit| Content::new(digit.value(), code & 1 == 1))
}

/// That form has no other way to say that a cell is blank.
fn without_full_lists(puzzle: Puzzle) -> Puzzle {
    let is_unmarked = puzzle.marks.iter().all(|(_, marks)| marks.digits == SHAPE.digits());
    if is_unmarked { puzzle.without_marks() } else { puzzle }
}

/// Each cell's number has its colour from bit 16 on, its cage's sum from bit 10, and its content.
fn packed_killer(board: &str) -> Result<Puzzle, Fault> {
    let codes = numbers(board, 4, 36).ok_or(Fault::Damaged(FORM))?;
    let part = |shift: usize, bits: usize| {
        Vec::from_iter(codes.iter().map(|code| code >> shift & ((1 << bits) - 1)))
    };
    let puzzle =
        from_cells(SHAPE, part(0, 10).into_iter().map(counted)).ok_or(Fault::Damaged(FORM))?;
    let cages = cages(part(16, 8), part(10, 6))?;
    ruled(puzzle, |rules| rules.add_cages(cages))
}

fn plain_killer(board: &str) -> Result<Puzzle, Fault> {
    let parts = board.split_once(',').and_then(|(a, b)| numbers(a, 1, 10).zip(numbers(b, 2, 10)));
    let (colours, sums) = parts.ok_or(Fault::Damaged(FORM))?;
    let cages = cages(colours, sums)?;
    ruled(Puzzle::classic(Grid::blank(SHAPE)), |rules| rules.add_cages(cages))
}

/// Cells of one colour that share a side are one cage. Without a sum, they are in none.
fn cages(colours: Vec<usize>, sums: Vec<usize>) -> Result<Vec<Cage>, Fault> {
    let (colours, mut groups) = (PerCell::from_values(SHAPE, colours), Vec::new());
    let mut left: Cells = SHAPE.cells().collect();
    while let Some(first) = left.first() {
        let group = left.matching(|cell| colours[cell] == colours[first]).joined_to(first);
        left -= group;
        groups.push(group);
    }
    let mut cages = cages_of(groups, &PerCell::from_values(SHAPE, sums))?;
    cages.retain(|cage| cage.sum.is_some());
    Ok(cages)
}
