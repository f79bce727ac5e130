//! The `sudoku-scan` command: files, the terminal and exit codes around the library.
//!
//! It is a module, so that the Python package can hold it too. It uses only the public interface.

mod arguments;
mod ask;
mod combine;
mod console;
mod exit;
mod folders;
mod generated;
mod input;
mod inputs;
mod jobs;
mod messages;
mod overlay;
mod process;
mod render;
mod report;
mod review;
mod run;
mod store;
mod tally;
mod words;

/// Runs the command with these words, of which the first is its name, and gives its exit code.
pub fn main(words: impl IntoIterator<Item = std::ffi::OsString>) -> u8 {
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !crate::board::is_decoding() {
            report_panic(panic);
        }
    }));
    run::run(words::parse(words)) as u8
}
