//! Killers, other sizes and samurai, as people and programs write them.

use serde_json::json;
use sudoku_scan::board::Reader;

use crate::support::*;

fn error(text: &str) -> String {
    let all = Vec::from_iter(Reader::new(text.as_bytes()));
    let [Err(error)] = &all[..] else { panic!("{text}\n{all:?}") };
    error.to_string()
}

fn givens(text: &str) -> String {
    solved(text)["givens"].as_str().unwrap().to_owned()
}

fn in_rows(line: &str, cell: impl Fn(char) -> String, between: &str) -> String {
    let cells = Vec::from_iter(line.chars().map(cell));
    cells.chunks(line.len().isqrt()).map(|row| row.join(between) + "\n").collect()
}

fn numbered(blank: &str) -> impl Fn(char) -> String {
    move |held| held.to_digit(17).map_or(blank.to_owned(), |number| number.to_string())
}

#[test]
fn every_size_is_read_in_every_layout() {
    for id in SIZES.into_iter().filter(|id| !id.starts_with("3x2")) {
        let line = givens(id);
        let side = line.len().isqrt();
        let rows = in_rows(&line, String::from, "");
        let lists = in_rows(&line, numbered("0"), ",").trim_end().replace('\n', "],\n[");
        for text in [
            line.clone(),
            format!("{line} ED=7.4/1.2/1.2").repeat(usize::from(side > 4))
                + &line.repeat(usize::from(side == 4)),
            rows.clone(),
            rows.to_lowercase().replace('\n', "\r\n"),
            rows.replace('.', "-"),
            format!("Daily Sudoku\n{rows}\nPage 3\n"),
            format!("{side} {side}\n{}", in_rows(&line, numbered("-"), " ")),
            format!("4\n1\n{}", in_rows(&line, numbered("-1"), "\t")),
            in_rows(&line, numbered("0"), " "),
            in_rows(&line, numbered(""), ","),
            format!("[[{lists}]]"),
            format!(
                "{rows}\n\n{}",
                in_rows(solved(id)["solution"].as_str().unwrap(), String::from, "")
            ),
        ] {
            assert_eq!(givens(&text), line, "\n{text}");
        }
    }
}

#[test]
fn the_whole_grid_decides_its_alphabet() {
    let line = givens(SIZES[6]);
    let spelled = |symbols: &'static str| {
        move |held: char| {
            held.to_digit(17).map_or("*", |value| &symbols[value as usize - 1..][..1]).to_owned()
        }
    };
    for symbols in ["0123456789ABCDEF", "123456789ABCDEFG", "ABCDEFGHIJKLMNOP"] {
        let view = solved(&in_rows(&line, spelled(symbols), " "));
        assert_has(
            &view,
            &json!({"status": "unique", "shape": "16x16", "symbols": symbols, "numbered": false}),
        );
    }
    let view = solved(&in_rows(&line, numbered("0"), " "));
    assert_has(
        &view,
        &json!({"givens": line, "symbols": "123456789ABCDEFG", "numbered": true, "box": [4, 4]}),
    );
}

#[test]
fn a_mixed_alphabet_or_a_slip_is_named_by_its_place() {
    let (hex, small) = (
        in_rows(&givens(SIZES[6]), String::from, ""),
        in_rows(&givens(SIZES[1]), String::from, ""),
    );
    let numbers = in_rows(&givens(SIZES[5]), numbered("."), " ");
    for (text, cause) in [
        (hex.replacen('.', "0", 1), "line 1, column 3: \"0\""),
        (hex.replacen('.', "K", 1), "line 1, column 3: \"K\""),
        (numbers.replacen('.', "B", 1), "line 1, column 5: \"B\""),
        (numbers.replacen('.', "13", 1), "line 1, column 5: \"13\""),
        (small.replacen('.', "7", 1), "line 1, column 4: \"7\""),
        (hex.replacen("\n", ".\n", 1), "line 1 has 17 cells, but a row has 16"),
        (hex[17..].to_owned(), "15 rows, not 16"),
        ("12345\n".repeat(5), "5x5"),
    ] {
        assert!(error(&text).contains(cause), "{} should name {cause}", error(&text));
    }
}

