//! Follows a grid from frame to frame of a video, without reading it.
//!
//! Each frame is flattened along the last mesh, and compared with the flattened frame that was
//! read. The shifts between the two give a perspective that corrects the mesh. Since it is always
//! compared with that one frame, errors don't add up.

mod writing;

use ndarray::{Array2, ArrayView2, s};

use super::geometry::{Point, fit_projection, project};
use super::locate::heat::local_contrast;
use super::median;
use super::mesh::Mesh;
use super::pyramid::Pyramid;
use writing::Writing;

/// One comparison of the two frames.
struct Pass {
    pixels_per_cell: usize,
    /// The grid is cut into so many blocks along each side, which each find their own shift.
    blocks: usize,
    /// The longest shift, in pixels.
    reach: usize,
}

/// From coarse to fine. The first one finds a grid that has jumped by up to three cells.
const PASSES: [Pass; 3] = [
    Pass { pixels_per_cell: 4, blocks: 1, reach: 12 },
    Pass { pixels_per_cell: 6, blocks: 3, reach: 3 },
    Pass { pixels_per_cell: 10, blocks: 3, reach: 2 },
];
/// The correlation from which a block was found, and is not hidden.
const LEAST_MATCH: f32 = 0.3;

#[derive(Clone)]
pub struct Tracker {
    /// Where the grid was last seen.
    pub mesh: Mesh,
    /// The frame that was read, flattened for each pass.
    templates: [Array2<f32>; 3],
    writing: Writing,
}

/// How a frame's grid compares with the one that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    Same,
    /// It is the same grid, but a cell clearly looks different.
    Changed,
    /// It is not in view, or another has taken its place.
    Lost,
}

impl Tracker {
    pub fn new(frame: &Pyramid, mesh: Mesh) -> Tracker {
        let templates =
            PASSES.map(|pass| local_contrast(&flattened(frame, &mesh, pass.pixels_per_cell, 0)));
        Tracker { templates, writing: Writing::of(frame, &mesh), mesh }
    }

    /// Moves the mesh, unless the grid is lost.
    pub fn follow(&mut self, frame: &Pyramid) -> Match {
        let mut passes = PASSES.iter().zip(&self.templates);
        let aligned = passes.try_fold(self.mesh.clone(), |mesh, (pass, template)| {
            pass.align(frame, &mesh, template)
        });
        let Some(mesh) = aligned else { return Match::Lost };
        let found = self.writing.compare(&Writing::of(frame, &mesh));
        if found != Match::Lost {
            self.mesh = mesh;
        }
        found
    }
}

/// The grid as a square, with a margin of so many pixels.
fn flattened(frame: &Pyramid, mesh: &Mesh, pixels_per_cell: usize, margin: usize) -> Array2<f32> {
    let side = mesh.side() * pixels_per_cell + 2 * margin;
    let to_frame =
        |pixel: Point| mesh.at(pixel.add_scalar(-(margin as f32)) / pixels_per_cell as f32);
    Array2::from_shape_vec((side, side), frame.warp(side, side, to_frame)).unwrap_or_default()
}

impl Pass {
    fn align(&self, frame: &Pyramid, mesh: &Mesh, template: &Array2<f32>) -> Option<Mesh> {
        let seen = local_contrast(&flattened(frame, mesh, self.pixels_per_cell, self.reach));
        let (side, scale) = (template.nrows() / self.blocks, 1.0 / self.pixels_per_cell as f32);
        let block = |index: usize| {
            let (top, left) = (index / self.blocks * side, index % self.blocks * side);
            let wider = side + 2 * self.reach;
            let shift = best_shift(
                template.slice(s![top..top + side, left..left + side]),
                seen.slice(s![top..top + wider, left..left + wider]),
            );
            let middle = Point::new(left as f32, top as f32).add_scalar(side as f32 / 2.0);
            (middle * scale, shift.map(|shift| shift * scale))
        };
        let blocks = Vec::from_iter((0..self.blocks * self.blocks).map(block));
        let shifts = Vec::from_iter(blocks.iter().filter_map(|&(_, shift)| shift));
        if 3 * shifts.len() < blocks.len() {
            return None;
        }
        // A hidden block moves as the others do.
        let usual = Point::from_fn(|axis, _| median(shifts.iter().map(|shift| shift[axis])));
        let moves = match blocks[..] {
            [_] => Vec::from(mesh.corners().map(|corner| {
                let middle = Point::repeat(mesh.side() as f32 / 2.0);
                (corner, corner + mesh.at(middle + usual) - mesh.at(middle))
            })),
            _ => Vec::from_iter(blocks.iter().map(|&(middle, shift)| {
                (mesh.at(middle), mesh.at(middle + shift.unwrap_or(usual)))
            })),
        };
        let projection = fit_projection(&moves)?;
        Some(Mesh::from_fn(mesh.shape, |x, y| project(&projection, mesh.crossing(x, y))))
    }
}

/// How far from the middle of a wider square a block lies in it, to a fraction of a pixel.
fn best_shift(block: ArrayView2<f32>, wider: ArrayView2<f32>) -> Option<Point> {
    let (side, places) = (block.nrows(), wider.nrows() - block.nrows() + 1);
    // Padded with zeros to the wider rows, the block lies over any place as one long slice.
    let mut padded = Array2::zeros((side, wider.ncols()));
    padded.slice_mut(s![.., ..side]).assign(&block);
    let (padded, levels) = (padded.flatten(), wider.flatten());
    let length = padded.len() - (places - 1);
    let scores = Array2::from_shape_fn((places, places), |(y, x)| {
        let start = y * wider.ncols() + x;
        padded.slice(s![..length]).dot(&levels.slice(s![start..start + length]))
    });
    let ((y, x), &best) = scores.indexed_iter().max_by(|a, b| a.1.total_cmp(b.1))?;
    let energy = |part: ArrayView2<f32>| part.fold(0.0, |sum, level| sum + level * level);
    let most = (energy(block) * energy(wider.slice(s![y..y + side, x..x + side]))).sqrt();
    // The top of the parabola through three neighbouring scores.
    let top = |before: Option<&f32>, after: Option<&f32>| match (before, after) {
        (Some(a), Some(c)) => (c - a) / (2.0 * (2.0 * best - a - c)).max(f32::MIN_POSITIVE),
        _ => 0.0,
    };
    let across = x as f32 + top(scores.get((y, x.wrapping_sub(1))), scores.get((y, x + 1)));
    let down = y as f32 + top(scores.get((y.wrapping_sub(1), x)), scores.get((y + 1, x)));
    (best > LEAST_MATCH * most).then(|| Point::new(across, down).add_scalar(-((places / 2) as f32)))
}
