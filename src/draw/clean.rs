//! A clean drawing of a puzzle that has no photo.

use image::{Rgb, RgbImage};
use imageproc::drawing::{draw_filled_rect_mut, draw_line_segment_mut};
use imageproc::rect::Rect;

use super::overlay::DIGIT_HEIGHT;
use super::sprite::Sprite;
use super::{Overlay, ruling};
use crate::picture::Canvas;
use crate::sudoku::Puzzle;
use crate::vision::geometry::Point;
use crate::vision::mesh::Mesh;

/// Pixels of a cell, and of the margin around the grid.
const CELL: u32 = 96;
const MARGIN: u32 = 24;

impl Canvas {
    /// A clean drawing of the puzzle and its rules, with the overlay.
    pub fn grid(puzzle: &Puzzle, overlay: &Overlay) -> Canvas {
        let position = |line: u8| MARGIN + u32::from(line) * CELL;
        let side = position(9) + MARGIN;
        let mut pixels = RgbImage::from_pixel(side, side, Rgb([255; 3]));
        let mut fill = |[from, to]: [[u8; 2]; 2], width: u32, level: u8| {
            let ([left, top], [right, bottom]) = (from.map(position), to.map(position));
            let corner = Rect::at((left - width / 2) as i32, (top - width / 2) as i32);
            let area = corner.of_size(right - left + width, bottom - top + width);
            draw_filled_rect_mut(&mut pixels, area, Rgb([level; 3]));
        };
        for cell in ruling::shaded_cells(&puzzle.rules) {
            fill([[cell.column() - 1, cell.row() - 1], [cell.column(), cell.row()]], 0, 215);
        }
        for side in ruling::sides(&puzzle.rules) {
            fill(side.ends, if side.is_heavy { 6 } else { 2 }, 30);
        }
        for ends in ruling::diagonals(&puzzle.rules) {
            for offset in [-1.0, 0.0, 1.0] {
                let [from, to] =
                    ends.map(|[x, y]| (position(x) as f32 + offset, position(y) as f32));
                draw_line_segment_mut(&mut pixels, from, to, Rgb([130; 3]));
            }
        }
        let mesh =
            Mesh::from_fn(|x, y| Point::new(position(x as u8) as f32, position(y as u8) as f32));
        for (grid, height, colour) in [
            (puzzle.givens, DIGIT_HEIGHT, [20; 3]),
            (puzzle.entries, 0.8 * DIGIT_HEIGHT, [70, 90, 170]),
        ] {
            for (cell, digit) in grid.digits() {
                let sprite = Sprite::new(&mesh, cell.index());
                sprite.text(digit.symbol(), Point::repeat(0.5), height).paint(&mut pixels, colour);
            }
        }
        overlay.draw(&mut pixels, &mesh, &puzzle.written());
        Canvas(pixels)
    }
}