#[test]
fn bars_and_gaps_show_the_boxes() {
    let tall = givens(SIZES[2]);
    for between in ["|", " | ", " "] {
        let pairs =
            Vec::from_iter(tall.as_bytes().chunks(2).map(|pair| str::from_utf8(pair).unwrap()));
        let text = String::from_iter(pairs.chunks(3).map(|row| row.join(between) + "\n"));
        assert_has(&solved(&text), &json!({"box": [3, 2], "status": "unique"}));
    }
}

#[test]
fn a_samurai_goes_by_position() {
    let line = givens(SAMURAI);
    for (blank, outside) in [(".", "-"), ("0", "."), ("-", "-"), (".", "X"), ("*", ""), ("0", " ")]
    {
        let cell = |held| match held {
            '.' => blank.to_owned(),
            '-' => outside.to_owned(),
            digit => digit.to_string(),
        };
        for between in ["", " "] {
            assert_eq!(givens(&in_rows(&line, cell, between)), line, "{blank} {outside}");
        }
    }
    assert_eq!(givens(&line), line);
}

#[test]
fn what_passed_for_a_9x9_still_is_one() {
    let rows = in_rows(PUZZLE, String::from, "");
    let labelled =
        String::from_iter(rows.lines().zip(1..).map(|(row, label)| format!("{label} {row}\n")));
    let padded = in_rows(PUZZLE, numbered(""), ",").replace('\n', ",,,\n");
    for text in [
        format!("ABCDEFGHIJKLMNOP\n{rows}"),
        format!(
            "#C cages are for killers\n#C marks the spot\n#C shape of things\n#C rules are at the back\n{rows}"
        ),
        labelled.clone(),
        padded,
    ] {
        assert_eq!(givens(&text), PUZZLE, "{text}");
    }
    assert_eq!(
        Reader::new(labelled.repeat(10).as_bytes())
            .filter(|f| f.as_ref().unwrap().puzzle.is_classic())
            .count(),
        10
    );
}

#[test]
fn every_form_of_a_killer_gives_the_same_cages() {
    let expected = solved(KILLER);
    let cages = expected["cages"].as_array().unwrap();
    let cells = |cage: &serde_json::Value| {
        Vec::from_iter(cage["cells"].as_array().unwrap().iter().map(|c| cell(c.as_str().unwrap())))
    };
    let owner = |cell| cages.iter().position(|cage| cells(cage).contains(&cell)).unwrap();
    let sum = |cell| cages[owner(cell)]["sum"].as_u64().unwrap() as usize;
    let each = |write: &dyn Fn(sudoku_scan::Cell) -> String| {
        String::from_iter(crate::support::cells().map(write))
    };
    let stated = |cell| if cells(&cages[owner(cell)])[0] == cell { sum(cell) } else { 0 };
    let mut colours: Vec<usize> = Vec::new();
    for cage in cages {
        let touches = |other: usize| {
            let is_beside = |a: sudoku_scan::Cell, b: sudoku_scan::Cell| {
                a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
            };
            cells(cage).iter().any(|&a| cells(&cages[other]).iter().any(|&b| is_beside(a, b)))
        };
        colours.push(
            (0..)
                .find(|colour| {
                    (0..colours.len()).all(|other| colours[other] != *colour || !touches(other))
                })
                .unwrap(),
        );
    }
    let base_36 =
        |code: usize| {
            String::from_iter([3, 2, 1, 0].map(|power| {
                char::from_digit((code / 36usize.pow(power) % 36) as u32, 36).unwrap()
            }))
        };
    let jsudoku = format!("3x3::k:{}", each(&|cell| format!("{}:", 256 * sum(cell) + owner(cell))));
    let places = |cage| Vec::from_iter(cells(cage).iter().map(|cell| [cell.column(), cell.row()]));
    let ipuz = Vec::from_iter(
        cages.iter().map(|cage| json!({"value": cage["sum"], "cells": places(cage)})),
    );
    let drawn = Vec::from_iter(
        cages.iter().map(|cage| json!({"value": cage["sum"].to_string(), "cells": cage["cells"]})),
    );
    let packed = lz_str::compress_to_base64(
        &json!({"size": 9, "grid": vec![vec![json!({}); 9]; 9], "killercage": drawn}).to_string(),
    );
    for text in [
        format!("{}\n{}\n{}\n", &jsudoku[..150], &jsudoku[150..301], &jsudoku[301..]),
        jsudoku,
        format!("https://www.sudokuwiki.org/killersudoku.htm?bd={},{}", each(&|c| (colours[owner(c)] + 1).to_string()), each(&|c| format!("{:02}", stated(c)))),
        format!("L9B{}", each(&|cell| base_36(colours[owner(cell)] << 16 | stated(cell) << 10))),
        json!({"kind": ["http://ipuz.org/sudoku/killersudoku#1"], "puzzle": vec![[0; 9]; 9], "cages": ipuz}).to_string(),
        format!("https://www.f-puzzles.com/?load={packed}"),
        format!("https://sudokupad.app/fpuz{packed}"),
        KILLER.lines().find_map(|line| line.strip_prefix("#C cages ")).unwrap().to_owned(),
    ] {
        assert_eq!(solved(&text), expected, "{text}");
    }
}

