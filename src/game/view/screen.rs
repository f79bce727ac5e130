//! What a screen needs besides the facts: the board to draw, and the words to go with it.

use serde::Serialize;

use super::{Board, Choice, Look, Showing, Square, View};
use crate::reconcile::Reason;
use crate::sudoku::{Cage, Cell, Digits, Ruling, Status, Variant, combinations, either};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Screen {
    /// With the step that was asked for, or else the solution, or else the position.
    board: Board,
    ruling: Ruling,
    /// For each digit, how many more the board needs.
    left: Vec<usize>,
    remaining: usize,
    /// Whether the marks are candidates, so that a hint can remove one without filling in the others.
    keeps_candidates: bool,
    /// For each cage, what is left of its sum and the ways to make that, going by its own digits.
    cage_facts: Vec<String>,
    /// The cells that the picture doesn't show. The board has no guess there.
    unseen: Vec<Cell>,
    /// Whether the doubt is about a jigsaw's regions, rather than about digits.
    asks_for_region: bool,
    /// The question's ready answers.
    choices: Vec<Choice>,
    /// The extra rules that this shape can have.
    possible_rules: Vec<&'static str>,
    reason: String,
    leads: Vec<String>,
    notes: Vec<String>,
    progress: Option<String>,
    retake: Option<&'static str>,
    rating: Option<String>,
    /// Of the step that is drawn, from the middle level on.
    technique: Option<String>,
    why: Option<&'static str>,
    /// An explanation's steps, with each run of singles as one.
    chapters: Vec<Chapter>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Chapter {
    title: String,
    /// The index of its first step.
    first: usize,
    count: usize,
    /// It is the first with the hardest technique, and that is more than a single.
    is_hard_part: bool,
}

impl View {
    pub(super) fn screen(&self, index: usize) -> Screen {
        let (layout, step) = (&self.puzzle.layout, self.steps.get(index));
        let mut board = self.board(match step {
            Some(_) => Showing::Reasons(index),
            None if self.solution().is_some() => Showing::Solution(0),
            None => Showing::Position,
        });
        let is_guess = |square: &&mut Square| square.is_given && self.unseen.has(square.cell);
        if self.status == Status::Uncertain {
            for square in board.squares.iter_mut().filter(is_guess) {
                square.show(None, Look::Doubtful, layout);
                square.is_given = false;
            }
        }
        let written = self.puzzle.written();
        let count = |digit| written.digits().filter(|held| held.1 == digit).count();
        let technique = step.and_then(|step| step.technique);
        Screen {
            board,
            ruling: layout.ruling(),
            left: layout
                .digits()
                .iter()
                .map(|d| layout.blocks().len().saturating_sub(count(d)))
                .collect(),
            cage_facts: layout.cages().iter().map(|cage| self.cage_fact(cage)).collect(),
            remaining: self.puzzle.remaining(),
            keeps_candidates: self.puzzle.keeps_candidates(),
            unseen: self.unseen.iter().collect(),
            asks_for_region: self.doubt == Some(Reason::Regions) && self.question.is_none(),
            choices: self.question().map_or(Vec::new(), |question| question.choices),
            possible_rules: Variant::open_to(layout.shape()).names(),
            reason: self.reason(),
            leads: self.leads(),
            notes: self.notes(),
            progress: self.progress(),
            retake: self.retake(),
            rating: self.rating(),
            technique: technique.map(|technique| technique.to_string()),
            why: technique.map(|technique| technique.why()),
            chapters: if self.help.explain { self.chapters() } else { Vec::new() },
        }
    }

    fn cage_fact(&self, cage: &Cage) -> String {
        let (layout, written) = (&self.puzzle.layout, self.puzzle.written());
        let Some(sum) = cage.sum else {
            return "This cage has no sum, but its digits must all be different.".to_owned();
        };
        let held = cage.cells.iter().filter_map(|cell| written[cell]);
        let (used, total): (Digits, usize) =
            (held.clone().collect(), held.clone().map(|d| usize::from(d.value())).sum());
        let (open, left) = (cage.cells.len() - held.count(), sum.saturating_sub(total));
        let is_free = |digits: &&Digits| digits.is_within(layout.digits() - used);
        let added = |set: &Digits| Vec::from_iter(set.iter().map(|d| layout.label(d))).join("+");
        let mut ways = Vec::from_iter(combinations(open, left).iter().filter(is_free).map(added));
        ways.sort();
        let count = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let cells = format!(
            "{} {}",
            count[open.saturating_sub(1)],
            if open == 1 { "cell" } else { "cells" }
        );
        match (open, ways.is_empty()) {
            (0, _) if total == sum => format!("This cage adds up to {sum}, as it should."),
            (0, _) => format!("This cage adds up to {total}, but needs {sum}."),
            (_, true) => format!("With these digits the cage can't make {sum}."),
            _ if total == 0 => format!("{sum} in {cells}: {}.", either(ways)),
            _ => format!("This cage of {sum} still needs {left} in {cells}: {}.", either(ways)),
        }
    }

    fn chapters(&self) -> Vec<Chapter> {
        let techniques = Vec::from_iter(self.steps.iter().filter_map(|step| step.technique));
        let hardest = techniques.iter().max().filter(|technique| !technique.is_single());
        let (hard_part, mut next) = (techniques.iter().position(|own| Some(own) == hardest), 0);
        let runs = techniques.chunk_by(|a, b| a.is_single() && b.is_single());
        runs.map(|run| {
            let (first, count) = (next, run.len());
            next += count;
            let title = if count == 1 { run[0].to_string() } else { format!("{count} singles") };
            Chapter { title, first, count, is_hard_part: hard_part == Some(first) }
        })
        .collect()
    }
}
