//! Tells which way a grid's boxes lie, where they are not square.

use super::beliefs::{Beliefs, Cost};
use super::pins::Pins;
use super::regions;
use crate::sudoku::{Layout, Regions, Shape, Symbols};
use crate::vision::evidence::Evidence;

/// The lines decide if one way costs this much more than the other.
const DECISIVE_LINES: Cost = 12.0;
/// So many repeats are no misreading if the other way has one solution: the lines are drawn wrong.
const DECISIVE_REPEATS: usize = 4;

/// The heavy lines decide, unless many givens would repeat in those boxes. If they don't decide, the
/// way that gives one solution is taken. If neither way does, the boxes are wider than tall.
pub fn plain_layout(evidence: &Evidence, usual: Shape, symbols: Symbols) -> Layout {
    let [rows, columns] = usual.box_size();
    let Some(turned) = usual.with_box(columns, rows).filter(|&turned| turned != usual) else {
        return Layout::plain(usual, symbols);
    };
    let against = |shape| regions::disagreement(evidence, &Regions::boxes(shape));
    let lead = against(usual) - against(turned);
    let shapes = if lead >= DECISIVE_LINES { [turned, usual] } else { [usual, turned] };
    let [first, other] = shapes.map(|shape| Layout::plain(shape, symbols));
    let givens_in = |layout: &Layout| {
        Beliefs::both(evidence, layout.shape(), &Pins::default())[0].givens.clone()
    };
    let givens = givens_in(&first);
    let is_open = lead.abs() < DECISIVE_LINES || first.conflicts(&givens).len() >= DECISIVE_REPEATS;
    let is_other = is_open && other.is_proper(&givens_in(&other)) && !first.is_proper(&givens);
    if is_other { other } else { first }
}
