//! Says in words what a view holds.

use super::View;
use super::question::place;
use crate::reconcile::{CageCorrection, Reason};
use crate::sudoku::solver::Effort;
use crate::sudoku::{Cell, Cells, Digit, Status, listed};

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

fn capitalised(mut text: String) -> String {
    text[..1].make_ascii_uppercase();
    text
}

impl View {
    /// A terminal keeps `r9c3`, since people type that. A screen has the cells marked, so it says
    /// where a few are, and counts more.
    fn names(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        let cells = Vec::from_iter(cells);
        match cells[..] {
            _ if self.help.screen.is_none() => listed(cells),
            [only] => place(only),
            [first, second] => format!("{} and in {}", place(first), place(second)),
            _ => format!("the {} marked cells", cells.len()),
        }
    }

    fn wrong_entries(&self) -> String {
        let (wrong, count) = (self.names(self.mistakes), self.mistakes.len());
        match count {
            1 if self.help.screen.is_some() && !self.help.solution => {
                capitalised(format!("{wrong} is wrong."))
            }
            1 => format!("The entry in {wrong} is wrong."),
            _ => format!("The entries in {wrong} are wrong."),
        }
    }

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
            (Status::Unsolvable, _) => format!("no digit repeats, but there is no solution{under}"),
            (Status::Uncertain, reason) => reason.unwrap_or(Reason::Marked).to_string(),
        }
    }

    /// Where to look, if the status is not `unique`.
    pub fn leads(&self) -> Vec<String> {
        if self.status == Status::Uncertain {
            return Vec::new();
        }
        let suspects = self.names(self.suspects.iter().copied());
        let lead = match (self.status, self.suggested_rules, self.suspects.len()) {
            _ if self.suggested_box.is_some() => self.suggested_box.map(|[rows, columns]| {
                format!("With boxes of {rows} rows and {columns} columns there is exactly one solution. If the puzzle has those, put the line \"#C box {rows}x{columns}\" above it.")
            }),
            (Status::Unique | Status::Conflict | Status::Undecided | Status::Uncertain, ..) => None,
            (_, Some(rules), _) => {
                Some(format!("With {} rules there is exactly one solution.", listed(rules.names())))
            }
            (Status::Multiple, ..) if self.shows_other_rules => Some(
                "The grid has signs of rules that aren't known here, such as thermometers or dots."
                    .to_owned(),
            ),
            // A missed clue need not be among the cells in which two solutions differ.
            (Status::Multiple, ..) if self.pictured.is_some() => Some(
                "Compare with the picture: a clue may be missing, or the puzzle has other rules."
.to_owned(),
            ),
            (Status::Multiple, ..) => Some(format!(
                "A clue is probably missing. The solutions that were found differ in {suspects}."
            )),
            (Status::Unsolvable, _, 0) => self.without_a_suspect(),
            (Status::Unsolvable, _, 1) => Some(format!("It has a solution without the clue in {suspects}.")),
            (Status::Unsolvable, ..) => Some(format!(
                "It has a solution without any one of the clues in {}.",
                listed(&self.suspects)
            )),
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
            None => {
                (!self.may_lack_suspects).then(|| "More than one clue must be wrong.".to_owned())
            }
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
            format!(
                "Corrected {}: it looked most like {read}, but {used} fits the rules.",
                self.names([c.cell])
            )
        }));
        lines.extend(self.cage_corrections.iter().map(|&CageCorrection { read, used }| {
            let (first, sum) = (self.names([used.first()]), used.sum.unwrap_or_default());
            match read {
                Some(read) => format!(
                    "Corrected the cage at {first}: its sum looked most like {read}, but {sum} fits the rules."
                ),
                None => format!("Corrected the cage at {first}: {sum} in {} fits the rules.", listed(used.cells)),
            }
        }));
        if self.status == Status::Unique && !self.puzzle.assumed.is_empty() {
            lines.push(format!(
                "The digits in {} may be your own. They are taken as clues, which doesn't change the solution.",
                listed(self.puzzle.assumed)
            ));
        }
        if self.status == Status::Unique && !self.unseen.is_empty() {
            let unseen = self.names(self.unseen);
            lines.push(format!(
                "Could not see {unseen}, but the other clues are enough for the solution."
            ));
        }
        if !self.puzzle.unclear_entries.is_empty() {
            let unclear = self.names(self.puzzle.unclear_entries);
            lines.push(format!("Your writing in {unclear} is hard to read, so it is not checked."));
        }
        lines
    }

    /// How the player is doing, as far as that was asked.
    pub fn progress(&self) -> Option<String> {
        let help = self.help;
        if self.status != Status::Unique {
            let needs_one = "Checks, hints and steps need a puzzle with one sure solution.";
            return (help.is_checking() || help.explain).then(|| needs_one.to_owned());
        }
        let (unclear, lost) = (self.puzzle.unclear_entries, self.lost_marks);
        let which = if unclear.is_empty() { "Everything" } else { "Everything else" };
        let is_played = !self.puzzle.entries.is_blank();
        Some(match (self.mistakes.len(), self.remaining) {
            _ if self.is_finished => {
                "Finished: the grid is full, and everything is right. Well done!".to_owned()
            }
            (1.., _) if help.hint.is_some() => format!("{} Fix that first.", self.wrong_entries()),
            (1.., _) if help.explain && help.from_here => {
                format!("{} The steps leave that out.", self.wrong_entries())
            }
            (1.., _) => self.wrong_entries(),
            _ if !lost.is_empty() => format!(
                "No entry is wrong, but the right digit is missing from your marks in {}.",
                self.names(lost)
            ),
            _ if help.hint.is_some() && self.steps.is_empty() && !unclear.is_empty() => {
                format!("For a hint, first say what you wrote in {}.", self.names(unclear))
            }
            (0, 0) if !unclear.is_empty() && (help.is_checking() || help.solution) => {
                "Everything else is right.".to_owned()
            }
            (0, 0) if !unclear.is_empty() => return None,
            (0, 0) if help.is_checking() || (help.solution && is_played) => {
                "The grid is full, and everything is right.".to_owned()
            }
            (0, 0) if is_played => {
                "The grid is full, but something is wrong. A check shows where.".to_owned()
            }
            (0, left) if help.check => {
                format!("{which} is right so far. {} left.", counted(left, "cell is", "cells are"))
            }
            _ => return None,
        })
    }
}
