//! Other grids and patterns: none passes for a sudoku, or hides one.

use image::{Rgb, RgbImage, imageops};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;
use proptest::prelude::*;
use sudoku_scan::{Error, NoGrid, Status, read};

use crate::pictures::{corner_of, plain, resized};
use crate::seeded;
use crate::support::*;

fn no_grid(picture: &RgbImage) -> NoGrid {
    match read(&png(picture)) {
        Err(Error::NoGrid(reason)) => reason,
        other => panic!("{other:?}"),
    }
}

#[test]
fn other_grids_get_their_reason() {
    let six = imageops::crop_imm(&plain().0, 0, 0, 303, 303).to_image();
    assert!(no_grid(&page(500, 500, &[(&six, 90, 90)])).to_string().contains("6x6"));
    let four = imageops::crop_imm(&plain().0, 8, 8, 200, 200).to_image();
    assert!(no_grid(&resized(&four, 3.0)).to_string().contains("4x4"));

    let mut crossword = drawn(BLANK);
    for [x, y] in cells().step_by(4).map(corner_of) {
        draw_filled_rect_mut(
            &mut crossword,
            Rect::at(x as i32, y as i32).of_size(DRAWN_CELL, DRAWN_CELL),
            Rgb([20; 3]),
        );
    }
    assert_eq!(no_grid(&crossword), NoGrid::NotASudoku);
    assert_eq!(no_grid(&drawn(&"123456789".repeat(9))), NoGrid::NotASudoku);
    assert_eq!(no_grid(&page(400, 300, &[])), NoGrid::NotFound);
    assert_eq!(no_grid(&page(1, 5000, &[])), NoGrid::TooSmall);
}

fn squared_paper(width: u32, height: u32, pitch: u32) -> RgbImage {
    let is_ruled = |at: u32| at % pitch < 1 + pitch / 24;
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([if is_ruled(x) || is_ruled(y) { 120 } else { 235 }; 3])
    })
}

#[test]
fn squared_paper_is_no_empty_sudoku_however_its_lines_beat() {
    for pitch in [4, 5, 6, 7, 9, 10, 13, 17, 24, 45] {
        let found = read(&png(&squared_paper(1008, 756, pitch)));
        assert!(matches!(found, Err(Error::NoGrid(_))), "squares of {pitch} pixels");
    }
}

#[test]
fn a_pattern_around_a_small_puzzle_does_not_use_up_the_search() {
    let (picture, puzzle) = plain();
    let cutting = page(400, 400, &[(&resized(&picture, 0.7), 40, 40)]);
    for pitch in [7, 13, 24, 60] {
        let mut table = squared_paper(1600, 1200, pitch);
        imageops::overlay(&mut table, &cutting, 1000, 150);
        let found = read(&png(&table)).map(|found| found.givens());
        assert_eq!(found.ok(), Some(puzzle.givens()), "squares of {pitch} pixels");
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn arbitrary_small_pictures_give_no_solution(
        width in 1..200u32,
        height in 1..200u32,
        pitch in 1..24u32,
        pattern in prop::collection::vec(any::<u8>(), 1..300),
    ) {
        let picture = RgbImage::from_fn(width, height, |x, y| {
            let is_line = pitch > 6 && (x % pitch == 0 || y % pitch == 0);
            Rgb([if is_line { 0 } else { pattern[(x / 3 + y / 2 * 67) as usize % pattern.len()] | 0x40 }; 3])
        });
        if let Ok(found) = read(&png(&picture)) {
            prop_assert_ne!(found.solve().status(), Status::Unique);
        }
    }
}
