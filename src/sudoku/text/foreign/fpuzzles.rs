//! The JSON of f-puzzles, which its links hold compressed.

use serde_json::Value;

use crate::sudoku::solver::{Count, Effort};
use crate::sudoku::text::content::{
    Content, Fault, from_cells, is_set, items, marks_of, number, ruled, stating,
};
use crate::sudoku::{Cage, Cell, Cells, Puzzle, Regions, Shape};

const FORM: &str = "f-puzzles puzzle";
/// The unpacked size can grow with the square of this. A full 16x16 grid needs a fifth of it.
const MOST_PACKED_BYTES: usize = 12_000;
/// The keys that add no rule, or one that is read.
const KNOWN_KEYS: &str = "size grid title author ruleset solution highlightConflicts disabledlogic \
    truecandidatesoptions text diagonal+ diagonal- extraregion killercage";
/// The same for a cell.
const KNOWN_CELL_KEYS: &str =
    "value given region c cArray highlight centerPencilMarks cornerPencilMarks candidates";

/// The words with which people describe the rules that are read.
const PLAIN_WORDS: &str = "a add added adds all along also an and any appear appears applies apply \
    are at be been block blocks bold box boxes by cage cages can cannot cell cells classic clue \
    clues column columns contain contains corner dashed diagonal diagonals digit digits do dotted \
    each enjoy every exactly fill from fun given good grid have hyper if in indicated into irregular \
    is it its jigsaw killer left long luck main marked may must no normal not number numbers of on \
    once only or outlined place region regions regular repeat repeated repeats row rows rule rules \
    same shown small so standard such sudoku sum sums that the their they through to top total \
    totals up upper usual value windoku within without written x";

pub fn unpacked(packed: &str) -> Result<Puzzle, Fault> {
    let packed = Some(packed.replace(' ', "+")).filter(|text| text.len() <= MOST_PACKED_BYTES);
    let units = packed.and_then(|packed| lz_str::decompress_from_base64(&packed));
    let json = units.and_then(|units| serde_json::from_str(&String::from_utf16_lossy(&units)).ok());
    puzzle(&json.ok_or(Fault::Damaged("f-puzzles link"))?)
}

pub fn is_one(json: &Value) -> bool {
    json["size"].is_number() && json["grid"][0][0].is_object()
}

fn unread(rule: &str) -> Fault {
    Fault::Unread(FORM, format!("the rule {rule:?}"))
}

fn has_only(object: &Value, known: &str) -> Result<(), Fault> {
    let mut set = object.as_object().into_iter().flatten().filter(|(_, value)| is_set(value));
    set.find(|(key, _)| !known.split(' ').any(|k| k == *key))
        .map_or(Ok(()), |(key, _)| Err(unread(key)))
}

pub fn puzzle(json: &Value) -> Result<Puzzle, Fault> {
    let size = json["size"].as_u64().ok_or(Fault::Damaged(FORM))? as usize;
    let shape = Shape::with_side(size)
        .filter(|shape| !shape.is_samurai())
        .ok_or(Fault::Size(size, size))?;
    let at = |cell: Cell| &json["grid"][usize::from(cell.y)][usize::from(cell.x)];
    has_only(json, KNOWN_KEYS)?;
    shape.cells().try_for_each(|cell| has_only(at(cell), KNOWN_CELL_KEYS))?;
    if is_set(&json["diagonal+"]) != is_set(&json["diagonal-"]) {
        return Err(unread("one diagonal"));
    }
    if shape.cells().any(|cell| at(cell).get("region").is_some_and(Value::is_null)) {
        return Err(Fault::Unread(FORM, "cells that are in no box or region".to_owned()));
    }
    let contents: Option<Vec<Content>> = shape.cells().map(at).map(content).collect();
    let puzzle = contents.and_then(|all| from_cells(shape, all));
    let boxes = Regions::boxes(shape);
    let region =
        |cell| at(cell)["region"].as_u64().map(|region| region as usize).or(boxes.of(cell));
    let (puzzle, regions) =
        puzzle.zip(Regions::from_keys(shape, region)).ok_or(Fault::Damaged(FORM))?;
    let puzzle = stating(puzzle, items(&json["solution"]).filter_map(number));
    let cages = items(&json["killercage"]).map(cage).collect::<Result<Vec<_>, _>>()?;
    let extra = items(&json["extraregion"]).map(|region| Ok(cells(region)?.into_iter().collect()));
    let extra = extra.collect::<Result<Vec<Cells>, Fault>>()?;
    let puzzle = ruled(puzzle, |rules| {
        rules.diagonal = is_set(&json["diagonal+"]);
        rules.hyper = !extra.is_empty() && shape == Shape::CLASSIC;
        rules.regions = Some(regions).filter(|regions| *regions != boxes);
        rules.add_cages(cages);
    })?;
    let windows = puzzle.layout.windows();
    let are_windows =
        extra.len() == windows.len() && windows.iter().all(|w| extra.contains(&w.cells));
    if !are_windows {
        return Err(unread("extraregion"));
    }
    // Words that only add a rule can't change a single solution, but they may redefine a cage.
    let is_safe = || {
        (puzzle.stated_solution.is_some() || puzzle.layout.cages().is_empty())
            && puzzle
                .layout
                .count(&puzzle.givens, Effort::BRIEF)
                .is_ok_and(|count| matches!(count, Count::One(_)))
    };
    match unknown_words(json) {
        Some(what) if !is_safe() => Err(Fault::Unread(FORM, what)),
        _ => Ok(puzzle),
    }
}

/// What the puzzle says in words, if that may be a rule.
fn unknown_words(json: &Value) -> Option<String> {
    let rules = json["ruleset"].as_str().unwrap_or_default().to_lowercase();
    let mut words = rules.split(|symbol: char| !symbol.is_alphabetic()).filter(|w| !w.is_empty());
    let unknown = words.find(|word| !PLAIN_WORDS.split_whitespace().any(|known| known == *word));
    let in_rules = unknown.map(|word| format!("a rule with the word {word:?}"));
    in_rules.or(is_set(&json["text"]).then(|| "text on its grid".to_owned()))
}

fn content(cell: &Value) -> Option<Content> {
    let value = number(&cell["value"]).filter(|_| cell.is_object())?;
    let marks = marks_of(&cell["centerPencilMarks"]) | marks_of(&cell["cornerPencilMarks"]);
    Some(Content { value, is_given: cell["given"] == true, marks })
}

fn cells(group: &Value) -> Result<Vec<Cell>, Fault> {
    let cells: Option<_> = items(&group["cells"]).map(|name| name.as_str()?.parse().ok()).collect();
    cells.ok_or(Fault::Damaged(FORM))
}

fn cage(json: &Value) -> Result<Cage, Fault> {
    let value = json["value"]
        .as_str()
        .map_or_else(|| json["value"].to_string(), |text| text.trim().to_owned());
    let sum = match value.as_str() {
        "" | "null" | "?" => None,
        number => Some(
            number
                .parse()
                .map_err(|_| Fault::Unread(FORM, format!("a cage with the value {number:?}")))?,
        ),
    };
    Ok(Cage::of(sum, cells(json)?)?)
}
