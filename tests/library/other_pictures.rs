//! Pictures of killers, other sizes, pencil marks, and things that lie over a grid.

use image::{Rgb, RgbImage, imageops};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp};
use imageproc::rect::Rect;
use serde_json::{Value, json};
use sudoku_scan::board::{self, Game, ScanError};
use sudoku_scan::{Help, ScanOptions};

use crate::pictures::resized;
use crate::support::*;

/// With cells of 96 pixels, and a margin of 24.
fn picture(game: &Game) -> RgbImage {
    decoded(&game.view(Help::default()).draw().to_png().unwrap())
}

fn picture_of(text: &str) -> RgbImage {
    picture(&Game::new(any_puzzle(text)))
}

/// From the side, and a little out of focus.
fn photographed(flat: &RgbImage, side: u32) -> RgbImage {
    let (small, roomy) = (imageops::thumbnail(flat, side, side), side * 5 / 4);
    let scaled =
        |corners: [(f32, f32); 4]| corners.map(|(x, y)| (x * side as f32, y * side as f32));
    let square = scaled([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]);
    let slanted = scaled([(0.16, 0.1), (1.1, 0.15), (1.17, 1.14), (0.07, 1.1)]);
    let view = Projection::from_control_points(square, slanted).unwrap();
    let white = Border::Constant(Rgb([255; 3]));
    let seen = warp(&page(roomy, roomy, &[(&small, 0, 0)]), view, Interpolation::Bilinear, white);
    imageops::blur(&seen, 0.6)
}

fn read(picture: &RgbImage, all_grids: bool) -> Result<Vec<Value>, ScanError> {
    let options = ScanOptions::of(if all_grids { board::Grids::All } else { board::Grids::Main });
    let scans = board::scan(&png(picture), options)?.remove(0).scans?;
    Ok(scans.iter().map(|scan| shown(&scan.game(), json!({"solution": true}))).collect())
}

#[track_caller]
fn assert_reads(picture: &RgbImage, all_grids: bool, texts: &[&str]) {
    let puzzle = |view: Value| {
        ["status", "shape", "box", "symbols", "givens", "cages"].map(|key| view[key].clone())
    };
    let read = Vec::from_iter(read(picture, all_grids).unwrap().into_iter().map(puzzle));
    assert_eq!(read, Vec::from_iter(texts.iter().map(|text| puzzle(solved(text)))));
}

#[test]
fn killers_are_read_with_their_cages_whichever_way_up() {
    for text in [KILLER, MIXED_RULES[0]] {
        let photo = photographed(&picture_of(text), 800);
        assert_reads(&photo, false, &[text]);
        assert_reads(&imageops::rotate90(&photo), false, &[text]);
    }
}

#[test]
fn a_killer_that_is_too_small_is_never_solved_wrongly_or_blamed() {
    for factor in [0.2, 0.25, 0.3, 0.35] {
        for seen in read(&resized(&picture_of(KILLER), factor), false).into_iter().flatten() {
            assert!(
                seen["status"] == "uncertain" || seen["solution"] == solved(KILLER)["solution"],
                "{seen}"
            );
        }
    }
}

#[test]
fn every_size_is_read_with_its_boxes_and_symbols() {
    let sixteen = solved(SIZES[6])["givens"].as_str().unwrap().to_owned();
    let others = ["123456789ABCDEFG", "123456789ABCDEFG numbered"]
        .map(|symbols| format!("#C symbols {symbols}\n{sixteen}"));
    let from_zero = sixteen.replace('G', "0");
    for text in SIZES.into_iter().chain(others.iter().map(String::as_str)).chain([&*from_zero]) {
        assert_reads(&photographed(&picture_of(text), 750), false, &[text]);
    }
}

#[test]
fn a_samurai_is_one_puzzle_and_no_part_of_it_is_solved() {
    let whole = resized(&picture_of(SAMURAI), 0.4);
    for all_grids in [false, true] {
        assert_reads(&whole, all_grids, &[SAMURAI]);
    }
    let corner = imageops::crop_imm(&whole, 0, 0, 480, 480).to_image();
    assert!(read(&corner, false).into_iter().flatten().all(|seen| seen["status"] == "uncertain"));
}

#[test]
fn the_larger_puzzle_wins_whatever_its_kind() {
    for other in [KILLER, SIZES[1]] {
        let (large, small) = (imageops::thumbnail(&picture_of(other), 700, 700), drawn(PUZZLE));
        let both = page(1300, 780, &[(&large, 30, 40), (&small, 800, 40)]);
        assert_reads(&both, false, &[other]);
        assert_reads(&both, true, &[other, PUZZLE]);
    }
}

#[test]
fn puzzles_that_touch_are_read_apart() {
    let [left, right] = [PUZZLE, OTHER].map(drawn);
    let right = imageops::crop_imm(&right, DRAWN_MARGIN, 0, DRAWN_SIDE, DRAWN_SIDE).to_image();
    let both =
        page(940, 500, &[(&left, 20, 20), (&right, (20 + DRAWN_SIDE - DRAWN_MARGIN).into(), 20)]);
    assert_reads(&both, true, &[PUZZLE, OTHER]);
}

