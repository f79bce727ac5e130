//! The `sudoku-scan` command: files, the terminal and exit codes around the library.

mod arguments;
mod console;
mod exit;
mod folders;
mod generated;
mod inputs;
mod jobs;
mod overlay;
mod process;
mod render;
mod report;
mod run;
mod store;
mod tally;

fn main() -> std::process::ExitCode {
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !sudoku_scan::is_decoding() {
            report_panic(panic);
        }
    }));
    run::run(arguments::Arguments::from_command_line()).into()
}
