//! The sudoku kind of the ipuz format. Its places are a column and a row, from 1.

use serde_json::Value;

use crate::sudoku::text::content::{Content, Fault, from_cells, is_set, items, ruled, stating};
use crate::sudoku::{Alphabet, Cage, Cell, Cells, Digit, House, Puzzle, Regions, Shape, Symbols};

const FORM: &str = "ipuz file";
const KINDS: [&str; 5] =
    ["sudoku", "diagonalsudoku", "hypersudoku", "jigsawsudoku", "killersudoku"];
/// The keys that may hold a list, an object or a switch, and add no rule or one that is read.
const KNOWN_KEYS: &str = "kind puzzle saved solution boxes diagonal hyper zones cages dimensions \
    styles volatile checksum showoperators displaycharset";
const RULE_STYLES: [&str; 6] = ["lessthan", "greaterthan", "equal", "barred", "shapebg", "mark"];

pub fn is_one(json: &Value) -> bool {
    items(&json["kind"]).filter_map(Value::as_str).any(|kind| kind.contains("ipuz.org/"))
}

/// Fails on a key that is not known, and may be a rule. Texts and numbers only describe the file.
fn has_only(object: &Value, known: &str) -> Result<(), Fault> {
    let mut set = object.as_object().into_iter().flatten().filter(|(_, value)| is_set(value));
    let unknown = set.find(|(key, _)| !known.split_whitespace().any(|name| name == *key));
    unknown.map_or(Ok(()), |(key, _)| unread(&format!("the key {key:?}")))
}

/// Fails on a style that draws a rule into a cell.
fn is_plain(style: &Value) -> Result<(), Fault> {
    let drawn = RULE_STYLES.iter().find(|key| style.get(key).is_some());
    drawn.map_or(Ok(()), |key| unread(&format!("cells with the style {key:?}")))
}

fn unread<T>(what: &str) -> Result<T, Fault> {
    Err(Fault::Unread(FORM, what.to_owned()))
}

pub fn puzzle(json: &Value) -> Result<Puzzle, Fault> {
    // Other makers may add kinds of their own, which say nothing of the rules.
    let kinds =
        items(&json["kind"]).filter_map(Value::as_str).filter(|kind| kind.contains("ipuz.org/"));
    let kind = String::from_iter(kinds.clone());
    let mut names =
        kinds.filter_map(|kind| kind.split('#').next()?.trim_end_matches('/').rsplit('/').next());
    if let Some(other) = names.find(|name| !KINDS.contains(name)) {
        return unread(&format!("a {other} puzzle"));
    }
    has_only(json, KNOWN_KEYS)?;
    for cell in items(&json["puzzle"]).flat_map(items) {
        is_plain(cell["style"].as_str().map_or(&cell["style"], |name| &json["styles"][name]))?;
    }
    let cages = items(&json["cages"]).map(cage).collect::<Result<Vec<_>, _>>()?;
    if kind.contains("killer") && cages.is_empty() {
        return unread("a killer puzzle without cages");
    }
    let puzzle = digits(json)?;
    let (shape, size) = (puzzle.layout.shape(), puzzle.layout.shape().digit_count());
    let zones = items(&json["zones"]).map(|zone| Ok(cells(zone)?.into_iter().collect()));
    let zones = zones.collect::<Result<Vec<Cells>, Fault>>()?;
    let region = |cell| zones.iter().take(size).position(|zone| zone.has(cell));
    let is_jigsaw = json["boxes"] == false || kind.contains("jigsaw");
    let regions = Regions::from_keys(shape, region)
        .filter(|_| is_jigsaw && shape.cells().all(|c| region(c).is_some()));
    if is_jigsaw && regions.is_none() {
        return unread("a jigsaw or a Latin square without a zone for each region");
    }
    let is_among_zones = |cells: Cells| zones.contains(&cells);
    let diagonal = shape.matching(|cell| cell.y == cell.x);
    let window = shape.matching(|cell| (1..4).contains(&cell.y) && (1..4).contains(&cell.x));
    let puzzle = ruled(puzzle, |rules| {
        rules.diagonal =
            json["diagonal"] == true || kind.contains("diagonal") || is_among_zones(diagonal);
        rules.hyper = json["hyper"] == true
            || kind.contains("hyper")
            || (is_among_zones(window) && !is_jigsaw);
        rules.regions = regions.filter(|regions| *regions != Regions::boxes(shape));
        rules.add_cages(cages);
    })?;
    let layout = &puzzle.layout;
    let is_house = |zone: &Cells| layout.houses().iter().any(|house| house.cells == *zone);
    let is_whole = |kind: &[House]| {
        kind.iter().all(|h| is_among_zones(h.cells))
            || !kind.iter().any(|h| is_among_zones(h.cells))
    };
    let are_known =
        zones.iter().all(is_house) && is_whole(layout.diagonals()) && is_whole(layout.windows());
    if are_known {
        Ok(puzzle)
    } else {
        unread("zones other than both diagonals or the four windows")
    }
}

