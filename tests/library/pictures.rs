//! One test per kind of picture.

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use imageproc::drawing::draw_filled_circle_mut;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp, warp_with};
use imageproc::noise::gaussian_noise;
use sudoku_scan::board::{self, Grids, Scan};
use sudoku_scan::{Cell, Game, Help, Puzzle, Reason, ScanOptions, Status};

use crate::support::*;

const WHITE: Border<Rgb<u8>> = Border::Constant(Rgb([255; 3]));

pub fn read(picture: &RgbImage) -> Game {
    sudoku_scan::read(&png(picture)).unwrap()
}

pub fn scans(bytes: &[u8], grids: Grids) -> Vec<Scan> {
    board::scan(bytes, ScanOptions::of(grids)).unwrap().remove(0).scans.unwrap()
}

fn all_givens(picture: &RgbImage) -> Vec<String> {
    scans(&png(picture), Grids::All).iter().map(|scan| scan.game().givens().to_line()).collect()
}

pub fn reason(game: &Game) -> Option<Reason> {
    game.view(Help::default()).doubt()
}

#[track_caller]
pub fn assert_reads(picture: &RgbImage, puzzle: &Puzzle) {
    let read = read(picture);
    assert_eq!((read.givens(), read.entries()), (puzzle.givens(), puzzle.entries()));
    assert_eq!(read.solve().status(), Game::new(puzzle.clone()).solve().status());
}

pub fn plain() -> (RgbImage, Puzzle) {
    (drawn(PUZZLE), any_puzzle(PUZZLE))
}

pub fn resized(picture: &RgbImage, factor: f32) -> RgbImage {
    let [width, height] =
        [picture.width(), picture.height()].map(|side| (side as f32 * factor) as u32);
    imageops::resize(picture, width, height, FilterType::Triangle)
}

pub fn mapped(picture: &RgbImage, level: impl Fn(u32, u32, usize, f32) -> f32) -> RgbImage {
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        Rgb([0, 1, 2].map(|channel| level(x, y, channel, picture[(x, y)][channel].into()) as u8))
    })
}

#[test]
fn the_samples_are_read_with_print_and_entries_apart() {
    for stem in ["newspaper", "book", "half-finished", "app"] {
        assert_reads(&sample_picture(stem), &sample_puzzle(stem));
    }
}

#[test]
fn a_wrong_entry_is_named_and_does_not_spoil_the_solution() {
    for stem in ["half-finished", "app"] {
        let (truth, read) = (Game::new(sample_puzzle(stem)), read(&sample_picture(stem)));
        assert_eq!((read.solve(), read.mistakes()), (truth.solve(), truth.mistakes()));
        assert_eq!(truth.mistakes().unwrap().len(), 1);
    }
}

#[test]
fn a_few_coloured_entries_are_no_givens_though_no_given_has_their_values() {
    let puzzle = played(&changed(&changed(PUZZLE, "r2c2", 0), "r4c1", 0), PUZZLE);
    assert_eq!(Game::new(puzzle.clone()).solve().status(), Status::Multiple);
    assert_reads(&drawn_puzzle(&puzzle), &puzzle);
}

#[test]
fn a_lone_coloured_digit_on_a_selected_cell_is_an_entry() {
    let puzzle = played(PUZZLE, &changed(PUZZLE, "r1c2", 6));
    let [left, top] = corner_of(cell("r1c2"));
    let is_selected = |x: u32, y: u32| x.wrapping_sub(left).max(y.wrapping_sub(top)) < DRAWN_CELL;
    let tinted = mapped(&drawn_puzzle(&puzzle), |x, y, channel, level| {
        if is_selected(x, y) { level * [0.75, 0.87, 1.0][channel] } else { level }
    });
    assert_reads(&tinted, &puzzle);
}

