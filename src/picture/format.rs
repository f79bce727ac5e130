//! Tells a file's format from its first bytes.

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
/// The first 64 bytes are enough. Formats that are known but can't be decoded count too.
pub fn is_picture(start: &[u8]) -> bool {
    Format::of(start).is_some()
}

impl Format {
    pub fn of(bytes: &[u8]) -> Option<Format> {
        let has = |offset: usize, magic: &[u8]| {
            bytes.get(offset..).is_some_and(|rest| rest.starts_with(magic))
        };
        Some(match bytes {
            [0xFF, 0xD8, ..] => Format::Jpeg,
            _ if has(0, b"\x89PNG") => Format::Raster(ImageFormat::Png),
            _ if has(0, b"GIF87a") || has(0, b"GIF89a") => Format::Raster(ImageFormat::Gif),
            _ if has(0, b"RIFF") && has(8, b"WEBP") => Format::Raster(ImageFormat::WebP),
            // A title may start with "BM", but has none of the header's zero bytes.
            _ if has(0, b"BM") && (has(6, b"\0\0") || has(16, b"\0\0")) => {
                Format::Raster(ImageFormat::Bmp)
            }
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => {
                Format::Raster(ImageFormat::Tiff)
            }
            _ if has(0, b"%PDF-") => Format::Pdf,
            _ if has(4, b"ftyp") => Format::of_media_container(bytes)?,
            _ if has(0, b"\xFF\x0A") || has(4, b"JXL ") => Format::Unsupported("JPEG XL"),
            _ if has(4, b"jP  ") => Format::Unsupported("JPEG 2000"),
            _ if has(0, b"8BPS") => Format::Unsupported("Photoshop"),
            _ if has(0, b"qoif") => Format::Unsupported("QOI"),
            _ if has(0, b"<svg") => Format::Unsupported("SVG"),
            [b'P', b'4'..=b'6', b'\n', ..] => Format::Unsupported("PNM"),
            _ => return None,
        })
    }

    fn of_media_container(bytes: &[u8]) -> Option<Format> {
        let header = &bytes[8..bytes.len().min(40)];
        let names = |brands: &[&[u8]]| header.chunks(4).any(|brand| brands.contains(&brand));
        if names(&[b"avif", b"avis"]) {
            Some(Format::Unsupported("AVIF"))
        } else {
            names(&[b"heic", b"heix", b"mif1", b"msf1"]).then_some(Format::Heic)
        }
    }
}
