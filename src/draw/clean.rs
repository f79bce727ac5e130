//! A clean drawing of a puzzle that has no photo.

use image::{Rgb, RgbImage};
use imageproc::drawing::{draw_filled_rect_mut, draw_line_segment_mut};
use imageproc::rect::Rect;

use super::Overlay;
use super::overlay::DIGIT_HEIGHT;
use super::shading::{shaded_cells, traced_diagonals};
use super::sprite::{Colour, Sprite};
use crate::picture::Canvas;
use crate::sudoku::{Cell, Cells, Layout, Puzzle};
use crate::vision::geometry::Point;
use crate::vision::mesh::Quad;

/// Pixels of a cell, of the margin around the grid, and from one dash of a cage to the next.
const CELL: f32 = 96.0;
const MARGIN: f32 = 24.0;
const DASH: f32 = 10.0;
/// In cells.
const SUM_HEIGHT: f32 = 0.16;
const MARK_HEIGHT: f32 = 0.5;
const PRINT: Colour = [20; 3];
const PENCIL: Colour = [70, 90, 170];

fn position(point: [f32; 2]) -> Point {
    Point::from(point.map(|along| MARGIN + along * CELL))
}

fn quad(cell: Cell) -> Quad {
    Quad(
        [[0, 0], [1, 0], [0, 1], [1, 1]]
            .map(|[x, y]| position([cell.x + x, cell.y + y].map(f32::from))),
    )
}

/// The rectangle between two points, grown by `width`.
fn fill(pixels: &mut RgbImage, [from, to]: [Point; 2], width: f32, level: u8) {
    let (corner, size) =
        (from.inf(&to).add_scalar(-width / 2.0), (to - from).abs().add_scalar(width));
    let area = Rect::at(corner.x as i32, corner.y as i32).of_size(size.x as u32, size.y as u32);
    draw_filled_rect_mut(pixels, area, Rgb([level; 3]));
}

/// The puzzle with its rules, entries and marks, and then the overlay.
pub fn clean_grid(puzzle: &Puzzle, overlay: Option<&Overlay>) -> Canvas {
    let layout = &puzzle.layout;
    let side = (2.0 * MARGIN + CELL * layout.shape().side() as f32) as u32;
    let mut pixels = RgbImage::from_pixel(side, side, Rgb([255; 3]));
    rule(&mut pixels, layout);
    add_cages(&mut pixels, layout);
    for (grid, height, colour) in
        [(&puzzle.givens, DIGIT_HEIGHT, PRINT), (&puzzle.entries, 0.8 * DIGIT_HEIGHT, PENCIL)]
    {
        for (cell, digit) in grid.digits() {
            Sprite::new(quad(cell))
                .text(layout.label(digit), Point::repeat(0.5), height)
                .paint(&mut pixels, colour);
        }
    }
    add_marks(&mut pixels, puzzle, overlay.map_or(Cells::NONE, |own| own.digits.filled_cells()));
    overlay.inspect(|overlay| overlay.draw(&mut pixels, quad, &puzzle.written()));
    Canvas(pixels)
}

fn rule(pixels: &mut RgbImage, layout: &Layout) {
    for Quad([first, .., last]) in shaded_cells(layout).iter().map(quad) {
        fill(pixels, [first, last], 0.0, 215);
    }
    let ruling = layout.ruling();
    ruling.thin.iter().for_each(|line| fill(pixels, line.map(position), 2.0, 30));
    ruling.heavy.iter().for_each(|line| fill(pixels, line.map(position), 6.0, 30));
    for [from, to] in traced_diagonals(layout).iter().map(|line| line.map(position)) {
        for offset in [-1.0, 0.0, 1.0] {
            draw_line_segment_mut(
                pixels,
                (from.x + offset, from.y),
                (to.x + offset, to.y),
                Rgb([130; 3]),
            );
        }
    }
}

fn add_cages(pixels: &mut RgbImage, layout: &Layout) {
    for [from, to] in layout.ruling().cages.iter().map(|line| line.map(position)) {
        let count = ((to - from).norm() / DASH).round();
        for dash in (0..count as usize).map(|dash| dash as f32) {
            fill(pixels, [0.3, 0.7].map(|part| from.lerp(&to, (dash + part) / count)), 2.0, 90);
        }
    }
    for (cell, sum) in
        layout.cages().iter().filter_map(|cage| Some((quad(cage.first()), cage.sum?.to_string())))
    {
        let end = Point::new(0.1 + 0.7 * SUM_HEIGHT * sum.len() as f32, 0.1 + SUM_HEIGHT);
        let (start, paper) =
            (Point::repeat(0.05), pixels[(cell.at(end).x as u32, cell.at(end).y as u32)]);
        fill(pixels, [start, end].map(|point| cell.at(point)), 0.0, paper[0]);
        Sprite::new(cell).text(&sum, (start + end) / 2.0, SUM_HEIGHT).paint(pixels, PRINT);
    }
}

/// Each digit has its own place in a cell. `covered` cells get a digit instead.
fn add_marks(pixels: &mut RgbImage, puzzle: &Puzzle, covered: Cells) {
    let layout = &puzzle.layout;
    let across = (layout.shape().digit_count() as f32).sqrt().ceil();
    let (start, span) = if layout.cages().is_empty() { (0.08, 0.84) } else { (0.24, 0.64) };
    for (cell, marks) in puzzle.marks.iter().filter(|(cell, _)| !covered.has(*cell)) {
        let sprite = marks.digits.iter().fold(Sprite::new(quad(cell)), |sprite, digit| {
            let slot =
                Point::new(digit.index() as f32 % across, (digit.index() as f32 / across).floor());
            let middle = (slot.add_scalar(0.5) * span / across).add_scalar(start);
            sprite.text(layout.label(digit), middle, MARK_HEIGHT * span / across)
        });
        sprite.paint(pixels, PENCIL);
    }
}
