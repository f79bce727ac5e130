//! The killers of JSudoku, SumoCue and Perfect Sudoku: `3x3::k:`, then a number for each cell.

use std::io::Read;

use crate::sudoku::text::content::{Fault, ruled};
use crate::sudoku::text::error::Parsed;
use crate::sudoku::text::lines::Lines;
use crate::sudoku::{Cage, Grid, Layout, PerCell, Puzzle, Shape, Symbols};

const FORM: &str = "JSudoku killer";
/// A cell's number is its cage's sum times this, plus a number that names the cage.
const SUM_FACTOR: usize = 256;
/// Five numerals and a colon for each of 81 cells, with room to spare.
const MOST_BYTES: usize = 1024;

/// The killer that starts in `first`, the line that `lines` gave last. Forums break it over several.
pub fn read<R: Read>(first: &str, lines: &mut Lines<R>) -> Option<Parsed> {
    // Every line of a long list comes by, and one character is found much faster than three.
    let (head, body) = first.contains(':').then(|| first.split_once(":k:"))??;
    let (size, flag) = head.rsplit(' ').next()?.split_once(':')?;
    let (rows, columns) = size.split_once('x')?;
    let (rows, columns): (u8, u8) = (rows.parse().ok()?, columns.parse().ok()?);
    let (line, side) = (lines.number, usize::from(rows) * usize::from(columns));
    let mut body = body.trim().to_owned();
    while body.matches(':').count() < side * side
        && body.len() < MOST_BYTES
        && let Some(next) = lines.next()
    {
        match next {
            Ok(more)
                if more.trim().bytes().all(|byte| byte.is_ascii_digit() || byte == b':')
                    && more.contains(':') =>
            {
                body += more.trim()
            }
            other => {
                lines.put_back(vec![other]);
                break;
            }
        }
    }
    let shape =
        Shape::with_side(side).and_then(|shape| shape.with_box(rows.into(), columns.into()));
    let found = shape.ok_or(Fault::Size(side, side)).and_then(|shape| puzzle(shape, flag, &body));
    Some(found.map(|puzzle| (line, puzzle)).map_err(|fault| fault.at(line)))
}

fn puzzle(shape: Shape, flag: &str, body: &str) -> Result<Puzzle, Fault> {
    if !["", "d"].contains(&flag) {
        return Err(Fault::Unread(FORM, format!("the rule {flag:?}")));
    }
    let body = body.replace(' ', "");
    let numbers: Option<Vec<usize>> =
        body.trim_end_matches(':').split(':').map(|n| n.parse().ok()).collect();
    let numbers =
        numbers.filter(|all| all.len() == shape.cell_count()).ok_or(Fault::Damaged(FORM))?;
    let numbers = PerCell::from_values(shape, numbers);
    let mut summed = Vec::from_iter(numbers.values().iter().copied().filter(|&n| n >= SUM_FACTOR));
    summed.sort_unstable();
    summed.dedup();
    let cage = |number| Cage {
        sum: Some(number / SUM_FACTOR),
        cells: shape.matching(|cell| numbers[cell] == number),
    };
    ruled(Puzzle::new(Layout::plain(shape, Symbols::usual(shape)), Grid::blank(shape)), |rules| {
        rules.diagonal = flag == "d";
        rules.add_cages(summed.into_iter().map(cage));
    })
}
