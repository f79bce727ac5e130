//! An answer settles what it says and no more, on a picture and on its saved file alike.

use serde_json::json;
use sudoku_scan::{About, Answer, Digit, Game, Outcome, Status, read};

use crate::support::*;

fn picture_and_file(bytes: &[u8]) -> [Game; 2] {
    let game = read(bytes).unwrap();
    let file = game.saved(Some("photo.png")).to_file();
    [game, read(file.as_bytes()).unwrap()]
}

fn truth(cell: sudoku_scan::Cell) -> Answer {
    Digit::new(value(PUZZLE, cell)).map_or(Answer::Empty(cell), |digit| Answer::Clue(cell, digit))
}

#[test]
fn a_hidden_clue_is_asked_for_in_words() {
    for mut game in picture_and_file(&uncertain_photo()) {
        let question = game.question().unwrap();
        assert_eq!((question.about, &*question.text), (About::Cell, "What is in row 5, column 2?"));
        game.answer(truth(cell("r5c2"))).unwrap();
        assert_eq!((solution(&game).unwrap(), game.question()), (SOLUTION.to_owned(), None));
    }
}

#[test]
fn a_picture_and_its_file_ask_the_same_to_the_end() {
    let photo = png(&covered(drawn(PUZZLE), &["r4c1", "r4c2", "r4c3", "r5c1", "r5c2", "r5c3"]));
    let [mut picture, mut file] = picture_and_file(&photo);
    assert_eq!(file.source(), Some("photo.png"));
    while let Some(question) = picture.question() {
        assert_eq!(file.question().as_ref(), Some(&question));
        let answer = truth(question.cell.unwrap());
        picture.answer(answer.clone()).unwrap();
        file.answer(answer).unwrap();
        file = read(file.saved(None).to_file().as_bytes()).unwrap();
    }
    assert_eq!([&picture, &file].map(|game| solution(game).unwrap()), [SOLUTION; 2]);
    assert!(!file.saved(None).to_file().contains("#C source"));
}

#[test]
fn an_entry_in_a_hidden_cell_never_becomes_a_clue() {
    for mut game in picture_and_file(&uncertain_photo()) {
        game.answer(Answer::Entry(cell("r5c2"), Digit::new(8).unwrap())).unwrap();
        assert_eq!(game.givens()[cell("r5c2")], None);
        assert_ne!(game.solve().status(), Status::Unique);
    }
}

#[test]
fn more_than_ten_open_cells_get_no_question() {
    let marked = |count| {
        let names = Vec::from_iter(cells().take(count).map(|cell| cell.to_string()));
        read(format!("#C uncertain {}\n{PUZZLE}", names.join(" ")).as_bytes()).unwrap()
    };
    assert!(marked(10).question().is_some());
    let mut game = marked(11);
    assert!(matches!(game.solve(), Outcome::Uncertain(doubt) if doubt.question.is_none()));
    play(&mut game, json!([{"edit": "confirm"}])).unwrap();
    assert_eq!(solution(&game).unwrap(), SOLUTION);
}

#[test]
fn a_digit_does_not_settle_the_cages_of_a_version_3_killer() {
    let mut game = read(format!("#C uncertain r1c1\n{KILLER}").as_bytes()).unwrap();
    assert_eq!(game.question(), None);
    game.answer(Answer::Empty(cell("r1c1"))).unwrap();
    assert_eq!(game.solve().status(), Status::Uncertain);
}
