//! A part of a puzzle is never solved as the whole, and the lines say what the regions are.

use image::{Rgb, RgbImage, imageops};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;
use sudoku_scan::{Status, read};

use crate::support::*;

fn clean(text: &str, side: u32) -> RgbImage {
    imageops::thumbnail(&decoded(&any_puzzle(text).draw().to_png().unwrap()), side, side)
}

#[track_caller]
fn assert_no_verdict(picture: &RgbImage, case: impl std::fmt::Debug) {
    let status = read(&png(picture)).map(|game| game.solve().status());
    assert!(matches!(status, Err(_) | Ok(Status::Uncertain)), "{case:?}: {status:?}");
}

#[test]
fn a_cropped_samurai_has_no_verdict() {
    let whole = clean(SAMURAI, 1050);
    for part @ [x, y, width, height] in
        [[0, 0, 560, 560], [0, 0, 800, 700], [250, 0, 800, 850], [230, 230, 600, 600]]
    {
        assert_no_verdict(&imageops::crop_imm(&whole, x, y, width, height).to_image(), part);
    }
}

#[test]
fn one_of_two_overlapping_grids_has_no_verdict() {
    for (boxes, paper) in [(1, 255), (2, 255), (1, 70)] {
        let (shift, side) = (i64::from(3 * boxes * DRAWN_CELL), 9 * DRAWN_CELL + 4);
        let [under, over] = [OTHER, PUZZLE]
            .map(|line| imageops::crop_imm(&drawn(line), 10, 10, side, side).to_image());
        let mut sheet = RgbImage::from_pixel(800, 800, Rgb([paper; 3]));
        imageops::overlay(&mut sheet, &under, 30 + shift, 30 + shift);
        imageops::overlay(&mut sheet, &over, 30, 30);
        assert_no_verdict(&sheet, (boxes, paper));
    }
}

#[test]
fn a_cut_6x6_is_no_4x4() {
    let whole = clean("..3.41\n1.4.2.\n.1.3..\n3.2..4\n......\n......", 380);
    for side in [275, 285, 295] {
        assert_no_verdict(&imageops::crop_imm(&whole, 0, 0, side, side).to_image(), side);
    }
}

#[test]
fn a_9x9_that_is_cut_along_its_lines_is_no_smaller_puzzle() {
    // One has no 9 to tell it from an 8x8. The other would be a 6x6 but for its 7.
    let with_a_seven = ["..3.47", "1.4.2.", ".1.3..", "3.2..4", ".3..1.", "2..5.."]
        .map(|row| format!("{row}..."))
        .concat();
    for (line, side) in [(PUZZLE.replace('9', "."), 8), (format!("{with_a_seven:.<81}"), 6)] {
        let end = DRAWN_MARGIN + side * DRAWN_CELL + 4;
        let part = imageops::crop_imm(&drawn(&line), 0, 0, end, end).to_image();
        let found = read(&png(&part)).map(|game| game.givens().rows().len());
        assert!(!matches!(found, Ok(rows) if rows != 9), "{side}: {found:?}");
    }
}

#[test]
fn a_small_grid_with_even_lines_has_plain_boxes() {
    for (text, side) in SIZES.into_iter().zip([4, 6, 6]) {
        let mut picture = clean(text, 100 * side + 24);
        for (colour, reach) in [(255, 8), (0, 1)] {
            let (start, length) = (12 - reach as i32, 100 * side + 2 * reach);
            for at in (0..=side as i32).map(|line| start + 100 * line) {
                let across = Rect::at(start, at).of_size(length, 2 * reach);
                let down = Rect::at(at, start).of_size(2 * reach, length);
                draw_filled_rect_mut(&mut picture, across, Rgb([colour; 3]));
                draw_filled_rect_mut(&mut picture, down, Rgb([colour; 3]));
            }
        }
        let game = read(&png(&page(830, 830, &[(&picture, 100, 100)]))).unwrap();
        assert_eq!(*game.puzzle(), any_puzzle(text));
    }
}

#[test]
fn a_large_killer_wins_over_a_small_classic() {
    let sheet = page(1300, 900, &[(&clean(KILLER, 860), 20, 20), (&clean(PUZZLE, 330), 940, 500)]);
    assert_eq!(*read(&png(&sheet)).unwrap().puzzle(), any_puzzle(KILLER));
}
