use image::{ImageFormat, imageops};
use sudoku_scan::board::{self, Canvas, Grids, Scan, View};
use sudoku_scan::{Game, Help};

use crate::pictures::scans;
use crate::support::*;

fn drawn_on(photo: &[u8], help: Help) -> Canvas {
    let scan: Scan = scans(photo, Grids::Main).remove(0);
    board::draw_on_photo(photo, &[(&scan, &scan.game().view(help))]).unwrap()
}

#[test]
fn digits_land_in_their_cells_on_a_curved_page_turned_upright() {
    let (photo, truth) = (sample_picture("book"), solution(&Game::new(sample_puzzle("book"))));
    for turn in [imageops::rotate90, imageops::rotate180, imageops::rotate270] {
        let drawing = drawn_on(&png(&turn(&photo)), Help::solution()).to_png().unwrap();
        assert_eq!(decoded(&drawing)[(0, 0)], photo[(0, 0)]);
        assert_eq!(Some(written(&sudoku_scan::read(&drawing).unwrap())), truth);
    }
}

#[test]
fn each_mark_has_its_own_shape() {
    let inked = |view: View| {
        let picture = decoded(&view.draw().to_png().unwrap());
        let second_cell = imageops::crop_imm(&picture, 120, 24, 96, 96).to_image();
        Vec::from_iter(second_cell.pixels().map(|pixel| pixel.0 != [255; 3]))
    };
    let wrong = played(PUZZLE, &changed(PUZZLE, "r1c2", 1));
    let unclear = any_puzzle(&format!("#C unclear r1c2\n{wrong}"));
    // A stored game can say that the rules corrected the cell.
    let pictured = sudoku_scan::read(&png(&drawn_puzzle(&wrong))).unwrap().store();
    let correction = r#""corrections":[{"cell":"r1c2","read":"7","used":"1"}]"#;
    let stored = pictured.replace(r#""corrections":[]"#, correction);
    let shapes = [
        inked(Game::new(wrong.clone()).view(Help::default())),
        inked(Game::new(wrong).view(Help::check())),
        inked(Game::new(unclear).view(Help::default())),
        inked(Game::restore(&stored).unwrap().view(Help::default())),
    ];
    for (index, first) in shapes.iter().enumerate() {
        for second in &shapes[index + 1..] {
            assert!(first.iter().zip(second).filter(|(a, b)| a != b).count() > 300);
        }
    }
}

#[test]
fn a_drawing_carries_no_metadata_and_is_known_as_a_drawing() {
    let photo = with_exif(&encoded(drawn(PUZZLE), ImageFormat::Jpeg), 1, b"GPS 48.85N");
    let canvas = drawn_on(&photo, Help::default());
    assert!(!Canvas::is_drawing(&photo));
    for file in [canvas.to_jpeg().unwrap(), canvas.to_png().unwrap()] {
        assert!(!file.windows(4).any(|bytes| bytes == b"Exif" || bytes == b"GPS "));
        assert!(Canvas::is_drawing(&file));
        assert_eq!(decoded(&file).width(), DRAWN_SIDE);
    }
}

#[test]
fn a_wrong_digit_on_paper_is_struck_out_also_after_it_was_fixed() {
    let photo = png(&drawn_puzzle(&played(PUZZLE, &changed(PUZZLE, "r1c2", 1))));
    let scan: Scan = scans(&photo, Grids::Main).remove(0);
    let mut fixed = scan.game();
    fixed.enter(cell("r1c2"), sudoku_scan::Digit::new(6)).unwrap();
    let drawing = |game: &Game| {
        board::draw_on_photo(&photo, &[(&scan, &game.view(Help::solution()))]).unwrap()
    };
    assert!(drawing(&fixed).rgb() == drawing(&scan.game()).rgb());
}
