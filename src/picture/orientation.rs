//! Turns and mirrors pixels. Phones save most photos on their side, and `image` is slow to turn them.

use image::RgbImage;
use image::metadata::Orientation::{self, *};
use ndarray::{ArrayView2, ArrayViewMut2, Axis};
use rayon::prelude::*;

/// Pixels along a side of the squares that are moved one by one, and so within the cache.
const TILE: usize = 32;

pub fn oriented(image: RgbImage, orientation: Orientation) -> RgbImage {
    let shape = (image.height() as usize, image.width() as usize);
    let mut from = match ArrayView2::from_shape(shape, image.as_chunks::<3>().0) {
        Ok(pixels) if orientation != NoTransforms && !pixels.is_empty() => pixels,
        _ => return image,
    };
    if matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH) {
        from.swap_axes(0, 1);
    }
    if matches!(orientation, FlipVertical | Rotate180 | Rotate270 | Rotate270FlipH) {
        from.invert_axis(Axis(0));
    }
    if matches!(orientation, FlipHorizontal | Rotate180 | Rotate90 | Rotate270FlipH) {
        from.invert_axis(Axis(1));
    }
    let mut turned = RgbImage::new(from.ncols() as u32, from.nrows() as u32);
    let bands = Vec::from_iter(from.axis_chunks_iter(Axis(0), TILE));
    let targets = turned.as_chunks_mut::<3>().0.par_chunks_mut(TILE * from.ncols());
    targets.zip(bands).for_each(|(to, from)| {
        let mut to = ArrayViewMut2::from_shape(from.dim(), to).expect("both bands have one size");
        let tiles = to.axis_chunks_iter_mut(Axis(1), TILE);
        tiles.zip(from.axis_chunks_iter(Axis(1), TILE)).for_each(|(mut to, from)| to.assign(&from));
    });
    turned
}

#[cfg(test)]
mod tests {
    use image::{DynamicImage, Rgb};

    use super::*;

    #[test]
    fn every_orientation_gives_what_the_image_crate_gives() {
        let image = RgbImage::from_fn(70, 45, |x, y| Rgb([x as u8, y as u8, 7]));
        for orientation in (1..=8).filter_map(Orientation::from_exif) {
            let mut expected = DynamicImage::from(image.clone());
            expected.apply_orientation(orientation);
            assert!(
                oriented(image.clone(), orientation) == expected.into_rgb8(),
                "{orientation:?}"
            );
        }
    }
}
