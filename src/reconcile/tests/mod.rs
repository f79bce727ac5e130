//! Reconciling made-up evidence, in place of the models'.

mod killers;
mod positions;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::sudoku::{Puzzle, Regions, Shape, Status};
use crate::vision::evidence::{CellEvidence, Signs};

const PUZZLE: &str =
    "7.5..4..2.9..3..6......7..51.3.......8.....3.......4.86..4......3..8..5.4..5..2.7";
const TINY: f32 = 1e-6;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn givens() -> Grid {
    Grid::from_classic_line(PUZZLE).unwrap()
}

fn solution() -> Grid {
    Layout::CLASSIC.only_solution(&givens(), Effort::FULL).unwrap()
}

/// `roles` are empty, given, entry and unseen.
fn seen(roles: [f32; 4], digits: &[(u8, f32)]) -> CellEvidence {
    let [empty, given, entry, unseen] = roles.map(|probability| probability.max(TINY));
    let mut cell =
        CellEvidence { empty, given, entry, unseen, digits: vec![TINY; 9], ..Default::default() };
    digits
        .iter()
        .for_each(|&(digit, probability)| cell.digits[usize::from(digit - 1)] = probability);
    if digits.is_empty() { CellEvidence { digits: vec![1.0 / 9.0; 9], ..cell } } else { cell }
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
    let mut evidence = clear_evidence(&givens());
    changes.iter().for_each(|(name, seen)| *at(&mut evidence, cell(name)) = seen.clone());
    evidence
}

fn clear_evidence(givens: &Grid) -> Evidence {
    let count = givens.shape().digit_count();
    let of_cell = |given: &Option<Digit>| {
        let digits = (0..count).map(|index| {
            given.map_or(1.0 / count as f32, |d| f32::from(d.index() == index).max(TINY))
        });
        CellEvidence {
            digits: digits.collect(),
            ..if given.is_some() { self::given(&[]) } else { blank() }
        }
    };
    let rows = givens.values().chunks(givens.shape().side());
    Evidence {
        cells: rows.map(|row| row.iter().map(of_cell).collect()).collect(),
        signs: Signs::default(),
    }
}

fn at(evidence: &mut Evidence, cell: Cell) -> &mut CellEvidence {
    &mut evidence.cells[usize::from(cell.y)][usize::from(cell.x)]
}

fn nth(index: usize) -> Cell {
    Shape::CLASSIC.cells().nth(index).unwrap()
}

fn unpinned(evidence: &Evidence) -> Reconciled {
    reconcile(evidence, &Layout::CLASSIC, &Pins::default())
}

fn reconciled(changes: &[(&str, CellEvidence)]) -> Reconciled {
    unpinned(&evidence(changes))
}

fn status(read: &Reconciled) -> Status {
    read.puzzle.solve(2, Effort::FULL).status
}

/// A given, its digit, and another digit with which the puzzle has one solution too.
fn rival() -> (Cell, u8, u8) {
    let others = |(cell, own): (Cell, Digit)| {
        Shape::CLASSIC.digits().iter().filter(move |&d| d != own).map(move |d| (cell, own, d))
    };
    let is_proper = |&(cell, _, d): &(Cell, Digit, Digit)| {
        Layout::CLASSIC.is_proper(&givens().with(cell, Some(d)))
    };
    let (cell, own, other) = givens().digits().flat_map(others).find(is_proper).unwrap();
    (cell, own.value(), other.value())
}

#[test]
fn the_rules_correct_an_unclear_given_and_never_a_clear_one() {
    // No other digit there makes a proper puzzle.
    let read = reconciled(&[("r1c3", given(&[(2, 0.7), (5, 0.3)]))]);
    assert_eq!((read.puzzle.givens, read.doubt), (givens(), None));
    assert_eq!(
        read.corrections,
        [Correction { cell: cell("r1c3"), read: Digit::new(2), used: Digit::new(5) }]
    );
    assert_eq!(status(&reconciled(&[("r1c3", given(&[(2, 1.0)]))])), Status::Conflict);
}

