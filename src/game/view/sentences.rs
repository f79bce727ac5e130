//! Says in words what a view holds.

use super::View;
use crate::reconcile::{CageCorrection, Reason};
use crate::sudoku::solver::Effort;
use crate::sudoku::{Cell, Cells, Digit, Status, listed};

fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    Vec::from_iter(cells.into_iter().map(|cell| cell.to_string())).join(" ")
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

impl View {
    /// The reason for the status, as a clause that can follow it.
    pub fn reason(&self) -> String {
        let rules = self.puzzle.variant().names();
        let under = if rules.is_empty() {
            String::new()
        } else {
            format!(" under {} rules", listed(rules))
        };
        match (self.status, self.doubt) {
            (Status::Unique, _) if self.puzzle.is_printed_solution() => {
                "this is a solution rather than a puzzle, and it is right".to_owned()
            }
            (Status::Unique, _) if !self.puzzle.layout.cages().is_empty() => {
                let cages = counted(self.puzzle.layout.cages().len(), "cage", "cages");
                let givens = match self.puzzle.givens.digit_count() {
                    0 => String::new(),
                    count => format!(" and {}", counted(count, "clue", "clues")),
                };
                format!("the {cages}{givens} leave exactly one solution{under}")
            }
            (Status::Undecided, _) => format!(
                "the search gave up at its limit of {} million steps, without finding out whether there is \
                 exactly one solution{under}; check for a missing or mistyped clue",
                Effort::FULL.0 / 1_000_000
            ),
            (Status::Unique, _) => {
                let givens = self.puzzle.givens.digit_count();
                format!("the {givens} clues have exactly one solution{under}")
            }
            (Status::Multiple, _) if self.count_is_exact => {
                format!("the clues have {} solutions{under}", self.solution_count)
            }
            (Status::Multiple, _) => {
                format!(
                    "the clues have more than {}{under}",
                    counted(self.solution_count, "solution", "solutions")
                )
            }
            (Status::Conflict, _) => format!("a digit repeats{under}"),
            (Status::Unsolvable, _) => format!("no digit repeats, yet there is no solution{under}"),
            (Status::Uncertain, reason) => reason.unwrap_or(Reason::Marked).to_string(),
        }
    }

    /// Where to look, if the status is not `unique`.
    pub fn leads(&self) -> Vec<String> {
        if self.status == Status::Uncertain {
            return Vec::new();
        }
        let suspects = names(self.suspects.iter().copied());
        let lead = match (self.status, self.suggested_rules, self.suspects.len()) {
            _ if self.suggested_box.is_some() => self.suggested_box.map(|[rows, columns]| {
                format!("With boxes of {rows} rows and {columns} columns there is exactly one solution. If the puzzle has those, put the line \"#C box {rows}x{columns}\" above it.")
            }),
            (Status::Unique | Status::Conflict | Status::Undecided | Status::Uncertain, ..) => None,
            (_, Some(rules), _) => {
                Some(format!("Under {} rules they have exactly one.", listed(rules.names())))
            }
            (Status::Multiple, ..) if self.shows_other_rules => Some(
                "The grid has signs of rules that aren't known here, such as thermometers or dots."
                    .to_owned(),
            ),
            (Status::Multiple, ..) if self.pictured.is_some() => Some(format!(
                "Those found differ in {suspects}. A clue may have been missed there, or the puzzle \
                 may have rules that aren't known here."
            )),
            (Status::Multiple, ..) => {
                Some(format!("Those found differ in {suspects}. Look there for a missed clue."))
            }
            (Status::Unsolvable, _, 0) => self.without_a_suspect(),
            (Status::Unsolvable, _, 1) => Some(format!("Removing {suspects} makes it solvable.")),
            (Status::Unsolvable, ..) => {
                Some(format!("Removing any one of {suspects} makes it solvable."))
            }
        };
        lead.into_iter()
            .chain(
                self.conflicts
                    .iter()
                    .map(|conflict| format!("{}.", conflict.clause(&self.puzzle.layout))),
            )
            .collect()
    }

    fn without_a_suspect(&self) -> Option<String> {
        let layout = &self.puzzle.layout;
        let caged: Cells = layout.cages().iter().map(|cage| cage.cells).collect();
        let sums: Option<usize> = layout.cages().iter().map(|cage| cage.sum).sum();
        let total = layout.blocks().len() * layout.digits().sum();
        match sums.filter(|&sums| caged == layout.cells() && sums != total) {
            Some(sums) => {
                Some(format!("The sums add up to {sums}, but a full grid makes {total}."))
            }
            None if !caged.is_empty() => Some("Look for a mistyped sum or cage.".to_owned()),
            None => (!self.may_lack_suspects).then(|| "No single clue is to blame.".to_owned()),
        }
    }

