//! Where on a lattice a board may lie: on all of it, on a part, or beyond where it is cut short.

use std::cell::LazyCell;

use super::lattice::Lattice;
use super::lines::LineWeights;
use super::places::Place;
use crate::sort::sort_by_score;
use crate::sudoku::{Cell, Shape};
use crate::vision::geometry::Point;
use crate::vision::mesh::Mesh;
use crate::vision::pyramid::Pyramid;

/// The least [`Lattice::heat`] of a grid.
const LEAST_HEAT: f32 = 0.3;
/// The same for another size, which a part of any larger lattice may have by chance.
const LEAST_OTHER_HEAT: f32 = 0.45;
/// The least heat of a grid that is plainly drawn and in full view.
const DISTINCT_HEAT: f32 = 0.65;
/// How far from a cell's centre, in cells, the picture must reach for its digit to be whole.
const DIGIT_REACH: f32 = 0.2;
/// How many places for a 9x9 are tried on one lattice of another size.
const MOST_PLACES: usize = 4;
/// The most rows or columns of a 9x9 with its labels or number pad. A wider lattice is squared paper,
/// where only one place is tried.
const WIDEST_WITH_LABELS: i32 = 11;

/// A place where a board may be.
pub struct Candidate {
    pub mesh: Mesh,
    /// Whether it is only a part of a larger lattice. Such a part counts only if it reads as a proper
    /// puzzle without any correction.
    pub is_part: bool,
    /// Whether heavy lines show its boxes, and the rest of the lattice is only labels or a number pad.
    /// Then a part counts even with corrections.
    pub shows_boxes: bool,
    /// Whether it is all of its lattice and plainly drawn. The lattices in paving or on a building are
    /// not.
    pub is_distinct: bool,
    /// Whether its lattice has every centre, and nowhere steps across a gap.
    pub is_seamless: bool,
}

impl Candidate {
    /// A candidate of which only the place is known.
    pub fn at(mesh: Mesh) -> Candidate {
        let (is_part, shows_boxes, is_distinct, is_seamless) = Default::default();
        Candidate { mesh, is_part, shows_boxes, is_distinct, is_seamless }
    }
}

/// The ways to read a lattice, likeliest first.
pub fn candidates(picture: &Pyramid, lattice: &Lattice) -> Vec<Candidate> {
    let lines = LazyCell::new(|| LineWeights::of(picture, lattice));
    let other = lattice.shape().filter(|&shape| shape != Shape::CLASSIC).or(lattice.shape_within());
    let has_boxes_of =
        |shape| first_cells(lattice, shape).into_iter().any(|first| lines.show_boxes(shape, first));
    // Boxes of 3x3 belong to a 9x9 or a samurai, however many rows are in view.
    let other = other.filter(|shape| shape.is_samurai() || !has_boxes_of(Shape::CLASSIC));
    let is_larger = other.is_some_and(|shape| shape.side() > 9 && has_boxes_of(shape));
    let classic = Some(Shape::CLASSIC).filter(|_| !lattice.has_overlaps && !is_larger);
    let mut all = Vec::new();
    for shape in other.into_iter().chain(classic) {
        let mut firsts = first_cells(lattice, shape);
        if firsts.len() > 1 {
            // The score of a place: its centres are clear, and heavy lines go around its boxes.
            sort_by_score(&mut firsts, |&first| {
                -lattice.heat(shape, first) * lines.around_boxes(shape, first)
            });
        }
        let has_few_places =
            shape == Shape::CLASSIC && lattice.columns.min(lattice.rows) <= WIDEST_WITH_LABELS;
        firsts.truncate(if has_few_places { MOST_PLACES } else { 1 });
        let candidate =
            |first| candidate(picture, lattice, (shape, first), || lines.show_boxes(shape, first));
        let mut found = Vec::from_iter(firsts.into_iter().filter_map(candidate));
        found.sort_by_key(|candidate| candidate.is_part);
        all.extend(found);
    }
    all
}

