//! Sorts the scans of many pictures by puzzle, and reads each puzzle from all of its views.

use super::result::Scan;
use crate::reconcile::{Pins, plain_layout, reconcile};
use crate::vision::evidence::{Likeness, Pool};

/// From this share of agreeing clues, a reading without a solution is a misreading of a better one, and no puzzle of
/// its own. Different puzzles agree in about a tenth.
const MISREAD_PUZZLE: f32 = 0.3;
/// The same holds for a reading that was seen less often than another by this factor.
const RARELY: usize = 10;

/// Reads puzzles from several pictures of them, such as the frames of a video.
///
/// A clue that is hidden in one picture comes from another. Views of different puzzles are never
/// mixed. Each scan comes with a tag of any type, such as the name of its file.
///
/// ```
/// use sudoku_scan::board::{self, Combiner};
///
/// let mut combiner = Combiner::default();
/// for name in ["samples/book.jpg", "samples/newspaper.jpg", "samples/newspaper.jpg"] {
///     let page = board::scan(&std::fs::read(name)?, Default::default())?.remove(0);
///     combiner.add(page.scans?.remove(0), name);
/// }
/// let puzzles = combiner.finish();
/// assert_eq!((puzzles.len(), puzzles[0].views), (2, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Combiner<T> {
    pub(super) groups: Vec<Group<T>>,
}

/// One puzzle, as read from all of its views.
#[non_exhaustive]
pub struct Combined<T> {
    /// It has the place of the grid in the clearest view.
    pub scan: Scan,
    /// The tag of that view.
    pub tag: T,
    /// How many views it was read from.
    pub views: usize,
}

/// The views of one puzzle.
#[derive(Clone)]
pub(super) struct Group<T> {
    pub pool: Pool,
    /// The clearest of those with a solution, or else of all.
    best: Scan,
    tag: T,
    pub views: usize,
}

impl<T> Default for Combiner<T> {
    fn default() -> Combiner<T> {
        Combiner { groups: Vec::new() }
    }
}

impl<T> Combiner<T> {
    /// Takes one more view.
    pub fn add(&mut self, scan: Scan, tag: T) {
        match self.group_of(&scan) {
            Some(index) => self.groups[index].add(scan, tag),
            None => self.groups.push(Group::new(scan, tag)),
        }
    }

    pub(super) fn group_of(&self, scan: &Scan) -> Option<usize> {
        let fits = self.groups.iter().enumerate().filter_map(|(at, g)| Some((at, g.fit(scan)?)));
        fits.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// Each different puzzle, the one seen most often first. Passing misreadings are left out.
    pub fn finish(self) -> Vec<Combined<T>> {
        let most = self.groups.iter().map(|group| group.views).max().unwrap_or(0);
        let is_rare = |views: usize| RARELY * views <= most;
        let read = self.groups.into_iter().filter(|g| g.best.is_solved() || !is_rare(g.views));
        let mut all =
            Vec::from_iter(read.map(|g| Combined { scan: g.read(), tag: g.tag, views: g.views }));
        all.sort_by_key(|own| std::cmp::Reverse((own.scan.is_solved(), own.views)));
        let mut kept: Vec<Combined<T>> = Vec::new();
        for own in all {
            let is_misreading_of = |better: &Combined<T>| {
                let is_weaker = !own.scan.is_solved() || RARELY * own.views <= better.views;
                is_weaker && own.scan.resembles(&better.scan)
            };
            if !kept.iter().any(is_misreading_of) {
                kept.push(own);
            }
        }
        kept.sort_by_key(|own| std::cmp::Reverse(own.views));
        kept
    }
}

impl<T> Group<T> {
    pub fn new(scan: Scan, tag: T) -> Group<T> {
        Group { pool: Pool::new(&scan.evidence), best: scan, tag, views: 1 }
    }

    /// How well a view fits, if it is of this puzzle.
    fn fit(&self, scan: &Scan) -> Option<f32> {
        let solutions = self.best.reading.solution().zip(scan.reading.solution());
        let is_other = solutions.is_some_and(|(own, theirs)| own != theirs)
            || self.best.is_printed_solution() != scan.is_printed_solution();
        if is_other || !self.best.has_symbols_of(scan) {
            return None;
        }
        let likeness = Likeness::of(&self.pool.evidence, &scan.evidence);
        likeness.is_of_one_puzzle(scan.layout().shape()).then(|| likeness.share())
    }

    pub fn add(&mut self, scan: Scan, tag: T) {
        self.pool.add(&scan.evidence);
        self.views += 1;
        let merit = |own: &Scan| (own.is_solved(), own.evidence.trust());
        if merit(&scan) > merit(&self.best) {
            (self.best, self.tag) = (scan, tag);
        }
    }

    /// More views never lose the solution that one of them has alone.
    pub fn read(&self) -> Scan {
        if self.views == 1 {
            return self.best.clone();
        }
        let (evidence, layout) = (self.pool.evidence.clone(), self.best.layout());
        let printed = plain_layout(&evidence, self.best.placement.0.shape, layout.symbols());
        let reading = reconcile(&evidence, &printed, &Pins::default());
        if self.best.is_solved() && self.best.reading.solution() != reading.solution() {
            return self.best.clone();
        }
        Scan { evidence, reading, ..self.best.clone() }
    }
}

impl Scan {
    fn has_symbols_of(&self, other: &Scan) -> bool {
        let kind = |scan: &Scan| (scan.placement.0.shape, scan.layout().symbols());
        kind(self) == kind(other)
    }

    pub(super) fn resembles(&self, other: &Scan) -> bool {
        self.has_symbols_of(other)
            && Likeness::of(&self.evidence, &other.evidence).share() >= MISREAD_PUZZLE
    }
}
