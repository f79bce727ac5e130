use serde_json::json;
use sudoku_scan::{Game, Help, Status};

use crate::pictures::read;
use crate::support::*;

#[test]
fn rules_survive_a_file_a_link_and_a_drawing() {
    for puzzle in one_of_each_kind() {
        for text in [puzzle.to_file(), format!("https://example.org/{}", puzzle.to_fragment())] {
            assert_eq!(any_puzzle(&text), puzzle);
        }
        assert_eq!(*read(&drawn_puzzle(&puzzle)).puzzle(), puzzle);
    }
}

#[test]
fn shading_on_a_classic_puzzle_changes_no_answer() {
    for kind in &one_of_each_kind()[1..3] {
        let shaded = drawn_puzzle(&with_givens(kind, PUZZLE));
        assert_eq!(solution(&read(&shaded)).as_deref(), Some(SOLUTION));
    }
}

#[test]
fn a_conflict_names_a_house_that_is_no_row_column_or_box() {
    let twice = changed(&changed(BLANK, "r1c1", 3), "r9c9", 3);
    let leads =
        Game::new(with_givens(&one_of_each_kind()[1], &twice)).view(Help::default()).leads();
    assert_eq!(leads, ["r1c1 and r9c9 are both 3 in the falling diagonal."]);
}

#[test]
fn regions_that_are_not_nine_cells_each_are_in_doubt_until_corrected() {
    let mut game = Game::new(any_puzzle(PUZZLE));
    play(&mut game, json!([{"edit": "join", "cell": "r1c4", "other": "r1c3"}])).unwrap();
    assert_eq!((doubts(&game).len(), game.question()), (18, None));
    play(&mut game, json!([{"edit": "join", "cell": "r1c4", "other": "r1c5"}])).unwrap();
    assert_eq!(game.solve().status(), Status::Unique);
}

#[test]
fn an_empty_jigsaw_is_solved_or_found_impossible() {
    assert_eq!(solutions(&with_givens(&one_of_each_kind()[3], BLANK), 2).len(), 2);
    // The second region is row 1 with r2c2 for r1c1, so those are equal; but they share a diagonal.
    let regions =
        "baaaaaaaabacccccccbddddddccbdddeeeeebffffeeeebfffffgggbhhggggggbhhhhhhhibiiiiiiii";
    let puzzle = any_puzzle(&format!("#C rules diagonal\n#C regions {regions}\n{BLANK}"));
    assert_eq!(solutions(&puzzle, 1), Vec::<String>::new());
}
