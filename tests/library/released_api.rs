//! A program written against release 0.1. It names every item, and must compile as it is for good.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use sudoku_scan::text::{self, Found, Reader, TextError};
use sudoku_scan::*;

use crate::support::{PUZZLE, SOLUTION, sample_bytes};

macro_rules! implement {
    ($($bound:path),+ : $($name:ty),+) => {{
        fn check<T: Send + Sync + Unpin $(+ $bound)+>() {}
        $(check::<$name>();)+
    }};
}

const _: fn() = || {
    implement!(Copy, Ord, Hash, Debug, Display: Cell, Digit, Difficulty, Technique);
    implement!(Copy, Eq, Hash, Debug, Display: Grid, Status, Unit);
    implement!(Copy, Eq, Debug: Correction, Doubt, NoGrid);
    implement!(Clone, Eq, Debug, UnwindSafe, RefUnwindSafe: Conflict, Explanation, Found, Progress, Puzzle, Step, Verdict);
    implement!(Clone, Debug, UnwindSafe, RefUnwindSafe: Canvas, Overlay, Page, Scan, ScanOptions, Solutions);
    implement!(Default: Grid, Overlay, Puzzle, ScanOptions);
    implement!(Display: Conflict, Doubt, Step);
    implement!(Error, Clone, Eq: NoGrid, ParseCellError, ParseGridError, PictureError, ScanError);
    implement!(Error: TextError);
    implement!(Copy: ScanOptions);
    implement!(Iterator<Item = Grid>: Solutions);
    implement!(Iterator<Item = Result<Found, TextError>>: Reader<&[u8]>);
    implement!(From<PictureError>, From<NoGrid>: ScanError);

    let _: (u64, u64, usize, usize) =
        (MAX_PIXELS, MAX_FILE_BYTES, MAX_PDF_PAGES, text::MAX_LINE_BYTES);
    let _: [fn(&[u8]) -> bool; 2] = [is_picture, Canvas::is_drawing];
    let _ =
        |canvas: Canvas| -> [std::io::Result<Vec<u8>>; 2] { [canvas.to_png(), canvas.to_jpeg()] };
    let _: [fn(&Grid) -> String; 2] = [text::to_rows, text::to_url];
    let _: [fn(&Puzzle) -> String; 2] = [text::to_file, text::to_sdm];
    let _: [fn(&Grid) -> Option<Explanation>; 2] = [Grid::explain, Grid::hint];
    let _: [fn(Cell) -> u8; 2] = [Cell::row, Cell::column];
    let _: fn(Cell) -> usize = Cell::index;
    let _: fn(Digit) -> u8 = Digit::get;
    let _: fn(&Grid, &Grid) -> Grid = Grid::filled_from;
    let _: fn(&Grid) -> Vec<Conflict> = Grid::conflicts;
    let _: fn(&Grid) -> Solutions = Grid::solutions;
    let _: fn(&Puzzle, &Overlay) -> Canvas = Canvas::grid;
    let _: fn(&Explanation) -> Option<Technique> = Explanation::hardest;
    let _ = |e: TextError| -> (bool, Option<usize>) { (e.is_io(), e.line()) };
    let _ = |unit: Unit| match unit {
        Unit::Row(n) | Unit::Column(n) | Unit::Box(n) => n,
    };
    let _ = |c: Conflict| -> ([Cell; 2], Digit, Vec<Unit>) { (c.cells, c.digit, c.units) };
    let _ = |c: Correction| -> (Cell, [Option<Digit>; 2]) { (c.cell, [c.read, c.used]) };
    let _ = |p: Puzzle| -> [BTreeSet<Cell>; 2] { [p.uncertain, p.unclear_entries] };
    let _ = |o: Overlay| -> [Vec<Cell>; 3] { [o.mistakes, o.corrections, o.doubts] };
    let _ = |v: Verdict| -> (Vec<Conflict>, Vec<Cell>, bool) {
        (v.conflicts, v.suspects, v.count_is_exact)
    };
    let _ = |s: Step| -> (Technique, Vec<Cell>, Vec<(Cell, Digit)>) {
        (s.technique, s.cells, s.eliminated)
    };
    let _ = |s: Scan| -> (Vec<Correction>, Option<Doubt>, Vec<Cell>) {
        (s.corrections, s.doubt, s.doubtful)
    };
    let _ = |s: Scan| -> ([f32; 81], [[f32; 2]; 4]) { (s.confidence, s.corners) };
    let _ = [Status::Multiple, Status::Conflict, Status::Unsolvable, Status::Uncertain];
    let _ = [
        Doubt::OutsideFrame,
        Doubt::Hidden,
        Doubt::Ambiguous,
        Doubt::Illegible,
        Doubt::PrintOrHandwriting,
    ];
    let _ = |error: ScanError| match error {
        ScanError::NoGrid(NoGrid::NotFound | NoGrid::TooSmall | NoGrid::NotASudoku) => 0,
        ScanError::NoGrid(NoGrid::OtherSize { columns, rows, .. }) => columns + rows,
        ScanError::Picture(PictureError::Unsupported { format, .. }) => format.len(),
        ScanError::Picture(PictureError::Damaged { cause, .. }) => cause.len(),
        ScanError::Picture(PictureError::TooManyPixels { width, height, .. }) => {
            (width * height) as usize
        }
        ScanError::Picture(PictureError::TooManyPages { pages, .. }) => pages,
        ScanError::Picture(PictureError::NotAPicture | PictureError::Truncated) => 1,
        ScanError::Picture(PictureError::FileTooLarge | PictureError::Locked) => 2,
        _ => 3,
    };
};