#[test]
fn an_unlikely_digit_is_used_only_as_a_clear_second_choice() {
    let doubt = |digits: &[(u8, f32)]| reconciled(&[("r1c3", given(digits))]).doubt;
    assert_eq!(doubt(&[(2, 0.98), (5, 0.02)]), None);
    assert_eq!(doubt(&[(2, 0.9), (5, 0.02), (4, 0.04), (7, 0.04)]), Some(Reason::Illegible));
}

#[test]
fn every_doubt_is_named_at_once() {
    let (ambiguous, own, other) = rival();
    let outside = CellEvidence { is_outside: true, ..unseen() };
    let read = reconciled(&[
        (&ambiguous.to_string(), given(&[(other, 0.6), (own, 0.4)])),
        ("r9c9", outside.clone()),
        ("r9c7", outside),
    ]);
    assert_eq!(read.doubt, Some(Reason::OutsideFrame));
    assert!([ambiguous, cell("r9c9"), cell("r9c7")].iter().all(|c| read.puzzle.uncertain.has(*c)));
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
        (Some(Reason::Hidden), vec![cell("r1c1")])
    );
}

#[test]
fn an_entry_never_stands_in_for_a_missing_given() {
    assert_eq!(status(&reconciled(&[("r1c1", entry(&[(7, 1.0)]))])), Status::Multiple);
    let maybe_given = reconciled(&[("r1c1", seen([0.0, 0.01, 0.99, 0.0], &[(7, 1.0)]))]);
    assert!(maybe_given.puzzle.uncertain.has(cell("r1c1")));
}

#[test]
fn a_clear_entry_is_taken_as_written_and_an_unclear_one_is_not_judged() {
    let read = reconciled(&[("r1c2", entry(&[(1, 1.0)])), ("r1c4", entry(&[(3, 0.8), (8, 0.2)]))]);
    assert_eq!(read.puzzle.mistakes(&solution()), Cells::of(cell("r1c2")));
    assert_eq!(Vec::from_iter(read.puzzle.unclear_entries), [cell("r1c4")]);
}

#[test]
fn an_entry_that_looks_a_little_like_the_right_digit_is_flagged_and_not_accused() {
    let with_a_trace_of = |other| reconciled(&[("r1c2", entry(&[(1, 0.9996), (other, 0.0004)]))]);
    assert_eq!(with_a_trace_of(6).puzzle.unclear_entries, Cells::of(cell("r1c2")));
    assert_eq!(with_a_trace_of(7).puzzle.mistakes(&solution()), Cells::of(cell("r1c2")));
}

#[test]
fn styles_that_may_be_swapped_are_settled_by_which_has_one_solution() {
    let mut swapped = evidence(&[("r1c2", entry(&[(6, 1.0)])), ("r1c4", entry(&[(8, 1.0)]))]);
    swapped.cells.iter_mut().flatten().for_each(|c| (c.given, c.entry) = (c.entry, c.given));
    swapped.signs.swapped = 0.2;
    assert_eq!(unpinned(&swapped).puzzle.givens, givens());
}

#[test]
fn unclear_roles_are_no_doubt_while_every_digit_fits() {
    let mut alike = evidence(&[]);
    for seen in alike.cells.iter_mut().flatten().filter(|seen| seen.given > 0.5) {
        (seen.given, seen.entry) = (0.7, 0.3);
    }
    let read = unpinned(&alike);
    assert_eq!((read.solution(), read.unclear), (Some(solution()), Cells::NONE));
}

#[test]
fn digits_that_all_look_alike_are_tried_as_givens_together() {
    let mut alike = evidence(&[]);
    for seen in alike.cells.iter_mut().flatten().filter(|seen| seen.given > 0.5) {
        (seen.given, seen.entry) = (0.4, 0.6);
    }
    assert_eq!(unpinned(&alike).solution(), Some(solution()));
}

