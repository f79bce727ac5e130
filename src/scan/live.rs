//! A live camera. Reading a frame is slow and following a grid is fast, so they are two things that
//! can run on two threads.

use super::advice::Advice;
use super::combine::{Combiner, Group};
use super::no_grid::ScanError;
use super::options::ScanOptions;
use super::page::scan_pixels;
use super::result::{Placement, Scan};
use crate::picture::{Detail, Pixels};
use crate::sudoku::Puzzle;
use crate::vision::geometry::Point;
use crate::vision::locate::MAGNIFICATIONS;
use crate::vision::pyramid::Pyramid;
use crate::vision::track::{Match, Tracker};

/// So many puzzles are remembered, those seen last.
const MOST_PUZZLES: usize = 8;
/// Of so many frames in a row without a grid, one is searched for very large and very small cells too.
const FRAMES_PER_FULL_SEARCH: usize = 4;
/// A grid that has moved by this share of its size may no longer be the one that is meant.
const FAR: f32 = 0.5;

/// Reads the frames of a camera, and combines those of each puzzle.
#[derive(Clone, Default)]
pub struct Viewfinder {
    /// The puzzle that was seen last comes last.
    combiner: Combiner<()>,
    /// That puzzle as it was then read, if it had a solution.
    last: Option<Puzzle>,
    misses: usize,
}

/// What a [`Viewfinder`] makes of one frame.
#[non_exhaustive]
pub struct FrameReading {
    /// The puzzle in this frame, as read from all of its frames, and placed in this one.
    pub scan: Option<Scan>,
    /// What would help. It is `None` once the reading is settled: it has one solution, and two
    /// frames in a row agree on it, or one leaves no doubt about any cell. Only then may a solution
    /// or a mistake be shown.
    pub advice: Option<Advice>,
    /// Whether it is clearly another puzzle than the one before.
    pub is_new: bool,
}

impl Viewfinder {
    /// Takes the next frame. Frames may be skipped while one is being read.
    pub fn read(&mut self, frame: Pixels) -> FrameReading {
        let is_full = self.misses % FRAMES_PER_FULL_SEARCH == FRAMES_PER_FULL_SEARCH - 1;
        let options = ScanOptions {
            hurried: Some(&MAGNIFICATIONS[..if is_full { 3 } else { 1 }]),
            ..ScanOptions::default()
        };
        let alone = scan_pixels(frame, options).scans.map(|mut scans| scans.remove(0));
        // A grid that only the full search finds needs it in the next frame too.
        self.misses = match alone {
            Ok(_) if is_full => self.misses,
            Ok(_) => 0,
            Err(_) => self.misses + 1,
        };
        let (mut is_settled, mut is_new) = (false, false);
        let read: Result<Scan, ScanError> = alone.map(|alone| {
            let (scan, is_the_last) = self.combined(&alone);
            let puzzle = scan.is_solved().then(|| scan.reading.puzzle.without_marks());
            is_new = !is_the_last && scan.is_solved();
            let is_repeated = self.last.as_ref().zip(puzzle.as_ref()).is_some_and(are_alike);
            is_settled = (is_repeated || (alone.reading.is_plain() && scan.reading.is_plain()))
                && scan.is_solved()
                && scan.reading.is_confirmed_by(&alone.evidence);
            self.last = puzzle;
            scan
        });
        if let Some(group) = self.combiner.groups.last_mut().filter(|_| is_settled) {
            group.pool.loosen_entries();
        }
        let advice = (!is_settled).then(|| Advice::of(frame, &read));
        FrameReading { scan: read.ok(), advice, is_new }
    }

    /// Also says whether it is the puzzle of the last frame that had one.
    fn combined(&mut self, alone: &Scan) -> (Scan, bool) {
        let index = self.combiner.group_of(alone);
        let groups = &mut self.combiner.groups;
        let is_the_last = index.is_some_and(|index| index + 1 == groups.len());
        let group = match index.map(|index| groups.remove(index)) {
            Some(mut group) => {
                group.add(alone.clone(), ());
                group
            }
            None => Group::new(alone.clone(), ()),
        };
        let scan = Scan { placement: alone.placement.clone(), ..group.read() };
        groups.push(group);
        groups.drain(..groups.len().saturating_sub(MOST_PUZZLES));
        (scan, is_the_last)
    }
}

/// Which right digits are clues may differ from frame to frame, and changes nothing that is shown.
fn are_alike((one, other): (&Puzzle, &Puzzle)) -> bool {
    one.layout == other.layout && one.written() == other.written()
}

/// Follows a grid that was read through the next frames. That takes a fraction of a reading.
#[derive(Clone)]
pub struct Follower {
    tracker: Tracker,
    /// The middle of the grid when it was read.
    start: Point,
}

/// Where a [`Follower`] has found its grid.
#[non_exhaustive]
pub struct Followed {
    /// In the frame's pixels.
    pub placement: Placement,
    /// Whether a cell looks different or the camera has turned away, so that it should be read again.
    pub has_changed: bool,
}

impl Follower {
    /// Starts from the frame that the grid was read in. Later frames must have its size.
    pub fn new(frame: Pixels, placement: &Placement) -> Follower {
        let picture = frame.picture(Detail::Quick);
        let mesh = placement.0.scaled(1.0 / picture.reduction);
        Follower {
            start: mesh.centre(),
            tracker: Tracker::new(&Pyramid::new(&picture.pixels), mesh),
        }
    }

    /// `None` if the grid is not in view, or another puzzle has taken its place.
    pub fn follow(&mut self, frame: Pixels) -> Option<Followed> {
        let picture = frame.picture(Detail::Quick);
        let (found, mesh) =
            (self.tracker.follow(&Pyramid::new(&picture.pixels)), &self.tracker.mesh);
        let is_far = (mesh.centre() - self.start).norm() > FAR * mesh.size();
        (found != Match::Lost).then(|| Followed {
            placement: Placement(mesh.scaled(picture.reduction)),
            has_changed: found == Match::Changed || is_far,
        })
    }
}
