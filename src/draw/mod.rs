//! Pictures that show a result: the overlay, and the stages of a scan.

mod canvas;
mod overlay;
mod sprite;
mod stages;

pub use canvas::Canvas;
pub use overlay::Overlay;
pub(crate) use stages::stages;
