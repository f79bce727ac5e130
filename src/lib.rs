//! Turns a picture of a sudoku into its solution, offline.
//!
//! [`read`] takes a photo, a PDF or text, and gives a [`Game`]. If the picture leaves doubt, the
//! outcome is a [`Question`] rather than a solution that may be wrong.
//!
//! ```
//! use sudoku_scan::Outcome;
//!
//! let game = sudoku_scan::read(&std::fs::read("samples/newspaper.jpg")?)?;
//! match game.solve() {
//!     Outcome::Unique(solution) => println!("{solution}"),
//!     Outcome::Uncertain(doubt) => println!("{doubt}"),
//!     other => println!("{other}"),
//! }
//! # assert!(matches!(game.solve(), Outcome::Unique(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`read_all`] reads a page or a whole book. A game also has the player's
//! [entries](Game::entries), their [mistakes](Game::mistakes) and a [hint](Game::hint).
//!
//! A front end needs more: boards to draw, sentences, JSON, undo and overlays. That is in [`board`].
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
//! The library takes bytes and returns data; it touches no file, terminal or network. It runs on
//! the current `rayon` pool. Two features are on by default: `cli` builds the command, and `pdf`
//! reads PDFs. Turn off those that you don't need, for a shorter build.

#![deny(unsafe_code)]
#![warn(missing_docs)]

pub mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod command;
mod draw;
mod game;
mod picture;
mod reconcile;
mod scan;
mod simple;
mod sort;
mod sudoku;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod training;
mod vision;

pub use game::{About, EditError, Game, Help, Question};
pub use picture::{PictureError, Pixels};
pub use reconcile::Reason;
pub use scan::{NoGrid, ScanOptions};
pub use simple::*;
pub use sudoku::explain::{Difficulty, Technique};
pub use sudoku::text::TextError;
pub use sudoku::{Cell, Digit, Puzzle, Shape, Status, Variant};
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
#[cfg(feature = "models-apart")]
#[doc(hidden)]
pub use vision::network::optional::apart::*;
