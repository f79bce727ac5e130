//! The whole path from a picture's bytes to its puzzles.

mod result;
mod search;

use rayon::prelude::*;

use crate::draw::{self, Canvas};
use crate::picture::{Detail, Document, Picture, PictureError};
use crate::vision::classify::CELL_MODEL;
use crate::vision::locate::heat::FINDER;
pub use result::{NoGrid, Scan, ScanError};
use search::Search;

/// What [`scan_with`] does beyond the default.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ScanOptions {
    /// Read every whole grid, in reading order, not just the most prominent puzzle.
    pub all_grids: bool,
    /// Keep a picture of each stage.
    pub stages: bool,
}

/// What was found in a picture, or on one page of a PDF.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    /// The page's number from 1, for a PDF.
    pub number: Option<usize>,
    /// At least one grid, or why there is none.
    pub scans: Result<Vec<Scan>, ScanError>,
    /// With [`ScanOptions::stages`], a named picture of each stage.
    pub stages: Vec<(String, Canvas)>,
}

/// Reads the most prominent puzzle in a picture, or on the first page of a PDF that has one.
///
/// The models are prepared on the first call and then shared by all threads.
pub fn scan(bytes: &[u8]) -> Result<Scan, ScanError> {
    let document = Document::open(bytes)?;
    let mut scans = (0..document.page_count().unwrap_or(1)).map(|index| {
        scan_page(&document, index, ScanOptions::default()).scans.map(|mut all| all.swap_remove(0))
    });
    let first = scans.next().unwrap_or(Err(NoGrid::NotFound.into()));
    first.or_else(|error| scans.find_map(Result::ok).ok_or(error))
}

/// Reads every page of a picture file.
pub fn scan_with(bytes: &[u8], options: ScanOptions) -> Result<Vec<Page>, PictureError> {
    let document = Document::open(bytes)?;
    let indices = (0..document.page_count().unwrap_or(1)).into_par_iter();
    Ok(indices.map(|index| scan_page(&document, index, options)).collect())
}

fn scan_page(document: &Document, index: usize, options: ScanOptions) -> Page {
    let number = document.page_count().map(|_| index + 1);
    match search_page(document, index, options.all_grids) {
        Err(error) => Page { number, scans: Err(error.into()), stages: Vec::new() },
        Ok((picture, search)) => {
            let scans = search.chosen().map(|grids| {
                let others = search.whole_grid_count().saturating_sub(grids.len());
                grids
                    .iter()
                    .map(|grid| Scan::new(grid, picture.reduction, number, others))
                    .collect()
            });
            let stages = if options.stages {
                let grids = search.chosen().unwrap_or_default();
                draw::stages(
                    &picture.pixels,
                    &search.lattices,
                    grids.iter().map(|grid| &grid.cells),
                )
            } else {
                Vec::new()
            };
            Page { number, scans: scans.map_err(ScanError::from), stages }
        }
    }
}

/// Searches a cheap reduced decoding first, and a finer one only if that leaves something open.
fn search_page(
    document: &Document,
    index: usize,
    all_grids: bool,
) -> Result<(Picture, Search), PictureError> {
    let detail = if all_grids { Detail::Fine } else { Detail::Quick };
    let prepare_models = || (FINDER.prepare(), CELL_MODEL.prepare());
    let picture = rayon::join(|| document.decode(index, detail), prepare_models).0?;
    let search = Search::run(&picture, all_grids);
    if !picture.has_finer || search.is_conclusive() {
        return Ok((picture, search));
    }
    drop(picture);
    let finer = document.decode(index, Detail::Fine)?;
    let search = Search::run(&finer, all_grids);
    Ok((finer, search))
}
