//! The sudoku kind of the ipuz format.

use serde_json::Value;

use super::{Fault, from_cells};
use crate::sudoku::{Cell, Puzzle};

const FORM: &str = "ipuz file";

pub fn is_one(json: &Value) -> bool {
    json["kind"][0].as_str().is_some_and(|kind| kind.contains("ipuz.org/"))
}

pub fn puzzle(json: &Value) -> Result<Puzzle, Fault> {
    let kind = json["kind"].to_string();
    let unread = |what: &str| Err(Fault::Unread(FORM, what.to_owned()));
    let others =
        ["killer", "jigsaw", "calcudoku", "greaterthan", "latinsquare", "wordoku", "crossword"];
    if let Some(other) = others.iter().find(|&other| kind.contains(other)) {
        return unread(&format!("a {other} puzzle"));
    } else if !kind.contains("sudoku") || json["boxes"] == false {
        return unread("a puzzle other than sudoku");
    } else if json["cages"].as_array().is_some_and(|cages| !cages.is_empty()) {
        return unread("cages, as a killer has");
    }
    let length = |list: &Value| list.as_array().map(Vec::len);
    match length(&json["puzzle"][0]).zip(length(&json["puzzle"])).ok_or(Fault::Damaged(FORM))? {
        (9, 9) => {}
        (columns, rows) => return Err(Fault::Size(columns, rows)),
    }
    let charset = json["charset"].as_str().unwrap_or("123456789");
    let value = |grid: &str, cell: Cell| {
        let written = json[grid].get(cell.index() / 9)?.get(cell.index() % 9)?;
        let plain = ["value", "cell"].iter().find_map(|key| written.get(key)).unwrap_or(written);
        let symbol = plain.as_str().map_or_else(|| plain.to_string(), str::to_owned);
        let position = charset.chars().position(|known| symbol == known.to_string());
        Some(position.map_or(0, |index| index.min(9) as u8 + 1))
    };
    let cells = Cell::all().filter_map(|cell| match value("puzzle", cell)? {
        0 => Some((value("saved", cell).unwrap_or(0), false)),
        given => Some((given, true)),
    });
    let mut puzzle = from_cells(cells).ok_or(Fault::Damaged(FORM))?;
    puzzle.rules.diagonal = json["diagonal"] == true || kind.contains("diagonal");
    puzzle.rules.hyper = json["hyper"] == true || kind.contains("hyper");
    Ok(puzzle)
}
