//! Reads crops with the cell model, and finds which way is up from the digits.

use ndarray::Array4;
use rayon::prelude::*;

use super::geometry::Point;
use super::mesh::{Mesh, Pose};
use super::network::Network;
use super::pyramid::Pyramid;
use super::slice::{Crop, INK_DEPTH, PAPER_LEVEL, SIDE, slice};

pub static CELL_MODEL: Network = Network::new(include_bytes!("../../models/cells.onnx"));

/// Blank, printed 1 to 9, handwritten 1 to 9, pencil marks, other.
const CLASSES: usize = 21;
/// How often training shows a crop upright, and in each other pose.
const UPRIGHT_SHARE: f32 = 0.79;
const TURNED_SHARE: f32 = 0.03;
/// Natural-log odds: the most that one cell counts against a pose, and what a turned or a
/// mirrored grid must overcome.
const STRONGEST_VOTE: f32 = 4.0;
const TURNED_HANDICAP: f32 = 3.0;
const MIRRORED_HANDICAP: f32 = 10.0;
/// A cell whose likeliest class is less probable than this gets a second look.
const SURE: f32 = 0.98;
/// The shifts, in cells, of the crops for a second look.
const SECOND_LOOKS: [[f32; 2]; 2] = [[0.04, 0.03], [-0.04, -0.03]];

/// The probabilities of what one cell holds; they sum to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// Blank, or pencil marks only.
    pub empty: f32,
    pub printed: [f32; 9],
    pub handwritten: [f32; 9],
    /// Hidden, or not a sudoku digit.
    pub other: f32,
}

impl Reading {
    fn from_logits(logits: &[f32]) -> Reading {
        let classes = softmax(&logits[..CLASSES]);
        Reading {
            empty: classes[0] + classes[19],
            printed: std::array::from_fn(|i| classes[1 + i]),
            handwritten: std::array::from_fn(|i| classes[10 + i]),
            other: classes[20],
        }
    }

    /// The probability of the digit with this index, in print or by hand.
    pub fn digit(&self, index: usize) -> f32 {
        self.printed[index] + self.handwritten[index]
    }

    pub fn any_digit(&self) -> f32 {
        (0..9).map(|index| self.digit(index)).sum()
    }

    fn certainty(&self) -> f32 {
        self.printed.iter().chain(&self.handwritten).fold(self.empty, |most, p| most.max(*p))
    }
}

/// A grid's cells in reading order, with the digits upright.
pub struct Cells {
    pub mesh: Mesh,
    pub crops: Vec<Crop>,
    pub readings: Vec<Reading>,
}

pub fn read_cells(picture: &Pyramid, mesh: &Mesh) -> Cells {
    let look = |mesh: Mesh| {
        let crops = slice(picture, &mesh, Point::zeros());
        let logits = logits(&crops);
        (mesh, crops, logits)
    };
    let (mut mesh, mut crops, mut logits) = look(mesh.clone());
    // The model is at its best on upright digits, so a second vote can mend the first.
    for _ in 0..2 {
        match likeliest_pose(&logits) {
            Pose::UPRIGHT => break,
            pose => (mesh, crops, logits) = look(mesh.undoing(pose)),
        }
    }
    look_again_at_doubts(picture, &mesh, &mut logits);
    let readings = logits.iter().map(|logits| Reading::from_logits(logits)).collect();
    Cells { mesh, crops, readings }
}

/// For each crop, the logits of the classes and then of the poses.
pub fn logits(crops: &[Crop]) -> Vec<Vec<f32>> {
    let run = |crop: &Crop| {
        // Paper is 0 and full ink is 1.
        let value = |(_, _, y, x): (_, _, usize, usize)| {
            (PAPER_LEVEL - f32::from(crop[y * SIDE + x])) / INK_DEPTH
        };
        CELL_MODEL.run(Array4::from_shape_fn((1, 1, SIDE, SIDE), value))
    };
    crops.par_iter().map(run).collect()
}

fn softmax(logits: &[f32]) -> Vec<f32> {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - highest).exp()).sum();
    logits.iter().map(|logit| (logit - highest).exp() / total).collect()
}

fn likeliest_pose(logits: &[Vec<f32>]) -> Pose {
    let mut votes: [f32; Pose::COUNT] = std::array::from_fn(|pose| match pose {
        0 => 0.0,
        1..4 => -TURNED_HANDICAP,
        _ => -MIRRORED_HANDICAP,
    });
    for cell in logits {
        let mut evidence = cell[CLASSES..].to_vec();
        evidence[0] -= (UPRIGHT_SHARE / TURNED_SHARE).ln();
        let highest = evidence.iter().copied().fold(f32::MIN, f32::max);
        let weight = 1.0 - Reading::from_logits(cell).empty;
        for (vote, evidence) in votes.iter_mut().zip(evidence) {
            *vote += weight * (evidence - highest).max(-STRONGEST_VOTE);
        }
    }
    Pose((0..Pose::COUNT).max_by(|&a, &b| votes[a].total_cmp(&votes[b])).unwrap_or(0))
}

/// Averages the logits of unsure cells with those of slightly shifted crops.
fn look_again_at_doubts(picture: &Pyramid, mesh: &Mesh, all_logits: &mut [Vec<f32>]) {
    let is_unsure = |index: &usize| Reading::from_logits(&all_logits[*index]).certainty() < SURE;
    let unsure: Vec<usize> = (0..81).filter(is_unsure).collect();
    if unsure.is_empty() {
        return;
    }
    let shifted = SECOND_LOOKS.map(|shift| slice(picture, mesh, shift.into()));
    let crops: Vec<Crop> = unsure.iter().flat_map(|&i| shifted.iter().map(move |s| s[i])).collect();
    for (&index, looks) in unsure.iter().zip(logits(&crops).chunks(SECOND_LOOKS.len())) {
        for (class, logit) in all_logits[index].iter_mut().enumerate() {
            let others: f32 = looks.iter().map(|look| look[class]).sum();
            *logit = (*logit + others) / (looks.len() + 1) as f32;
        }
    }
}
