//! Extracting books and folders, and printing booklets.

use std::fs::File;

use serde_json::json;

use crate::Desk;
use crate::support::*;

/// One column of the index in out/.
fn column(desk: &Desk, name: &str) -> Vec<String> {
    let mut index = csv::Reader::from_path(desk.path("out/index.csv")).unwrap();
    let at = index.headers().unwrap().iter().position(|own| own == name).unwrap();
    index.records().map(|row| row.unwrap()[at].to_owned()).collect()
}

#[test]
fn a_book_gives_every_puzzle_and_counts_its_answers() {
    let desk = Desk::new();
    desk.put("book.pdf", pdf(&[None, Some(PUZZLE), Some(OTHER), Some(PUZZLE), Some(SOLUTION)]));
    let ran = desk.run("book.pdf -o out/");
    assert!(ran.exit == 0 && ran.err.contains("1 printed solution was left out"), "{}", ran.err);
    assert!(ran.out.is_empty() && ran.err.lines().count() < 6, "{}{}", ran.out, ran.err);
    assert_eq!(column(&desk, "page"), ["2", "3", "4"]);
    assert_eq!(
        Vec::from_iter(column(&desk, "note").iter().map(|note| note.contains("duplicate"))),
        [false, false, true]
    );
    assert_eq!(desk.run("book.pdf --all-grids --no-save --json").objects().len(), 4);
}

#[test]
fn a_picture_gives_all_of_its_puzzles_to_a_folder() {
    let desk = Desk::new();
    let [a, b, key] = [PUZZLE, OTHER, SOLUTION].map(drawn);
    desk.put("page.png", png(&page(1100, 1100, &[(&a, 40, 40), (&b, 600, 40), (&key, 40, 600)])));
    assert_eq!(desk.run("page.png -o out/ --json").each("givens"), json!([PUZZLE, OTHER]));
    assert_eq!(desk.run("page.png --no-save --json").objects().len(), 1);
}

#[test]
fn folders_are_mirrored_and_a_second_run_reads_only_what_is_new() {
    let desk = Desk::new();
    desk.put("in/may/IMG.png", png(&drawn(PUZZLE)));
    desk.run("-r in -o out/");
    desk.put("in/april/IMG.png", png(&drawn(OTHER)));
    let ran = desk.run("-r in -o out/");
    assert!(ran.err.contains("1 input was done before"), "{}", ran.err);
    assert_eq!(column(&desk, "file"), ["may/IMG.txt", "april/IMG.txt"]);
    assert_eq!(
        desk.run("out/may/IMG.txt out/april/IMG.txt --json").each("givens"),
        json!([PUZZLE, OTHER])
    );

    std::fs::remove_file(desk.path("out/may/IMG.txt")).unwrap();
    desk.run("-r in -o out/");
    assert_eq!(desk.names("out/may"), ["IMG.txt"]);
}

#[test]
fn a_failure_stays_in_the_index_and_a_formula_stays_text() {
    let desk = Desk::new();
    desk.put("=1+1.png", png(&drawn(PUZZLE)));
    desk.put("wall.png", png(&page(300, 300, &[])));
    assert_eq!([0, 1].map(|_| desk.run("=1+1.png wall.png -o out/").exit), [3, 3]);
    assert_eq!(column(&desk, "status"), ["unique", "no-grid"]);
    assert!(["source", "file"].iter().all(|name| !column(&desk, name)[0].starts_with('=')));
    let review = desk.run("--review out");
    assert!(review.exit == 1 && review.out.contains("wall.png") && !review.out.contains("1+1"));
}

#[test]
fn a_booklet_has_each_puzzle_once_and_its_answers_at_the_back() {
    let desk = Desk::new();
    desk.put("all.sdm", [PUZZLE, OTHER, PUZZLE].join("\n"));
    assert_eq!(desk.run("all.sdm --print book.pdf --answers --paper letter").exit, 0);
    assert_eq!(desk.run("book.pdf --no-save --json").each("givens"), json!([PUZZLE, OTHER]));
    let all = desk.run("book.pdf --no-save --all-grids --json");
    assert_eq!(all.each("page"), json!([1, 1, 2, 2]));
    assert_eq!(all.objects()[2]["solution"], SOLUTION);
}

#[test]
fn the_tenth_puzzle_of_a_book_comes_after_the_second() {
    let desk = Desk::new();
    desk.put("out/book-10.txt", PUZZLE);
    desk.put("out/book-2.txt", OTHER);
    assert_eq!(desk.run("out --json").each("givens"), json!([OTHER, PUZZLE]));
}

#[test]
fn a_mistyped_hint_never_spoils() {
    let desk = Desk::with_photo();
    assert_eq!(
        desk.run("photo.png --no-save --hint where").out,
        desk.run("photo.png --no-save --hint=where").out
    );
    for words in ["--hint wehre", "hint", "check"] {
        let ran = desk.run(&format!("photo.png --no-save {words}"));
        assert!(ran.exit == 2 && ran.out.is_empty(), "{words}: {}", ran.out);
    }
}

#[test]
fn a_piped_picture_needs_no_dash() {
    let desk = Desk::with_photo();
    let output =
        desk.command("--format line").stdin(File::open(desk.path("photo.png")).unwrap()).output();
    assert_eq!(crate::Ran::from(output.unwrap()).out.trim(), SOLUTION);
}
