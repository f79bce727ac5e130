//! JPEG, decoded straight to a reduced size, which is several times faster than resizing.

use image::metadata::Orientation;
use image::{DynamicImage, RgbImage};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::error::check_size;
use super::{Detail, Picture, PictureError};

pub fn decode(bytes: &[u8], detail: Detail) -> Result<Picture, PictureError> {
    let options = DecoderOptions::new_fast()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let headers = decoder.decode_headers();
    let size = decoder.info().map(|info| (u32::from(info.width), u32::from(info.height)));
    if let Some((width, height)) = size {
        check_size(width, height)?;
    }
    // The decoder would fill a missing end with grey.
    if !reaches_end_marker(bytes) {
        return Err(PictureError::Truncated);
    }
    headers.map_err(PictureError::damaged)?;
    let (width, height) = size.ok_or(PictureError::Truncated)?;

    let (reduction, scale) = scale_for(detail.reduction(width, height));
    decoder.set_options(options.jpeg_set_scale(scale));
    let samples = decoder.decode().map_err(PictureError::damaged)?;
    let pixels = RgbImage::from_raw(width.div_ceil(reduction), height.div_ceil(reduction), samples)
        .ok_or_else(|| PictureError::damaged("its colours are in an unknown form"))?;

    let mut image = DynamicImage::from(pixels);
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(Picture {
        pixels: image.into_rgb8(),
        reduction: reduction as f32,
        has_finer: scale_for(Detail::Fine.reduction(width, height)).0 < reduction,
    })
}

fn scale_for(reduction: u32) -> (u32, Option<JpegScale>) {
    match reduction {
        8.. => (8, Some(JpegScale::Eighth)),
        4.. => (4, Some(JpegScale::Quarter)),
        2.. => (2, Some(JpegScale::Half)),
        _ => (1, None),
    }
}

/// Steps over whole segments, so that the end of an embedded thumbnail doesn't count.
fn reaches_end_marker(mut rest: &[u8]) -> bool {
    while let Some(found) = memchr::memchr(0xFF, rest) {
        rest = &rest[found + 1..];
        match *rest {
            [0xD9, ..] => return true,
            // A stuffed byte, padding, or a marker without a length.
            [0x00 | 0x01 | 0xD0..=0xD8 | 0xFF, ..] => {}
            [_, high, low, ..] => {
                let length = usize::from(u16::from_be_bytes([high, low]));
                rest = rest.get(1 + length..).unwrap_or_default();
            }
            _ => return false,
        }
    }
    false
}
