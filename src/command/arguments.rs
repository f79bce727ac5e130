//! The command line.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, RangedU64ValueParser, TypedValueParser};
use clap::{Parser, ValueEnum};

use crate::board::{Cell, Edit, Grids, HintLevel, Variant};
use crate::{Help, ScanOptions};

const MOST_SOLUTIONS: u64 = 1_000_000;
const MOST_JOBS: u64 = 1024;

const COMMON: &str = "Most used";
const ANSWERING: &str = "Answering a question, or correcting a reading";
const PLAYING: &str = "Playing";
const FILES: &str = "Books, folders and files";
const OUTPUT: &str = "Output";

const EXAMPLES: &str = "\
Examples:
  sudoku-scan photo.jpg                          Solve it, and save it as photo.txt
  sudoku-scan photo.jpg --check                  Are my entries right so far?
  sudoku-scan photo.jpg --hint=where             A small hint; then --hint=how, then --hint
  sudoku-scan photo.jpg --overlay out.jpg        Draw the answer on the photo
  sudoku-scan photo.jpg --clue r3c4=7            Answer a question about a cell
  sudoku-scan one.jpg two.jpg --combine          Read one puzzle from two photos
  sudoku-scan photo.txt --enter r1c2=6 --update  Play on in the saved file
  sudoku-scan -r photos/ book.pdf -o out/        Save every puzzle, with an index
  sudoku-scan --review out/                      Go through those that need a look
  sudoku-scan -r out/ --print all.pdf --answers  Make a booklet to print
  sudoku-scan many.txt --format line             One line for each puzzle

Exit codes (with several inputs, the highest):
  0  unique: exactly one solution
  1  multiple, conflict, unsolvable or uncertain; or --check found mistakes
  2  wrong usage
  3  no-grid: no sudoku that can be read in the picture
  4  error: an input can't be read, or an output can't be written

Colour is used on a terminal, unless NO_COLOR is set.";

/// Turns a picture of a sudoku into its solution
///
/// Finds the grid in a photo, screenshot or PDF, tells print from handwriting, saves the puzzle as
/// text and solves it, all offline. When the picture leaves doubt, it asks you rather than offer a
/// solution that may be wrong.
#[derive(Parser, Debug)]
#[command(name = "sudoku-scan", bin_name = "sudoku-scan", version)]
#[command(after_help = "Try: sudoku-scan photo.jpg", after_long_help = EXAMPLES)]
#[command(max_term_width = 100, args_override_self = true, arg_required_else_help = true)]
pub struct Arguments {
    /// Pictures, PDFs, text files, folders, puzzles on one line, or - for standard input
    #[arg(value_name = "INPUT", required_unless_present_any = ["generate", "review"])]
    pub inputs: Vec<PathBuf>,

    /// Name the wrong entries, without showing the right digits
    #[arg(long, help_heading = COMMON)]
    pub check: bool,

    /// Give only the next step
    ///
    /// It starts from the entries that are right. If one is wrong, that is the hint.
    #[arg(long, help_heading = COMMON, value_enum, value_name = "LEVEL")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "digit")]
    #[arg(conflicts_with = "no_solve")]
    pub hint: Option<Level>,

    /// Give every step, and a difficulty
    #[arg(long, help_heading = COMMON, conflicts_with_all = ["no_solve", "check", "hint"])]
    pub explain: bool,

    /// Draw the result on the photo: a .jpg or .png file, or a folder
    ///
    /// With --check or --hint, only those are drawn. A text input gets a clean grid.
    #[arg(long, help_heading = COMMON, value_name = "PATH")]
    #[arg(value_parser = PathBufValueParser::new().try_map(overlay_path))]
    pub overlay: Option<PathBuf>,

    /// Save the puzzles there: a folder, a file, or a collection ending in .sdm
    ///
    /// A path that ends in / is made a folder. It gets every puzzle of each picture, in folders like
    /// those of the inputs, and index.csv lists them. A second run reads only what is new.
    /// Without this option, a picture's puzzle is saved beside it, and text is not saved.
    #[arg(short, long, help_heading = COMMON, value_name = "PATH", conflicts_with = "no_save")]
    pub output: Option<PathBuf>,

