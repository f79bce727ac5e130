//! JPEG, decoded straight to a reduced size, which is several times faster than resizing.

use image::RgbImage;
use image::metadata::Orientation;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use crate::picture::error::check_size;
use crate::picture::{Detail, Picture, PictureError, oriented};

/// The most pixels that any [`Detail`] keeps.
const MOST_KEPT_PIXELS: u64 = 36_000_000;
const END_OF_IMAGE: u8 = 0xD9;

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

fn options() -> DecoderOptions {
    let options = DecoderOptions::new_fast().set_strict_mode(false);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    options.jpeg_set_out_colorspace(ColorSpace::RGB)
}

/// The decoder after the headers, and the picture's size.
fn open(bytes: &[u8]) -> Result<(Decoder<'_>, u32, u32), PictureError> {
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options());
    decoder.decode_headers().map_err(|error| explain(bytes, error))?;
    let info = decoder.info().ok_or(PictureError::Truncated)?;
    Ok((decoder, info.width.into(), info.height.into()))
}

pub fn cost(bytes: &[u8]) -> Result<u64, PictureError> {
    let (decoder, width, height) = open(bytes)?;
    let pixels = check_size(width, height)?;
    // A progressive file keeps two bytes for each sample until its last scan.
    let info = decoder.info().filter(|_| decoder.buffers_all_coefficients() == Some(true));
    let samples = info.map_or(0, |info| {
        pixels
            + pixels * u64::from(info.components.saturating_sub(1))
                / info.sample_ratio.sample().max(1) as u64
    });
    Ok(2 * samples + 2 * 3 * pixels.min(MOST_KEPT_PIXELS))
}

pub fn decode(bytes: &[u8], detail: Detail) -> Result<Picture, PictureError> {
    // Unless it is strict, the decoder fills missing lines with grey. It doesn't notice missing scans.
    let lacks_end = !markers(bytes).any(|marker| marker == END_OF_IMAGE);
    let ended = lacks_end.then(|| [bytes, &[0xFF, END_OF_IMAGE]].concat());
    let (mut decoder, width, height) = open(ended.as_deref().unwrap_or(bytes))?;
    if lacks_end && decoder.buffers_all_coefficients() == Some(true) {
        return Err(PictureError::Truncated);
    }
    let (reduction, scale) = scale_for(detail.reduction(width, height));
    decoder.set_options(options().jpeg_set_scale(scale).set_strict_mode(lacks_end));
    let samples = decoder.decode().map_err(|error| explain(bytes, error))?;
    let pixels = RgbImage::from_raw(width.div_ceil(reduction), height.div_ceil(reduction), samples)
        .ok_or_else(|| PictureError::unusual("JPEG", "an unknown form of colour"))?;

    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    Ok(Picture {
        pixels: oriented(pixels, orientation.unwrap_or(Orientation::NoTransforms)),
        reduction: reduction as f32,
        has_finer: scale_for(Detail::Fine.reduction(width, height)).0 < reduction,
        loss: None,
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

fn explain(bytes: &[u8], error: impl ToString) -> PictureError {
    let process = markers(bytes).find_map(|marker| match marker {
        0xC3 | 0xCB => Some("lossless coding"),
        0xC9 | 0xCA => Some("arithmetic coding"),
        0xC5..=0xC7 | 0xCD..=0xCF => Some("hierarchical coding"),
        _ => None,
    });
    let error = error.to_string();
    match process.or(error.contains("8-bit").then_some("more than 8 bits per sample")) {
        _ if !markers(bytes).any(|marker| marker == END_OF_IMAGE) => PictureError::Truncated,
        Some(kind) => PictureError::unusual("JPEG", kind),
        None => PictureError::damaged(error),
    }
}

/// Steps over whole segments, so that an embedded thumbnail's markers don't count.
fn markers(mut rest: &[u8]) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        rest = &rest[memchr::memchr(0xFF, rest)? + 1..];
        let marker = *rest.first()?;
        rest = match *rest {
            [END_OF_IMAGE, ..] => &[],
            // A stuffed byte, padding, or a marker without a length.
            [0x00 | 0x01 | 0xD0..=0xD8 | 0xFF, ..] => rest,
            [_, high, low, ..] => rest.get(1 + usize::from(u16::from_be_bytes([high, low]))..)?,
            _ => return None,
        };
        Some(marker)
    })
}
