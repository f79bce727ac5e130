//! What `--json` prints.

use serde_json::Value;

use crate::sudoku::text::content::Fault;
use crate::sudoku::text::fields;
use crate::sudoku::{Grid, Puzzle};

/// `None` for an object that merely has `givens`, which is searched for grids like any other.
pub fn puzzle(json: &Value) -> Option<Result<Puzzle, Fault>> {
    let givens = json["givens"].as_str()?;
    let is_grid = |text: &str| text.len() == givens.len() && !text.contains(' ');
    let has_rules = json["rules"].is_array() || json["cages"].is_array();
    (json["entries"].as_str().is_some_and(is_grid) || has_rules).then_some(())?;
    let found = fields::puzzle(|key| field(json, key)).map_err(Fault::Invalid);
    // Another program's givens and entries may be spelled in any way.
    let mut puzzle = match found {
        Err(_) if !has_rules && json["rules"].is_null() => return None,
        Err(fault) => return Some(Err(fault)),
        Ok(puzzle) => puzzle,
    };
    if json["unclear"].is_null() && json["status"] == "unique" {
        // Before that key, hard-to-read entries were listed only among the uncertain cells.
        let listed = serde_json::from_value(json["uncertain"].clone()).unwrap_or_default();
        puzzle.unclear_entries = puzzle.entries.filled_cells() & listed;
    }
    let (shape, symbols) = (puzzle.layout.shape(), puzzle.layout.symbols());
    let stated = json["solution"].as_str().and_then(|line| Grid::from_line(line, shape, symbols));
    Some(Ok(Puzzle { stated_solution: stated.filter(Grid::is_full).map(Box::new), ..puzzle }))
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn joined(list: &Value, spell: impl Fn(&Value) -> String, between: &str) -> String {
    match list.as_array() {
        Some(items) => Vec::from_iter(items.iter().map(spell)).join(between),
        None => text(list),
    }
}

/// As the saved file spells it.
fn field(json: &Value, key: &str) -> Option<String> {
    let name = if key == "assumed" { "assumed_givens" } else { key };
    let value = json.get(name).filter(|value| !value.is_null())?;
    let cage = |cage: &Value| {
        let sum = if cage["sum"].is_null() { "?".to_owned() } else { text(&cage["sum"]) };
        format!("{sum}:{}", joined(&cage["cells"], text, ","))
    };
    Some(match key {
        "uncertain" if json["status"] != "uncertain" => return None,
        "symbols" if json["numbered"] == true => text(value) + " numbered",
        "box" => joined(value, text, "x"),
        "cages" => joined(value, cage, " "),
        "marks" => value
            .as_object()?
            .iter()
            .map(|(cell, marks)| format!("{cell}={} ", text(marks)))
            .collect(),
        _ => joined(value, text, " "),
    })
}
