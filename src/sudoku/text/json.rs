//! Finds the puzzles in a JSON document, wherever they lie in it.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::content::{Content, Fault, from_cells, is_set, marks_of, number};
use super::error::Parsed;
use super::foreign::{cell_objects, fpuzzles, ipuz, our_own};
use super::line::{self, Line};
use super::{fields, solutions};
use crate::sudoku::{Puzzle, Shape};

/// Each level parses what lies below it again, so this bounds the time.
const DEEPEST: usize = 12;
/// A list of this many cells is meant as a whole puzzle.
const FEWEST_CELLS: usize = 60;
/// Bytes of a list with an object for each cell, at most.
const LONGEST_CELL_LIST: usize = 1 << 17;

/// How the keys start that give a puzzle other rules, and the words that name such a puzzle.
const RULE_WORDS: &str = "anti arrow cage constraint diagonal disjoint dots even extraregion hyper \
    inequalit irregular jigsaw killer kropki lines noncons odd overlays palindrom region renban \
    rules sandwich thermo underlays variants whisper windo zones";
/// The keys whose text may name a kind of puzzle.
const KIND_KEYS: [&str; 6] = ["type", "kind", "variant", "mode", "rules", "gametype"];

pub fn is_unfinished(start: &str) -> bool {
    start.starts_with(['{', '['])
        && serde_json::from_str::<IgnoredAny>(start).is_err_and(|e| e.is_eof())
}

/// Empty unless the text is JSON with puzzles.
pub fn puzzles(first_line: usize, text: &str) -> Vec<Parsed> {
    let wrapped = text.trim().strip_prefix("ipuz(").and_then(|rest| rest.strip_suffix(')'));
    let values = serde_json::Deserializer::from_str(wrapped.unwrap_or(text)).into_iter();
    let values: Vec<&RawValue> = values.collect::<Result<_, _>>().unwrap_or_default();
    let ends = text.match_indices('\n').map(|(_, end)| end.as_ptr().addr()).collect();
    let walk = Walk { first_line, ends };
    values.into_iter().flat_map(|value| walk.within(value, 0)).collect()
}

struct Walk {
    first_line: usize,
    /// The address of each line's end.
    ends: Vec<usize>,
}

impl Walk {
    fn within(&self, value: &RawValue, depth: usize) -> Vec<Parsed> {
        let text = value.get();
        let line = self.first_line + self.ends.partition_point(|&end| end < text.as_ptr().addr());
        let one =
            |found: Result<Puzzle, Fault>| vec![found.map(|p| (line, p)).map_err(|f| f.at(line))];
        let found: Vec<Parsed> = match text.as_bytes() {
            _ if depth > DEEPEST => return Vec::new(),
            [b'"', ..] => {
                return in_string(line, &serde_json::from_str::<String>(text).unwrap_or_default());
            }
            [b'[', ..] => {
                let items: Vec<&RawValue> = serde_json::from_str(text).unwrap_or_default();
                let of_objects =
                    || cell_objects::puzzle(&serde_json::from_str::<Vec<Value>>(text).ok()?);
                let may_be_cells =
                    (9..=81).contains(&items.len()) && text.len() < LONGEST_CELL_LIST;
                if let Some(found) = grid(&items).or_else(|| may_be_cells.then(of_objects)?) {
                    return one(found);
                }
                items.into_iter().flat_map(|item| self.within(item, depth + 1)).collect()
            }
            [b'{', ..] => {
                let fields: BTreeMap<String, &RawValue> =
                    serde_json::from_str(text).unwrap_or_default();
                let may_be_known =
                    ["kind", "size", "cells", "givens"].iter().any(|&k| fields.contains_key(k));
                if let Some(found) = may_be_known.then(|| known_form(text)).flatten() {
                    return one(found);
                }
                let mut fields = Vec::from_iter(fields);
                fields.sort_by_key(|(_, field)| field.get().as_ptr());
                let (mut found, mut others) = (Vec::new(), Vec::new());
                for (key, field) in fields {
                    let within = self.within(field, depth + 1);
                    others.extend(within.is_empty().then_some((key, field)));
                    found.extend(within);
                }
                let rule = |(key, field): &(String, &RawValue)| {
                    other_rule(key, &serde_json::from_str(field.get()).ok()?)
                };
                match found.first().and_then(|_| others.iter().find_map(rule)) {
                    Some(fault) => return one(Err(fault)),
                    None => found,
                }
            }
            _ => return Vec::new(),
        };
        solutions::paired(found, |parsed| Some(&mut parsed.as_mut().ok()?.1))
    }
}

