//! Explains each puzzle, follows the first file's hints, and compares the times with that of one photo scan on one thread.
//!
//! `cargo bench --bench coach -- PHOTO FILE...`, with a puzzle on each line of each file.

use std::error::Error;
use std::fs::{self, File};
use std::hint::black_box;
use std::time::Instant;

use sudoku_scan::board::{Edit, Game, HintLevel, Reader};
use sudoku_scan::{Help, Technique};

const ROUNDS: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    if words.len() < 2 {
        words = vec!["samples/newspaper.jpg".to_owned(), "samples/newspaper.txt".to_owned()];
    }
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    let photo = fs::read(&words[0])?;
    sudoku_scan::read(&photo)?;
    let scan = seconds(|| sudoku_scan::read(&photo));
    println!("one scan: {:.1} ms", scan * 1e3);
    for file in &words[1..] {
        let (mut times, mut without_trial) = (Vec::new(), 0);
        for found in Reader::new(File::open(file)?) {
            let game = Game::new(found?.puzzle);
            let explained = game.view(Help::explanation());
            explained.difficulty().ok_or("a puzzle has no single solution")?;
            let mut techniques = explained.steps().iter().map(|step| step.technique());
            without_trial += usize::from(!techniques.any(|own| own == Some(Technique::Trial)));
            times.push(seconds(|| game.view(Help::explanation())) / scan);
        }
        times.sort_by(f64::total_cmp);
        let (count, median, slowest) =
            (times.len(), times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{file}: {without_trial} of {count} without trial; median {median:.4} scans, slowest {slowest:.3}"
        );
    }
    let times = hint_times(&words[1])?;
    let [median, most] = [50, 99].map(|percent| times[times.len() * percent / 100] / scan);
    println!(
        "the next step of {} positions: median {median:.4} scans, 99% within {most:.3}",
        times.len()
    );
    Ok(())
}

/// For every position on the way to each solution, in ascending order.
fn hint_times(file: &str) -> Result<Vec<f64>, Box<dyn Error>> {
    let (help, mut times) = (Help::hint(HintLevel::Step), Vec::new());
    for found in Reader::new(File::open(file)?) {
        let mut game = Game::new(found?.puzzle);
        while !game.view(help).steps().is_empty() {
            times.push(seconds(|| game.view(help)));
            game.apply(&[Edit::ApplyHint])?;
        }
    }
    times.sort_by(f64::total_cmp);
    Ok(times)
}

/// In the fastest round.
fn seconds<T>(work: impl Fn() -> T) -> f64 {
    let round = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..ROUNDS).map(round).fold(f64::MAX, f64::min)
}
