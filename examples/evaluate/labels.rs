//! Reads a `labels.tsv`.

use std::collections::HashMap;
use std::error::Error;
use std::path::{Path, PathBuf};

use sudoku_scan::{Grid, Rules};

pub struct Label {
    pub file: String,
    pub path: PathBuf,
    pub set: String,
    pub is_dev: bool,
    pub status: String,
    /// `None` for a picture without a sudoku that can be read.
    pub digits: Option<Grid>,
    /// `None` where the picture doesn't tell them from the entries.
    pub givens: Option<Grid>,
    pub rules: Rules,
    pub is_killer: bool,
    /// Whether only a caption tells the rules.
    pub is_unmarked: bool,
    pub solution: Option<Grid>,
}

pub fn read(table: &Path) -> Result<Vec<Label>, Box<dyn Error>> {
    let text = std::fs::read_to_string(table).map_err(|e| format!("{}: {e}", table.display()))?;
    let mut lines = text.lines();
    let columns: Vec<&str> = lines.next().unwrap_or_default().split('\t').collect();
    let label = |line: &str| -> Result<Label, Box<dyn Error>> {
        let row: HashMap<&str, &str> = columns.iter().copied().zip(line.split('\t')).collect();
        let field =
            |name: &str, otherwise: &'static str| row.get(name).copied().unwrap_or(otherwise);
        // After a `;` comes a second grid, which is not the one to read by default.
        let grid = |name: &str| {
            let first = field(name, "").split(';').next();
            first
                .filter(|&text| text != "none" && !text.is_empty())
                .map(str::parse::<Grid>)
                .transpose()
        };
        let (kind, status) = (field("rules", "classic"), field("status", "unique"));
        let mut rules = Rules::CLASSIC;
        (rules.diagonal, rules.hyper) = (kind == "diagonal", kind == "hyper");
        rules.regions = (kind == "jigsaw").then(|| field("regions", "").parse()).transpose()?;
        let (digits, givens) = (grid("digits")?.filter(|_| kind != "killer"), grid("givens")?);
        Ok(Label {
            file: field("file", "").to_owned(),
            path: table.with_file_name(field("file", "")),
            set: row.get("set").unwrap_or(&kind).to_string(),
            is_dev: field("use", "dev") == "dev",
            status: status.to_owned(),
            is_killer: kind == "killer",
            is_unmarked: field("tags", "").contains("unmarked"),
            solution: digits
                .filter(|_| status == "unique")
                .and_then(|d| solution(givens.unwrap_or(d), &rules)),
            digits,
            givens,
            rules,
        })
    };
    lines.filter(|line| !line.is_empty()).map(label).collect()
}

/// The one that fits all digits, or else all but one.
fn solution(digits: Grid, rules: &Rules) -> Option<Grid> {
    let without_one = digits.digits().map(|(cell, _)| {
        let mut rest = digits;
        rest[cell] = None;
        rest
    });
    [digits].into_iter().chain(without_one).find_map(|grid| rules.solutions(&grid).next())
}
