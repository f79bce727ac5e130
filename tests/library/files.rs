//! The forms of picture files, whole and broken.

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use sudoku_scan::board::{self, Grids, MAX_PDF_PAGES, ScanError};
use sudoku_scan::{PictureError, ScanOptions, read};

use crate::pictures::scans;
use crate::seeded;
use crate::support::*;

const FORMATS: [ImageFormat; 6] = [
    ImageFormat::Jpeg,
    ImageFormat::Png,
    ImageFormat::WebP,
    ImageFormat::Gif,
    ImageFormat::Bmp,
    ImageFormat::Tiff,
];

fn givens(bytes: &[u8]) -> String {
    read(bytes).unwrap().givens().to_line()
}

fn error(bytes: &[u8]) -> PictureError {
    match board::scan(bytes, ScanOptions::default())
        .map_err(ScanError::from)
        .and_then(|mut all| all.remove(0).scans)
    {
        Err(ScanError::Picture(error)) => error,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_format_is_read_and_fails_when_truncated() {
    let files = FORMATS.map(|format| encoded(drawn(PUZZLE), format));
    for file in files.into_iter().chain([pdf(&[Some(PUZZLE)])]) {
        assert_eq!(givens(&file), PUZZLE);
        for length in [12, file.len() / 2, file.len() * 97 / 100] {
            assert_eq!(
                error(&file[..length]),
                PictureError::Truncated,
                "{:?}, {length}",
                &file[..4]
            );
        }
    }
}

#[test]
fn deep_and_transparent_pictures_are_read() {
    let picture = drawn(PUZZLE);
    assert_eq!(
        givens(&encoded(DynamicImage::from(picture.clone()).into_luma16(), ImageFormat::Png)),
        PUZZLE
    );
    for ink in [0, 255] {
        let on_nothing = RgbaImage::from_fn(DRAWN_SIDE, DRAWN_SIDE, |x, y| {
            Rgba([ink, ink, ink, 255 - picture[(x, y)][0]])
        });
        assert_eq!(givens(&encoded(on_nothing, ImageFormat::Png)), PUZZLE);
    }
}

#[test]
fn corners_are_in_the_pixels_after_exif_orientation() {
    let upright = page(900, 600, &[(&drawn(PUZZLE), 400, 100)]);
    let (mirrored, turned) = (imageops::flip_horizontal(&upright), imageops::rotate270(&upright));
    for (orientation, stored) in [(2, mirrored), (3, imageops::rotate180(&upright)), (6, turned)] {
        let found =
            scans(&with_exif(&encoded(stored, ImageFormat::Jpeg), orientation, &[]), Grids::Main)
                .remove(0);
        assert!((found.corners()[0][0] - 412.0).hypot(found.corners()[0][1] - 112.0) < 8.0);
    }
}

#[test]
fn a_large_jpeg_with_a_small_grid_is_decoded_in_enough_detail() {
    let large = page(4000, 3000, &[(&drawn(PUZZLE), 3000, 2000)]);
    let found = scans(&encoded(large, ImageFormat::Jpeg), Grids::Main).remove(0);
    assert_eq!(found.game().givens(), grid(PUZZLE));
    assert!((found.corners()[0][0] - 3012.0).hypot(found.corners()[0][1] - 2012.0) < 8.0);
}

#[test]
fn trailing_data_is_ignored_and_a_thumbnail_does_not_hide_truncation() {
    let jpeg = encoded(drawn(PUZZLE), ImageFormat::Jpeg);
    assert_eq!(givens(&[&jpeg[..], b"ftypmp42 and a film"].concat()), PUZZLE);
    let with_thumbnail = with_exif(&jpeg, 1, &[0xFF, 0xD8, 0xFF, 0xD9]);
    assert_eq!(error(&with_thumbnail[..with_thumbnail.len() - 500]), PictureError::Truncated);
}

#[test]
fn every_page_of_a_pdf_is_read() {
    let file = pdf(&[None, Some(PUZZLE), Some(OTHER)]);
    let pages = board::scan(&file, ScanOptions::default()).unwrap();
    let found = pages.iter().map(|page| {
        (page.number, page.scans.as_ref().ok().map(|s| s[0].game().givens().to_line()))
    });
    assert_eq!(
        Vec::from_iter(found),
        [(Some(1), None), (Some(2), Some(PUZZLE.into())), (Some(3), Some(OTHER.into()))]
    );
    assert_eq!(read(&file).unwrap().page(), Some(2));
}

#[test]
fn files_past_the_limits_are_refused_from_their_header() {
    let mut jpeg = encoded(page(8, 8, &[]), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0xF0);
    let mut bitmap = encoded(page(8, 8, &[]), ImageFormat::Bmp);
    bitmap[18..26].copy_from_slice(&[0, 0x80, 0, 0, 0, 0x80, 0, 0]);
    for file in [jpeg, bitmap] {
        assert!(matches!(error(&file), PictureError::TooManyPixels { .. }));
    }
    assert!(matches!(error(&pdf(&[None; MAX_PDF_PAGES + 1])), PictureError::TooManyPages { .. }));
}

#[test]
fn an_unsupported_format_is_named_with_a_way_to_convert_it() {
    let message = error(b"\0\0\0\x1cftypavif\0\0\0\0avifmif1").to_string();
    assert!(message.contains("AVIF") && message.contains("convert"));
    assert!(matches!(error(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"), PictureError::Damaged { .. }));
    assert_eq!(error(b"BMW owners' club puzzle page"), PictureError::NotAPicture);
}

#[test]
fn heic_is_decoded_with_its_transparency() {
    // Both are drawings of `PUZZLE`, encoded by libheif; the second is black ink on nothing.
    assert_eq!(givens(include_bytes!("../pictures/plain.heic")), PUZZLE);
    assert_eq!(givens(include_bytes!("../pictures/transparent.heic")), PUZZLE);
}

#[test]
fn a_whole_picture_is_read_despite_a_missing_end_marker_or_a_late_header() {
    let jpeg = encoded(drawn(PUZZLE), ImageFormat::Jpeg);
    assert_eq!(givens(&jpeg[..jpeg.len() - 2]), PUZZLE);
    assert_eq!(givens(&[b"\r\n", &pdf(&[Some(PUZZLE)])[..]].concat()), PUZZLE);
}

#[test]
fn a_sound_file_of_an_unusual_kind_is_not_called_damaged() {
    let mut jpeg = encoded(drawn(PUZZLE), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    jpeg[frame + 1] = 0xC9;
    let message = error(&jpeg).to_string();
    assert!(
        message.contains("arithmetic")
            && message.contains("convert")
            && !message.contains("damaged")
    );
}

#[test]
fn a_pdf_tells_what_it_lost_and_what_is_past_the_limits() {
    let whole = String::from_utf8(pdf(&[Some(PUZZLE)])).unwrap();
    let cut_after_an_early_end = format!("{whole}9 0 obj\n<</Type/Page");
    assert_eq!(error(cut_after_an_early_end.as_bytes()), PictureError::Truncated);
    let foreign_font = whole.replace("Type1/BaseFont/Helvetica", "Type0/Encoding/UniGB-UCS");
    assert_eq!(givens(foreign_font.as_bytes()), PUZZLE);
    let foreign_codes =
        (1..=9).fold(foreign_font, |file, d| file.replace(&format!("({d})"), "( )"));
    assert_eq!(error(foreign_codes.as_bytes()), PictureError::MissingFont);
    let huge_picture = whole.replace("<</Length", "<</Width 30000/Height 30000/Length");
    assert!(matches!(error(huge_picture.as_bytes()), PictureError::TooManyPixels { .. }));
}

#[test]
fn an_entry_in_a_form_field_that_is_not_drawn_is_never_dropped() {
    let with_field = |value: &str| {
        let field = format!("/Annots[<</Subtype/Widget/FT/Tx/Rect[130 640 160 670]/V({value})>>]");
        String::from_utf8(pdf(&[Some(PUZZLE)]))
            .unwrap()
            .replace("/MediaBox", &(field + "/MediaBox"))
    };
    assert!(error(with_field("6").as_bytes()).to_string().contains("form field"));
    assert_eq!(givens(with_field("").as_bytes()), PUZZLE);
}

#[test]
fn a_picture_whose_decoder_would_take_too_much_memory_is_refused() {
    let mut webp = encoded(page(8, 8, &[]), ImageFormat::WebP);
    webp[21..25].copy_from_slice(&(13_999u32 | 13_999 << 14).to_le_bytes());
    assert_eq!(error(&webp), PictureError::TooMuchMemory);
}

#[test]
fn a_damaged_file_gives_an_error_or_the_true_puzzle() {
    let files =
        FORMATS.map(|format| encoded(imageops::thumbnail(&drawn(PUZZLE), 200, 200), format));
    let damage = prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4);
    let check = |(mut file, damage): (Vec<u8>, Vec<(prop::sample::Index, u8)>)| {
        damage.into_iter().for_each(|(place, byte)| *place.get_mut(&mut file) = byte);
        let solution = read(&file).ok().and_then(|found| solution(&found));
        prop_assert!(solution.is_none_or(|solution| solution == SOLUTION));
        Ok(())
    };
    TestRunner::new(seeded(60))
        .run(&(prop::sample::select(files.to_vec()), damage), check)
        .unwrap();
}
