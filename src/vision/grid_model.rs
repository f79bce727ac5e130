//! The grid model: compares all cells to tell each one's role, and sees the signs of other rules.

use std::sync::LazyLock;

use super::cells::{ReadCell, ReadCells};
use super::close_look::MARKS;
use super::evidence::{CageEvidence, CellEvidence, Evidence, Signs, Style};
use super::features::{self, FEATURES};
use super::locate::cells_outside;
use super::network::Network;
use super::pyramid::Pyramid;
use super::{alphabet, beyond, median, second_ink, sigmoid, softmax, take};
use crate::sudoku::Shape;

pub static CLASSIC_GRID_MODEL: LazyLock<Network> = LazyLock::new(|| load(Shape::CLASSIC));

/// Per cell: four roles, two for trust in the digit, two borders, two walls and a sum of a cage.
const OF_CELL: usize = 11;
/// Then its vote on each sign.
const SIGNS: usize = 7;
/// Keeps the logarithm of a digit's probability finite, as in training.
const LEAST_PROBABILITY: f32 = 1e-7;
/// The probability that a digit is misread even after it was fitted to the grid's typeface.
const FLATNESS_OF_A_FIT: f32 = 1e-4;
/// From this probability of a killer, what the cells show of cages is kept.
const MAYBE_KILLER: f32 = 0.05;
/// In a cell of fewer pixels than this, a sum is under seven pixels tall.
const LEAST_KILLER_CELL: f32 = 40.0;
/// The probability of other rules where writing lines up with the grid, which no model sees.
const OUTSIDE_CLUES: f32 = 0.3;
/// A cell's marks are left out of the evidence if fewer are expected.
const FAINTEST_MARKS: f32 = 0.05;
/// Below this share of the givens' height, only this share of an app's digits are entries.
const HALF_SIZE: f32 = 0.6;
const HALF_SIZE_ENTRIES: f32 = 0.2;

fn load(shape: Shape) -> Network {
    let count = shape.cell_count();
    let inputs: [&[usize]; 4] = [&[count, FEATURES], &[count, count], &[count, count], &[count, 1]];
    Network::load(include_bytes!("../../models/grid.onnx"), &inputs)
}

/// For each cell, the weights that average the others for which `counts` holds.
fn averages(shape: Shape, counts: fn([u8; 2]) -> bool) -> Vec<f32> {
    let (cells, mut weights) = (Vec::from_iter(shape.cells()), Vec::new());
    for cell in &cells {
        let row =
            cells.iter().map(|other| counts([cell.x.abs_diff(other.x), cell.y.abs_diff(other.y)]));
        let count = row.clone().filter(|&counts| counts).count();
        weights.extend(row.map(|counts| f32::from(counts) / count as f32));
    }
    weights
}

pub fn logits(features: &[f32], shape: Shape) -> Vec<f32> {
    let beside = averages(shape, |[across, down]| across + down == 1);
    let in_line = averages(shape, |[across, down]| (across == 0) != (down == 0));
    let shares = vec![1.0 / shape.cell_count() as f32; shape.cell_count()];
    let inputs = [features, &beside, &in_line, &shares];
    if shape == Shape::CLASSIC { CLASSIC_GRID_MODEL.run(&inputs) } else { load(shape).run(&inputs) }
}

