//! Asking and reviewing in a real pseudo-terminal.

use rexpect::session::{Options, PtySession, spawn_with_options};

use crate::Desk;
use crate::support::*;

const QUESTION: &str = "What is in row 5, column 2?";

fn at_terminal(desk: &Desk, words: &str) -> PtySession {
    let mut command = desk.command(words);
    command.env("TERM", "xterm-256color");
    spawn_with_options(command, Options::new().timeout_ms(Some(60_000))).unwrap()
}

fn reply(terminal: &mut PtySession, prompt: &str, text: &str) -> String {
    let before = terminal.exp_string(prompt).unwrap();
    terminal.send_line(text).unwrap();
    before
}

fn rest(mut terminal: PtySession) -> String {
    terminal.exp_eof().unwrap()
}

#[test]
fn it_shows_the_piece_asks_once_and_goes_on_to_the_solution() {
    let desk = Desk::new();
    desk.put("photo.png", uncertain_photo());
    let mut terminal = at_terminal(&desk, "photo.png");
    assert!(reply(&mut terminal, QUESTION, "x").contains("\x1b[48;"), "a coloured piece");
    reply(&mut terminal, "error", "8");
    assert!(rest(terminal).contains("exactly one solution"));
    assert_eq!(desk.run("photo.txt --format line").out.trim(), SOLUTION);

    let again = rest(at_terminal(&desk, "photo.png"));
    assert!(again.contains("exactly one solution") && !again.contains("warning"), "{again}");
}

#[test]
fn nothing_waits_under_no_ask_or_for_a_script() {
    let desk = Desk::new();
    desk.put("photo.png", uncertain_photo());
    for option in ["--no-ask", "--json"] {
        assert!(rest(at_terminal(&desk, &format!("photo.png {option}"))).contains(QUESTION));
    }
}

#[test]
fn a_review_can_skip_stop_and_go_on() {
    let desk = Desk::new();
    for name in ["a", "b", "c"] {
        desk.put(&format!("in/{name}.png"), uncertain_photo());
    }
    assert!(rest(at_terminal(&desk, "in -o out/")).contains("--review"));
    let unique = || desk.text("out/index.csv").matches(",unique,").count();

    let mut terminal = at_terminal(&desk, "--review out");
    for (title, text) in [("1 of 3", ""), ("2 of 3", "8"), ("3 of 3", "q")] {
        terminal.exp_string(title).unwrap();
        assert!(reply(&mut terminal, QUESTION, text).contains("\x1b[48;"), "a coloured piece");
    }
    assert!(rest(terminal).contains("2 results still need a look"));
    assert_eq!((unique(), desk.run("out/b.txt --format line").out.trim()), (1, SOLUTION));

    let mut terminal = at_terminal(&desk, "--review out");
    for title in ["1 of 2", "2 of 2"] {
        terminal.exp_string(title).unwrap();
        reply(&mut terminal, QUESTION, "8");
    }
    assert!(rest(terminal).contains("nothing needs a look"));
    assert_eq!((desk.run("in -o out/").exit, unique()), (0, 3));
    assert_eq!(desk.names("in"), ["a.png", "b.png", "c.png"]);
}