#[test]
fn it_scans_and_draws() -> Result<(), Box<dyn Error>> {
    let (photo, mut options) = (sample_bytes("newspaper.jpg"), ScanOptions::default());
    (options.all_grids, options.stages) = (true, true);
    let Page { number, scans, stages, .. } = scan_with(&photo, options)?.remove(0);
    let (found, stage): (Scan, &(String, Canvas)) = (scans?.remove(0), &stages[0]);
    assert_eq!(
        (number, found.page, found.other_grids, stage.0.as_str()),
        (None, None, 0, "1-picture")
    );
    assert_eq!(scan(&photo)?.puzzle, found.puzzle);
    let mut overlay = Overlay::default();
    overlay.digits = *found.puzzle.solve(2).solution().ok_or("no solution")?;
    assert!(Canvas::is_drawing(&Canvas::photo(&photo, &[(&found, &overlay)])?.to_jpeg()?));
    Ok(())
}

#[test]
fn it_reads_sets_checks_and_explains() -> Result<(), Box<dyn Error>> {
    let Found { mut puzzle, line, .. } = Reader::new(PUZZLE.as_bytes()).next().ok_or("none")??;
    assert_eq!((line, &puzzle), (1, &Puzzle::new(PUZZLE.parse()?)));
    let cell = Cell::new(1, 2).ok_or("no cell")?;
    puzzle.entries[cell] = Digit::new(6);
    puzzle.set("r1c2".parse()?, Digit::new(1));
    let Verdict { status, solutions, .. } = puzzle.solve(2);
    assert_eq!((status, solutions[0].to_string()), (Status::Unique, SOLUTION.to_owned()));
    let Progress { mistakes, correct, remaining, .. } = puzzle.check(&solutions[0]);
    assert_eq!((mistakes, correct.digits().count(), remaining), (vec![cell], 24, 56));
    let placed: Option<(Cell, Digit)> = correct.hint().ok_or("no hint")?.steps[0].placed;
    assert!(placed.is_some_and(|(cell, digit)| solutions[0][cell] == Some(digit)));
    assert_eq!((Cell::all().count(), Grid::EMPTY), (81, Grid::default()));
    Ok(())
}

#[test]
fn techniques_and_difficulties_keep_their_names_and_order() {
    use Technique::*;
    let all = [
        LastOfADigit,
        HiddenSingle,
        NakedSingle,
        LockedCandidates,
        NakedPair,
        HiddenPair,
        NakedTriple,
        HiddenTriple,
        XWing,
        XyWing,
        Trial,
    ];
    assert!(
        all.is_sorted() && all.map(|technique| technique as usize) == std::array::from_fn(|i| i)
    );
    assert_eq!(
        all.map(|technique| technique.to_string()).join(","),
        "last of a digit,hidden single,naked single,locked candidates,naked pair,hidden pair,\
         naked triple,hidden triple,X-wing,XY-wing,trial"
    );
    let all = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];
    assert!(all.is_sorted());
    assert_eq!(all.map(|difficulty| difficulty.to_string()), ["easy", "medium", "hard", "expert"]);
}
