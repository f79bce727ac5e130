//! What would help a camera to read the grid.

use std::fmt;

use super::no_grid::{NoGrid, ScanError};
use super::result::Scan;
use crate::picture::{Detail, Pixels};
use crate::reconcile::Reason;
use crate::sudoku::Cell;
use crate::vision::geometry::Point;
use crate::vision::pyramid::Pyramid;
use crate::vision::{median, quantile};

/// The grey level of paper below which a frame is too dark.
const DARK: f32 = 60.0;
/// The share of a frame's pixels that are darker than its paper, or than a screen's digits.
const DARKER_THAN_PAPER: f32 = 0.95;
/// Pixels along each side of the small copy in which the light is measured.
const LIGHT_SAMPLES: usize = 64;
/// Pixels per cell below which coming closer helps most.
const SMALL_CELL: f32 = 20.0;

/// What the person with the camera can do. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// No grid is in view.
    Point,
    /// The grid has too few pixels.
    ComeCloser,
    /// A part of the grid is outside the frame.
    ShowAll,
    /// The frame is dark.
    MoreLight,
    /// This cell is in glare.
    Tilt(Cell),
    /// Something covers this cell.
    Uncover(Cell),
    /// The next frames may do.
    HoldStill,
    /// No better frame will help, so the user has to look at the reading.
    Review,
}

impl Advice {
    /// The cell that it is about.
    pub fn cell(self) -> Option<Cell> {
        if let Advice::Tilt(cell) | Advice::Uncover(cell) = self { Some(cell) } else { None }
    }

    /// For a frame whose reading has not settled.
    pub(super) fn of(frame: Pixels, read: &Result<Scan, ScanError>) -> Advice {
        let picture = frame.picture(Detail::Quick);
        let pyramid = Pyramid::new(&picture.pixels);
        let to_frame = |pixel: Point| pixel.component_mul(&pyramid.size()) / LIGHT_SAMPLES as f32;
        let mut levels = pyramid.warp(LIGHT_SAMPLES, LIGHT_SAMPLES, to_frame);
        let scan = match read {
            Ok(scan) if scan.is_solved() => return Advice::HoldStill,
            _ if quantile(&mut levels, DARKER_THAN_PAPER) < DARK => return Advice::MoreLight,
            Ok(scan) => scan,
            Err(ScanError::NoGrid(NoGrid::CutOff | NoGrid::Overlapping)) => return Advice::ShowAll,
            Err(ScanError::NoGrid(NoGrid::Killer)) => return Advice::ComeCloser,
            Err(_) => return Advice::Point,
        };
        let (mesh, reading) = (scan.placement.0.scaled(1.0 / picture.reduction), &scan.reading);
        let light = |cell: Cell| pyramid.warp(1, 1, |point| mesh.quad(cell).at(point))[0];
        let hidden =
            reading.ask.filter(|&cell| reading.unseen.has(cell)).or(reading.unseen.first());
        match (reading.doubt, hidden) {
            (Some(Reason::OutsideFrame), _) => Advice::ShowAll,
            (Some(Reason::SmallSums), _) => Advice::ComeCloser,
            (Some(Reason::Hidden), Some(cell)) => {
                let is_bright = light(cell) > median(mesh.shape.cells().map(light));
                if is_bright { Advice::Tilt(cell) } else { Advice::Uncover(cell) }
            }
            _ if scan.placement.0.cell_size() < SMALL_CELL => Advice::ComeCloser,
            (None | Some(Reason::GivenOrEntry | Reason::OtherRules), _) => Advice::Review,
            _ => Advice::HoldStill,
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Advice::Point => "Point at the puzzle, and come close.",
            Advice::ComeCloser => "Come closer, so that the grid fills the view.",
            Advice::ShowAll => "Move back, so that the whole grid is in view.",
            Advice::MoreLight => "It is too dark. More light would help.",
            Advice::Tilt(_) => "Tilt the page away from the glare at the marked cell.",
            Advice::Uncover(_) => "Something covers the marked cell.",
            Advice::HoldStill => "Hold still…",
            Advice::Review => "I'm not sure about this puzzle. Tap to see what I read.",
        })
    }
}
