//! What a scan is asked for.

/// What a scan does beyond the default.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ScanOptions {
    /// Which grids to read. By default, a picture gives its main one and a PDF all of its puzzles.
    pub grids: Option<Grids>,
    /// Read only this page of a PDF, from 1.
    pub page: Option<usize>,
    /// Keep a picture of each stage. Not in a browser.
    pub stages: bool,
    /// For a camera's frame, the few magnifications to try. The next frame is worth more than a long search.
    pub(crate) hurried: Option<&'static [f32]>,
}

/// Which of a picture's grids are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grids {
    /// The most prominent puzzle of each page.
    Main,
    /// Every puzzle, in reading order. Printed solutions are left out, unless there is nothing else.
    Puzzles,
    /// Every whole grid, in reading order.
    All,
}

impl ScanOptions {
    /// The default options, for these grids.
    pub fn of(grids: Grids) -> ScanOptions {
        ScanOptions { grids: Some(grids), ..ScanOptions::default() }
    }

    pub(super) fn wants_all_grids(self) -> bool {
        self.grids.is_some_and(|grids| grids != Grids::Main)
    }
}