    /// The difficulty and where it comes from, if it or an explanation was asked for.
    pub fn rating(&self) -> Option<String> {
        Some(match self.difficulty? {
            (difficulty, Some(hardest)) => {
                format!("Difficulty: {difficulty} (hardest step: {hardest}).")
            }
            (difficulty, None) => format!("Difficulty: {difficulty}."),
        })
    }

    /// How to take a picture that leaves no doubt, if this one does.
    pub fn retake(&self) -> Option<&'static str> {
        Some(match self.doubt.filter(|_| self.pictured.is_some())? {
            Reason::OutsideFrame => "A new picture should have every cell in view.",
            Reason::Hidden => "A new picture should have every cell in view, and no glare.",
            Reason::SmallSums => "For a new picture, come closer, so that the grid fills it.",
            Reason::GivenOrEntry | Reason::OtherRules => return None,
            _ => "A new picture should show the whole grid: close, sharp, and in good light.",
        })
    }

    /// What the reading changed, or could not make out.
    pub fn notes(&self) -> Vec<String> {
        // Until the question is answered, all of that may change.
        if self.status == Status::Uncertain {
            return Vec::new();
        }
        let word =
            |digit: Option<Digit>| digit.map_or("blank", |digit| self.puzzle.layout.label(digit));
        let mut lines = Vec::from_iter(self.corrections.iter().map(|c| {
            let (read, used) = (word(c.read), word(c.used));
            format!("Corrected {}: it looked most like {read}, but {used} fits the rules.", c.cell)
        }));
        lines.extend(self.cage_corrections.iter().map(|&CageCorrection { read, used }| {
            let (first, sum) = (used.first(), used.sum.unwrap_or_default());
            match read {
                Some(read) => format!(
                    "Corrected the cage at {first}: its sum looked most like {read}, but {sum} fits the rules."
                ),
                None => format!("Corrected the cage at {first}: {sum} in {} fits the rules.", names(used.cells)),
            }
        }));
        if self.status == Status::Unique && !self.puzzle.assumed.is_empty() {
            let assumed = names(self.puzzle.assumed);
            lines.push(format!("Taken as clues, which can't change the solution: {assumed}."));
        }
        if self.status == Status::Unique && !self.unseen.is_empty() {
            let unseen = names(self.unseen);
            lines.push(format!("Could not see {unseen}, but the other clues settle the solution."));
        }
        if !self.puzzle.unclear_entries.is_empty() {
            let unclear = names(self.puzzle.unclear_entries);
            lines.push(format!("Please look at {unclear}: hard to read, so not checked."));
        }
        lines
    }

    /// How the player is doing, as far as that was asked.
    pub fn progress(&self) -> Option<String> {
        let (help, wrong) = (self.help, names(self.mistakes));
        if self.status != Status::Unique {
            let needs_one = "Checks, hints and steps need a puzzle with one sure solution.";
            return (help.is_checking() || help.explain).then(|| needs_one.to_owned());
        }
        let (unclear, lost) = (self.puzzle.unclear_entries, self.lost_marks);
        let which = if unclear.is_empty() { "All" } else { "All else" };
        let is_played = !self.puzzle.entries.is_blank();
        Some(match (self.mistakes.len(), self.remaining) {
            _ if self.is_finished => {
                "Finished: all is right, and the grid is full. Well done!".to_owned()
            }
            (1.., _) if help.hint.is_some() => format!("Hint: first fix what is wrong: {wrong}."),
            (count @ 1.., _) => {
                format!("{}: {wrong}.", counted(count, "wrong entry", "wrong entries"))
            }
            _ if !lost.is_empty() => format!(
                "{}he marks in {} lack the right digit.",
                if help.hint.is_some() { "Hint: t" } else { "No entry is wrong, but t" },
                listed(lost)
            ),
            _ if help.hint.is_some() && self.steps.is_empty() && !unclear.is_empty() => {
                format!("Hint: first say what you wrote in {}.", listed(unclear))
            }
            (0, 0) if !unclear.is_empty() && (help.is_checking() || help.solution) => {
                "All else is right.".to_owned()
            }
            (0, 0) if !unclear.is_empty() => return None,
            (0, 0) if help.is_checking() || (help.solution && is_played) => {
                "All is right, and the grid is full.".to_owned()
            }
            (0, 0) if is_played => "The grid is full, but not finished: check it.".to_owned(),
            (0, left) if help.check => {
                format!(
                    "{which} is right so far; {}.",
                    counted(left, "cell remains", "cells remain")
                )
            }
            _ => return None,
        })
    }
}
