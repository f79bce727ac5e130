//! The `sudoku-scan` command: files, the terminal and exit codes around the library.

mod arguments;
mod console;
mod exit;
mod inputs;
mod jobs;
mod overlay;
mod process;
mod render;
mod report;
mod run;
mod store;

fn main() -> std::process::ExitCode {
    // A panic in a decoder is caught, and reported as an error of that file.
    std::panic::set_hook(Box::new(|_| {}));
    run::run(arguments::Arguments::from_command_line()).into()
}
