//! What goes with a puzzle's digits, as keys and words. Files have them as `#C` lines, links as
//! pairs, and stored games as a map.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::sudoku::{
    Cage, Cell, Cells, Grid, Layout, Pencil, Pencilled, Puzzle, Regions, Rules, Shape, Symbols,
    Variant,
};

/// In the order in which they are written and applied, as each may need those before it.
pub const KEYS: [&str; 11] = [
    "shape",
    "box",
    "symbols",
    "regions",
    "cages",
    "rules",
    "marks",
    "pencil",
    "assumed",
    "uncertain",
    "unclear",
];
/// As the releases wrote them, `rules` comes before what it needs.
const WRITTEN_ORDER: [&str; 11] = [
    "shape",
    "box",
    "symbols",
    "rules",
    "regions",
    "cages",
    "marks",
    "pencil",
    "assumed",
    "uncertain",
    "unclear",
];
/// Only a saved file has this key.
pub const SOURCE: &str = "source";

fn joined<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}

/// Only the fields that differ from those of a plain classic puzzle.
pub fn of(puzzle: &Puzzle) -> impl Iterator<Item = (&'static str, String)> {
    let rules @ Rules { shape, symbols, .. } = puzzle.layout.rules();
    let words = move |key: &str| match key {
        "shape" | "box" | "symbols" if *shape == Shape::CLASSIC => String::new(),
        "shape" => shape.to_string(),
        "box" => shape.box_size().map(|length| length.to_string()).join("x"),
        "symbols" if symbols.is_numbered() => format!("{symbols} numbered"),
        "symbols" => symbols.to_string(),
        "rules" => joined(rules.variant().names()),
        "regions" => joined(&rules.regions),
        "cages" => joined(&rules.cages),
        "marks" => joined(puzzle.marks.iter().map(|(c, m)| format!("{c}={}", m.spelled(*symbols)))),
        "pencil" => joined(puzzle.pencil.word()),
        "assumed" => joined(puzzle.assumed),
        "uncertain" => joined(puzzle.uncertain),
        _ => joined(puzzle.unclear_entries),
    };
    WRITTEN_ORDER.into_iter().map(move |key| (key, words(key))).filter(|field| !field.1.is_empty())
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split([' ', '\t', ',']).filter(|word| !word.is_empty())
}

/// Fails with the cause.
pub fn apply(puzzle: &mut Puzzle, key: &str, text: &str) -> Result<(), String> {
    let (shape, mut rules) = (puzzle.layout.shape(), puzzle.layout.rules().clone());
    match key {
        "shape" if Shape::named(text).is_some_and(|named| named.side() == shape.side()) => {}
        "shape" => {
            return Err(format!("the shape is said to be {text:?}, but the grid is {shape}"));
        }
        "box" => rules.shape = with_box(shape, text)?,
        "symbols" => rules.symbols = symbols(text, shape)?,
        "regions" => {
            let unsound = || {
                format!(
                    "regions are {} letters, with one letter for each of {} regions",
                    shape.cell_count(),
                    shape.digit_count()
                )
            };
            let letters = String::from_iter(words(text));
            rules.regions = Some(Regions::from_letters(&letters, shape).ok_or_else(unsound)?);
        }
        "cages" => rules.add_cages(cages(text)?),
        "rules" => {
            let variant: Variant = text.parse().map_err(cause)?;
            rules.has_all_for(variant).map_err(cause)?;
            rules.diagonal |= variant.diagonal;
            rules.hyper |= variant.hyper;
        }
        "marks" => add_marks(puzzle, text)?,
        "pencil" => puzzle.set_pencil(Pencil::named(text).unwrap_or_default()),
        "assumed" => puzzle.assumed |= cells(text, shape)? & puzzle.givens.filled_cells(),
        "uncertain" => puzzle.uncertain |= cells(text, shape)?,
        _ => puzzle.unclear_entries |= cells(text, shape)?,
    }
    if rules != *puzzle.layout.rules() {
        lay_out(puzzle, Layout::new(rules).map_err(cause)?)?;
    }
    Ok(())
}

fn cause(error: impl ToString) -> String {
    error.to_string()
}

