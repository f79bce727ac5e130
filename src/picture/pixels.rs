//! Raw pixels, and the step from any image to small opaque ones.

use image::{ImageBuffer, Pixel, RgbImage, RgbaImage};

use super::error::check_size;
use super::{Detail, Picture, PictureError};

/// Upright pixels that something else decoded, such as a browser or a camera.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<'a> {
    width: u32,
    height: u32,
    samples: &'a [u8],
    channels: usize,
}

impl<'a> Pixels<'a> {
    /// Three bytes for each pixel, row by row.
    pub fn rgb(width: u32, height: u32, samples: &'a [u8]) -> Result<Pixels<'a>, PictureError> {
        Pixels { width, height, samples, channels: 3 }.checked()
    }

    /// Four bytes for each pixel, row by row. The colours are not multiplied by the opacity.
    pub fn rgba(width: u32, height: u32, samples: &'a [u8]) -> Result<Pixels<'a>, PictureError> {
        Pixels { width, height, samples, channels: 4 }.checked()
    }

    fn checked(self) -> Result<Pixels<'a>, PictureError> {
        check_size(self.width, self.height)?;
        let fits = self.samples.len() == self.width as usize * self.height as usize * self.channels;
        fits.then_some(self).ok_or_else(|| PictureError::damaged("its bytes don't match its size"))
    }

    pub(crate) fn picture(&self, detail: Detail) -> Picture {
        let factor = detail.reduction(self.width, self.height);
        let pixels = match self.channels {
            3 => reduced(self.samples, self.width, self.height, factor),
            _ => flatten(&reduced(self.samples, self.width, self.height, factor)),
        };
        Picture {
            pixels,
            reduction: factor as f32,
            has_finer: Detail::Fine.reduction(self.width, self.height) < factor,
            loss: None,
        }
    }
}

/// The mean of each square of pixels. Whole factors make this much faster than resizing.
pub(super) fn reduced<P: Pixel<Subpixel = u8>>(
    samples: &[u8],
    width: u32,
    height: u32,
    factor: u32,
) -> ImageBuffer<P, Vec<u8>> {
    let sized = |means| ImageBuffer::from_raw(width / factor, height / factor, means);
    if factor == 1 {
        return sized(samples.to_vec()).unwrap_or_default();
    }
    let (factor, channels) = (factor as usize, usize::from(P::CHANNEL_COUNT));
    let stride = width as usize * channels;
    let mut means = Vec::with_capacity(samples.len() / (factor * factor));
    let (mut sums, share) = (vec![0u16; stride], 1.0 / (factor * factor) as f32);
    for band in samples.chunks_exact(stride * factor) {
        sums.fill(0);
        for row in band.chunks_exact(stride) {
            sums.iter_mut().zip(row).for_each(|(sum, &level)| *sum += u16::from(level));
        }
        for square in sums.chunks_exact(factor * channels) {
            let pixels = square.chunks_exact(channels);
            let sum = |channel: usize| pixels.clone().map(|p| u32::from(p[channel])).sum::<u32>();
            means.extend((0..channels).map(|channel| (sum(channel) as f32 * share + 0.5) as u8));
        }
    }
    sized(means).unwrap_or_default()
}

/// Lays a transparent picture on white, or on black if it is light ink on nothing.
pub(super) fn flatten(image: &RgbaImage) -> RgbImage {
    let (mut cover, mut light) = (0, 0);
    for pixel in image.pixels() {
        cover += u64::from(pixel[3]);
        light += u64::from(pixel[3]) * u64::from(pixel[1]);
    }
    let is_mostly_clear = cover < 128 * image.pixels().len() as u64;
    let backdrop = if is_mostly_clear && light > 160 * cover { 0 } else { 255 };
    let mut flat = RgbImage::new(image.width(), image.height());
    for (flat, pixel) in flat.pixels_mut().zip(image.pixels()) {
        let [red, green, blue, alpha] = pixel.0.map(u16::from);
        flat.0 = [red, green, blue].map(|c| ((c * alpha + backdrop * (255 - alpha)) / 255) as u8);
    }
    flat
}
