//! The forms of picture files, whole and broken.

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};
use proptest::prelude::*;
use sudoku_scan::{MAX_PDF_PAGES, PictureError, ScanError, ScanOptions, scan, scan_with};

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
    scan(bytes).unwrap().puzzle.givens.to_string()
}

fn error(bytes: &[u8]) -> PictureError {
    match scan(bytes) {
        Err(ScanError::Picture(error)) => error,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_format_is_read_and_fails_when_truncated() {
    let files = FORMATS.map(|format| encoded(drawn(grid(PUZZLE)), format));
    for file in files.into_iter().chain([pdf(&[Some(grid(PUZZLE))])]) {
        assert_eq!(givens(&file), PUZZLE);
        for length in [12, file.len() / 2, file.len() * 97 / 100] {
            assert!(error(&file[..length]).to_string().contains("truncated"), "{:?}", &file[..4]);
        }
    }
}

#[test]
fn deep_and_transparent_pictures_are_read() {
    let picture = drawn(grid(PUZZLE));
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
    let upright = page(900, 600, &[(&drawn(grid(PUZZLE)), 400, 100)]);
    let (mirrored, turned) = (imageops::flip_horizontal(&upright), imageops::rotate270(&upright));
    for (orientation, stored) in [(2, mirrored), (3, imageops::rotate180(&upright)), (6, turned)] {
        let found =
            scan(&with_exif(&encoded(stored, ImageFormat::Jpeg), orientation, &[])).unwrap();
        assert!((found.corners[0][0] - 412.0).hypot(found.corners[0][1] - 112.0) < 8.0);
    }
}

#[test]
fn a_large_jpeg_with_a_small_grid_is_decoded_in_enough_detail() {
    let large = page(4000, 3000, &[(&drawn(grid(PUZZLE)), 3000, 2000)]);
    let found = scan(&encoded(large, ImageFormat::Jpeg)).unwrap();
    assert_eq!(found.puzzle.givens, grid(PUZZLE));
    assert!((found.corners[0][0] - 3012.0).hypot(found.corners[0][1] - 2012.0) < 8.0);
}

#[test]
fn trailing_data_is_ignored_and_a_thumbnail_does_not_hide_truncation() {
    let jpeg = encoded(drawn(grid(PUZZLE)), ImageFormat::Jpeg);
    assert_eq!(givens(&[&jpeg[..], b"ftypmp42 and a film"].concat()), PUZZLE);
    let with_thumbnail = with_exif(&jpeg, 1, &[0xFF, 0xD8, 0xFF, 0xD9]);
    assert_eq!(error(&with_thumbnail[..with_thumbnail.len() - 500]), PictureError::Truncated);
}

#[test]
fn every_page_of_a_pdf_is_read() {
    let file = pdf(&[None, Some(grid(PUZZLE)), Some(grid(OTHER))]);
    let pages = scan_with(&file, ScanOptions::default()).unwrap();
    let read = pages
        .iter()
        .map(|page| (page.number, page.scans.as_ref().ok().map(|s| s[0].puzzle.givens)));
    assert_eq!(
        Vec::from_iter(read),
        [(Some(1), None), (Some(2), Some(grid(PUZZLE))), (Some(3), Some(grid(OTHER)))]
    );
    assert_eq!(scan(&file).unwrap().page, Some(2));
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

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn damaged_files_give_errors_not_panics(
        format in prop::sample::select(&FORMATS[..]),
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
    ) {
        let mut file = encoded(imageops::thumbnail(&sample_picture("app"), 12, 12), format);
        for (place, byte) in damage {
            *place.get_mut(&mut file) = byte;
        }
        prop_assert!(scan(&file).is_err());
    }
}
