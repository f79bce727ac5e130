//! Describes each cell to the grid model. Training uses this code, so a change means retraining.
//!
//! The numbers here only bring each feature to about unit size; none is a threshold.

use std::array::from_fn;

use super::borders::Line;
use super::cells::{ReadCell, ReadCells};
use super::ink::{Colour, Ink, opponents};
use super::{median, quantile, twins};
use crate::sudoku::{Cell, Shape};

/// Per cell. The last 32 are eight for each side, in the order of [`SIDES`].
pub const FEATURES: usize = 123;
const TRAITS: usize = 12;
/// Steps down and across: above, right, below, left.
const SIDES: [[i8; 2]; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/// `FEATURES` numbers for each cell.
pub fn of(cells: &ReadCells) -> Vec<f32> {
    let with_digit = cells.all.iter().filter(|seen| seen.reading.any_digit() > 0.5);
    let examples: Vec<[f32; TRAITS]> = with_digit.map(|seen| traits(&seen.ink)).collect();
    let usual_traits = from_fn(|i| median(examples.iter().map(|traits| traits[i])));
    let looks = Vec::from_iter(cells.all.iter().map(|seen| departures(&seen.ink, usual_traits)));
    let digit =
        |seen: &ReadCell| (seen.reading.any_digit() > 0.5).then(|| seen.reading.top_digit().0);
    let digits = Vec::from_iter(cells.all.iter().map(digit));
    let usual_paper = median_paper(cells.all.iter());
    let (line_scale, shape) = (LineScale::of(&cells.all), cells.mesh.shape);

    let mut features = Vec::with_capacity(cells.all.len() * FEATURES);
    for (at, (seen, unlikeness)) in cells.all.iter().zip(twins::unlikeness(&cells.all)).enumerate()
    {
        let ReadCell { cell, ink, lines, .. } = seen;
        let beside = SIDES.map(|[down, right]| cells.get(cell.shifted(down, right)?));
        features.extend(of_reading(seen));
        features.extend(looks[at]);
        features.extend(of_ink(ink).map(|x| if ink.height > 0.0 { x } else { 0.0 }));
        features.extend(unlikeness.map_or([0.0; 2], |u| [1.0, (u + 0.002).ln() / 2.0 + 2.0]));
        features.extend((ink.paper / 128.0).add_scalar(-1.0).iter());
        for paper in [usual_paper, median_paper(beside.into_iter().flatten())] {
            features.extend(opponents(ink.paper - paper).map(|levels| squashed(levels / 2.0)));
        }
        features.extend([(ink.grain + 0.3).ln(), (cells.mesh.cell_size().min(80.0) / 40.0).ln()]);
        features.extend(of_place(*cell, shape));
        features.extend(against_same_digits(&digits, &looks, at));
        for (side, (line, other)) in lines.iter().zip(beside).enumerate() {
            features.extend(line_scale.describe(line));
            features.push(wall(seen, side));
            features.extend(other.map_or([1.0, 0.0, 0.0, 0.0], |other| {
                let ends_box =
                    has_square_boxes(shape) && shape.box_of(other.cell) != shape.box_of(*cell);
                let tint = squashed((other.ink.paper - ink.paper).norm() / 3.0);
                [0.0, f32::from(ends_box), tint, wall(other, (side + 2) % 4)]
            }));
        }
    }
    features
}

/// Keeps small differences apart, and large ones in bounds.
fn squashed(value: f32) -> f32 {
    value.asinh() / 2.0
}

fn log_odds(probability: f32) -> f32 {
    ((probability + 1e-4) / (1.0 - probability + 1e-4)).ln() / 5.0
}

fn median_paper<'a>(cells: impl Iterator<Item = &'a ReadCell> + Clone) -> Colour {
    Colour::from_fn(|channel, _| median(cells.clone().map(|seen| seen.ink.paper[channel])))
}

fn wall(seen: &ReadCell, side: usize) -> f32 {
    seen.close.as_ref().map_or(0.0, |close| log_odds(close.walls[side]))
}

/// Other boxes may lie either way, which is for the lines to show.
fn has_square_boxes(shape: Shape) -> bool {
    shape.box_size()[0] == shape.box_size()[1]
}

fn of_place(cell: Cell, shape: Shape) -> [f32; 5] {
    let is_on_diagonal = cell.x == cell.y || usize::from(cell.x + cell.y) + 1 == shape.side();
    let is_in_window =
        shape == Shape::CLASSIC && [cell.x, cell.y].iter().all(|line| !line.is_multiple_of(4));
    let is_even_box = has_square_boxes(shape) && shape.box_of(cell).iter().sum::<u8>() % 2 == 0;
    let size = (shape.digit_count() as f32 / 9.0).ln();
    let [a, b, c, d] =
        [is_on_diagonal, is_in_window, is_even_box, shape.is_samurai()].map(f32::from);
    [a, b, c, d, size]
}

