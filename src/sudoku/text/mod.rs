//! Puzzles as text: one reader for every form, and the forms that are written.
//!
//! Reading flows one way:
//!
//! 1. `lines` turns bytes into lines.
//! 2. `document` takes JSON and XML whole. For any other text, `line` says what each line is: a
//!    title, a `keyword`, a `row`, or whole puzzles, perhaps in a `foreign` form.
//! 3. `block` holds rows until they make puzzles, by `nines` or else by `shapes`.
//! 4. `reader` adds what the keywords said, checks any stated solution, and yields each puzzle.

mod alphabet;
mod block;
mod candidates;
mod content;
mod document;
mod error;
mod fields;
mod foreign;
mod glyph;
mod json;
mod keyword;
mod line;
mod lines;
mod nines;
mod reader;
mod remark;
mod rewrite;
mod row;
mod shapes;
mod solutions;
mod write;

pub use error::{MAX_LINE_BYTES, TextError};
pub use reader::{Found, Reader, only_puzzle};
