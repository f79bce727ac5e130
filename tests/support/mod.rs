//! Puzzles and pictures that both test programs use.
#![allow(dead_code)]

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, imageops};
use serde_json::{Value, json};
use sudoku_scan::{Cell, Game, Grid, Help, Puzzle, board};

// From the Wicht and Hennebert data set, CC BY 4.0.
pub const PUZZLE: &str =
    "7.5..4..2.9..3..6......7..51.3.......8.....3.......4.86..4......3..8..5.4..5..2.7";
pub const SOLUTION: &str =
    "765814392894235761321697845143928576582746139976351428658472913237189654419563287";
pub const BLANK: &str =
    ".................................................................................";
pub const OTHER: &str =
    "...7...8..9...31....68.5.7..2.6...49...2...5...8.4...7...9...3.37......61.5..4...";

/// Made with qqwing; it needs more than singles and subsets.
pub const HARD: &str =
    ".9..425.....65....6....1..3.2...6..15..3...9..1.5.....14.8........2..9....8...6.4";
pub const DIAGONAL: &str =
    ".9.....4...6.....1.8.....2.3....7.6.....6...8..82..1.7...3.85.2......61....15689.";
pub const HYPER: &str =
    "..7.4..........63.6...32.17..2......83..572.1....9....7.3.651......2...3.....3..6";
/// Made with Simon Tatham's Solo.
pub const JIGSAW: &str = "9j:6j1_2g7c4_6_5_5_6a4_2b3_1d5d1_4b3_9a5_8_8_9_6c1g8_2j3,\
    bcda_a__aac_ba___aa_c_a_aaaa_bbcfdaacbaaa_aada_aaca_bcca__dc";

/// These too: 4x4, 6x6, 6x6 with tall boxes, 8x8, 10x10, 12x12 and 16x16.
pub const SIZES: [&str; 7] = [
    "2x2:b4c2_1_1_2c4b",
    "2x3:1_2_3c6a5c4b6d6b1c3a6c1_5_4",
    "3x2:4_5e1a3f5b6f2a6e3_2",
    "2x4:4_7_2g3_6a4c1e3a3a7a6d7a5a4a5e7c8a3_2g1_5_4",
    "2x5:6b10d9b9a2_3_5b7a10_5_7_1a8d2_6c1g7c9a10_4a1c8g6c1_2d10a9_5_8_7a4b1_2_5a6b7d10b3",
    "3x4:4_2d8d1b11b9_10a2_6_5c9a4c12c9b10b5_7f5_11c10_7_8a12a6_3a2_4l12_1a11_4a1a7_2_8c5_12f5_2b8b9c3c2a7c12_6_1a10_9b5b11d1d12_6",
    "4x4:3_13a7c10a4a11_16_6_12_8_10b16b13_15_6c2d6_9a1c7b10_13c2b12_3_11_7a16a5f5a3_2a4c11a14_8a6a11_13_1c3e16d16_9a13_6a15a12_5b1d8a10d16_14_15_7_13_9_16_4_14_2_13_1d6a7d9b16_8a2a13_7a10_3d3e8c1_13_15a6a8_13a7c5a16_4a11f3a1a11_10_12_5b13c11_4b8c3a14_2d14c11_9_7b8b10_9_7_12_15_5a10a2c3a16_11",
];
/// And these: a 6x6 killer, a diagonal killer, and a 6x6 jigsaw.
pub const MIXED_RULES: [&str; 3] = [
    "2x3k:zj,_aa____a_aaaaaababa__a__a____a_______aa__,9_7a11a7a9a6b6c14b9a6b3a11a7a10a5a6a",
    "3x3xk:zzzc,__aaa____aa_______a___a_a___aa___a______a______a_aa_a_caaaaaabaaaaaa__a_a___aa__aa_a_a______a_a__aa_,9_9_7a13a5a15b17_9_18a5b9_12b13a12_15c6_11c5a10_9b13a8a8b5_8a5_12_17a14_18a10d9b11_22a12_14h10b",
    "6j:6b5_2_1j3b5j3_2_1b5,bba__a_ab_cabbbbac_b_bbca_",
];
pub const KILLER: &str = include_str!("../../samples/killer.txt");
pub const SAMURAI: &str = include_str!("../../samples/samurai.txt");

pub fn any_puzzle(text: &str) -> board::Puzzle {
    let all = Vec::from_iter(board::Reader::new(text.as_bytes()));
    assert!(matches!(all[..], [Ok(_)]), "{text}\n{all:?}");
    all.into_iter().next().unwrap().unwrap().puzzle
}

/// Every shape and every rule.
pub fn one_of_each_layout() -> Vec<Puzzle> {
    let others = SIZES.into_iter().chain(MIXED_RULES).chain([HARD, KILLER, SAMURAI]);
    one_of_each_kind().into_iter().chain(others.map(any_puzzle)).collect()
}

