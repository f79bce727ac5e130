//! What the releases printed and saved. Later releases may add keys, and change none of these.

use serde_json::{Value, json};

use crate::Desk;
use crate::support::*;

const PLAIN: &str = "7.5..4..2\n.9..3..6.\n.....7..5\n1.3......\n.8.....3.\n......4.8\n6..4.....\n.3..8..5.\n4..5..2.7\n";

fn in_play() -> String {
    format!("[Puzzle]\n{PLAIN}[State]\n{}", PLAIN.replacen("7.5..", "71589", 1))
}

/// `keys` go on top of those that every object has.
#[track_caller]
fn assert_prints(content: impl AsRef<[u8]>, flags: &str, exit: i32, keys: Value) -> Value {
    let mut expected = json!({
        "source": "in", "index": 1, "page": null, "line": 1, "solution": null, "solutions": [],
        "solution_count": 0, "count_is_exact": true, "conflicts": [], "corrections": [],
        "uncertain": [], "differing": [], "removable": [], "saved": null, "overlay": null, "error": null,
    });
    expected.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    expected.as_object_mut().unwrap().retain(|_, value| value != "any");
    let desk = Desk::new();
    desk.put("in", content);
    let ran = desk.run(&format!("in --json {flags}"));
    assert_eq!(ran.exit, exit);
    assert_has(&ran.json(), &expected);
    ran.json()
}

#[test]
fn unique() {
    let keys = json!({
        "status": "unique", "givens": PUZZLE, "entries": ".".repeat(81), "solution": SOLUTION,
        "solutions": [SOLUTION], "solution_count": 1,
    });
    let object = assert_prints(PLAIN, "", 0, keys.clone());
    for absent in ["mistakes", "remaining", "steps", "difficulty", "confidence", "corners"] {
        assert_eq!(object.get(absent), None);
    }
    let mut keys = keys;
    (keys["line"], keys["saved"], keys["other_grids"], keys["reason"]) =
        (json!(null), json!("in.txt"), json!(0), json!(null));
    let object = assert_prints(png(&drawn(PUZZLE)), "", 0, keys);
    assert!(object["confidence"][80].is_f64() && object["corners"][3][1].is_f64());
}

#[test]
fn multiple() {
    let keys =
        json!({"status": "multiple", "solution_count": 17, "solutions": "any", "differing": "any"});
    let object =
        assert_prints(sample_bytes("seventeen-solutions.txt"), "--max-solutions 20", 1, keys);
    let solutions = Vec::from_iter(
        object["solutions"].as_array().unwrap().iter().map(|s| grid(s.as_str().unwrap())),
    );
    let differing = cells().filter(|&cell| solutions.iter().any(|s| s[cell] != solutions[0][cell]));
    assert_eq!(object["differing"], Value::from_iter(differing.map(|cell| cell.to_string())));
}

#[test]
fn conflict_and_unsolvable() {
    assert_prints(
        PLAIN,
        "--set r1c2=7",
        1,
        json!({"status": "conflict", "conflicts": [["r1c1", "r1c2"]]}),
    );
    let object = assert_prints(
        PLAIN,
        "--set r1c2=1",
        1,
        json!({"status": "unsolvable", "removable": "any"}),
    );
    assert!(object["removable"].as_array().unwrap().contains(&json!("r1c2")));
}

#[test]
fn uncertain() {
    let keys = json!({"status": "uncertain", "uncertain": ["r2c3", "r5c1"], "line": 2, "count_is_exact": false});
    assert_prints(format!("#C uncertain r2c3 r5c1\n{PLAIN}"), "", 1, keys);
}

#[test]
fn no_grid_and_error() {
    for (content, status, exit) in
        [(png(&page(300, 200, &[])), "no-grid", 3), (Vec::new(), "error", 4)]
    {
        let keys = json!({"status": status, "line": null, "count_is_exact": false, "error": "any"});
        let object = assert_prints(content, "", exit, keys);
        assert!(
            object["error"].as_str().unwrap().starts_with("in: ") && object.get("givens").is_none()
        );
    }
}

#[test]
fn checks_and_hints() {
    let keys = json!({"status": "unique", "line": 2, "solution_count": 1, "mistakes": ["r1c2", "r1c5"], "remaining": 54});
    assert_prints(in_play(), "--check", 1, keys.clone());
    assert_eq!(assert_prints(in_play(), "--hint", 0, keys)["steps"], json!([]));
    let object =
        assert_prints(changed(SOLUTION, "r9c8", 0), "--hint", 0, json!({"solution_count": 1}));
    let step = json!({"technique": "last-of-a-digit", "cells": ["r9c8"], "placed": {"cell": "r9c8", "digit": "8"}, "eliminated": []});
    assert_has(&object["steps"][0], &step);
}

#[test]
fn files_of_format_1_open_whole_and_are_written_byte_for_byte() {
    for file in [
        PLAIN.to_owned(),
        in_play(),
        format!("#C uncertain r2c3 r5c1\n#C unclear r1c2\n{}", in_play()),
    ] {
        let desk = Desk::new();
        desk.put("old.txt", &file);
        desk.run("old.txt -o new.txt");
        assert_eq!(desk.text("new.txt"), file);
    }
}

#[test]
fn the_runs_of_release_0_2_give_the_same_output_files_and_exit_codes() {
    for line in released("runs.jsonl").lines() {
        let (run, desk): (Value, _) = (serde_json::from_str(line).unwrap(), Desk::new());
        desk.put("in", run["input"].as_str().unwrap());
        let ran = desk.run(&format!("in {}", run["flags"].as_str().unwrap()));
        let found = json!({
            "input": run["input"], "flags": run["flags"], "exit": ran.exit, "out": ran.out,
            "json": serde_json::from_str::<Value>(&ran.out).ok(),
            "file": std::fs::read_to_string(desk.path("out.txt")).ok(),
        });
        assert_has(&found, &run);
    }
}
