//! The irregular regions that replace the boxes in a jigsaw.

use std::fmt;
use std::str::FromStr;

use super::Cell;
use super::sets::Cells;

/// For each cell, one of up to nine regions.
///
/// It prints as, and parses from, 81 letters from `a` to `i`, in order of first appearance.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Regions([u8; 81]);

impl Regions {
    /// The boxes of a classic puzzle.
    pub const BOXES: Regions = {
        let (mut regions, mut index) = ([0; 81], 0);
        while index < 81 {
            regions[index] = (index / 27 * 3 + index % 9 / 3) as u8;
            index += 1;
        }
        Regions(regions)
    };

    /// Cells with equal keys share a region. `None` if there are more than nine keys.
    pub(crate) fn from_keys<T: PartialEq>(key_of: impl Fn(Cell) -> T) -> Option<Regions> {
        let (mut keys, mut regions) = (Vec::new(), [0; 81]);
        for cell in Cell::all() {
            let key = key_of(cell);
            let known = keys.iter().position(|other| *other == key);
            regions[cell.index()] = known.unwrap_or(keys.len()) as u8;
            keys.extend(known.is_none().then_some(key));
        }
        (keys.len() <= 9).then_some(Regions(regions))
    }

    /// The cell's region, from 0 to 8.
    pub fn of(&self, cell: Cell) -> usize {
        self.0[cell.index()].into()
    }

    pub(crate) fn each(&self) -> [Cells; 9] {
        let mut regions = [Cells::NONE; 9];
        Cell::all().for_each(|cell| regions[self.of(cell)] |= Cells::of(cell));
        regions
    }

    /// With `cell` moved to the region of `other`.
    pub(crate) fn joining(&self, cell: Cell, other: Cell) -> Regions {
        Regions::from_keys(|at| self.of(if at == cell { other } else { at })).unwrap_or(*self)
    }

    /// The cells of every region that is not nine connected cells.
    pub(crate) fn faulty_cells(&self) -> Cells {
        let is_sound = |region: Cells| {
            let grown = |reached: Cells| reached | reached.flat_map(Cell::beside).collect();
            let start: Cells = region.take(1).collect();
            region.len() == 9 && (0..8).fold(start, |reached, _| grown(reached) & region) == region
        };
        self.each().into_iter().filter(|&region| !is_sound(region)).flatten().collect()
    }
}

impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(self.0.map(|region| char::from(b'a' + region))))
    }
}

impl fmt::Debug for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text does not describe regions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("regions are 81 letters, with one of nine letters for each region")]
#[non_exhaustive]
pub struct ParseRegionsError;

impl FromStr for Regions {
    type Err = ParseRegionsError;

    fn from_str(letters: &str) -> Result<Regions, ParseRegionsError> {
        let bytes = letters.as_bytes();
        let is_valid = bytes.len() == 81 && bytes.iter().all(u8::is_ascii_alphanumeric);
        let key = |cell: Cell| bytes[cell.index()].to_ascii_lowercase();
        is_valid.then(|| Regions::from_keys(key)).flatten().ok_or(ParseRegionsError)
    }
}
