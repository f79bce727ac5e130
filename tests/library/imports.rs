//! Holds the modules to the order that docs/architecture.md gives.

use std::collections::{BTreeMap, BTreeSet};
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
    ("simple", &["sudoku", "picture", "reconcile", "scan", "game"]),
];

fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let mut open = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)];
    let mut files = Vec::new();
    while let Some(path) = open.pop() {
        match fs::read_to_string(&path) {
            Ok(text) => files.push((
                path,
                text.lines()
                    .filter(|line| !line.trim().starts_with("//"))
                    .collect::<Vec<_>>()
                    .join("\n"),
            )),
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
fn the_command_uses_only_the_public_interface() {
    let private =
        ["draw", "game", "picture", "reconcile", "scan", "simple", "sort", "sudoku", "vision"];
    for (path, code) in sources("command") {
        assert!(
            !private.iter().any(|name| code.contains(&format!("crate::{name}::"))),
            "{}",
            path.display()
        );
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
        .filter(|word| !word.is_empty())
}

/// The names of a file's module and of its own items.
fn defined<'a>(path: &'a Path, code: &'a str) -> BTreeSet<&'a str> {
    let kinds = ["struct", "enum", "type", "fn", "const", "static"];
    let item = |line: &'a str| words(line).skip_while(|word| !kinds.contains(word)).nth(1);
    let items = code.lines().filter(|line| !line.starts_with(' ')).filter_map(item);
    let stem = path.file_stem().unwrap().to_str().unwrap();
    if stem == "mod" { items.collect() } else { BTreeSet::from([stem]) }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for (folder, module) in [
        ("sudoku/text", "sudoku::text"),
        ("sudoku/solver", "sudoku::solver"),
        ("scan", "scan"),
        ("command", "command"),
    ] {
        assert_eq!(circle(sources(folder), module), Vec::<PathBuf>::new());
    }
    let top = sources("vision")
        .into_iter()
        .filter(|(path, _)| path.parent().unwrap().ends_with("vision"));
    assert_eq!(
        circle(top.filter(|(path, _)| !path.ends_with("mod.rs")).collect(), "vision"),
        Vec::<PathBuf>::new()
    );
}

#[test]
fn a_circle_is_found() {
    let file = |name: &str, code: &str| (PathBuf::from(name), code.to_owned());
    let files =
        vec![file("a/mod.rs", "mod b;\nfn helper() {}"), file("a/b.rs", "use super::helper;")];
    assert_eq!(circle(files, "a").len(), 2);
}

/// The files that are left when those that import none of the others are taken out, again and again.
fn circle(files: Vec<(PathBuf, String)>, module: &str) -> Vec<PathBuf> {
    let imports = |(from, code): &(PathBuf, String), (to, theirs): &(PathBuf, String)| {
        let lists = |start: &str| {
            let statements = code.split(&format!("use {start}::")).skip(1).collect::<Vec<_>>();
            BTreeSet::from_iter(
                statements.into_iter().flat_map(|rest| words(rest.split(';').next().unwrap())),
            )
        };
        let (folder, names) = (to.parent().unwrap(), defined(to, theirs));
        let is_sibling = from.parent() == Some(folder);
        let (near, far) = (lists("super"), lists(&format!("crate::{module}")));
        let names_its_folder = folder.ends_with(module.replace("::", "/"))
            || far.contains(folder.file_name().unwrap().to_str().unwrap());
        let is_parent = from.ends_with("mod.rs") && is_sibling;
        let is_above = from.ends_with("mod.rs") && from.parent().unwrap().parent() == Some(folder);
        is_parent
            || ((is_sibling || is_above) && !near.is_disjoint(&names))
            || (names_its_folder && !far.is_disjoint(&names))
    };
    let mut left = BTreeMap::from_iter(files.into_iter().enumerate());
    while let Some(&leaf) = left.iter().find_map(|(number, file)| {
        left.iter().all(|(other, to)| other == number || !imports(file, to)).then_some(number)
    }) {
        left.remove(&leaf);
    }
    left.into_values().map(|(path, _)| path).collect()
}
