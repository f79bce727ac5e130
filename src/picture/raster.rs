//! PNG, WebP, GIF, BMP and TIFF, and the step from any decoded image to small opaque pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage};

use super::error::check_size;
use super::{Detail, MAX_PIXELS, Picture, PictureError};

/// Bytes per pixel of the widest form in use: 16-bit colour with transparency.
const WIDEST_PIXEL: u64 = 8;

pub fn decode(bytes: &[u8], format: ImageFormat, detail: Detail) -> Result<Picture, PictureError> {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MAX_PIXELS * WIDEST_PIXEL);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    if is_cut_short(bytes, format) {
        return Err(PictureError::Truncated);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image = DynamicImage::from_decoder(decoder).map_err(explain)?;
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

fn explain(error: ImageError) -> PictureError {
    match error {
        ImageError::IoError(_) => PictureError::Truncated,
        other => PictureError::damaged(other),
    }
}

pub fn reduce(mut image: DynamicImage, orientation: Orientation, detail: Detail) -> Picture {
    let (width, height) = (image.width(), image.height());
    let reduction = detail.reduction(width, height).min(width).min(height);
    if reduction > 1 {
        image = image.thumbnail_exact(width / reduction, height / reduction);
    }
    let reduction = width as f32 / image.width() as f32;
    image.apply_orientation(orientation);
    let pixels = if image.color().has_alpha() { flatten(image) } else { image.into_rgb8() };
    Picture { pixels, reduction, has_finer: false }
}

/// Lays a transparent picture on white, or on black if it is light ink on nothing.
fn flatten(image: DynamicImage) -> RgbImage {
    let image = image.into_rgba8();
    let (mut cover, mut light) = (0, 0);
    for pixel in image.pixels() {
        cover += u64::from(pixel[3]);
        light += u64::from(pixel[3]) * u64::from(pixel[1]);
    }
    let is_mostly_clear = cover < 128 * image.pixels().len() as u64;
    let backdrop = if is_mostly_clear && light > 160 * cover { 0 } else { 255 };
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image[(x, y)].0.map(u32::from);
        [red, green, blue].map(|c| ((c * alpha + backdrop * (255 - alpha)) / 255) as u8).into()
    })
}
