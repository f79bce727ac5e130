//! Reads a killer's cages. Each has one sum within its range, all together make the grid's total, and
//! there is one solution: those checks correct most misreadings, and reveal the others.

mod readings;
mod sketch;

use serde::{Deserialize, Serialize};

use super::LIKELY;
use super::beliefs::{CLEAR, Cost, UNSEEN};
use super::pins::Pins;
use super::readings::RIVAL_MARGIN;
use crate::sudoku::solver::{Count, Effort};
use crate::sudoku::{Cage, Cell, Cells, Digits, Grid, Layout};
use crate::vision::evidence::{Evidence, SURELY_KILLER};
use readings::{CageReading, CageReadings};
use sketch::{Fault, Sketch};

/// The most costly reading that may be used where the cages cover the grid, so that the total checks
/// it; and where they don't.
const MAX_CHECKED_COST: Cost = 11.0;
const MAX_UNCHECKED_COST: Cost = 3.0;
/// The total is a weaker check in a small grid. There, misread cages can add up and have one solution by
/// chance.
const MAX_SMALL_CHECKED_COST: Cost = 6.0;
/// A search that ends early must have looked so far beyond a checked reading: odds of 20 to 1. Few
/// misread killers have a solution at all.
const LEAST_LEAD: Cost = 3.0;
/// Odds compared with any other sum: for the sum of the digits that are written in a cage, and for a
/// sum that its size rules out. Neither is certain, since the player or the walls may be wrong.
const ODDS_OF_THE_WRITTEN_SUM: f32 = 20.0;
const ODDS_OF_AN_IMPOSSIBLE_SUM: f32 = 0.01;
/// How many of the cheapest changes show where to look, when no reading stands out.
const WEAKEST_CHANGES: usize = 6;

/// A cage where the rules overruled the classifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CageCorrection {
    /// The sum that it looked most like, unless its cells were read otherwise.
    pub read: Option<usize>,
    pub used: Cage,
}

#[derive(Default)]
pub struct ReadCages {
    pub cages: Vec<Cage>,
    pub corrections: Vec<CageCorrection>,
    /// A cell of each cage in doubt, in the order in which to ask about them.
    pub in_doubt: Vec<Cell>,
    /// The same, for when the puzzle turns out to have no single solution.
    pub weakest: Vec<Cell>,
    /// Whether the cages are valid, and leave several solutions.
    pub lack_givens: bool,
}

/// `plain` has all the rules but the cages.
pub fn read(evidence: &Evidence, plain: &Layout, pins: &Pins, givens: &Grid) -> ReadCages {
    let is_said = !pins.cages.is_empty() || pins.variant.is_some_and(|variant| variant.killer);
    let killer = if is_said { 1.0 } else { evidence.signs.killer };
    let expected = |room, sum| odds_of_sum(evidence, plain, room, sum);
    let (sketch, changes) = Sketch::likeliest(evidence, plain.shape(), &pins.cages, expected);
    let readings = CageReadings::explore(&sketch, changes, plain, givens);
    let is_unseen = |cell| evidence.of(cell).unseen > UNSEEN && !pins.cells.contains_key(&cell);
    let may_hide_givens = plain.shape().cells().any(is_unseen);
    let as_seen = sketch.as_seen(evidence).cages().0;
    let seen = judged(&readings, &as_seen, plain, &pins.cages, may_hide_givens);
    let is_solved = seen.in_doubt.is_empty() && readings.all.iter().any(|d| d.solution().is_some());
    let is_checked = is_solved && covers(&seen.cages, plain);
    if is_checked || is_said {
        return seen;
    }
    if killer <= LIKELY {
        return ReadCages::default();
    }
    let Some(solution) = plain.only_solution(givens, Effort::BRIEF) else { return seen };
    let likeliest = &readings.all[0].cages;
    let cages = fitting_cages(likeliest, &solution).unwrap_or_default();
    // A sure killer keeps the cages that don't fit: they may show that a given is a wrong entry.
    if killer >= SURELY_KILLER && (cages.is_empty() || cages != *likeliest) {
        return seen;
    }
    ReadCages { cages, ..ReadCages::default() }
}

/// What a cage's size and the digits in it say about its sum.
fn odds_of_sum(evidence: &Evidence, plain: &Layout, room: Cells, sum: usize) -> f32 {
    let clear = |cell: Cell| {
        let seen = evidence.of(cell);
        seen.read().filter(|&digit| seen.shows(digit) >= CLEAR)
    };
    let written: Digits = room.iter().filter_map(clear).collect();
    if written.len() == room.len() && written.sum() == sum {
        ODDS_OF_THE_WRITTEN_SUM
    } else if Cage::sums(room.len(), plain.shape()).contains(&sum) {
        1.0
    } else {
        ODDS_OF_AN_IMPOSSIBLE_SUM
    }
}

fn covers(cages: &[Cage], layout: &Layout) -> bool {
    cages.iter().map(|cage| cage.cells).collect::<Cells>() == layout.cells()
}

