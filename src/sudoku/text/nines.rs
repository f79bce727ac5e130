//! Groups rows into 9x9 puzzles, among whatever else people put around them.

use super::error::{Cause, Parsed};
use super::glyph::Glyph;
use super::row::Row;
use crate::sudoku::{Grid, Puzzle, Shape};

/// A lone line with fewer cells than this is a page or puzzle number.
const FEWEST_CELLS_OF_A_ROW: usize = 6;

/// From rows in runs that empty lines part.
pub fn puzzles(mut runs: Vec<Vec<Row>>) -> Vec<Parsed> {
    if let Some(column) = single_column(&runs) {
        runs = vec![column];
    }
    let is_lone_number =
        |run: &Vec<Row>| matches!(&run[..], [row] if row.glyphs.len() < FEWEST_CELLS_OF_A_ROW);
    runs.retain(|run| !is_lone_number(run));
    drop_fillers(&mut runs);
    runs.iter_mut().for_each(drop_puzzle_numbers);
    if let Some(errors) = of_another_size(&runs) {
        return errors;
    }
    drop_heading(&mut runs);

    let mut groups: Vec<Vec<Row>> = Vec::new();
    let is_evenly_parted = runs.windows(2).all(|pair| pair[0].len() == pair[1].len());
    let total: usize = runs.iter().map(Vec::len).sum();
    if is_evenly_parted && runs.first().is_some_and(|run| run.len() < 4) && !total.is_multiple_of(9)
    {
        // Gaps between bands look like gaps between puzzles, so the loss could be anywhere.
        runs = vec![runs.concat()];
    }
    for run in runs {
        match groups.last_mut() {
            Some(group) if group.len() + run.len() <= 9 => group.extend(run),
            _ => groups.push(run),
        }
    }
    groups.iter().filter(|rows| !rows.is_empty()).flat_map(|rows| each_nine(rows)).collect()
}

/// One cell a line, as from indented JSON, regrouped as rows.
fn single_column(runs: &[Vec<Row>]) -> Option<Vec<Row>> {
    let only_glyph = |row: &Row| match row.glyphs[..] {
        [glyph] => Some(glyph),
        [.., glyph] if row.is_by_position && row.symbols().trim_start().len() == 1 => Some(glyph),
        _ => None,
    };
    let cells: Vec<_> =
        runs.iter().flatten().map(|r| Some((r.line, only_glyph(r)?))).collect::<Option<_>>()?;
    let as_row =
        |nine: &[(usize, Glyph)]| Row::of(nine[0].0, nine.iter().map(|cell| cell.1).collect());
    cells.len().is_multiple_of(81).then(|| cells.chunks(9).map(as_row).collect())
}

/// An error for each square of rows, if they all have one width that is another grid's.
fn of_another_size(runs: &[Vec<Row>]) -> Option<Vec<Parsed>> {
    let rows = Vec::from_iter(runs.iter().flatten());
    let size = Some(rows.first()?.glyphs.len()).filter(|size| *size >= 4 && *size != 9)?;
    let is_square = rows.len().is_multiple_of(size) && (rows.len() == size || rows.len() % 9 != 0);
    let error =
        |rows: &[&Row]| Err(Cause::OtherSize { line: rows[0].line, columns: size, rows: size });
    let is_even = rows.iter().all(|row| row.glyphs.len() == size);
    (is_square && is_even).then(|| rows.chunks(size).map(error).collect())
}

/// Leaves out the lines of dashes or of empty fields that are not blank rows.
fn drop_fillers(runs: &mut [Vec<Row>]) {
    let (mut blanks, mut sure_rows, mut is_filler_inside) = (String::new(), 0, false);
    for row in runs.iter().flatten() {
        if row.filler().is_some() {
            is_filler_inside |= sure_rows % 3 != 0;
        } else {
            sure_rows += 1;
            blanks.extend(row.symbols().chars().filter(|symbol| !symbol.is_ascii_digit()));
        }
    }
    let is_complete_without = sure_rows % 9 == 0 && !is_filler_inside;
    let is_row =
        |row: &Row| row.filler().is_none_or(|s| !is_complete_without && blanks.contains(s));
    runs.iter_mut().for_each(|run| run.retain(is_row));
}

/// Leaves out a number that stands right above each nine rows, or above a band.
fn drop_puzzle_numbers(run: &mut Vec<Row>) {
    let is_number = |row: &Row| {
        row.glyphs.len() < FEWEST_CELLS_OF_A_ROW && row.symbols().trim().parse::<u32>().is_ok()
    };
    let is_numbered =
        |rows: &[Row]| matches!(rows.len(), 4 | 10) && is_number(&rows[0]) && !is_number(&rows[1]);
    if run.chunks(10).all(is_numbered) {
        *run = run.chunks(10).flat_map(|rows| &rows[1..]).cloned().collect();
    }
}

