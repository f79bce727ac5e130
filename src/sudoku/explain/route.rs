//! The short way to a killer's next digit.
//!
//! Dozens of sums rule out something at any time, and most of that doesn't help yet. So all of them
//! are tried, round by round and the easiest first, until digits can be placed. For each of those,
//! the steps that it can do without are dropped, and the digit with the fewest steps wins.

use super::sums::KnownSum;
use super::{Claim, Coach, MOST_STEPS_AHEAD, Notes, Step, Technique, singles};
use crate::sudoku::{Cell, Cells, Digit, Digits, House, PerCell};

/// Dropping steps takes time, so only so many digits are compared: those with the fewest before it.
const MOST_GOALS: usize = 12;

/// One way to rule out candidates.
enum Means<'a> {
    /// It rules out whatever it can with the candidates that are left when its turn comes.
    Sum(&'a KnownSum<'a>, Technique),
    /// A pattern holds only with the candidates that it was found among.
    Pattern(Box<Step>, PerCell<Digits>),
}

/// A use of one of those, with the cells that it looks at and the cells that it changed.
struct Trace<'a> {
    means: Means<'a>,
    reads: Cells,
    changes: Cells,
}

/// A digit that can be placed.
#[derive(Clone, Copy)]
enum Goal<'a> {
    Naked(Cell),
    Hidden(&'a House, Digit),
    Sum(&'a KnownSum<'a>, Technique, Cell),
}

/// The steps up to a digit. If none is near, the steps that an elimination further on needs.
pub fn steps(coach: &Coach) -> Vec<Step> {
    let (mut ahead, mut traces) = (coach.clone(), Vec::new());
    let (mut goals, mut slow_steps) = (Vec::new(), 0);
    // For each technique, the cells that have changed since its sums were last tried.
    let mut stale =
        Vec::from_iter(Technique::up_to(coach.hardest).map(|own| (own, coach.notes.open_cells())));
    while goals.is_empty() && slow_steps < MOST_STEPS_AHEAD {
        let first = traces.len();
        for (technique, cells) in stale.iter_mut().filter(|own| !own.0.is_single()) {
            if technique.is_about_sums() {
                let changed = std::mem::take(cells);
                try_sums(
                    &coach.sums,
                    *technique,
                    changed,
                    &mut ahead.notes,
                    &mut traces,
                    &mut goals,
                );
            } else if let Some(step) = ahead.look_for(*technique) {
                slow_steps += usize::from(*technique > Technique::HARDEST_BELOW_EXPERT);
                traces.push(Trace::of_pattern(step, &mut ahead.notes));
            }
            // The two easy uses of sums are tried together.
            if traces.len() > first && *technique != Technique::CageCombinations {
                break;
            }
        }
        let Some(changed) =
            traces[first..].iter().map(|own| own.changes).collect::<Cells>().unless_empty()
        else {
            break;
        };
        stale.iter_mut().for_each(|(_, cells)| *cells |= changed);
        goals.extend(singles_in(&ahead.notes).map(|goal| (goal, traces.len())));
    }
    shortest(&coach.notes, &traces, goals).unwrap_or_else(|| {
        let Some((last, earlier)) = traces.split_last() else { return Vec::new() };
        let route = leading_to(last.reads, earlier).into_iter().chain([last]);
        worded(&mut coach.notes.clone(), route)
    })
}

/// One round, in which each sum starts from the same candidates. A goal has the number of the traces before it.
fn try_sums<'a>(
    sums: &'a [KnownSum<'a>],
    technique: Technique,
    stale: Cells,
    notes: &mut Notes,
    traces: &mut Vec<Trace<'a>>,
    goals: &mut Vec<(Goal<'a>, usize)>,
) {
    let (before, open, earlier) = (notes.clone(), notes.open_cells(), traces.len());
    for sum in sums.iter().filter(|sum| sum.cells().meets(stale) && sum.suits(technique, open)) {
        let (ruled_out, reads) = (sum.ruled_out(&before, technique), sum.cells() & open);
        let changes: Cells = ruled_out.iter().map(|claim| claim.cells).collect();
        let settled = (changes & reads).matching(|cell| left(&before, &ruled_out, cell).len() == 1);
        goals.extend(settled.iter().map(|cell| (Goal::Sum(sum, technique, cell), earlier)));
        strike(notes, &ruled_out);
        traces.extend((!changes.is_empty()).then_some(Trace {
            means: Means::Sum(sum, technique),
            reads,
            changes,
        }));
    }
}

fn left(notes: &Notes, ruled_out: &[Claim], cell: Cell) -> Digits {
    notes.digits(cell) - ruled_out.iter().filter(|c| c.cells.has(cell)).map(|c| c.digit).collect()
}

fn strike(notes: &mut Notes, ruled_out: &[Claim]) {
    for &Claim { cells, digit } in ruled_out {
        cells.iter().for_each(|cell| notes.strike(cell, digit));
    }
}