/// The same characters under a layout whose boxes or symbols may differ.
fn lay_out(puzzle: &mut Puzzle, layout: Layout) -> Result<(), String> {
    for grid in [&mut puzzle.givens, &mut puzzle.entries] {
        *grid = grid.respelled(puzzle.layout.symbols(), layout.shape(), layout.symbols())?;
    }
    puzzle.layout = layout;
    Ok(())
}

fn with_box(shape: Shape, text: &str) -> Result<Shape, String> {
    let lengths = text.split_once(['x', 'X']).and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
    let shaped = lengths.and_then(|(rows, columns)| shape.with_box(rows, columns));
    shaped.ok_or_else(|| {
        format!("a {shape} grid can't have boxes of {text:?}; write rows x columns, as in 2x3")
    })
}

fn symbols(text: &str, shape: Shape) -> Result<Symbols, String> {
    let is_numbered = words(text).any(|word| word.eq_ignore_ascii_case("numbered"));
    let characters = words(text).next().unwrap_or_default();
    Symbols::named(characters, shape.digit_count(), is_numbered).ok_or_else(|| {
        format!(
            "{characters:?} are not the {} symbols of a {shape} grid, in order",
            shape.digit_count()
        )
    })
}

pub fn cages(text: &str) -> Result<Vec<Cage>, String> {
    // People put a space after a comma.
    text.replace(", ", ",")
        .split_whitespace()
        .map(|word| Cage::parse(word).map_err(cause))
        .collect()
}

fn cell(name: &str, shape: Shape) -> Result<Cell, String> {
    let cell: Cell = name.parse().map_err(cause)?;
    shape.has(cell).then_some(cell).ok_or_else(|| format!("{cell} is not a cell of a {shape} grid"))
}

fn cells(text: &str, shape: Shape) -> Result<Cells, String> {
    words(text).map(|name| cell(name, shape)).collect()
}

fn add_marks(puzzle: &mut Puzzle, text: &str) -> Result<(), String> {
    let symbols = puzzle.layout.symbols();
    for word in text.split_whitespace() {
        let (name, digits) = word.trim_end_matches(',').split_once('=').unwrap_or((word, ""));
        let unsound =
            || format!("{word:?} is not a cell with marks from {}, as in r1c8=38", symbols.range());
        let marks = Pencilled::parse(digits, symbols).ok_or_else(unsound)?;
        puzzle.marks.set(cell(name, puzzle.layout.shape())?, marks);
    }
    puzzle.drop_covered_marks();
    Ok(())
}

/// From the fields of [`KEYS`], `givens` and perhaps `entries`.
pub fn puzzle(field: impl Fn(&str) -> Option<String>) -> Result<Puzzle, String> {
    let name = field("shape").unwrap_or_else(|| Shape::CLASSIC.to_string());
    let shape = Shape::named(&name).ok_or_else(|| format!("{name:?} is no shape that is known"))?;
    let symbols =
        field("symbols").map_or(Ok(Symbols::usual(shape)), |text| symbols(&text, shape))?;
    let grid = |key: &str, text: String| {
        Grid::from_line(&text, shape, symbols).ok_or_else(|| {
            format!("its {key} are cut short or damaged: they are not the cells of a {shape} grid")
        })
    };
    let givens = grid("givens", field("givens").unwrap_or_default())?;
    let mut puzzle = Puzzle::new(Layout::plain(shape, symbols), givens);
    if let Some(entries) = field("entries") {
        puzzle.take_entries(&grid("entries", entries)?);
    }
    for (key, text) in KEYS.into_iter().filter_map(|key| Some((key, field(key)?))) {
        if !text.is_empty() {
            apply(&mut puzzle, key, &text)?;
        }
    }
    Ok(puzzle)
}

impl Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grids = [("givens", &self.givens), ("entries", &self.entries)];
        let grids = grids.map(|(key, grid)| (key, grid.to_line(self.layout.symbols())));
        serializer.collect_map(grids.into_iter().chain(of(self)))
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Puzzle, D::Error> {
        let fields = BTreeMap::<String, String>::deserialize(deserializer)?;
        puzzle(|key| fields.get(key).cloned()).map_err(serde::de::Error::custom)
    }
}
