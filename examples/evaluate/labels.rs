//! Reads a `labels.tsv`, and the `marks.tsv` beside it if there is one.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::path::{Path, PathBuf};

use sudoku_scan::{Game, Help};

type Row = HashMap<String, String>;

/// Grids have a character for each place, as in the product's JSON.
pub struct Label {
    pub file: String,
    pub path: PathBuf,
    pub set: String,
    pub is_dev: bool,
    pub status: String,
    /// `None` for a picture without a sudoku.
    pub digits: Option<String>,
    /// `None` where the picture doesn't tell them from the entries.
    pub givens: Option<String>,
    pub solution: Option<String>,
    /// A generated puzzle's, even if it is cut off or has other rules.
    pub true_solution: Option<String>,
    /// `classic`, or the names of the further rules, with commas.
    pub rules: String,
    /// As a saved file spells them.
    pub cages: Vec<String>,
    /// By cell, if they were labelled. A `?` is illegible.
    pub marks: Option<BTreeMap<String, String>>,
    /// Whether only a caption tells the rules.
    pub is_unmarked: bool,
}

fn rows(table: &Path) -> Result<Vec<Row>, String> {
    let text = std::fs::read_to_string(table).map_err(|e| format!("{}: {e}", table.display()))?;
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let columns = Vec::from_iter(lines.next().into_iter().flatten());
    Ok(lines.map(|line| columns.iter().cloned().zip(line).collect()).collect())
}

pub fn read(table: &Path) -> Result<Vec<Label>, Box<dyn Error>> {
    let pencilled = rows(&table.with_file_name("marks.tsv")).unwrap_or_default();
    let label = |row: &Row| -> Result<Label, Box<dyn Error>> {
        let field = |name: &str| row.get(name).map(String::as_str).filter(|text| !text.is_empty());
        // After a `;` comes a second grid, which is not the one to read by default.
        let grid = |name: &str| field(name)?.split(';').next().filter(|&text| text != "none");
        let (file, tags) =
            (field("file").ok_or("a row has no file")?, field("tags").unwrap_or_default());
        let rules = field("rules").or(field("cages").map(|_| "killer")).unwrap_or("classic");
        let overlaid = |(givens, entries): (&str, &str)| {
            givens.chars().zip(entries.chars()).map(|(g, e)| if g == '.' { e } else { g }).collect()
        };
        let digits =
            grid("digits").map(str::to_owned).or(grid("givens").zip(grid("entries")).map(overlaid));
        let status = field("status").unwrap_or("unique");
        let solution = match (field("solution"), grid("givens").or(digits.as_deref())) {
            _ if status != "unique" => None,
            (None, Some(digits)) => classic_solution(digits),
            (stated, _) => stated.map(str::to_owned),
        };
        let listed = pencilled
            .iter()
            .find(|other| other["file"] == file)
            .and_then(|other| other.get("marks"));
        let by_cell = |words: &String| {
            let pairs = words.split_whitespace().filter_map(|word| word.split_once('='));
            pairs.map(|(cell, marks)| (cell.to_owned(), marks.to_owned())).collect()
        };
        let folder = table.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        Ok(Label {
            file: file.to_owned(),
            path: table.with_file_name(file),
            set: field("set").or(field("rules")).map_or(format!("real-{folder}"), str::to_owned),
            is_dev: field("use").is_none_or(|used| used == "dev"),
            status: status.to_owned(),
            digits,
            givens: grid("givens").map(str::to_owned),
            solution,
            true_solution: field("true_solution").map(str::to_owned),
            rules: rules.to_owned(),
            cages: field("cages")
                .unwrap_or_default()
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
            marks: listed.or(row.get("pencilled")).map(by_cell),
            is_unmarked: tags.contains("unmarked"),
        })
    };
    rows(table)?.iter().map(label).collect()
}

/// The one that fits all digits, or else all but one.
fn classic_solution(digits: &str) -> Option<String> {
    let without_one =
        (0..digits.len()).map(|at| format!("{}.{}", &digits[..at], &digits[at + 1..]));
    let solution =
        |line: String| Game::new(line.parse().ok()?).view(Help::solution()).solution_lines().next();
    [digits.to_owned()].into_iter().chain(without_one).find_map(solution)
}
