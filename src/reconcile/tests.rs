//! Reconciliation on made-up probabilities, in place of a model.

use super::*;
use crate::sudoku::Status;

const PUZZLE: &str =
    "7.5..4..2.9..3..6......7..51.3.......8.....3.......4.86..4......3..8..5.4..5..2.7";

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// Digit 0 is blank.
fn seen(is_printed: bool, values: &[(u8, f32)]) -> Evidence {
    let mut reading = Reading::default();
    for &(digit, probability) in values {
        match Digit::new(digit) {
            None => reading.blank = probability,
            Some(digit) if is_printed => reading.printed[digit.index()] = probability,
            Some(digit) => reading.handwritten[digit.index()] = probability,
        }
    }
    let mut evidence = Evidence { reading, ..Evidence::default() };
    evidence.ink.height = if is_printed { 0.5 } else { 0.7 };
    evidence
}

fn reconciled(changes: &[(&str, Evidence)]) -> Reconciled {
    let clear = |symbol: char| seen(true, &[(symbol.to_digit(10).unwrap_or(0) as u8, 1.0)]);
    let mut cells: Vec<Evidence> = PUZZLE.chars().map(clear).collect();
    changes.iter().for_each(|&(name, evidence)| cells[cell(name).index()] = evidence);
    reconcile(&cells).unwrap()
}

#[test]
fn a_doubtful_given_is_corrected_and_listed() {
    let result = reconciled(&[("r1c1", seen(true, &[(2, 0.8), (7, 0.2)]))]);
    assert_eq!((result.puzzle.givens.to_string().as_str(), result.doubt), (PUZZLE, None));
    let correction = Correction { cell: cell("r1c1"), read: Digit::new(2), used: Digit::new(7) };
    assert_eq!(result.corrections, [correction]);
}

#[test]
fn a_confident_given_is_never_overruled() {
    let result = reconciled(&[("r1c1", seen(true, &[(2, 0.999), (7, 0.001)]))]);
    assert_eq!((result.puzzle.solve(2).status, result.corrections), (Status::Conflict, vec![]));
}

#[test]
fn a_repeat_among_handwriting_is_doubted_rather_than_called_a_misprint() {
    let [six, eight, one] = [6, 8, 1].map(|digit| seen(false, &[(digit, 1.0)]));
    let neat_seven = seen(true, &[(7, 1.0)]);
    let result = reconciled(&[("r1c2", six), ("r1c4", eight), ("r1c5", one), ("r1c7", neat_seven)]);
    assert_eq!(result.doubt, Some(Doubt::PrintOrHandwriting));
    assert_eq!(Vec::from_iter(result.puzzle.uncertain), [cell("r1c1"), cell("r1c7")]);
}

/// A given that is misread as a digit which also gives one solution.
fn treacherous_misreading() -> (String, Evidence) {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    let mut changes =
        puzzle.digits().flat_map(|(c, old)| Digit::all().map(move |new| (c, old, new)));
    let (place, old, new) = changes
        .find(|&(c, old, new)| old != new && puzzle.with(c, Some(new)).only_solution().is_some())
        .unwrap();
    (place.to_string(), seen(true, &[(new.get(), 0.97), (old.get(), 0.03)]))
}

#[test]
fn two_plausible_readings_with_different_solutions_are_uncertain() {
    let (place, misread) = treacherous_misreading();
    let result = reconciled(&[(&place, misread)]);
    assert_eq!(result.doubt, Some(Doubt::Ambiguous));
    assert_eq!(Vec::from_iter(result.puzzle.uncertain), [cell(&place)]);
}

#[test]
fn many_entries_decide_between_two_plausible_readings() {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    let solution = puzzle.only_solution().unwrap();
    let filled = solution.digits().filter(|&(cell, _)| puzzle[cell].is_none());
    let mut cells =
        Vec::from_iter(filled.map(|(c, d)| (c.to_string(), seen(false, &[(d.get(), 1.0)]))));
    cells.push(treacherous_misreading());
    let result = reconciled(&Vec::from_iter(cells.iter().map(|(name, seen)| (&name[..], *seen))));
    assert_eq!((result.puzzle.givens, result.doubt, result.corrections.len()), (puzzle, None, 1));
}

#[test]
fn a_clear_entry_stays_wrong_and_a_doubtful_one_is_flagged() {
    let result = reconciled(&[
        ("r1c2", seen(false, &[(7, 0.9999), (6, 0.0001)])),
        ("r1c4", seen(false, &[(3, 0.7), (8, 0.3)])),
    ]);
    let puzzle = result.puzzle;
    assert_eq!(puzzle.check(puzzle.solve(2).solution().unwrap()).mistakes, [cell("r1c2")]);
    assert_eq!(Vec::from_iter(puzzle.unclear_entries), [cell("r1c4")]);
    assert_eq!(result.corrections.len(), 1);
}

#[test]
fn the_search_through_noise_ends_without_a_solution() {
    let noise = seen(true, &Vec::from_iter((0..10).map(|digit| (digit, 0.1))));
    let options = givens::Options::new(&[noise; 81], &Grid::EMPTY, &[1.0; 81]);
    assert!(matches!(options.search(), givens::Outcome::Improper));
    assert_eq!(reconcile(&[noise; 81]).unwrap().doubt, Some(Doubt::Illegible));
}

#[test]
fn a_solution_is_not_offered_when_rivals_could_not_be_ruled_out() {
    // No reading has another solution, but there are too many to try.
    let murky = |symbol: char| match symbol.to_digit(10) {
        Some(digit) => seen(true, &[(digit as u8, 1.0)]),
        None => seen(true, &[(0, 0.905), (1, 0.0475), (7, 0.0475)]),
    };
    let result = reconcile(&Vec::from_iter(PUZZLE.chars().map(murky))).unwrap();
    assert_eq!(result.doubt, Some(Doubt::Illegible));
    assert!(!result.puzzle.uncertain.is_empty());
}

#[test]
fn entries_vouch_for_a_murky_reading_only_if_nearly_all_fit() {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    let solution = puzzle.only_solution().unwrap();
    let with_misfits = |misfits: usize| {
        let mut blanks = 0;
        let cells = solution.digits().map(|(cell, digit)| {
            blanks += usize::from(puzzle[cell].is_none());
            match blanks {
                _ if puzzle[cell].is_some() => seen(true, &[(digit.get(), 1.0)]),
                _ if blanks <= misfits => seen(false, &[(digit.get() % 9 + 1, 1.0)]),
                ..=22 => seen(false, &[(digit.get(), 1.0)]),
                _ => seen(true, &[(0, 0.85), (digit.get(), 0.15)]),
            }
        });
        let cells = Vec::from_iter(cells);
        let read = Grid::from_fn(|cell| cells[cell.index()].likeliest());
        let is_written = |cell: &Evidence| cell.reading.handwritten.iter().sum::<f32>() > 0.5;
        let shares = Vec::from_iter(cells.iter().map(|cell| f32::from(!is_written(cell))));
        givens::Options::new(&cells, &read, &shares).search()
    };
    assert!(matches!(with_misfits(1), Outcome::Unique(_)));
    assert!(matches!(with_misfits(6), Outcome::Unsettled(_)));
}
