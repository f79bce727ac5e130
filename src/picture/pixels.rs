//! Raw pixels, and the step from any image to small opaque ones.

use image::{ImageBuffer, Rgb, RgbImage, Rgba, RgbaImage};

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
        let (width, height) = (self.width / factor, self.height / factor);
        let pixels = match self.channels {
            3 => ImageBuffer::<Rgb<u8>, _>::from_raw(width, height, self.reduced::<3>(factor)),
            _ => ImageBuffer::<Rgba<u8>, _>::from_raw(width, height, self.reduced::<4>(factor))
                .map(|image| flatten(&image)),
        };
        Picture {
            pixels: pixels.unwrap_or_default(),
            reduction: factor as f32,
            has_finer: Detail::Fine.reduction(self.width, self.height) < factor,
            loss: None,
        }
    }

    /// The mean of each square of pixels. Whole factors make this much faster than resizing.
    fn reduced<const CHANNELS: usize>(&self, factor: u32) -> Vec<u8> {
        let (factor, stride) = (factor as usize, self.width as usize * CHANNELS);
        if factor == 1 {
            return self.samples.to_vec();
        }
        let mut means = Vec::with_capacity(self.samples.len() / (factor * factor));
        let (mut sums, share) = (vec![0u16; stride], 1.0 / (factor * factor) as f32);
        for band in self.samples.chunks_exact(stride * factor) {
            sums.fill(0);
            for row in band.chunks_exact(stride) {
                sums.iter_mut().zip(row).for_each(|(sum, &level)| *sum += u16::from(level));
            }
            for square in sums.as_chunks::<CHANNELS>().0.chunks_exact(factor) {
                let sum =
                    |channel: usize| square.iter().map(|p| u32::from(p[channel])).sum::<u32>();
                means
                    .extend((0..CHANNELS).map(|channel| (sum(channel) as f32 * share + 0.5) as u8));
            }
        }
        means
    }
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