#[test]
fn impossible_cages_are_named_by_their_place() {
    for (cages, cause) in [
        ("2:r1c1,r1c2", "the cage at r1c1 has the impossible sum 2"),
        (
            "7:r1c1,r1c2 18:r5c5,r5c6",
            "r5c5 has the impossible sum 18; with 2 different digits it is from 3 to 17",
        ),
        ("7:r1c1,r1c2 9:r1c2,r1c3", "r1c2 is in two"),
        ("7:r1c1,r10c1", "r10c1, which a 9x9 grid doesn't have"),
        ("7:r1c1,r1", "\"r1\" is not a cell"),
    ] {
        let error = error(&format!("# A title\n#C cages {cages}\n{PUZZLE}"));
        assert!(error.starts_with("line 2: ") && error.contains(cause), "{error}");
    }
    assert!(error(&format!("#C rules killer\n{PUZZLE}")).contains("needs cages"));
    let open = solved(&format!("#C cages ?:r1c2,r4c5\n{PUZZLE}"));
    assert_has(
        &open,
        &json!({"cages": [{"sum": null, "cells": ["r1c2", "r4c5"]}], "rules": ["killer"], "solution": SOLUTION}),
    );
}

#[test]
fn an_unknown_rule_is_an_error_in_every_form() {
    let rows = Vec::from_iter(
        PUZZLE
            .replace('.', "0")
            .as_bytes()
            .chunks(9)
            .map(|row| Vec::from_iter(row.iter().map(|n| n - b'0'))),
    );
    let cells = vec![vec![json!({}); 9]; 9];
    for (text, name) in [
        (format!("#C rules antiknight diagonal\n{PUZZLE}"), "antiknight"),
        (format!("#C rules thermo, arrow\n{PUZZLE}"), "thermo"),
        (format!("{PUZZLE}\n#C rules diagonal and antiking"), "and"),
        (format!("https://example.org/#givens={PUZZLE}&rules=antiknight+diagonal"), "antiknight"),
        (json!({"givens": PUZZLE, "rules": ["antiknight"]}).to_string(), "antiknight"),
        (json!({"givens": PUZZLE, "entries": ".".repeat(81), "rules": "thermo"}).to_string(), "thermo"),
        (json!({"size": 9, "grid": cells, "antiking": true}).to_string(), "antiking"),
        (json!({"kind": ["http://ipuz.org/sudoku#1"], "puzzle": rows, "zones": [{"rect": [2, 1, 4, 3]}]}).to_string(), "zones"),
        (json!({"kind": ["http://ipuz.org/sudoku/thermosudoku#1"], "puzzle": rows}).to_string(), "thermosudoku"),
        ("3x3:w:k:".to_owned() + &"0:".repeat(81), "\"w\""),
        ("2x2q:b4c2_1_1_2c4b".to_owned(), "\"q\""),
    ] {
        assert!(error(&text).contains(name), "{}", error(&text));
    }
}
