//! From pixels to what each cell probably holds. Knows nothing of the rules of sudoku.

mod borders;
pub mod cells;
pub mod classify;
pub mod crop;
pub mod evidence;
pub mod features;
pub mod first_look;
pub mod geometry;
pub mod grid_model;
pub mod ink;
pub mod locate;
pub mod mesh;
mod network;
pub mod pyramid;
mod shadow;
pub mod slice;
mod twins;

/// Loads the three models, unless that is done.
pub fn prepare_models() {
    for model in [&locate::heat::FINDER, &classify::CELL_MODEL, &grid_model::GRID_MODEL] {
        model.prepare();
    }
}

/// The value below which `share` of the values lie; 0 if there are none. Reorders `values`.
pub fn quantile(values: &mut [f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(&mut values.into_iter().collect::<Vec<_>>(), 0.5)
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn softmax<const N: usize>(logits: [f32; N]) -> [f32; N] {
    let highest = logits.into_iter().fold(f32::MIN, f32::max);
    let weights = logits.map(|logit| (logit - highest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// `value as u32`, but no more than `most`, which is below eight million. Unlike that cast, this
/// turns into vector instructions.
#[inline(always)]
fn whole_part(value: f32, most: f32) -> u32 {
    /// From here to twice as much, the lowest bits of a number count in ones.
    const WHOLE: f32 = (1 << 23) as f32;
    let above_zero = if value > 0.0 { value } else { 0.0 };
    let bounded = if above_zero < most { above_zero } else { most };
    let rounded = bounded + WHOLE;
    rounded.to_bits() - WHOLE.to_bits() - u32::from(rounded - WHOLE > bounded)
}

#[cfg(test)]
mod tests {
    use super::whole_part;

    #[test]
    fn a_whole_part_is_what_a_cast_gives_up_to_the_bound() {
        let odd = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.999_999_9, 254.999_99, 1e9];
        for value in (-12..1200).map(|quarters| quarters as f32 / 4.0).chain(odd) {
            assert_eq!(whole_part(value, 255.0), (value as u32).min(255), "{value}");
        }
    }
}
