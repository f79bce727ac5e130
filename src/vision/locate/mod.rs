//! Finds grids: a network marks cell centres, and those that form a lattice are kept.

mod grow;
pub mod heat;
mod lattice;

use super::geometry::{Point, project};
use super::mesh::Mesh;
use super::pyramid::Pyramid;
use heat::TILE;
pub use lattice::Lattice;
use lattice::NEARLY_ALL_CELLS;

/// Magnifications of the first look, which shows the whole picture in one view. Each finds grids
/// about half the size of the one before.
pub const MAGNIFICATIONS: [f32; 3] = [1.0, 2.0, 4.0];
/// How much a long picture may be squeezed to fit the square view.
const MOST_SQUEEZE: f32 = 1.5;
/// Enlarging a picture more than this shows no legible grid.
const MOST_ENLARGEMENT: f32 = 2.5;
/// Pixels per cell in a look, from which a complete lattice needs no closer look.
const SHARP_CELL: f32 = 11.0;
/// Closer looks at one lattice, and lattices looked at per magnification; both bound the work.
const MOST_CLOSER_LOOKS: usize = 3;
const MOST_LATTICES: usize = 16;
/// The least [`Lattice::score`] of a grid.
const LEAST_SCORE: f32 = 0.3;
/// How far from a cell's centre, in cells, the picture must reach for its digit to be whole.
const DIGIT_REACH: f32 = 0.2;

/// A place where a 9x9 grid may be.
#[derive(Clone)]
pub struct Candidate {
    pub mesh: Mesh,
    pub score: f32,
    /// Whether it is a window on a larger lattice, which only a flawless reading can justify.
    pub is_window: bool,
}

/// The lattices visible at one magnification, except those within the `known` ones.
pub fn lattices(picture: &Pyramid, magnification: f32, known: &[Lattice]) -> Vec<Lattice> {
    let size = picture.size();
    let side = TILE as f32 * magnification - heat::OVERLAP as f32 * (magnification - 1.0);
    let view = size.map(|length| (side * (MOST_SQUEEZE * length / size.max()).min(1.0)).round());
    let is_overblown = magnification > 1.0 && side > MOST_ENLARGEMENT * size.max();
    if view.min() < 16.0 || size.min() < 16.0 || is_overblown {
        return Vec::new();
    }
    let to_picture = |point: Point| point.component_mul(&size).component_div(&view);
    let peaks = heat::peaks(picture, [view.x as usize, view.y as usize], to_picture);
    let mut rough = grow::lattices(&peaks);
    rough.sort_by_key(|lattice| {
        (!lattice.is_nine_by_nine(), std::cmp::Reverse(lattice.cell_count()))
    });

    let mut found: Vec<Lattice> = Vec::new();
    for lattice in rough.into_iter().take(MOST_LATTICES) {
        let is_sharp = lattice.is_complete() && lattice.cell_size() >= SHARP_CELL;
        let lattice = lattice.mapped(to_picture);
        let is_known = known.iter().any(|other| other.covers(&lattice));
        if !is_known && !found.iter().any(|other| other.includes(&lattice)) {
            found.push(if is_sharp { lattice } else { refined(picture, lattice) });
        }
    }
    found
}

/// Looks again, head-on and at the best size, for as long as that finds more of the lattice.
fn refined(picture: &Pyramid, mut lattice: Lattice) -> Lattice {
    for _ in 0..MOST_CLOSER_LOOKS {
        let Some(closer) = closer_look(picture, &lattice) else { break };
        let has_grown = closer.cell_count() > lattice.cell_count();
        let is_usable = closer.is_nine_by_nine()
            && closer.cell_count() >= lattice.cell_count().min(NEARLY_ALL_CELLS);
        if is_usable || (has_grown && !lattice.is_complete()) {
            lattice = closer;
        }
        if !has_grown || lattice.is_complete() {
            break;
        }
    }
    lattice
}

fn closer_look(picture: &Pyramid, lattice: &Lattice) -> Option<Lattice> {
    let flat = lattice.projection()?;
    let extent = Point::new(lattice.columns as f32, lattice.rows as f32);
    // Room for the rest of a 9x9 grid on either side, and for a margin that shows where it ends.
    let span = extent.map(|cells| (cells + 4.0).max(20.0 - cells));
    let to_picture = |point: Point| {
        let from_middle = (point / TILE as f32).add_scalar(-0.5).component_mul(&span);
        project(&flat, extent / 2.0 + from_middle)
    };
    let seen = grow::lattices(&heat::peaks(picture, [TILE, TILE], to_picture));
    let mapped = seen.into_iter().map(|seen| seen.mapped(to_picture));
    mapped.filter(|seen| seen.includes(lattice)).max_by_key(Lattice::cell_count)
}

/// The ways to read a lattice as a 9x9 grid, likeliest first.
pub fn candidates(picture: &Pyramid, lattice: &Lattice) -> Vec<Candidate> {
    let (columns, rows) = (lattice.columns, lattice.rows);
    let (fewer, more) = (columns.min(rows), columns.max(rows));
    // A number pad, a row of labels or a twin may adjoin a grid; the frame may cut one short.
    let is_plausible =
        (9..=11).contains(&fewer) || (more == 9 && fewer >= 5) || (7..9).contains(&fewer);
    let starts = |count: i32| match count {
        9 => vec![0],
        11 => vec![0, 1, 2],
        _ => vec![0, count - 9],
    };
    let mut found = Vec::new();
    for first in
        starts(columns).into_iter().flat_map(|i| starts(rows).into_iter().map(move |j| (i, j)))
    {
        let Some(mesh) = lattice.mesh(first).filter(|_| is_plausible) else { continue };
        let unseen = 81 - columns.min(9) * rows.min(9);
        let is_cut_off = 2 * cells_outside(picture, &mesh).count() as i32 >= unseen;
        let score = lattice.score(first);
        if score >= LEAST_SCORE {
            found.push(Candidate {
                mesh: mesh.levelled(),
                score,
                is_window: more > 9 || !is_cut_off,
            });
        }
    }
    found.sort_by(|a, b| a.is_window.cmp(&b.is_window).then(b.score.total_cmp(&a.score)));
    found
}

/// The indices of the cells whose digit would lie partly outside the picture.
pub fn cells_outside(picture: &Pyramid, mesh: &Mesh) -> impl Iterator<Item = usize> {
    let reach = [Point::x(), -Point::x(), Point::y(), -Point::y()];
    let extremes = reach.map(|direction| (direction * DIGIT_REACH).add_scalar(0.5));
    (0..81)
        .filter(move |&index| !extremes.iter().all(|&at| picture.contains(mesh.in_cell(index, at))))
}
