//! A view's JSON keys; see docs/formats.md.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Position, ShownStep, View};
use crate::sudoku::{Cell, Digit, Status};

#[derive(serde::Serialize)]
struct Correction {
    cell: Cell,
    read: String,
    used: String,
}

#[derive(serde::Serialize)]
struct Candidate {
    cell: Cell,
    digit: Digit,
}

fn candidate(&(cell, digit): &(Cell, Digit)) -> Candidate {
    Candidate { cell, digit }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let suspects_if = |status| if self.status == status { &self.suspects[..] } else { &[] };
        let symbol = |digit: Option<Digit>| digit.map_or(".".to_owned(), |digit| digit.to_string());
        let corrections = (self.corrections.iter()).map(|c| Correction {
            cell: c.cell,
            read: symbol(c.read),
            used: symbol(c.used),
        });
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("status", &self.status)?;
        map.serialize_entry("givens", &self.puzzle.givens)?;
        map.serialize_entry("entries", &self.puzzle.entries)?;
        map.serialize_entry("rules", &self.puzzle.rules.variant().names())?;
        map.serialize_entry("regions", &self.puzzle.rules.regions)?;
        map.serialize_entry("suggested_rules", &self.suggested_rules.map(|rules| rules.names()))?;
        map.serialize_entry("solution", &self.solution())?;
        map.serialize_entry("solutions", &self.solutions)?;
        map.serialize_entry("solution_count", &self.solution_count)?;
        map.serialize_entry("count_is_exact", &self.count_is_exact)?;
        map.serialize_entry("conflicts", &Vec::from_iter(self.conflicts.iter().map(|c| c.cells)))?;
        map.serialize_entry("corrections", &Vec::from_iter(corrections))?;
        map.serialize_entry("uncertain", &self.uncertain)?;
        map.serialize_entry("differing", suspects_if(Status::Multiple))?;
        map.serialize_entry("removable", suspects_if(Status::Unsolvable))?;
        map.serialize_entry("finished", &self.is_finished)?;
        if self.help.is_checking() {
            map.serialize_entry("mistakes", &self.mistakes)?;
        }
        if self.help.is_checking() && self.status == Status::Unique {
            map.serialize_entry("remaining", &self.remaining)?;
        }
        if self.help.explain || self.help.hint.is_some() {
            map.serialize_entry("candidates", &self.steps.first().and_then(|s| s.start.as_ref()))?;
            map.serialize_entry("steps", &self.steps)?;
        }
        if let Some(difficulty) = self.difficulty {
            map.serialize_entry("difficulty", &difficulty)?;
        }
        if let Some(confidence) = &self.confidence {
            map.serialize_entry("confidence", &confidence.map(|p| (p * 1e4).round() / 1e4)[..])?;
            map.serialize_entry("reason", &self.doubt.map(|doubt| doubt.to_string()))?;
        }
        map.end()
    }
}

impl Serialize for ShownStep {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = self.technique.map(|t| t.to_string().to_lowercase().replace(' ', "-"));
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("technique", &name)?;
        map.serialize_entry("text", &self.text)?;
        map.serialize_entry("cells", &self.cells)?;
        map.serialize_entry("placed", &self.placed.as_ref().map(candidate))?;
        map.serialize_entry("eliminated", &Vec::from_iter(self.eliminated.iter().map(candidate)))?;
        map.serialize_entry("pattern", &Vec::from_iter(self.pattern.iter().map(candidate)))?;
        map.serialize_entry("houses", &self.houses)?;
        map.serialize_entry("links", &self.links)?;
        map.end()
    }
}

/// For each cell, its digit or its candidates.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits = |cell: Cell| self.digit(cell).into_iter().chain(self.candidates(cell));
        serializer.collect_seq(Cell::all().map(|c| String::from_iter(digits(c).map(Digit::symbol))))
    }
}