fn of_reading(ReadCell { reading, glance, close, .. }: &ReadCell) -> impl Iterator<Item = f32> {
    let log = |probability: f32| (probability.max(0.0) + 1e-5).ln() / 5.0 + 1.0;
    let (kinds, top) = (reading.kinds(), reading.top_digit().1);
    let which = reading.digits.map(|probability| probability * (1.0 - reading.blank));
    let (has_sum, marks) = close.as_ref().map_or((0.0, 0.0), |close| {
        (close.has_sum, close.marks.iter().sum::<f32>() * reading.pencil_marks)
    });
    let signs = [glance.crossed, glance.caged, glance.decorated];
    let rest = [top, log(1.0 - top), log_odds(has_sum), squashed(marks)];
    kinds.into_iter().chain(kinds.map(log)).chain(which).chain(signs).chain(rest)
}

/// What sets one style of digit apart from another, in units of a just noticeable difference.
fn traits(ink: &Ink) -> [f32; TRAITS] {
    // As a share of the paper's light, which cancels shadows and tints.
    let kept = ink.colour.add_scalar(10.0).component_div(&ink.paper.add_scalar(10.0));
    let [a, b, c] = opponents(ink.colour).map(|levels| levels / 8.0);
    let [d, e, f] = opponents(kept.map(|share| (share + 0.2).ln())).map(|share| share / 0.05);
    // Unlike the colour, its direction is the same for a thin stroke and a thick one.
    let towards = (ink.colour - ink.paper) / ((ink.colour - ink.paper).norm() + 5.0);
    let [_, g, h] = opponents(towards).map(|part| part / 0.03);
    let [weight, height] = [ink.stroke_width, ink.height].map(|size| (size + 0.01).ln() / 0.06);
    [a, b, c, d, e, f, g, h, weight, height, ink.middle.x / 0.02, ink.middle.y / 0.02]
}

fn departures(ink: &Ink, usual: [f32; TRAITS]) -> [f32; TRAITS] {
    let own = traits(ink);
    from_fn(|i| if ink.height > 0.0 { squashed(own[i] - usual[i]) } else { 0.0 })
}

/// How a digit differs from the others of its value, and how many those are. That cancels what is
/// due to its shape, and to an app's lighting up every 5.
fn against_same_digits(digits: &[Option<usize>], looks: &[[f32; TRAITS]], at: usize) -> Vec<f32> {
    let is_alike =
        |&other: &usize| digits[at].is_some() && other != at && digits[other] == digits[at];
    let others = Vec::from_iter((0..digits.len()).filter(is_alike).map(|other| looks[other]));
    let count = others.len() as f32;
    let gap = |i: usize| others.iter().map(|look| looks[at][i] - look[i]).sum::<f32>();
    (0..TRAITS).map(|i| 2.0 * gap(i) / count.max(1.0)).chain([count.ln_1p()]).collect()
}

fn of_ink(ink: &Ink) -> impl Iterator<Item = f32> {
    let rest = [
        1.0,
        (ink.colour.max() - ink.colour.min()) / 100.0,
        (ink.colour - ink.paper).norm() / 200.0,
        ink.stroke_width * 12.0,
        ink.height * 3.0,
        ink.middle.add_scalar(-0.5).norm() * 6.0,
        (2.0 * ink.spread / (ink.height + 0.02)).min(3.0),
        squashed(ink.hue_spread / 0.03),
        f32::from(ink.is_obscured),
        f32::from(ink.is_hue_only()),
    ];
    let colour: [f32; 3] = (ink.colour / 128.0).add_scalar(-1.0).into();
    colour.into_iter().chain(rest)
}

/// The usual thin and thick line of one grid.
struct LineScale {
    thin: Line,
    thick_weight: f32,
}

impl LineScale {
    fn of(cells: &[ReadCell]) -> LineScale {
        let at = |share: f32, part: fn(&Line) -> f32| {
            quantile(
                &mut Vec::from_iter(cells.iter().flat_map(|seen| &seen.lines).map(part)),
                share,
            )
        };
        let thin =
            Line { weight: at(0.25, |line| line.weight), depth: at(0.25, |line| line.depth) };
        LineScale { thin, thick_weight: at(0.8, |line| line.weight) }
    }

    fn describe(&self, line: &Line) -> [f32; 3] {
        let span = self.thick_weight - self.thin.weight + 0.05;
        [
            ((line.weight + 0.03) / (self.thin.weight + 0.03)).ln(),
            ((line.depth + 0.01) / (self.thin.depth + 0.01)).ln(),
            ((line.weight - self.thin.weight) / span).clamp(-2.0, 2.0),
        ]
    }
}