pub fn evidence(picture: &Pyramid, cells: &ReadCells) -> Evidence {
    let shape = cells.mesh.shape;
    let outputs = logits(&features::of(cells), shape);
    let outputs = outputs.as_chunks::<{ OF_CELL + SIGNS }>().0;
    let votes = |sign: usize| outputs.iter().map(|cell| cell[OF_CELL + sign]).sum::<f32>();
    let [swapped, diagonal, hyper, jigsaw, killer, lookalike, foreign] =
        std::array::from_fn(|sign| sigmoid(votes(sign) / outputs.len() as f32));
    let foreign =
        foreign.max(OUTSIDE_CLUES * f32::from(beyond::has_clues_outside(picture, &cells.mesh)));
    let small_sums = f32::from(cells.mesh.cell_size() < LEAST_KILLER_CELL);
    let contents = cells.all.iter().map(|seen| seen.content);
    let zero_may_be_g = f32::from(alphabet::zero_may_be_g(contents, cells.symbols));
    let signs = Signs {
        swapped,
        diagonal,
        hyper,
        jigsaw,
        killer,
        lookalike,
        foreign,
        small_sums,
        zero_may_be_g,
    };

    let mut evidence = Evidence::blank(shape, signs);
    for (seen, logits) in cells.all.iter().zip(outputs) {
        *evidence.of_mut(seen.cell) = of_cell(seen, logits, shape, killer);
    }
    if cells.all.iter().all(|seen| seen.reading.handwritten < 0.5) {
        take_small_digits_as_marks(&cells.all, &mut evidence);
    }
    second_ink::doubt_overwritten_givens(cells, &mut evidence);
    second_ink::settle_roles(&cells.all, &mut evidence);
    cells_outside(picture, &cells.mesh).for_each(|cell| evidence.of_mut(cell).put_outside());
    evidence
}

/// In an app, a digit of half the givens' size is a pencil mark, even if it looks like an entry.
fn take_small_digits_as_marks(cells: &[ReadCell], evidence: &mut Evidence) {
    let givens = cells.iter().filter(|seen| evidence.of(seen.cell).given > 0.5);
    let half_size = HALF_SIZE * median(givens.map(|seen| seen.ink.height));
    for seen in cells.iter().filter(|seen| seen.ink.height < half_size) {
        let cell = evidence.of_mut(seen.cell);
        if cell.entry > 0.5 && cell.digits.len() <= MARKS {
            let moved = cell.entry * (1.0 - HALF_SIZE_ENTRIES);
            (cell.empty, cell.entry) = (cell.empty + moved, cell.entry - moved);
            cell.marks = cell.digits.clone();
        }
    }
}

fn of_cell(seen: &ReadCell, mut logits: &[f32], shape: Shape, killer: f32) -> CellEvidence {
    let digit_count = shape.digit_count();
    let [empty, given, entry, unseen] = softmax(take(&mut logits));
    let [sharpness, flatness, right, below, right_wall, wall_below, has_sum] =
        take(&mut logits).map(sigmoid);
    // The model learnt how far to trust a reading of one cell alone, and not one fitted to the grid.
    let is_fitted = shape.side() > Shape::CLASSIC.side() && seen.reading.may_be_type();
    let (power, flatness) =
        if is_fitted { (1.0, FLATNESS_OF_A_FIT) } else { (2.0 * sharpness, flatness) };
    let odds = seen.reading.digits[..digit_count].iter();
    let odds = Vec::from_iter(odds.map(|p| (p + LEAST_PROBABILITY).powf(power)));
    let scale = (1.0 - flatness) / odds.iter().sum::<f32>();
    let digits = odds.iter().map(|odds| odds * scale + flatness / digit_count as f32).collect();

    let close = seen.close.as_ref();
    let cage = (close.is_some() && killer >= MAYBE_KILLER).then(|| CageEvidence {
        walls: [right_wall, wall_below],
        has_sum,
        sums: Vec::new(),
    });
    let marks = close.map(|close| match digit_count {
        // A larger board's marks are seen, and not read.
        10.. => [seen.reading.pencil_marks / 2.0; MARKS],
        _ if killer > 0.5 => close.marks_in_a_killer,
        _ => close.marks,
    });
    let is_notable = |marks: &[f32; MARKS]| empty * marks.iter().sum::<f32>() > FAINTEST_MARKS;
    let marks = marks.filter(is_notable).map_or(Vec::new(), Vec::from);
    let borders = [right, below];
    let style = (given + entry > 0.5).then(|| Style {
        ink: seen.ink.colour.map(|level| level as u8).into(),
        paper: seen.ink.paper.map(|level| level as u8).into(),
        stroke_width: (1000.0 * seen.ink.stroke_width) as u16,
        height: (1000.0 * seen.ink.height) as u16,
        is_handwritten: seen.reading.handwritten > seen.reading.printed,
    });
    CellEvidence {
        empty,
        given,
        entry,
        unseen,
        digits,
        borders,
        is_outside: false,
        marks,
        cage,
        style,
    }
}
