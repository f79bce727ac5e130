//! Times whole cold processes and reads their peak memory. Needs `djpeg` and GNU `time`.
//!
//! `cargo bench --bench command -- FOLDER [PUZZLES...]`, where the folder holds 12-megapixel JPEG
//! photos and each file a puzzle on each line. With `BASELINE` set to another build of the
//! command, it also compares processor time with that, and for explaining the last file. With
//! `EXTRACT` set, it only times `-o` on folders of 300 and 3,000 photos, which may have any size.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use image::imageops::{self, FilterType};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const SUDOKU_SCAN: &str = env!("CARGO_BIN_EXE_sudoku-scan");
/// Runs of each of two commands, taken in turns so that both meet the same conditions.
const ROUNDS: usize = 21;

fn main() -> Outcome {
    let mut words = std::env::args().skip(1).filter(|word| word != "--bench");
    let entries = fs::read_dir(words.next().unwrap_or("samples".to_owned()))?;
    let mut photos: Vec<PathBuf> =
        entries.map(|entry| entry.map(|e| e.path())).collect::<Result<_, _>>()?;
    photos.retain(|path| path.extension().is_some_and(|ending| ending == "jpg"));
    photos.sort();
    let scratch = tempfile::tempdir()?;

    if std::env::var_os("EXTRACT").is_some() {
        return extracting(&photos, scratch.path());
    }
    for photo in &photos {
        against_djpeg(
            &photo.file_name().unwrap_or_default().to_string_lossy(),
            photo,
            scratch.path(),
        )?;
    }
    let first = photos.first().ok_or("no .jpg files in the folder")?;
    with_overlay(first, scratch.path())?;
    on_patterns(first, scratch.path())?;
    let lists = Vec::from_iter(words.map(PathBuf::from));
    if let Some(baseline) = std::env::var_os("BASELINE") {
        return against_baseline(Path::new(&baseline), &photos, &lists);
    }
    by_size(first, scratch.path())?;
    by_folder(&photos, scratch.path())?;
    lists.first().map_or(Ok(()), |puzzles| by_lines(puzzles, scratch.path()))
}

fn scanner(input: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(SUDOKU_SCAN);
    command.arg(input).args(flags);
    command
}

fn seconds(command: &mut Command) -> Outcome<f64> {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
    if matches!(status.code(), Some(0 | 1 | 3)) {
        Ok(start.elapsed().as_secs_f64())
    } else {
        Err(format!("{command:?}: {status}").into())
    }
}

fn median_seconds(commands: [&mut Command; 2], rounds: usize) -> Outcome<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for turn in 0..2 * rounds {
        times[turn % 2].push(seconds(commands[turn % 2])?);
    }
    Ok(times.map(|mut times| *times.select_nth_unstable_by(rounds / 2, f64::total_cmp).1))
}

/// The sum of the numbers that GNU `time` prints for this format.
fn measured(command: &Command, format: &str) -> Outcome<f64> {
    let mut timed = Command::new("time");
    timed.args(["-f", format]).arg(command.get_program()).args(command.get_args());
    let report = String::from_utf8(timed.stdout(Stdio::null()).output()?.stderr)?;
    let numbers = report.lines().last().unwrap_or_default().split(' ').map(str::parse::<f64>);
    Ok(numbers.sum::<Result<f64, _>>()?)
}

fn peak_megabytes(command: &Command) -> Outcome<f64> {
    Ok(measured(command, "%M")? * 1024.0 / 1e6)
}

/// The photo, and an unfilled puzzle that lies on its side, which leaves the most to draw and turn.
fn with_overlay(photo: &Path, scratch: &Path) -> Outcome {
    let (unfilled, overlay) = (scratch.join("unfilled.jpg"), scratch.join("overlay.jpg"));
    let sample = imageops::rotate90(&image::open("samples/newspaper.jpg")?.into_rgb8());
    imageops::resize(&sample, 4032, 3024, FilterType::Triangle).save(&unfilled)?;
    for (name, photo) in [("the first photo", photo), ("an unfilled puzzle", &unfilled)] {
        let mut drawing = scanner(photo, &["--no-save", "--overlay", &overlay.to_string_lossy()]);
        let [time, plain] =
            median_seconds([&mut drawing, &mut scanner(photo, &["--no-save"])], ROUNDS)?;
        println!("--overlay on {name}: {:.1} times a plain scan", time / plain);
    }
    Ok(())
}

fn on_patterns(photo: &Path, scratch: &Path) -> Outcome {
    let mut others = Vec::new();
    for pitch in [12, 20, 30, 60, 120, 240] {
        for kind in ["squared", "chequered"] {
            let is_dark = |x: u32, y: u32| match kind {
                "squared" => x % pitch < 4 || y % pitch < 4,
                _ => x / pitch % 2 == y / pitch % 2,
            };
            let path = scratch.join(format!("{kind}-{pitch}.jpg"));
            let level = |x, y| image::Luma([if is_dark(x, y) { 120u8 } else { 235 }]);
            image::GrayImage::from_fn(4032, 3024, level).save(&path)?;
            others.push((format!("{kind}, {pitch} pixels"), scanner(&path, &["--no-save"])));
        }
    }
    for (name, mut other) in others {
        let [time, plain] = median_seconds([&mut other, &mut scanner(photo, &["--no-save"])], 7)?;
        println!("{name}: {:.1} times a plain scan", time / plain);
    }
    Ok(())
}

