//! The whole path from a picture to its puzzles.

mod allowance;
mod choice;
#[cfg(not(target_family = "wasm"))]
mod file;
mod grid;
mod no_grid;
mod options;
mod order;
mod page;
mod result;
mod search;
#[cfg(not(target_family = "wasm"))]
mod stages;

#[cfg(not(target_family = "wasm"))]
pub use file::scan;
pub use no_grid::{NoGrid, ScanError};
pub use options::{Grids, ScanOptions};
pub use page::{Page, locate, scan_pixels};
pub use result::{Placement, Scan};
