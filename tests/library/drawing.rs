use image::{ImageFormat, RgbImage, imageops};
use sudoku_scan::{Canvas, Overlay, Puzzle, scan};

use crate::support::*;

fn drawn_on(photo: &[u8], overlay: &Overlay) -> Canvas {
    Canvas::photo(photo, &[(&scan(photo).unwrap(), overlay)]).unwrap()
}

#[test]
fn digits_land_in_their_cells_on_a_curved_page_turned_upright() {
    let (photo, puzzle) = (sample_picture("book"), sample_puzzle("book"));
    let solution = puzzle.givens.solutions().next().unwrap();
    let mut overlay = Overlay::default();
    overlay.digits = solution;
    puzzle.givens.digits().for_each(|(cell, _)| overlay.digits[cell] = None);
    for turn in [imageops::rotate90, imageops::rotate180, imageops::rotate270] {
        let drawing = drawn_on(&png(&turn(&photo)), &overlay).to_png().unwrap();
        assert_eq!(decoded(&drawing)[(0, 0)], photo[(0, 0)]);
        let read = scan(&drawing).unwrap().puzzle;
        assert_eq!(read.givens.filled_from(&read.entries), solution);
    }
}

#[test]
fn each_mark_has_its_own_shape() {
    let inked = |mark: fn(&mut Overlay)| {
        let mut overlay = Overlay::default();
        mark(&mut overlay);
        let picture: RgbImage =
            decoded(&Canvas::grid(&Puzzle::default(), &overlay).to_png().unwrap());
        Vec::from_iter(picture.pixels().map(|pixel| pixel.0 != [255; 3]))
    };
    let shapes = [
        inked(|_| ()),
        inked(|overlay| overlay.mistakes.push(cell("r2c2"))),
        inked(|overlay| overlay.corrections.push(cell("r2c2"))),
        inked(|overlay| overlay.doubts.push(cell("r2c2"))),
    ];
    for (index, first) in shapes.iter().enumerate() {
        for second in &shapes[index + 1..] {
            assert!(first.iter().zip(second).filter(|(a, b)| a != b).count() > 300);
        }
    }
}

#[test]
fn a_drawing_carries_no_metadata_and_is_known_as_a_drawing() {
    let photo = with_exif(&encoded(drawn(grid(PUZZLE)), ImageFormat::Jpeg), 1, b"GPS 48.85N");
    let canvas = drawn_on(&photo, &Overlay::default());
    assert!(!Canvas::is_drawing(&photo));
    for file in [canvas.to_jpeg().unwrap(), canvas.to_png().unwrap()] {
        assert!(!file.windows(4).any(|bytes| bytes == b"Exif" || bytes == b"GPS "));
        assert!(Canvas::is_drawing(&file));
        assert_eq!(decoded(&file).width(), DRAWN_SIDE);
    }
}
