//! Says in words what a view holds.

use super::View;
use crate::reconcile::Doubt;
use crate::sudoku::{Cell, Digit, Status, listed};

fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    Vec::from_iter(cells.into_iter().map(|cell| cell.to_string())).join(" ")
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

impl View {
    /// The reason for the status, as a clause that can follow it.
    pub fn reason(&self) -> String {
        let rules = self.puzzle.rules.variant().names();
        let under = if rules.is_empty() {
            String::new()
        } else {
            format!(" under {} rules", listed(rules))
        };
        match (self.status, self.doubt) {
            (Status::Unique, _) if self.puzzle.is_printed_solution() => {
                "this is a solution rather than a puzzle, and it is right".to_owned()
            }
            (Status::Unique, _) => {
                let givens = self.puzzle.givens.digit_count();
                format!("the {givens} givens have exactly one solution{under}")
            }
            (Status::Multiple, _) if self.count_is_exact => {
                format!("the givens have {} solutions{under}", self.solution_count)
            }
            (Status::Multiple, _) => {
                format!(
                    "the givens have more than {}{under}",
                    counted(self.solution_count, "solution", "solutions")
                )
            }
            (Status::Conflict, _) => format!("a digit repeats{under}"),
            (Status::Unsolvable, _) => format!("no digit repeats, yet there is no solution{under}"),
            (Status::Uncertain, Some(doubt)) => doubt.to_string(),
            (Status::Uncertain, None) if self.puzzle.uncertain.is_empty() => {
                Doubt::Regions.to_string()
            }
            (Status::Uncertain, None) => "some cells are marked as in doubt".to_owned(),
        }
    }

    /// Where to look, if the status is not `unique`.
    pub fn leads(&self) -> Vec<String> {
        let suspects = names(self.suspects.iter().copied());
        let lead = match (self.status, self.suggested_rules, self.suspects.len()) {
            (Status::Unique | Status::Conflict, ..) => None,
            (_, Some(rules), _) => {
                Some(format!("Under {} rules they have exactly one.", listed(rules.names())))
            }
            (Status::Multiple, ..) => {
                Some(format!("Those found differ in {suspects}. Look there for a missed clue."))
            }
            (Status::Unsolvable, _, 0) => Some("No single given is to blame.".to_owned()),
            (Status::Unsolvable, _, 1) => Some(format!("Removing {suspects} makes it solvable.")),
            (Status::Unsolvable, ..) => {
                Some(format!("Removing any one of {suspects} makes it solvable."))
            }
            (Status::Uncertain, ..) => {
                Some(format!("Please look at {}.", names(self.uncertain.iter().copied())))
            }
        };
        lead.into_iter()
            .chain(self.conflicts.iter().map(|conflict| format!("{conflict}.")))
            .collect()
    }

    /// How to take a picture that leaves no doubt, if this one does.
    pub fn retake(&self) -> Option<&'static str> {
        Some(match self.doubt? {
            Doubt::OutsideFrame => "Or take a new picture with all 81 cells in view.",
            Doubt::Hidden => "Or take a new picture with all 81 cells in view, and no glare.",
            _ => "Or take a new picture: closer, sharper, and in more light.",
        })
    }

    /// What the reading changed, or could not make out.
    pub fn notes(&self) -> Vec<String> {
        let word =
            |digit: Option<Digit>| digit.map_or("blank".to_owned(), |digit| digit.to_string());
        let mut lines = Vec::from_iter(self.corrections.iter().map(|c| {
            let (read, used) = (word(c.read), word(c.used));
            format!("Corrected {}: it looked most like {read}, but {used} fits the rules.", c.cell)
        }));
        if self.status == Status::Unique && !self.unseen.is_empty() {
            let unseen = names(self.unseen);
            lines
                .push(format!("Could not see {unseen}, but the other givens settle the solution."));
        }
        if !self.puzzle.unclear_entries.is_empty() {
            let unclear = names(self.puzzle.unclear_entries.iter().copied());
            lines.push(format!("Please look at {unclear}: hard to read, so not checked."));
        }
        lines
    }

    /// How the player is doing, as far as that was asked.
    pub fn progress(&self) -> Option<String> {
        let (help, wrong) = (self.help, names(self.mistakes.iter().copied()));
        if self.status != Status::Unique {
            let needs_one = "Checks, hints and steps need a puzzle with one sure solution.";
            return (help.is_checking() || help.explain).then(|| needs_one.to_owned());
        }
        let which = if self.puzzle.unclear_entries.is_empty() { "All" } else { "All else" };
        let is_played = self.puzzle.entries.digit_count() > 0;
        Some(match (self.mistakes.len(), self.remaining) {
            _ if self.is_finished => {
                "Finished: all is right, and the grid is full. Well done!".to_owned()
            }
            (1.., _) if help.hint.is_some() => format!("Hint: first mend what is wrong: {wrong}."),
            (count @ 1.., _) => {
                format!("{}: {wrong}.", counted(count, "wrong entry", "wrong entries"))
            }
            (0, 0) if help.is_checking() || (help.solution && is_played) => {
                format!("{which} is right, and the grid is full.")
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
