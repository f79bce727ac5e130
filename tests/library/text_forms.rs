use proptest::prelude::*;
use sudoku_scan::Puzzle;
use sudoku_scan::board::{MAX_LINE_BYTES, Reader};

use crate::seeded;
use crate::support::*;

/// Each puzzle's givens, or its error.
fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    let results = Reader::new(text.as_ref());
    results
        .map(|r| r.map_or_else(|e| e.to_string(), |found| found.puzzle.givens().to_line()))
        .collect()
}

/// The puzzle in rows. In `pattern`, each `c` is a cell and `n` is the row's number.
fn laid_out(line: &str, pattern: &str, blank: &str, band_end: &str) -> String {
    let (mut cells, mut text) = (line.chars(), String::new());
    for row in 1..=9 {
        for symbol in pattern.chars() {
            text += &match symbol {
                'c' => cells.next().unwrap().to_string().replace('.', blank),
                'n' => row.to_string(),
                _ => symbol.to_string(),
            };
        }
        text += if row % 3 == 0 { band_end } else { "" };
    }
    text
}

fn rows(line: &str) -> String {
    laid_out(line, "ccccccccc\n", ".", "")
}

#[test]
fn every_layout_gives_the_same_puzzle() {
    let layouts = [
        ("ccccccccc\r\n", "0", ""),
        ("ccccccccc\r", "_", ""),
        ("ccccccccc\n", " ", ""),
        ("ccccccccc\n\n", "x", ""),
        ("ccc ccc ccc\n", "*", "\n"),
        ("ccc|ccc|ccc\n", "-", "---+---+---\n"),
        ("ccc|ccc|ccc\n", ".", "---|---|---\n"),
        ("| c c c | c c c | c c c |\n", " ", "+-------+-------+-------+\n"),
        ("║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║\n", " ", "╠═══════════╬═══════════╣\n"),
        ("| c | c | c | c | c | c | c | c | c |\n", "", ""),
        ("n | c c c | c c c | c c c\n", "·", "======================\n"),
        ("c,c,c,c,c,c,c,c,c\n", "", ""),
        (",c;c;c;c;c;c;c;c;c\n", "", ""),
        ("\"c\",\"c\",\"c\",\"c\",\"c\",\"c\",\"c\",\"c\",\"c\"\n", "", ""),
        ("\tc\tc\tc\tc\tc\tc\tc\tc\tc\t\n", "\u{A0}", ""),
        ("  [c, c, c, c, c, c, c, c, c],\n", "None", ""),
        ("[c.0, c.0, c.0, c.0, c.0, c.0, c.0, c.0, c.0], ", "0", ""),
        ("c c c c c c c c c  # a note\n", "?", ""),
        ("        c,\n    c,\nc,\nc,\nc,\nc,\nc,\nc,\n        c\n],\n", "0", ""),
        ("ccccccccc/", ".", ""),
    ];
    let blank_row = format!("{}.........{}", &PUZZLE[..36], &PUZZLE[45..]);
    for (pattern, blank, band_end) in layouts {
        for line in [PUZZLE, &blank_row] {
            let text = laid_out(line, pattern, blank, band_end);
            assert_eq!(read(&text), [line], "\n{text}");
            assert_eq!(
                read(format!("No. 12345678\n2026-12-25\n{text}\nPage 3\n")),
                [line],
                "\n{text}"
            );
        }
    }
}

#[test]
fn headings_and_padding_are_no_rows() {
    let table = laid_out(PUZZLE, "c,c,c,c,c,c,c,c,c\n", "", "");
    assert_eq!(read(format!("A,B,C,D,E,F,G,H,I\n{table},,,,,,,,\n,,,,,,,,\n")), [PUZZLE]);
    assert_eq!(read(format!("Monday's puzzle,,,,,,,,\n,,,,,,,,\n{table}")), [PUZZLE]);
    assert_eq!(read(format!("1,2,3,4,5,6,7,8,9\n{table}")), [PUZZLE]);
    assert_eq!(read(format!("17\n{}\n18\n\n{}", rows(PUZZLE), rows(OTHER))), [PUZZLE, OTHER]);
    assert_eq!(read(format!("1\n{}\n2\n{}", rows(PUZZLE), rows(OTHER))), [PUZZLE, OTHER]);
    assert_eq!(read(format!("1\n{}2\n{}", rows(PUZZLE), rows(OTHER))), [PUZZLE, OTHER]);
}

#[test]
fn a_puzzle_is_found_among_other_fields() {
    for line in [
        format!("id7 {PUZZLE} 7.2 # hard"),
        format!("{PUZZLE},{SOLUTION}"),
        format!("{{\"solution\": \"{SOLUTION}\", \"puzzle\": \"{PUZZLE}\"}}"),
        format!("{PUZZLE}:1:{SOLUTION}"),
        any_puzzle(PUZZLE).to_url().unwrap(),
        PUZZLE.replace("...", "…"),
    ] {
        assert_eq!(read(&line), [PUZZLE], "{line}");
    }
    assert_eq!(read(format!("[\"{PUZZLE}\", \"{OTHER}\"]")), [PUZZLE, OTHER]);
}

