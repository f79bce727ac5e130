//! The cell model: what one crop holds, and which way up it is.

use std::sync::LazyLock;

use super::crop::{Crop, SIDE, crop_values};
use super::mesh::Pose;
use super::network::Network;
use super::reading::{Content, GLYPHS};
use super::{sigmoid, softmax, take};

pub static CELL_MODEL: LazyLock<Network> = LazyLock::new(|| {
    Network::load(include_bytes!("../../models/cells.onnx"), &[&[1, 1, SIDE, SIDE]])
});

/// How often training shows a crop upright, and in each other pose.
const UPRIGHT_SHARE: f32 = 0.79;
const TURNED_SHARE: f32 = 0.03;

/// All but the poses are probabilities.
#[derive(Clone, Copy)]
pub struct Glance {
    pub content: Content,
    /// By a drawn diagonal.
    pub crossed: f32,
    /// It shows a cage's line or sum.
    pub caged: f32,
    /// By a thermometer, a dot or the like.
    pub decorated: f32,
    /// The natural-log odds of each pose against the likeliest, free of training's bias.
    pub pose_odds: [f32; Pose::COUNT],
}

impl Glance {
    /// Stands in for the model on a crop of bare paper.
    pub const BLANK: Glance = Glance {
        content: Content {
            kinds: [1.0, 0.0, 0.0, 0.0, 0.0, 0.0],
            glyphs: [1.0 / GLYPHS.len() as f32; GLYPHS.len()],
        },
        crossed: 0.0,
        caged: 0.0,
        decorated: 0.0,
        pose_odds: [0.0; Pose::COUNT],
    };

    pub fn logits(crop: &Crop) -> Vec<f32> {
        CELL_MODEL.run(&[&crop_values(crop)])
    }

    pub fn at(crop: &Crop) -> Glance {
        let logits = &mut &Glance::logits(crop)[..];
        let content = Content { kinds: softmax(take(logits)), glyphs: softmax(take(logits)) };
        let [crossed, caged, decorated] = take(logits).map(sigmoid);
        let mut odds: [f32; Pose::COUNT] = take(logits);
        odds[0] -= (UPRIGHT_SHARE / TURNED_SHARE).ln();
        let highest = odds.iter().copied().fold(f32::MIN, f32::max);
        Glance { content, crossed, caged, decorated, pose_odds: odds.map(|o| o - highest) }
    }

    /// The probability that it shows something that has a right way up.
    pub fn has_print(&self) -> f32 {
        (1.0 - self.content.kinds[0]).max(self.caged)
    }
}
