use image::ImageFormat;
use serde_json::json;

use crate::Desk;
use crate::support::*;

fn album() -> Desk {
    let desk = Desk::new();
    desk.put("in/a.jpg", encoded(drawn(PUZZLE), ImageFormat::Jpeg));
    desk.put("in/a.png", png(&drawn(OTHER)));
    desk.put("in/notes.md", "Holiday puzzles");
    desk.put("in/typed.txt", SOLUTION);
    desk
}

#[test]
fn a_second_run_reads_the_same_inputs_and_stems_do_not_collide() {
    let desk = album();
    let runs = [(); 2].map(|()| desk.run("in --json --overlay in"));
    assert_eq!((runs[0].exit, &runs[0].out), (0, &runs[1].out));
    assert_eq!(runs[1].each("source"), json!(["in/a.jpg", "in/a.png", "in/typed.txt"]));
    assert_eq!(desk.text("in/a.txt"), to_rows(PUZZLE));
    assert_eq!(desk.text("in/a.png.txt"), to_rows(OTHER));
    assert_eq!(desk.names("in").iter().filter(|name| name.ends_with("-overlay.jpg")).count(), 3);
}

#[test]
fn a_folder_becomes_one_collection() {
    let desk = album();
    for _ in 0..2 {
        assert_eq!(desk.run("in -o in/all.sdm --json").objects().len(), 3);
        assert_eq!(
            desk.text("in/all.sdm"),
            format!("{PUZZLE}\n{OTHER}\n{SOLUTION}\n").replace('.', "0")
        );
    }
}

#[test]
fn a_broken_file_spoils_only_itself_and_the_highest_exit_wins() {
    let desk = album();
    desk.put("in/0.jpg", &sample_bytes("book.jpg")[..5000]);
    desk.put("in/b.png", png(&page(200, 200, &[])));
    let ran = desk.run("in --json");
    assert_eq!(ran.each("status"), json!(["error", "unique", "unique", "no-grid", "unique"]));
    assert_eq!(ran.exit, 4);
    let tally = Vec::from_iter(ran.err.lines().skip_while(|line| !line.contains("results:")));
    assert_eq!(
        tally[0],
        "sudoku-scan: 5 results: 2 unique, 1 printed solution, 1 no-grid, 1 error"
    );
    assert!(
        tally[1].contains("in/0.jpg: the picture is truncated")
            && tally[2].contains("in/b.png: no sudoku")
    );
}