    /// Say that a cell holds this clue, as in r3c4=7. Repeatable
    #[arg(long, help_heading = ANSWERING, value_name = "CELL=DIGIT", value_parser = parse_clue)]
    pub clue: Vec<(Cell, String)>,

    /// Say which digit a cell holds, as in r3c4=7; r3c4=. says that it is empty
    ///
    /// If the picture leaves open whether it is a clue, that may be asked next. Otherwise an entry
    /// stays an entry, and anything else becomes a clue. Repeatable.
    #[arg(long, help_heading = ANSWERING, value_name = "CELL=DIGIT", value_parser = parse_override)]
    pub set: Vec<(Cell, String)>,

    /// Say what one cage of a killer is, as in 12:r1c1,r1c2
    ///
    /// Its cells leave any other cage. ?:r1c1 takes a cell out of all. Repeatable.
    #[arg(long, help_heading = ANSWERING, value_name = "SUM:CELLS", value_parser = Edit::cage)]
    pub cage: Vec<Edit>,

    /// Say what the rules are: classic, or any of diagonal, hyper, jigsaw and killer, with commas
    ///
    /// This overrides what the picture or the file shows.
    #[arg(long, help_heading = ANSWERING, value_name = "LIST")]
    pub rules: Option<Variant>,

    /// The pictures show the same puzzles; read each puzzle from all of them
    ///
    /// A clue that is hidden in one picture comes from another. There is one result for each
    /// different puzzle, the one seen most often first.
    #[arg(long, help_heading = ANSWERING, conflicts_with_all = ["update", "review", "debug_dir"])]
    pub combine: bool,

    /// Never ask a question at the terminal
    #[arg(long, help_heading = ANSWERING)]
    pub no_ask: bool,

    /// Write in your own digit, as in r3c4=7; r3c4=. erases it
    ///
    /// It is an entry, never a clue, and the solution is not shown beside it. Repeatable.
    #[arg(long, help_heading = PLAYING, value_name = "CELL=DIGIT", value_parser = parse_override)]
    pub enter: Vec<(Cell, String)>,

    /// Set a cell's pencil marks, as in r1c8=38; r1c8=. erases them
    ///
    /// --mark all pencils in every candidate. Once every empty cell has marks, hints start from
    /// them. Repeatable, and applied after any --enter.
    #[arg(long, help_heading = PLAYING, value_name = "CELL=DIGITS", value_parser = parse_marks)]
    pub mark: Vec<Edit>,

    /// Save your entries, marks and corrections into the puzzle's own text file
    ///
    /// That is the input, or the file beside the picture. Its comments stay.
    #[arg(long, help_heading = PLAYING, conflicts_with_all = ["output", "no_save", "collect"])]
    pub update: bool,

    /// Read subfolders too
    #[arg(short, long, help_heading = FILES)]
    pub recursive: bool,

    /// Go through the puzzles of an output folder that need a look
    #[arg(long, help_heading = FILES, value_name = "DIR")]
    #[arg(conflicts_with_all = ["inputs", "output", "collect", "print", "overlay", "update", "no_save"])]
    #[arg(conflicts_with_all = ["clue", "set", "cage", "rules", "enter", "mark", "json", "format"])]
    pub review: Option<PathBuf>,

    /// Add each new puzzle with one solution to this collection
    ///
    /// It keeps what it held, and gets only lines of 81 digits. No other text file is written.
    #[arg(long, help_heading = FILES, value_name = "FILE")]
    #[arg(conflicts_with_all = ["output", "no_save"])]
    pub collect: Option<PathBuf>,

    /// Make a booklet of clean grids to print
    #[arg(long, help_heading = FILES, value_name = "FILE.pdf")]
    pub print: Option<PathBuf>,

    /// Put the solutions at the back of the booklet
    #[arg(long, help_heading = FILES, requires = "print")]
    pub answers: bool,

    /// The booklet's title [default: Sudoku]
    #[arg(long, help_heading = FILES, value_name = "TEXT", requires = "print")]
    pub title: Option<String>,