fn singles_in<'a>(notes: &Notes<'a>) -> impl Iterator<Item = Goal<'a>> {
    let hidden = notes.layout.houses().iter().flat_map(|house| {
        let [once, twice, _] = notes.census(house);
        (once - twice).iter().map(move |digit| Goal::Hidden(house, digit))
    });
    hidden.chain(notes.with_count(1).iter().map(Goal::Naked))
}

/// The traces that may have a part in what these cells hold.
fn leading_to<'t, 'a>(mut cells: Cells, traces: &'t [Trace<'a>]) -> Vec<&'t Trace<'a>> {
    let mut route = Vec::from_iter(traces.iter().rev().filter(|trace| {
        let has_a_part = trace.changes.meets(cells);
        cells |= if has_a_part { trace.reads } else { Cells::NONE };
        has_a_part
    }));
    route.reverse();
    route
}

fn shortest(start: &Notes, traces: &[Trace], goals: Vec<(Goal, usize)>) -> Option<Vec<Step>> {
    let route =
        |(goal, count): (_, usize)| (goal, leading_to(Goal::reads(goal, start), &traces[..count]));
    let mut routes = Vec::from_iter(goals.into_iter().map(route));
    routes.sort_by_key(|(_, route)| route.len());
    let trimmed = routes
        .into_iter()
        .take(MOST_GOALS)
        .map(|(goal, route)| (goal, trimmed(start, route, goal)));
    let (goal, route) =
        trimmed.min_by_key(|(goal, route)| (route.len(), goal.reads(start).len()))?;
    let mut notes = start.clone();
    let mut steps = worded(&mut notes, route);
    steps.push(goal.step(&notes)?);
    Some(steps)
}

/// Without each step that the goal can do without. Late ones go first, as they are the harder ones.
fn trimmed<'t, 'a>(start: &Notes, mut route: Vec<&'t Trace<'a>>, goal: Goal) -> Vec<&'t Trace<'a>> {
    let mut befores = vec![start.clone()];
    for trace in &route {
        let mut notes = befores[befores.len() - 1].clone();
        trace.make(&mut notes);
        befores.push(notes);
    }
    let mut needed = goal.reads(start);
    for (index, mut notes) in befores.into_iter().enumerate().rev().skip(1) {
        let is_needed = route[index].changes.meets(needed) && {
            route[index + 1..].iter().for_each(|later| later.make(&mut notes));
            !goal.holds(&notes)
        };
        if is_needed {
            needed |= route[index].reads;
        } else {
            route.remove(index);
        }
    }
    route
}

fn worded<'t, 'a: 't>(
    notes: &mut Notes,
    route: impl IntoIterator<Item = &'t Trace<'a>>,
) -> Vec<Step> {
    let word = |trace: &Trace| {
        let step = match &trace.means {
            Means::Sum(sum, technique) => sum.narrowing(notes, *technique)?,
            Means::Pattern(step, among) => holds(step, among, notes).then(|| Step::clone(step))?,
        };
        notes.apply(&step);
        Some(step)
    };
    route.into_iter().filter_map(word).collect()
}

/// Whether all that was ruled out when the pattern was found, and that it rests on, is ruled out here.
fn holds(step: &Step, among: &PerCell<Digits>, notes: &Notes) -> bool {
    let is_met = |&(cells, digits): &(Cells, Digits)| {
        cells.iter().all(|cell| (notes.digits(cell) & digits).is_within(among[cell]))
    };
    step.premises.iter().all(is_met)
}

impl Trace<'_> {
    fn of_pattern(step: Step, notes: &mut Notes) -> Self {
        let reads = step.premises.iter().map(|&(cells, _)| cells).collect();
        let changes = step.eliminated.iter().map(|&(cell, _)| cell).collect();
        let among = notes.candidates().clone();
        notes.apply(&step);
        Trace { means: Means::Pattern(Box::new(step), among), reads, changes }
    }

    fn make(&self, notes: &mut Notes) {
        match &self.means {
            Means::Sum(sum, technique) => strike(notes, &sum.ruled_out(notes, *technique)),
            Means::Pattern(step, among) if holds(step, among, notes) => notes.apply(step),
            Means::Pattern(..) => {}
        }
    }
}

impl Goal<'_> {
    fn reads(self, notes: &Notes) -> Cells {
        match self {
            Goal::Naked(cell) => Cells::of(cell),
            Goal::Hidden(house, digit) => house.cells & notes.places(digit),
            Goal::Sum(sum, ..) => sum.cells() & notes.open_cells(),
        }
    }

    fn holds(self, notes: &Notes) -> bool {
        match self {
            Goal::Naked(cell) => notes.digits(cell).len() == 1,
            Goal::Hidden(..) => self.reads(notes).len() == 1,
            Goal::Sum(sum, technique, cell) => {
                left(notes, &sum.ruled_out(notes, technique), cell).len() == 1
            }
        }
    }

    fn step(self, notes: &Notes) -> Option<Step> {
        match self {
            Goal::Naked(cell) => singles::naked_at(notes, cell),
            Goal::Hidden(house, digit) => singles::hidden_in(notes, house, digit),
            Goal::Sum(sum, technique, cell) => sum.placing(notes, technique, cell),
        }
    }
}
