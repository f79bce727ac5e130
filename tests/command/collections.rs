use std::process::Stdio;

use serde_json::json;

use crate::Desk;
use crate::support::*;

fn lines(puzzles: &[&str]) -> String {
    puzzles.iter().map(|line| format!("{}\n", line.replace('.', "0"))).collect()
}

#[test]
fn a_book_is_collected_once_without_its_solutions() {
    let desk = Desk::new();
    desk.put("book.pdf", pdf(&[OTHER, PUZZLE, OTHER, SOLUTION].map(Some)));
    for _ in 0..2 {
        let ran = desk.run("--collect book.sdm --all-grids book.pdf");
        assert_eq!(desk.text("book.sdm"), lines(&[OTHER, PUZZLE]));
        assert!(ran.err.contains("4 results: 3 unique, 1 printed solution"));
    }
    assert_eq!(desk.names(""), ["book.pdf", "book.sdm"]);
}

#[test]
fn a_collection_keeps_what_it_held_and_another_file_is_not_touched() {
    let desk = Desk::new();
    desk.put("all.sdm", OTHER);
    desk.put("notes.txt", "Dear diary\n");
    let several = changed(PUZZLE, "r1c1", 0);
    let ran = desk.run(&format!("{OTHER} {several} {PUZZLE} --collect all.sdm"));
    assert_eq!(desk.text("all.sdm"), format!("{OTHER}\n{}", lines(&[PUZZLE])));
    assert!(ran.err.contains(&format!("needs a look: {several}: multiple")));
    assert_eq!(desk.run(&format!("{PUZZLE} --collect notes.txt")).exit, 4);
    assert_eq!(desk.text("notes.txt"), "Dear diary\n");
}

#[test]
fn runs_at_once_add_each_puzzle_once() {
    let desk = Desk::new();
    let puzzles = solutions(&any_puzzle(BLANK), 3000).into_iter().map(|full| {
        let mut line = full.into_bytes();
        (0..81).step_by(10).chain([8, 16, 24]).for_each(|index| line[index] = b'0');
        String::from_utf8(line).unwrap() + "\n"
    });
    desk.put("many", String::from_iter(puzzles));
    desk.run("many --collect alone.sdm --format line");
    let start = || {
        desk.command("many --collect all.sdm --format line")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    };
    [(); 4].map(|()| start().unwrap()).into_iter().for_each(|mut child| drop(child.wait()));
    assert!(desk.text("alone.sdm").lines().count() > 2000);
    assert!(desk.text("all.sdm") == desk.text("alone.sdm"));
}

#[cfg(unix)]
#[test]
fn subfolders_are_read_on_request_and_link_loops_end() {
    let desk = Desk::new();
    desk.put("box/a.txt", PUZZLE);
    desk.put("box/in/deep/b.txt", OTHER);
    std::os::unix::fs::symlink(desk.path("box"), desk.path("box/in/loop")).unwrap();
    std::os::unix::fs::symlink(desk.path("box/in"), desk.path("box/twin")).unwrap();
    let shallow = desk.run("box --json");
    assert!(shallow.objects().len() == 1 && shallow.err.contains("-r reads"));
    assert_eq!(desk.run("-r box --json").each("source"), json!(["box/a.txt", "box/in/deep/b.txt"]));
}

#[test]
fn printed_pages_are_read_back_with_their_rules() {
    let desk = Desk::new();
    let name = "café(1)\\.txt";
    desk.put(
        name,
        format!(
            "{PUZZLE}\n{OTHER}\n#C rules diagonal\n{DIAGONAL}\n{JIGSAW}\n#C rules hyper\n{HYPER}\n"
        ),
    );
    let original = desk.run(&format!("{name} --json --print out.pdf"));
    let read = desk.run("out.pdf --all-grids --no-save --json");
    assert_eq!(read.each("page"), json!([1, 1, 1, 1, 2]));
    for key in ["givens", "rules", "regions", "solution"] {
        assert_eq!(read.each(key), original.each(key));
    }
}

#[test]
fn a_link_holds_the_entries() {
    let desk = Desk::new();
    let link = desk.run(&format!("{PUZZLE} --enter r1c2=1 --format link")).out;
    let object = desk.run(&format!("{link} --json")).json();
    assert_eq!(
        (&object["givens"], &object["entries"]),
        (&json!(PUZZLE), &json!(format!(".1{}", ".".repeat(79))))
    );
}