#[test]
fn every_encoding_gives_the_same_puzzle() {
    let text = format!("Rätsel\r\n{}", laid_out(PUZZLE, "ccccccccc\r\n", "·", ""));
    for start in ["", "\u{FEFF}"] {
        let text = format!("{start}{text}");
        assert_eq!(read(&text), [PUZZLE]);
        assert_eq!(read(Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))), [PUZZLE]);
        assert_eq!(read(Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes))), [PUZZLE]);
    }
    assert_eq!(read(Vec::from_iter(text.chars().map(|latin1| latin1 as u8))), [PUZZLE]);
    let wide =
        String::from_iter(PUZZLE.chars().map(|c| char::from_u32(c as u32 + 0xFEE0).unwrap()));
    assert_eq!(read(wide), [PUZZLE]);
}

#[test]
fn a_bad_puzzle_gets_its_line_and_cause_and_the_next_is_still_read() {
    let good = rows(PUZZLE);
    let table = laid_out(PUZZLE, "c,c,c,c,c,c,c,c,c\n", "", "");
    for (bad, cause) in [
        (good.replacen(".8.....3.", ".8.....3", 1), "line 5 has 8 cells"),
        (good.replacen(".....7", "...Q.7", 1), "line 3, column 4"),
        (table.replacen('9', "#REF", 1), "line 2, column"),
        (good[..80].to_owned(), "line 1 has 8 rows"),
        (format!("{good}.........\n"), "line 1 has 10 rows"),
        (format!("{}\n", &PUZZLE[1..]), "line 1 has 80 cells"),
        (format!("{}\n", PUZZLE.replacen('9', "g", 1)), "line 1, column 11"),
        (format!("{}{}", &good[10..], good), "17 rows from line 1"),
        (format!("{}\n", "7".repeat(MAX_LINE_BYTES + 1)), "line 1 is over the limit"),
        ("#C uncertain r0c1\n".to_owned(), "not a cell"),
    ] {
        let results = read(format!("{bad}\n{}", rows(OTHER)));
        assert!(results[0].contains(cause), "{results:?} should name {cause}");
        assert_eq!(results[1..], [OTHER]);
    }
}

#[test]
fn a_missing_band_is_never_filled_from_the_next_puzzle() {
    let banded = |line| laid_out(line, "ccccccccc\n", ".", "\n");
    assert_eq!(read(banded(PUZZLE) + &banded(OTHER)), [PUZZLE, OTHER]);
    let results = read(format!("{}{}", &banded(PUZZLE)[31..], banded(OTHER)));
    assert!(matches!(&results[..], [error] if error.contains("15 rows")), "{results:?}");
}

#[test]
fn long_files_of_rows_lose_nothing_where_the_reader_pauses() {
    for (band_end, between) in [("", ""), ("", "\n"), ("\n", ""), ("---------\n", "")] {
        let text = (laid_out(PUZZLE, "ccccccccc\n", ".", band_end) + between).repeat(3000);
        assert!(read(text) == [PUZZLE; 3000], "{band_end:?} {between:?}");
    }
}

#[test]
fn text_without_a_puzzle_is_one_error() {
    for (text, cause) in
        [("", "empty"), ("Dear diary\n", "no puzzle"), ("abcde\0f", "neither text")]
    {
        assert!(matches!(&read(text)[..], [error] if error.contains(cause)), "{text:?}");
    }
}

#[test]
fn the_first_released_file_format_opens_whole() {
    let state = rows(&changed(&changed(PUZZLE, "r1c2", 6), "r1c1", 1));
    let file = format!(
        "#C uncertain r2c3 r5c1\n#C unclear r1c2\n[Puzzle]\n{}[State]\n{state}",
        rows(PUZZLE)
    );
    let expected = serde_json::json!({
        "givens": PUZZLE, "entries": changed(BLANK, "r1c2", 6), "uncertain": ["r2c3", "r5c1"], "unclear": ["r1c2"],
    });
    assert_has(&solved(&file), &expected);
}

fn any_nine_by_nine() -> impl Strategy<Value = Puzzle> {
    prop::collection::vec((0..=9u8, 0..40u8), 81).prop_map(|contents| {
        let digits = |role: u8| {
            String::from_iter(contents.iter().map(|&(digit, kind)| {
                if kind % 2 == role { char::from(b'0' + digit) } else { '0' }
            }))
        };
        let named = |own: u8| {
            let chosen = cells().zip(&contents).filter(|(_, (_, kind))| *kind == own);
            String::from_iter(chosen.map(|(cell, _)| format!("{cell}+")))
        };
        any_puzzle(&format!(
            "#givens={}&entries={}&uncertain={}&unclear={}",
            digits(0),
            digits(1),
            named(0),
            named(1)
        ))
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn saved_files_open_whole_also_when_joined(puzzles in prop::collection::vec(any_nine_by_nine(), 1..4)) {
        let joined: String = puzzles.iter().map(Puzzle::to_file).collect();
        let read: Vec<Puzzle> = Reader::new(joined.as_bytes()).map(|f| f.unwrap().puzzle).collect();
        prop_assert_eq!(read, puzzles);
    }

    #[test]
    fn any_text_gives_puzzles_or_errors(text in "([0-9. ,|\t#x\\[\\]…-]{0,12}\n){0,30}") {
        prop_assert!(!read(text).is_empty());
    }
}
