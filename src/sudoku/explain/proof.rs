//! Gathers what a deduction rests on, and words its conclusion.

use super::notes::{Claim, Notes};
use super::{Link, Place, Step, Technique};
use crate::sudoku::houses::Area;
use crate::sudoku::{Cell, Cells, Digit, Digits, listed};

pub struct Proof<'a> {
    notes: &'a Notes,
    step: Step,
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl Proof<'_> {
    pub fn new(notes: &Notes, technique: Technique) -> Proof<'_> {
        let step = Step {
            technique,
            cells: Vec::new(),
            placed: None,
            eliminated: Vec::new(),
            pattern: Vec::new(),
            houses: Vec::new(),
            links: Vec::new(),
            sentence: String::new(),
            premises: Box::default(),
        };
        Proof { notes, step }
    }

    /// Makes these candidates a part of the pattern.
    pub fn showing(mut self, cells: Cells, digits: Digits) -> Self {
        for cell in cells {
            add(&mut self.step.cells, cell);
            (self.notes.digits(cell) & digits).for_each(|d| add(&mut self.step.pattern, (cell, d)));
        }
        self
    }

    /// It rests on these digits being ruled out wherever they are among these cells.
    pub fn assuming(mut self, cells: Cells, digits: Digits) -> Self {
        digits.for_each(|d| self.step.premises[d.index()] |= cells - self.notes.places(d));
        self
    }

    pub fn within(mut self, area: Area) -> Self {
        add(&mut self.step.houses, area.house);
        self
    }

    /// It rests on the cell having no other candidates.
    pub fn on_cell(self, cell: Cell) -> Self {
        self.showing(Cells::of(cell), Digits::ALL).assuming(Cells::of(cell), Digits::ALL)
    }

    /// It rests on the digit having no other places in the house.
    pub fn on_places(self, area: Area, digit: Digit) -> Self {
        let (places, digit) = (self.notes.places(digit) & area.cells, Digits::of(digit));
        self.within(area).showing(places, digit).assuming(area.cells, digit)
    }

    pub fn link(mut self, from: Claim, to: Claim, is_strong: bool) -> Self {
        let place = |claim: Claim| Place { cells: claim.cells.collect(), digit: claim.digit };
        self.step.links.push(Link { from: place(from), to: place(to), is_strong });
        self
    }

    /// Links that are strong and weak in turn, starting with a strong one.
    pub fn chain(self, claims: &[Claim]) -> Self {
        let links = claims.windows(2).zip([true, false].into_iter().cycle());
        links.fold(self, |proof, (ends, is_strong)| proof.link(ends[0], ends[1], is_strong))
    }

    pub fn place(mut self, cell: Cell, digit: Digit, reason: &str) -> Step {
        add(&mut self.step.cells, cell);
        add(&mut self.step.pattern, (cell, digit));
        let sentence = format!("{cell} = {digit}: {reason}.");
        Step { placed: Some((cell, digit)), sentence, ..self.step }
    }

    /// Rules out these digits in these cells. The sentence goes on from `reason` with "so".
    pub fn eliminate(self, cells: Cells, digits: Digits, reason: &str) -> Step {
        let claims = digits.map(|digit| Claim { cells: cells & self.notes.places(digit), digit });
        let claims = Vec::from_iter(claims);
        self.eliminate_each(&claims, reason)
    }

    pub fn eliminate_each(self, claims: &[Claim], reason: &str) -> Step {
        let claims = claims.iter().filter(|claim| !claim.cells.is_empty());
        let losses = claims.clone().map(|c| format!("{} is out of {}", c.digit, listed(c.cells)));
        let sentence = format!("{reason}, so {}.", Vec::from_iter(losses).join("; "));
        let mut eliminated =
            Vec::from_iter(claims.flat_map(|c| c.cells.map(|cell| (cell, c.digit))));
        eliminated.sort();
        Step { eliminated, sentence, ..self.step }
    }
}
