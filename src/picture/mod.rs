//! From a file's bytes to upright pixels.

mod error;
mod format;
mod heic;
mod jpeg;
mod pdf;
mod raster;

use std::panic::{AssertUnwindSafe, catch_unwind};

use image::RgbImage;

pub use error::{MAX_FILE_BYTES, MAX_PDF_PAGES, MAX_PIXELS, PictureError};
use format::Format;
pub use format::is_picture;

/// How many of a picture's pixels a task needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Enough for a grid that fills a good part of the frame.
    Quick,
    /// Enough for the smallest grid that can be found.
    Fine,
    Full,
}

impl Detail {
    /// The largest whole factor by which a picture of this size may be reduced.
    fn reduction(self, width: u32, height: u32) -> u32 {
        // The side, in pixels, of a square with the area to keep.
        let side = match self {
            Detail::Quick => 800.0,
            Detail::Fine => 1700.0,
            Detail::Full => return 1,
        };
        (((f64::from(width) * f64::from(height)).sqrt() / side) as u32).max(1)
    }
}

/// Opaque pixels, turned as the file's metadata asks.
pub(crate) struct Picture {
    pub pixels: RgbImage,
    /// The file's pixels per one of `pixels`, along a side.
    pub reduction: f32,
    /// Whether asking for [`Detail::Fine`] would give more.
    pub has_finer: bool,
}

/// A picture file, of which a PDF may have many pages.
pub(crate) enum Document<'a> {
    Jpeg(&'a [u8]),
    Heic(&'a [u8]),
    Raster(&'a [u8], image::ImageFormat),
    Pdf(Box<pdf::Pages>),
}

impl<'a> Document<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Document<'a>, PictureError> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(PictureError::FileTooLarge);
        }
        match Format::of(bytes).ok_or(PictureError::NotAPicture)? {
            Format::Jpeg => Ok(Document::Jpeg(bytes)),
            Format::Heic => Ok(Document::Heic(bytes)),
            Format::Raster(format) => Ok(Document::Raster(bytes, format)),
            Format::Pdf => Ok(Document::Pdf(Box::new(contained(|| pdf::Pages::open(bytes))?))),
            Format::Unsupported(format) => Err(PictureError::Unsupported { format }),
        }
    }

    /// The number of pages, for a format that has pages.
    pub fn page_count(&self) -> Option<usize> {
        match self {
            Document::Pdf(pages) => Some(pages.count()),
            _ => None,
        }
    }

    /// Decodes a page, counted from 0. Formats that gain nothing by less detail give more.
    pub fn decode(&self, page: usize, detail: Detail) -> Result<Picture, PictureError> {
        let at_least_fine = if detail == Detail::Quick { Detail::Fine } else { detail };
        contained(|| match self {
            Document::Jpeg(bytes) => jpeg::decode(bytes, detail),
            Document::Heic(bytes) => heic::decode(bytes, at_least_fine),
            Document::Raster(bytes, format) => raster::decode(bytes, *format, at_least_fine),
            Document::Pdf(pages) => pages.render(page),
        })
    }
}

/// Turns a panic inside a decoder into an error for that file alone.
fn contained<T>(decode: impl FnOnce() -> Result<T, PictureError>) -> Result<T, PictureError> {
    catch_unwind(AssertUnwindSafe(decode))
        .unwrap_or_else(|_| Err(PictureError::damaged("its decoder could not follow it")))
}
