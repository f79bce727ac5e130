//! Several pictures of one puzzle, and a live camera.

use image::{Rgb, RgbImage, imageops};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp};
use sudoku_scan::board::{Advice, Combiner, Follower, Scan, Viewfinder, scan_pixels};
use sudoku_scan::{Game, Pixels, Status};

use crate::support::*;

fn pixels(picture: &RgbImage) -> Pixels<'_> {
    Pixels::rgb(picture.width(), picture.height(), picture).unwrap()
}

fn scanned(picture: &RgbImage) -> Scan {
    scan_pixels(pixels(picture), Default::default()).scans.unwrap().remove(0)
}

/// Two views, neither of which has a solution alone.
fn hiding(givens: &str) -> [RgbImage; 2] {
    [["r1c1", "r1c3", "r2c2"], ["r9c9", "r9c7", "r8c8"]].map(|names| covered(drawn(givens), &names))
}

/// The same clue cells, with each digit one higher.
fn relabelled(line: &str) -> String {
    line.chars().map(|c| c.to_digit(10).map_or(c, |d| char::from(b'1' + d as u8 % 9))).collect()
}

fn combined<'a>(pictures: impl IntoIterator<Item = &'a RgbImage>) -> Vec<(Option<String>, usize)> {
    let mut combiner = Combiner::default();
    pictures.into_iter().for_each(|picture| combiner.add(scanned(picture), ()));
    combiner.finish().iter().map(|own| (solution(&own.scan.game()), own.views)).collect()
}

#[test]
fn a_hidden_clue_comes_from_another_view_and_never_from_another_puzzle() {
    let ([first, second], [_, other]) = (hiding(PUZZLE), hiding(&relabelled(PUZZLE)));
    assert_eq!(combined([&first, &first, &first]), [(None, 3)]);
    assert_eq!(combined([&first, &other]), [(None, 1), (None, 1)]);
    assert_eq!(combined([&other, &first, &second]), [(Some(SOLUTION.to_owned()), 2), (None, 1)]);
}

#[test]
fn puzzles_that_share_most_clues_stay_apart() {
    let swap = |c| match c {
        '1' => '9',
        '9' => '1',
        _ => c,
    };
    let [twin, its_solution] =
        [PUZZLE, SOLUTION].map(|line| String::from_iter(line.chars().map(swap)));
    let found = combined([&drawn(PUZZLE), &drawn(&twin), &drawn(&twin)]);
    assert_eq!(found, [(Some(its_solution), 2), (Some(SOLUTION.to_owned()), 1)]);
}

#[test]
fn a_second_photo_settles_a_game_as_one_turn_that_is_stored() {
    let [first, second] = hiding(PUZZLE).map(|picture| scanned(&picture).game());
    let mut game = first.clone();
    assert!(game.add_photo(&scanned(&drawn(OTHER)).game()).is_err());
    game.add_photo(&second).unwrap();
    let mut game = Game::restore(&game.store()).unwrap();
    assert_eq!((game.givens(), solution(&game).as_deref()), (grid(PUZZLE), Some(SOLUTION)));
    assert!(game.continues(&first) && !game.can_undo_play());
    assert!(game.undo() && game.solve().status() == Status::Uncertain);
}

/// A frame with the picture in it, turned and then moved to the right by so many pixels.
fn frame(picture: &RgbImage, turn: f32, shift: f32) -> (RgbImage, Projection) {
    let side = picture.width() as f32;
    let way = Projection::translate(400.0 + shift, 340.0)
        * Projection::rotate(turn)
        * Projection::translate(-side / 2.0, -side / 2.0);
    let whole = page(800, 680, &[(picture, 0, 0)]);
    (warp(&whole, way, Interpolation::Bilinear, Border::Constant(Rgb([255; 3]))), way)
}

#[test]
fn the_camera_says_what_would_help_until_two_frames_agree_or_one_is_plain() {
    let ([first, second], mut viewfinder) = (hiding(PUZZLE), Viewfinder::default());
    let mut advice = |picture: &RgbImage| viewfinder.read(pixels(picture)).advice;
    assert_eq!(advice(&page(400, 300, &[])), Some(Advice::Point));
    assert_eq!(advice(&RgbImage::new(400, 300)), Some(Advice::MoreLight));
    let marked = advice(&first).unwrap().cell().unwrap();
    assert!(marked.row() <= 2 && marked.column() <= 3);
    assert_eq!(advice(&second), Some(Advice::HoldStill));
    assert_eq!(advice(&second), None);
    let next_page = viewfinder.read(pixels(&drawn(OTHER)));
    assert!(next_page.is_new && next_page.advice.is_none());
}

#[test]
fn a_wrong_entry_in_one_frame_is_never_settled() {
    let with =
        |digit| drawn_puzzle(&played(PUZZLE, &changed(&changed(PUZZLE, "r1c4", 8), "r1c2", digit)));
    let (right, wrong, mut viewfinder) = (with(6), with(1), Viewfinder::default());
    assert_eq!(scanned(&wrong).game().mistakes(), Some(vec![cell("r1c2")]));
    let mut settled = Vec::new();
    for picture in [&wrong, &right, &right, &right, &wrong, &right, &right, &right] {
        let read = viewfinder.read(pixels(picture));
        settled
            .extend(read.scan.filter(|_| read.advice.is_none()).and_then(|s| s.game().mistakes()));
    }
    assert!(!settled.is_empty() && settled.iter().all(Vec::is_empty), "{settled:?}");
}

#[test]
fn every_kind_of_grid_is_followed_within_a_tenth_of_a_cell() {
    for puzzle in [PUZZLE, KILLER, SAMURAI, SIZES[0]].map(any_puzzle) {
        let picture = imageops::resize(&drawn_puzzle(&puzzle), 560, 560, imageops::Triangle);
        let (first, start) = frame(&picture, 0.0, 0.0);
        let scan = scanned(&first);
        let (mut follower, cell) =
            (Follower::new(pixels(&first), scan.placement()), 530.0 / puzzle.shape().side() as f32);
        for (turn, shift) in [(0.02, 5.0), (0.04, 25.0), (0.03, -15.0)] {
            let (next, way) = frame(&picture, turn, shift);
            let followed = follower.follow(pixels(&next)).unwrap();
            let corner = serde_json::to_value(&followed.placement).unwrap()[0][0].clone();
            let [x, y]: [f32; 2] = serde_json::from_value(corner).unwrap();
            let (true_x, true_y) = way * start.invert() * <(f32, f32)>::from(scan.corners()[0]);
            assert!((x - true_x).hypot(y - true_y) < 0.1 * cell, "{puzzle} {shift}");
            assert!(!followed.has_changed, "{puzzle} {shift}");
        }
    }
}

#[test]
fn another_puzzle_in_the_same_place_is_lost_at_once_and_a_new_entry_is_noticed() {
    let first = drawn(PUZZLE);
    let mut follower = Follower::new(pixels(&first), scanned(&first).placement());
    assert!(follower.follow(pixels(&drawn(&relabelled(PUZZLE)))).is_none());
    assert!(follower.follow(pixels(&page(1, 1, &[]))).is_none());
    assert!(!follower.follow(pixels(&first)).unwrap().has_changed);
    let written = drawn_puzzle(&played(PUZZLE, &changed(PUZZLE, "r1c2", 6)));
    assert!(follower.follow(pixels(&written)).unwrap().has_changed);
}
