//! HEIC, as iPhones save it.

use heic_rs::{ChromaFormat, DecodeOptions, PixelLayout};
use image::metadata::Orientation;
use image::{DynamicImage, RgbImage, RgbaImage};

use super::raster;
use crate::picture::error::check_size;
use crate::picture::{Detail, Picture, PictureError};

/// The decoder's planes and the finished picture.
const BYTES_PER_PIXEL: u64 = 7;

pub fn cost(bytes: &[u8]) -> Result<u64, PictureError> {
    let info = heic_rs::probe(bytes).map_err(explain)?;
    Ok(check_size(info.width, info.height)? * BYTES_PER_PIXEL * (1 + u64::from(info.has_alpha)))
}

pub fn decode(bytes: &[u8], detail: Detail) -> Result<Picture, PictureError> {
    let info = heic_rs::probe(bytes).map_err(explain)?;
    let layout = if info.has_alpha { PixelLayout::Rgba8 } else { PixelLayout::Rgb8 };
    let options = DecodeOptions::default().with_layout(layout).with_alpha(info.has_alpha);
    let heic_rs::Image { width, height, data, .. } =
        heic_rs::decode(bytes, &options).map_err(|error| match info.chroma {
            ChromaFormat::Yuv420 => explain(error),
            // The decoder fails on some valid files of these kinds.
            _ => PictureError::unusual("HEIC", "its colour is not sampled as phones do it"),
        })?;
    let image = match info.has_alpha {
        true => RgbaImage::from_raw(width, height, data).map(DynamicImage::from),
        false => RgbImage::from_raw(width, height, data).map(DynamicImage::from),
    };
    // The decoder has applied the container's rotation, which the EXIF data only repeats. It
    // mirrors on the other axis than phones and libheif mean, which half a turn undoes.
    let turn = info.mirror.map_or(Orientation::NoTransforms, |_| Orientation::Rotate180);
    Ok(raster::reduce(image.ok_or(PictureError::Truncated)?, turn, detail))
}

fn explain(error: heic_rs::Error) -> PictureError {
    match error {
        heic_rs::Error::Unsupported(what) => PictureError::unusual("HEIC", what),
        other => PictureError::damaged(other),
    }
}