#[test]
fn half_size_digits_in_the_middle_of_their_cells_are_no_entries() {
    let (mut picture, puzzle) = plain();
    let (clean, inner) = (picture.clone(), DRAWN_CELL - 8);
    let blanks = ["r1c2", "r2c4", "r3c3", "r4c6", "r5c5", "r6c1", "r7c8", "r9c2"].map(cell);
    for (blank, (given, _)) in blanks.into_iter().zip(puzzle.givens().digits()) {
        let [x, y] = corner_of(given).map(|along| along + 4);
        let small = resized(&imageops::crop_imm(&clean, x, y, inner, inner).to_image(), 0.55);
        let [x, y] = corner_of(blank).map(|along| along + (DRAWN_CELL - small.width()) / 2);
        imageops::overlay(&mut picture, &small, x.into(), y.into());
    }
    assert_reads(&picture, &puzzle);
}

#[test]
fn the_digits_say_which_way_is_up() {
    let (photo, puzzle) = (sample_picture("newspaper"), sample_puzzle("newspaper"));
    for turn in
        [imageops::rotate90, imageops::rotate180, imageops::rotate270, imageops::flip_horizontal]
    {
        assert_reads(&turn(&photo), &puzzle);
    }
    let roomy = page(700, 700, &[(&plain().0, 122, 122)]);
    for degrees in [20.0f32, 45.0, 130.0, 225.0, 310.0] {
        let about = |offset| Projection::translate(offset, offset);
        let turn = about(350.0) * Projection::rotate(degrees.to_radians()) * about(-350.0);
        assert_reads(&warp(&roomy, turn, Interpolation::Bilinear, WHITE), &plain().1);
    }
}

#[test]
fn corners_run_clockwise_from_the_first_cell() {
    let (near, far) = (DRAWN_MARGIN as f32, (DRAWN_SIDE - DRAWN_MARGIN) as f32);
    let corners = scans(&png(&imageops::rotate90(&plain().0)), Grids::Main)[0].corners();
    for (found, wanted) in corners.iter().zip([[far, near], [far, far], [near, far], [near, near]])
    {
        assert!((found[0] - wanted[0]).hypot(found[1] - wanted[1]) < 8.0, "{corners:?}");
    }
}

#[test]
fn scaled_blurred_and_darkened_photos_are_read() {
    for stem in ["newspaper", "book"] {
        let (photo, puzzle) = (sample_picture(stem), sample_puzzle(stem));
        assert_reads(&resized(&photo, 0.4), &puzzle);
        assert_reads(&resized(&photo, 2.5), &puzzle);
        assert_reads(&imageops::fast_blur(&photo, 2.0), &puzzle);
        assert_reads(&gaussian_noise(&mapped(&photo, |_, _, _, v| v * 0.25), 0.0, 2.0, 1), &puzzle);
    }
}

#[test]
fn steep_and_curved_pages_are_read() {
    let roomy = page(700, 700, &[(&plain().0, 122, 122)]);
    let square = [(122.0, 122.0), (578.0, 122.0), (578.0, 578.0), (122.0, 578.0)];
    let steep = [(260.0, 250.0), (560.0, 230.0), (640.0, 480.0), (60.0, 520.0)];
    let view = Projection::from_control_points(square, steep).unwrap();
    assert_reads(&warp(&roomy, view, Interpolation::Bilinear, WHITE), &plain().1);
    let bow = |x: f32, y: f32| (x + (x / 150.0).sin() * 15.0, y + ((x - 300.0) / 40.0).powi(2));
    assert_reads(&warp_with(&roomy, bow, Interpolation::Bilinear, WHITE), &plain().1);
}

#[test]
fn dark_themes_coloured_print_and_hard_shadows_are_read() {
    let (picture, puzzle) = plain();
    assert_reads(&mapped(&picture, |_, _, _, v| 255.0 - v * 0.9), &puzzle);
    assert_reads(
        &mapped(&picture, |_, _, channel, v| if channel == 0 { 230.0 } else { v }),
        &puzzle,
    );
    assert_reads(
        &mapped(&picture, |x, y, _, v| if x + 2 * y > 600 { v * 0.4 } else { v }),
        &puzzle,
    );
}

