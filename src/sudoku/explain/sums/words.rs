//! Writes out a sum, and why some candidates can't be part of it.

use super::KnownSum;
use super::ways::{Rest, Ways};
use crate::sudoku::explain::Notes;
use crate::sudoku::{Cell, Digit, Digits, either, listed};

/// More combinations than this are not spelled out.
const MOST_LISTED: usize = 6;
/// Nor are the reasons for more cells than this, which are all of one kind.
const MOST_REASONS: usize = 2;

fn added<T: ToString>(terms: impl IntoIterator<Item = T>, sign: &str) -> String {
    Vec::from_iter(terms.into_iter().map(|term| term.to_string())).join(sign)
}

/// "r1c1 + r1c2 = r2c1 + 3", or "4 for r1c1".
fn equation(terms: &[(Cell, isize)], total: isize) -> String {
    let side = |sign| added(terms.iter().filter(|term| term.1 == sign).map(|term| term.0), " + ");
    let (left, right) = (side(1), side(-1));
    match total {
        _ if terms.len() == 1 => format!("{total} for {left}"),
        _ if right.is_empty() => format!("{left} = {total}"),
        0 => format!("{left} = {right}"),
        1.. => format!("{left} = {right} + {total}"),
        _ => format!("{left} + {} = {right}", -total),
    }
}

impl KnownSum<'_> {
    /// The arithmetic, up to what the empty cells add up to.
    pub(super) fn words(&self, notes: &Notes, rest: &Rest) -> String {
        let cells = self.balance.cells();
        let start = match &self.area {
            None => {
                format!("The cage at {} adds up to {}", listed(cells.first()), self.balance.total)
            }
            Some(area) => {
                let whole = area.houses.len() * notes.layout.digits().sum();
                let sums = Vec::from_iter(self.counted_cages(notes).filter_map(|cage| cage.sum));
                let is_inside = self.balance.outies.is_empty();
                let cages = match (&sums[..], is_inside) {
                    ([], _) => String::new(),
                    ([only], true) => format!(", and the cage inside makes {only}"),
                    ([only], false) => format!(", and the cage that sticks out makes {only}"),
                    _ => format!(
                        ", and the cages {} make {} = {}",
                        if is_inside { "inside" } else { "there, with the parts that stick out," },
                        added(&sums, "+"),
                        sums.iter().sum::<usize>()
                    ),
                };
                let all = self.over(cells, notes);
                let (houses, left) = (listed(&area.houses), equation(&all.terms, all.total));
                format!("The digits of {houses} add up to {whole}{cages}. That leaves {left}")
            }
        };
        let filled = (cells - rest.cells).iter().filter_map(|cell| Some((cell, notes.grid[cell]?)));
        let filled = listed(filled.map(|(cell, digit)| match self.area {
            None => notes.label(digit).to_owned(),
            Some(_) => format!("{} in {cell}", notes.label(digit)),
        }));
        let (place, left) =
            (if self.area.is_none() { " in it" } else { "" }, equation(&rest.terms, rest.total));
        if filled.is_empty() {
            start
        } else {
            format!("{start}. With {filled}{place}, that leaves {left}")
        }
    }
}

/// Why each cell can have only the digits that the ways give it, or just why this cell can.
pub fn reasons(notes: &Notes, rest: &Rest, ways: &Ways, only: Option<Cell>) -> String {
    let mut sentences = Vec::new();
    let mut explained = Digits::NONE;
    if (1..=MOST_LISTED).contains(&ways.sets.len()) {
        let set = |set: &Digits| added(set.iter().map(|digit| notes.label(digit)), "+");
        sentences.push(format!("That can only be {}", either(ways.sets.iter().map(set))));
        explained = notes.layout.digits() - ways.sets.iter().copied().collect();
    }
    let lost = |cell: Cell| notes.digits(cell) - ways.used[cell] - explained;
    let mut open = rest
        .terms
        .iter()
        .filter(|term| only.is_none_or(|cell| cell == term.0) && !lost(term.0).is_empty());
    for &(cell, sign) in open.by_ref().take(MOST_REASONS) {
        let others = Vec::from_iter(rest.terms.iter().filter(|term| term.0 != cell));
        // The others are written so that their first term is added.
        let flip = others.first().map_or(1, |first| first.1);
        let term = |&&(other, own): &&(Cell, isize)| {
            format!("{} {other}", if own == flip { "+" } else { "−" })
        };
        let sum = added(others.iter().map(term), " ");
        let needed = |digit: Digit| flip * (rest.total - sign * isize::from(digit.value()));
        sentences.push(format!(
            "With {} in {cell}, {} would have to be {}, which is not possible",
            notes.any_of(lost(cell)),
            sum.trim_start_matches("+ "),
            either(lost(cell).iter().map(needed)),
        ));
    }
    let further = listed(open.map(|term| term.0));
    sentences.extend((!further.is_empty()).then(|| format!("The same check works for {further}")));
    sentences.join(". ")
}