fn against_baseline(baseline: &Path, photos: &[PathBuf], lists: &[PathBuf]) -> Outcome {
    let folder = ("24 photos".to_owned(), Vec::from_iter(photos.iter().cycle().take(24)));
    // `time` counts in hundredths of a second, so a short list is read many times.
    let repeated = |list| {
        let lines = fs::read_to_string::<&PathBuf>(list).map_or(0, |text| text.lines().count());
        (list.display().to_string(), vec![list; (50_000 / lines.max(1)).max(4)])
    };
    let plain = [folder].into_iter().chain(lists.iter().map(repeated));
    let plain = plain.map(|(name, inputs)| (name, inputs, None));
    let explained = lists
        .last()
        .map(|list| (format!("{}, explained", list.display()), vec![list; 4], Some("--explain")));
    for (name, inputs, flag) in plain.chain(explained) {
        let [ours, theirs] = [Path::new(SUDOKU_SCAN), baseline].map(|program| {
            let mut command = Command::new(program);
            command.args(&inputs).args(["--no-save", "--format", "line"]).args(flag);
            command
        });
        let ratio = |_| Ok(measured(&ours, "%U %S")? / measured(&theirs, "%U %S")?);
        let mut ratios = (0..7).map(ratio).collect::<Outcome<Vec<f64>>>()?;
        ratios.sort_by(f64::total_cmp);
        println!("{name}: {:.2} of the baseline's processor time", ratios[3]);
    }
    Ok(())
}

fn against_djpeg(name: &str, photo: &Path, scratch: &Path) -> Outcome {
    let mut ours = scanner(photo, &["--force", "-o", &scratch.join("out.txt").to_string_lossy()]);
    let mut djpeg = Command::new("djpeg");
    djpeg.args(["-outfile", "/dev/null"]).arg(photo);
    let [time, decoding] = median_seconds([&mut ours, &mut djpeg], ROUNDS)?;
    let (ratio, memory) = (time / decoding, peak_megabytes(&ours)?);
    println!(
        "{name}: {:.0} ms, {ratio:.2} times djpeg's {:.0} ms, {memory:.0} MB",
        time * 1e3,
        decoding * 1e3
    );
    Ok(())
}

fn by_size(photo: &Path, scratch: &Path) -> Outcome {
    let original = image::open(photo)?.into_rgb8();
    for megapixels in [12.0, 48.0, 120.0] {
        let factor = (megapixels * 1e6 / f64::from(original.width() * original.height())).sqrt();
        let [width, height] =
            [original.width(), original.height()].map(|side| (f64::from(side) * factor) as u32);
        let path = scratch.join("resized.jpg");
        imageops::resize(&original, width, height, FilterType::Triangle).save(&path)?;
        against_djpeg(&format!("{megapixels} megapixels"), &path, scratch)?;
    }
    Ok(())
}

fn by_folder(photos: &[PathBuf], scratch: &Path) -> Outcome {
    let folder = scratch.join("folder");
    fs::create_dir(&folder)?;
    for count in [100, 1000] {
        for (index, photo) in photos.iter().cycle().take(count).enumerate() {
            fs::write(folder.join(format!("{index}.jpg")), fs::read(photo)?)?;
        }
        let [mut one, mut two] = ["-j1", "-j2"].map(|jobs| scanner(&folder, &[jobs]));
        println!("{count} photos: {:.0} MB", peak_megabytes(&two)?);
        if count == 100 {
            let [one, two] = median_seconds([&mut one, &mut two], 3)?;
            println!(
                "{count} photos: {two:.1} s on two threads, {:.2} times as fast as one",
                one / two
            );
        }
    }
    Ok(())
}

fn extracting(photos: &[PathBuf], scratch: &Path) -> Outcome {
    for count in [300, 3000] {
        let [folder, out] = ["in", "out"].map(|name| scratch.join(format!("{name}-{count}")));
        fs::create_dir(&folder)?;
        for (index, photo) in photos.iter().cycle().take(count).enumerate() {
            fs::copy(photo, folder.join(format!("{index}.jpg")))?;
        }
        let (mut command, start) =
            (scanner(&folder, &["-o", &format!("{}/", out.display())]), Instant::now());
        let (memory, first) = (peak_megabytes(&command)?, start.elapsed().as_secs_f64());
        let again = seconds(&mut command)? / first;
        println!(
            "{count} photos: {first:.1} s, {memory:.0} MB; a second run takes {again:.3} of that"
        );
    }
    Ok(())
}

fn by_lines(puzzles: &Path, scratch: &Path) -> Outcome {
    let (text, path) = (fs::read_to_string(puzzles)?, scratch.join("puzzles.txt"));
    for count in [49_000, 490_000] {
        fs::write(&path, text.lines().cycle().take(count).collect::<Vec<_>>().join("\n"))?;
        let [mut one, mut two] =
            ["-j1", "-j2"].map(|jobs| scanner(&path, &[jobs, "--format", "line"]));
        let memory = peak_megabytes(&two)?;
        let [one, two] = median_seconds([&mut one, &mut two], 5)?;
        println!(
            "{count} lines: {two:.2} s on two threads, {:.2} times as fast as one, {memory:.0} MB",
            one / two
        );
    }
    Ok(())
}
