//! Game IDs of Solo, from Simon Tatham's puzzles: `3x3:` and then digits, with letters for gaps.

use super::{Fault, from_cells};
use crate::sudoku::{Cell, Cells, Puzzle, Regions};

const FORM: &str = "Solo game ID";
/// The letter `z` stands for this many open borders, with no wall after them.
const LONGEST_RUN: usize = 25;

pub fn puzzle(text: &str) -> Option<Result<Puzzle, Fault>> {
    let id = text.rsplit_once("solo.html#").map_or(text, |(_, id)| id).trim();
    let id = id.starts_with(|c: char| c.is_ascii_digit()).then(|| id.replace("%23", "#"))?;
    let (kind, body) = id.split_once([':', '#'])?;
    let (width, rest) = number(kind)?;
    let (size, flags) = match rest.strip_prefix('x').and_then(number) {
        Some((height, flags)) => (width * height, flags),
        None => (width, Some(rest).filter(|flags| flags.contains('j'))?),
    };
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_,".contains(c);
    let is_seed = id[kind.len()..].starts_with('#');
    let is_id =
        body.chars().all(is_plain) && (is_seed || body.contains(|c: char| c.is_ascii_lowercase()));
    (is_id && flags.chars().all(is_plain)).then(|| match size {
        9 if flags.contains('k') => Err(Fault::Unread(FORM, "a killer sudoku".to_owned())),
        9 if is_seed => Err(Fault::Unread(FORM, "only a random seed".to_owned())),
        9 => described(body, flags).ok_or(Fault::Damaged(FORM)),
        _ => Err(Fault::Size(size, size)),
    })
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
}

fn described(body: &str, flags: &str) -> Option<Puzzle> {
    let (digits, walls) = body.split_once(',').unwrap_or((body, ""));
    let cells = digits.bytes().flat_map(|symbol| match symbol {
        b'a'..=b'z' => std::iter::repeat_n((0, true), usize::from(symbol - b'a') + 1),
        _ => std::iter::repeat_n((symbol.wrapping_sub(b'0'), true), usize::from(symbol != b'_')),
    });
    let mut puzzle = from_cells(cells)?;
    puzzle.rules.diagonal = flags.contains('x');
    puzzle.rules.regions = if flags.contains('j') { Some(regions(walls)?) } else { None };
    Some(puzzle)
}

/// Each letter counts the open borders before the next wall: along the rows, then down the columns.
fn regions(walls: &str) -> Option<Regions> {
    let across = (0..72).map(|i| i / 8 * 9 + i % 8).map(|at| [at, at + 1]);
    let down = (0..72).map(|i| i % 8 * 9 + i / 8).map(|at| [at, at + 9]);
    let (mut borders, mut joined) =
        (across.chain(down), Vec::from_iter(Cell::all().map(Cells::of)));
    for symbol in walls.bytes() {
        let open = if symbol == b'_' { 0 } else { usize::from(symbol.checked_sub(b'a' - 1)?) };
        for _ in 0..open.min(LONGEST_RUN) {
            let [a, b] = borders.next()?;
            let region = joined[a] | joined[b];
            region.for_each(|cell| joined[cell.index()] = region);
        }
        if open <= LONGEST_RUN {
            borders.next();
        }
    }
    Regions::from_keys(|cell| joined[cell.index()])
}
