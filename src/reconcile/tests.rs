//! Reconciling made-up evidence, in place of the models'.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::sudoku::{Regions, Rules, Status};
use crate::vision::evidence::{CellEvidence, Signs};

const PUZZLE: &str =
    "7.5..4..2.9..3..6......7..51.3.......8.....3.......4.86..4......3..8..5.4..5..2.7";
const TINY: f32 = 1e-6;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn givens() -> Grid {
    PUZZLE.parse().unwrap()
}

fn solution() -> Grid {
    givens().solutions().next().unwrap()
}

/// `roles` are empty, given, entry and unseen.
fn seen(roles: [f32; 4], digits: &[(u8, f32)]) -> CellEvidence {
    let [empty, given, entry, unseen] = roles.map(|probability| probability.max(TINY));
    let mut cell =
        CellEvidence { empty, given, entry, unseen, digits: [TINY; 9], ..Default::default() };
    digits
        .iter()
        .for_each(|&(digit, probability)| cell.digits[usize::from(digit - 1)] = probability);
    if digits.is_empty() { CellEvidence { digits: [1.0 / 9.0; 9], ..cell } } else { cell }
}

fn given(digits: &[(u8, f32)]) -> CellEvidence {
    seen([0.0, 1.0, 0.0, 0.0], digits)
}

fn entry(digits: &[(u8, f32)]) -> CellEvidence {
    seen([0.0, 0.0, 1.0, 0.0], digits)
}

fn blank() -> CellEvidence {
    seen([1.0, 0.0, 0.0, 0.0], &[])
}

fn unseen() -> CellEvidence {
    seen([0.0, 0.0, 0.0, 1.0], &[])
}

fn evidence(changes: &[(&str, CellEvidence)]) -> Evidence {
    let mut evidence = Evidence { cells: [[blank(); 9]; 9], signs: Signs::default() };
    let cells = evidence.cells.as_flattened_mut();
    givens().digits().for_each(|(cell, digit)| cells[cell.index()] = given(&[(digit.get(), 1.0)]));
    changes.iter().for_each(|(name, seen)| cells[cell(name).index()] = *seen);
    evidence
}

fn reconciled(changes: &[(&str, CellEvidence)]) -> Reconciled {
    reconcile(&evidence(changes), &Pins::default())
}

fn status(read: &Reconciled) -> Status {
    read.puzzle.solve(2).status
}

/// A given, its digit, and another digit with which the puzzle has one solution too.
fn rival() -> (Cell, u8, u8) {
    let others = |(cell, own): (Cell, Digit)| {
        Digit::all().filter(move |&d| d != own).map(move |d| (cell, own, d))
    };
    let is_proper = |&(cell, _, d): &(Cell, Digit, Digit)| {
        Rules::CLASSIC.only_solution(&givens().with(cell, Some(d))).is_some()
    };
    let (cell, own, other) = givens().digits().flat_map(others).find(is_proper).unwrap();
    (cell, own.get(), other.get())
}

#[test]
fn the_rules_correct_an_unclear_given_and_never_a_clear_one() {
    let read = reconciled(&[("r1c1", given(&[(2, 0.7), (7, 0.3)]))]);
    assert_eq!((read.puzzle.givens, read.doubt), (givens(), None));
    assert_eq!(
        read.corrections,
        [Correction { cell: cell("r1c1"), read: Digit::new(2), used: Digit::new(7) }]
    );
    assert_eq!(status(&reconciled(&[("r1c1", given(&[(2, 1.0)]))])), Status::Conflict);
}

#[test]
fn every_doubt_is_named_at_once() {
    let (ambiguous, own, other) = rival();
    let outside = CellEvidence { is_outside: true, ..unseen() };
    let read = reconciled(&[
        (&ambiguous.to_string(), given(&[(other, 0.6), (own, 0.4)])),
        ("r9c9", outside),
        ("r9c7", outside),
    ]);
    assert_eq!(read.doubt, Some(Doubt::OutsideFrame));
    assert!(
        [ambiguous, cell("r9c9"), cell("r9c7")].iter().all(|c| read.puzzle.uncertain.contains(c))
    );
}

