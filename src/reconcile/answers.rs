//! What the answers to a picture's questions say about its other cells.

use super::beliefs::Beliefs;
use super::pins::{Pin, Pins};
use super::readings::MISREAD_MARGIN;
use crate::sudoku::{Cell, Cells, Digit, Grid, Layout, Shape};
use crate::vision::evidence::{CellEvidence, Evidence};

/// An answer that the picture made less likely than this overturns a clear reading.
const UNFORESEEN: f32 = 0.02;
/// How many further misreadings each such answer suggests, and the most that all of them together do.
const MISREADINGS_PER_SURPRISE: f32 = 1.5;
const MOST_FURTHER_MISREADINGS: f32 = 4.0;
/// How often a digit that was surely taken for another is mixed up with that one elsewhere too.
const MIXED_UP_AGAIN: f32 = 0.15;
/// The share of the missed digits that have the givens' style. The answers may yet swap the styles.
const MISSED_GIVENS: f32 = 0.8;
/// In a picture that needed so many answers, a misreading is likelier than a wrong entry.
const ANSWERS_OF_A_POOR_PICTURE: usize = 3;

/// Once answers have shown so many misread digits, ten answers seldom settle a picture.
const HOPELESS_MISREADINGS: usize = 5;

#[derive(Clone, Copy)]
pub struct Answers {
    answered: Cells,
    /// The cells of which all has been said.
    pub settled: Cells,
    /// The cells that were asked about, and are not answered.
    pub owed: Cells,
    /// Whether any answer differs from what was read, in its digit or in its role.
    pub reveal_a_miss: bool,
    /// The cells whose digit was a little unsure before any answer. After a surprising answer, all
    /// cells are made unsure.
    pub unsure_before: Cells,
    pub name_the_rules: bool,
    surprises: usize,
    /// How many digits that were read turned out to be others, or none.
    misreadings: usize,
}

impl Answers {
    /// If the picture left no doubt, nothing was asked. Then the user's corrections don't count as
    /// answers.
    pub fn to(evidence: &Evidence, shape: Shape, pins: &Pins) -> Answers {
        let answers = || pins.cells.iter().filter(|_| !pins.asked.is_empty());
        let is_misread = |(&cell, pin): (&Cell, &Pin)| {
            let seen = evidence.of(cell);
            match *pin {
                Pin::Given(digit) => seen.given * seen.digits[digit.index()] < 0.5,
                Pin::Digit(digit) => seen.shows(digit) < 0.5,
                Pin::Entry(digit) => seen.entry * seen.digits[digit.index()] + seen.unseen < 0.5,
                Pin::Blank => seen.written() > 0.5,
            }
        };
        let is_surprise = |&(&cell, pin): &(&Cell, &Pin)| {
            let seen = evidence.of(cell);
            let foreseen = pin.digit().map_or(seen.empty, |digit| seen.shows(digit));
            foreseen + seen.unseen < UNFORESEEN
        };
        let is_unsure = |cell: Cell| {
            let seen = evidence.of(cell);
            1.0 - seen.digits[seen.top_digit().index()] > (-MISREAD_MARGIN).exp()
        };
        Answers {
            unsure_before: shape.matching(is_unsure),
            answered: answers().map(|(&cell, _)| cell).collect(),
            settled: pins
                .cells
                .iter()
                .filter(|(_, pin)| !matches!(pin, Pin::Digit(_)))
                .map(|(&cell, _)| cell)
                .collect(),
            name_the_rules: pins.variant.is_some(),
            owed: pins.unanswered(),
            reveal_a_miss: answers().any(is_misread),
            misreadings: answers()
                .filter(|&(&cell, pin)| {
                    evidence.of(cell).read().is_some_and(|read| pin.digit() != Some(read))
                })
                .count(),
            surprises: answers().filter(is_surprise).count(),
        }
    }

    pub fn are_given(self) -> bool {
        !self.answered.is_empty()
    }

    pub fn reveal_a_misreading(self) -> bool {
        self.misreadings > 0
    }

    pub fn show_a_poor_picture(self) -> bool {
        self.misreadings >= HOPELESS_MISREADINGS
    }

    fn overturn_a_clear_reading(self) -> bool {
        self.surprises > 0
    }

    /// In a poor picture: the entries that don't fit this solution, and the givens that they repeat.
    pub fn doubted(
        self,
        beliefs: &Beliefs,
        layout: &Layout,
        givens: &Grid,
        solution: Option<&Grid>,
    ) -> Cells {
        let is_poor = self.answered.len() >= ANSWERS_OF_A_POOR_PICTURE;
        let Some(solution) = solution.filter(|_| is_poor) else { return Cells::NONE };
        let with_repeated = |cell: Cell| {
            let is_repeated = |peer| givens[peer] == beliefs.clear_digits[cell];
            layout.peers(cell).matching(is_repeated) | Cells::of(cell)
        };
        let [_, misfits] = beliefs.entries_against(givens, solution);
        misfits.iter().map(with_repeated).collect::<Cells>() - self.answered
    }

    /// The evidence made less sure, if the answers show that it misleads.
    pub fn distrusted(self, evidence: &Evidence, shape: Shape, pins: &Pins) -> Option<Evidence> {
        let mut distrusted = None;
        for cell in self.answered {
            let Some(told) = pins.cells[&cell].digit() else { continue };
            if let Some(read) = evidence.of(cell).read().filter(|&read| read != told) {
                let chance = MIXED_UP_AGAIN * evidence.of(cell).shows(read);
                let all = distrusted.get_or_insert_with(|| evidence.clone());
                shape.cells().for_each(|own| mix_up(all.of_mut(own), read, told, chance));
            }
        }
        if self.overturn_a_clear_reading() {
            let misreadings =
                (MISREADINGS_PER_SURPRISE * self.surprises as f32).min(MOST_FURTHER_MISREADINGS);
            let chance = misreadings / shape.cell_count().max(Shape::CLASSIC.cell_count()) as f32;
            let all = distrusted.get_or_insert_with(|| evidence.clone());
            shape.cells().for_each(|cell| allow_for_a_misreading(all.of_mut(cell), chance));
        }
        distrusted
    }
}

/// With this chance, what looks like the digit `read` is the digit `told`.
fn mix_up(seen: &mut CellEvidence, read: Digit, told: Digit, chance: f32) {
    let moved = chance * seen.digits[read.index()];
    seen.digits[read.index()] -= moved;
    seen.digits[told.index()] += moved;
}

/// With this chance, the cell holds a blank or any digit, whatever it looks like.
fn allow_for_a_misreading(seen: &mut CellEvidence, chance: f32) {
    let (kept, half) = (1.0 - chance, chance / 2.0);
    let (written, count) = (seen.written(), seen.digits.len() as f32);
    let share_of_givens = if written > 0.5 { seen.given / written } else { MISSED_GIVENS };
    for digit in &mut seen.digits {
        *digit = (*digit * written * kept + half / count) / (written * kept + half);
    }
    seen.empty = seen.empty * kept + half;
    seen.given = seen.given * kept + half * share_of_givens;
    seen.entry = seen.entry * kept + half * (1.0 - share_of_givens);
    seen.unseen *= kept;
}
