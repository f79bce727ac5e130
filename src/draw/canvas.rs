//! A finished picture, ready to encode.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ImageEncoder, RgbImage};

const JPEG_QUALITY: u8 = 90;
/// A comment in every file, by which a later run over the same folder knows it.
const SIGNATURE: &[u8] = b"drawn by sudoku-scan";
/// The checksum of the PNG chunk that holds the signature.
const PNG_SIGNATURE_CRC: u32 = 0x1BAE_2CB5;
/// The offsets at which the headers that must come first end.
const PNG_HEADER_END: usize = 33;
const JFIF_HEADER_END: usize = 20;

/// A drawn picture. Its encodings hold none of a photo's metadata, such as its location.
#[derive(Clone, Debug)]
pub struct Canvas(pub(super) RgbImage);

impl Canvas {
    /// The picture as a PNG file.
    pub fn to_png(&self) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.encode(PngEncoder::new(&mut bytes))?;
        let text = [b"Software\0", SIGNATURE].concat();
        let chunk = [
            &(text.len() as u32).to_be_bytes()[..],
            b"tEXt",
            &text,
            &PNG_SIGNATURE_CRC.to_be_bytes(),
        ];
        bytes.splice(PNG_HEADER_END..PNG_HEADER_END, chunk.concat());
        Ok(bytes)
    }

    /// The picture as a JPEG file. Fails if a side is over 65,535 pixels.
    pub fn to_jpeg(&self) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.encode(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
        let comment = [&[0xFF, 0xFE, 0, 2 + SIGNATURE.len() as u8], SIGNATURE];
        bytes.splice(JFIF_HEADER_END..JFIF_HEADER_END, comment.concat());
        Ok(bytes)
    }

    /// Whether a file that starts with these bytes is an encoded canvas, rather than a photo.
    ///
    /// The first 128 bytes are enough.
    pub fn is_drawing(start: &[u8]) -> bool {
        crate::is_picture(start)
            && memchr::memmem::find(&start[..start.len().min(128)], SIGNATURE).is_some()
    }

    fn encode(&self, encoder: impl ImageEncoder) -> std::io::Result<()> {
        self.0.write_with_encoder(encoder).map_err(std::io::Error::other)
    }
}
