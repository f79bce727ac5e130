//! Gathers what a deduction rests on, and words its conclusion.

use super::{Beat, Claim, Link, Notes, Step, Technique};
use crate::sudoku::{Cell, Cells, Digit, Digits, House, either, listed};

pub struct Proof<'a> {
    notes: &'a Notes<'a>,
    step: Step,
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl<'a> Proof<'a> {
    pub fn new(notes: &'a Notes, technique: Technique) -> Proof<'a> {
        let (cells, eliminated, pattern, houses, links, walk, text, premises) = Default::default();
        let (placed, area, counted) = Default::default();
        let step = Step {
            technique,
            cells,
            placed,
            eliminated,
            pattern,
            houses,
            area,
            counted,
            links,
            walk,
            text,
            premises,
        };
        Proof { notes, step }
    }

    /// Makes these candidates a part of the pattern.
    pub fn showing(mut self, cells: Cells, digits: Digits) -> Self {
        for cell in cells {
            add(&mut self.step.cells, cell);
            let own = self.notes.digits(cell) & digits;
            own.iter().for_each(|digit| add(&mut self.step.pattern, (cell, digit)));
        }
        self
    }

    /// It rests on these digits being ruled out wherever they are among these cells.
    pub fn assuming(mut self, cells: Cells, digits: Digits) -> Self {
        self.step.premises.push((cells, digits));
        self
    }

    pub fn within(mut self, house: &House) -> Self {
        add(&mut self.step.houses, house.name);
        self
    }

    pub fn adding_up(mut self, area: Cells, counted: Cells) -> Self {
        (self.step.area, self.step.counted) = (area, counted);
        self
    }

    /// It rests on the cells having no other candidates.
    pub fn on_cells(self, cells: Cells) -> Self {
        let all = self.notes.layout.digits();
        self.showing(cells, all).assuming(cells, all)
    }

    pub fn on_cell(self, cell: Cell) -> Self {
        self.on_cells(Cells::of(cell))
    }

    /// It rests on the digit having no other places in the house.
    pub fn on_places(self, house: &House, digit: Digit) -> Self {
        let (places, digit) = (self.notes.places(digit) & house.cells, Digits::of(digit));
        self.within(house).showing(places, digit).assuming(house.cells, digit)
    }

    pub fn link(mut self, from: Claim, to: Claim, is_strong: bool) -> Self {
        self.step.links.push(Link { from, to, is_strong });
        self
    }

    /// Links that are strong and weak in turn, starting with a strong one.
    pub fn chain(self, claims: &[Claim]) -> Self {
        let links = claims.windows(2).zip([true, false].into_iter().cycle());
        links.fold(self, |proof, (ends, is_strong)| proof.link(ends[0], ends[1], is_strong))
    }

    /// The conclusion becomes the last sentence, and the step's text is all of the sentences.
    pub fn walking(mut self, beats: Vec<Beat>) -> Self {
        self.step.walk = beats;
        self
    }

    /// The text goes on from "r1c2 is 3: " with `reason`.
    pub fn place(mut self, cell: Cell, digit: Digit, reason: &str) -> Step {
        add(&mut self.step.cells, cell);
        add(&mut self.step.pattern, (cell, digit));
        let text = format!("{cell} is {}: {reason}.", self.notes.label(digit));
        Step { placed: Some((cell, digit)), text, ..self.step }
    }

    /// Rules out these digits in these cells. The text goes on from `reason` with "So".
    pub fn eliminate(self, cells: Cells, digits: Digits, reason: &str) -> Step {
        let claims = Vec::from_iter(digits.iter().map(|digit| Claim { cells, digit }));
        self.eliminate_each(&claims, reason)
    }

    pub fn eliminate_each(mut self, claims: &[Claim], reason: &str) -> Step {
        let each = |c: &Claim| {
            let digit = c.digit;
            (c.cells & self.notes.places(digit)).iter().map(move |cell| (cell, digit))
        };
        let mut eliminated = Vec::from_iter(claims.iter().flat_map(each));
        eliminated.sort();
        let mut text = format!("{reason}. So {}.", self.losses(&eliminated));
        if !self.step.walk.is_empty() {
            self.step.walk.push(Beat { text, on: None, off: Vec::new() });
            text = Vec::from_iter(self.step.walk.iter().map(|beat| beat.text.as_str())).join(" ");
        }
        Step { eliminated, text, ..self.step }
    }

    /// Cells that lose the same digits share a clause.
    fn losses(&self, eliminated: &[(Cell, Digit)]) -> String {
        let mut groups: Vec<(Digits, Vec<Cell>)> = Vec::new();
        for of_cell in eliminated.chunk_by(|a, b| a.0 == b.0) {
            let digits = of_cell.iter().map(|&(_, digit)| digit).collect();
            match groups.iter_mut().find(|(lost, _)| *lost == digits) {
                Some((_, cells)) => cells.push(of_cell[0].0),
                None => groups.push((digits, vec![of_cell[0].0])),
            }
        }
        let clause = |(digits, cells): &(Digits, Vec<Cell>)| {
            let lost = either(digits.iter().map(|digit| self.notes.label(digit)));
            format!("{} can't be {lost}", listed(cells))
        };
        Vec::from_iter(groups.iter().map(clause)).join("; ")
    }
}
