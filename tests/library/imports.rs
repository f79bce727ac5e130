//! Holds the modules to the order that docs/architecture.md gives.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const MAY_USE: [(&str, &[&str]); 8] = [
    ("sudoku", &[]),
    ("picture", &[]),
    ("vision", &["sort", "sudoku"]),
    ("reconcile", &["sort", "sudoku", "vision::evidence"]),
    ("scan", &["sort", "sudoku", "picture", "vision", "reconcile"]),
    ("game", &["sudoku", "reconcile", "vision::evidence"]),
    ("draw", &["sudoku", "picture", "vision", "scan", "game"]),
    ("released", &["sudoku", "picture", "vision", "reconcile", "scan", "game", "draw"]),
];

fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let mut open = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)];
    let mut files = Vec::new();
    while let Some(path) = open.pop() {
        match fs::read_to_string(&path) {
            Ok(text) => files
                .push((path, text.lines().filter(|line| !line.trim().starts_with("//")).collect())),
            Err(_) => open.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path())),
        }
    }
    files
}

#[test]
fn modules_use_only_those_before_them() {
    for (module, allowed) in MAY_USE {
        for (path, code) in sources(module) {
            for used in code.split("crate::").skip(1) {
                let is_allowed = allowed.iter().chain([&module]).any(|name| used.starts_with(name));
                assert!(is_allowed, "{} uses {}", path.display(), &used[..20]);
            }
        }
    }
}

#[test]
fn vision_knows_shapes_and_symbols_but_no_rules() {
    for (path, code) in sources("vision") {
        assert!(!code.contains("Layout") && !code.contains("solver"), "{}", path.display());
    }
}

#[test]
fn the_files_of_vision_import_each_other_in_no_circle() {
    let top = sources("vision")
        .into_iter()
        .filter(|(path, _)| path.parent().unwrap().ends_with("vision"));
    let mut left = BTreeMap::from_iter(
        top.map(|(path, code)| (path.file_stem().unwrap().to_string_lossy().into_owned(), code)),
    );
    left.remove("mod");
    let imports = |code: &str, name: &str| {
        let mut lists =
            code.split("use super::").skip(1).map(|rest| rest.split(';').next().unwrap());
        lists.any(|list| {
            list.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name)
        })
    };
    while let Some(leaf) = left
        .keys()
        .find(|&name| !left.keys().any(|other| other != name && imports(&left[name], other)))
    {
        left.remove(&leaf.clone());
    }
    assert_eq!(Vec::from_iter(left.keys()), Vec::<&String>::new());
}

#[test]
fn the_front_ends_use_none_of_the_released_9x9_types() {
    let shared = "board Canvas Help Hint Look Pixels Placement PictureError ScanError ScanOptions Status \
        Technique locate is_decoding is_picture memory_needed text MAX_FILE_BYTES MAX_DECODING_BYTES \
        TextError MAX_LINE_BYTES supply_model take_missed_models";
    for (path, code) in [sources("bin"), sources("../web/wasm/src")].concat() {
        for used in code.split("sudoku_scan::").skip(1).filter(|used| !used.starts_with("board")) {
            let names = used
                .split([';', '('])
                .next()
                .unwrap()
                .split(|c: char| !c.is_alphanumeric() && c != '_');
            for name in names.filter(|name| !name.is_empty()) {
                assert!(
                    shared.split(' ').any(|known| known == name),
                    "{} uses {name}",
                    path.display()
                );
            }
        }
    }
}
