//! PNG, WebP, GIF, BMP and TIFF.

use std::io::{Cursor, ErrorKind};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgb, Rgba};

use crate::picture::error::check_size;
use crate::picture::pixels::{flatten, reduced};
use crate::picture::{Detail, MAX_DECODING_BYTES, Picture, PictureError, oriented};

const GIF_TRAILER: &[u8] = b"\0;";

fn open(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, PictureError> {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MAX_DECODING_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    reader.into_decoder().map_err(|error| explain(error, bytes, format))
}

pub fn cost(bytes: &[u8], format: ImageFormat) -> Result<u64, PictureError> {
    let decoder = open(bytes, format)?;
    let (width, height) = decoder.dimensions();
    let (pixels, decoded) = (check_size(width, height)?, decoder.total_bytes());
    // These decoders fill a buffer of their own first.
    Ok(match format {
        ImageFormat::WebP | ImageFormat::Gif => decoded + 5 * pixels,
        ImageFormat::Tiff => 2 * decoded + pixels / 2,
        _ => decoded,
    })
}

pub fn decode(bytes: &[u8], format: ImageFormat, detail: Detail) -> Result<Picture, PictureError> {
    let mut decoder = open(bytes, format)?;
    if is_cut_short(bytes, format) {
        return Err(PictureError::Truncated);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image =
        DynamicImage::from_decoder(decoder).map_err(|error| explain(error, bytes, format))?;
    Ok(reduce(image, orientation, detail))
}

/// Catches the truncations that the decoders would pass over.
fn is_cut_short(bytes: &[u8], format: ImageFormat) -> bool {
    match (format, bytes) {
        (ImageFormat::Png, _) => memchr::memmem::rfind(bytes, b"IEND").is_none(),
        (ImageFormat::WebP, [_, _, _, _, a, b, c, d, body @ ..]) => {
            (body.len() as u64) < u64::from(u32::from_le_bytes([*a, *b, *c, *d]))
        }
        _ => false,
    }
}

fn explain(error: ImageError, bytes: &[u8], format: ImageFormat) -> PictureError {
    let name = match format {
        ImageFormat::Png => "PNG",
        ImageFormat::WebP => "WebP",
        ImageFormat::Gif => "GIF",
        ImageFormat::Bmp => "BMP",
        _ => "TIFF",
    };
    match error {
        ImageError::IoError(cause) if cause.kind() == ErrorKind::UnexpectedEof => {
            PictureError::Truncated
        }
        ImageError::Decoding(_) if format == ImageFormat::Gif && !bytes.ends_with(GIF_TRAILER) => {
            PictureError::Truncated
        }
        ImageError::Limits(_) => PictureError::TooMuchMemory,
        ImageError::Unsupported(cause) => PictureError::unusual(name, cause),
        // This decoder also fails on some valid files, such as faxes with their bits reversed.
        other if format == ImageFormat::Tiff => PictureError::unusual(name, other),
        other => PictureError::damaged(other),
    }
}

pub fn reduce(image: DynamicImage, orientation: Orientation, detail: Detail) -> Picture {
    let (width, height) = (image.width(), image.height());
    let factor = detail.reduction(width, height);
    let image = match image {
        image if factor == 1 => image,
        DynamicImage::ImageRgb8(rgb) => reduced::<Rgb<u8>>(&rgb, width, height, factor).into(),
        DynamicImage::ImageRgba8(rgba) => reduced::<Rgba<u8>>(&rgba, width, height, factor).into(),
        other => other.thumbnail_exact(width / factor, height / factor),
    };
    let pixels =
        if image.color().has_alpha() { flatten(image.into_rgba8()) } else { image.into_rgb8() };
    Picture {
        pixels: oriented(pixels, orientation),
        reduction: factor as f32,
        has_finer: false,
        loss: None,
    }
}
