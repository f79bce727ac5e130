//! Saves a canvas as PNG or JPEG, signed as this program's own.

use std::io;

use libjpeg_turbo_rs::{Encoder, PixelFormat, Subsampling};

use super::{Canvas, is_picture};

const JPEG_QUALITY: u8 = 90;
/// In every file, so that a later run over the same folder knows it.
const SIGNATURE: &str = "drawn by sudoku-scan";

impl Canvas {
    /// The picture as a PNG file.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.add_text_chunk("Software".to_owned(), SIGNATURE.to_owned())?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.0)?;
        writer.finish()?;
        Ok(bytes)
    }

    /// The picture as a JPEG file. Fails if a side is over 65,535 pixels.
    pub fn to_jpeg(&self) -> io::Result<Vec<u8>> {
        let [width, height] = self.size().map(|side| side as usize);
        let encoder = Encoder::new(&self.0, width, height, PixelFormat::Rgb).comment(SIGNATURE);
        let encoder = encoder.quality(JPEG_QUALITY).subsampling(Subsampling::S420);
        encoder.encode().map_err(io::Error::other)
    }

    /// Whether a file that starts with these bytes is an encoded canvas, rather than a photo.
    ///
    /// The first 128 bytes are enough.
    pub fn is_drawing(start: &[u8]) -> bool {
        let header = &start[..start.len().min(128)];
        is_picture(start) && memchr::memmem::find(header, SIGNATURE.as_bytes()).is_some()
    }
}
