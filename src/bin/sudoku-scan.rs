//! The `sudoku-scan` command.

fn main() -> std::process::ExitCode {
    sudoku_scan::command::main(std::env::args_os()).into()
}
