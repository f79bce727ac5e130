//! Asks at the terminal, with the cell's piece of the photo beside the reading.

use std::io::{self, Write};
use std::path::Path;

use dialoguer::Input;
use dialoguer::console::{Term, measure_text_width};

use super::messages::printable;
use super::render::terminal::Terminal;
use super::render::{board, photo};
use crate::board::{Cell, Edit, Game, Grids, Scan, View};
use crate::{About, Help, Question, ScanOptions, Status};

/// The side of a piece in characters, and in cells: for a cell, and for a cage.
const PIECE: usize = 36;
const CELL_SPAN: f32 = 1.5;
const CAGE_SPAN: f32 = 1.9;

/// A picture's file, and the grid in it that a game is about.
pub struct Photo {
    pub bytes: Vec<u8>,
    pub scan: Scan,
}

impl Photo {
    /// `None` if the file is gone, or no longer shows this game's puzzle.
    pub fn find(path: &Path, page: Option<usize>, game: &Game) -> Option<Photo> {
        let bytes = path.is_file().then(|| std::fs::read(path).ok())??;
        let pages = crate::board::scan(&bytes, ScanOptions { page, ..ScanOptions::of(Grids::All) });
        let mut scans = pages.ok()?.into_iter().flat_map(|page| page.scans.unwrap_or_default());
        let scan = scans.find(|scan| scan.game().resume(game.puzzle()).is_ok())?;
        Some(Photo { bytes, scan })
    }
}

/// How the asking ended.
#[derive(PartialEq)]
pub enum End {
    /// There is nothing more to ask.
    Done,
    Skipped,
    Stopped,
}

/// Asks until the game has no question. If it `corrects`, it also takes corrections for as long as
/// the puzzle has no single solution.
pub fn settle(game: &mut Game, photo: Option<&Photo>, corrects: bool) -> End {
    loop {
        let view = game.view(Help::default());
        let question = view.question();
        if view.status() == Status::Unique || (question.is_none() && !corrects) {
            return End::Done;
        }
        let reply = show(&view, photo).and_then(|()| prompt(game, question.as_ref()));
        match reply.as_deref().map(str::trim) {
            Ok("") => return End::Skipped,
            Ok("q" | "Q") | Err(_) => return End::Stopped,
            Ok(reply) => drop(take(game, question.as_ref(), reply)),
        }
    }
}

fn show(view: &View, photo: Option<&Photo>) -> io::Result<()> {
    let (terminal, question) = (Terminal::new(), view.question());
    let reading = [(String::new(), board::position(view))];
    let grid = board::lines(&reading, view.puzzle().variant(), &terminal).unwrap_or_default();
    let is_cage = question.as_ref().is_some_and(|question| question.about == About::Cage);
    let piece = photo.zip(view.suspect()).and_then(|(Photo { bytes, scan }, cell)| {
        let (span, side) = (if is_cage { CAGE_SPAN } else { CELL_SPAN }, PIECE.min(terminal.width));
        crate::board::piece_of_photo(bytes, scan, cell, span, side as u32).ok()
    });
    let piece = piece.map_or(Vec::new(), |piece| photo::lines(&piece, &terminal));
    let grid_width = grid.iter().map(|line| measure_text_width(line)).max().unwrap_or(0);
    let mut out = terminal.out();
    writeln!(out)?;
    if piece.is_empty() || PIECE + 2 + grid_width > terminal.width {
        grid.iter().chain(&piece).try_for_each(|line| writeln!(out, "{line}"))?;
    } else {
        for row in 0..grid.len().max(piece.len()) {
            let [left, right] =
                [&piece, &grid].map(|lines| lines.get(row).map_or("", String::as_str));
            writeln!(out, "{left:PIECE$}  {right}")?;
        }
    }
    writeln!(out)?;
    if question.is_none() {
        writeln!(out, "{}: {}.", view.status(), view.reason())?;
        view.leads().iter().try_for_each(|lead| writeln!(out, "{lead}"))?;
        view.suspect()
            .filter(|_| !piece.is_empty())
            .iter()
            .try_for_each(|cell| writeln!(out, "The piece of the photo shows {cell}."))?;
    }
    let keys = match question.as_ref().map(|question| (question.about, &question.choices[..])) {
        Some((_, [_, _])) => "Type y or n".to_owned(),
        Some((About::Cage, [read])) => format!(
            "Type y if it is {}, or another sum, or a cage such as 12:r1c1,r1c2",
            read.label
        ),
        Some((About::Cage, _)) => "Type its sum and cells, such as 12:r1c1,r1c2".to_owned(),
        Some(_) => "Type its digit, or . if it is empty".to_owned(),
        None if view.status() == Status::Uncertain => {
            "Type a correction such as r1c2=5, or ok if the whole grid is right".to_owned()
        }
        None => "Type a correction such as r1c2=5, r1c2=. or 12:r1c1,r1c2".to_owned(),
    };
    writeln!(out, "{keys}. Enter skips, and q stops.")
}

