//! The fuller interface, for front ends such as the command and the page.
//!
//! A [`Reader`] makes a [`Puzzle`] from text, and [`scan`] finds grids in a picture. Either starts
//! a [`Game`], which takes [`Edit`]s. Its [`View`] holds just what may be shown: sentences, a
//! [`Board`] to draw, and JSON.
//!
//! ```
//! use sudoku_scan::board::{Game, Puzzle};
//! use sudoku_scan::{Help, Status};
//!
//! let text = "#C cages 3:r1c1,r1c2 7:r2c1,r3c1\n.... .... ...2 .3..";
//! let game = Game::new(Puzzle::only_one_in(text.as_bytes()).unwrap());
//! let mut help = Help::default();
//! help.solution = true;
//! let view = game.view(help);
//! println!("{}: {}", view.status(), view.reason());
//! # assert_ne!(view.status(), Status::Uncertain);
//! ```

use crate::draw;
pub use crate::draw::{Paper, Printout};
pub use crate::game::view::{Board, HintLevel, Look, Mark, Part, Showing, Square, Step};
pub use crate::game::{Choice, Edit, EditError, Game, RestoreError, View};
#[cfg(feature = "pdf")]
pub use crate::picture::Pdf;
use crate::picture::Pixels;
pub use crate::picture::{
    Canvas, Loss, MAX_DECODING_BYTES, MAX_FILE_BYTES, MAX_PDF_PAGES, MAX_PIXELS,
};
pub use crate::scan::{Advice, Combined, Combiner, Followed, Follower, FrameReading, Viewfinder};
pub use crate::scan::{Grids, Page, Placement, Scan, ScanError, scan_for_a_choice, scan_pixels};
pub use crate::sudoku::text::{Found, MAX_LINE_BYTES, Reader};
pub use crate::sudoku::{Cell, ParseCellError, ParseVariantError, Puzzle, Variant};
#[cfg(not(target_family = "wasm"))]
pub use crate::{
    picture::{is_decoding, is_picture, memory_needed},
    scan::scan,
};

impl Scan {
    /// A game of the grid as it was read. Correcting a cell reconsiders all the others.
    pub fn game(&self) -> Game {
        let mut game = Game::from_reading(self.evidence.clone(), self.reading.clone());
        game.page = self.page;
        game
    }
}

#[cfg(not(target_family = "wasm"))]
impl Puzzle {
    /// A clean drawing of it, with its entries and marks and nothing more.
    pub fn draw(&self) -> Canvas {
        draw::clean_grid(self, None)
    }
}

impl View {
    /// A clean drawing of the puzzle, with all that this view has to show.
    #[cfg(not(target_family = "wasm"))]
    pub fn draw(&self) -> Canvas {
        draw::clean_grid(&self.puzzle, Some(&draw::Overlay::of(self)))
    }

    /// The pixels that its game was read from, with this view drawn in, turned upright.
    pub fn draw_on(&self, pixels: Pixels, placement: &Placement) -> Canvas {
        draw::on_pixels(pixels, placement, self)
    }
}

/// The picture that the scans came from, with their views drawn in, turned so that the first scan's
/// digits stand upright. For a PDF, the first scan's page.
///
/// From 36 megapixels on, the picture is reduced by a whole factor to between 9 and 36.
#[cfg(not(target_family = "wasm"))]
pub fn draw_on_photo(
    bytes: &[u8],
    views: &[(&Scan, &View)],
) -> Result<Canvas, crate::PictureError> {
    let sheets = views.iter().map(|(scan, view)| draw::Sheet {
        page: scan.page,
        placement: &scan.placement,
        written: scan.reading.puzzle.written(),
        overlay: draw::Overlay::of(view),
    });
    draw::on_photo(bytes, &Vec::from_iter(sheets))
}

/// A square of the picture that a scan came from, upright and so many pixels wide. It has this cell
/// in its middle, and spans so many cells.
#[cfg(not(target_family = "wasm"))]
pub fn piece_of_photo(
    bytes: &[u8],
    scan: &Scan,
    cell: Cell,
    span: f32,
    pixels: u32,
) -> Result<Canvas, crate::PictureError> {
    draw::piece(bytes, scan.page, &scan.placement, cell, span, pixels)
}
