//! Cuts training crops with the product's own finder and slicer.
//!
//! `cut_cells FOLDER` reads `FOLDER/labels.tsv` as `models/training` writes it, and writes
//! `FOLDER/crops.bin`: for each cell, a byte for its class and 32x32 bytes for its crop.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

type Failure = Box<dyn Error + Send + Sync>;

fn main() -> Result<(), Failure> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: cut_cells FOLDER")?);
    let table = fs::read_to_string(folder.join("labels.tsv"))?;
    let rows: Vec<&str> = table.lines().skip(1).collect();
    let cut: Vec<Vec<u8>> =
        rows.par_iter().map(|row| records(&folder, row)).collect::<Result<_, _>>()?;
    let mut output = BufWriter::new(File::create(folder.join("crops.bin"))?);
    cut.iter().try_for_each(|records| output.write_all(records))?;
    let found = cut.iter().filter(|records| !records.is_empty()).count();
    println!("{}: found the grid in {found} of {} pictures", folder.display(), rows.len());
    Ok(output.flush()?)
}

fn records(folder: &Path, row: &str) -> Result<Vec<u8>, Failure> {
    let fields: Vec<&str> = row.split('\t').collect();
    let [file, .., corners, _tags, classes] = fields[..] else {
        return Err(format!("too few columns in: {row}").into());
    };
    let numbers: Vec<f32> = corners.split([' ', ',']).map(str::parse).collect::<Result<_, _>>()?;
    let corners = numbers.as_chunks().0.try_into()?;
    let crops = sudoku_scan::training::cut_cells(&fs::read(folder.join(file))?, corners)?;
    let mut records = Vec::new();
    for (crop, hex) in crops.iter().zip(classes.as_bytes().chunks(2)) {
        records.push(u8::from_str_radix(str::from_utf8(hex)?, 16)?);
        records.extend(crop);
    }
    Ok(records)
}
