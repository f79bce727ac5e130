//! The first look at all cells. It settles which way is up, and the shape of the digits.

use rayon::prelude::*;

use super::classify::Glance;
use super::crop::{Crop, is_bare_paper};
use super::geometry::Point;
use super::mesh::{Mesh, Pose};
use super::pyramid::Pyramid;
use super::slice::Slicer;

/// In natural-log odds: the most that one cell counts against a pose, and the lead that a turned or a
/// mirrored pose needs over the upright one.
const STRONGEST_VOTE: f32 = 4.0;
const TURNED_HANDICAP: f32 = 3.0;
const MIRRORED_HANDICAP: f32 = 10.0;
/// From this ratio of its sides, a cell may be printed wide rather than seen at a slant.
const OBLONG: f32 = 1.25;
/// The expected number of misread cells from which a square view is tried.
const SOME_DOUBT: f32 = 0.2;
/// The square view must leave no more than this share of that doubt.
const DOUBT_LEFT: f32 = 0.4;

/// The zoom at which a crop shows its whole cell.
pub const WHOLE_CELLS: Point = Point::new(1.0, 1.0);

pub struct FirstLook<'a> {
    pub slicer: Slicer<'a>,
    pub crops: Vec<Crop>,
    pub glances: Vec<Glance>,
    /// How many crops were cut on the way here.
    pub effort: usize,
}

impl FirstLook<'_> {
    /// On a slanted page, the digits are stretched with their cells. In a table with wide cells they
    /// are not, so square crops are tried too.
    pub fn upright<'a>(picture: &'a Pyramid, mesh: &Mesh) -> FirstLook<'a> {
        let whole = FirstLook::turned_upright(picture, mesh, |_| WHOLE_CELLS);
        if square_view(mesh).max() < OBLONG || whole.doubt() < SOME_DOUBT {
            return whole;
        }
        let square = FirstLook::turned_upright(picture, &whole.slicer.mesh, square_view);
        let effort = whole.effort + square.effort;
        let surer = if square.doubt() < DOUBT_LEFT * whole.doubt() { square } else { whole };
        FirstLook { effort, ..surer }
    }

    fn turned_upright<'a>(
        picture: &'a Pyramid,
        mesh: &Mesh,
        zoom_of: fn(&Mesh) -> Point,
    ) -> FirstLook<'a> {
        let look = |mesh: Mesh| FirstLook::at(picture, zoom_of(&mesh), mesh);
        let seen = look(mesh.clone());
        match likeliest_pose(&seen.glances) {
            Pose::UPRIGHT => seen,
            pose => FirstLook { effort: 2 * seen.effort, ..look(mesh.undoing(pose)) },
        }
    }

    /// Takes the mesh to be upright already.
    pub fn at(picture: &Pyramid, zoom: Point, mesh: Mesh) -> FirstLook<'_> {
        let (slicer, crops) = Slicer::new(picture, mesh, zoom);
        let look = |crop: &Crop| if is_bare_paper(crop) { Glance::BLANK } else { Glance::at(crop) };
        FirstLook {
            glances: crops.par_iter().map(look).collect(),
            effort: crops.len(),
            slicer,
            crops,
        }
    }

    fn doubt(&self) -> f32 {
        self.glances.iter().map(|cell| 1.0 - cell.content.certainty()).sum()
    }
}

/// The zoom that shows a square, in the picture's pixels, in the middle of each cell.
fn square_view(mesh: &Mesh) -> Point {
    let [a, b, c, d] = mesh.corners();
    let sides = Point::new((b - a + c - d).norm(), (d - a + c - b).norm());
    sides / sides.min()
}

fn likeliest_pose(cells: &[Glance]) -> Pose {
    let mut votes: [f32; Pose::COUNT] = std::array::from_fn(|pose| match pose {
        0 => 0.0,
        1..4 => -TURNED_HANDICAP,
        _ => -MIRRORED_HANDICAP,
    });
    for cell in cells {
        for (vote, odds) in votes.iter_mut().zip(cell.pose_odds) {
            *vote += cell.has_print() * odds.max(-STRONGEST_VOTE);
        }
    }
    Pose((0..Pose::COUNT).max_by(|&a, &b| votes[a].total_cmp(&votes[b])).unwrap_or(0))
}
