//! The close model: reads letters, pencil marks, sums and cages, and digits that a glance can't.

use std::array::from_fn;
use std::sync::LazyLock;

use super::crop::{CLOSE_SIDE, CloseUp};
use super::network::Network;
use super::reading::{GLYPHS, KINDS};
use super::{sigmoid, softmax, take};

pub static CLOSE_MODEL: LazyLock<Network> = LazyLock::new(|| {
    Network::load(include_bytes!("../../models/close.onnx"), &[&[1, 3, CLOSE_SIDE, CLOSE_SIDE]])
});

/// Marks are read among the digits 1 to 9 only.
pub const MARKS: usize = 9;
/// The places of a close-up at which the model looks for each mark.
const MARK_PLACES: usize = 64;
/// The sums below this are read.
pub const SUMS: usize = 50;

/// Probabilities.
#[derive(Clone)]
pub struct CloseLook {
    pub kinds: [f32; KINDS],
    pub glyphs: [f32; GLYPHS.len()],
    /// That the cell's cage ends above it, to its right, below it and to its left.
    pub walls: [f32; 4],
    pub has_sum: f32,
    /// Of each sum from 0, supposing that there is one.
    pub sums: [f32; SUMS],
    /// Of each mark. In a killer, small digits in a corner are more often a sum.
    pub marks: [f32; MARKS],
    pub marks_in_a_killer: [f32; MARKS],
}

impl CloseLook {
    pub fn logits(close_up: &CloseUp) -> Vec<f32> {
        CLOSE_MODEL.run(&[&close_up.values(CLOSE_SIDE)])
    }

    pub fn at(close_up: &CloseUp) -> CloseLook {
        let logits = &mut &CloseLook::logits(close_up)[..];
        let (kinds, glyphs) = (softmax(take(logits)), softmax(take(logits)));
        let (walls, [has_sum]) = (take(logits).map(sigmoid), take(logits).map(sigmoid));
        let (tens, units): ([f32; SUMS / 10], [f32; 10]) =
            (softmax(take(logits)), softmax(take(logits)));
        let mut anywhere = |_| {
            let odds: f32 = take::<MARK_PLACES>(logits).map(f32::exp).iter().sum();
            sigmoid(odds.ln())
        };
        let (marks, marks_in_a_killer) = (from_fn(&mut anywhere), from_fn(&mut anywhere));
        let sums = from_fn(|sum| tens[sum / 10] * units[sum % 10]);
        CloseLook { kinds, glyphs, walls, has_sum, sums, marks, marks_in_a_killer }
    }
}
