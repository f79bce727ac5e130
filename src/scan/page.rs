//! Scans one picture, or one page of a PDF.

use super::allowance::Allowance;
use super::choice;
use super::no_grid::{NoGrid, ScanError};
use super::options::{Grids, ScanOptions};
use super::result::Scan;
use super::search::Search;
#[cfg(not(target_family = "wasm"))]
use super::stages;
use crate::picture::{Canvas, Detail, Picture, PictureError, Pixels};
use crate::vision::pyramid::Pyramid;
use crate::vision::{self, locate};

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
    /// Each of its grids, and then each reason why one could not be read.
    pub fn results(self) -> impl Iterator<Item = Result<Scan, ScanError>> {
        let (scans, failure) = self.scans.map_or_else(|e| (Vec::new(), Some(e)), |all| (all, None));
        let unread = self.unread.into_iter().map(ScanError::from);
        scans.into_iter().map(Ok).chain(failure.into_iter().chain(unread).map(Err))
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
    leave_out_solutions(&mut page, options);
    let [page] = page;
    page
}

/// A book's solutions have pages of their own, so this is judged over all pages.
pub(super) fn leave_out_solutions(pages: &mut [Page], options: ScanOptions) {
    let mut all = pages.iter().flat_map(|page| page.scans.iter().flatten());
    if options.grids == Some(Grids::Puzzles) && !all.all(Scan::is_printed_solution) {
        for Page { scans, left_out, .. } in pages {
            let solutions = scans
                .iter_mut()
                .map(|all| all.extract_if(.., |scan| scan.is_printed_solution()).count());
            *left_out = solutions.sum();
        }
    }
}

/// The corners of the most prominent grid, clockwise, without reading it.
///
/// This is one quick look, for a viewfinder: the grid must fill a third of the frame or more.
pub fn locate(pixels: Pixels) -> Option<[[f32; 2]; 4]> {
    let picture = pixels.picture(Detail::Quick);
    let pyramid = Pyramid::new(&picture.pixels);
    let mut looks = Allowance::new(false).closer_looks;
    let mut look = |&magnification: &f32| {
        let seen = locate::lattices(&pyramid, magnification, &[], &mut looks);
        let whole =
            locate::by_prominence(&pyramid, seen).into_iter().find(|l| l.shape().is_some())?;
        locate::candidates(&pyramid, &whole).into_iter().next().filter(|first| !first.is_window)
    };
    let mesh = locate::MAGNIFICATIONS[..2].iter().find_map(&mut look)?.mesh;
    Some(mesh.scaled(picture.reduction).corners().map(Into::into))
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
    let is_solved = grids.iter().any(|grid| grid.reconciled.is_solved());
    let scans = match (picture.loss, &chosen) {
        // A cover in a missing font is just a page without a grid.
        (Some(PictureError::MissingFont), Err(NoGrid::NotFound)) => Err(NoGrid::NotFound.into()),
        (Some(loss), _) if !is_solved => Err(loss.into()),
        (_, Err(reason)) => Err((*reason).into()),
        (_, Ok(grids)) => Ok(grids.iter().map(|grid| Scan::new(grid, number, others)).collect()),
    };
    let unread =
        if scans.is_ok() && options.wants_all_grids() { search.unread_grids() } else { Vec::new() };
    Page { number, scans, unread, left_out: 0, stages: stages.unwrap_or_default() }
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
