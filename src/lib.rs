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
//! The library takes bytes and returns data; it touches no file, terminal or network. It runs on
//! the current `rayon` pool. Turn off default features to leave out the command's dependencies.

#![deny(unsafe_code)]
#![warn(missing_docs)]

mod draw;
mod picture;
mod reconcile;
mod scan;
mod sudoku;
#[doc(hidden)]
pub mod training;
mod vision;

pub use draw::{Canvas, Overlay};
pub use picture::{MAX_FILE_BYTES, MAX_PDF_PAGES, MAX_PIXELS, PictureError, is_picture};
pub use reconcile::{Correction, Doubt};
pub use scan::{NoGrid, Page, Scan, ScanError, ScanOptions, scan, scan_with};
pub use sudoku::{
    Cell, Conflict, Difficulty, Digit, Explanation, Grid, ParseCellError, ParseGridError, Progress,
    Puzzle, Solutions, Status, Step, Technique, Unit, Verdict, text,
};
