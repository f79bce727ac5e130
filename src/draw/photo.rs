//! Draws on the picture that a grid was read from.

use image::RgbImage;
use image::metadata::Orientation;

use super::Overlay;
use crate::game::View;
use crate::picture::{Canvas, Detail, Picture, Pixels, oriented};
use crate::scan::Placement;
use crate::sudoku::Grid;
use crate::vision::geometry::Point;
use crate::vision::mesh::Mesh;
#[cfg(not(target_family = "wasm"))]
use {crate::picture::Document, crate::picture::PictureError};

/// An overlay for one grid of a photo.
#[cfg(not(target_family = "wasm"))]
pub struct Sheet<'a> {
    pub page: Option<usize>,
    pub placement: &'a Placement,
    /// The digits that the photo has already.
    pub written: Grid,
    pub overlay: Overlay,
}

/// The first sheet's page with its sheets, turned so that the first one's digits stand upright.
#[cfg(not(target_family = "wasm"))]
pub fn on_photo(bytes: &[u8], sheets: &[Sheet]) -> Result<Canvas, PictureError> {
    let page = sheets.first().and_then(|sheet| sheet.page);
    let index = page.map_or(0, |number| number.saturating_sub(1));
    let mut picture = Document::open(bytes)?.decode(index, Detail::Full)?;
    for Sheet { placement, written, overlay, .. } in
        sheets.iter().filter(|sheet| sheet.page == page)
    {
        draw(&mut picture, placement, overlay, written);
    }
    Ok(upright(picture.pixels, sheets.first().map(|sheet| &sheet.placement.0)))
}

/// The cell with its surroundings, from a square `span` cells wide to one of `side` pixels.
#[cfg(not(target_family = "wasm"))]
pub fn piece(
    bytes: &[u8],
    page: Option<usize>,
    placement: &Placement,
    cell: crate::sudoku::Cell,
    span: f32,
    side: u32,
) -> Result<Canvas, PictureError> {
    use image::{Rgb, imageops};
    // Each pixel is the mean of a square of so many samples, or thin strokes would vanish.
    const SAMPLES: u32 = 4;
    let index = page.map_or(0, |number| number.saturating_sub(1));
    let picture = Document::open(bytes)?.decode(index, Detail::Fine)?;
    let (mesh, fine) = (placement.0.scaled(1.0 / picture.reduction), SAMPLES * side);
    let middle = Point::new(cell.x.into(), cell.y.into()).add_scalar(0.5);
    let sampled = RgbImage::from_fn(fine, fine, |x, y| {
        let offset = (Point::new(x as f32, y as f32) / fine as f32).add_scalar(-0.5);
        let point = mesh.at(middle + span * offset);
        imageops::interpolate_bilinear(&picture.pixels, point.x, point.y).unwrap_or(Rgb([128; 3]))
    });
    Ok(Canvas(imageops::thumbnail(&sampled, side, side)))
}

/// The pixels that a game was read from, with its view drawn in, turned upright.
pub fn on_pixels(pixels: Pixels, placement: &Placement, view: &View) -> Canvas {
    let mut picture = pixels.picture(Detail::Fine);
    let blank = Grid::blank(view.puzzle.layout.shape());
    draw(&mut picture, placement, &Overlay::of(view), view.pictured.as_ref().unwrap_or(&blank));
    upright(picture.pixels, Some(&placement.0))
}

fn draw(picture: &mut Picture, placement: &Placement, overlay: &Overlay, written: &Grid) {
    let mesh = placement.0.scaled(1.0 / picture.reduction);
    if mesh.side() == written.shape().side() {
        overlay.draw(&mut picture.pixels, |cell| mesh.quad(cell), written);
    }
}

impl Canvas {
    /// The grid alone, as a square in which all cells have the same size.
    pub fn flattened(pixels: Pixels, placement: &Placement) -> Canvas {
        let picture = pixels.picture(Detail::Fine);
        Canvas(placement.0.scaled(1.0 / picture.reduction).flattened(&picture.pixels))
    }
}

fn upright(pixels: RgbImage, mesh: Option<&Mesh>) -> Canvas {
    let down = mesh.map(Mesh::corners).map_or(Point::y(), |[a, b, c, d]| d - a + c - b);
    let turn = match (down.x.abs() > down.y.abs(), down.x > 0.0, down.y > 0.0) {
        (true, true, _) => Orientation::Rotate90,
        (true, false, _) => Orientation::Rotate270,
        (false, _, false) => Orientation::Rotate180,
        (false, _, true) => Orientation::NoTransforms,
    };
    Canvas(oriented(pixels, turn))
}
