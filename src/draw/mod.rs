//! Pictures that show a result: the overlay, a clean grid, and pages to print.

#[cfg(not(target_family = "wasm"))]
mod clean;
mod overlay;
#[cfg(not(target_family = "wasm"))]
mod pdf;
mod photo;
#[cfg(not(target_family = "wasm"))]
mod print;
mod sprite;

pub use overlay::Overlay;
pub use photo::on_pixels;
#[cfg(not(target_family = "wasm"))]
pub use {
    clean::clean_grid,
    photo::{Sheet, on_photo, piece},
    print::{Paper, Printout},
};
