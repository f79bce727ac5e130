//! Tests that drive the real binary.

mod books;
mod collections;
mod combining;
mod failures;
mod folders;
mod help_for_players;
mod losing_nothing;
mod marks;
mod output;
mod pipes;
mod playing;
mod questions;
mod released;
mod saving;
mod shapes;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod terminal;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;

/// An empty folder to run the command in.
struct Desk(tempfile::TempDir);

struct Ran {
    exit: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    /// With a picture of `PUZZLE` as photo.png.
    fn with_photo() -> Desk {
        let desk = Desk::new();
        desk.put("photo.png", support::png(&support::drawn(support::PUZZLE)));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|e| e.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-scan"));
        command.current_dir(self.0.path()).args(words.split_whitespace());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").env_remove("COLUMNS");
        command
    }

    fn run(&self, words: &str) -> Ran {
        self.command(words).output().unwrap().into()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { exit: output.status.code().unwrap(), out, err }
    }
}

impl Ran {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    fn each(&self, key: &str) -> Value {
        self.objects().iter().map(|object| object[key].clone()).collect()
    }
}
