//! From pixels to what each cell probably holds. Knows nothing of the rules of sudoku.

pub mod cells;
pub mod classify;
mod first_look;
pub mod geometry;
mod heights;
pub mod ink;
pub mod locate;
pub mod mesh;
mod network;
pub mod pyramid;
mod shadow;
pub mod slice;
mod twins;

/// The value below which `share` of the values lie; 0 if there are none. Reorders `values`.
pub fn quantile(values: &mut [f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(&mut values.into_iter().collect::<Vec<_>>(), 0.5)
}
