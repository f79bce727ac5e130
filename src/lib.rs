//! Turns a picture of a sudoku into its solution, offline.
//!
//! Start with [`board`], which reads, solves and plays sudokus of every shape and rule. A doubtful
//! reading gives the status [`Status::Uncertain`] and names the cells, rather than a solution that
//! may be wrong.
//!
//! ```
//! use sudoku_scan::{Help, ScanOptions, board};
//!
//! let photo = std::fs::read("samples/newspaper.jpg")?;
//! let page = board::scan(&photo, ScanOptions::default())?.remove(0);
//! let mut help = Help::default();
//! help.solution = true;
//! let view = page.scans?[0].game().view(help);
//! println!("{}", view.to_rows().unwrap_or_else(|| view.reason()));
//! # assert_eq!(view.status(), sudoku_scan::Status::Unique);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`scan`], [`text::Reader`], [`Puzzle`], [`Game`] and their kin here at the top hold only a 9x9
//! without cages, and refuse anything else. In return, their fields are open.
//!
//! The library takes bytes and returns data; it touches no file, terminal or network. It runs on
//! the current `rayon` pool. Turn off default features to leave out the command's dependencies.

#![deny(unsafe_code)]
#![warn(missing_docs)]

pub mod board;
mod draw;
mod game;
mod picture;
mod reconcile;
mod released;
mod scan;
mod sort;
mod sudoku;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod training;
mod vision;

pub use game::{Help, Hint, Look, RestoreError};
pub use picture::{
    Canvas, MAX_DECODING_BYTES, MAX_FILE_BYTES, MAX_PDF_PAGES, MAX_PIXELS, PictureError, Pixels,
};
#[cfg(not(target_family = "wasm"))]
pub use picture::{is_decoding, is_picture, memory_needed};
pub use reconcile::Doubt;
pub use released::*;
pub use scan::{NoGrid, Placement, ScanError, ScanOptions, locate};
pub use sudoku::Status;
pub use sudoku::explain::{Difficulty, Technique};
#[cfg(feature = "models-apart")]
#[doc(hidden)]
pub use vision::network::rare::apart::*;
