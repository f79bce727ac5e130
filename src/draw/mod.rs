//! Pictures that show a result: the overlay, a clean grid, and pages to print.

#[cfg(not(target_family = "wasm"))]
mod clean;
mod overlay;
mod photo;
#[cfg(not(target_family = "wasm"))]
mod print;
#[cfg(not(target_family = "wasm"))]
mod ruling;
mod sprite;

pub use overlay::Overlay;
#[cfg(not(target_family = "wasm"))]
pub use print::Printout;
