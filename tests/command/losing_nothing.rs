//! Runs that overlap, were stopped, or are short of something.

use crate::support::*;
use crate::{Desk, Ran};

#[test]
#[cfg(unix)]
fn updates_at_the_same_time_keep_every_entry() {
    use std::process::Stdio;

    let desk = Desk::new();
    desk.put("game.txt", PUZZLE);
    let blanks = PUZZLE.match_indices('.').take(12).map(|(at, _)| (at / 9 + 1, at % 9 + 1));
    let start = |(row, column)| {
        let words = format!("game.txt --enter r{row}c{column}=1 --update");
        desk.command(&words).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    Vec::from_iter(blanks.map(start)).into_iter().for_each(|mut run| drop(run.wait()));
    let entries = desk.run("game.txt --json").json()["entries"].to_string();
    assert_eq!(entries.matches('1').count(), 12);
}

#[test]
fn a_collection_that_ends_within_a_line_is_continued() {
    let (desk, [first, second]) = (Desk::new(), [PUZZLE, OTHER].map(|line| line.replace('.', "0")));
    desk.put("all.sdm", format!("{first}\n{}", &second[..30]));
    assert_eq!(desk.run(&format!("{OTHER} --collect all.sdm")).exit, 0);
    assert_eq!(desk.text("all.sdm"), format!("{first}\n{second}\n"));

    desk.put("pin.sdm", "1234");
    assert_eq!(desk.run(&format!("{OTHER} --collect pin.sdm")).exit, 4);
    assert_eq!(desk.text("pin.sdm"), "1234");
}

#[test]
fn a_numbered_text_beside_a_picture_is_read_unless_it_continues_a_series() {
    let desk = Desk::with_photo();
    ["photo-1.txt", "photo-2.txt", "photo-2024.txt"].iter().for_each(|name| desk.put(name, OTHER));
    let out = desk.run(". --no-save --json").out;
    assert!(out.lines().count() == 2 && out.contains("photo-2024.txt"), "{out}");
}

#[test]
fn two_outputs_never_share_a_file() {
    let desk = Desk::new();
    desk.put("x.sdm", OTHER);
    let ran = desk.run(&format!("{PUZZLE} --collect x.sdm --print ./x.sdm --force"));
    assert_eq!((ran.exit, desk.text("x.sdm")), (2, OTHER.to_owned()));
}

#[test]
fn it_works_where_no_thread_can_start() {
    let desk = Desk::with_photo();
    let mut command = desk.command("photo.png --format line");
    let ran = Ran::from(command.env("RUST_MIN_STACK", (1_u64 << 60).to_string()).output().unwrap());
    assert_eq!((ran.exit, ran.out.trim()), (0, SOLUTION), "{}", ran.err);
}
