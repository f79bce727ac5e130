//! The houses that a set of rules makes, and which cells they keep apart.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use super::sets::Cells;
use super::{Cell, Rules, Unit};

/// Nine cells that hold each digit once, under any rules. Numbers run from 1 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum House {
    /// A row.
    Row(u8),
    /// A column.
    Column(u8),
    /// A 3x3 box.
    Box(u8),
    /// A jigsaw's region, by its first cell.
    Region(Cell),
    /// The diagonal from r1c1 to r9c9.
    FallingDiagonal,
    /// The diagonal from r9c1 to r1c9.
    RisingDiagonal,
    /// One of the four windows of a hyper puzzle.
    Window(u8),
}

impl House {
    pub(super) fn unit(self) -> Option<Unit> {
        match self {
            House::Row(n) => Some(Unit::Row(n)),
            House::Column(n) => Some(Unit::Column(n)),
            House::Box(n) => Some(Unit::Box(n)),
            _ => None,
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            House::Row(n) => write!(f, "row {n}"),
            House::Column(n) => write!(f, "column {n}"),
            House::Box(n) => write!(f, "box {n}"),
            House::Region(first) => write!(f, "the region of {first}"),
            House::FallingDiagonal => f.write_str("the falling diagonal"),
            House::RisingDiagonal => f.write_str("the rising diagonal"),
            House::Window(n) => write!(f, "window {n}"),
        }
    }
}

/// A house with its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub house: House,
    pub cells: Cells,
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.house.fmt(f)
    }
}

#[derive(Clone, Debug)]
pub struct Houses {
    /// Boxes or regions, which people scan first; rows; columns; then any others.
    pub all: Vec<Area>,
    peers: [Cells; 81],
}

impl Houses {
    fn new(rules: &Rules) -> Houses {
        let area = |house, test: &dyn Fn(u8, u8) -> bool| Area {
            house,
            cells: Cells::matching(|cell| test(cell.row(), cell.column())),
        };
        let block = |(cells, number): (Cells, u8)| match cells.first().zip(rules.regions) {
            Some((first, _)) => Area { house: House::Region(first), cells },
            None => Area { house: House::Box(number), cells },
        };
        let mut all: Vec<Area> =
            rules.regions_or_boxes().each().into_iter().zip(1..).map(block).collect();
        all.extend((1..=9).map(|n| area(House::Row(n), &|row, _| row == n)));
        all.extend((1..=9).map(|n| area(House::Column(n), &|_, column| column == n)));
        if rules.diagonal {
            all.push(area(House::FallingDiagonal, &|row, column| row == column));
            all.push(area(House::RisingDiagonal, &|row, column| row + column == 10));
        }
        let middles = [(3, 3), (3, 7), (7, 3), (7, 7)].into_iter().filter(|_| rules.hyper);
        all.extend(middles.zip(1..).map(|((y, x), n)| {
            area(House::Window(n), &|row, column| row.abs_diff(y).max(column.abs_diff(x)) <= 1)
        }));
        let mut peers = [Cells::NONE; 81];
        for Area { cells, .. } in &all {
            cells.for_each(|cell| peers[cell.index()] |= cells.without(cell));
        }
        Houses { all, peers }
    }

    pub fn blocks(&self) -> &[Area] {
        &self.all[..9]
    }

    /// The rows and the columns.
    pub fn lines(&self) -> [&[Area]; 2] {
        [&self.all[9..18], &self.all[18..27]]
    }

    /// The other cells that may not hold this cell's digit.
    pub fn peers(&self, cell: Cell) -> Cells {
        self.peers[cell.index()]
    }

    /// The cells that are peers of every one of these.
    pub fn seeing(&self, cells: Cells) -> Cells {
        cells.fold(Cells::ALL, |seeing, cell| seeing & self.peers(cell))
    }

    pub fn holding(&self, cells: Cells) -> impl Iterator<Item = Area> + '_ {
        self.all.iter().copied().filter(move |area| cells.is_within(area.cells))
    }
}

impl Rules {
    pub(crate) fn houses(&self) -> Cow<'static, Houses> {
        static CLASSIC: LazyLock<Houses> = LazyLock::new(|| Houses::new(&Rules::CLASSIC));
        if self.is_classic() { Cow::Borrowed(&CLASSIC) } else { Cow::Owned(Houses::new(self)) }
    }

    /// The cells on a diagonal or in a window that these rules count, which a drawing shades.
    pub fn shaded_cells(&self) -> Vec<Cell> {
        self.houses().all[27..].iter().flat_map(|area| area.cells).collect::<Cells>().collect()
    }
}
