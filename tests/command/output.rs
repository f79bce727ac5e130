use std::fs::File;

use serde_json::json;

use crate::support::*;
use crate::{Desk, Ran};

#[test]
fn a_photo_is_shown_beside_its_solution() {
    let ran = Desk::with_photo().run("photo.png");
    assert_eq!((ran.exit, ran.err.as_str()), (0, ""));
    assert!(
        ran.out.contains("1 │[7] · [5]│ ·  · [4]│ ·  · [2]│    1 │[7] 6 [5]│ 8  1 [4]│ 3  9 [2]│")
    );
}

#[test]
fn json_has_the_keys_of_the_contract() {
    let object = Desk::with_photo().run("photo.png --json").json();
    let expected = json!({
        "source": "photo.png", "status": "unique", "index": 1, "givens": PUZZLE,
        "entries": ".".repeat(81), "solution": SOLUTION, "solutions": [SOLUTION],
        "solution_count": 1, "count_is_exact": true, "conflicts": [], "corrections": [],
        "uncertain": [], "saved": "photo.txt", "error": null,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(object.get(key), Some(value), "{key}");
    }
    assert_eq!(object["confidence"].as_array().unwrap().len(), 81);
    assert_eq!(object["corners"].as_array().unwrap().len(), 4);
}

#[test]
fn bare_formats_print_the_solution_or_the_status() {
    let desk = Desk::new();
    let run = |flags: &str| desk.run(&format!("{PUZZLE} {flags}")).out;
    assert_eq!(run("--format line"), format!("{SOLUTION}\n"));
    assert_eq!(run("--format rows"), to_rows(SOLUTION));
    assert_eq!(run("--format line --no-solve"), format!("{PUZZLE}\n"));
    assert_eq!(run("--format line --set r1c2=7"), "conflict\n");
    assert_eq!(
        run("--format url"),
        format!("https://sudokuexchange.com/play/?s={}\n", PUZZLE.replace('.', "0"))
    );
    assert!(desk.names("").is_empty());
}

#[test]
fn an_improper_puzzle_exits_with_1_and_says_where_to_look() {
    for (set, status, key) in [
        ("r1c2=7", "conflict", "conflicts"),
        ("r1c2=1", "unsolvable", "removable"),
        ("r1c1=.", "multiple", "differing"),
    ] {
        let (desk, words) = (Desk::new(), format!("{PUZZLE} --set {set}"));
        let (pretty, object) = (desk.run(&words), desk.run(&format!("{words} --json")).json());
        assert_eq!(
            (pretty.exit, &object["status"], &object["solution"]),
            (1, &json!(status), &json!(null))
        );
        assert_ne!(object[key], json!([]));
        assert!(pretty.out.contains(status) && pretty.out.contains("Next:"));
    }
}

#[test]
fn many_puzzles_keep_their_order_around_a_bad_one() {
    let desk = Desk::new();
    let lines =
        (0..3000).map(|i| if i == 700 { &PUZZLE[1..] } else { [PUZZLE, OTHER, SOLUTION][i % 3] });
    desk.put("many", lines.clone().collect::<Vec<_>>().join("\n"));
    let ran = desk.run("many --format line --no-solve -j 3");
    assert!(ran.out.lines().eq(lines.map(|line| if line.len() < 81 { "error" } else { line })));
    assert_eq!(ran.exit, 4);
    assert!(ran.err.contains("many: line 701 has 80 cells") && ran.err.contains("3000 results"));
    let last = desk.run("many --json").objects().pop().unwrap();
    assert_eq!((&last["index"], &last["line"]), (&json!(3000), &json!(3000)));
}

#[test]
fn standard_input_takes_pictures_and_text_by_content() {
    let desk = Desk::with_photo();
    desk.put("text.jpg", PUZZLE);
    for name in ["photo.png", "text.jpg"] {
        let output =
            desk.command("- --format line").stdin(File::open(desk.path(name)).unwrap()).output();
        assert_eq!(Ran::from(output.unwrap()).out.trim(), SOLUTION);
    }
    assert_eq!(desk.run("text.jpg").exit, 0);
    assert_eq!(desk.names(""), ["photo.png", "text.jpg"]);
}

#[test]
fn colour_obeys_no_color() {
    let is_coloured = |variables: &[&str]| {
        let output = Desk::new()
            .command(PUZZLE)
            .current_dir(".")
            .envs(variables.iter().map(|name| (name, "1")))
            .output();
        output.unwrap().stdout.contains(&0x1B)
    };
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]) && !is_coloured(&[]));
}

#[test]
fn help_completions_and_the_man_page_name_the_flags() {
    let desk = Desk::new();
    for words in
        ["-h", "--help", "--generate man", "--generate bash", "--generate zsh", "--generate fish"]
    {
        let ran = desk.run(words);
        assert!(ran.exit == 0 && ran.out.contains("overlay"), "{words}");
    }
    assert!(
        desk.run("--help").out.contains("Examples:") && !desk.run("-h").out.contains("Examples:")
    );
}

#[test]
fn debug_dir_holds_the_exact_crops() {
    let desk = Desk::with_photo();
    desk.run("photo.png --debug-dir stages");
    assert_eq!(desk.names("stages").len(), 5);
    let sheet = decoded(&std::fs::read(desk.path("stages/photo-5-crops.png")).unwrap());
    for cell in cells() {
        let [x, y] = [cell.column(), cell.row()].map(|line| 32 * u32::from(line) - 24);
        let has_ink = image::imageops::crop_imm(&sheet, x, y, 16, 16)
            .to_image()
            .iter()
            .any(|&level| level < 80);
        assert_eq!(has_ink, grid(PUZZLE)[cell].is_some(), "{cell}");
    }
}

#[test]
fn a_long_list_of_solutions_takes_a_line_each() {
    let out = Desk::new().run(&format!("{} --max-solutions 5000", ".".repeat(81))).out;
    assert!((5000..5100).contains(&out.lines().count()));
}
