//! Scans one picture, or one page of a PDF.

use super::choice;
use super::no_grid::{NoGrid, ScanError};
use super::options::{Grids, ScanOptions};
use super::result::Scan;
use super::search::Search;
#[cfg(not(target_family = "wasm"))]
use super::stages;
use crate::picture::{Canvas, Detail, Loss, Picture, PictureError, Pixels};
use crate::vision;

/// What was found in a picture, or on one page of a PDF.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    /// The page's number from 1, for a PDF.
    pub number: Option<usize>,
    /// Its grids, or why there is none. They are empty only if printed solutions were left out.
    pub scans: Result<Vec<Scan>, ScanError>,
    /// Where every grid was wanted: why each further one could not be read.
    pub unread: Vec<NoGrid>,
    /// How many printed solutions were left out.
    pub left_out: usize,
    /// With [`ScanOptions::stages`], a named picture of each stage.
    pub stages: Vec<(String, Canvas)>,
}

impl Page {
    /// A page with just this grid.
    pub fn of(scan: Scan) -> Page {
        let (unread, left_out, stages) = Default::default();
        Page { number: scan.page, scans: Ok(vec![scan]), unread, left_out, stages }
    }

    /// Each of its grids, and then each reason why one could not be read.
    pub fn results(self) -> impl Iterator<Item = Result<Scan, ScanError>> {
        let (scans, failure) = self.scans.map_or_else(|e| (Vec::new(), Some(e)), |all| (all, None));
        let unread = self.unread.into_iter().map(ScanError::from);
        scans.into_iter().map(Ok).chain(failure.into_iter().chain(unread).map(Err))
    }

    /// Takes out the printed solutions, unless there is nothing else. A book's solutions have pages
    /// of their own, so this takes all of its pages.
    pub fn leave_out_solutions(pages: &mut [Page]) {
        if pages.iter().flat_map(|page| page.scans.iter().flatten()).all(Scan::is_printed_solution)
        {
            return;
        }
        for Page { scans, left_out, .. } in pages {
            let solutions = scans
                .iter_mut()
                .flat_map(|all| all.extract_if(.., |own| own.is_printed_solution()));
            *left_out += solutions.count();
        }
    }

    /// Reports a missing font or picture as the page's error, unless a puzzle was solved without it.
    pub fn blame(&mut self, loss: Loss) {
        match &self.scans {
            // A cover in a missing font is just a page without a grid.
            Err(ScanError::NoGrid(NoGrid::NotFound)) if loss == Loss::Font => {}
            Ok(scans) if scans.iter().any(Scan::is_solved) => {}
            _ => (self.scans, self.unread) = (Err(PictureError::from(loss).into()), Vec::new()),
        }
    }

    /// Takes out the pages that have no sign of a sudoku, such as a cover. If that is all of them,
    /// the first one stays.
    pub fn drop_gridless(pages: &mut Vec<Page>) {
        let has_a_sign = |page: &Page| match page.scans {
            Err(ScanError::NoGrid(reason)) => reason.may_be_a_sudoku(),
            _ => true,
        };
        if pages.iter().any(has_a_sign) { pages.retain(has_a_sign) } else { pages.truncate(1) }
    }
}

/// Reads a picture that is already decoded.
pub fn scan_pixels(pixels: Pixels, options: ScanOptions) -> Page {
    let mut page = [scan_page(&|detail| Ok(pixels.picture(detail)), None, options)];
    if options.grids == Some(Grids::Puzzles) {
        Page::leave_out_solutions(&mut page);
    }
    let [page] = page;
    page
}

/// Reads the main puzzle of a picture, or all of its puzzles if there are signs of more.
///
/// Most photos hold one grid, and then this is as quick as [`Grids::Main`].
pub fn scan_for_a_choice(pixels: Pixels) -> Page {
    let main = scan_pixels(pixels, ScanOptions::default());
    let Some(first) = main.scans.iter().flatten().find(|scan| scan.other_grids > 0) else {
        return main;
    };
    let all = scan_pixels(pixels, ScanOptions::of(Grids::Puzzles));
    let puzzles = all.scans.iter().flatten().filter(|scan| !scan.is_printed_solution()).count();
    if puzzles > usize::from(!first.is_printed_solution()) { all } else { main }
}

type Decode<'a> = &'a (dyn Fn(Detail) -> Result<Picture, PictureError> + Sync);

pub(super) fn scan_page(decode: Decode, number: Option<usize>, options: ScanOptions) -> Page {
    let (picture, mut search) = match search_page(decode, options) {
        Ok(found) => found,
        Err(error) => {
            let (unread, left_out, stages) = Default::default();
            return Page { number, scans: Err(error.into()), unread, left_out, stages };
        }
    };
    search.spot_printed_solutions();
    let chosen = search.chosen();
    let grids = chosen.as_deref().unwrap_or_default();
    let others = search.whole_grid_count().saturating_sub(grids.len());
    #[cfg(not(target_family = "wasm"))]
    let stages = options.stages.then(|| stages::draw(&picture.pixels, &search.lattices, grids));
    #[cfg(target_family = "wasm")]
    let stages = None;
    let scans = match &chosen {
        Ok(grids) => Ok(grids.iter().map(|grid| Scan::new(grid, number, others)).collect()),
        Err(reason) => Err((*reason).into()),
    };
    let unread =
        if scans.is_ok() && options.wants_all_grids() { search.unread_grids() } else { Vec::new() };
    let mut page = Page { number, scans, unread, left_out: 0, stages: stages.unwrap_or_default() };
    picture.loss.into_iter().for_each(|loss| page.blame(loss));
    page
}

/// Searches a cheap reduced decoding first, and a finer one only if that leaves something open.
fn search_page(decode: Decode, options: ScanOptions) -> Result<(Picture, Search), PictureError> {
    let detail = if options.wants_all_grids() { Detail::Fine } else { Detail::Quick };
    let picture = rayon::join(|| decode(detail), vision::prepare_models).0?;
    let coarse = Search::run(&picture, options);
    if !picture.has_finer || !coarse.wants_more_pixels() {
        return Ok((picture, coarse));
    }
    let finer = decode(Detail::Fine)?;
    let fine = coarse.again(&finer, picture.reduction / finer.reduction);
    Ok(if choice::keeps_up(fine.main_kind(), coarse.main_kind()) {
        (finer, fine)
    } else {
        (picture, coarse)
    })
}
