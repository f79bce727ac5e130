//! Draws on the picture that a grid was read from.

use image::RgbImage;
use image::metadata::Orientation;

use super::Overlay;
use crate::game::View;
use crate::picture::{Canvas, Detail, Pixels, oriented};
use crate::scan::Placement;
use crate::vision::geometry::Point;
use crate::vision::mesh::Mesh;
#[cfg(not(target_family = "wasm"))]
use {crate::picture::Document, crate::picture::PictureError, crate::scan::Scan};

impl Canvas {
    /// The picture that the scans came from, with their overlays, turned so that the first
    /// scan's digits stand upright. For a PDF, the first scan's page.
    ///
    /// From 36 megapixels on, the picture is reduced by a whole factor to between 9 and 36.
    #[cfg(not(target_family = "wasm"))]
    pub fn photo(bytes: &[u8], overlays: &[(&Scan, &Overlay)]) -> Result<Canvas, PictureError> {
        let first = overlays.first().map(|(scan, _)| scan);
        let page = first.and_then(|scan| scan.page);
        let index = page.map_or(0, |number| number.saturating_sub(1));
        let mut picture = Document::open(bytes)?.decode(index, Detail::Full)?;
        for (scan, overlay) in overlays.iter().filter(|(scan, _)| scan.page == page) {
            let mesh = scan.placement.0.scaled(1.0 / picture.reduction);
            overlay.draw(&mut picture.pixels, &mesh, &scan.puzzle.written());
        }
        Ok(upright(picture.pixels, first.map(|scan| &scan.placement.0)))
    }

    /// The pixels that a game was read from, with its view drawn in, turned upright.
    pub fn marked(pixels: Pixels, placement: &Placement, view: &View) -> Canvas {
        let mut picture = pixels.picture(Detail::Fine);
        let mesh = placement.0.scaled(1.0 / picture.reduction);
        Overlay::of(view).draw(&mut picture.pixels, &mesh, &view.pictured.unwrap_or_default());
        upright(picture.pixels, Some(&mesh))
    }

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
