//! Puzzles as text: one reader for every form, and the forms that are written.

mod block;
mod error;
mod line;
mod lines;
mod reader;
mod row;
mod write;

pub use error::TextError;
pub use lines::MAX_LINE_BYTES;
pub use reader::{Found, Reader};
pub use write::{to_file, to_rows, to_sdm, to_url};
