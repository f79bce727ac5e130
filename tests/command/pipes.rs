//! Pipes, links and caps, as Linux has them.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::*;
use crate::{Desk, Ran};

/// `$0` is the command. A run that hangs is stopped, and so fails.
fn shell(desk: &Desk, script: &str) -> Ran {
    let words = ["120", "bash", "-c", script, env!("CARGO_BIN_EXE_sudoku-scan")];
    Command::new("timeout").args(words).current_dir(desk.path("")).output().unwrap().into()
}

#[test]
fn files_are_written_after_standard_output_has_closed() {
    let desk = Desk::new();
    desk.put("many", format!("{PUZZLE}\n").repeat(20_000));
    shell(&desk, "$0 many -o all.sdm | head -1");
    assert_eq!(desk.text("all.sdm").lines().count(), 20_000);
}

#[test]
fn pipes_are_read_and_never_waited_on_as_outputs() {
    let desk = Desk::with_photo();
    assert_eq!(shell(&desk, "$0 <(cat photo.png)").exit, 0);
    let ran = shell(&desk, "mkfifo photo.txt; $0 photo.png --force --json");
    assert!(ran.exit == 0 && ran.json()["error"].as_str().unwrap().contains("pipe"));
}

#[test]
fn a_dangling_link_stays_a_link() {
    let desk = Desk::with_photo();
    shell(&desk, "ln -s elsewhere.txt photo.txt; $0 photo.png");
    assert!(desk.path("photo.txt").is_symlink() && desk.text("elsewhere.txt").starts_with("7.5"));
}

#[test]
fn a_piped_line_is_answered_before_the_next_comes() {
    let mut command = Command::new("timeout");
    command.args(["120", env!("CARGO_BIN_EXE_sudoku-scan"), "-", "--format", "line"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        child.stdin.as_mut().unwrap().write_all(format!("{PUZZLE}\n").as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn large_pictures_take_turns_under_a_memory_cap() {
    let (desk, side, mut large) = (Desk::with_photo(), 11_000, Vec::new());
    let mut encoder = png::Encoder::new(&mut large, side, side);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_palette(vec![255; 6]);
    encoder.set_trns(vec![254]);
    encoder.write_header().unwrap().write_image_data(&vec![0; (side * side / 8) as usize]).unwrap();
    desk.put("large.png", large);
    let ran = shell(&desk, "ulimit -v 1000000; $0 large.png large.png photo.png -j 500 --json");
    assert_eq!(ran.each("status"), json!(["no-grid", "no-grid", "unique"]));
}
