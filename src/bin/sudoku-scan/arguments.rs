//! The command line.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, RangedU64ValueParser, TypedValueParser};
use clap::{CommandFactory, Parser, ValueEnum};
use sudoku_scan::{Cell, Digit};

const MOST_SOLUTIONS: u64 = 1_000_000;
const MOST_JOBS: u64 = 1024;

const EXAMPLES: &str = "\
Examples:
  sudoku-scan photo.jpg                    Solve it, and save the puzzle as photo.txt
  sudoku-scan photo.txt --set r3c4=7       Solve the saved puzzle with one cell changed
  sudoku-scan photo.jpg --check            Is my pencil right so far?
  sudoku-scan photo.jpg --hint             The next step, and no more
  sudoku-scan photo.jpg --overlay out.jpg  Draw the answer on the photo
  sudoku-scan photos/ -o all.sdm           Turn a folder of photos into one collection
  sudoku-scan many.txt --format line       One line per puzzle

Exit codes (with several inputs, the highest):
  0  unique: exactly one solution
  1  multiple, conflict, unsolvable or uncertain; or --check found mistakes
  2  wrong usage
  3  no-grid: no 9x9 sudoku in the picture
  4  error: an input can't be read, or an output can't be written

Colour is used on a terminal, unless NO_COLOR is set.";

/// Turns a picture of a sudoku into its solution
///
/// Finds the grid in a photo, screenshot or PDF, tells print from handwriting, saves the puzzle as
/// text and solves it, all offline. When the picture leaves doubt, it names the cells rather than
/// offer a solution that may be wrong.
#[derive(Parser, Debug)]
#[command(version, after_help = "Try: sudoku-scan photo.jpg", after_long_help = EXAMPLES)]
#[command(max_term_width = 100, args_override_self = true, arg_required_else_help = true)]
pub struct Arguments {
    /// Pictures, text files, folders, 81-character puzzles, or - for standard input
    #[arg(value_name = "INPUT", required_unless_present = "generate")]
    pub inputs: Vec<PathBuf>,

    /// Where the puzzle's text goes: a file, a folder, or a collection ending in .sdm
    ///
    /// By default a picture's puzzle is saved beside it, and text is not saved. Several puzzles
    /// can share one file. A path that ends in / is made a folder.
    #[arg(short, long, value_name = "PATH", conflicts_with = "no_save")]
    pub output: Option<PathBuf>,

    /// Write no text file
    #[arg(long)]
    pub no_save: bool,

    /// Replace an existing file that differs
    #[arg(long)]
    pub force: bool,

    /// Extract and validate, but show no solution
    #[arg(long)]
    pub no_solve: bool,

    /// Override a cell, as in r3c4=7; r3c4=. clears it
    ///
    /// An entry stays an entry, and anything else becomes a given. Repeatable.
    #[arg(long, value_name = "CELL=DIGIT", value_parser = parse_override)]
    pub set: Vec<(Cell, Option<Digit>)>,

    /// List up to N solutions
    ///
    /// The search always looks for a second, to prove uniqueness.
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_SOLUTIONS))]
    pub max_solutions: usize,

    /// Name the wrong entries, without showing the right digits
    #[arg(long)]
    pub check: bool,

    /// Give only the next step
    ///
    /// It starts from the entries that are right. If one is wrong, that is the hint.
    #[arg(long, conflicts_with = "no_solve")]
    pub hint: bool,

    /// Give every step, and a difficulty
    #[arg(long, conflicts_with_all = ["no_solve", "check", "hint"])]
    pub explain: bool,

    /// Read every whole grid in a picture, not just the main one
    ///
    /// They come in reading order, and are saved as photo-1.txt, photo-2.txt and so on.
    #[arg(long)]
    pub all_grids: bool,

    /// Draw the result on the photo: a .jpg or .png file, or a folder
    ///
    /// With --check or --hint, only those are drawn. A text input gets a clean grid.
    #[arg(long, value_name = "PATH", value_parser = PathBufValueParser::new().try_map(overlay_path))]
    pub overlay: Option<PathBuf>,

    /// Save a picture of each stage in this folder
    #[arg(long, value_name = "DIR")]
    pub debug_dir: Option<PathBuf>,

    /// The form of standard output
    #[arg(long, value_enum, default_value_t = Format::Pretty)]
    pub format: Format,

    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// Worker threads [default: one per core]
    #[arg(short, long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_JOBS))]
    pub jobs: Option<usize>,

    /// Print the man page, or completions for a shell
    #[arg(long, value_enum, value_name = "WHAT", exclusive = true)]
    pub generate: Option<Generated>,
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
    /// A link that opens the puzzle for play
    Url,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Generated {
    Man,
    Bash,
    Elvish,
    Fish,
    Powershell,
    Zsh,
}

impl Arguments {
    pub fn from_command_line() -> Arguments {
        let parsed = Arguments::parse();
        Arguments { format: if parsed.json { Format::Json } else { parsed.format }, ..parsed }
    }

    pub fn shows_solution(&self) -> bool {
        !(self.no_solve || self.check || self.hint)
    }
}

impl Generated {
    pub fn write(self, output: &mut impl Write) -> io::Result<()> {
        use clap_complete::Shell;
        let shell = match self {
            Generated::Man => return clap_mangen::Man::new(Arguments::command()).render(output),
            Generated::Bash => Shell::Bash,
            Generated::Elvish => Shell::Elvish,
            Generated::Fish => Shell::Fish,
            Generated::Powershell => Shell::PowerShell,
            Generated::Zsh => Shell::Zsh,
        };
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Arguments::command(), "sudoku-scan", &mut script);
        output.write_all(&script)
    }
}

fn parse_override(text: &str) -> Result<(Cell, Option<Digit>), String> {
    let (cell, value) = text.split_once('=').ok_or("write a cell and a digit, as in r3c4=7")?;
    let cell = cell.parse::<Cell>().map_err(|error| error.to_string())?;
    match value.as_bytes() {
        [b'.'] => Ok((cell, None)),
        [digit @ b'0'..=b'9'] => Ok((cell, Digit::new(digit - b'0'))),
        _ => Err("the value is a digit from 1 to 9, or . to clear the cell".to_owned()),
    }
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
