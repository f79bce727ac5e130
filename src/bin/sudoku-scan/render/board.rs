//! Draws a grid as text. Each kind of cell has its own brackets as well as its own colour.

use std::collections::BTreeSet;

use anstyle::{AnsiColor, Style};
use sudoku_scan::{Cell, Digit, Look, Regions, Rules};

use super::Renderer;

/// Characters across a board with boxes, across a jigsaw, and between two boards.
const BOXED_WIDTH: usize = 33;
const JIGSAW_WIDTH: usize = 39;
const GAP: &str = "    ";

fn parts(look: Look) -> ([char; 2], Style, &'static str) {
    match look {
        Look::Given => (['[', ']'], Style::new().bold(), "given"),
        Look::Entry => (['(', ')'], AnsiColor::Cyan.on_default(), "your entry"),
        Look::Filled => ([' ', ' '], AnsiColor::Green.on_default(), "filled in"),
        Look::Corrected => (['*', '*'], AnsiColor::Magenta.on_default().bold(), "corrected"),
        Look::Doubtful => (['?', '?'], AnsiColor::Yellow.on_default().bold(), "doubtful"),
        Look::Differing => (['~', '~'], AnsiColor::Yellow.on_default(), "differs"),
        Look::Wrong => (['!', '!'], AnsiColor::Red.on_default().bold(), "wrong"),
        Look::Hinted => (['>', '<'], AnsiColor::Green.on_default().bold(), "look here"),
        _ => ([' ', ' '], Style::new().dimmed(), ""),
    }
}

impl Renderer<'_> {
    pub(super) fn styled(&self, text: &str, style: Style) -> String {
        if self.is_coloured { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    pub(super) fn cell(&self, symbol: &str, look: Look) -> String {
        let ([open, close], style, _) = parts(look);
        self.styled(&format!("{open}{symbol}{close}"), style)
    }
}

pub struct Board {
    heading: String,
    cells: Vec<(Option<Digit>, Look)>,
}

impl Board {
    pub fn new(heading: impl Into<String>, cell: impl Fn(Cell) -> (Option<Digit>, Look)) -> Board {
        Board { heading: heading.into(), cells: Cell::all().map(cell).collect() }
    }

    fn lines(&self, rules: &Rules, width: usize, renderer: &Renderer) -> Vec<String> {
        let shaded = rules.shaded_cells();
        let draw = |(cell, &(digit, look)): (Cell, &(Option<Digit>, Look))| {
            let blank = if shaded.contains(&cell) { "░" } else { "·" };
            renderer.cell(&digit.map_or(blank.to_owned(), |digit| digit.to_string()), look)
        };
        let cells = Vec::from_iter(Cell::all().zip(&self.cells).map(draw));
        let (columns, grid) = match &rules.regions {
            Some(regions) => ("    1   2   3   4   5   6   7   8   9", jigsaw(&cells, regions)),
            None => ("    1  2  3   4  5  6   7  8  9", boxed(&cells)),
        };
        let heading = format!("  {}", self.heading);
        [format!("{heading:width$}"), format!("{columns:width$}")].into_iter().chain(grid).collect()
    }
}

fn boxed(cells: &[String]) -> Vec<String> {
    let rule = |[left, cross, right]: [&str; 3]| {
        format!("  {left}{}{right}", ["─────────"; 3].join(cross))
    };
    let mut lines = vec![rule(["┌", "┬", "┐"])];
    for (cells, row) in cells.chunks(9).zip(1..) {
        let boxes = Vec::from_iter(cells.chunks(3).map(<[String]>::concat));
        lines.push(format!("{row} │{}│", boxes.join("│")));
        if row % 3 == 0 {
            lines.push(rule(if row < 9 { ["├", "┼", "┤"] } else { ["└", "┴", "┘"] }));
        }
    }
    lines
}

fn jigsaw(cells: &[String], regions: &Regions) -> Vec<String> {
    // By which of the four arms it has: up, down, left and right are 8, 4, 2 and 1.
    const CROSSINGS: [&str; 16] =
        [" ", "╶", "╴", "─", "╷", "┌", "┐", "┬", "╵", "└", "┘", "┴", "│", "├", "┤", "┼"];
    let region = |row: u8, column: u8| Cell::new(row, column).map(|cell| regions.of(cell));
    let ends_right = |row: u8, column: u8| region(row, column) != region(row, column + 1);
    let ends_below = |row: u8, column: u8| region(row, column) != region(row + 1, column);
    let rule = |row: u8| {
        let part = |column: u8| {
            let arms = [
                ends_right(row, column),
                ends_right(row + 1, column),
                ends_below(row, column),
                ends_below(row, column + 1),
            ];
            let crossing =
                CROSSINGS[arms.iter().fold(0, |index, &arm| 2 * index + usize::from(arm))];
            [
                crossing,
                if column == 9 {
                    ""
                } else if arms[3] {
                    "───"
                } else {
                    "   "
                },
            ]
        };
        format!("  {}", String::from_iter((0..=9).flat_map(part)))
    };
    let line = |(cells, row): (&[String], u8)| {
        let parts = cells.iter().zip(1..).flat_map(|(cell, column)| {
            [cell.as_str(), if ends_right(row, column) { "│" } else { " " }]
        });
        [format!("{row} │{}", String::from_iter(parts)), rule(row)]
    };
    [rule(0)].into_iter().chain(cells.chunks(9).zip(1..).flat_map(line)).collect()
}

/// The boards, two abreast where they fit, then a key to the looks that they use.
pub fn lines(boards: &[Board], rules: &Rules, renderer: &Renderer) -> Vec<String> {
    let width = if rules.regions.is_some() { JIGSAW_WIDTH } else { BOXED_WIDTH };
    let mut lines = Vec::new();
    for pair in boards.chunks(if renderer.width >= 2 * width + GAP.len() { 2 } else { 1 }) {
        let drawn = Vec::from_iter(pair.iter().map(|board| board.lines(rules, width, renderer)));
        let abreast =
            |row: usize| Vec::from_iter(drawn.iter().map(|lines| lines[row].as_str())).join(GAP);
        lines.extend((0..drawn[0].len()).map(|row| abreast(row).trim_end().to_owned()));
    }
    let looks: BTreeSet<Look> = boards.iter().flat_map(|b| &b.cells).map(|cell| cell.1).collect();
    let looks = looks.into_iter().filter(|look| *look != Look::Blank);
    let mut key =
        Vec::from_iter(looks.map(|look| format!("{} {}", renderer.cell("n", look), parts(look).2)));
    key.extend(rules.diagonal.then(|| " ░  on a diagonal".to_owned()));
    key.extend(rules.hyper.then(|| " ░  in a window".to_owned()));
    let per_line = if renderer.width >= 80 { 5 } else { 2 };
    lines.extend(key.chunks(per_line).map(|items| format!("  {}", items.join("   "))));
    lines
}