#[test]
fn a_full_grid_in_one_style_is_a_printed_solution() {
    let mut full = evidence(&[]);
    for (cell, digit) in solution().digits() {
        let share = if givens()[cell].is_some() { 0.8 } else { 0.15 };
        *at(&mut full, cell) = seen([0.0, share, 1.0 - share, 0.0], &[(digit.value(), 1.0)]);
    }
    assert_eq!(unpinned(&full).puzzle.givens, solution());
}

#[test]
fn a_damaged_given_is_never_erased_without_a_word() {
    let damaged = seen([0.02, 0.98, 0.0, 0.0], &[(7, 0.9), (5, 0.1)]);
    assert!(reconciled(&[("r1c2", damaged)]).puzzle.uncertain.has(cell("r1c2")));
}

#[test]
fn a_damaged_given_is_not_passed_off_as_the_only_entry() {
    let damaged = seen([0.0, 0.9, 0.1, 0.0], &[(7, 0.9), (5, 0.1)]);
    assert!(reconciled(&[("r1c2", damaged.clone())]).puzzle.uncertain.has(cell("r1c2")));
    let played = reconciled(&[("r1c2", damaged), ("r1c4", entry(&[(8, 1.0)]))]);
    assert_eq!(played.solution(), Some(solution()));
}

#[test]
fn shading_never_changes_a_classic_answer() {
    let mut shaded = evidence(&[]);
    (shaded.signs.diagonal, shaded.signs.hyper) = (0.99, 0.99);
    let read = unpinned(&shaded);
    assert_eq!((read.puzzle.layout.clone(), read.solution()), (Layout::CLASSIC, Some(solution())));
}

#[test]
fn a_small_grid_is_not_solved_under_diagonals_that_are_merely_hinted_at() {
    let truth = Puzzle::only_one_in(&b"2x2x:1_2f3g"[..]).unwrap();
    let plain = truth.layout.changed(|rules| rules.diagonal = false).unwrap();
    assert!(truth.layout.is_proper(&truth.givens) && !plain.is_proper(&truth.givens));
    let is_solved = |diagonal: f32| {
        let signs = Signs { diagonal, ..Signs::default() };
        let picture = Evidence { signs, ..clear_evidence(&truth.givens) };
        reconcile(&picture, &plain, &Pins::default()).is_solved()
    };
    assert_eq!([0.2, 0.9].map(is_solved), [false, true]);
}

#[test]
fn a_jigsaw_with_unsound_borders_is_never_solved_under_boxes() {
    let mut jigsaw = evidence(&[]);
    jigsaw.signs.jigsaw = 0.99;
    let lopsided = Regions::boxes(Shape::CLASSIC).joining(cell("r1c4"), cell("r1c3"));
    for (cell, seen) in Shape::CLASSIC.cells().zip(jigsaw.cells.iter_mut().flatten()) {
        seen.borders = [cell.shifted(0, 1), cell.shifted(1, 0)]
            .map(|next| f32::from(next.is_none_or(|n| lopsided.of(n) != lopsided.of(cell))));
    }
    assert_eq!(unpinned(&jigsaw).doubt, Some(Reason::Regions));
    jigsaw.signs.jigsaw = 0.9;
    assert_eq!(unpinned(&jigsaw).solution(), Some(solution()), "a mere hint yields to the givens");
}

