//! From a file's bytes, or from pixels, to games.

use super::Error;
use crate::game::Game;
use crate::picture::Pixels;
use crate::scan::{Grids, NoGrid, Page, Scan, ScanError, ScanOptions, scan_pixels};
#[cfg(not(target_family = "wasm"))]
use {crate::picture::is_picture, crate::scan::scan, crate::sudoku::text::Reader};

/// Reads the main puzzle of a picture, or the first one of a PDF or a text.
///
/// The content tells which it is. The models are prepared on the first call, and shared by all threads.
///
/// ```
/// let game = sudoku_scan::read(&std::fs::read("samples/half-finished.jpg")?)?;
/// assert_eq!(game.mistakes().map(|cells| cells.len()), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(not(target_family = "wasm"))]
pub fn read(bytes: &[u8]) -> Result<Game, Error> {
    first(results(bytes, ScanOptions::default()))
}

/// Reads every puzzle of a picture, a PDF or a text, in order. There is at least one result.
///
/// Printed solutions are left out, unless there is nothing else. A grid or a text that can't be
/// read gives an error in its place.
///
/// ```
/// let results = sudoku_scan::read_all(b"Easy\n..14\n...3\n1...\n23..\nCut short\n..14\n...3\n1...\n");
/// for (number, result) in (1..).zip(&results) {
///     match result {
///         Ok(game) => println!("{number}: {}", game.solve().status()),
///         Err(error) => println!("{number}: {error}"),
///     }
/// }
/// # assert!(matches!(results[..], [Ok(_), Err(_)]));
/// ```
#[cfg(not(target_family = "wasm"))]
pub fn read_all(bytes: &[u8]) -> Vec<Result<Game, Error>> {
    results(bytes, ScanOptions::of(Grids::Puzzles)).collect()
}

/// [`read`] for a picture that is already decoded.
pub fn read_pixels(pixels: Pixels) -> Result<Game, Error> {
    first(games(vec![scan_pixels(pixels, ScanOptions::default())]))
}

/// [`read_all`] for a picture that is already decoded.
pub fn read_all_pixels(pixels: Pixels) -> Vec<Result<Game, Error>> {
    games(vec![scan_pixels(pixels, ScanOptions::of(Grids::Puzzles))]).collect()
}

fn first(mut results: impl Iterator<Item = Result<Game, Error>>) -> Result<Game, Error> {
    results.next().unwrap_or(Err(NoGrid::NotFound.into()))
}

#[cfg(not(target_family = "wasm"))]
fn results(
    bytes: &[u8],
    options: ScanOptions,
) -> Box<dyn Iterator<Item = Result<Game, Error>> + '_> {
    if !is_picture(bytes) {
        return Box::new(Reader::new(bytes).map(|found| Ok(Game::new(found?.puzzle))));
    }
    match scan(bytes, options) {
        Ok(pages) => Box::new(games(pages)),
        Err(error) => Box::new(std::iter::once(Err(error.into()))),
    }
}

fn games(mut pages: Vec<Page>) -> impl Iterator<Item = Result<Game, Error>> {
    Page::drop_gridless(&mut pages);
    pages.into_iter().flat_map(|page| {
        let number = page.number;
        let on_page = move |error: ScanError| match number {
            Some(number) => Error::Page { number, cause: Box::new(error.into()) },
            None => error.into(),
        };
        page.results()
            .map(move |result| result.as_ref().map(Scan::game).map_err(|e| on_page(e.clone())))
    })
}