#[test]
fn pencil_marks_are_read_and_leave_the_solution_alone() {
    let mut game = Game::new(any_puzzle(PUZZLE));
    play(&mut game, json!([{"edit": "mark-all"}])).unwrap();
    let expected =
        json!({"marks": shown(&game, json!({}))["marks"], "solution": SOLUTION, "cages": null});
    assert_has(&read(&resized(&picture(&game), 0.8), false).unwrap()[0], &expected);
}

#[test]
fn a_caret_in_an_empty_cell_is_no_entry() {
    let mut typing = picture_of(PUZZLE);
    draw_filled_rect_mut(&mut typing, Rect::at(167, 38).of_size(2, 68), Rgb([0; 3]));
    let seen = &read(&typing, false).unwrap()[0];
    assert!(seen["entries"] == ".".repeat(81) || seen["unclear"] == json!(["r1c2"]), "{seen}");
}

/// With a copy of its first row below it, as apps have their keys.
fn with_a_pad(grid: &RgbImage) -> RgbImage {
    let (side, keys) = (grid.width(), imageops::crop_imm(grid, 0, 24, grid.width(), 96).to_image());
    page(side, side + 130, &[(grid, 0, 0), (&keys, 0, i64::from(side) - 18)])
}

#[test]
fn a_grid_of_another_size_is_read_beside_a_number_pad() {
    for text in [SIZES[0], SIZES[1], SIZES[5], SIZES[6]] {
        assert_reads(&resized(&with_a_pad(&picture_of(text)), 0.45), false, &[text]);
    }
}

#[test]
fn heavy_lines_tell_a_faulty_puzzle_from_its_number_pad() {
    let lacking = PUZZLE.replacen(['7', '5', '4'], ".", 3);
    assert_eq!(solved(&lacking)["status"], "multiple");
    assert_reads(&resized(&with_a_pad(&picture_of(&lacking)), 0.5), false, &[&lacking]);
}

#[test]
fn a_large_grid_with_gaps_between_its_boxes_is_not_cut_to_nine_rows() {
    let whole = picture_of(SIZES[5]);
    let mut spaced = page(1300, 1300, &[]);
    for (row, column) in (0..4).flat_map(|row| (0..3).map(move |column| (row, column))) {
        let block = imageops::crop_imm(&whole, 21 + 384 * column, 21 + 288 * row, 390, 294);
        let (left, top) = (30 + 404 * column, 30 + 308 * row);
        imageops::overlay(&mut spaced, &block.to_image(), left.into(), top.into());
    }
    assert_reads(&resized(&spaced, 0.5), false, &[SIZES[5]]);
}

#[test]
fn no_grid_of_a_samurai_is_solved_alone_where_a_shadow_parts_it_from_the_rest() {
    let whole = resized(&picture_of(SAMURAI), 0.35);
    for reach in (500..1000).step_by(70) {
        let mut photo = page(1150, 1150, &[(&whole, 210, 210)]);
        for (.., pixel) in photo.enumerate_pixels_mut().filter(|(x, y, _)| x + y > reach + 200) {
            pixel.0 = pixel.0.map(|level| level / 3);
        }
        for seen in read(&photo, false).into_iter().flatten() {
            assert!(seen["shape"] == "samurai" || seen["status"] == "uncertain", "{reach}");
        }
    }
}

#[test]
fn sums_in_the_lower_right_corner_do_not_turn_a_killer_upside_down() {
    let usual = picture_of(KILLER);
    let mut moved = usual.clone();
    for cage in solved(KILLER)["cages"].as_array().unwrap() {
        let first: board::Cell = cage["cells"][0].as_str().unwrap().parse().unwrap();
        let [x, y] = [first.column(), first.row()].map(|line| 96 * u32::from(line) - 69);
        let sum = imageops::crop_imm(&usual, x, y, 34, 28).to_image();
        imageops::overlay(&mut moved, &imageops::rotate180(&sum), x.into(), y.into());
    }
    let [seen, upright] =
        [imageops::rotate180(&moved), usual].map(|own| read(&own, false).unwrap());
    let backwards = String::from_iter(upright[0]["solution"].as_str().unwrap().chars().rev());
    assert_eq!(seen[0]["solution"], backwards);
}

#[test]
fn a_killer_with_hidden_cells_is_asked_about_and_not_passed_over() {
    for (x, y) in [(120, 120), (600, 216)] {
        let mut stained = picture_of(KILLER);
        draw_filled_rect_mut(&mut stained, Rect::at(x, y).of_size(290, 290), Rgb([255; 3]));
        let seen = &read(&page(760, 760, &[(&resized(&stained, 0.7), 60, 60)]), false).unwrap()[0];
        assert!(seen["cages"].is_array() && seen["status"] == "uncertain", "{seen}");
    }
}
