//! Links that hold a position.

use super::{fpuzzles, sudokuwiki};
use crate::sudoku::text::content::{Content, Fault, from_cells};
use crate::sudoku::text::fields;
use crate::sudoku::{Grid, Puzzle, Shape};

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
    text.split([' ', '\t', '"', '<', '>', '(', ')']).filter(is_link).find_map(|link| {
        // A sentence may end right after a link, but a dot may be a blank too.
        let without_stop =
            || of_link(link.strip_suffix(['.', ',', ';', '!', '?'])?).filter(Result::is_ok);
        of_link(link).map(|found| found.or_else(|fault| without_stop().unwrap_or(Err(fault))))
    })
}

fn of_link(link: &str) -> Option<Result<Puzzle, Fault>> {
    let (address, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
    let site = address.to_ascii_lowercase();
    let pairs = || query.split('#').flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    let value = |key: &str| pairs().find(|pair| pair.0 == key).map(|pair| pair.1.into_owned());
    Some(if link.contains("#givens=") {
        let own = form_urlencoded::parse(link.rsplit('#').next()?.as_bytes());
        // Apps that pass a link on may add keys of their own, to count its visits.
        let is_known = |key: &str| {
            ["givens", "entries"].contains(&key)
                || fields::KEYS.contains(&key)
                || key.starts_with("utm_")
        };
        match own.map(|(key, _)| key).find(|key| !is_known(key)) {
            Some(key) => Err(Fault::Unread("link", format!("the key {key:?}"))),
            None => fields::puzzle(value)
                .map_err(|cause| Fault::Invalid(format!("in this link, {cause}"))),
        }
    } else if site.contains("f-puzzles.com") {
        let only_an_id = || Fault::Unread("f-puzzles link", "only a number".to_owned());
        value("load").ok_or_else(only_an_id).and_then(|packed| fpuzzles::unpacked(&packed))
    } else if site.contains("sudokuwiki.org") {
        sudokuwiki::puzzle(&site, &value("bd")?)
    } else if site.contains("sudokuexchange.com") {
        sudoku_exchange(&value("s")?).ok_or(Fault::Damaged("Sudoku Exchange link"))
    } else {
        let (_, form) = UNREAD_SITES.iter().find(|(name, _)| site.contains(name))?;
        if let Some(packed) = packed_for_f_puzzles(link) {
            return Some(fpuzzles::unpacked(&packed));
        }
        let has_plain_puzzle =
            link.split(['/', '=', '&']).any(|part| Grid::from_classic_line(part).is_some());
        (!has_plain_puzzle).then(|| Err(Fault::Unread(form, "a form of its own".to_owned())))?
    })
}

/// SudokuPad opens what f-puzzles packs, after `fpuz` or `fpuzzles`.
fn packed_for_f_puzzles(link: &str) -> Option<String> {
    let (_, rest) = link.split_once("fpuz")?;
    let packed = rest.strip_prefix("zles").unwrap_or(rest).split(['?', '&', '#']).next()?;
    let pair = format!("={packed}");
    Some(form_urlencoded::parse(pair.as_bytes()).next()?.1.into_owned())
        .filter(|text| text.starts_with("N4Ig"))
}

fn sudoku_exchange(packed: &str) -> Option<Puzzle> {
    let codes: Option<Vec<usize>> =
        packed.replace(['.', '-', '_'], "0").chars().map(|c| PACKED.find(c)).collect();
    let values =
        codes?.into_iter().flat_map(|code| [code as u8 % 10].into_iter().chain(vec![0; code / 10]));
    from_cells(Shape::CLASSIC, values.map(Content::given))
}
