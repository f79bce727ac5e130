//! Sets a board's cells among lines: those of its boxes, its regions or its cages.

use std::collections::HashMap;

use crate::board::{Board, Square};

/// By which of the four arms it has: up, down, left and right are 8, 4, 2 and 1.
const CROSSINGS: [char; 16] =
    [' ', '╶', '╴', '─', '╷', '┌', '┐', '┬', '╵', '└', '┘', '┴', '│', '├', '┤', '┼'];
/// Where a killer's boxes end within a cage.
const FAINT_ACROSS: char = '┄';
const FAINT_DOWN: char = '┊';

#[derive(Clone, Copy, PartialEq)]
pub enum Walls {
    /// Only where boxes end is there room for one.
    Boxes([usize; 2]),
    Regions,
    /// A cage's sum stands in the wall above it.
    Cages,
}

impl Walls {
    pub fn of(board: &Board) -> Walls {
        match board.box_size {
            _ if board.squares.iter().any(|square| square.cage.is_some()) => Walls::Cages,
            Some(size) => Walls::Boxes(size),
            None => Walls::Regions,
        }
    }
}

pub struct Frame {
    pub walls: Walls,
    /// A cell's characters across, and its lines.
    pub cell: [usize; 2],
    /// Whether there is a line between any two rows.
    pub is_airy: bool,
}

/// The squares by row and column, from 1.
struct Squares<'a>(HashMap<(usize, usize), &'a Square>, Walls);

impl Squares<'_> {
    fn at(&self, row: usize, column: usize) -> Option<&Square> {
        self.0.get(&(row, column)).copied()
    }

    fn has_wall(&self, a: (usize, usize), b: (usize, usize)) -> bool {
        let group = |(row, column)| {
            self.at(row, column)
                .map(|s| if self.1 == Walls::Cages { s.cage } else { Some(s.block) })
        };
        group(a) != group(b)
    }

    /// The kind of line between two neighbours.
    fn between(&self, a: (usize, usize), b: (usize, usize), [wall, faint]: [char; 2]) -> char {
        let block = |(row, column)| self.at(row, column).map(|square| square.block);
        match (self.has_wall(a, b), block(a) != block(b)) {
            (true, _) => wall,
            (false, true) => faint,
            (false, false) => ' ',
        }
    }

    /// At the bottom right of a cell.
    fn crossing(&self, row: usize, column: usize) -> char {
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(y, x)| (row + y, column + x));
        let arms = [(a, b), (c, d), (a, c), (b, d)].map(|(one, other)| self.has_wall(one, other));
        CROSSINGS[arms.iter().fold(0, |index, &arm| 2 * index + usize::from(arm))]
    }
}

impl Frame {
    fn has_room_after(&self, line: usize, axis: usize) -> bool {
        match self.walls {
            Walls::Boxes(size) => line.is_multiple_of(size[axis]),
            _ => true,
        }
    }

    fn margin(board: &Board) -> usize {
        board.side.to_string().len() + 1
    }

    pub fn width(&self, board: &Board) -> usize {
        let walls = (0..=board.side).filter(|&column| self.has_room_after(column, 1)).count();
        Frame::margin(board) + walls + board.side * self.cell[0]
    }

    /// With the numbers of the rows and columns. `draw` gives one of a cell's lines.
    pub fn lines(&self, board: &Board, draw: impl Fn(&Square, usize) -> String) -> Vec<String> {
        let place = |square: &Square| (square.cell.row().into(), square.cell.column().into());
        let squares = Squares(
            board.squares.iter().map(|square| (place(square), square)).collect(),
            self.walls,
        );
        let ([width, height], margin) = (self.cell, Frame::margin(board));
        let line = |label: &str, part: &dyn Fn(usize) -> String, wall: &dyn Fn(usize) -> char| {
            let mut line = format!("{label:>0$} ", margin - 1);
            for column in 0..=board.side {
                line.extend((column > 0).then(|| part(column)));
                line.extend(self.has_room_after(column, 1).then(|| wall(column)));
            }
            line
        };
        let number = |column: usize| {
            format!("{:^width$}", format!("{column:>0$}", width.saturating_sub(2).min(2)))
        };
        let mut lines = vec![line("", &number, &|_| ' ')];
        for row in 0..=board.side {
            let beside = |column: usize| {
                squares.between((row, column), (row, column + 1), ['│', FAINT_DOWN])
            };
            for part in (0..height).filter(|_| row > 0) {
                let label = if part == height / 2 { row.to_string() } else { String::new() };
                let cell = |column| {
                    squares.at(row, column).map_or(" ".repeat(width), |square| draw(square, part))
                };
                lines.push(line(&label, &cell, &beside));
            }
            let below = |column: usize| {
                let wall = squares.between((row, column), (row + 1, column), ['─', FAINT_ACROSS]);
                let sum = squares.at(row + 1, column).and_then(|square| square.sum.as_deref());
                sum.unwrap_or_default().chars().chain(std::iter::repeat(wall)).take(width).collect()
            };
            if self.is_airy || self.has_room_after(row, 0) {
                lines.push(line("", &below, &|column| squares.crossing(row, column)));
            }
        }
        lines
    }
}
