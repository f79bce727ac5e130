//! The cell model: what one crop holds, and which way up it is.

use ndarray::Array4;

use super::mesh::Pose;
use super::network::Network;
use super::slice::{Crop, INK_DEPTH, PAPER_LEVEL, SIDE};

pub static CELL_MODEL: Network = Network::new(include_bytes!("../../models/cells.onnx"));

/// Blank, printed 1 to 9, handwritten 1 to 9, pencil marks, other.
const CLASSES: usize = 21;
/// How often training shows a crop upright, and in each other pose.
const UPRIGHT_SHARE: f32 = 0.79;
const TURNED_SHARE: f32 = 0.03;

/// The probabilities of what one cell holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub blank: f32,
    pub pencil_marks: f32,
    pub printed: [f32; 9],
    pub handwritten: [f32; 9],
    /// Hidden, or not a sudoku digit.
    pub other: f32,
}

impl Reading {
    /// The probability of no full-size digit.
    pub fn empty(&self) -> f32 {
        self.blank + self.pencil_marks
    }

    /// The probability of the digit with this index, in print or by hand.
    pub fn digit(&self, index: usize) -> f32 {
        self.printed[index] + self.handwritten[index]
    }

    pub fn any_digit(&self) -> f32 {
        (0..9).map(|index| self.digit(index)).sum()
    }

    pub fn scaled(self, factor: f32) -> Reading {
        Reading {
            blank: self.blank * factor,
            pencil_marks: self.pencil_marks * factor,
            printed: self.printed.map(|probability| probability * factor),
            handwritten: self.handwritten.map(|probability| probability * factor),
            other: self.other * factor,
        }
    }

    /// The probability of the likeliest class that a sudoku's cell may have.
    pub fn certainty(&self) -> f32 {
        self.printed.iter().chain(&self.handwritten).fold(self.empty(), |most, p| most.max(*p))
    }
}

/// The model's output: the classes, then the poses.
#[derive(Clone)]
pub struct Logits(pub Vec<f32>);

impl Logits {
    pub fn of(crop: &Crop) -> Logits {
        // [1, 1, SIDE, SIDE], with paper at 0 and full ink at 1.
        let level = |(_, _, y, x): (usize, usize, usize, usize)| f32::from(crop[y * SIDE + x]);
        let levels = Array4::from_shape_fn((1, 1, SIDE, SIDE), level);
        Logits(CELL_MODEL.run((PAPER_LEVEL - levels) / INK_DEPTH))
    }

    pub fn mean(looks: &[Logits]) -> Logits {
        let mean = |i: usize| looks.iter().map(|look| look.0[i]).sum::<f32>() / looks.len() as f32;
        Logits((0..CLASSES + Pose::COUNT).map(mean).collect())
    }

    pub fn reading(&self) -> Reading {
        let highest = self.0[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
        let weights: [f32; CLASSES] = std::array::from_fn(|class| (self.0[class] - highest).exp());
        let total: f32 = weights.iter().sum();
        let classes = weights.map(|weight| weight / total);
        Reading {
            blank: classes[0],
            printed: std::array::from_fn(|i| classes[1 + i]),
            handwritten: std::array::from_fn(|i| classes[10 + i]),
            pencil_marks: classes[19],
            other: classes[20],
        }
    }

    /// The natural-log odds of each pose against the likeliest, free of training's bias.
    pub fn pose_odds(&self) -> [f32; Pose::COUNT] {
        let mut odds: [f32; Pose::COUNT] = std::array::from_fn(|pose| self.0[CLASSES + pose]);
        odds[0] -= (UPRIGHT_SHARE / TURNED_SHARE).ln();
        let highest = odds.iter().copied().fold(f32::MIN, f32::max);
        odds.map(|odds| odds - highest)
    }
}