/// Repeats the question until the reply is one that the game takes.
fn prompt(game: &Game, question: Option<&Question>) -> io::Result<String> {
    let check = |reply: &String| match reply.trim() {
        "" | "q" | "Q" => Ok(()),
        reply => take(&mut game.clone(), question, reply).map_err(|error| printable(&error)),
    };
    let text = question.map_or("What is wrong?", |question| &question.text);
    let input = Input::with_theme(&Plain).with_prompt(text).allow_empty(true).validate_with(check);
    Ok(input.interact_on(&Term::stdout())?)
}

/// A question ends in its own mark, and needs no colon.
struct Plain;

impl dialoguer::theme::Theme for Plain {
    fn format_input_prompt(
        &self,
        f: &mut dyn std::fmt::Write,
        prompt: &str,
        _: Option<&str>,
    ) -> std::fmt::Result {
        write!(f, "{prompt} ")
    }

    fn format_input_prompt_selection(
        &self,
        f: &mut dyn std::fmt::Write,
        prompt: &str,
        reply: &str,
    ) -> std::fmt::Result {
        write!(f, "{prompt} {reply}")
    }
}

/// Applies a reply, or says what is wrong with it. A correction of any cell or cage is always taken.
fn take(game: &mut Game, question: Option<&Question>, reply: &str) -> Result<(), String> {
    let (reply, choices) = (reply.to_ascii_lowercase(), question.map_or(&[][..], |q| &q.choices));
    let asked = question.filter(|question| question.about == About::Cell).and_then(|q| q.cell);
    let edit = match (reply.as_str(), choices, reply.split_once('=')) {
        ("y" | "yes", [yes, ..], _) => yes.edit.clone(),
        ("n" | "no", [_, no], _) => no.edit.clone(),
        ("ok", ..) if question.is_none() => Edit::Confirm,
        (_, _, Some((cell, digit))) => {
            let cell = cell.trim().parse::<Cell>().map_err(|error| error.to_string())?;
            Edit::Set { cell, digit: digit.trim().to_owned() }
        }
        _ if reply.contains(':') => {
            Edit::cage(&reply.replace(' ', "")).map_err(|e| e.to_string())?
        }
        (sum, [read], _) => match (&read.edit, sum.parse()) {
            (Edit::Cage { cells, .. }, Ok(sum)) => {
                Edit::Cage { cells: cells.clone(), sum: Some(sum) }
            }
            _ => return Err("type y, a sum, or a cage such as 12:r1c1,r1c2".to_owned()),
        },
        _ => match asked {
            Some(cell) => Edit::Set { cell, digit: reply },
            None => reply
                .parse()
                .map(|rules| Edit::Rules { rules })
                .map_err(|_| "that is no answer to this question")?,
        },
    };
    game.apply(&[edit]).map_err(|error| error.to_string())
}