fn digits(json: &Value) -> Result<Puzzle, Fault> {
    let length = |list: &Value| list.as_array().map(Vec::len);
    let (columns, rows) =
        length(&json["puzzle"][0]).zip(length(&json["puzzle"])).ok_or(Fault::Damaged(FORM))?;
    let shape =
        Shape::with_side(rows).filter(|_| columns == rows).ok_or(Fault::Size(columns, rows))?;
    let charset = json["charset"].as_str();
    let spelled = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let empty = json.get("empty").map(spelled);
    // `None` for a symbol that is neither a digit nor a blank.
    let value = |written: &Value| {
        let plain =
            ["value", "cell", "given"].iter().find_map(|key| written.get(key)).unwrap_or(written);
        let symbol = spelled(plain);
        if empty.as_ref().map_or(*plain == 0, |empty| *empty == symbol) {
            return Some(0);
        }
        let in_charset =
            charset.and_then(|all| all.chars().position(|known| symbol == known.to_string()));
        let number = symbol.parse().ok().filter(|&n| charset.is_none() || !(1..=9).contains(&n));
        let is_blank = !plain.is_string() || ["", " ", ".", "-"].contains(&&*symbol);
        let digit = in_charset.map(|index| index.min(254) as u8 + 1).or(number);
        digit.or((is_blank && !plain.is_number()).then_some(0))
    };
    let at = |grid: &str, cell: Cell| json[grid].get(usize::from(cell.y))?.get(usize::from(cell.x));
    let mut written =
        shape.cells().flat_map(|cell| ["puzzle", "saved"].map(|grid| at(grid, cell))).flatten();
    if let Some(stray) = written.find(|written| value(written).is_none()) {
        return unread(&format!("the symbol {stray}"));
    }
    let content = |cell: Cell| {
        let saved = at("saved", cell).unwrap_or(&Value::Null);
        let marks = items(saved).filter_map(|mark| Digit::new(value(mark)?)).collect();
        Some(match value(at("puzzle", cell)?).unwrap_or(0) {
            0 => Content { value: value(saved).unwrap_or(0), is_given: false, marks },
            given => Content::given(given),
        })
    };
    let puzzle =
        from_cells(shape, shape.places().filter_map(content)).ok_or(Fault::Damaged(FORM))?;
    let puzzle = stating(puzzle, shape.places().filter_map(|cell| value(at("solution", cell)?)));
    let symbols =
        charset.and_then(|characters| Symbols::named(characters, shape.digit_count(), false));
    ruled(puzzle, |rules| {
        rules.symbols = symbols.unwrap_or(Symbols::new(Alphabet::Numbered, shape.digit_count()))
    })
}

/// Listed one by one, or as the opposite corners of a rectangle.
fn cells(group: &Value) -> Result<Vec<Cell>, Fault> {
    let places: Vec<[u8; 2]> = match serde_json::from_value::<[u8; 4]>(group["rect"].clone()) {
        Ok([left, top, right, bottom]) => {
            (top..=bottom).flat_map(|row| (left..=right).map(move |column| [column, row])).collect()
        }
        Err(_) => {
            serde_json::from_value(group["cells"].clone()).map_err(|_| Fault::Damaged(FORM))?
        }
    };
    let cells: Option<_> = places.into_iter().map(|[column, row]| Cell::new(row, column)).collect();
    cells.ok_or(Fault::Damaged(FORM))
}

fn cage(json: &Value) -> Result<Cage, Fault> {
    if json["operator"].as_str().is_some_and(|operator| operator != "+") {
        return unread("a calcudoku puzzle");
    }
    let sum = json["value"].as_u64().or_else(|| json["value"].as_str()?.parse().ok());
    if sum.is_none() && !json["value"].is_null() {
        return unread(&format!("a cage with the value {}", json["value"]));
    }
    Ok(Cage::of(sum.map(|sum| sum as usize), cells(json)?)?)
}
