//! PDF pages, scanned or vector, rendered to pixels.

use std::io::{self, Read};
use std::sync::{Arc, OnceLock};

use flate2::read::ZlibDecoder;
use hayro::hayro_interpret::{InterpreterSettings, InterpreterWarning};
use hayro::hayro_syntax::object::{Array, Dict, Name, Object, Stream, String as Text};
use hayro::hayro_syntax::{Filter, LoadPdfError};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache};
use image::RgbImage;
use memchr::memmem::{find, rfind};

use crate::picture::error::check_size;
use crate::picture::{Canvas, Loss, MAX_DECODING_BYTES, MAX_PDF_PAGES, PictureError};

/// The most that one round of Flate compression shrinks data.
const FLATE_RATIO: u64 = 1032;
/// The most bytes of a stream once unpacked. Its buffer grows by doubling.
const MOST_UNPACKED_BYTES: u64 = MAX_DECODING_BYTES / 3;
/// Pixels along a page's longer side: about 190 dpi for A4, so a 4 mm cell gets 30 pixels.
const LONGER_SIDE: f32 = 2200.0;
/// Bytes of a form field that may be a cell: nine marks in UTF-16.
const LONGEST_ENTRY: usize = 20;

/// A PDF whose pages are drawn one at a time, for a front end that shows its progress.
pub struct Pdf {
    file: hayro::hayro_syntax::Pdf,
    /// The most bytes that drawing one page takes.
    pub(super) page_cost: u64,
}

impl Pdf {
    /// Refuses a file that is past a limit.
    pub fn open(bytes: &[u8]) -> Result<Pdf, PictureError> {
        let bytes = &bytes[find(bytes, b"%PDF").unwrap_or(0)..];
        // The parser would rebuild what it can of a truncated file, and drop the rest silently.
        // A linearized or updated file has earlier end markers, with objects after them.
        if rfind(bytes, b"%%EOF").is_none_or(|end| find(&bytes[end..], b" 0 obj").is_some()) {
            return Err(PictureError::Truncated);
        }
        let pdf = hayro::hayro_syntax::Pdf::new(bytes.to_vec()).map_err(|error| match error {
            LoadPdfError::Decryption(_) => PictureError::Locked,
            LoadPdfError::Invalid => PictureError::damaged("it is not a valid PDF"),
        })?;
        match pdf.pages().len() {
            0 => Err(PictureError::damaged("the PDF has no pages")),
            pages if pages > MAX_PDF_PAGES => Err(PictureError::TooManyPages { pages }),
            _ => {
                let streams = pdf.objects().into_iter().filter_map(Object::into_stream);
                let costs: Result<Vec<u64>, _> = streams.map(|stream| cost(&stream)).collect();
                let page_cost = costs?.into_iter().max().unwrap_or(0) + bytes.len() as u64;
                let opened = Pdf { file: pdf, page_cost };
                let fits = opened.page_cost + bytes.len() as u64 <= MAX_DECODING_BYTES;
                fits.then_some(opened).ok_or(PictureError::TooMuchMemory)
            }
        }
    }

    /// At least one.
    pub fn page_count(&self) -> usize {
        self.file.pages().len()
    }

    /// The page with this index from 0, and what it lacks, which may be why it can't be read.
    pub fn draw(&self, index: usize) -> Result<(Canvas, Option<Loss>), PictureError> {
        let missing = || PictureError::damaged(format!("page {} can't be drawn", index + 1));
        let page = self.file.pages().get(index).ok_or_else(missing)?;
        let (width, height) = page.render_dimensions();
        let scale = LONGER_SIDE / width.max(height);
        if !(width.min(height) * scale).is_normal() || width.min(height) * scale < 1.0 {
            return Err(missing());
        }
        let fields = page.raw().get::<Array>("Annots").into_iter();
        if fields.flat_map(|all| all.iter::<Dict>()).any(|field| is_filled_but_not_drawn(&field)) {
            return Err(PictureError::unusual(
                "PDF",
                "it has a filled-in form field that only a viewer can draw; print it to a new PDF",
            ));
        }
        let size = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
        let cache = RenderCache::new();
        let loss = Arc::new(OnceLock::new());
        let noted = Arc::clone(&loss);
        let warning_sink = Arc::new(move |warning| match warning {
            InterpreterWarning::UnsupportedFont => drop(noted.set(Loss::Font)),
            InterpreterWarning::ImageDecodeFailure => drop(noted.set(Loss::Picture)),
            _ => {}
        });
        let settings = InterpreterSettings { warning_sink, ..InterpreterSettings::default() };
        let drawn = hayro::render(page, &cache, &settings, &Default::default(), &size);
        let samples = drawn.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
        let pixels = RgbImage::from_raw(drawn.width().into(), drawn.height().into(), samples);
        Ok((Canvas(pixels.ok_or_else(missing)?), loss.get().copied()))
    }
}

/// A text field's value is drawn from a stored appearance, which some programs leave out.
fn is_filled_but_not_drawn(field: &Dict) -> bool {
    let value = field.get::<Text>("V").or_else(|| field.get::<Dict>("Parent")?.get("V"));
    let has_digit = |value: Text| {
        value.as_bytes().iter().any(u8::is_ascii_digit) && value.as_bytes().len() <= LONGEST_ENTRY
    };
    value.is_some_and(has_digit) && !field.contains_key("AP")
}

/// The bytes that using a stream takes, as the renderer sets no limit of its own.
fn cost(stream: &Stream) -> Result<u64, PictureError> {
    let (dictionary, packed) = (stream.dict(), stream.raw_data());
    let pixels = match (dictionary.get::<u32>("Width"), dictionary.get::<u32>("Height")) {
        (Some(width @ 1..), Some(height @ 1..)) => check_size(width, height)?,
        _ => 0,
    };
    let is_grey = dictionary.get::<u8>("BitsPerComponent") == Some(1)
        || dictionary.get::<Name>("ColorSpace").is_some_and(|name| name.as_str() == "DeviceGray");
    let decoded = pixels * if is_grey { 5 } else { 10 };
    let rounds =
        stream.filters().iter().take_while(|&&filter| filter == Filter::FlateDecode).count();
    let most = FLATE_RATIO.saturating_pow(rounds as u32).saturating_mul(packed.len() as u64);
    if decoded > MAX_DECODING_BYTES || most <= MOST_UNPACKED_BYTES {
        return Ok(decoded);
    }
    let start: Box<dyn Read> = Box::new(&packed[..]);
    let unpacked = (0..rounds).fold(start, |inner, _| Box::new(ZlibDecoder::new(inner)));
    let mut limited = unpacked.take(MOST_UNPACKED_BYTES);
    // Damage is for the renderer to deal with; only the length counts here.
    io::copy(&mut limited, &mut io::sink()).ok();
    if limited.limit() == 0 { Err(PictureError::TooMuchMemory) } else { Ok(decoded) }
}