/// Leaves out column numbers, or a number, above or below rows that are complete without them.
fn drop_heading(runs: &mut Vec<Vec<Row>>) {
    runs.retain(|run| !run.is_empty());
    let count: usize = runs.iter().map(Vec::len).sum();
    if count % 9 != 1 || (count == 1 && !runs[0][0].has_remark) {
        return;
    }
    let is_heading = |row: &Row| {
        row.glyphs.len() < FEWEST_CELLS_OF_A_ROW
            || row.has_remark
            || ["123456789", "012345678"].contains(&row.symbols().trim())
    };
    if is_heading(&runs[0][0]) {
        runs[0].remove(0);
    } else if let Some(last) = runs.last_mut() {
        last.pop_if(|row| row.glyphs.len() < FEWEST_CELLS_OF_A_ROW);
    }
}

fn each_nine(rows: &[Row]) -> Vec<Parsed> {
    let (line, found) = (rows[0].line, rows.len());
    match found {
        _ if found.is_multiple_of(9) => rows.chunks(9).map(puzzle).collect(),
        ..14 => {
            let bad_row = rows.iter().find_map(|row| row.digits(9).err());
            vec![Err(bad_row.unwrap_or(Cause::RowCount { line, found, wanted: 9 }))]
        }
        _ => vec![Err(Cause::UnclearRows { line, found })],
    }
}

fn puzzle(rows: &[Row]) -> Parsed {
    let mut rows = rows.to_vec();
    let stated_solution = take_solution_beside(&mut rows).map(Box::new);
    drop_side_columns(&mut rows);
    let pencilled = rows.iter().filter_map(|row| Some((row.line, row.pencilled.as_ref()?.symbols)));
    if let [(line, found)] = Vec::from_iter(pencilled)[..] {
        return Err(Cause::CellCount { line, found, wanted: 9 });
    }
    if rows
        .iter()
        .any(|row| row.glyphs.iter().any(|glyph| glyph.digit().is_none() && !glyph.is_empty()))
    {
        // Where blanks are written out, a space is none.
        let by_position = rows.iter_mut().filter(|row| row.is_by_position);
        by_position.for_each(|row| row.glyphs.retain(|glyph| !glyph.is_empty()));
    }
    let mut digits = Vec::with_capacity(81);
    for row in &rows {
        digits.extend(row.digits(9)?);
    }
    let mut puzzle = Puzzle::classic(Grid::from_values(Shape::CLASSIC, digits));
    for (row, y) in rows.iter().zip(0..) {
        row.pencilled.iter().for_each(|pencilled| pencilled.write_on(&mut puzzle, y));
    }
    Ok((rows[0].line, Puzzle { stated_solution, ..puzzle }))
}

fn take_solution_beside(rows: &mut [Row]) -> Option<Grid> {
    rows.iter().all(|row| row.glyphs.len() == 18).then_some(())?;
    let [puzzle, solution] = [0, 9].map(|start| {
        Grid::from_fn(Shape::CLASSIC, |c| {
            rows[usize::from(c.y)].glyphs[start + usize::from(c.x)].digit()
        })
    });
    solution.completes(&puzzle).then_some(())?;
    rows.iter_mut().for_each(|row| row.glyphs.truncate(9));
    Some(solution)
}

/// Leaves out row labels, and a spreadsheet's empty columns if only one choice of them fits.
fn drop_side_columns(rows: &mut [Row]) {
    let width = rows[0].glyphs.len();
    if width <= 9 || rows.iter().any(|row| row.glyphs.len() != width) {
        return;
    }
    let column = |at: usize| -> String { rows.iter().map(|row| row.glyphs[at].symbol).collect() };
    let labels = ["123456789", "012345678", "ABCDEFGHI", "ABCDEFGHJ"];
    let is_labelled = labels.contains(&column(0).to_ascii_uppercase().as_str());
    let is_unused = |at: usize| (at == 0 && is_labelled) || column(at).trim().is_empty();
    let used: Vec<usize> = (0..width).filter(|&at| !is_unused(at)).collect();
    let last_start = width - 9;
    let starts = usize::from(is_labelled)..=last_start;
    let mut fitting = starts.filter(|&start| used.iter().all(|at| (start..start + 9).contains(at)));
    let kept = match (fitting.next(), fitting.next()) {
        (Some(start), None) => (start..start + 9).collect(),
        _ if used.len() == 9 => used,
        _ => return,
    };
    rows.iter_mut().for_each(|row| row.glyphs = kept.iter().map(|&at| row.glyphs[at]).collect());
}
