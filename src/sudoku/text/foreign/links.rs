//! Links that hold a position.

use super::{Fault, fpuzzles, from_cells};
use crate::sudoku::text::keyword::{Announced, Announcement};
use crate::sudoku::{Grid, Puzzle};

/// In a Sudoku Exchange link, each stands for a digit and up to five blanks after it.
const PACKED: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
/// Sites that keep their puzzles on a server, or in a form of their own.
const UNREAD_SITES: [(&str, &str); 3] = [
    ("sudokupad.app/", "SudokuPad link"),
    ("app.crackingthecryptic.com/", "SudokuPad link"),
    ("penpa-edit/", "Penpa link"),
];

pub fn puzzle(text: &str) -> Option<Result<Puzzle, Fault>> {
    let is_link = |word: &&str| word.contains("://") || word.contains('=');
    text.split([' ', '\t', '"', '<', '>', '(', ')']).filter(is_link).find_map(of_link)
}

fn of_link(link: &str) -> Option<Result<Puzzle, Fault>> {
    let (site, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
    let site = site.to_ascii_lowercase();
    let pairs = || query.split('#').flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    let value = |key: &str| pairs().find(|pair| pair.0 == key).map(|pair| pair.1.into_owned());
    Some(if link.contains("#givens=") {
        of_the_page(value).ok_or(Fault::Damaged("link"))
    } else if site.contains("f-puzzles.com") {
        let only_an_id = || Fault::Unread("f-puzzles link", "only a number".to_owned());
        value("load").ok_or_else(only_an_id).and_then(|packed| fpuzzles::unpacked(&packed))
    } else if site.contains("sudokuwiki.org") {
        sudokuwiki(&site, &value("bd")?)
    } else if site.contains("sudokuexchange.com") {
        sudoku_exchange(&value("s")?).ok_or(Fault::Damaged("Sudoku Exchange link"))
    } else {
        let (_, form) = UNREAD_SITES.iter().find(|(name, _)| site.contains(name))?;
        let has_plain_puzzle = link.split(['/', '=', '&']).any(|part| part.parse::<Grid>().is_ok());
        (!has_plain_puzzle).then(|| Err(Fault::Unread(form, "a form of its own".to_owned())))?
    })
}

fn of_the_page(value: impl Fn(&str) -> Option<String>) -> Option<Puzzle> {
    let mut puzzle = Puzzle::new(value("givens")?.parse().ok()?);
    let entries: Grid = value("entries").map_or(Ok(Grid::EMPTY), |text| text.parse()).ok()?;
    puzzle.entries = Grid::from_fn(|cell| entries[cell].filter(|_| puzzle.givens[cell].is_none()));
    let mut announced = Announced::default();
    for (key, text) in ["uncertain", "unclear", "rules", "regions"].map(|key| (key, value(key))) {
        if let Some(text) = text {
            announced.push(0, Announcement::parse(0, key, &text)?);
        }
    }
    announced.apply_to(&mut puzzle).ok().map(|()| puzzle)
}

fn sudoku_exchange(packed: &str) -> Option<Puzzle> {
    let codes: Option<Vec<usize>> =
        packed.replace('.', "0").chars().map(|c| PACKED.find(c)).collect();
    let values =
        codes?.into_iter().flat_map(|code| [code as u8 % 10].into_iter().chain(vec![0; code / 10]));
    from_cells(values.map(|value| (value, true)))
}

fn sudokuwiki(site: &str, board: &str) -> Result<Puzzle, Fault> {
    const FORM: &str = "SudokuWiki link";
    let pairs = |text: &str, radix: u32| -> Option<Vec<u16>> {
        let pair = |pair| u16::from_str_radix(str::from_utf8(pair).ok()?, radix).ok();
        text.as_bytes().chunks(2).map(pair).collect()
    };
    // Version B counts clues from 1 and entries from 10; higher numbers are candidates.
    let counted = |n: u16| {
        if n <= 9 { (n as u8, true) } else { (if n <= 18 { n as u8 - 9 } else { 0 }, false) }
    };
    // The form before it has a bit for each digit, above one that marks a clue.
    let flagged = |n: u16| {
        (if (n >> 1).is_power_of_two() { (n >> 1).ilog2() as u8 + 1 } else { 0 }, n & 1 == 1)
    };
    let page = site.rsplit('/').next().unwrap_or_default();
    if let Some(kind) =
        ["killer", "jigsaw", "kenken", "kendoku", "str8ts"].iter().find(|&k| page.contains(k))
    {
        return Err(Fault::Unread(FORM, format!("a {kind} puzzle")));
    }
    let (puzzle, kind) = match board.as_bytes() {
        [kind @ (b'S' | b'X' | b'W'), b'9', b'B', ..] if board.len() != 81 => {
            (pairs(&board[3..], 36).and_then(|all| from_cells(all.into_iter().map(counted))), *kind)
        }
        _ if board.len() == 162 => {
            (pairs(board, 32).and_then(|all| from_cells(all.into_iter().map(flagged))), b'S')
        }
        _ => (board.parse().ok().map(Puzzle::new), b'S'),
    };
    let mut puzzle = puzzle.ok_or(Fault::Damaged(FORM))?;
    puzzle.rules.diagonal = kind == b'X' || page.contains("sudokux");
    puzzle.rules.hyper = kind == b'W' || page.contains("windoku");
    Ok(puzzle)
}
