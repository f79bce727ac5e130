//! Proves killers and other sizes unique, follows their hints, and compares the times with that of
//! one photo scan.
//!
//! `cargo bench --bench layouts -- PHOTO TABLE...`, on one thread. A table has tabs, a heading,
//! and the columns `givens`, `solution`, and `cages` or `symbols`.

use std::collections::HashMap;
use std::error::Error;
use std::fs;
use std::time::Instant;

use sudoku_scan::board::{Edit, Game, HintLevel, Puzzle};
use sudoku_scan::{Help, Technique};

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let Some((photo, tables)) = words.split_first() else { return Ok(()) };
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    let photo = fs::read(photo)?;
    let scan = (0..5).map(|_| timed(|| sudoku_scan::read(&photo)).1).fold(f64::MAX, f64::min);
    println!("one scan: {:.1} ms", scan * 1e3);
    let help = Help::solution();
    for table in tables {
        let (text, mut times) = (fs::read_to_string(table)?, Vec::new());
        let (mut hints, mut followed) = (Vec::new(), Vec::new());
        let mut rows = text.lines().map(|line| line.split('\t'));
        let columns = rows.next().ok_or("the table is empty")?;
        for row in rows.map(|row| HashMap::<&str, &str>::from_iter(columns.clone().zip(row))) {
            let comment =
                |key| row.get(key).map_or(String::new(), |words| format!("#C {key} {words}\n"));
            let file = comment("symbols") + &comment("cages") + row["givens"];
            let game = Game::new(Puzzle::only_one_in(file.as_bytes()).ok_or("a row is no puzzle")?);
            let (view, time) = timed(|| game.view(help));
            assert_eq!(view.to_line().as_deref(), Some(row["solution"]));
            times.push(time / scan);
            if row.get("grade").is_none_or(|grade| *grade == "everyday") {
                followed.push(follow_hints(game, |time| hints.push(time / scan))?);
            }
        }
        times.sort_by(f64::total_cmp);
        let (count, total) = (times.len(), times.iter().sum::<f64>());
        let (median, slowest) = (times[count / 2], &times[count.saturating_sub(7)..]);
        println!("{table}: {count} in {total:.1} scans; median {median:.4}, slowest {slowest:.2?}");
        hints.sort_by(f64::total_cmp);
        let [median, nearly_all] = [50, 99].map(|percent| hints[hints.len() * percent / 100]);
        let without = followed.iter().filter(|own| !own.needs_trial).count();
        println!(
            "  {without} of {} without trial; a hint: median {median:.3}, 99% within {nearly_all:.2}",
            followed.len()
        );
        let median = |count: fn(&Followed) -> usize| {
            let mut counts = Vec::from_iter(followed.iter().map(count));
            counts.sort();
            counts[counts.len() / 2]
        };
        println!(
            "  medians: {} steps up to the first digit, and {} in all that place none",
            median(|own| own.up_to_a_digit),
            median(|own| own.eliminations)
        );
    }
    Ok(())
}

#[derive(Default)]
struct Followed {
    needs_trial: bool,
    up_to_a_digit: usize,
    eliminations: usize,
}

fn follow_hints(mut game: Game, mut note: impl FnMut(f64)) -> Result<Followed, Box<dyn Error>> {
    let (help, mut followed) = (Help::hint(HintLevel::Step), Followed::default());
    loop {
        let (view, time) = timed(|| game.view(help));
        let Some(step) = view.steps().first() else { return Ok(followed) };
        note(time);
        followed.needs_trial |= step.technique() == Some(Technique::Trial);
        followed.up_to_a_digit += usize::from(game.entries().digits().next().is_none());
        followed.eliminations += usize::from(!step.places_a_digit());
        game.apply(&[Edit::ApplyHint])?;
    }
}

fn timed<T>(work: impl Fn() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}