#[test]
fn a_grid_small_in_the_frame_or_touching_its_edge_is_read() {
    let (picture, puzzle) = plain();
    assert_reads(&page(2400, 1800, &[(&resized(&picture, 0.6), 1900, 200)]), &puzzle);
    let side = 9 * DRAWN_CELL - 8;
    assert_reads(&imageops::crop_imm(&picture, 16, 16, side, side).to_image(), &puzzle);
}

/// The pixel at the top left of a cell of `drawn`.
pub fn corner_of(cell: Cell) -> [u32; 2] {
    [cell.column(), cell.row()].map(|line| DRAWN_MARGIN + u32::from(line - 1) * DRAWN_CELL)
}

#[test]
fn givens_in_reversed_type_are_read() {
    let (mut picture, puzzle) = plain();
    for [x, y] in puzzle.givens().digits().map(|(cell, _)| corner_of(cell)) {
        let mut tile = imageops::crop_imm(&picture, x, y, DRAWN_CELL, DRAWN_CELL).to_image();
        imageops::invert(&mut tile);
        imageops::overlay(&mut picture, &tile, x.into(), y.into());
    }
    assert_reads(&picture, &puzzle);
}

#[test]
fn dots_in_the_blank_cells_are_no_digits() {
    let (mut picture, puzzle) = plain();
    for [x, y] in cells().filter(|&cell| puzzle.givens()[cell].is_none()).map(corner_of) {
        draw_filled_circle_mut(&mut picture, (x as i32 + 24, y as i32 + 24), 2, Rgb([0; 3]));
    }
    assert_reads(&picture, &puzzle);
}

#[test]
fn a_table_with_wide_cells_is_read() {
    let (picture, puzzle) = plain();
    // Repeats a column of paper on each side of every digit.
    let repeats = |x: u32| match (x + DRAWN_CELL - DRAWN_MARGIN) % DRAWN_CELL {
        6 | 42 => 28,
        _ => 1,
    };
    let columns = Vec::from_iter((0..DRAWN_SIDE).flat_map(|x| std::iter::repeat_n(x, repeats(x))));
    let wide = RgbImage::from_fn(columns.len() as u32, DRAWN_SIDE, |x, y| {
        picture[(columns[x as usize], y)]
    });
    assert_reads(&wide, &puzzle);
}

#[test]
fn a_puzzle_on_squared_paper_is_found_by_its_heavy_lines() {
    let (picture, puzzle) = plain();
    let sheet = page(900, 800, &[(&picture, i64::from(4 * DRAWN_CELL), i64::from(2 * DRAWN_CELL))]);
    let is_ruled = |at: u32| at % DRAWN_CELL == DRAWN_MARGIN;
    let squared =
        mapped(&sheet, |x, y, _, v| if is_ruled(x) || is_ruled(y) { v.min(170.0) } else { v });
    assert_reads(&squared, &puzzle);
}

#[test]
fn typed_entries_are_told_from_givens_by_colour() {
    let entries = [("r1c2", 7), ("r1c4", 8), ("r5c5", 4)].into_iter();
    let state = entries.fold(PUZZLE.to_owned(), |line, (name, digit)| changed(&line, name, digit));
    let puzzle = played(PUZZLE, &state);
    assert_reads(&drawn_puzzle(&puzzle), &puzzle);
}

#[test]
fn a_puzzle_printed_in_two_colours_takes_at_most_one_question() {
    let two_tone =
        mapped(&plain().0, |x, _, channel, v| if channel == 0 && x > 300 { 240.0 } else { v });
    let mut game = read(&two_tone);
    if let Some(asked) = game.question().and_then(|question| question.cell) {
        game.answer(sudoku_scan::Answer::Clue(asked, grid(PUZZLE)[asked].unwrap())).unwrap();
    }
    assert_eq!((solution(&game).unwrap(), written(&game)), (SOLUTION.into(), PUZZLE.into()));
}