/// Where the board's first cell may be. Where the lattice is too short, it lies at one end of the board.
fn first_cells(lattice: &Lattice, shape: Shape) -> Vec<Place> {
    let (side, columns, rows) = (shape.side() as i32, lattice.columns, lattice.rows);
    let is_too_small = shape == Shape::CLASSIC
        && !matches!((columns.min(rows), columns.max(rows)), (7.., _) | (5.., 9));
    let starts = |count: i32| {
        if count < side { vec![0, count - side] } else { (0..=count - side).collect() }
    };
    let in_column = |left: i32| starts(rows).into_iter().map(move |top| (left, top));
    if is_too_small {
        Vec::new()
    } else {
        starts(columns).into_iter().flat_map(in_column).collect()
    }
}

fn candidate(
    picture: &Pyramid,
    lattice: &Lattice,
    (shape, first): (Shape, Place),
    shows_boxes: impl Fn() -> bool,
) -> Option<Candidate> {
    let (side, sides) = (shape.side() as i32, [lattice.columns, lattice.rows]);
    let (heat, is_classic) = (lattice.heat(shape, first), shape == Shape::CLASSIC);
    (heat >= if is_classic { LEAST_HEAT } else { LEAST_OTHER_HEAT }).then_some(())?;
    let mesh = lattice.mesh(shape, first)?.levelled();
    let is_clear = heat >= DISTINCT_HEAT;
    if sides == [side; 2] {
        let is_seamless = if is_classic {
            lattice.is_seamless()
        } else {
            is_clear && lattice.cell_count() == shape.cell_count()
        };
        return Some(Candidate { is_distinct: is_clear, is_seamless, ..Candidate::at(mesh) });
    } else if !is_classic {
        // A small puzzle in the wrong place may have one solution by chance. A large one won't.
        let is_part = shape.is_small();
        return (!is_part || shows_boxes()).then(|| Candidate { is_part, ..Candidate::at(mesh) });
    }
    let missing = side * side - sides[0].min(side) * sides[1].min(side);
    let is_cut_off = sides.iter().all(|&own| own <= side)
        && 2 * cells_outside(picture, &mesh).count() >= missing as usize;
    let has_labels = sides.iter().all(|own| (side..=WIDEST_WITH_LABELS).contains(own));
    Some(Candidate {
        is_part: !is_cut_off,
        shows_boxes: is_clear && has_labels && shows_boxes(),
        ..Candidate::at(mesh)
    })
}

/// The cells whose digit would lie partly outside the picture.
pub fn cells_outside(picture: &Pyramid, mesh: &Mesh) -> impl Iterator<Item = Cell> {
    let reach = [Point::x(), -Point::x(), Point::y(), -Point::y()];
    let extremes = reach.map(|direction| (direction * DIGIT_REACH).add_scalar(0.5));
    let is_inside = move |cell| extremes.iter().all(|&at| picture.contains(mesh.quad(cell).at(at)));
    mesh.shape.cells().filter(move |&cell| !is_inside(cell))
}

#[cfg(test)]
mod tests {
    use image::{Rgb, RgbImage};

    use super::*;
    use crate::vision::locate::heat::Peak;

    #[test]
    fn heavy_lines_tell_a_16x16_from_a_9x9_on_squared_paper() {
        let centre = |line: i32| 40.0 * line as f32 + 20.0;
        let peak = |(i, j)| Peak { point: Point::new(centre(i), centre(j)), heat: 1.0 };
        let places = (0..256).map(|at| (at % 16, at / 16));
        let lattice = Lattice::trimmed(places.map(|place| (place, peak(place))).collect());
        for (heavy_every, expected) in [(4, &[16][..]), (3, &[9]), (16, &[16, 9])] {
            let is_on_a_line = |at: u32| (at + 1) % 40 < 2 || (at + 3) % (40 * heavy_every) < 6;
            let level = |x, y| Rgb([if is_on_a_line(x) || is_on_a_line(y) { 0 } else { 255 }; 3]);
            let found = candidates(&Pyramid::new(&RgbImage::from_fn(640, 640, level)), &lattice);
            assert_eq!(Vec::from_iter(found.iter().map(|own| own.mesh.side())), expected);
        }
    }
}
