//! Prints the seconds for scanning some photos so many times. `benches/from_python.py` compares with this.

use std::time::Instant;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut words = std::env::args().skip(1);
    let passes: usize = words.next().ok_or("usage: time_scans PASSES PHOTO...")?.parse()?;
    let photos = words.map(std::fs::read).collect::<Result<Vec<_>, _>>()?;
    let pass = || {
        photos.iter().try_for_each(|photo| sudoku_scan::read(photo).map(|game| drop(game.solve())))
    };
    pass()?;
    let start = Instant::now();
    (0..passes).try_for_each(|_| pass())?;
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}