#[test]
fn clear_misprints_are_never_corrected_into_a_proper_puzzle() {
    for givens in [
        changed(PUZZLE, "r1c1", 2),
        changed(PUZZLE, "r1c2", 1),
        changed(PUZZLE, "r1c1", 0),
        BLANK.to_owned(),
    ] {
        assert_ne!(solved(&givens)["status"], "unique");
        assert_reads(&drawn(&givens), &any_puzzle(&givens));
    }
}

#[test]
fn the_puzzle_wins_over_a_printed_solution_and_a_cut_off_neighbour() {
    let (solution, neighbour) = (drawn(SOLUTION), drawn(OTHER));
    let puzzle = resized(&plain().0, 0.9);
    let sheet = page(980, 800, &[(&solution, 10, 10), (&puzzle, 520, 30), (&neighbour, 300, 520)]);
    let found = scans(&png(&sheet), Grids::Main).remove(0);
    assert_eq!((found.game().givens(), found.other_grids()), (grid(PUZZLE), 1));
}

#[test]
fn a_solution_in_two_styles_is_a_printed_one_among_other_grids() {
    let solved = played(PUZZLE, SOLUTION);
    let both = page(1040, 540, &[(&drawn(OTHER), 30, 40), (&drawn_puzzle(&solved), 550, 40)]);
    assert_eq!(all_givens(&both), [OTHER, SOLUTION]);
}

#[test]
fn a_solution_in_two_styles_does_not_stand_in_for_a_larger_puzzle_that_is_unreadable() {
    let solved = played(PUZZLE, SOLUTION);
    let small = resized(&drawn_puzzle(&solved), 0.7);
    assert_eq!(read(&page(900, 600, &[(&small, 540, 140)])).givens(), solved.givens());

    let torn = imageops::crop_imm(&drawn(OTHER), 0, 0, DRAWN_SIDE, 303).to_image();
    let found = sudoku_scan::read(&png(&page(900, 600, &[(&torn, 30, 140), (&small, 540, 140)])));
    assert_eq!(found.ok().map(|found| found.givens()), None);
}

#[test]
fn all_grids_come_in_reading_order() {
    let [first, second, third] = [OTHER, PUZZLE, SOLUTION].map(drawn);
    let sheet = page(1000, 1020, &[(&first, 10, 40), (&second, 520, 10), (&third, 10, 550)]);
    for picture in [sheet.clone(), imageops::rotate180(&sheet)] {
        assert_eq!(all_givens(&picture), [OTHER, PUZZLE, SOLUTION]);
    }
}

#[test]
fn cells_outside_the_frame_are_named() {
    let found = read(&page(500, DRAWN_MARGIN + 7 * DRAWN_CELL + 30, &[(&plain().0, 20, 25)]));
    assert_eq!(reason(&found), Some(Reason::OutsideFrame));
    assert_eq!(Vec::from_iter(doubts(&found).iter().map(|c| c.row())), [[8; 9], [9; 9]].concat());
}

#[test]
fn a_picture_past_reading_is_refused_and_never_solved_wrongly() {
    let (photo, truth) = (sample_picture("book"), solution(&Game::new(sample_puzzle("book"))));
    let answer = |picture: RgbImage| solution(&sudoku_scan::read(&png(&picture)).ok()?);
    for step in 1..=10 {
        let blurred = answer(imageops::fast_blur(&photo, 1.5 * step as f32));
        for found in [blurred, answer(resized(&photo, 1.0 / (1 + step) as f32))] {
            assert!(found.is_none() || (found == truth && step < 10), "step {step}");
            assert!(found.is_some() || step > 1, "the first step is legible");
        }
    }
}
