//! What follows from the puzzle having one solution. Each pattern is checked against every house,
//! since a diagonal or a region can forbid the swap that the reasoning needs.

use super::notes::{Claim, Notes};
use super::proof::Proof;
use super::{Step, Technique};
use crate::sudoku::{Cell, Cells, Digit, Digits, either, listed};

/// Four empty cells in which two digits could be swapped without breaking a rule.
struct Rectangle {
    /// The first has no other candidates; the last lies opposite it.
    corners: [Cell; 4],
    digits: Digits,
}

fn rectangles(notes: &Notes) -> impl Iterator<Item = Rectangle> {
    notes.with_count(2).flat_map(move |first| {
        let digits = notes.digits(first);
        let holders = digits.fold(Cells::ALL, |cells, digit| cells & notes.places(digit));
        holders.filter_map(move |last| {
            let beside = Cell::new(first.row(), last.column())?;
            let below = Cell::new(last.row(), first.column())?;
            let (one, other) = (Cells::from_iter([first, last]), Cells::from_iter([beside, below]));
            let is_balanced = |cells: Cells| (cells & one).len() == (cells & other).len();
            let is_swappable = (one | other).len() == 4
                && other.is_within(holders)
                && notes.houses.all.iter().all(|area| is_balanced(area.cells));
            is_swappable.then_some(Rectangle { corners: [first, beside, below, last], digits })
        })
    })
}

impl Rectangle {
    fn cells(&self) -> Cells {
        Cells::from_iter(self.corners)
    }

    fn proof<'a>(&self, notes: &'a Notes, technique: Technique) -> Proof<'a> {
        Proof::new(notes, technique).showing(self.cells(), self.digits)
    }

    fn danger(&self) -> String {
        format!(
            "If {} held only {}, swapping those would give a second solution",
            listed(self.cells()),
            listed(self.digits)
        )
    }

    /// The corners with further candidates.
    fn roof(&self, notes: &Notes) -> Cells {
        self.cells().filter(|&cell| notes.digits(cell) != self.digits).collect()
    }

    fn one_way_out(&self, notes: &Notes) -> Option<Step> {
        let (roof, danger) = (self.roof(notes), self.danger());
        let proof = || self.proof(notes, Technique::UniqueRectangle);
        if let Some(cell) = roof.only() {
            let reason = format!("{danger}. Only {cell} can be something else");
            let proof = proof().assuming(self.cells() - roof, Digits::ALL);
            return Some(proof.eliminate(roof, self.digits, &reason));
        }
        let extra = (notes.digits_in(roof) - self.digits).only()?;
        let ruled_out = Some(notes.seeing(roof, extra)).filter(|cells| !cells.is_empty())?;
        let reason = format!("{danger}. The only way out is {extra} in {}", either(roof));
        let proof = proof().showing(roof, Digits::ALL).assuming(self.cells(), Digits::ALL);
        Some(proof.eliminate(ruled_out, Digits::of(extra), &reason))
    }

    fn one_digit_in_the_roof(&self, notes: &Notes) -> Option<Step> {
        let roof = Some(self.roof(notes)).filter(|roof| roof.len() == 2)?;
        let mut choices = notes.houses.holding(roof).flat_map(|a| self.digits.map(move |d| (a, d)));
        let (area, kept) =
            choices.find(|&(area, digit)| notes.places(digit) & area.cells == roof)?;
        let lost = self.digits.without(kept);
        let reason = format!(
            "{}. In {area}, {kept} must be in {}, and {} in the other would complete that pattern",
            self.danger(),
            either(roof),
            listed(lost)
        );
        let proof = self.proof(notes, Technique::UniqueRectangle).on_places(area, kept);
        Some(proof.assuming(self.cells() - roof, Digits::ALL).eliminate(roof, lost, &reason))
    }

    fn forced_from_afar(&self, notes: &Notes, kept: Digit) -> Option<Step> {
        let [first, beside, below, last] = self.corners;
        let [one, other] = [beside, below].map(|corner| {
            let pair = Cells::from_iter([corner, last]);
            notes.houses.holding(pair).find(|area| notes.places(kept) & area.cells == pair)
        });
        let (one, other, lost) = (one?, other?, self.digits.without(kept).only()?);
        let reason = format!(
            "{}. With {lost} in {last}, {one} would need its {kept} in {beside} and {other} in \
             {below}, which makes {first} {lost} and completes that pattern",
            self.danger()
        );
        let mut proof = self.proof(notes, Technique::HiddenRectangle).on_cell(first);
        for (area, corner) in [(one, beside), (other, below)] {
            proof = proof.on_places(area, kept).chain(&[last, corner].map(|c| Claim::at(c, kept)));
        }
        Some(proof.eliminate(Cells::of(last), Digits::of(lost), &reason))
    }
}

pub fn unique_rectangle(notes: &Notes) -> Option<Step> {
    rectangles(notes)
        .find_map(|rectangle| rectangle.one_way_out(notes))
        .or_else(|| rectangles(notes).find_map(|rectangle| rectangle.one_digit_in_the_roof(notes)))
}

pub fn hidden_rectangle(notes: &Notes) -> Option<Step> {
    rectangles(notes).find_map(|r| { r.digits }.find_map(|kept| r.forced_from_afar(notes, kept)))
}

pub fn bug_plus_one(notes: &Notes) -> Option<Step> {
    let cell = Cells::matching(|cell| !matches!(notes.digits(cell).len(), 0 | 2)).only()?;
    let own = Some(notes.digits(cell)).filter(|digits| digits.len() == 3)?;
    let extra = { own }.find(|&extra| {
        notes.by_house().all(|(_, digit, places)| {
            matches!(if digit == extra { places.without(cell) } else { places }.len(), 0 | 2)
        })
    })?;
    let reason = format!(
        "without this {extra}, every empty cell would have two candidates and every digit two \
         places in each house, and any solution could be flipped into a second one"
    );
    let proof = Proof::new(notes, Technique::BugPlusOne).on_cell(cell);
    Some(proof.assuming(Cells::ALL, Digits::ALL).place(cell, extra, &reason))
}
