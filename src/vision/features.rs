//! Describes each cell to the grid model. Training uses this code, so a change means retraining.
//!
//! The numbers here only bring each feature to about unit size; none is a threshold.

use super::borders::{self, Line};
use super::cells::Cells;
use super::classify::Reading;
use super::ink::{Colour, Ink};
use super::pyramid::{Pyramid, luma};
use super::{median, quantile, twins};

/// Per cell. The last 16 are four for each side, in the order of [`borders::around_cells`].
pub const FEATURES: usize = 79;
const TRAITS: usize = 12;

/// `FEATURES` numbers for each of the 81 cells.
pub fn of(picture: &Pyramid, cells: &Cells) -> Vec<f32> {
    let Cells { readings, inks, .. } = cells;
    let with_digit = (0..81).filter(|&index| readings[index].any_digit() > 0.5);
    let examples: Vec<[f32; TRAITS]> = with_digit.map(|index| traits(&inks[index])).collect();
    let usual_traits = std::array::from_fn(|i| median(examples.iter().map(|traits| traits[i])));
    let usual_paper = median_paper(inks, &Vec::from_iter(0..81));
    let (lines, unlikeness) = rayon::join(
        || borders::around_cells(picture, &cells.mesh),
        || twins::unlikeness(&cells.crops, readings),
    );
    let line_scale = LineScale::of(&lines);

    let mut features = Vec::with_capacity(81 * FEATURES);
    for (index, ink) in inks.iter().enumerate() {
        let beside = neighbours(index);
        let nearby_paper = median_paper(inks, &Vec::from_iter(beside.into_iter().flatten()));
        features.extend(of_reading(&readings[index]));
        features.extend(of_ink(ink, usual_traits).map(|x| if ink.height > 0.0 { x } else { 0.0 }));
        features
            .extend(unlikeness[index].map_or([0.0; 2], |u| [1.0, (u + 0.002).ln() / 2.0 + 2.0]));
        features.extend((ink.paper / 128.0).add_scalar(-1.0).iter());
        for paper in [usual_paper, nearby_paper] {
            features.extend(opponents(ink.paper - paper).map(|levels| squashed(levels / 2.0)));
        }
        features.extend([(ink.grain + 0.3).ln(), (cells.mesh.cell_size().min(80.0) / 40.0).ln()]);
        for (line, other) in lines[index].iter().zip(beside) {
            features.extend(line_scale.describe(line));
            features
                .push(other.map_or(0.0, |i| squashed((inks[i].paper - ink.paper).norm() / 3.0)));
        }
    }
    features
}

/// Keeps small differences apart, and large ones in bounds.
fn squashed(value: f32) -> f32 {
    value.asinh() / 2.0
}

/// Lightness, redness and blueness.
fn opponents(colour: Colour) -> [f32; 3] {
    let lightness = luma(colour.into());
    [lightness, colour.x - lightness, colour.z - lightness]
}

fn neighbours(index: usize) -> [Option<usize>; 4] {
    let (row, column) = (index / 9, index % 9);
    let steps = [(row > 0, -9), (column < 8, 1), (row < 8, 9), (column > 0, -1)];
    steps.map(|(exists, step)| exists.then(|| index.wrapping_add_signed(step)))
}

fn median_paper(inks: &[Ink], cells: &[usize]) -> Colour {
    Colour::from_fn(|channel, _| median(cells.iter().map(|&index| inks[index].paper[channel])))
}

fn of_reading(reading: &Reading) -> impl Iterator<Item = f32> {
    let Reading { blank, pencil_marks, printed, handwritten, other, unseen, .. } = *reading;
    let kinds = [blank, pencil_marks, printed, handwritten, other, unseen];
    let log = |probability: f32| (probability.max(0.0) + 1e-5).ln() / 5.0 + 1.0;
    let top = reading.top_digit().1;
    let which = reading.digits.map(|probability| probability * (1.0 - blank));
    let rest = [top, log(1.0 - top), reading.crossed, reading.caged];
    kinds.into_iter().chain(kinds.map(log)).chain(which).chain(rest)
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

fn of_ink(ink: &Ink, usual: [f32; TRAITS]) -> impl Iterator<Item = f32> {
    let departures = traits(ink).into_iter().zip(usual).map(|(own, usual)| squashed(own - usual));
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
    departures.chain(colour).chain(rest)
}

/// The usual thin and thick line of one grid.
struct LineScale {
    thin: Line,
    thick_weight: f32,
}

impl LineScale {
    fn of(lines: &[[Line; 4]]) -> LineScale {
        let at = |share: f32, part: fn(&Line) -> f32| {
            quantile(&mut Vec::from_iter(lines.iter().flatten().map(part)), share)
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
