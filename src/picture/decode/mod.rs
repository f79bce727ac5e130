//! Decodes picture files, within the limits.

mod format;
mod heic;
mod jpeg;
mod raster;

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Detail, MAX_DECODING_BYTES, MAX_FILE_BYTES, Picture, PictureError};
use format::Format;
pub use format::is_picture;

/// What reading a picture takes besides its decoder, in bytes.
const WORKING_BYTES: u64 = 40 << 20;

/// A picture file, of which a PDF may have many pages.
pub(crate) struct Document<'a> {
    content: Content<'a>,
    /// The bytes that decoding one page takes, at most.
    page_cost: u64,
}

enum Content<'a> {
    Jpeg(&'a [u8]),
    Heic(&'a [u8]),
    Raster(&'a [u8], image::ImageFormat),
    #[cfg(feature = "pdf")]
    Pdf(Box<super::Pdf>),
}

impl<'a> Document<'a> {
    /// Reads the headers, and refuses what is past a limit.
    pub fn open(bytes: &'a [u8]) -> Result<Document<'a>, PictureError> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(PictureError::FileTooLarge);
        }
        let (content, page_cost) = contained(|| {
            Ok(match Format::of(bytes).ok_or(PictureError::NotAPicture)? {
                Format::Jpeg => (Content::Jpeg(bytes), jpeg::cost(bytes)?),
                Format::Heic => (Content::Heic(bytes), heic::cost(bytes)?),
                Format::Raster(kind) => (Content::Raster(bytes, kind), raster::cost(bytes, kind)?),
                #[cfg(feature = "pdf")]
                Format::Pdf => {
                    let pdf = Box::new(super::Pdf::open(bytes)?);
                    let cost = pdf.page_cost;
                    (Content::Pdf(pdf), cost)
                }
                #[cfg(not(feature = "pdf"))]
                Format::Pdf => return Err(PictureError::Unsupported { format: "PDF" }),
                Format::Unsupported(format) => return Err(PictureError::Unsupported { format }),
            })
        })?;
        if page_cost + bytes.len() as u64 > MAX_DECODING_BYTES {
            return Err(PictureError::TooMuchMemory);
        }
        Ok(Document { content, page_cost })
    }

    /// The number of pages, for a format that has pages.
    pub fn page_count(&self) -> Option<usize> {
        match &self.content {
            #[cfg(feature = "pdf")]
            Content::Pdf(pdf) => Some(pdf.page_count()),
            _ => None,
        }
    }

    /// How many pages may be read at the same time, within half of the memory limit.
    pub fn pages_at_once(&self) -> usize {
        (MAX_DECODING_BYTES / 2 / (self.page_cost + WORKING_BYTES)).max(1) as usize
    }

    /// Decodes a page, counted from 0. Formats that gain nothing by less detail give more.
    #[cfg_attr(not(feature = "pdf"), expect(unused_variables))]
    pub fn decode(&self, page: usize, detail: Detail) -> Result<Picture, PictureError> {
        let at_least_fine = if detail == Detail::Quick { Detail::Fine } else { detail };
        contained(|| match &self.content {
            Content::Jpeg(bytes) => jpeg::decode(bytes, detail),
            Content::Heic(bytes) => heic::decode(bytes, at_least_fine),
            Content::Raster(bytes, format) => raster::decode(bytes, *format, at_least_fine),
            #[cfg(feature = "pdf")]
            Content::Pdf(pdf) => pdf.draw(page).map(|(canvas, loss)| Picture {
                pixels: canvas.0,
                reduction: 1.0,
                has_finer: false,
                loss,
            }),
        })
    }
}

/// About the most bytes that scanning this file and drawing on it take, from its headers.
///
/// A program that reads many files at once can keep their sum below [`MAX_DECODING_BYTES`].
pub fn memory_needed(bytes: &[u8]) -> u64 {
    match Format::of(bytes) {
        // Only parsing all of it would tell.
        Some(Format::Pdf) => MAX_DECODING_BYTES,
        _ => Document::open(bytes).map_or(0, |d| d.page_cost + WORKING_BYTES) + bytes.len() as u64,
    }
}

thread_local!(static IS_DECODING: Cell<bool> = const { Cell::new(false) });

/// Whether this thread is within a decoder. A panic there becomes an error of that one file, so a
/// panic hook need not report it.
pub fn is_decoding() -> bool {
    IS_DECODING.get()
}

fn contained<T>(decode: impl FnOnce() -> Result<T, PictureError>) -> Result<T, PictureError> {
    let was_decoding = IS_DECODING.replace(true);
    let result = catch_unwind(AssertUnwindSafe(decode));
    IS_DECODING.set(was_decoding);
    result.unwrap_or_else(|_| Err(PictureError::damaged("its decoder could not follow it")))
}
