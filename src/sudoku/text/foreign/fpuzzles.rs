//! The JSON of f-puzzles, which its links hold compressed.

use serde_json::Value;

use super::{Fault, from_cells};
use crate::sudoku::{Cell, Cells, Puzzle, Regions, Rules};

const FORM: &str = "f-puzzles puzzle";
/// The unpacked size can grow with the square of this. A full 16x16 grid needs a fifth of it.
const MOST_PACKED_BYTES: usize = 12_000;
/// The keys that add no rule, or one that is read.
const KNOWN_KEYS: &str = "size grid title author ruleset solution highlightConflicts disabledlogic \
    truecandidatesoptions text diagonal+ diagonal- extraregion";

pub fn unpacked(packed: &str) -> Result<Puzzle, Fault> {
    let packed = Some(packed.replace(' ', "+")).filter(|text| text.len() <= MOST_PACKED_BYTES);
    let units = packed.and_then(|packed| lz_str::decompress_from_base64(&packed));
    let json = units.and_then(|units| serde_json::from_str(&String::from_utf16_lossy(&units)).ok());
    puzzle(&json.ok_or(Fault::Damaged("f-puzzles link"))?)
}

pub fn is_one(json: &Value) -> bool {
    json["size"].is_number() && json["grid"][0][0].is_object()
}

pub fn puzzle(json: &Value) -> Result<Puzzle, Fault> {
    match json["size"].as_u64().ok_or(Fault::Damaged(FORM))? as usize {
        9 => {}
        size => return Err(Fault::Size(size, size)),
    }
    let is_set = |value: &Value| *value == true || value.as_array().is_some_and(|a| !a.is_empty());
    let mut keys = json.as_object().into_iter().flatten().filter(|(_, value)| is_set(value));
    let unread = |rule: &str| Fault::Unread(FORM, format!("the rule {rule:?}"));
    if let Some((key, _)) = keys.find(|(key, _)| !KNOWN_KEYS.split(' ').any(|k| k == *key)) {
        return Err(unread(key));
    } else if is_set(&json["diagonal+"]) != is_set(&json["diagonal-"]) {
        return Err(unread("one diagonal"));
    }
    let at = |cell: Cell| &json["grid"][cell.index() / 9][cell.index() % 9];
    let cells = Cell::all().map(at).filter(|cell| cell.is_object());
    let value = |cell: &Value| cell["value"].as_u64().map_or(0, |value| value.min(10) as u8);
    let puzzle = from_cells(cells.map(|cell| (value(cell), cell["given"] == true)));
    let region = |cell| at(cell)["region"].as_u64().unwrap_or(Regions::BOXES.of(cell) as u64);
    let (puzzle, regions) = puzzle.zip(Regions::from_keys(region)).ok_or(Fault::Damaged(FORM))?;
    let rules = Rules {
        diagonal: is_set(&json["diagonal+"]),
        hyper: is_set(&json["extraregion"]),
        regions: Some(regions).filter(|regions| *regions != Regions::BOXES),
    };
    let has_other_regions = rules.hyper && !are_windows(&json["extraregion"]);
    if has_other_regions { Err(unread("extraregion")) } else { Ok(Puzzle { rules, ..puzzle }) }
}

fn are_windows(regions: &Value) -> bool {
    let cells = |region: &Value| -> Cells {
        let names = region["cells"].as_array().into_iter().flatten();
        names.filter_map(|name| name.as_str()?.parse().ok()).collect()
    };
    let mut regions = Vec::from_iter(regions.as_array().into_iter().flatten().map(cells));
    regions.sort();
    let houses = Rules { hyper: true, ..Rules::CLASSIC }.houses();
    houses.all[27..].iter().map(|window| window.cells).eq(regions)
}
