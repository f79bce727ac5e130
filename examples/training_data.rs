//! Prepares training data with the product's own finder, slicer and features.
//!
//! `training_data crops|features|mesh FOLDER` reads `FOLDER/labels.tsv` as `models/training`
//! writes it, and writes `crops.bin`, `features.bin` or `mesh.bin` there. Each record starts with
//! its picture's row as a little-endian `u32`. A crop's goes on with its cell's index and 32x32
//! bytes; the others with the `f32` values of `Example::features` or `Example::crossings`.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use rayon::prelude::*;
use sudoku_scan::training::Example;

type Failure = Box<dyn Error + Send + Sync>;

fn main() -> Result<(), Failure> {
    let [_, kind, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: training_data crops|features|mesh FOLDER".into());
    };
    let folder = Path::new(folder);
    let table = fs::read_to_string(folder.join("labels.tsv"))?;
    let rows: Vec<&str> = table.lines().skip(1).collect();
    let prepare = |(number, row): (usize, &&str)| -> Result<Vec<u8>, Failure> {
        let number = u32::try_from(number)?.to_le_bytes();
        Ok(example(folder, row)?.map_or(Vec::new(), |example| records(&example, number, kind)))
    };
    let all: Vec<Vec<u8>> = rows.par_iter().enumerate().map(prepare).collect::<Result<_, _>>()?;
    let mut output = BufWriter::new(File::create(folder.join(format!("{kind}.bin")))?);
    all.iter().try_for_each(|records| output.write_all(records))?;
    let found = all.iter().filter(|records| !records.is_empty()).count();
    println!("{}: found the grid in {found} of {} pictures", folder.display(), rows.len());
    Ok(output.flush()?)
}

fn example(folder: &Path, row: &str) -> Result<Option<Example>, Failure> {
    let [file, _, _, _, digits, .., corners, _tags, _classes] = Vec::from_iter(row.split('\t'))[..]
    else {
        return Err(format!("too few columns in: {row}").into());
    };
    let numbers: Vec<f32> = corners.split([' ', ',']).flat_map(str::parse).collect();
    let corners = numbers.as_chunks().0.try_into().ok();
    let found = Example::find(&fs::read(folder.join(file))?, corners)?;
    Ok(found.filter(|example| corners.is_some() || example.shows(digits)))
}

fn records(example: &Example, number: [u8; 4], kind: &str) -> Vec<u8> {
    let values = match kind {
        "crops" => {
            let record =
                |(index, crop): (usize, [u8; _])| [&number[..], &[index as u8], &crop].concat();
            return example.crops().into_iter().flat_map(record).collect();
        }
        "mesh" => example.crossings().concat(),
        _ => example.features(),
    };
    [number].into_iter().chain(values.into_iter().map(f32::to_le_bytes)).flatten().collect()
}
