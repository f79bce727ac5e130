//! The limits on pictures, and the ways in which one can fail to decode.

/// The most pixels in a picture: above the 200 megapixels of the largest phone cameras.
pub const MAX_PIXELS: u64 = 256_000_000;
/// The most bytes in a picture file.
pub const MAX_FILE_BYTES: u64 = 512 << 20;
/// The most memory that decoding one picture may take, by an estimate from its header.
pub const MAX_DECODING_BYTES: u64 = 750 << 20;
/// The most pages in a PDF.
pub const MAX_PDF_PAGES: usize = 1000;

/// Why bytes could not be decoded as a picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The bytes start like no known picture format.
    #[error("this is not a JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC or PDF file")]
    NotAPicture,
    /// A known format that has no decoder here.
    #[error(
        "{format} files can't be read; convert it to JPEG or PNG first, \
         for example with ImageMagick: magick INPUT photo.jpg"
    )]
    #[non_exhaustive]
    Unsupported {
        /// The format's name.
        format: &'static str,
    },
    /// The file ends before the picture does.
    #[error("the picture is truncated; copy or download it again")]
    Truncated,
    /// The decoder rejected the file.
    #[error("the picture is damaged or truncated: {cause}")]
    #[non_exhaustive]
    Damaged {
        /// The decoder's words.
        cause: String,
    },
    /// More than [`MAX_PIXELS`].
    #[error(
        "the picture is {width}x{height} pixels, over the limit of {} megapixels; scale it down",
        MAX_PIXELS / 1_000_000
    )]
    #[non_exhaustive]
    TooManyPixels {
        /// The width that the header states.
        width: u32,
        /// The height that the header states.
        height: u32,
    },
    /// More than [`MAX_FILE_BYTES`].
    #[error("the file is over the limit of {} MiB; save a smaller copy", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    /// More than [`MAX_PDF_PAGES`].
    #[error("the PDF has {pages} pages, over the limit of {MAX_PDF_PAGES}; split it")]
    #[non_exhaustive]
    TooManyPages {
        /// How many it has.
        pages: usize,
    },
    /// The PDF needs a password.
    #[error("the PDF is locked with a password; save an unlocked copy")]
    Locked,
    /// A valid file, in a form of its format that the decoder doesn't take.
    #[error(
        "this {format} file is of a kind that can't be read ({kind}); convert it to an ordinary \
         JPEG or PNG first, for example with ImageMagick: magick INPUT photo.png"
    )]
    #[non_exhaustive]
    Unusual {
        /// The format's name.
        format: &'static str,
        /// What is unusual about it.
        kind: String,
    },
    /// More than [`MAX_DECODING_BYTES`].
    #[error(
        "decoding so many pixels would take over the limit of {} MiB; scale the picture down",
        MAX_DECODING_BYTES >> 20
    )]
    TooMuchMemory,
    /// A PDF page's digits may be in a font that is missing.
    #[error(
        "the PDF uses a font that it doesn't embed, or that can't be read, so digits may be \
         missing; print it to a new PDF, or take a screenshot of the page"
    )]
    MissingFont,
}

/// What could not be drawn on a page of a PDF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Loss {
    /// Text, whose font is missing.
    Font,
    /// A picture that can't be decoded.
    Picture,
}

impl From<Loss> for PictureError {
    fn from(loss: Loss) -> PictureError {
        match loss {
            Loss::Font => PictureError::MissingFont,
            Loss::Picture => PictureError::unusual("PDF", "a picture in it can't be decoded"),
        }
    }
}

impl PictureError {
    pub(super) fn unusual(format: &'static str, kind: impl ToString) -> PictureError {
        PictureError::Unusual { format, kind: kind.to_string().trim_end_matches('.').to_owned() }
    }

    pub(super) fn damaged(cause: impl ToString) -> PictureError {
        PictureError::Damaged { cause: cause.to_string().trim().to_owned() }
    }
}

/// Gives the number of pixels.
pub(super) fn check_size(width: u32, height: u32) -> Result<u64, PictureError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::damaged("it has no pixels")),
        pixels if pixels > MAX_PIXELS => Err(PictureError::TooManyPixels { width, height }),
        pixels => Ok(pixels),
    }
}
