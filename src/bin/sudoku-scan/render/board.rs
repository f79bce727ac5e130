//! Draws a grid as text. Each kind of cell has its own brackets as well as its own colour.

use anstyle::{AnsiColor, Style};
use sudoku_scan::{Cell, Digit};

/// Characters across a board.
const WIDTH: usize = 33;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Given,
    Entry,
    Filled,
    Corrected,
    Doubtful,
    Differing,
    Wrong,
    Blank,
}

impl Look {
    fn parts(self) -> ([char; 2], Style, &'static str) {
        match self {
            Look::Given => (['[', ']'], Style::new().bold(), "given"),
            Look::Entry => (['(', ')'], AnsiColor::Cyan.on_default(), "your entry"),
            Look::Filled => ([' ', ' '], AnsiColor::Green.on_default(), "filled in"),
            Look::Corrected => (['*', '*'], AnsiColor::Magenta.on_default().bold(), "corrected"),
            Look::Doubtful => (['?', '?'], AnsiColor::Yellow.on_default().bold(), "doubtful"),
            Look::Differing => (['~', '~'], AnsiColor::Yellow.on_default(), "differs"),
            Look::Wrong => (['!', '!'], AnsiColor::Red.on_default().bold(), "wrong"),
            Look::Blank => ([' ', ' '], Style::new().dimmed(), ""),
        }
    }

    fn draw(self, symbol: char, is_coloured: bool) -> String {
        let ([open, close], style, _) = self.parts();
        let style = if is_coloured { style } else { Style::new() };
        format!("{style}{open}{symbol}{close}{style:#}")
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

    fn lines(&self, is_coloured: bool) -> Vec<String> {
        let rule = |[left, cross, right]: [&str; 3]| {
            format!("  {left}{}{right}", ["─────────"; 3].join(cross))
        };
        let draw = |&(digit, look): &(Option<Digit>, Look)| {
            look.draw(digit.map_or('·', |digit| char::from(b'0' + digit.get())), is_coloured)
        };
        let heading = format!("  {}", self.heading);
        let columns = "    1  2  3   4  5  6   7  8  9";
        let mut lines =
            vec![format!("{heading:WIDTH$}"), format!("{columns:WIDTH$}"), rule(["┌", "┬", "┐"])];
        for (cells, row) in self.cells.chunks(9).zip(1..) {
            let boxes: Vec<String> =
                cells.chunks(3).map(|three| three.iter().map(draw).collect()).collect();
            lines.push(format!("{row} │{}│", boxes.join("│")));
            if row % 3 == 0 {
                lines.push(rule(if row < 9 {
                    ["├", "┼", "┤"]
                } else {
                    ["└", "┴", "┘"]
                }));
            }
        }
        lines
    }
}

/// The boards two abreast, then a key to the looks that they use.
pub fn lines(boards: &[Board], is_coloured: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for pair in boards.chunks(2) {
        let drawn: Vec<Vec<String>> = pair.iter().map(|board| board.lines(is_coloured)).collect();
        let abreast = |row: usize| {
            drawn.iter().map(|lines| lines[row].as_str()).collect::<Vec<_>>().join("    ")
        };
        lines.extend((0..drawn[0].len()).map(|row| abreast(row).trim_end().to_owned()));
    }
    let looks: std::collections::BTreeSet<Look> =
        boards.iter().flat_map(|b| &b.cells).map(|cell| cell.1).collect();
    let key = looks.into_iter().filter(|look| *look != Look::Blank);
    let key: Vec<String> =
        key.map(|look| format!("{} {}", look.draw('n', is_coloured), look.parts().2)).collect();
    lines.push(format!("  {}", key.join("   ")));
    lines
}
