//! Pictures that show a result: the overlay, a clean grid, and pages to print.

#[cfg(not(target_family = "wasm"))]
mod clean;
mod overlay;
mod pdf;
mod photo;
mod print;
mod shading;
mod sprite;

pub use overlay::Overlay;
pub use photo::on_pixels;
pub use print::{Paper, Printout};
#[cfg(not(target_family = "wasm"))]
pub use {
    clean::clean_grid,
    photo::{Sheet, on_photo, piece},
};
