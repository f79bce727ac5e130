//! The close model: reads pencil marks, the signs of cages, and digits that a glance can't.

use std::array::from_fn;
use std::sync::LazyLock;

use super::crop::{CLOSE_SIDE, CloseUp};
use super::evidence::log_odds;
use super::geometry::Point;
use super::network::Network;
use super::reading::Content;
use super::{sigmoid, softmax, take};

pub static CLOSE_MODEL: LazyLock<Network> = LazyLock::new(|| {
    Network::load(include_bytes!("../../models/close.onnx"), &[&[1, 3, CLOSE_SIDE, CLOSE_SIDE]])
});

/// Marks are read among the digits 1 to 9 only.
pub const MARKS: usize = 9;
/// The places of a close-up at which the model looks for each mark.
const MARK_PLACES: usize = 64;
/// What the model makes of a faint stroke depends on where its pixels fall. So a mark that is this
/// likely to be misjudged is looked at again, moved by these shares of a cell.
const UNSURE_MARK: f32 = 0.2;
const NUDGES: [[f32; 2]; 2] = [[0.025, 0.025], [-0.025, -0.025]];

/// Probabilities.
#[derive(Clone)]
pub struct CloseLook {
    pub content: Content,
    /// That the cell's cage ends above it, to its right, below it and to its left.
    pub walls: [f32; 4],
    pub has_sum: f32,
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
        let content = Content { kinds: softmax(take(logits)), glyphs: softmax(take(logits)) };
        let (walls, [has_sum]) = (take(logits).map(sigmoid), take(logits).map(sigmoid));
        let mut anywhere = |_| {
            let odds: f32 = take::<MARK_PLACES>(logits).map(f32::exp).iter().sum();
            sigmoid(odds.ln())
        };
        let (marks, marks_in_a_killer) = (from_fn(&mut anywhere), from_fn(&mut anywhere));
        CloseLook { content, walls, has_sum, marks, marks_in_a_killer }
    }

    /// Unsure marks get the mean of their log odds in several looks. `look` takes a nudge.
    pub fn with_care(look: impl Fn(Point) -> CloseLook, may_be_killer: bool) -> CloseLook {
        let first = look(Point::zeros());
        let [.., pencil_marks, _, _] = first.content.kinds;
        let is_unsure = |mark: f32| mark.min(1.0 - mark) > UNSURE_MARK;
        let marks = if may_be_killer { first.marks_in_a_killer } else { first.marks };
        if pencil_marks < 0.5 || !marks.into_iter().any(is_unsure) {
            return first;
        }
        let others = NUDGES.map(|nudge| look(nudge.into()));
        let mean = |marks: fn(&CloseLook) -> &[f32; MARKS]| {
            let all = || others.iter().chain([&first]).map(marks);
            from_fn(|at| {
                sigmoid(all().map(|own| log_odds(own[at])).sum::<f32>() / all().count() as f32)
            })
        };
        let (marks, marks_in_a_killer) =
            (mean(|look| &look.marks), mean(|look| &look.marks_in_a_killer));
        CloseLook { marks, marks_in_a_killer, ..first }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nudged_looks_outvote_an_unsure_mark_and_not_a_sure_one() {
        for (first, is_seen) in [(0.4, true), (0.01, false)] {
            let look = |nudge: Point| CloseLook {
                content: Content {
                    kinds: [0.0, 0.0, 0.0, 1.0, 0.0, 0.0],
                    glyphs: Default::default(),
                },
                walls: [0.0; 4],
                has_sum: 0.0,
                marks: [if nudge.x == 0.0 { first } else { 0.99 }; MARKS],
                marks_in_a_killer: [0.0; MARKS],
            };
            assert_eq!(CloseLook::with_care(look, false).marks[0] > 0.5, is_seen);
        }
    }
}