#[test]
fn a_misread_border_is_overruled_where_one_layout_fits() {
    let text = "9j:6j1_2g7c4_6_5_5_6a4_2b3_1d5d1_4b3_9a5_8_8_9_6c1g8_2j3,\
        bcda_a__aac_ba___aa_c_a_aaaa_bbcfdaacbaaa_aada_aaca_bcca__dc";
    let truth = Puzzle::only_one_in(text.as_bytes()).unwrap();
    let (regions, mut jigsaw) = (truth.layout.rules().regions_or_boxes(), evidence(&[]));
    jigsaw.signs.jigsaw = 0.99;
    for (cell, seen) in Shape::CLASSIC.cells().zip(jigsaw.cells.iter_mut().flatten()) {
        *seen = truth.givens[cell].map_or(blank(), |digit| given(&[(digit.value(), 1.0)]));
        let is_wall = |next: Option<Cell>| next.is_none_or(|n| regions.of(n) != regions.of(cell));
        seen.borders = [cell.shifted(0, 1), cell.shifted(1, 0)]
            .map(|next| if is_wall(next) { 0.99 } else { 0.1 });
    }
    for index in (0..72).filter(|&i| regions.of(nth(i)) != regions.of(nth(i + 9))) {
        let mut misread = jigsaw.clone();
        at(&mut misread, nth(index)).borders[1] = 0.05;
        assert_eq!(unpinned(&misread).puzzle, truth, "{index}");
    }
}

#[test]
fn faint_borders_are_in_doubt_if_two_cells_may_be_in_each_others_region() {
    // The regions settle which of the four empty cells hold a 7, and which a 9.
    let givens =
        "687423159934851726521..6834165247983872139465748315692493568271319682547256..4318";
    let letters =
        "aaaabbcccaabbbbcccaaabdbeccfffddbecegffdddeeegffhhdiiegffhddiieggghhhiieggghhhiii";
    let regions = Regions::from_letters(letters, Shape::CLASSIC).unwrap();
    let swapped = Cells::of(cell("r3c4")) | Cells::of(cell("r3c5"));
    let read_with = |around_them: f32| {
        let mut jigsaw = clear_evidence(&Grid::from_classic_line(givens).unwrap());
        jigsaw.signs.jigsaw = 0.99;
        for (own, seen) in Shape::CLASSIC.cells().zip(jigsaw.cells.iter_mut().flatten()) {
            seen.borders = [own.shifted(0, 1), own.shifted(1, 0)].map(|next| {
                let next = next.unwrap_or(own);
                let sureness =
                    if swapped.has(own) || swapped.has(next) { around_them } else { 0.999 };
                if regions.of(own) == regions.of(next) { 1.0 - sureness } else { sureness }
            });
        }
        unpinned(&jigsaw)
    };
    assert!(read_with(0.99).is_solved());
    let faint = read_with(0.6);
    assert_eq!((faint.doubt, faint.puzzle.uncertain), (Some(Reason::Regions), swapped));
}

#[test]
fn a_damaged_given_and_a_wrong_entry_in_print_give_no_wrong_solution() {
    let (givens, solution, mut tried) = (givens(), solution(), 0);
    for (damaged, digit) in givens.digits() {
        for wrong in Shape::CLASSIC.cells().filter(|&cell| givens[cell].is_none()) {
            let misread = |other: &Digit| givens.with(damaged, None).with(wrong, Some(*other));
            let misleads = |other: &Digit| {
                let found = Layout::CLASSIC.only_solution(&misread(other), Effort::FULL);
                found.is_some_and(|found| found[damaged] != solution[damaged])
            };
            for other in Shape::CLASSIC.digits().iter().filter(misleads) {
                let mut picture = clear_evidence(&misread(&other));
                for roles in [[0.4, 0.3, 0.3, 0.0], [0.6, 0.35, 0.05, 0.0]] {
                    *at(&mut picture, damaged) = seen(roles, &[(digit.value(), 1.0)]);
                    assert_eq!(unpinned(&picture).solution(), None, "{damaged} {wrong}");
                }
                tried += 1;
            }
        }
    }
    assert!(tried > 0);
}

#[test]
fn two_views_that_disagree_leave_the_cell_in_doubt() {
    let (ambiguous, _, other) = rival();
    let mixed =
        evidence(&[]).mixed_with(&evidence(&[(&ambiguous.to_string(), given(&[(other, 1.0)]))]));
    assert!(unpinned(&mixed).puzzle.uncertain.has(ambiguous));
}

