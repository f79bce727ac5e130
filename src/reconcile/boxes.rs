//! Tells which way a grid's boxes lie, where they are not square.

use super::beliefs::{Beliefs, Cost};
use super::pins::Pins;
use super::regions;
use crate::sudoku::{Layout, Regions, Shape, Symbols};
use crate::vision::evidence::Evidence;

/// The lines decide if one way costs less than this, and the other way this much more. Where no line is
/// heavy, both ways cost a lot, and the difference means little.
const DECISIVE_LINES: Cost = 12.0;
/// So many repeats are no misreading if the other way has one solution: the lines are drawn wrong.
const DECISIVE_REPEATS: usize = 4;

/// The heavy lines decide, unless many givens would repeat in those boxes. If they don't decide, the
/// way that gives one solution is taken. Failing that, the boxes are wide unless the lines favour tall ones.
pub fn plain_layout(evidence: &Evidence, usual: Shape, symbols: Symbols) -> Layout {
    let [rows, columns] = usual.box_size();
    let Some(turned) = usual.with_box(columns, rows).filter(|&turned| turned != usual) else {
        return Layout::plain(usual, symbols);
    };
    let against = |shape| regions::disagreement(evidence, &Regions::boxes(shape));
    let (lead, least) = (against(usual) - against(turned), against(usual).min(against(turned)));
    let shapes = if lead >= DECISIVE_LINES { [turned, usual] } else { [usual, turned] };
    let [first, other] = shapes.map(|shape| Layout::plain(shape, symbols));
    let givens_in = |layout: &Layout| {
        Beliefs::both(evidence, layout.shape(), &Pins::default())[0].givens.clone()
    };
    let givens = givens_in(&first);
    let are_lines_clear = least < DECISIVE_LINES && lead.abs() >= DECISIVE_LINES;
    let is_open = !are_lines_clear || first.conflicts(&givens).len() >= DECISIVE_REPEATS;
    let is_other = is_open && other.is_proper(&givens_in(&other)) && !first.is_proper(&givens);
    if is_other { other } else { first }
}
