//! HEIC, as iPhones save it.

use image::RgbImage;
use image::metadata::Orientation;

use super::error::check_size;
use super::{Detail, Picture, PictureError, raster};

pub fn decode(bytes: &[u8], detail: Detail) -> Result<Picture, PictureError> {
    let info = heic_rs::probe(bytes).map_err(PictureError::damaged)?;
    check_size(info.width, info.height)?;
    let options = heic_rs::DecodeOptions::default();
    let image = heic_rs::decode(bytes, &options).map_err(PictureError::damaged)?;
    let pixels = RgbImage::from_raw(image.width, image.height, image.data);
    // The decoder has applied the container's rotation, which the EXIF data only repeats.
    let pixels = pixels.ok_or(PictureError::Truncated)?;
    Ok(raster::reduce(pixels.into(), Orientation::NoTransforms, detail))
}