/// The fault of a key beside a grid, if it or a key within it seems to give the puzzle a rule.
fn other_rule(key: &str, value: &Value) -> Option<Fault> {
    let plain = key.to_ascii_lowercase().replace(['_', '-'], "");
    let is_rule = |word: &str| RULE_WORDS.split_whitespace().any(|rule| word.starts_with(rule));
    let kind = value.as_str().filter(|_| KIND_KEYS.contains(&&*plain)).unwrap_or_default();
    let kind = kind.to_ascii_lowercase();
    let mut words = kind.split(|symbol: char| !symbol.is_alphabetic());
    if let Some(word) = words.find(|word| *word != "rules" && is_rule(word)) {
        return Some(Fault::Unread("JSON", format!("the rule {word:?}")));
    }
    // Regions and cages may be spelled as one long string.
    let is_spelled = value.as_str().is_some_and(|text| !text.is_empty()) && kind.is_empty();
    if (is_set(value) || is_spelled) && is_rule(plain.strip_prefix("is").unwrap_or(&plain)) {
        return Some(Fault::Unread("JSON", format!("the key {key:?}")));
    }
    value.as_object()?.iter().find_map(|(key, value)| other_rule(key, value))
}

fn in_string(line: usize, text: &str) -> Vec<Parsed> {
    match line::classify(line, &text.replace(['\n', '\r'], " ")) {
        Ok(Line::Puzzles(puzzles)) => puzzles.into_iter().map(|p| Ok((line, p))).collect(),
        Err(cause) => vec![Err(cause)],
        Ok(_) => Vec::new(),
    }
}

/// A list of cells, or of rows of cells, if it has about as many as a puzzle.
fn grid(items: &[&RawValue]) -> Option<Result<Puzzle, Fault>> {
    let row =
        |item: &&RawValue| match serde_json::from_str(Some(item.get()).filter(|t| t.len() < 1024)?)
            .ok()?
        {
            Value::Array(cells) if cells.len() <= 25 => cells.iter().map(number).collect(),
            Value::String(row) if row.len() == 9 => {
                row.chars().map(|c| number(&c.to_string().into())).collect()
            }
            cell => number(&cell).map(|number| vec![number]),
        };
    let rows: Vec<Vec<u8>> = items.iter().map(row).collect::<Option<_>>()?;
    let (cells, size) = (rows.concat(), rows.len());
    let has_width = |width: usize| rows.iter().all(|row| row.len() == width);
    let givens = |shape| from_cells(shape, cells.iter().map(|&value| Content::given(value)));
    if size != 9 && size >= 4 && has_width(size) {
        let shape = Shape::with_side(size).ok_or(Fault::Size(size, size));
        return Some(shape.and_then(|shape| givens(shape).ok_or(Fault::Damaged("list of rows"))));
    }
    let puzzle = givens(Shape::CLASSIC);
    let is_meant = (8..=10).contains(&size) && cells.len() >= FEWEST_CELLS;
    match puzzle.filter(|_| has_width(9) || has_width(1)) {
        None => is_meant.then_some(Err(Fault::Damaged("list of rows"))),
        found => found.map(Ok),
    }
}

fn known_form(text: &str) -> Option<Result<Puzzle, Fault>> {
    let json: Value = serde_json::from_str(text).ok()?;
    if ipuz::is_one(&json) {
        Some(ipuz::puzzle(&json))
    } else if fpuzzles::is_one(&json) {
        Some(fpuzzles::puzzle(&json))
    } else if json["cells"][0]["position"].is_array() {
        Some(of_gnome_sudoku(&json["cells"]).ok_or(Fault::Damaged("GNOME Sudoku game")))
    } else {
        let mut others =
            json.as_object()?.iter().filter(|(key, _)| !fields::KEYS.contains(&key.as_str()));
        let puzzle = our_own::puzzle(&json)?;
        Some(others.find_map(|(key, value)| other_rule(key, value)).map_or(puzzle, Err))
    }
}

fn of_gnome_sudoku(listed: &Value) -> Option<Puzzle> {
    let mut cells = [[Content::default(); 9]; 9];
    for cell in listed.as_array()? {
        let [row, column]: [usize; 2] = serde_json::from_value(cell["position"].clone()).ok()?;
        *cells.get_mut(row)?.get_mut(column)? = Content {
            marks: marks_of(&cell["earmarks"]),
            ..Content::new(number(&cell["value"])?, cell["fixed"] == true)
        };
    }
    from_cells(Shape::CLASSIC, cells.into_iter().flatten())
}
