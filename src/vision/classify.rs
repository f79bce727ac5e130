//! The cell model: what one crop holds, and which way up it is.

use super::crop::{Crop, INK_DEPTH, PAPER_LEVEL, SIDE};
use super::mesh::Pose;
use super::network::Network;
use super::{sigmoid, softmax};

pub static CELL_MODEL: Network =
    Network::new(include_bytes!("../../models/cells.onnx"), &[1, 1, SIDE, SIDE]);

/// Blank, printed 1 to 9, handwritten 1 to 9, pencil marks, other, unseen.
const CLASSES: usize = 22;
/// The classes; whether a diagonal crosses the cell, and whether it is in a cage; the poses.
const OUTPUTS: usize = CLASSES + 2 + Pose::COUNT;
/// How often training shows a crop upright, and in each other pose.
const UPRIGHT_SHARE: f32 = 0.79;
const TURNED_SHARE: f32 = 0.03;

/// The probabilities of what one crop holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub blank: f32,
    pub pencil_marks: f32,
    pub printed: f32,
    pub handwritten: f32,
    /// A letter, a larger number, a black square.
    pub other: f32,
    /// Under glare, a finger or a pen.
    pub unseen: f32,
    /// Of each digit, supposing that there is one.
    pub digits: [f32; 9],
    pub crossed: f32,
    pub caged: f32,
}

impl Reading {
    /// The probability of no full-size digit.
    pub fn empty(&self) -> f32 {
        self.blank + self.pencil_marks
    }

    pub fn any_digit(&self) -> f32 {
        self.printed + self.handwritten
    }

    /// The likeliest digit's index, and its probability supposing that there is a digit.
    pub fn top_digit(&self) -> (usize, f32) {
        self.digits.into_iter().enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }

    /// The probability of the likeliest value that a sudoku's cell may have.
    pub fn certainty(&self) -> f32 {
        self.empty().max(self.any_digit() * self.top_digit().1)
    }
}

#[derive(Clone)]
pub struct Logits(pub [f32; OUTPUTS]);

impl Logits {
    /// Stands in for the model on a crop of bare paper.
    pub const BLANK: Logits = {
        let mut logits = [-20.0; OUTPUTS];
        logits[0] = 0.0;
        Logits(logits)
    };

    pub fn of(crop: &Crop) -> Logits {
        let inks = crop.map(|level| (PAPER_LEVEL - f32::from(level)) / INK_DEPTH);
        let outputs = CELL_MODEL.run(&inks);
        Logits(std::array::from_fn(|i| outputs[i]))
    }

    pub fn mean(looks: &[Logits]) -> Logits {
        let mean = |i: usize| looks.iter().map(|look| look.0[i]).sum::<f32>() / looks.len() as f32;
        Logits(std::array::from_fn(mean))
    }

    pub fn reading(&self) -> Reading {
        let classes: [f32; CLASSES] = softmax(std::array::from_fn(|class| self.0[class]));
        let written: [f32; 18] = softmax(std::array::from_fn(|i| self.0[1 + i]));
        Reading {
            blank: classes[0],
            printed: classes[1..10].iter().sum(),
            handwritten: classes[10..19].iter().sum(),
            pencil_marks: classes[19],
            other: classes[20],
            unseen: classes[21],
            digits: std::array::from_fn(|i| written[i] + written[9 + i]),
            crossed: sigmoid(self.0[CLASSES]),
            caged: sigmoid(self.0[CLASSES + 1]),
        }
    }

    /// The natural-log odds of each pose against the likeliest, free of training's bias.
    pub fn pose_odds(&self) -> [f32; Pose::COUNT] {
        let mut odds: [f32; Pose::COUNT] = std::array::from_fn(|pose| self.0[CLASSES + 2 + pose]);
        odds[0] -= (UPRIGHT_SHARE / TURNED_SHARE).ln();
        let highest = odds.iter().copied().fold(f32::MIN, f32::max);
        odds.map(|odds| odds - highest)
    }
}
