//! The whole path from a picture to its puzzles.

mod advice;
mod budget;
mod choice;
mod combine;
#[cfg(not(target_family = "wasm"))]
mod file;
mod grid;
mod live;
mod no_grid;
mod options;
mod order;
mod page;
mod result;
mod search;
#[cfg(not(target_family = "wasm"))]
mod stages;

pub use advice::Advice;
pub use combine::{Combined, Combiner};
#[cfg(not(target_family = "wasm"))]
pub use file::scan;
pub use live::{Followed, Follower, FrameReading, Viewfinder};
pub use no_grid::{NoGrid, ScanError};
pub use options::{Grids, ScanOptions};
pub use page::{Page, scan_for_a_choice, scan_pixels};
pub use result::{Placement, Scan};
