//! What other sudoku programs save.

use serde_json::json;
use sudoku_scan::board::Reader;
use sudoku_scan::{Cell, Puzzle};

use crate::support::*;

fn read(text: impl AsRef<[u8]>) -> Vec<Result<Puzzle, String>> {
    Reader::new(text.as_ref())
        .map(|r| r.map(|found| found.puzzle).map_err(|e| e.to_string()))
        .collect()
}

fn each<T>(line: &str, write: impl Fn(Cell, u8) -> T) -> Vec<T> {
    cells().map(|cell| write(cell, value(line, cell))).collect()
}

fn in_rows<T: Clone>(cells: Vec<T>) -> Vec<Vec<T>> {
    cells.chunks(9).map(<[T]>::to_vec).collect()
}

#[test]
fn givens_and_entries_come_from_each_form_that_has_both() {
    let state = changed(PUZZLE, "r1c2", 6);
    let played = played(PUZZLE, &state);
    let is_given = |cell: Cell| value(PUZZLE, cell) > 0;
    let numbers = |line| in_rows(each(line, |_, value| value));
    let ipuz = json!({"kind": ["http://ipuz.org/sudoku#1"], "puzzle": numbers(PUZZLE), "saved": numbers(&state), "solution": numbers(SOLUTION)});
    let game =
        each(&state, |cell, value| format!("{value}|0|{}|", u8::from(!is_given(cell)))).concat();
    let cells = each(&state, |cell, value| {
        if value == 0 { json!({}) } else { json!({"value": value, "given": is_given(cell)}) }
    });
    let packed =
        lz_str::compress_to_base64(&json!({"size": 9, "grid": in_rows(cells)}).to_string());
    let wiki = each(&state, |cell, value| {
        format!(
            "0{}",
            char::from_digit(u32::from(value + 9 * u8::from(value > 0 && !is_given(cell))), 36)
                .unwrap()
        )
    });
    for text in [
        ipuz.to_string(),
        format!("ipuz({ipuz:#})"),
        format!(
            "<?xml version='1.0'?>\n<opensudoku>\n<game data='version: 3&#10;{game}'/>\n</opensudoku>"
        ),
        format!(":0000:x:7+6{}:::", &PUZZLE[2..]),
        format!("https://www.f-puzzles.com/?load={packed}"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", wiki.concat()),
    ] {
        assert_eq!(read(&text), [Ok(played.clone())], "{text}");
    }
}

#[test]
fn a_solution_or_candidates_are_never_a_second_puzzle() {
    let marks =
        each(PUZZLE, |_, value| if value == 0 { "1234".to_owned() } else { value.to_string() });
    let slots = each(PUZZLE, |_, value| {
        String::from_iter(
            (1..=9).map(|d| if value == 0 || d == value { char::from(b'0' + d) } else { '.' }),
        )
    });
    let [puzzle, solution] = [PUZZLE, SOLUTION].map(to_rows);
    for text in [
        String::from_iter(marks.chunks(9).map(|row| format!("| {} |\n", row.join("  ")))),
        slots.concat(),
        String::from_iter(slots.chunks(9).map(|row| row.concat() + "\n")),
        format!("{puzzle}\n{solution}"),
        String::from_iter(
            puzzle.lines().zip(solution.lines()).map(|(a, b)| format!("{a}    {b}\n")),
        ),
        format!("{:#}", json!({"solution": SOLUTION, "times": [1, 2, 3], "puzzle": PUZZLE})),
        format!("{} ED=7.2/1.2/1.2\n", puzzle.trim_end()),
    ] {
        assert_eq!(any_puzzle(&text).without_marks(), any_puzzle(PUZZLE), "{text}");
    }
    assert_eq!(
        read(Vec::from_iter(puzzle.bytes().map(|b| if b == b'.' { 0x96 } else { b }))),
        [Ok(any_puzzle(PUZZLE))]
    );
}

#[test]
fn solo_ids_carry_their_rules() {
    for (id, rules) in [
        ("3x3x:a2_8g7b2_6_1c5c7a8c2c7d3c2d5c3c3a6c4c9_3_1b2g5_6a", "diagonal"),
        (
            "9j:8a3a6f4g3f2_6a2a5_1a4_3_4b7a9b5_5_4a3_7a2a1_2f6g9f4a1a6,bi_ba_eaaa_bdb_bb_eefccbaa_b_b____ca__aa___b_a_a_aa_a_aabaaa_",
            "jigsaw",
        ),
    ] {
        assert_has(&solved(id), &json!({"rules": [rules], "status": "unique"}));
    }
}

#[test]
fn what_is_known_but_not_read_gets_one_error_that_names_it() {
    for (text, name) in [
        ("https://sudokupad.app/abcdefgh".to_owned(), "SudokuPad"),
        (json!({"kind": ["http://ipuz.org/sudoku/killersudoku#1"]}).to_string(), "killer"),
        (format!("https://sudokuexchange.com/play/?s={}", "0".repeat(70)), "cut short"),
    ] {
        assert!(
            matches!(&read(&text)[..], [Err(error)] if error.contains(name)),
            "{:?}",
            read(&text)
        );
    }
}

#[test]
fn cells_as_objects_are_read_unless_a_key_is_unknown() {
    let with = |key: &str| {
        let cells = each(PUZZLE, |_, value| json!({"value": value, key: value > 0}));
        read(json!({"board": in_rows(cells)}).to_string())
    };
    assert_eq!(with("isGiven"), [Ok(any_puzzle(PUZZLE))]);
    assert!(matches!(&with("isEven")[..], [Err(error)] if error.contains("isEven")));
}

#[test]
fn a_document_of_no_known_form_is_named() {
    for (text, form) in
        [("<game>\n<cell at='a'/>\n</game>", "XML"), ("{\"level\": \"hard\"}", "JSON")]
    {
        assert!(matches!(&read(text)[..], [Err(error)] if error.contains(form)), "{text}");
    }
}

#[test]
fn a_panel_beside_a_framed_grid_is_left_out() {
    let words = ["Keys", "q quit", "1-9 enter", "Time 03:12"].into_iter().cycle();
    let framed = |(row, panel): (&str, &str)| {
        format!("| {} | {} | {} |    {panel}\n", &row[..3], &row[3..6], &row[6..])
    };
    let text = String::from_iter(to_rows(PUZZLE).lines().zip(words).map(framed));
    assert_eq!(read(text), [Ok(any_puzzle(PUZZLE))]);
}

#[test]
fn givens_then_digits_then_candidates_are_one_position() {
    let state = changed(PUZZLE, "r1c2", 6);
    let marks =
        each(&state, |_, value| if value == 0 { "1289".to_owned() } else { value.to_string() });
    let candidates =
        String::from_iter(marks.chunks(9).map(|row| format!("| {} |\n", row.join("  "))));
    let text = [to_rows(PUZZLE), to_rows(&state), candidates].join("\n\n");
    let seen = solved(&text);
    assert_has(&seen, &json!({"givens": PUZZLE, "marks": {"r1c4": "1289"}}));
    assert_eq!(seen["entries"].as_str().unwrap().replace('.', ""), "6");
}
