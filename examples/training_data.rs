//! Prepares training data with the product's own finder, slicer and features.
//!
//! `training_data crops|strips|flats|features|mesh FOLDER` reads `FOLDER/labels.tsv` as `models/training`
//! writes it, and writes a `.bin` file of that name there. Each record starts with
//! its picture's row as a `u32`, and goes on with what `Example` gives for one cell or for the
//! whole grid. All numbers are little-endian.

use std::collections::HashMap;
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use rayon::prelude::*;
use sudoku_scan::training::Example;

type Failure = Box<dyn Error + Send + Sync>;

/// Pictures whose records are in memory at once.
const BATCH: usize = 1000;

fn main() -> Result<(), Failure> {
    let [_, kind, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: training_data crops|strips|flats|features|mesh FOLDER".into());
    };
    let folder = Path::new(folder);
    let table = fs::read_to_string(folder.join("labels.tsv"))?;
    let (heading, rows) = table.split_once('\n').ok_or("the table is empty")?;
    let prepare = |&(number, row): &(u32, &str)| -> Result<Vec<u8>, Failure> {
        let row: HashMap<&str, &str> = heading.split('\t').zip(row.split('\t')).collect();
        let cages = cages_of(&row);
        let lacks_cages = ["strips", "flats"].contains(&kind.as_str()) && cages.is_empty();
        let found = if lacks_cages { None } else { example(folder, &row)? };
        Ok(found.map_or(Vec::new(), |found| records(&found, number.to_le_bytes(), kind, &cages)))
    };
    let rows = Vec::from_iter((0..).zip(rows.lines()));
    let (mut output, mut found) = (File::create(folder.join(format!("{kind}.bin")))?, 0);
    for batch in rows.chunks(BATCH) {
        let all: Vec<Vec<u8>> = batch.par_iter().map(prepare).collect::<Result<_, _>>()?;
        all.iter().try_for_each(|records| output.write_all(records))?;
        found += all.iter().filter(|records| !records.is_empty()).count();
    }
    println!("{}: found the grid in {found} of {} pictures", folder.display(), rows.len());
    Ok(())
}

/// The names of each cage's cells, in reading order.
fn cages_of<'a>(row: &HashMap<&str, &'a str>) -> Vec<Vec<&'a str>> {
    let cages = row["cages"].split(' ').filter_map(|cage| cage.split_once(':'));
    let mut cages = Vec::from_iter(cages.map(|(_, cells)| Vec::from_iter(cells.split(','))));
    cages.iter_mut().for_each(|cells| cells.sort_unstable());
    cages
}

fn example(folder: &Path, row: &HashMap<&str, &str>) -> Result<Option<Example>, Failure> {
    let numbers: Vec<f32> = row["corners"].split([' ', ',']).flat_map(str::parse).collect();
    let corners = numbers.as_chunks().0.try_into().ok();
    let side = row["shape"].split_once('x').map_or(Ok(21), |(side, _)| side.parse())?;
    let found = Example::find(&fs::read(folder.join(row["file"]))?, side, corners)?;
    Ok(found.filter(|example| corners.is_some() || example.shows(row["digits"])))
}

fn records(example: &Example, number: [u8; 4], kind: &str, cages: &[Vec<&str>]) -> Vec<u8> {
    let floats = |values: &[f32]| Vec::from_iter(values.iter().flat_map(|v| v.to_le_bytes()));
    let of_cell = |place: u16, rest: &[u8]| [&number[..], &place.to_le_bytes(), rest].concat();
    let flagged = |(place, flag, bytes): (u16, bool, Vec<u8>)| {
        of_cell(place, &[&[u8::from(flag)], &bytes[..]].concat())
    };
    let records: Vec<Vec<u8>> = match kind {
        "crops" => example.crops().into_iter().map(flagged).collect(),
        "strips" => example.strips(cages).into_iter().map(flagged).collect(),
        "flats" => example.flat().iter().map(|bytes| [&number[..], bytes].concat()).collect(),
        "mesh" => vec![number.into(), floats(example.crossings().as_flattened())],
        _ => example.features().iter().map(|(place, row)| of_cell(*place, &floats(row))).collect(),
    };
    records.concat()
}
