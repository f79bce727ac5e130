//! Scans the bytes of a picture file.

use rayon::prelude::*;

use super::options::{Grids, ScanOptions};
use super::page::{Page, scan_page};
use crate::picture::{Document, PictureError};

/// Reads every page of a picture file.
///
/// The models are prepared on the first call and then shared by all threads.
pub fn scan(bytes: &[u8], mut options: ScanOptions) -> Result<Vec<Page>, PictureError> {
    let (document, mut pages) = (Document::open(bytes)?, Vec::new());
    options.grids = options.grids.or(document.page_count().map(|_| Grids::Puzzles));
    let is_wanted = |index: &usize| options.page.is_none_or(|number| number == index + 1);
    let indices = Vec::from_iter((0..document.page_count().unwrap_or(1)).filter(is_wanted));
    for together in indices.chunks(document.pages_at_once()) {
        pages.par_extend(together.par_iter().map(|&index| page(&document, index, options)));
    }
    if options.grids == Some(Grids::Puzzles) {
        Page::leave_out_solutions(&mut pages);
    }
    Ok(pages)
}

fn page(document: &Document, index: usize, options: ScanOptions) -> Page {
    let number = document.page_count().map(|_| index + 1);
    scan_page(&|detail| document.decode(index, detail), number, options)
}
