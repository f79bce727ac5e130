//! From a file's bytes, or raw pixels, to upright pixels of a size that suits the task, and back.

mod canvas;
#[cfg(not(target_family = "wasm"))]
mod decode;
#[cfg(not(target_family = "wasm"))]
mod encode;
mod error;
mod orientation;
#[cfg(feature = "pdf")]
mod pdf;
mod pixels;

use image::RgbImage;

pub use canvas::Canvas;
#[cfg(not(target_family = "wasm"))]
pub(crate) use decode::Document;
#[cfg(not(target_family = "wasm"))]
pub use decode::{is_decoding, is_picture, memory_needed};
pub use error::{
    Loss, MAX_DECODING_BYTES, MAX_FILE_BYTES, MAX_PDF_PAGES, MAX_PIXELS, PictureError,
};
pub(crate) use orientation::oriented;
#[cfg(feature = "pdf")]
pub use pdf::Pdf;
pub use pixels::Pixels;

/// How many of a picture's pixels a task needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Enough for a grid that fills a good part of the frame.
    Quick,
    /// Enough for the smallest grid that can be found.
    Fine,
    /// For an overlay: all of them, below 36 megapixels.
    #[cfg(not(target_family = "wasm"))]
    Full,
}

impl Detail {
    /// The largest whole factor by which a picture of this size may be reduced.
    fn reduction(self, width: u32, height: u32) -> u32 {
        // The side, in pixels, of a square with the area to keep.
        let side = match self {
            Detail::Quick => 800.0,
            Detail::Fine => 1700.0,
            #[cfg(not(target_family = "wasm"))]
            Detail::Full => 3000.0,
        };
        let factor = (f64::from(width) * f64::from(height)).sqrt() / side;
        (factor as u32).clamp(1, width.min(height).max(1))
    }
}

/// Opaque pixels, turned as the file's metadata asks.
pub(crate) struct Picture {
    pub pixels: RgbImage,
    /// The file's pixels per one of `pixels`, along a side.
    pub reduction: f32,
    /// Whether asking for [`Detail::Fine`] would give more.
    pub has_finer: bool,
    /// What a PDF page lacks, which may be why it can't be read.
    pub loss: Option<Loss>,
}
