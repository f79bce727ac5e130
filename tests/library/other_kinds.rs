//! Pictures of puzzles that look like a classic one, or like none, but have their own rules.

use image::{Rgb, RgbImage, imageops};
use imageproc::drawing::{draw_filled_rect_mut, draw_hollow_circle_mut};
use imageproc::rect::Rect;
use sudoku_scan::{Error, NoGrid, Outcome, Reason, Status, read};

use crate::pictures::corner_of;
use crate::support::*;

/// `PUZZLE` without a clue that it needs.
fn lacking() -> String {
    changed(PUZZLE, "r5c2", 0)
}

fn large(text: &str) -> RgbImage {
    decoded(&any_puzzle(text).draw().to_png().unwrap())
}

#[track_caller]
fn assert_read_as(text: &str, status: Status) {
    let game = read(&png(&large(text))).unwrap();
    assert_eq!((game.puzzle(), game.solve().status()), (&any_puzzle(text), status));
}

#[track_caller]
fn assert_has_other_rules(picture: &RgbImage) {
    let outcome = read(&png(picture)).unwrap().solve();
    let Outcome::Uncertain(doubt) = outcome else { panic!("{outcome}") };
    assert_eq!((doubt.reason, doubt.question), (Reason::OtherRules, None));
}

fn fill(picture: &mut RgbImage, [x, y, width, height]: [u32; 4], colour: [u8; 3]) {
    draw_filled_rect_mut(picture, Rect::at(x as i32, y as i32).of_size(width, height), Rgb(colour));
}

#[test]
fn a_killer_with_few_cages_keeps_them() {
    let cages = "13:r5c1,r5c2 9:r1c4,r1c5 18:r7c5,r7c6,r7c7";
    assert_read_as(&format!("#C cages {cages}\n{}", lacking()), Status::Unique);
}

#[test]
fn a_killer_is_read_with_its_diagonals() {
    assert_read_as(MIXED_RULES[1], Status::Unique);
}

#[test]
fn a_small_killer_needs_no_clues() {
    let cages = "3:r1c1,r1c2 9:r1c3,r1c4,r2c4 8:r2c1,r2c2,r3c2 5:r2c3,r3c3 6:r3c1,r4c1 5:r4c2,r4c3 4:r3c4,r4c4";
    let text = format!("#C cages {cages}\n....\n....\n....\n....");
    assert_read_as(&text, Status::Unique);
}

#[test]
fn a_sharp_killer_with_several_solutions_is_called_that_at_once() {
    let in_row = |row: u8, first: u8| {
        let cells = (first..first + 3).map(|column| cell(&format!("r{row}c{column}")));
        let sum: u8 = cells.clone().map(|cell| value(SOLUTION, cell)).sum();
        format!("{sum}:{}", Vec::from_iter(cells.map(|cell| cell.to_string())).join(","))
    };
    let cages = Vec::from_iter((1..=9).flat_map(|row| [1, 4, 7].map(|first| in_row(row, first))));
    assert_read_as(&format!("#C cages {}\n{BLANK}", cages.join(" ")), Status::Multiple);
}

#[test]
fn circles_in_cells_are_signs_of_other_rules() {
    let plain = drawn(&lacking());
    assert_eq!(read(&png(&plain)).unwrap().solve().status(), Status::Multiple);
    let mut circled = plain;
    for [x, y] in cells().filter(|&cell| value(PUZZLE, cell) == 0).step_by(3).map(corner_of) {
        draw_hollow_circle_mut(&mut circled, (x as i32 + 24, y as i32 + 24), 18, Rgb([130; 3]));
    }
    assert_has_other_rules(&circled);
}

#[test]
fn numbers_outside_the_grid_matter_only_if_its_clues_are_not_enough() {
    let digits = drawn(SOLUTION);
    let with_numbers = |givens: &str, top: i64| {
        let mut picture = page(560, 560, &[(&drawn(givens), 60, 60)]);
        for (line, [x, y]) in (0..9).zip(cells().map(corner_of)) {
            let digit = imageops::crop_imm(&digits, x + 6, y + 6, 36, 36).to_image();
            let (digit, along) = (imageops::thumbnail(&digit, 24, 24), 84 + 48 * line);
            imageops::overlay(&mut picture, &digit, along, top);
        }
        picture
    };
    let (above, below) = (40, 512);
    assert_has_other_rules(&with_numbers(&lacking(), above));
    let proper = read(&png(&with_numbers(PUZZLE, above))).unwrap();
    assert_eq!(solution(&proper).as_deref(), Some(SOLUTION));
    // Below the grid, they are a number pad.
    let with_a_pad = read(&png(&with_numbers(&lacking(), below))).unwrap();
    assert_eq!(with_a_pad.solve().status(), Status::Multiple);
}

#[test]
fn other_symbols_are_named_as_the_cause() {
    let mut picture = drawn(BLANK);
    for cell in cells().filter(|&cell| value(PUZZLE, cell) > 0) {
        let ([x, y], digit) = (corner_of(cell), u32::from(value(PUZZLE, cell)));
        for stroke in 0..=digit % 3 {
            fill(&mut picture, [x + 11, y + 34 - 10 * stroke, 26, 3], [0; 3]);
        }
        for stroke in 0..digit / 4 {
            fill(&mut picture, [x + 22 - 7 * stroke, y + 11, 3, 26], [0; 3]);
        }
    }
    assert!(matches!(read(&png(&picture)), Err(Error::NoGrid(NoGrid::Symbols))));
}
