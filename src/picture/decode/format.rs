//! Which decoder a file needs.

use image::ImageFormat;

pub(super) enum Format {
    Jpeg,
    Heic,
    Pdf,
    Raster(ImageFormat),
    Unsupported(&'static str),
}

/// Whether a file that starts with these bytes is a picture or a PDF rather than text.
///
/// The first 64 bytes are enough, or 1,024 for a PDF with something before its header. Formats
/// that are known but can't be decoded count too.
pub fn is_picture(start: &[u8]) -> bool {
    Format::of(start).is_some()
}

impl Format {
    pub fn of(bytes: &[u8]) -> Option<Format> {
        use ImageFormat::*;
        // Some signatures are two letters, with which a puzzle's title may start too.
        let is_text = !bytes[..bytes.len().min(64)].contains(&0);
        let others = || infer::get(bytes).map(|kind| kind.extension());
        Some(match image::guess_format(bytes) {
            Ok(Jpeg) => Format::Jpeg,
            Ok(format @ (Png | Gif | WebP | Tiff)) => Format::Raster(format),
            Ok(Bmp) if !is_text => Format::Raster(Bmp),
            Ok(Pnm) if matches!(bytes, [_, b'4'..=b'6', b'\n', ..]) => Format::Unsupported("PNM"),
            Ok(Avif) => Format::Unsupported("AVIF"),
            Ok(Qoi) => Format::Unsupported("QOI"),
            _ => match others() {
                Some("pdf") => Format::Pdf,
                Some("heif") => Format::Heic,
                Some("avif") => Format::Unsupported("AVIF"),
                Some("jxl") => Format::Unsupported("JPEG XL"),
                Some("jxr") => Format::Unsupported("JPEG XR"),
                Some("jp2") => Format::Unsupported("JPEG 2000"),
                Some("psd") => Format::Unsupported("Photoshop"),
                Some("djvu") => Format::Unsupported("DjVu"),
                // Neither library knows BigTIFF or SVG.
                _ if bytes.starts_with(b"II+\0") || bytes.starts_with(b"MM\0+") => {
                    Format::Raster(Tiff)
                }
                _ if bytes.starts_with(b"<svg") => Format::Unsupported("SVG"),
                _ => return None,
            },
        })
    }
}