/// The cages that fit the solution of the givens, if those are most.
fn fitting_cages(cages: &[Cage], solution: &Grid) -> Option<Vec<Cage>> {
    let fits = |cage: &&Cage| {
        let digits: Digits = cage.cells.iter().filter_map(|cell| solution[cell]).collect();
        digits.len() == cage.cells.len() && Some(digits.sum()) == cage.sum
    };
    let fitting = Vec::from_iter(cages.iter().filter(fits).copied());
    (2 * fitting.len() > cages.len()).then_some(fitting)
}

fn judged(
    readings: &CageReadings,
    as_seen: &[Cage],
    plain: &Layout,
    pinned: &[Cage],
    may_hide_givens: bool,
) -> ReadCages {
    let likeliest = &readings.all[0];
    let valid = || readings.all.iter().filter(|reading| reading.faults.is_empty());
    let may_be_proper = |reading: &&CageReading| match reading.count {
        None | Some(Count::One(_)) => true,
        // A killer with few cages needs its givens, and an unseen cell may hold one.
        Some(Count::Several) => may_hide_givens && !covers(&reading.cages, plain),
        Some(Count::None) => false,
    };
    // If none is solved, a given may be misread. The `judge` module decides that.
    let best = valid().find(may_be_proper).or(valid().next()).unwrap_or(likeliest);
    let touched = |reading: &CageReading| {
        reading.changes.iter().map(|&index| readings.changes[index].1.cells()).collect::<Vec<_>>()
    };

    // One that was too hard to solve may have another solution.
    let is_rival = |other: &&CageReading| {
        other.cost <= best.cost + RIVAL_MARGIN
            && other.cages != best.cages
            && (best.solution().is_none() || other.solution() != best.solution())
    };
    let rivals = valid()
        .filter(|reading| best.solution().is_none() || may_be_proper(reading))
        .filter(is_rival);
    let differing =
        rivals.flat_map(|rival| rival.cages.iter().filter(|cage| !best.cages.contains(cage)));
    let faulty = |reading: &CageReading| {
        let cages = reading
            .faults
            .iter()
            .filter_map(|fault| if let Fault::Cage(cells) = fault { Some(*cells) } else { None });
        Vec::from_iter(cages)
    };
    let mut doubts = Vec::from_iter(differing.map(|cage| cage.cells));
    let is_checked = covers(&best.cages, plain) && best.solution().is_some();
    let max_cost = match (is_checked, plain.shape().is_small()) {
        (true, false) => MAX_CHECKED_COST,
        (true, true) => MAX_SMALL_CHECKED_COST,
        (false, false) => MAX_UNCHECKED_COST,
        // A few cages often give a small grid one solution by chance.
        (false, true) => 0.0,
    };
    if best.cost > max_cost {
        doubts.extend(touched(best));
    }
    let weakest = readings.changes.iter().map(|(_, change)| change.cells());
    doubts.extend(faulty(best));
    // Among many plausible readings, some have one solution by chance.
    let lead = readings.all.last().map_or(0.0, |last| last.cost - best.cost);
    let is_sure = readings.is_complete || (is_checked && lead >= LEAST_LEAD);
    if !best.faults.is_empty() || !is_sure {
        doubts.extend(weakest.clone().take(WEAKEST_CHANGES));
    }

    // A cage that is impossible as it was read is asked about first.
    if !doubts.is_empty() && best.solution().is_none() {
        doubts.splice(0..0, faulty(likeliest));
    }

    let correction = |used: &Cage| {
        let same_cells = as_seen.iter().find(|read| read.cells == used.cells);
        CageCorrection { read: same_cells.and_then(|read| read.sum), used: *used }
    };
    let new = best.cages.iter().filter(|cage| !as_seen.contains(cage));
    let named = |all: &mut dyn Iterator<Item = Cells>| firsts(all, &best.cages, pinned);
    let mut weakest = named(&mut weakest.chain(best.cages.iter().map(|cage| cage.cells)));
    // Misread cages that cover the grid and make its total hardly ever have a solution.
    let lack_givens = matches!(best.count, Some(Count::Several));
    weakest.truncate(if lack_givens && covers(&best.cages, plain) { 0 } else { WEAKEST_CHANGES });
    ReadCages {
        corrections: new.filter(|_| doubts.is_empty()).map(correction).collect(),
        in_doubt: named(&mut doubts.into_iter()),
        weakest,
        lack_givens,
        cages: best.cages.clone(),
    }
}

/// For each of these sets of cells, the first cell of its first cell's cage. Each comes once.
fn firsts(sets: impl Iterator<Item = Cells>, cages: &[Cage], pinned: &[Cage]) -> Vec<Cell> {
    let (mut named, answered): (Vec<Cell>, Cells) =
        (Vec::new(), pinned.iter().map(|cage| cage.cells).collect());
    for cell in sets.filter_map(|cells| (cells - answered).first()) {
        let first = cages.iter().find(|cage| cage.cells.has(cell)).map_or(cell, Cage::first);
        named.extend((!named.contains(&first)).then_some(first));
    }
    named
}