    /// The size of the booklet's pages [default: a4]
    #[arg(long, help_heading = FILES, value_enum, ignore_case = true, requires = "print")]
    pub paper: Option<PaperSize>,

    /// Read every whole grid in a picture, printed solutions too
    ///
    /// They come in reading order, and are saved as photo-1.txt, photo-2.txt and so on.
    #[arg(long, help_heading = FILES)]
    pub all_grids: bool,

    /// Write no text file, and use none that was saved before
    #[arg(long, help_heading = FILES)]
    pub no_save: bool,

    /// Read every picture anew, and replace an existing file that differs
    #[arg(long, help_heading = FILES)]
    pub force: bool,

    /// Read and check the puzzle, but show no solution
    #[arg(long, help_heading = OUTPUT)]
    pub no_solve: bool,

    /// List up to N solutions
    ///
    /// The search always looks for a second, to prove that there is only one. For a grid above 9x9,
    /// at most 100,000 are listed.
    #[arg(long, help_heading = OUTPUT, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_SOLUTIONS))]
    pub max_solutions: usize,

    /// The form of standard output
    #[arg(long, help_heading = OUTPUT, value_enum, default_value_t = Format::Pretty)]
    #[arg(default_value_if("json", "true", "json"))]
    pub format: Format,

    /// Short for --format json
    #[arg(long, help_heading = OUTPUT, conflicts_with = "format")]
    json: bool,

    /// Save a picture of each stage in this folder
    #[arg(long, help_heading = OUTPUT, value_name = "DIR")]
    pub debug_dir: Option<PathBuf>,

    /// Worker threads [default: one for each core]
    #[arg(short, long, help_heading = OUTPUT, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_JOBS))]
    pub jobs: Option<usize>,

    /// Print the man page, the licence notices, or completions for a shell
    #[arg(long, help_heading = OUTPUT, value_enum, value_name = "WHAT", exclusive = true)]
    pub generate: Option<Generated>,

