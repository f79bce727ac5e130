//! JSON with an object for each cell of a 9x9, in one list or in rows, as apps save their games.

use serde_json::{Map, Value};

use crate::sudoku::text::content::{Content, Fault, from_cells, marks_of, number, stating};
use crate::sudoku::{Cell, PerCell, Puzzle, Regions, Shape};

const FORM: &str = "JSON with an object for each cell";
const SHAPE: Shape = Shape::CLASSIC;
/// Keys, in lower case and without underscores.
const DIGITS: [&str; 4] = ["val", "value", "digit", "number"];
const GIVENS: [&str; 8] =
    ["given", "isgiven", "fixed", "isfixed", "prenumber", "locked", "clue", "prefilled"];
const MARKS: [&str; 4] = ["candidates", "notes", "marks", "pencilmarks"];
const ROWS: [&str; 4] = ["row", "r", "y", "rowindex"];
const COLUMNS: [&str; 6] = ["col", "column", "c", "x", "colindex", "columnindex"];
const BOXES: [&str; 2] = ["box", "block"];
const SOLUTIONS: [&str; 2] = ["solution", "answer"];
const HARMLESS: [&str; 6] = ["id", "index", "hint", "error", "selected", "highlighted"];

type Object = Map<String, Value>;

fn plain(key: &str) -> String {
    key.to_ascii_lowercase().replace('_', "")
}

fn field<'a>(cell: Option<&'a Object>, names: &[&str]) -> &'a Value {
    let named = cell.into_iter().flatten().find(|(key, _)| names.contains(&&*plain(key)));
    named.map_or(&Value::Null, |(_, value)| value)
}

/// `None` unless it is such a list. Cells that say where they are may come in any order, and the
/// empty ones may then be left out.
pub fn puzzle(list: &[Value]) -> Option<Result<Puzzle, Fault>> {
    let items =
        list.iter().flat_map(|item| item.as_array().map_or(std::slice::from_ref(item), |row| row));
    let cells: Vec<&Object> = items.map(Value::as_object).collect::<Option<_>>()?;
    let keys = || cells.iter().flat_map(|cell| cell.keys());
    let has = |names: &[&str]| keys().any(|key| names.contains(&&*plain(key)));
    let has_places = has(&ROWS) && has(&COLUMNS);
    (has(&DIGITS) && (has_places || cells.len() == SHAPE.cell_count())).then_some(())?;
    let known =
        [&DIGITS[..], &GIVENS, &MARKS, &ROWS, &COLUMNS, &BOXES, &SOLUTIONS, &HARMLESS].concat();
    if let Some(key) = keys().find(|key| !known.contains(&&*plain(key))) {
        return Some(Err(Fault::Unread(FORM, format!("the key {key:?}"))));
    }
    let in_order = || PerCell::from_values(SHAPE, cells.iter().copied().map(Some).collect());
    let placed = if has_places { by_place(&cells) } else { Ok(in_order()) };
    Some(placed.and_then(|placed| of_cells(&placed, has(&GIVENS), has(&BOXES))))
}

fn by_place<'a>(cells: &[&'a Object]) -> Result<PerCell<Option<&'a Object>>, Fault> {
    let place = |cell: &&Object| {
        let line = |names| Some(field(Some(cell), names)).filter(|v| !v.is_null()).and_then(number);
        Some([line(&ROWS)?, line(&COLUMNS)?])
    };
    let places: Vec<[u8; 2]> =
        cells.iter().map(place).collect::<Option<_>>().ok_or(Fault::Damaged(FORM))?;
    let has = |line: u8| places.as_flattened().contains(&line);
    if has(0) == has(9) {
        let cause =
            "it is unclear whether these cells count their rows and columns from 0 or from 1";
        return Err(Fault::Invalid(cause.to_owned()));
    }
    let (mut placed, shift) = (PerCell::blank(SHAPE), u8::from(has(0)));
    for (&object, [row, column]) in cells.iter().zip(places) {
        let cell = Cell::new(row.saturating_add(shift), column.saturating_add(shift));
        let cell = cell.filter(|&cell| SHAPE.has(cell)).ok_or(Fault::Damaged(FORM))?;
        if Option::replace(&mut placed[cell], object).is_some() {
            return Err(Fault::Invalid(format!("{cell} is listed twice")));
        }
    }
    Ok(placed)
}

fn of_cells(
    cells: &PerCell<Option<&Object>>,
    has_roles: bool,
    has_boxes: bool,
) -> Result<Puzzle, Fault> {
    let regions = || Regions::from_keys(SHAPE, |cell| field(cells[cell], &BOXES));
    if has_boxes && regions() != Some(Regions::boxes(SHAPE)) {
        return Err(Fault::Unread(FORM, "boxes other than the usual ones".to_owned()));
    }
    let content = |&cell: &Option<&Object>| {
        let is_given = field(cell, &GIVENS) == true || field(cell, &GIVENS) == 1 || !has_roles;
        let marks = marks_of(field(cell, &MARKS));
        Some(Content { value: number(field(cell, &DIGITS))?, is_given, marks })
    };
    let contents: Option<Vec<Content>> = cells.values().iter().map(content).collect();
    let puzzle = contents.and_then(|all| from_cells(SHAPE, all)).ok_or(Fault::Damaged(FORM))?;
    Ok(stating(puzzle, cells.values().iter().filter_map(|&cell| number(field(cell, &SOLUTIONS)))))
}
