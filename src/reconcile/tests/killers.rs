//! Cages and sums.

use super::*;
use crate::sudoku::Cage;
use crate::vision::evidence::CageEvidence;

fn killer() -> Puzzle {
    Puzzle::only_one_in(include_bytes!("../../../samples/killer.txt")).unwrap()
}

fn pictured(puzzle: &Puzzle) -> Evidence {
    let mut evidence = clear_evidence(&puzzle.givens);
    evidence.signs.killer = 1.0 - TINY;
    let sure = |is_so: bool| if is_so { 1.0 - TINY } else { TINY };
    for cage in puzzle.layout.cages() {
        for cell in cage.cells {
            let walls = [cell.shifted(0, 1), cell.shifted(1, 0)]
                .map(|next| sure(!next.is_some_and(|next| cage.cells.has(next))));
            let sums = Vec::from_iter(cage.sum.map(|sum| (sum, 1.0)));
            let has_sum = sure(cell == cage.first());
            at(&mut evidence, cell).cage = Some(CageEvidence { walls, has_sum, sums });
        }
    }
    evidence
}

fn cage_at(evidence: &mut Evidence, cell: Cell) -> &mut CageEvidence {
    at(evidence, cell).cage.as_mut().unwrap()
}

fn with_sum(cage: &Cage, odds_of_one_more: f32) -> Evidence {
    let (mut evidence, sum) = (pictured(&killer()), cage.sum.unwrap());
    let misread = odds_of_one_more / (1.0 + odds_of_one_more);
    cage_at(&mut evidence, cage.first()).sums = vec![(sum + 1, misread), (sum, 1.0 - misread)];
    evidence
}

#[test]
fn the_total_corrects_any_one_unclear_sum_and_says_so() {
    assert_eq!(unpinned(&pictured(&killer())).puzzle, killer());
    for cage in killer().layout.cages().iter().step_by(3) {
        let read = unpinned(&with_sum(cage, 9.0));
        assert_eq!(read.puzzle, killer());
        assert_eq!(Vec::from_iter(read.cage_corrections.iter().map(|c| c.used)), [*cage]);
    }
}

#[test]
fn a_missed_wall_is_put_back_between_two_sums() {
    let (truth, mut evidence) = (killer(), pictured(&killer()));
    let is_last = |cell: &Cell| {
        truth.layout.cage_of(*cell) != truth.layout.cage_of(nth(usize::from(cell.x) + 1))
    };
    cage_at(&mut evidence, (0..8).map(nth).find(is_last).unwrap()).walls[0] = 0.1;
    let read = unpinned(&evidence);
    assert_eq!((read.puzzle, read.cage_corrections.len()), (truth, 2));
}

#[test]
fn a_sum_that_is_surely_misread_is_asked_about_and_never_blamed_on_the_puzzle() {
    let cage = killer().layout.cages()[4];
    let evidence = with_sum(&cage, 3e5);
    let read = unpinned(&evidence);
    assert_eq!((status(&read), read.ask), (Status::Uncertain, Some(cage.first())));
    let pins = Pins { cages: vec![cage], asked: read.puzzle.uncertain, ..Pins::default() };
    assert_eq!(reconcile(&evidence, &read.puzzle.layout, &pins).puzzle, killer());
}

#[test]
fn digits_of_one_style_are_givens_if_the_cages_need_them() {
    let rows = solution().shape().cells().filter(|cell| cell.x == 0);
    let row =
        |first: Cell| Cage { sum: Some(45), cells: Shape::CLASSIC.matching(|c| c.y == first.y) };
    let layout = Layout::CLASSIC.changed(|rules| rules.cages = rows.map(row).collect()).unwrap();
    let read_with = |given: f32| {
        let mut evidence = pictured(&Puzzle::new(layout.clone(), givens()));
        evidence.signs.swapped = 1.0 - given;
        unpinned(&evidence).solution()
    };
    assert_eq!([read_with(0.1), read_with(TINY)], [Some(solution()), None]);
}

#[test]
fn small_sums_are_named_as_the_cause() {
    let mut evidence = with_sum(&killer().layout.cages()[4], 3e5);
    evidence.signs.small_sums = 1.0;
    assert_eq!(unpinned(&evidence).doubt, Some(Reason::SmallSums));
}

#[test]
fn corner_marks_that_pass_for_sums_make_no_killer() {
    let mut marked = evidence(&[]);
    marked.signs.killer = 0.8;
    for (index, seen) in marked.cells.iter_mut().flatten().enumerate() {
        let has_sum = if seen.empty > 0.5 && index % 3 == 0 { 0.9 } else { 0.01 };
        seen.cage =
            Some(CageEvidence { walls: [0.9; 2], has_sum, sums: vec![(index % 8 + 1, 1.0)] });
    }
    assert_eq!(unpinned(&marked).puzzle, Puzzle::new(Layout::CLASSIC, givens()));
}