#[test]
fn an_unseen_cell_is_a_doubt_only_if_the_solution_needs_it() {
    let harmless = reconciled(&[("r1c2", unseen())]);
    assert_eq!(
        (harmless.solution(), harmless.unclear),
        (Some(solution()), Cells::of(cell("r1c2")))
    );
    let needed = reconciled(&[("r1c1", unseen())]);
    assert_eq!(
        (needed.doubt, Vec::from_iter(needed.puzzle.uncertain)),
        (Some(Doubt::Hidden), vec![cell("r1c1")])
    );
}

#[test]
fn an_entry_never_stands_in_for_a_missing_given() {
    assert_eq!(status(&reconciled(&[("r1c1", entry(&[(7, 1.0)]))])), Status::Multiple);
    let maybe_given = reconciled(&[("r1c1", seen([0.0, 0.1, 0.9, 0.0], &[(7, 1.0)]))]);
    assert!(maybe_given.puzzle.uncertain.contains(&cell("r1c1")));
}

#[test]
fn a_clear_entry_is_taken_as_written_and_an_unclear_one_is_not_judged() {
    let read = reconciled(&[("r1c2", entry(&[(1, 1.0)])), ("r1c4", entry(&[(3, 0.8), (8, 0.2)]))]);
    assert_eq!(read.puzzle.check(&solution()).mistakes, [cell("r1c2")]);
    assert_eq!(Vec::from_iter(read.puzzle.unclear_entries), [cell("r1c4")]);
}

#[test]
fn styles_that_may_be_swapped_are_settled_by_which_has_one_solution() {
    let mut swapped = evidence(&[("r1c2", entry(&[(6, 1.0)])), ("r1c4", entry(&[(8, 1.0)]))]);
    swapped
        .cells
        .as_flattened_mut()
        .iter_mut()
        .for_each(|c| (c.given, c.entry) = (c.entry, c.given));
    swapped.signs.swapped = 0.2;
    assert_eq!(reconcile(&swapped, &Pins::default()).puzzle.givens, givens());
}

#[test]
fn unclear_roles_are_no_doubt_while_every_digit_fits() {
    let mut alike = evidence(&[]);
    for seen in alike.cells.as_flattened_mut().iter_mut().filter(|seen| seen.given > 0.5) {
        (seen.given, seen.entry) = (0.7, 0.3);
    }
    let read = reconcile(&alike, &Pins::default());
    assert_eq!((read.solution(), read.unclear), (Some(solution()), Cells::NONE));
}

#[test]
fn digits_that_all_look_alike_are_tried_as_givens_together() {
    let mut alike = evidence(&[]);
    for seen in alike.cells.as_flattened_mut().iter_mut().filter(|seen| seen.given > 0.5) {
        (seen.given, seen.entry) = (0.4, 0.6);
    }
    assert_eq!(reconcile(&alike, &Pins::default()).solution(), Some(solution()));
}

#[test]
fn a_full_grid_in_one_style_is_a_printed_solution() {
    let mut full = evidence(&[]);
    for (cell, digit) in solution().digits() {
        let share = if givens()[cell].is_some() { 0.8 } else { 0.15 };
        full.cells.as_flattened_mut()[cell.index()] =
            seen([0.0, share, 1.0 - share, 0.0], &[(digit.get(), 1.0)]);
    }
    assert_eq!(reconcile(&full, &Pins::default()).puzzle.givens, solution());
}

#[test]
fn a_damaged_given_is_never_erased_without_a_word() {
    let damaged = seen([0.02, 0.98, 0.0, 0.0], &[(7, 0.9), (5, 0.1)]);
    assert!(reconciled(&[("r1c2", damaged)]).puzzle.uncertain.contains(&cell("r1c2")));
}

#[test]
fn shading_never_changes_a_classic_answer() {
    let mut shaded = evidence(&[]);
    (shaded.signs.diagonal, shaded.signs.hyper) = (0.99, 0.99);
    let read = reconcile(&shaded, &Pins::default());
    assert_eq!((read.puzzle.rules, read.solution()), (Rules::CLASSIC, Some(solution())));
}

#[test]
fn a_jigsaw_with_unsound_borders_is_never_solved_under_boxes() {
    let mut jigsaw = evidence(&[]);
    jigsaw.signs.jigsaw = 0.99;
    let lopsided = Regions::BOXES.joining(cell("r1c4"), cell("r1c3"));
    for (cell, seen) in Cell::all().zip(jigsaw.cells.as_flattened_mut()) {
        seen.borders = cell
            .next_ones()
            .map(|next| f32::from(next.is_none_or(|n| lopsided.of(n) != lopsided.of(cell))));
    }
    assert_eq!(reconcile(&jigsaw, &Pins::default()).doubt, Some(Doubt::Regions));
}

