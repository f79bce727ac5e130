//! A player's pencil marks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cell, Cells, Digits, Symbols};

/// The marks in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pencilled {
    pub digits: Digits,
    /// Whether a further one was hard to read.
    pub has_unclear: bool,
}

impl Pencilled {
    /// From a character for each, in any order, with `?` for an unclear one or `.` for none.
    /// Numbers from 10 on may be written out, between commas.
    pub fn parse(text: &str, symbols: Symbols) -> Option<Pencilled> {
        let mut marks = Pencilled::default();
        for word in text.split(',').filter(|_| text != ".") {
            if let Some(digit) = symbols.of_word(word).filter(|_| text.contains(',')) {
                marks.digits.insert(digit);
                continue;
            }
            for character in word.chars() {
                match character {
                    '?' => marks.has_unclear = true,
                    _ => marks.digits.insert(symbols.of_character(character)?),
                }
            }
        }
        (!text.is_empty()).then_some(marks)
    }

    pub fn spelled(self, symbols: Symbols) -> String {
        symbols.spelled(self.digits) + if self.has_unclear { "?" } else { "" }
    }
}

impl From<Digits> for Pencilled {
    fn from(digits: Digits) -> Pencilled {
        Pencilled { digits, has_unclear: false }
    }
}

/// What a player means by their marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pencil {
    /// They are candidates if every empty cell has some, and otherwise reminders.
    #[default]
    AsTheyLook,
    /// They are no candidates even if every empty cell has some. In a picture, pairs and lone marks
    /// mean "one of this digit's two places".
    Reminders,
    /// They are candidates, though some cells have none. Those have all of their candidates.
    Candidates,
}

impl Pencil {
    /// As files, links and JSON have it.
    pub fn word(self) -> Option<&'static str> {
        match self {
            Pencil::AsTheyLook => None,
            Pencil::Reminders => Some("reminders"),
            Pencil::Candidates => Some("candidates"),
        }
    }

    pub fn named(word: &str) -> Option<Pencil> {
        [Pencil::Reminders, Pencil::Candidates].into_iter().find(|own| own.word() == Some(word))
    }
}

/// It holds only the cells that have some.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(BTreeMap<Cell, Pencilled>);

impl Marks {
    pub fn of(&self, cell: Cell) -> Pencilled {
        self.0.get(&cell).copied().unwrap_or_default()
    }

    pub fn set(&mut self, cell: Cell, marks: impl Into<Pencilled>) {
        match marks.into() {
            none if none == Pencilled::default() => self.0.remove(&cell),
            some => self.0.insert(cell, some),
        };
    }

    pub fn change(&mut self, cell: Cell, change: impl FnOnce(&mut Digits)) {
        let mut marks = self.of(cell);
        change(&mut marks.digits);
        self.set(cell, marks);
    }

    pub fn clear(&mut self, cells: Cells) {
        self.0.retain(|&cell, _| !cells.has(cell));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Pencilled)> + Clone {
        self.0.iter().map(|(&cell, &marks)| (cell, marks))
    }
}
