//! Finds grids: a network marks cell centres, and those that form a lattice are kept.

mod candidates;
mod grow;
pub mod heat;
mod lattice;
mod lines;
mod places;

use std::cmp::Reverse;

use super::geometry::{Point, project};
use super::pyramid::Pyramid;
use crate::sort::sort_by_score;
use crate::sudoku::Shape;
pub use candidates::{Candidate, candidates, cells_outside};
use heat::TILE;
pub use lattice::Lattice;
use lattice::NEARLY_ALL_CELLS;

/// Magnifications of the first look, which shows the whole picture in one view. The second finds grids
/// with a few huge cells, such as a 4x4. Each further one finds grids of half the size.
pub const MAGNIFICATIONS: [f32; 4] = [1.0, 0.3, 2.0, 4.0];
/// How much a long picture may be squeezed to fit the square view.
const MOST_SQUEEZE: f32 = 1.5;
/// Enlarging a picture more than this shows no legible grid.
const MOST_ENLARGEMENT: f32 = 2.5;
/// Pixels per cell in a look, from which a complete lattice needs no closer look.
const SHARP_CELL: f32 = 11.0;
/// Cells along a side beyond which a lattice would be too small to see in a closer look.
const LONGEST_CLOSER_LOOK: i32 = 28;
/// Closer looks at one lattice, and lattices looked at per magnification; both bound the work.
const MOST_CLOSER_LOOKS: usize = 3;
const MOST_LATTICES: usize = 16;
/// Of those lattices, so many may get a closer look although their size is far from 9x9.
const MOST_ODD_SIZES: usize = 3;
/// The share of its prominence that a grid loses per diagonal of distance from the middle.
const OFF_CENTRE_PENALTY: f32 = 0.6;

/// The lattices visible at one magnification, except those within the `known` ones. Each closer
/// look uses up one of the `looks`.
pub fn lattices(
    picture: &Pyramid,
    magnification: f32,
    known: &[Lattice],
    looks: &mut usize,
) -> Vec<Lattice> {
    let size = picture.size();
    let side = TILE as f32 * magnification - heat::OVERLAP as f32 * (magnification - 1.0);
    let view = size.map(|length| (side * (MOST_SQUEEZE * length / size.max()).min(1.0)).round());
    let is_overblown = magnification > 1.0 && side > MOST_ENLARGEMENT * size.max();
    if view.min() < 16.0 || size.min() < 16.0 || is_overblown {
        return Vec::new();
    }
    let to_picture = |point: Point| point.component_mul(&size).component_div(&view);
    let peaks = heat::peaks(picture, [view.x as usize, view.y as usize], to_picture);
    let seen = grow::lattices(peaks).into_iter().map(|lattice| lattice.mapped(to_picture));
    let mut rough = by_prominence(picture, seen.collect());
    rough.sort_by_key(|lattice| (!lattice.is_nine_by_nine(), Reverse(lattice.cell_count())));
    let sharp_cell = SHARP_CELL * (size.product() / view.product()).sqrt();

    let (mut found, mut odd_sizes) = (Vec::<Lattice>::new(), 0);
    for lattice in rough.into_iter().take(MOST_LATTICES) {
        let is_sharp = lattice.is_complete() && lattice.cell_size() >= sharp_cell;
        let is_known = known.iter().any(|other| other.covers(&lattice));
        if !is_known && !found.iter().any(|other| other.includes(&lattice)) {
            let is_near =
                [lattice.columns, lattice.rows].iter().all(|side| (7..=11).contains(side));
            odd_sizes += usize::from(!is_near);
            let is_vast = lattice.columns.max(lattice.rows) > LONGEST_CLOSER_LOOK;
            let stays = is_sharp || is_vast || (!is_near && odd_sizes > MOST_ODD_SIZES);
            found.push(if stays { lattice } else { refined(picture, lattice, looks) });
        }
    }
    found
}

/// Whether a 9x9 has the heavy lines of a sudoku, as a crossword or a table doesn't.
pub fn shows_boxes(picture: &Pyramid, lattice: &Lattice) -> bool {
    lines::LineWeights::of(picture, lattice).show_boxes(Shape::CLASSIC, (0, 0))
}

/// Size counts most; of two equals, the photographer aimed at the one nearer the middle.
pub fn by_prominence(picture: &Pyramid, mut lattices: Vec<Lattice>) -> Vec<Lattice> {
    sort_by_score(&mut lattices, |lattice| {
        let off_centre = (lattice.centre() - picture.size() / 2.0).norm() / picture.size().norm();
        -lattice.cell_size() * (1.0 - OFF_CENTRE_PENALTY * off_centre)
    });
    lattices
}

/// Looks again, head-on and at the best size, for as long as that finds more of the lattice.
pub fn refined(picture: &Pyramid, mut lattice: Lattice, looks: &mut usize) -> Lattice {
    for _ in 0..MOST_CLOSER_LOOKS.min(*looks) {
        *looks -= 1;
        let Some(closer) = closer_look(picture, &lattice) else { break };
        let has_grown = closer.cell_count() > lattice.cell_count();
        let is_usable = closer.shape().is_some_and(|shape| {
            let nearly_all = shape.cell_count() * NEARLY_ALL_CELLS / Shape::CLASSIC.cell_count();
            closer.cell_count() >= lattice.cell_count().min(nearly_all)
        });
        if is_usable || closer.has_overlaps || (has_grown && !lattice.is_complete()) {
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
    let seen = grow::lattices(heat::peaks(picture, [TILE, TILE], to_picture));
    let mapped = seen.into_iter().map(|seen| seen.mapped(to_picture));
    mapped.filter(|seen| seen.includes(lattice)).max_by_key(Lattice::cell_count)
}

#[cfg(test)]
mod tests {
    use image::{Rgb, RgbImage};

    use super::*;

    #[test]
    fn a_closer_look_at_a_whole_9x9_may_show_that_it_overlaps_another() {
        let (cell, margin) = (40, 100);
        let is_on_a_line = |x: u32, y: u32, first: u32| {
            let is_inside = |at| (first..first + 9 * cell + 2).contains(&at);
            is_inside(x) && is_inside(y) && [x, y].iter().any(|at| (at - first) % cell < 2)
        };
        let level = |x, y| {
            let is_dark = is_on_a_line(x, y, margin) || is_on_a_line(x, y, margin + 6 * cell);
            Rgb([if is_dark { 0 } else { 255 }; 3])
        };
        let picture = Pyramid::new(&RgbImage::from_fn(800, 800, level));
        let centre = |line: i32| margin as f32 + (line as f32 + 0.5) * cell as f32;
        let peak = |(i, j)| heat::Peak { point: Point::new(centre(i), centre(j)), heat: 1.0 };
        let places = (0..81).map(|at| (at % 9, at / 9));
        let first = Lattice::trimmed(places.map(|place| (place, peak(place))).collect());
        assert!(first.is_complete() && !first.has_overlaps);
        assert!(refined(&picture, first, &mut 1).has_overlaps);
    }
}
