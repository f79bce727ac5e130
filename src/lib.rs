//! Turns a picture of a sudoku into its solution, offline.
//!
//! [`scan`] finds and reads the grid in the bytes of a photo, screenshot or PDF. The result is a
//! [`Puzzle`], which [`text::Reader`] also makes from text. A doubtful reading gives the status
//! [`Status::Uncertain`] and names the cells, rather than a solution that may be wrong.
//!
//! ```
//! let photo = std::fs::read("samples/newspaper.jpg")?;
//! let scan = sudoku_scan::scan(&photo)?;
//! let verdict = scan.puzzle.solve(2);
//! match verdict.solution() {
//!     Some(solution) => println!("{}", sudoku_scan::text::to_rows(solution)),
//!     None => println!("{}: look at {:?}", verdict.status, scan.puzzle.uncertain),
//! }
//! # assert_eq!(verdict.status, sudoku_scan::Status::Unique);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To go on from there, make a [`Game`]: it takes [`Edit`]s, and its [`View`] holds just what may
//! be shown. [`scan_pixels`] and [`locate`] take a picture that is already decoded; in a browser,
//! they are the only ways in.
//!
//! The library takes bytes and returns data; it touches no file, terminal or network. It runs on
//! the current `rayon` pool. Turn off default features to leave out the command's dependencies.

#![deny(unsafe_code)]
#![warn(missing_docs)]

mod draw;
mod game;
mod picture;
mod reconcile;
mod scan;
mod sudoku;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod training;
mod vision;

pub use draw::Overlay;
pub use game::{Edit, EditError, Game, Help, Hint, Look, Position, RestoreError, ShownStep, View};
pub use picture::{
    Canvas, MAX_DECODING_BYTES, MAX_FILE_BYTES, MAX_PDF_PAGES, MAX_PIXELS, PictureError, Pixels,
};
pub use reconcile::{Correction, Doubt};
pub use scan::{NoGrid, Page, Placement, Scan, ScanError, ScanOptions, locate, scan_pixels};
pub use sudoku::{
    Cell, Conflict, Difficulty, Digit, Explanation, Grid, House, Link, ParseCellError,
    ParseGridError, ParseRegionsError, ParseVariantError, Place, Progress, Puzzle, Regions, Rules,
    Solutions, Status, Step, Technique, Unit, Variant, Verdict, text,
};
pub use vision::evidence::Evidence;
#[cfg(not(target_family = "wasm"))]
pub use {
    draw::Printout,
    picture::{is_decoding, is_picture, memory_needed},
    scan::{scan, scan_with},
};
