//! A finished picture.

use image::RgbImage;

/// A drawn picture. Its encodings hold none of a photo's metadata, such as its location.
#[derive(Clone, Debug)]
pub struct Canvas(pub(crate) RgbImage);

impl Canvas {
    /// The width and the height in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.0.dimensions().into()
    }

    /// Red, green and blue for each pixel, row by row.
    pub fn rgb(&self) -> &[u8] {
        &self.0
    }
}
