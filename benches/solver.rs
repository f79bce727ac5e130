//! Times the proof of uniqueness on one thread, beside a plain backtracking solver.
//!
//! `cargo bench --bench solver -- FILE...`, with a puzzle on each line.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use sudoku_scan::board::Reader;
use sudoku_scan::{Cell, Game, Status};

const ROUNDS: usize = 5;
/// The plain solver is slow, so it only gets about this many puzzles of a file.
const PLAIN_SAMPLE: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let mut files: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if files.is_empty() {
        files.push("samples/newspaper.txt".to_owned());
    }
    println!("{:>8} {:>12} {:>18}  file", "puzzles", "us a puzzle", "plain solver / ours");
    for file in files {
        let reader = Reader::new(std::fs::File::open(&file)?);
        let grids: Vec<Game> =
            reader.map(|f| f.map(|f| Game::new(f.puzzle))).collect::<Result<_, _>>()?;
        let sample =
            Vec::from_iter(grids.iter().step_by(grids.len().div_ceil(PLAIN_SAMPLE)).cloned());
        let ours = |game: &Game| usize::from(game.solve().status() == Status::Unique);
        let ratio = microseconds(&sample, plain_count) / microseconds(&sample, ours);
        println!("{:8} {:12.2} {ratio:18.0}  {file}", grids.len(), microseconds(&grids, ours));
    }
    Ok(())
}

/// Per puzzle, in the fastest round.
fn microseconds(grids: &[Game], count: impl Fn(&Game) -> usize) -> f64 {
    let round = |_| {
        let start = Instant::now();
        black_box(grids.iter().map(&count).sum::<usize>());
        start.elapsed().as_secs_f64() * 1e6 / grids.len() as f64
    };
    (0..ROUNDS).map(round).fold(f64::MAX, f64::min)
}

fn units(cell: Cell) -> [usize; 3] {
    let index = 9 * usize::from(cell.row() - 1) + usize::from(cell.column() - 1);
    [index / 9, 9 + index % 9, 18 + index / 27 * 3 + index % 9 / 3]
}

fn plain_count(game: &Game) -> usize {
    let (grid, mut used) = (game.givens(), [0; 27]);
    for (cell, digit) in grid.digits() {
        units(cell).into_iter().for_each(|unit| used[unit] |= 1 << digit.value());
    }
    backtrack(&mut Vec::from_iter(grid.shape().cells().filter(|&cell| grid[cell].is_none())), used)
}

/// Counts up to two solutions, trying the cell with the fewest candidates first.
fn backtrack(blanks: &mut [Cell], used: [u16; 27]) -> usize {
    let taken = |cell: Cell| units(cell).iter().fold(0, |taken, &unit| taken | used[unit]);
    let Some(tightest) = (0..blanks.len()).max_by_key(|&i| taken(blanks[i]).count_ones()) else {
        return 1;
    };
    blanks.swap(0, tightest);
    let (cell, mut count) = (blanks[0], 0);
    for bit in (1..=9).map(|digit| 1 << digit).filter(|bit| taken(cell) & bit == 0) {
        let mut used = used;
        units(cell).into_iter().for_each(|unit| used[unit] |= bit);
        count += backtrack(&mut blanks[1..], used);
        if count > 1 {
            break;
        }
    }
    count
}