#[test]
fn a_misread_border_is_overruled_where_one_layout_fits() {
    let text = "9j:6j1_2g7c4_6_5_5_6a4_2b3_1d5d1_4b3_9a5_8_8_9_6c1g8_2j3,\
        bcda_a__aac_ba___aa_c_a_aaaa_bbcfdaacbaaa_aada_aaca_bcca__dc";
    let truth = crate::sudoku::text::Reader::new(text.as_bytes()).next().unwrap().unwrap().puzzle;
    let (regions, mut jigsaw) = (truth.rules.regions_or_boxes(), evidence(&[]));
    jigsaw.signs.jigsaw = 0.99;
    for (cell, seen) in Cell::all().zip(jigsaw.cells.as_flattened_mut()) {
        *seen = truth.givens[cell].map_or(blank(), |digit| given(&[(digit.get(), 1.0)]));
        let is_wall = |next: Option<Cell>| next.is_none_or(|n| regions.of(n) != regions.of(cell));
        seen.borders = cell.next_ones().map(|next| if is_wall(next) { 0.99 } else { 0.1 });
    }
    for index in (0..72).filter(|&i| regions.of(Cell::at(i)) != regions.of(Cell::at(i + 9))) {
        let mut misread = jigsaw.clone();
        misread.cells.as_flattened_mut()[index].borders[1] = 0.05;
        assert_eq!(reconcile(&misread, &Pins::default()).puzzle, truth, "{index}");
    }
}

#[test]
fn two_sightings_that_disagree_leave_the_cell_in_doubt() {
    let (ambiguous, _, other) = rival();
    let mixed =
        evidence(&[]).mixed_with(&evidence(&[(&ambiguous.to_string(), given(&[(other, 1.0)]))]));
    assert!(reconcile(&mixed, &Pins::default()).puzzle.uncertain.contains(&ambiguous));
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// The evidence may favour anything, but always gives the truth a fair chance.
    #[test]
    fn whatever_is_named_and_truthfully_set_leads_to_the_true_solution(
        written in prop::collection::vec((0..81usize, prop::option::weighted(0.2, 1..=9u8)), 0..30),
        flaws in prop::collection::vec((0..81usize, 0..4, 1..=9u8, 0.15..0.9f32), 1..5),
    ) {
        let (mut picture, mut entries) = (evidence(&[]), Grid::EMPTY);
        let cells = picture.cells.as_flattened_mut();
        for (index, slip) in written.into_iter().filter(|w| givens()[Cell::at(w.0)].is_none()) {
            let digit = slip.and_then(Digit::new).or(solution()[Cell::at(index)]).unwrap();
            (entries[Cell::at(index)], cells[index]) = (Some(digit), entry(&[(digit.get(), 1.0)]));
        }
        let truth = Vec::from(&*cells);
        for (index, kind, digit, chance) in flaws {
            let (own, rest) = (truth[index], 1.0 - chance);
            let lookalike = match kind {
                0 => { cells[index] = unseen(); continue }
                1 => given(&[(digit, 1.0)]),
                2 => CellEvidence { given: own.entry, entry: own.given, ..own },
                _ => CellEvidence { digits: own.digits, ..blank() },
            };
            let mix = |part: &dyn Fn(&CellEvidence) -> f32| chance * part(&own) + rest * part(&lookalike);
            let digits = std::array::from_fn(|i| mix(&|c| c.written() * c.digits[i]) / mix(&|c| c.written()));
            cells[index] = CellEvidence { empty: mix(&|c| c.empty), given: mix(&|c| c.given), entry: mix(&|c| c.entry), digits, ..own };
        }

        let mut pins = Pins::default();
        let read = loop {
            let (read, before) = (reconcile(&picture, &pins), pins.cells.len());
            let true_pin = |c: Cell| givens()[c].map(Pin::Given).or(entries[c].map(Pin::Entry)).unwrap_or(Pin::Blank);
            pins.cells.extend(read.puzzle.uncertain.iter().map(|&cell| (cell, true_pin(cell))));
            if pins.cells.len() == before {
                break read;
            }
        };
        prop_assert_eq!(read.solution(), Some(solution()));
    }
}
