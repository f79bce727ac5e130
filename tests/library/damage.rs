//! Pictures with something on the grid, or right beside it.

use image::{Rgb, RgbImage, imageops};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut, draw_line_segment_mut};
use imageproc::rect::Rect;
use sudoku_scan::{Cell, Reason};

use crate::pictures::{assert_reads, corner_of, mapped, plain, read, reason};
use crate::support::*;

fn middle_of(cell: Cell) -> (i32, i32) {
    corner_of(cell).map(|at| (at + DRAWN_CELL / 2) as i32).into()
}

pub fn under_a_thumb(givens: &str, name: &str) -> RgbImage {
    let (mut picture, (x, y)) =
        (page(560, 560, &[(&drawn(givens), 50, 50)]), middle_of(cell(name)));
    draw_filled_circle_mut(&mut picture, (x + 30, y + 50), 44, Rgb([170, 115, 95]));
    picture
}

#[test]
fn a_needed_clue_under_a_thumb_is_named() {
    let found = read(&under_a_thumb(PUZZLE, "r1c1"));
    assert_eq!(reason(&found), Some(Reason::Hidden));
    assert!(doubts(&found).contains(&cell("r1c1")));
}

#[test]
fn a_spare_clue_under_a_thumb_does_not_stop_the_answer() {
    let found = read(&under_a_thumb(&changed(PUZZLE, "r2c1", 8), "r2c1"));
    assert_eq!(solution(&found).as_deref(), Some(SOLUTION));
}

#[test]
fn glare_is_no_blank() {
    let (x, y) = middle_of(cell("r1c1"));
    let glared = mapped(&plain().0, |column, row, _, level| {
        let distance = (column as f32 - x as f32).hypot(row as f32 - y as f32);
        let glare = (1.5 * (-(distance / 45.0).powi(2)).exp()).min(1.0);
        0.7 * level + (255.0 - 0.7 * level) * glare
    });
    assert!(doubts(&read(&glared)).contains(&cell("r1c1")));
}

#[test]
fn a_three_that_a_dark_blue_pen_made_a_perfect_eight_gives_no_other_answer() {
    for (three, _) in grid(PUZZLE).digits().filter(|(_, digit)| digit.value() == 3) {
        let (x, y) = middle_of(three);
        let eight = drawn(&changed(PUZZLE, &three.to_string(), 8));
        let picture = mapped(&eight, |column, row, channel, level| {
            let is_pen = (x - 14..x).contains(&(column as i32)) && (row as i32 - y).abs() < 18;
            if is_pen && channel == 2 { level + 0.4 * (255.0 - level) } else { level }
        });
        let found = read(&picture);
        let is_solved = solution(&found).as_deref() == Some(SOLUTION);
        assert!(is_solved || doubts(&found).contains(&three), "{three}");
    }
}

#[test]
fn a_pen_stroke_that_closes_a_three_gives_no_other_answer() {
    for (three, _) in grid(PUZZLE).digits().filter(|(_, digit)| digit.value() == 3) {
        let (mut picture, (x, y)) = (plain().0, middle_of(three));
        for x in (x - 8..x - 5).map(|x| x as f32) {
            let ends = [y - 10, y + 10].map(|y| (x, y as f32));
            draw_line_segment_mut(&mut picture, ends[0], ends[1], Rgb([30, 50, 170]));
        }
        let found = read(&picture);
        let is_solved = solution(&found).as_deref() == Some(SOLUTION);
        assert!(is_solved || doubts(&found).contains(&three), "{three}");
    }
}

#[test]
fn a_neighbour_never_shifts_the_window() {
    let (picture, side) = (plain().0, 9 * DRAWN_CELL + 4);
    let neighbour = imageops::crop_imm(&drawn(OTHER), 10, 10, side, side).to_image();
    for (gap, shown) in [(0, 1), (6, 2), (12, 3), (16, 1), (24, 5)] {
        let (left, beyond) = (DRAWN_MARGIN + side + gap, shown * DRAWN_CELL);
        let sheet = page(left + beyond, 480, &[(&picture, 0, 0), (&neighbour, left.into(), 10)]);
        for game in [read(&imageops::rotate90(&sheet)), read(&sheet)] {
            assert_eq!((written(&game), solution(&game)), (PUZZLE.into(), Some(SOLUTION.into())));
        }
    }
}

#[test]
fn a_number_pad_never_stretches_the_window() {
    for givens in [PUZZLE, &changed(PUZZLE, "r1c1", 0)] {
        for pitch in [48, 72, 96] {
            let mut screen = page(840, 520, &[(&drawn(givens), 20, 30)]);
            for key in 0..12 {
                let at = Rect::at(490 + key % 3 * pitch, 42 + key / 3 * pitch);
                let side = pitch as u32 - 8;
                draw_filled_rect_mut(&mut screen, at.of_size(side, side), Rgb([225; 3]));
            }
            assert_reads(&screen, &any_puzzle(givens));
        }
    }
}

#[test]
fn a_number_pad_with_small_keys_never_shifts_the_clues_beside_it() {
    let keys = drawn(&format!("{:.<81}", "123......456......789"));
    let mut keys = imageops::crop_imm(&keys, 12, 12, 3 * DRAWN_CELL, 3 * DRAWN_CELL).to_image();
    imageops::invert(&mut keys);
    for (side, left, top) in
        [(100, 20_u32, 110_u32), (108, 20, 146), (116, 150, 164), (124, 20, 146)]
    {
        let mut screen = drawn(PUZZLE);
        imageops::overlay(
            &mut screen,
            &imageops::thumbnail(&keys, side, side),
            left.into(),
            top.into(),
        );
        let is_under = |at: u32, start: u32| at + DRAWN_CELL > start && at < start + side;
        let found = read(&screen).givens().to_line();
        for cell in cells() {
            let [x, y] = corner_of(cell);
            let is_covered = is_under(x, left) && is_under(y, top);
            assert!(is_covered || value(&found, cell) == value(PUZZLE, cell), "{side}: {cell}");
        }
    }
}
