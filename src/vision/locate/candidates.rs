//! Where on a lattice a board may lie: on all of it, on a part, or beyond where it is cut short.

use std::cell::LazyCell;

use super::lattice::{Lattice, NEARLY_ALL_CELLS};
use super::lines::LineWeights;
use super::places::Place;
use crate::sort::sort_by_score;
use crate::sudoku::{Cell, Shape};
use crate::vision::geometry::Point;
use crate::vision::mesh::Mesh;
use crate::vision::pyramid::Pyramid;

/// The least [`Lattice::score`] of a grid.
const LEAST_SCORE: f32 = 0.3;
/// The same for another size, which a part of any larger lattice may have by chance.
const LEAST_OTHER_SCORE: f32 = 0.45;
/// The score of a drawn grid in plain view.
const DISTINCT_SCORE: f32 = 0.65;
/// How far from a cell's centre, in cells, the picture must reach for its digit to be whole.
const DIGIT_REACH: f32 = 0.2;
/// Windows tried on one lattice that is not 9x9.
const MOST_WINDOWS: usize = 4;

/// A place where a board may be.
pub struct Candidate {
    pub mesh: Mesh,
    /// Whether it is a window on a larger lattice, which only a flawless reading can justify.
    pub is_window: bool,
    /// Or else the heavy lines can, where the rest is a few labels or a number pad.
    pub shows_boxes: bool,
    /// Whether it is plainly a drawn grid, as paving and windows are not.
    pub is_distinct: bool,
    /// Whether it is a 9x9 that is all of its lattice, with hardly a centre missed.
    pub is_whole: bool,
    pub is_seamless: bool,
}

impl Candidate {
    /// Of which nothing is known but its place.
    pub fn at(mesh: Mesh) -> Candidate {
        let (is_window, shows_boxes, is_distinct, is_whole, is_seamless) = Default::default();
        Candidate { mesh, is_window, shows_boxes, is_distinct, is_whole, is_seamless }
    }
}

/// The ways to read a lattice, likeliest first.
pub fn candidates(picture: &Pyramid, lattice: &Lattice) -> Vec<Candidate> {
    let mut all = Vec::from_iter(of_other_size(lattice).or_else(|| beside_a_pad(picture, lattice)));
    if !lattice.has_overlaps {
        all.extend(nine_by_nines(picture, lattice));
    }
    all
}

fn of_other_size(lattice: &Lattice) -> Option<Candidate> {
    let shape = lattice.shape().filter(|&shape| shape != Shape::CLASSIC)?;
    let score = lattice.score_as(shape, (0, 0));
    let mesh = (score >= LEAST_OTHER_SCORE).then(|| lattice.mesh(shape, (0, 0)))??.levelled();
    let is_distinct = score >= DISTINCT_SCORE;
    let is_seamless = is_distinct && lattice.cell_count() == shape.cell_count();
    Some(Candidate { is_distinct, is_seamless, ..Candidate::at(mesh) })
}

/// The best place for another size on a lattice that has a few lines too many.
fn beside_a_pad(picture: &Pyramid, lattice: &Lattice) -> Option<Candidate> {
    let shape = lattice.shape_within()?;
    let starts = |count: i32| 0..=count - shape.side() as i32;
    let in_column = |left: i32| starts(lattice.rows).map(move |top| (left, top));
    let lines = LineWeights::of(picture, lattice);
    let merit =
        |first: Place| (lines.show_boxes(shape, first), lattice.score_as(shape, first), first);
    let merits = starts(lattice.columns).flat_map(in_column).map(merit);
    let (shows_boxes, score, first) =
        merits.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
    // A small puzzle in the wrong place may have one solution by chance. A large one won't.
    let is_small = shape.is_small();
    (shows_boxes || !is_small).then_some(())?;
    let mesh = (score >= LEAST_OTHER_SCORE).then(|| lattice.mesh(shape, first))??.levelled();
    Some(Candidate { is_window: is_small, ..Candidate::at(mesh) })
}

fn nine_by_nines(picture: &Pyramid, lattice: &Lattice) -> Vec<Candidate> {
    let (columns, rows) = (lattice.columns, lattice.rows);
    let unseen = (81 - columns.min(9) * rows.min(9)) as usize;
    let is_seamless = lattice.is_seamless();
    let has_margins =
        !lattice.is_nine_by_nine() && [columns, rows].iter().all(|side| (9..=11).contains(side));
    let lines = LazyCell::new(|| LineWeights::of(picture, lattice));
    let candidate = |first: Place| {
        let score = lattice.score(first);
        let mesh = (score >= LEAST_SCORE).then(|| lattice.mesh(Shape::CLASSIC, first))??;
        let is_cut_off = 2 * cells_outside(picture, &mesh).count() >= unseen;
        let is_window = columns.max(rows) > 9 || !is_cut_off;
        Some(Candidate {
            mesh: mesh.levelled(),
            is_window,
            shows_boxes: score >= DISTINCT_SCORE
                && has_margins
                && lines.show_boxes(Shape::CLASSIC, first),
            is_distinct: lattice.is_complete() && score >= DISTINCT_SCORE,
            is_whole: lattice.is_nine_by_nine() && lattice.cell_count() >= NEARLY_ALL_CELLS,
            is_seamless,
        })
    };
    let mut found: Vec<Candidate> = first_cells(lattice, |first| lines.around_boxes(first))
        .into_iter()
        .filter_map(candidate)
        .collect();
    sort_by_score(&mut found, |candidate| candidate.is_window.into());
    found
}

/// The first cell of each likely window, likeliest first.
fn first_cells(lattice: &Lattice, box_lines: impl Fn(Place) -> f32) -> Vec<Place> {
    let (columns, rows) = (lattice.columns, lattice.rows);
    let starts = |count: i32| match count {
        ..9 => vec![0, count - 9],
        _ => (0..=count - 9).collect(),
    };
    let in_column = |left: i32| starts(rows).into_iter().map(move |top| (left, top));
    let mut firsts: Vec<Place> = starts(columns).into_iter().flat_map(in_column).collect();
    let kept = match (columns.min(rows), columns.max(rows)) {
        (9, 9) => return firsts,
        // The frame cuts it short, or a number pad, a row of labels or another grid touches it.
        (7..=11, _) | (5..9, 9) => MOST_WINDOWS,
        // It is drawn on squared paper or in a spreadsheet.
        (12.., _) => 1,
        _ => return Vec::new(),
    };
    let merit = |first: Place| lattice.score(first) * box_lines(first);
    sort_by_score(&mut firsts, |&first| -merit(first));
    firsts.truncate(kept);
    firsts
}

/// The cells whose digit would lie partly outside the picture.
pub fn cells_outside(picture: &Pyramid, mesh: &Mesh) -> impl Iterator<Item = Cell> {
    let reach = [Point::x(), -Point::x(), Point::y(), -Point::y()];
    let extremes = reach.map(|direction| (direction * DIGIT_REACH).add_scalar(0.5));
    let is_inside = move |cell| extremes.iter().all(|&at| picture.contains(mesh.quad(cell).at(at)));
    mesh.shape.cells().filter(move |&cell| !is_inside(cell))
}
