//! Links cell centres into lattices, step by step, so that a lattice may bend as its page does.

use std::collections::{BTreeMap, VecDeque};

use nalgebra::Matrix2;

use super::heat::Peak;
use super::lattice::Lattice;
use super::places::Place;
use crate::sort::sort_by_score;
use crate::vision::geometry::{Point, mean};

/// How far, in cells, a centre may lie from where its neighbours expect it. Apps leave up to a
/// fifth of a cell between boxes.
const TOLERANCE: f32 = 0.3;
/// Centres that lie this near are linked before all others. So a lattice grows around the smaller keys of
/// a number pad, and not through them, which would shift the rows behind it.
const FIRST_TOLERANCE: f32 = 0.12;
/// The sine of the smallest angle between a lattice's two axes.
const LEAST_SINE: f32 = 0.5;
/// Fewer cells than this line up by chance.
const FEWEST_CELLS: usize = 12;

/// Pixels of the view within which a peak's neighbours lie: twice the largest cell that is seen.
const LONGEST_STEP: f32 = 64.0;

const AROUND: [Place; 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

#[derive(Clone, Copy)]
struct Node {
    peak: usize,
    /// The steps to the next column and the next row, as measured around here.
    axes: Matrix2<f32>,
}

pub fn lattices(mut peaks: Vec<Peak>) -> Vec<Lattice> {
    // From the top down, so that a search need only look at a strip.
    sort_by_score(&mut peaks, |peak| peak.point.y);
    let (peaks, mut seeds) = (&peaks[..], Vec::from_iter(0..peaks.len()));
    sort_by_score(&mut seeds, |&seed| -peaks[seed].heat);
    let mut is_free = vec![true; peaks.len()];
    let mut found = Vec::new();
    for seed in seeds {
        let Some(axes) = is_free[seed].then(|| axes_at(peaks, seed)).flatten() else { continue };
        let nodes = grow(peaks, &mut is_free, Node { peak: seed, axes });
        let cells = nodes.iter().map(|(&place, node)| (place, peaks[node.peak]));
        found.extend(Lattice::trimmed(cells.collect()).parted());
    }
    found.retain(|lattice| lattice.cell_count() >= FEWEST_CELLS);
    found
}

fn step(axes: &Matrix2<f32>, (columns, rows): Place) -> Point {
    axes * Point::new(columns as f32, rows as f32)
}

/// Each peak within a square around a point: its index, and the step to it.
fn within(peaks: &[Peak], middle: Point, reach: f32) -> impl Iterator<Item = (usize, Point)> {
    let first = peaks.partition_point(|peak| peak.point.y < middle.y - reach);
    let steps = (first..peaks.len()).map(move |index| (index, peaks[index].point - middle));
    steps
        .take_while(move |(_, step)| step.y <= reach)
        .filter(move |(_, step)| step.x.abs() <= reach)
}

/// The peak closest to `expected`, if it is within the tolerance.
fn peak_near(
    peaks: &[Peak],
    expected: Point,
    axes: &Matrix2<f32>,
    tolerance: f32,
) -> Option<usize> {
    let to_cells = axes.try_inverse()?;
    let around = within(peaks, expected, tolerance * axes.norm());
    let distances = around.map(|(index, step)| (index, (to_cells * step).norm_squared()));
    let near = distances.filter(|(_, squared)| *squared < tolerance * tolerance);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// The two shortest steps from a peak, if they also lead to the cells all around it.
fn axes_at(peaks: &[Peak], seed: usize) -> Option<Matrix2<f32>> {
    let origin = peaks[seed].point;
    let around = Vec::from_iter(within(peaks, origin, LONGEST_STEP).map(|(_, step)| step));
    let shortest = |allowed: &dyn Fn(&Point) -> bool| {
        let steps = around.iter().copied().filter(allowed);
        steps.min_by(|a, b| a.norm_squared().total_cmp(&b.norm_squared()))
    };
    let first = shortest(&|step| step.norm_squared() > 0.0)?;
    let second =
        shortest(&|step| first.perp(step).abs() > LEAST_SINE * first.norm() * step.norm())?;
    let axes = Matrix2::from_columns(&[first, second]);
    let is_there = |offset: &&Place| {
        peak_near(peaks, origin + step(&axes, **offset), &axes, TOLERANCE).is_some()
    };
    (AROUND.iter().filter(is_there).count() >= 7).then_some(axes)
}

fn grow(peaks: &[Peak], is_free: &mut [bool], seed: Node) -> BTreeMap<Place, Node> {
    let mut nodes = BTreeMap::from([((0, 0), seed)]);
    let (mut frontier, mut put_off) = (VecDeque::from(AROUND), VecDeque::new());
    is_free[seed.peak] = false;
    loop {
        let is_first_try = !frontier.is_empty();
        let Some(place) = frontier.pop_front().or_else(|| put_off.pop_front()) else {
            return nodes;
        };
        if nodes.contains_key(&place) {
            continue;
        }
        let behind = |offset: Place| (place.0 - offset.0, place.1 - offset.1);
        let neighbours: Vec<(Place, Point, Node)> = (AROUND.iter())
            .filter_map(|&offset| Some((offset, *nodes.get(&behind(offset))?)))
            .map(|(offset, node)| (offset, peaks[node.peak].point, node))
            .collect();
        let expected = mean(neighbours.iter().map(|(o, from, node)| from + step(&node.axes, *o)));
        let summed: Matrix2<f32> = neighbours.iter().map(|(_, _, node)| node.axes).sum();
        let mut axes = summed / neighbours.len() as f32;
        let tolerance = if is_first_try { FIRST_TOLERANCE } else { TOLERANCE };
        let Some(peak) = peak_near(peaks, expected, &axes, tolerance).filter(|&peak| is_free[peak])
        else {
            put_off.extend(is_first_try.then_some(place));
            continue;
        };
        for &((columns, rows), from, _) in neighbours.iter().filter(|((c, r), ..)| c * r == 0) {
            let axis = usize::from(columns == 0);
            let measured = (peaks[peak].point - from) * (columns + rows) as f32;
            axes.set_column(axis, &((axes.column(axis) + measured) / 2.0));
        }
        is_free[peak] = false;
        nodes.insert(place, Node { peak, axes });
        frontier.extend(AROUND.map(behind));
    }
}