/// A view's JSON, for help that is given as JSON.
pub fn shown(game: &board::Game, help: Value) -> Value {
    json!(game.view(serde_json::from_value::<Help>(help).unwrap()))
}

pub fn solved(text: &str) -> Value {
    shown(&board::Game::new(any_puzzle(text)), json!({"solution": true}))
}

/// Applies edits that are given as JSON.
pub fn play(game: &mut board::Game, edits: Value) -> Result<(), board::EditError> {
    game.apply(&serde_json::from_value::<Vec<board::Edit>>(edits).unwrap())
}

/// Each cell's name with its character, in a grid of the view.
pub fn named(view: &Value, key: &str) -> Vec<(String, char)> {
    let line = view[key].as_str().unwrap();
    let name =
        |at: usize| format!("r{}c{}", at / line.len().isqrt() + 1, at % line.len().isqrt() + 1);
    line.char_indices()
        .filter(|(_, held)| *held != '-')
        .map(|(at, held)| (name(at), held))
        .collect()
}

/// Classic, diagonal, hyper and jigsaw.
pub fn one_of_each_kind() -> [Puzzle; 4] {
    [PUZZLE, &format!("#C rules diagonal\n{DIAGONAL}"), &format!("#C rules hyper\n{HYPER}"), JIGSAW]
        .map(any_puzzle)
}

pub fn grid(line: &str) -> Grid {
    any_puzzle(line).givens()
}

/// Of a 9x9, in reading order.
pub fn cells() -> impl Iterator<Item = Cell> + Clone {
    (0..81).map(|index| Cell::new(index / 9 + 1, index % 9 + 1).unwrap())
}

/// A cell's place in the line of a 9x9.
pub fn place(cell: Cell) -> usize {
    usize::from(9 * (cell.row() - 1) + cell.column() - 1)
}

/// 0 for a blank.
pub fn value(line: &str, cell: Cell) -> u8 {
    line.as_bytes()[place(cell)].saturating_sub(b'0')
}

pub fn to_rows(line: &str) -> String {
    String::from_iter((0..9).map(|row| format!("{}\n", &line[9 * row..][..9])))
}

/// `state` has the givens and the entries.
pub fn played(givens: &str, state: &str) -> Puzzle {
    any_puzzle(&format!("[Puzzle]\n{givens}\n[State]\n{state}"))
}

/// The same rules with other givens.
pub fn with_givens(puzzle: &Puzzle, givens: &str) -> Puzzle {
    let file = puzzle.to_file();
    let comments = file.lines().filter(|line| line.starts_with('#'));
    any_puzzle(&Vec::from_iter(comments.chain([givens])).join("\n"))
}

/// Up to so many, as lines.
pub fn solutions(puzzle: &Puzzle, most: usize) -> Vec<String> {
    Game::new(puzzle.clone())
        .view(Help::solution().with_max_solutions(most))
        .solution_lines()
        .collect()
}

/// The sure solution, as a line.
pub fn solution(game: &Game) -> Option<String> {
    game.solve().solution().map(|solution| solution.to_line())
}

/// The givens and the entries, as a line.
pub fn written(game: &Game) -> String {
    let [givens, entries] = [game.givens(), game.entries()].map(|grid| grid.to_line());
    givens.chars().zip(entries.chars()).map(|(g, e)| if g == '.' { e } else { g }).collect()
}

/// The cells in doubt.
pub fn doubts(game: &Game) -> Vec<Cell> {
    if let sudoku_scan::Outcome::Uncertain(doubt) = game.solve() { doubt.cells } else { Vec::new() }
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// The line of a 9x9 with another digit in one cell, or a blank for 0.
pub fn changed(line: &str, name: &str, digit: u8) -> String {
    let (at, symbol) = (place(cell(name)), digit.to_string().replace('0', "."));
    [&line[..at], &symbol, &line[at + 1..]].concat()
}

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(name)
}

pub fn sample_bytes(name: &str) -> Vec<u8> {
    std::fs::read(sample(name)).unwrap()
}

pub fn sample_picture(stem: &str) -> RgbImage {
    decoded(&sample_bytes(&format!("{stem}.jpg")))
}

pub fn sample_puzzle(stem: &str) -> Puzzle {
    Puzzle::only_one_in(&sample_bytes(&format!("{stem}.txt"))).unwrap()
}

pub fn decoded(bytes: &[u8]) -> RgbImage {
    image::load_from_memory(bytes).unwrap().into_rgb8()
}

pub fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn png(picture: &RgbImage) -> Vec<u8> {
    encoded(picture.clone(), ImageFormat::Png)
}

/// Pixels along a side of `drawn`, along a side of its cells, and around its grid.
pub const DRAWN_SIDE: u32 = 456;
pub const DRAWN_CELL: u32 = 48;
pub const DRAWN_MARGIN: u32 = 12;