#[test]
fn any_layout_is_corrected_and_doubted_alike() {
    let samurai = include_str!("../../../samples/samurai.txt");
    for text in
        ["2x3:1_2_3c6a5c4b6d6b1c3a6c1_5_4", include_str!("../../../samples/killer.txt"), samurai]
    {
        let truth = Puzzle::only_one_in(text.as_bytes()).unwrap();
        let solution = truth.layout.only_solution(&truth.givens, Effort::FULL).unwrap();
        let read = |evidence: &Evidence| reconcile(evidence, &truth.layout, &Pins::default());
        assert_eq!(read(&clear_evidence(&truth.givens)).puzzle, truth);

        let [first, second] = [0, 1].map(|x| Cell { y: 0, x });
        let mut givens = truth.givens.with(first, solution[first]);
        givens[second] = solution[second];
        let mut smudged = clear_evidence(&givens);
        let digits = &mut at(&mut smudged, first).digits;
        [digits[solution[first].unwrap().index()], digits[solution[second].unwrap().index()]] =
            [0.3, 0.7];
        let corrected = read(&smudged);
        assert_eq!((corrected.solution(), corrected.corrections.len()), (Some(solution), 1));

        let mut covered = clear_evidence(&truth.givens);
        for seen in covered.cells.iter_mut().flatten() {
            (seen.empty, seen.given, seen.unseen) = (TINY, TINY, 1.0);
        }
        // A killer's cages need no given.
        assert_eq!(read(&covered).doubt.is_some(), truth.layout.cages().is_empty());
    }
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// The evidence may favour anything, but always gives the truth a fair chance.
    #[test]
    fn whatever_is_named_and_truthfully_set_leads_to_the_true_solution(
        written in prop::collection::vec((0..81usize, prop::option::weighted(0.2, 1..=9u8)), 0..30),
        flaws in prop::collection::vec((0..81usize, 0..4, 1..=9u8, 0.15..0.9f32), 1..5),
    ) {
        let (mut picture, mut entries) = (evidence(&[]), Grid::blank(Shape::CLASSIC));
        let mut cells = picture.cells.concat();
        for (index, slip) in written.into_iter().filter(|w| givens()[nth(w.0)].is_none()) {
            let digit = slip.and_then(Digit::new).or(solution()[nth(index)]).unwrap();
            (entries[nth(index)], cells[index]) = (Some(digit), entry(&[(digit.value(), 1.0)]));
        }
        let truth = cells.clone();
        for (index, kind, digit, chance) in flaws {
            let (own, rest) = (truth[index].clone(), 1.0 - chance);
            let lookalike = match kind {
                0 => { cells[index] = unseen(); continue }
                1 => given(&[(digit, 1.0)]),
                2 => CellEvidence { given: own.entry, entry: own.given, ..own.clone() },
                _ => CellEvidence { digits: own.digits.clone(), ..blank() },
            };
            let mix = |part: &dyn Fn(&CellEvidence) -> f32| chance * part(&own) + rest * part(&lookalike);
            let digits = (0..9).map(|i| mix(&|c| c.written() * c.digits[i]) / mix(&|c| c.written())).collect();
            cells[index] = CellEvidence { empty: mix(&|c| c.empty), given: mix(&|c| c.given), entry: mix(&|c| c.entry), digits, ..own.clone() };
        }
        picture.cells = cells.chunks(9).map(<[_]>::to_vec).collect();

        let mut pins = Pins::default();
        let read = loop {
            let (read, before) = (reconcile(&picture, &Layout::CLASSIC, &pins), pins.cells.len());
            let true_pin = |c: Cell| givens()[c].map(Pin::Given).or(entries[c].map(Pin::Entry)).unwrap_or(Pin::Blank);
            pins.cells.extend(read.puzzle.uncertain.iter().map(|cell| (cell, true_pin(cell))));
            if pins.cells.len() == before {
                break read;
            }
        };
        prop_assert_eq!(read.solution(), Some(solution()));
    }
}
