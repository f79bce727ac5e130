//! What the readers of other programs' forms share: cells, cages and faults.

use serde_json::Value;

use super::error::Cause;
use crate::sudoku::{
    Alphabet, Cage, CageError, Cells, Digit, Digits, Grid, Layout, PerCell, Puzzle, Rules,
    RulesError, Shape, Symbols,
};

/// Why a known form gave no puzzle. A `&str` names the form.
pub enum Fault {
    Damaged(&'static str),
    Size(usize, usize),
    /// What it holds that is not read.
    Unread(&'static str, String),
    /// It is whole, but makes no puzzle.
    Invalid(String),
}

impl Fault {
    pub fn at(self, line: usize) -> Cause {
        match self {
            Fault::Damaged(form) => Cause::Damaged { line, form },
            Fault::Size(columns, rows) => Cause::OtherSize { line, columns, rows },
            Fault::Unread(form, what) => Cause::Unread { line, form, what },
            Fault::Invalid(cause) => Cause::Invalid { line, cause },
        }
    }
}

impl From<RulesError> for Fault {
    fn from(error: RulesError) -> Fault {
        Fault::Invalid(error.to_string())
    }
}

impl From<CageError> for Fault {
    fn from(error: CageError) -> Fault {
        Fault::Invalid(error.to_string())
    }
}

/// What a form says of one cell.
#[derive(Clone, Copy, Default)]
pub struct Content {
    /// 0 for a blank.
    pub value: u8,
    pub is_given: bool,
    pub marks: Digits,
}

impl Content {
    pub fn new(value: u8, is_given: bool) -> Content {
        Content { value, is_given, marks: Digits::NONE }
    }

    pub fn given(value: u8) -> Content {
        Content::new(value, true)
    }

    pub fn marked(marks: Digits) -> Content {
        Content { marks, ..Content::default() }
    }
}

/// From each of [`Shape::places`]. `None` unless there are that many, and every value is a digit.
pub fn from_cells(shape: Shape, cells: impl IntoIterator<Item = Content>) -> Option<Puzzle> {
    let layout = Layout::plain(shape, Symbols::new(Alphabet::Numbered, shape.digit_count()));
    let (mut puzzle, mut cells) = (Puzzle::new(layout, Grid::blank(shape)), cells.into_iter());
    for cell in shape.places() {
        let Content { value, is_given, marks } = cells.next()?;
        if !shape.has(cell) {
            continue;
        } else if usize::from(value) > shape.digit_count() {
            return None;
        }
        (if is_given { &mut puzzle.givens } else { &mut puzzle.entries })[cell] = Digit::new(value);
        puzzle.marks.set(cell, if value == 0 { marks & shape.digits() } else { Digits::NONE });
    }
    cells.next().is_none().then_some(puzzle)
}

/// The puzzle under changed rules.
pub fn ruled(puzzle: Puzzle, change: impl FnOnce(&mut Rules)) -> Result<Puzzle, Fault> {
    Ok(Puzzle { layout: puzzle.layout.changed(change)?, ..puzzle })
}

/// From a JSON list of numbers, or of their strings.
pub fn marks_of(list: &Value) -> Digits {
    let number =
        |item: &Value| item.as_u64().or_else(|| item.as_str()?.parse().ok())?.try_into().ok();
    items(list).filter_map(|item| Digit::new(number(item)?)).collect()
}

/// A cage for each group of cells. Its sum stands in any of them, and the others have 0.
pub fn cages_of(groups: Vec<Cells>, sums: &PerCell<usize>) -> Result<Vec<Cage>, Fault> {
    let cage = |cells: Cells| {
        let mut stated = cells.iter().filter(|&cell| sums[cell] > 0);
        match (stated.next(), stated.next()) {
            (Some(a), Some(b)) => {
                Err(Fault::Invalid(format!("the cage at {a} has a second sum, at {b}")))
            }
            (place, _) => Ok(Cage { sum: place.map(|cell| sums[cell]), cells }),
        }
    };
    groups.into_iter().map(cage).collect()
}

/// A cell's number, 0 for a blank.
pub fn number(cell: &Value) -> Option<u8> {
    match cell {
        Value::Null => Some(0),
        Value::String(text) if text.len() <= 1 && !text.starts_with(char::is_alphanumeric) => {
            Some(0)
        }
        Value::String(text) => text.parse().ok().filter(|_| text.len() <= 2),
        _ => {
            cell.as_f64().filter(|n| n.fract() == 0.0 && (-1.0..=25.0).contains(n)).map(|n| n as u8)
        }
    }
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array().into_iter().flatten()
}

/// Whether a JSON value switches something on, or lists something.
pub fn is_set(value: &Value) -> bool {
    *value == true
        || items(value).next().is_some()
        || value.as_object().is_some_and(|keys| !keys.is_empty())
}

/// The puzzle with the solution that its file states, if that has a digit for every cell.
pub fn stating(puzzle: Puzzle, solution: impl IntoIterator<Item = u8>) -> Puzzle {
    let stated = from_cells(puzzle.layout.shape(), solution.into_iter().map(Content::given));
    let stated = stated.map(|own| Box::new(own.givens)).filter(|grid| grid.is_full());
    Puzzle { stated_solution: stated, ..puzzle }
}
