use serde_json::json;

use crate::Desk;
use crate::support::*;

#[test]
fn a_conflicting_grid_is_saved_and_can_be_mended() {
    let desk = Desk::new();
    desk.put("photo.png", png(&drawn(&changed(PUZZLE, "r1c1", 2))));
    assert_eq!(desk.run("photo.png").exit, 1);
    assert_eq!(desk.run("photo.txt --set r1c1=7 --json").json()["solution"], SOLUTION);
    desk.put("photo.txt", desk.text("photo.txt").replacen('2', "7", 1));
    assert_eq!(desk.run("photo.txt --json").json()["solution"], SOLUTION);
}

#[test]
fn a_file_that_differs_stays_until_forced() {
    let desk = Desk::with_photo();
    desk.put("photo.txt", "my corrections");
    let kept = desk.run("photo.png --json");
    assert_eq!((kept.exit, &kept.json()["saved"]), (0, &json!(null)));
    assert!(kept.err.contains("--force") && kept.json()["error"].to_string().contains("differs"));
    let joint = desk.run(&format!("{PUZZLE} {OTHER} -o photo.txt --json"));
    assert!(joint.objects().iter().all(|object| object["error"].to_string().contains("differs")));
    assert_eq!(desk.text("photo.txt"), "my corrections");
    desk.run("photo.png --force");
    assert_eq!(desk.text("photo.txt"), to_rows(PUZZLE));
    assert_eq!(desk.run("photo.png").err, "");
    assert_eq!(desk.names(""), ["photo.png", "photo.txt"]);
}

#[test]
fn output_goes_to_a_file_a_folder_or_nowhere() {
    let desk = Desk::with_photo();
    desk.run("photo.png --no-save");
    assert_eq!(desk.run("photo.png -o mine.sdk --json").json()["saved"], "mine.sdk");
    desk.run("photo.png -o out/");
    assert_eq!(desk.names(""), ["mine.sdk", "out", "photo.png"]);
    assert_eq!(desk.text("out/photo.txt"), desk.text("mine.sdk"));
}

#[test]
fn an_input_is_never_replaced() {
    let desk = Desk::with_photo();
    let photo = std::fs::read(desk.path("photo.png")).unwrap();
    desk.put("photo.txt", OTHER);
    desk.put("misnamed.txt", &photo);
    assert_eq!(desk.run("photo.png -o ./photo.png --force").exit, 2);
    assert_eq!(desk.run("photo.png --overlay photo.png --force").exit, 2);
    assert_eq!(desk.run("photo.png photo.txt misnamed.txt --force").exit, 0);
    assert_eq!(desk.text("photo.txt"), OTHER);
    assert_eq!(desk.text("misnamed.txt.txt"), to_rows(PUZZLE));
    for name in ["photo.png", "misnamed.txt"] {
        assert!(std::fs::read(desk.path(name)).unwrap() == photo);
    }
}

#[test]
fn doubt_survives_saving_until_it_is_settled() {
    let desk = Desk::new();
    desk.put("cut.png", png(&page(500, 420, &[(&drawn(PUZZLE), 20, 20)])));
    assert_eq!(desk.run("cut.png --json").json()["status"], "uncertain");
    desk.run("cut.png -o cut.sdm");
    for name in ["cut.txt", "cut.sdm"] {
        assert_eq!(desk.run(&format!("{name} --json")).json()["status"], "uncertain");
    }
    let sets =
        PUZZLE[72..].chars().zip(1..).map(|(digit, column)| format!(" --set r9c{column}={digit}"));
    assert_eq!(
        desk.run(&format!("cut.txt --json{}", String::from_iter(sets))).json()["solution"],
        SOLUTION
    );
}

#[test]
fn several_grids_or_pages_are_numbered() {
    let desk = Desk::new();
    desk.put(
        "two.png",
        png(&page(1000, 500, &[(&drawn(OTHER), 10, 20), (&drawn(PUZZLE), 520, 20)])),
    );
    desk.put("book.pdf", pdf(&[None, Some(OTHER), Some(PUZZLE)]));
    assert!(desk.run("two.png --no-save").out.contains("--all-grids"));
    let ran = desk.run("two.png book.pdf --all-grids --json");
    assert_eq!(ran.each("saved"), json!(["two-1.txt", "two-2.txt", "book-1.txt", "book-2.txt"]));
    assert_eq!(ran.each("givens"), json!([OTHER, PUZZLE, OTHER, PUZZLE]));
    assert_eq!((ran.exit, ran.each("page")), (0, json!([null, null, 2, 3])));
}
