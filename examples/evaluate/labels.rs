//! Reads a `labels.tsv`.

use std::collections::HashMap;
use std::error::Error;
use std::path::{Path, PathBuf};

use sudoku_scan::Grid;

pub struct Label {
    pub file: String,
    pub path: PathBuf,
    pub set: String,
    pub is_dev: bool,
    pub status: String,
    /// `None` for a picture without a sudoku.
    pub digits: Option<Grid>,
    pub givens: Option<Grid>,
}

pub fn read(table: &Path) -> Result<Vec<Label>, Box<dyn Error>> {
    let text = std::fs::read_to_string(table).map_err(|e| format!("{}: {e}", table.display()))?;
    let mut lines = text.lines();
    let columns: Vec<&str> = lines.next().unwrap_or_default().split('\t').collect();
    let label = |line: &str| -> Result<Label, Box<dyn Error>> {
        let row: HashMap<&str, &str> = columns.iter().copied().zip(line.split('\t')).collect();
        let field = |name: &str| row.get(name).copied().ok_or(format!("no `{name}` in: {line}"));
        // After a `;` comes a second grid, which is not the one to read by default.
        let grid = |text: &str| {
            text.split(';')
                .next()
                .filter(|&t| t != "none" && !t.is_empty())
                .map(str::parse)
                .transpose()
        };
        let is_wild_handwriting = field("set")? == "wild" && field("tags")?.contains("handwriting");
        Ok(Label {
            file: field("file")?.to_owned(),
            path: table.with_file_name(field("file")?),
            set: if is_wild_handwriting { "wild-handwriting" } else { field("set")? }.to_owned(),
            is_dev: field("use")? == "dev",
            status: field("status")?.to_owned(),
            digits: grid(field("digits")?)?,
            givens: grid(field("givens")?)?,
        })
    };
    lines.filter(|line| !line.is_empty()).map(label).collect()
}
