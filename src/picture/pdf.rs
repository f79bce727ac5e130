//! PDF pages, scanned or vector, rendered to pixels.

use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache};
use image::RgbImage;

use super::{MAX_PDF_PAGES, Picture, PictureError};

/// Pixels along a page's longer side: about 190 dpi for A4, so a 4 mm cell gets 30 pixels.
const LONGER_SIDE: f32 = 2200.0;

pub struct Pages(Pdf);

impl Pages {
    pub fn open(bytes: &[u8]) -> Result<Pages, PictureError> {
        // The parser would rebuild what it can of a truncated file, and drop the rest silently.
        if memchr::memmem::rfind(bytes, b"%%EOF").is_none() {
            return Err(PictureError::Truncated);
        }
        let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
            LoadPdfError::Decryption(_) => PictureError::Locked,
            LoadPdfError::Invalid => PictureError::damaged("it is not a valid PDF"),
        })?;
        match pdf.pages().len() {
            0 => Err(PictureError::damaged("the PDF has no pages")),
            pages if pages > MAX_PDF_PAGES => Err(PictureError::TooManyPages { pages }),
            _ => Ok(Pages(pdf)),
        }
    }

    pub fn count(&self) -> usize {
        self.0.pages().len()
    }

    pub fn render(&self, index: usize) -> Result<Picture, PictureError> {
        let missing = || PictureError::damaged(format!("page {} can't be drawn", index + 1));
        let page = self.0.pages().get(index).ok_or_else(missing)?;
        let (width, height) = page.render_dimensions();
        let scale = LONGER_SIDE / width.max(height);
        if !(width.min(height) * scale).is_normal() || width.min(height) * scale < 1.0 {
            return Err(missing());
        }
        let size = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
        let cache = RenderCache::new();
        let drawn = hayro::render(page, &cache, &Default::default(), &Default::default(), &size);
        let samples = drawn.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
        let pixels = RgbImage::from_raw(drawn.width().into(), drawn.height().into(), samples);
        Ok(Picture { pixels: pixels.ok_or_else(missing)?, reduction: 1.0, has_finer: false })
    }
}