#[test]
fn many_unclear_sums_are_read_as_their_cages_allow_and_reported() {
    let (truth, mut evidence) = (killer(), pictured(&killer()));
    let pairs = Vec::from_iter(truth.layout.cages().iter().filter(|cage| cage.cells.len() == 2));
    for cage in &pairs {
        cage_at(&mut evidence, cage.first()).sums = vec![(41, 0.95), (cage.sum.unwrap(), 0.05)];
    }
    let read = unpinned(&evidence);
    assert!(pairs.len() > 5);
    assert_eq!(Vec::from_iter(read.cage_corrections.iter().map(|c| &c.used)), pairs);
    assert_eq!(read.puzzle, truth);
}

#[test]
fn entries_help_to_read_unclear_sums_and_never_overrule_a_clear_one() {
    let truth = killer();
    let solution = truth.layout.only_solution(&truth.givens, Effort::FULL).unwrap();
    let mut blurred = pictured(&truth);
    for cage in truth.layout.cages() {
        let sum = cage.sum.unwrap();
        cage_at(&mut blurred, cage.first()).sums = vec![(sum + 1, 0.7), (sum, 0.3)];
    }
    assert_eq!(unpinned(&blurred).solution(), None);
    let filled_in = |mut evidence: Evidence, written: fn(Digit) -> u8| {
        for (cell, digit) in solution.digits().filter(|(cell, _)| truth.givens[*cell].is_none()) {
            let cage = at(&mut evidence, cell).cage.take();
            *at(&mut evidence, cell) = CellEvidence { cage, ..entry(&[(written(digit), 1.0)]) };
        }
        unpinned(&evidence).solution()
    };
    assert_eq!(filled_in(blurred, Digit::value), Some(solution.clone()));
    assert_eq!(filled_in(pictured(&truth), |digit| 10 - digit.value()), Some(solution));
}

#[test]
fn a_solution_is_not_trusted_while_about_as_likely_readings_are_untried() {
    let mut evidence = pictured(&killer());
    for cage in killer().layout.cages() {
        let sum = cage.sum.unwrap();
        // Only one other sum each, and none lower, so that no rival is ever found.
        cage_at(&mut evidence, cage.first()).sums = vec![(sum, 0.55), (sum + 1, 0.45)];
    }
    assert_eq!(unpinned(&evidence).doubt, Some(Reason::Cages));
}

#[test]
fn a_small_grid_with_few_cages_is_not_solved_by_a_corrected_sum() {
    let truth = Puzzle::only_one_in(b"#C cages 4:r1c1,r2c1\n..34\n3412\n..43\n4321").unwrap();
    let solution_with = |sums: Vec<(usize, f32)>| {
        let mut evidence = pictured(&truth);
        cage_at(&mut evidence, cell("r1c1")).sums = sums;
        reconcile(&evidence, &truth.layout, &Pins::default()).solution()
    };
    assert!(solution_with(vec![(4, 1.0)]).is_some());
    assert_eq!(solution_with(vec![(7, 0.8), (4, 0.2)]), None);
}

#[test]
fn a_cage_that_contradicts_proper_givens_is_not_dropped() {
    let solution_with = |sum: usize| {
        let row = |y| Cage { sum: Some(45), cells: Shape::CLASSIC.matching(|cell| cell.y == y) };
        let pair = Cage { sum: Some(sum), cells: Cells::from_iter(["r1c4", "r1c5"].map(cell)) };
        let cages = [pair, row(1), row(2), row(3)];
        let layout = Layout::CLASSIC.changed(|rules| rules.cages = cages.to_vec()).unwrap();
        unpinned(&pictured(&Puzzle::new(layout, givens()))).solution()
    };
    assert_eq!([9, 12].map(solution_with), [Some(solution()), None]);
}

#[test]
fn a_small_killer_is_corrected_only_where_the_picture_is_unclear() {
    let cages = "3:r1c1,r1c2 7:r1c3,r1c4 7:r2c1,r2c2 3:r2c3,r2c4 3:r3c1,r3c2 7:r3c3,r3c4 7:r4c1,r4c2 3:r4c3,r4c4";
    let file = format!("#C cages {cages}\n1.3.\n3.1.\n....\n....");
    let truth = Puzzle::only_one_in(file.as_bytes()).unwrap();
    let is_solved = |right: f32| {
        let mut evidence = pictured(&truth);
        cage_at(&mut evidence, cell("r1c1")).sums = vec![(4, 1.0 - right), (3, right)];
        reconcile(&evidence, &truth.layout, &Pins::default()).solution().is_some()
    };
    assert_eq!([0.1, 2e-4].map(is_solved), [true, false]);
}

#[test]
fn a_cage_is_not_corrected_to_make_up_for_an_unseen_given() {
    // Without the given in r1c1, the true sum leaves several solutions, and 14 leaves one.
    let cage = Cage { sum: Some(11), cells: Cells::from_iter(["r4c4", "r4c5"].map(cell)) };
    let layout = Layout::CLASSIC.changed(|rules| rules.cages = vec![cage]).unwrap();
    let is_solved = |corner: CellEvidence| {
        let mut evidence = pictured(&Puzzle::new(layout.clone(), givens()));
        cage_at(&mut evidence, cage.first()).sums = vec![(11, 0.7), (14, 0.3)];
        *at(&mut evidence, cell("r1c1")) = corner;
        unpinned(&evidence).is_solved()
    };
    assert_eq!([blank(), unseen()].map(is_solved), [true, false]);
}
