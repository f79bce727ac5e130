//! What a killer's sums allow: those of its cages, and those that the rule of 45 gives.

mod ways;
mod words;

use super::proof::Proof;
use super::{Claim, Notes, Step, Technique};
use crate::sudoku::rule_of_45::{self, Area, Balance};
use crate::sudoku::{Cage, Cell, Cells, Digit};
use ways::Rest;

/// The most empty innies or outies that a person would add up, and the most of both together.
const MOST_OF_ONE_KIND: usize = 5;
const MOST_OF_BOTH_KINDS: usize = 4;

/// A sum with where it comes from.
pub struct KnownSum<'a> {
    balance: Balance,
    /// `None` for a cage's own.
    area: Option<Area<'a>>,
}

/// The cages' sums first. None for a puzzle without cages.
pub fn known<'a>(notes: &Notes<'a>) -> Vec<KnownSum<'a>> {
    let layout = notes.layout;
    let mut sums = Vec::from_iter(
        layout
            .cages()
            .iter()
            .filter_map(|cage| Some(KnownSum { balance: Balance::of_cage(cage)?, area: None })),
    );
    for area in if sums.is_empty() { Vec::new() } else { rule_of_45::areas(layout) } {
        for balance in area.balances(layout) {
            if sums.iter().all(|known| known.balance.cells() != balance.cells()) {
                sums.push(KnownSum { balance, area: Some(area.clone()) });
            }
        }
    }
    sums
}

impl KnownSum<'_> {
    /// The sum over these of its cells. The others must be filled.
    fn over(&self, cells: Cells, notes: &Notes) -> Rest {
        let Balance { innies, outies, total } = self.balance;
        let flip = if innies.meets(cells) { 1 } else { -1 };
        let sign = |cell: Cell| if innies.has(cell) { flip } else { -flip };
        let value = |cell| notes.grid[cell].map_or(0, |digit: Digit| isize::from(digit.value()));
        let filled: isize = ((innies | outies) - cells).iter().map(|c| sign(c) * value(c)).sum();
        let terms = cells.iter().map(|cell| (cell, sign(cell))).collect();
        Rest { terms, cells, total: flip * total - filled }
    }

    fn rest(&self, notes: &Notes) -> Rest {
        self.over(self.cells() & notes.open_cells(), notes)
    }

    pub fn cells(&self) -> Cells {
        self.balance.cells()
    }

    /// What narrowing its cells is called, unless a person wouldn't add up so many.
    pub fn technique(&self, open: Cells) -> Option<Technique> {
        let is_mixed = self.balance.innies.meets(open) && self.balance.outies.meets(open);
        match ((self.cells() & open).len(), &self.area) {
            (0, _) => None,
            (_, None) => Some(Technique::CageCombinations),
            (1, _) => Some(Technique::RuleOf45),
            (..=MOST_OF_ONE_KIND, _) if !is_mixed => Some(Technique::InniesAndOuties),
            (..=MOST_OF_BOTH_KINDS, _) => Some(Technique::InnieOutieDifference),
            _ => None,
        }
    }

    /// Whether a step of this technique can be made with it.
    pub fn suits(&self, technique: Technique, open: Cells) -> bool {
        match (technique, self.technique(open)) {
            (
                Technique::RequiredDigit,
                Some(Technique::CageCombinations | Technique::InniesAndOuties),
            ) => true,
            (_, own) => own == Some(technique),
        }
    }

    /// The cages whose sums are taken from the total of its houses.
    fn counted_cages<'n>(&self, notes: &Notes<'n>) -> impl Iterator<Item = &'n Cage> + use<'n> {
        let area = self.area.as_ref().map_or(Cells::NONE, |area| area.cells - self.balance.innies);
        notes.layout.cages().iter().filter(move |cage| cage.cells.meets(area))
    }

    /// The candidates that a step of this technique rules out. It takes no time to word them.
    pub fn ruled_out(&self, notes: &Notes, technique: Technique) -> Vec<Claim> {
        let rest = self.rest(notes);
        let ways = rest.ways(notes);
        match technique {
            Technique::RequiredDigit => rest.crowded_out(notes, &ways),
            _ => rest.unusable(notes, &ways),
        }
    }

    fn proof<'n>(&self, notes: &'n Notes, technique: Technique, rest: &Rest) -> Proof<'n> {
        let houses = self.area.iter().flat_map(|area| &area.houses);
        let proof = houses.fold(Proof::new(notes, technique), |proof, house| proof.within(house));
        let counted = self.counted_cages(notes).map(|cage| cage.cells).collect();
        let area = self.area.as_ref().map_or(Cells::NONE, |area| area.cells);
        proof.on_cells(rest.cells).adding_up(area | self.cells(), counted)
    }

    /// Places the digit, if the sum leaves the cell just one.
    pub fn placing(&self, notes: &Notes, technique: Technique, cell: Cell) -> Option<Step> {
        let rest = self.rest(notes);
        let ways = rest.ways(notes);
        let (digit, mut reason) = (ways.used[cell].only()?, self.words(notes, &rest));
        reason[..1].make_ascii_lowercase();
        if rest.cells.len() > 1 {
            reason = format!("{reason}. {}", words::reasons(notes, &rest, &ways, Some(cell)));
        }
        Some(self.proof(notes, technique, &rest).place(cell, digit, &reason))
    }

    /// Rules out what [`KnownSum::ruled_out`] gives.
    pub fn narrowing(&self, notes: &Notes, technique: Technique) -> Option<Step> {
        let ruled_out = Some(self.ruled_out(notes, technique)).filter(|all| !all.is_empty())?;
        let rest = self.rest(notes);
        let reason = if technique == Technique::RequiredDigit {
            let digits = ruled_out.iter().map(|claim| claim.digit).collect();
            format!("Every way to make that uses {}", notes.all_of(digits))
        } else {
            words::reasons(notes, &rest, &rest.ways(notes), None)
        };
        let reason = format!("{}. {reason}", self.words(notes, &rest));
        Some(self.proof(notes, technique, &rest).eliminate_each(&ruled_out, &reason))
    }
}

/// A step of this technique, with the smallest sum that has one.
pub fn step(notes: &Notes, sums: &[KnownSum], technique: Technique) -> Option<Step> {
    let open = notes.open_cells();
    let mut suited = Vec::from_iter(sums.iter().filter(|sum| sum.suits(technique, open)));
    suited.sort_by_cached_key(|sum| (sum.cells() & open).len());
    suited.into_iter().find_map(|sum| match (sum.cells() & open).only() {
        Some(cell) if technique != Technique::RequiredDigit => sum.placing(notes, technique, cell),
        _ => sum.narrowing(notes, technique),
    })
}
