//! Puzzles as text: one reader for every form, and the forms that are written.

mod block;
mod document;
mod error;
mod foreign;
mod keyword;
mod line;
mod lines;
mod reader;
mod remark;
mod rewrite;
mod row;
mod write;

pub use error::TextError;
pub use lines::MAX_LINE_BYTES;
pub use reader::{Found, Reader};
pub use rewrite::rewritten;
pub use write::{to_file, to_fragment, to_link, to_rows, to_sdm, to_url};