    /// Whether `output` is a folder. That depends on the number of inputs.
    #[arg(skip)]
    pub has_output_folder: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum PaperSize {
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Generated {
    Man,
    Notices,
    Bash,
    Elvish,
    Fish,
    Powershell,
    Zsh,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Format {
    /// The puzzle beside its solution
    Pretty,
    /// The solution as 81 digits, or else the status
    Line,
    /// The solution as nine rows, or else the status
    Rows,
    /// One JSON object a line
    Json,
    /// A link that opens the clues for play
    Url,
    /// A link that opens the position, entries included
    Link,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Level {
    /// Which part of the grid to look at
    Where,
    /// The technique and its cells
    How,
    /// The digit too, as plain --hint gives
    Digit,
    /// Exactly one step, in full: it places a digit, or merely removes candidates
    Step,
}

impl Arguments {
    pub fn is_json(&self) -> bool {
        self.format == Format::Json
    }

    pub fn help(&self) -> Help {
        // Someone who plays on in the terminal doesn't want the solution beside each entry. Someone who
        // collects puzzles doesn't want it either. Scripts always get it.
        let is_watching = self.collect.is_some() && io::stdout().is_terminal();
        let hides_solution = (self.is_playing() || is_watching)
            && self.format == Format::Pretty
            && self.overlay.is_none();
        let mut help = match self.hint {
            Some(Level::Where) => Help::hint(HintLevel::Where),
            Some(Level::How) => Help::hint(HintLevel::How),
            Some(Level::Digit) => Help::hint(HintLevel::Digit),
            Some(Level::Step) => Help::hint(HintLevel::Step),
            None if self.explain => Help::explanation(),
            None => Help::solution(),
        };
        help.solution &= !self.no_solve && !hides_solution;
        help.check = self.check;
        help.with_max_solutions(self.max_solutions)
    }

    pub fn is_playing(&self) -> bool {
        !self.enter.is_empty() || !self.mark.is_empty()
    }

    /// What the puzzle is, and then what the player writes in it.
    pub fn edits(&self) -> Vec<Edit> {
        let rules = self.rules.map(|rules| Edit::Rules { rules });
        let sets = self.set.iter().cloned().map(|(cell, digit)| Edit::Set { cell, digit });
        let clues = self.clue.iter().cloned().map(|(cell, digit)| Edit::SetGiven { cell, digit });
        let entries = self.enter.iter().cloned().map(|(cell, digit)| Edit::Enter { cell, digit });
        let corrections = self.cage.iter().cloned().chain(rules).chain(sets).chain(clues);
        corrections.chain(entries).chain(self.mark.clone()).collect()
    }

    pub fn output_folder(&self) -> Option<&Path> {
        self.output.as_deref().filter(|_| self.has_output_folder)
    }

    /// Whether the puzzles are written to files, so that a summary is enough for the terminal.
    pub fn is_extracting(&self) -> bool {
        let is_asked = self.check || self.hint.is_some() || self.explain;
        let has_target = self.output.is_some() || self.collect.is_some() || self.print.is_some();
        has_target && !is_asked && self.format == Format::Pretty
    }

    /// Whether the output folder is the only output, so that an input which is in its index can be
    /// skipped.
    pub fn skips_finished_inputs(&self) -> bool {
        self.is_extracting()
            && self.outputs().count() == 1
            && !self.force
            && !self.combine
            && self.edits().is_empty()
    }

    pub fn scan_options(&self) -> ScanOptions {
        let wants_all = self.has_output_folder || self.collect.is_some() || self.print.is_some();
        let grids =
            if self.all_grids { Some(Grids::All) } else { wants_all.then_some(Grids::Puzzles) };
        ScanOptions { grids, stages: self.debug_dir.is_some(), ..ScanOptions::default() }
    }

    /// Whether someone is there to answer a question.
    pub fn may_ask(&self) -> bool {
        let is_terminal = || io::stdin().is_terminal() && io::stdout().is_terminal();
        !self.no_ask && self.format == Format::Pretty && is_terminal()
    }

    /// The files and folders to write to, each with its flag.
    pub fn outputs(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let all = [
            ("--output", &self.output),
            ("--collect", &self.collect),
            ("--print", &self.print),
            ("--overlay", &self.overlay),
            ("--debug-dir", &self.debug_dir),
        ];
        all.into_iter().filter_map(|(flag, path)| Some((flag, path.as_deref()?)))
    }
}

fn assignment(text: &str, example: &str) -> Result<(Cell, String), String> {
    let (cell, value) = text.split_once('=').ok_or_else(|| format!("write it as in {example}"))?;
    Ok((cell.parse::<Cell>().map_err(|error| error.to_string())?, value.to_owned()))
}

/// The digit is checked later, since each puzzle has its own symbols.
fn parse_override(text: &str) -> Result<(Cell, String), String> {
    let (cell, value) = assignment(text, "r3c4=7")?;
    let is_symbol = matches!(value.as_bytes(), [b'.' | b'0'..=b'9' | b'A'..=b'P' | b'a'..=b'p']);
    if is_symbol || matches!(value.parse(), Ok(10..=16)) {
        Ok((cell, value))
    } else {
        Err("the value is a digit, or . to clear the cell".to_owned())
    }
}

fn parse_clue(text: &str) -> Result<(Cell, String), String> {
    let clue = parse_override(text).ok().filter(|(_, digit)| digit != ".");
    assignment(text, "r3c4=7")?;
    clue.ok_or_else(|| "a clue is a digit; --set r3c4=. says that a cell is empty".to_owned())
}

fn parse_marks(text: &str) -> Result<Edit, String> {
    if text == "all" {
        return Ok(Edit::MarkAll);
    }
    assignment(text, "r1c8=38, or write all").map(|(cell, digits)| Edit::Marks { cell, digits })
}

fn overlay_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_known = |ending: &std::ffi::OsStr| {
        ["jpg", "jpeg", "png"].iter().any(|e| ending.eq_ignore_ascii_case(e))
    };
    if path.is_dir() || path.extension().is_none_or(is_known) {
        Ok(path)
    } else {
        Err("an overlay's name ends in .jpg or .png")
    }
}
