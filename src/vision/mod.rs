//! From pixels to what each cell probably holds. Knows nothing of the rules of sudoku.

mod alphabet;
pub mod beyond;
mod borders;
pub mod cells;
pub mod classify;
pub mod close_look;
pub mod crop;
pub mod evidence;
pub mod features;
pub mod first_look;
pub mod geometry;
pub mod grid_model;
pub mod ink;
pub mod locate;
pub mod mesh;
pub mod network;
pub mod pyramid;
pub mod reading;
mod second_ink;
mod shadow;
pub mod slice;
pub mod sums;
pub mod track;
mod twins;
mod typeface;
pub mod walls;

/// Loads the models, unless that is done, so that this can overlap with decoding a picture.
pub fn prepare_models() {
    let (finder, grid) = (&locate::heat::FINDER, &grid_model::CLASSIC_GRID_MODEL);
    for model in [finder, &classify::CELL_MODEL, &close_look::CLOSE_MODEL, grid] {
        std::sync::LazyLock::force(model);
    }
}

/// Splits the next outputs off a model's.
fn take<const N: usize>(outputs: &mut &[f32]) -> [f32; N] {
    let (first, rest) = outputs.split_first_chunk().expect("the bundled models give that many");
    *outputs = rest;
    *first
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
