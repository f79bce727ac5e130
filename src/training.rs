//! What the training code borrows from the product. Not part of the stable interface.

use crate::picture::{Detail, Document, PictureError};
use crate::vision::geometry::Point;
use crate::vision::locate;
use crate::vision::mesh::Pose;
use crate::vision::pyramid::Pyramid;
use crate::vision::slice::{Crop, slice};

/// How far, in cells, a found corner may lie from a labelled one, which is approximate.
const CORNER_TOLERANCE: f32 = 0.55;

/// The crops of the grid that the finder sees at these corners, clockwise from r1c1. None if it
/// sees no grid there.
pub fn cut_cells(bytes: &[u8], corners: [[f32; 2]; 4]) -> Result<Vec<Crop>, PictureError> {
    let picture = Document::open(bytes)?.decode(0, Detail::Quick)?;
    let pyramid = Pyramid::new(&picture.pixels);
    let labelled = corners.map(|corner| Point::from(corner) / picture.reduction);
    let mesh = (locate::MAGNIFICATIONS.into_iter())
        .flat_map(|magnification| locate::lattices(&pyramid, magnification, &[]))
        .flat_map(|lattice| locate::candidates(&pyramid, &lattice))
        .flat_map(|found| (0..4).map(move |turns| found.mesh.undoing(Pose(turns))))
        .find(|mesh| {
            let mut offsets = mesh.corners().into_iter().zip(labelled).map(|(a, b)| a - b);
            offsets.all(|offset| offset.norm() < CORNER_TOLERANCE * mesh.cell_size())
        });
    Ok(mesh.map_or_else(Vec::new, |mesh| slice(&pyramid, &mesh, Point::zeros())))
}
