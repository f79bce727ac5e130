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
            _ => flatten(reduced(self.samples, self.width, self.height, factor)),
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
    let (line, count) = (stride / (factor * channels) * channels, (factor * factor) as u32);
    let mut means = vec![0; line * (height as usize / factor)];
    // Multiplying by this, in 2^24ths, is much faster than dividing.
    let (mut sums, share) = (vec![0u16; stride], (1u32 << 24).div_ceil(count));
    for (band, means) in samples.chunks_exact(stride * factor).zip(means.chunks_exact_mut(line)) {
        sums.fill(0);
        for row in band.chunks_exact(stride) {
            sums.iter_mut().zip(row).for_each(|(sum, &level)| *sum += u16::from(level));
        }
        for (square, mean) in
            sums.chunks_exact(factor * channels).zip(means.chunks_exact_mut(channels))
        {
            let mut totals = [count / 2; 4];
            for pixel in square.chunks_exact(channels) {
                totals.iter_mut().zip(pixel).for_each(|(total, &sum)| *total += u32::from(sum));
            }
            mean.copy_from_slice(&totals.map(|total| ((total * share) >> 24) as u8)[..channels]);
        }
    }
    sized(means).unwrap_or_default()
}

/// Lays a transparent picture on white, or on black if it is light ink on nothing.
pub(super) fn flatten(image: RgbaImage) -> RgbImage {
    let (mut cover, mut light) = (0, 0);
    for pixel in image.pixels() {
        cover += u64::from(pixel[3]);
        light += u64::from(pixel[3]) * u64::from(pixel[1]);
    }
    let is_mostly_clear = cover < 128 * image.pixels().len() as u64;
    let backdrop = if is_mostly_clear && light > 160 * cover { 0 } else { 255 };
    // In place, since fresh memory for a whole screenshot costs more than the work on it.
    let ((width, height), mut samples) = (image.dimensions(), image.into_raw());
    let count = width as usize * height as usize;
    for at in 0..count {
        let [red, green, blue, alpha] = samples.as_chunks().0[at];
        let blended = |level: u8| {
            let alpha = u16::from(alpha);
            ((u16::from(level) * alpha + backdrop * (255 - alpha)) / 255) as u8
        };
        let colour = [red, green, blue];
        samples.as_chunks_mut().0[at] = if alpha == 255 { colour } else { colour.map(blended) };
    }
    samples.truncate(3 * count);
    samples.shrink_to_fit();
    RgbImage::from_raw(width, height, samples).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    #[test]
    fn each_pixel_is_laid_on_white_by_its_own_opacity() {
        let samples = vec![10, 20, 30, 255, 40, 50, 60, 0, 0, 100, 255, 51, 70, 80, 90, 255];
        let flat = flatten(RgbaImage::from_raw(2, 2, samples).unwrap());
        assert_eq!(flat.into_raw(), [10, 20, 30, 255, 255, 255, 204, 224, 255, 70, 80, 90]);
    }

    #[test]
    fn a_reduced_pixel_is_the_rounded_mean_of_its_square() {
        // The largest picture is reduced by 20.
        for factor in 2..=20 {
            let colour = |x: u32, y: u32| Rgb([255, (x * x + 7 * y) as u8, (x * y % 2) as u8]);
            let picture = RgbImage::from_fn(3 * factor + 1, 2 * factor + 1, colour);
            let mean = |x: u32, y: u32, channel: usize| {
                let level = |at| picture[(x * factor + at % factor, y * factor + at / factor)];
                let sum: f64 = (0..factor * factor).map(|at| f64::from(level(at)[channel])).sum();
                (sum / f64::from(factor * factor)).round() as u8
            };
            let expected = RgbImage::from_fn(3, 2, |x, y| Rgb([0, 1, 2].map(|c| mean(x, y, c))));
            assert_eq!(reduced(&picture, picture.width(), picture.height(), factor), expected);
        }
    }
}
