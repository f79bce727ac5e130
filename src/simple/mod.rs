//! The crate's root: reading in one call, and typed results.

mod error;
mod grid;
mod outcome;
mod play;
mod read;

pub use error::Error;
pub use grid::Grid;
pub use outcome::{Doubt, Outcome};
pub use play::{Answer, Hint};
#[cfg(not(target_family = "wasm"))]
pub use read::{read, read_all};
pub use read::{read_all_pixels, read_pixels};
