//! The crate's root, as a program of a few lines uses it.

use sudoku_scan::{Digit, Error, Game, Hint, Outcome, Puzzle, read, read_all};

use crate::support::*;

#[test]
fn a_photo_a_pdf_and_text_give_the_same_game() {
    for bytes in [png(&drawn(PUZZLE)), pdf(&[None, Some(PUZZLE), Some(OTHER)]), PUZZLE.into()] {
        let game = read(&bytes).unwrap();
        assert_eq!(game.givens().to_line(), PUZZLE);
        assert_eq!(game.solve().to_string(), to_rows(SOLUTION).trim_end());
    }
}

#[test]
fn every_layout_prints_as_text_that_parses_back() {
    for puzzle in one_of_each_layout() {
        assert_eq!(puzzle.to_string().parse::<Puzzle>().unwrap(), puzzle);
        let solution = read(puzzle.to_string().as_bytes()).unwrap().solve().solution().unwrap();
        assert!(puzzle.givens().digits().all(|(cell, digit)| solution[cell] == Some(digit)));
    }
}

#[test]
fn a_book_gives_its_puzzles_and_not_their_solutions() {
    let book = pdf(&[None, Some(PUZZLE), Some(OTHER), Some(SOLUTION)]);
    let games = read_all(&book).into_iter().map(Result::unwrap);
    let found = Vec::from_iter(games.map(|game| (game.page(), game.givens().to_line())));
    assert_eq!(found, [(Some(2), PUZZLE.to_owned()), (Some(3), OTHER.to_owned())]);
    assert_eq!(read(&pdf(&[Some(SOLUTION)])).unwrap().givens().to_line(), SOLUTION);
}

#[test]
fn each_fault_has_an_outcome_to_match() {
    let outcome = |line: String| Game::new(line.parse().unwrap()).solve();
    assert!(matches!(outcome(BLANK.into()), Outcome::Multiple(both) if both[0] != both[1]));
    assert_eq!(
        outcome(changed(PUZZLE, "r1c2", 7)),
        Outcome::Conflict(vec![[cell("r1c1"), cell("r1c2")]])
    );
    assert!(
        matches!(outcome(changed(PUZZLE, "r1c2", 1)), Outcome::Unsolvable(all) if all.contains(&cell("r1c2")))
    );
}

#[test]
fn each_failure_has_its_own_kind() {
    assert!(matches!(read(b"no puzzle here"), Err(Error::Text(_))));
    assert!(matches!(read(&png(&page(300, 300, &[]))), Err(Error::NoGrid(_))));
    assert!(matches!(read(&png(&drawn(PUZZLE))[..40]), Err(Error::Picture(_))));
    assert!(matches!(read_all(b"")[..], [Err(_)]));
}

#[test]
fn a_wrong_entry_is_the_hint_and_a_clue_takes_none() {
    let mut game = read(PUZZLE.as_bytes()).unwrap();
    game.enter(cell("r1c2"), Digit::new(1)).unwrap();
    assert_eq!(game.hint(), Some(Hint::Fix(vec![cell("r1c2")])));
    assert!(matches!(game.enter(cell("r1c1"), Digit::new(1)), Err(Error::Edit(_))));
    assert!(matches!(game.enter(cell("r1c4"), Digit::new(12)), Err(Error::Edit(_))));
    assert_eq!(solution(&game).unwrap(), SOLUTION);
}