pub fn drawn(givens: &str) -> RgbImage {
    drawn_puzzle(&any_puzzle(givens))
}

/// With its conflicts unmarked, as a newspaper would print it.
pub fn drawn_puzzle(puzzle: &Puzzle) -> RgbImage {
    let large = decoded(&puzzle.draw().to_png().unwrap());
    imageops::thumbnail(&large, DRAWN_SIDE, DRAWN_SIDE)
}

/// A drawn 9x9 with something like a thumb on each of these cells.
pub fn covered(mut picture: RgbImage, names: &[&str]) -> RgbImage {
    for cell in names.iter().map(|name| cell(name)) {
        let [x, y] =
            [cell.column(), cell.row()].map(|n| DRAWN_MARGIN + DRAWN_CELL * u32::from(n - 1));
        let thumb = RgbImage::from_fn(DRAWN_CELL + 8, DRAWN_CELL + 8, |x, y| {
            Rgb([205, 150, 125].map(|level| level - (x + y) as u8 / 3))
        });
        imageops::overlay(&mut picture, &thumb, i64::from(x) - 4, i64::from(y) - 4);
    }
    picture
}

/// `PUZZLE` with the 8 in r5c2 hidden, without which it has several solutions.
pub fn uncertain_photo() -> Vec<u8> {
    png(&covered(drawn(PUZZLE), &["r5c2"]))
}

/// A white page with pictures at the given places.
pub fn page(width: u32, height: u32, parts: &[(&RgbImage, i64, i64)]) -> RgbImage {
    let mut page = RgbImage::from_pixel(width, height, Rgb([255; 3]));
    for (part, x, y) in parts {
        imageops::overlay(&mut page, *part, *x, *y);
    }
    page
}

/// A vector PDF with a page per grid; `None` makes a blank page.
pub fn pdf(pages: &[Option<&str>]) -> Vec<u8> {
    let kids: Vec<String> = (0..pages.len()).map(|i| format!("{} 0 R", 4 + 2 * i)).collect();
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        format!("<</Type/Pages/Count {}/Kids[{}]>>", pages.len(), kids.join(" ")),
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>".to_owned(),
    ];
    for (i, grid) in pages.iter().enumerate() {
        let mut marks = String::new();
        for line in (0..10).filter(|_| grid.is_some()) {
            let (width, x, y) =
                (if line % 3 == 0 { 2.0 } else { 0.5 }, 100 + 30 * line, 400 + 30 * line);
            marks += &format!("{width} w {x} 400 m {x} 670 l 100 {y} m 370 {y} l S\n");
        }
        let digits = grid.iter().flat_map(|line| cells().zip(line.chars()));
        for (cell, digit) in digits.filter(|(_, digit)| *digit != '.') {
            let (x, y) = (80 + 30 * u32::from(cell.column()), 678 - 30 * u32::from(cell.row()));
            marks += &format!("BT /F 20 Tf {x} {y} Td ({digit}) Tj ET\n");
        }
        let resources = "/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>";
        objects.push(format!("<</Type/Page/Parent 2 0 R{resources}/Contents {} 0 R>>", 5 + 2 * i));
        objects.push(format!("<</Length {}>>\nstream\n{marks}\nendstream", marks.len()));
    }
    let (mut file, mut table) = ("%PDF-1.4\n".to_owned(), "0000000000 65535 f \n".to_owned());
    for (object, number) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let (size, start) = (objects.len() + 1, file.len());
    format!("{file}xref\n0 {size}\n{table}trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF\n").into_bytes()
}

/// The JPEG with an EXIF block that holds this orientation, and then `extra`.
pub fn with_exif(jpeg: &[u8], orientation: u8, extra: &[u8]) -> Vec<u8> {
    let entry = [0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0];
    let exif = [&b"Exif\0\0MM\0*\0\0\0\x08"[..], &entry, extra].concat();
    [&jpeg[..2], &[0xFF, 0xE1], &(exif.len() as u16 + 2).to_be_bytes(), &exif, &jpeg[2..]].concat()
}

/// A file that a release wrote.
pub fn released(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name))
        .unwrap()
}

/// Objects may have further keys, at any depth.
#[track_caller]
pub fn assert_has(found: &Value, expected: &Value) {
    fn cut(found: &Value, expected: &Value) -> Value {
        match (found, expected) {
            (Value::Object(found), Value::Object(expected)) => Value::from_iter(
                found.iter().filter_map(|(key, own)| Some((key, cut(own, expected.get(key)?)))),
            ),
            (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
                found.iter().zip(expected).map(|(own, expected)| cut(own, expected)).collect()
            }
            _ => found.clone(),
        }
    }
    assert_eq!(cut(found, expected), *expected);
}
