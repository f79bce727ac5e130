//! Draws the candidates that a step starts from, with its pattern, in 40 columns.

use anstyle::{AnsiColor, Style};
use sudoku_scan::{Cell, Digit, Look, Position, ShownStep, View};

use super::Renderer;

const PATTERN: Style = AnsiColor::Green.on_default().bold();
const ELIMINATED: Style = AnsiColor::Red.on_default().bold();

pub fn lines(
    view: &View,
    step: &ShownStep,
    position: &Position,
    renderer: &Renderer,
) -> Vec<String> {
    let has_boxes = view.puzzle.rules.regions.is_none();
    let joined = |cells: Vec<String>| {
        Vec::from_iter(cells.chunks(3).map(<[String]>::concat)).join(if has_boxes {
            "│"
        } else {
            " "
        })
    };
    let mut lines =
        vec![format!("  {}", joined(Vec::from_iter((1..=9).map(|column| format!(" c{column} ")))))];
    for row in 1..=9 {
        lines.push(match row {
            1 | 4 | 7 if has_boxes => format!("  {}", ["────────────"; 3].join("┼")),
            _ => format!("  {}", joined(vec!["    ".to_owned(); 9])),
        });
        for third in 0..3 {
            let cells = (1..=9).filter_map(|column| Cell::new(row, column));
            let parts = cells.map(|cell| match position.digit(cell) {
                Some(digit) if third == 1 => {
                    let look = view.puzzle.givens[cell].map_or(Look::Entry, |_| Look::Given);
                    format!(" {}", renderer.cell(&digit.to_string(), look))
                }
                Some(_) => "    ".to_owned(),
                None => three_candidates(cell, third, step, position, renderer),
            });
            let label = if third == 1 { format!("r{row}") } else { "  ".to_owned() };
            lines.push(label + &joined(parts.collect()));
        }
    }
    let mut key = format!("  {} in the pattern", renderer.styled("*", PATTERN));
    if !step.eliminated.is_empty() {
        key += &format!("   {} ruled out", renderer.styled("x", ELIMINATED));
    }
    lines.iter().chain([&key]).map(|line| line.trim_end().to_owned()).collect()
}

/// One of a cell's three lines. A star before it says that it has a part of the pattern.
fn three_candidates(
    cell: Cell,
    third: u8,
    step: &ShownStep,
    position: &Position,
    renderer: &Renderer,
) -> String {
    let digits = (1..=3).filter_map(|slot| Digit::new(3 * third + slot));
    let is_in_pattern = |digit: Digit| step.pattern.contains(&(cell, digit));
    let draw = |digit: Digit| match position.candidates(cell).any(|candidate| candidate == digit) {
        false => renderer.styled("·", Style::new().dimmed()),
        true if step.eliminated.contains(&(cell, digit)) => renderer.styled("x", ELIMINATED),
        true if is_in_pattern(digit) => renderer.styled(&digit.to_string(), PATTERN),
        true => digit.to_string(),
    };
    let star = if digits.clone().any(is_in_pattern) {
        renderer.styled("*", PATTERN)
    } else {
        " ".to_owned()
    };
    [star].into_iter().chain(digits.map(draw)).collect()
}
