//! Measures reading from several views: pairs of spoiled photos, and videos that turn a page.

use std::collections::BTreeMap;
use std::error::Error;

use clap::ValueEnum;
use image::{Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp, warp_into};
use imageproc::noise::gaussian_noise;
use rayon::prelude::*;
use sudoku_scan::board::{Combiner, Follower, Placement, Scan, Viewfinder};
use sudoku_scan::{Help, Pixels, Status};

use crate::damage::{KINDS, Scene};
use crate::degrade::{JPEG_QUALITY, jpeg};
use crate::labels::Label;
use crate::random::Random;

/// Damage is drawn anew up to so many times, until the photo alone is not solved.
const TRIES: usize = 8;
/// In frames, of which there are 30 a second: how long each page is shown, and a turn takes.
const PAGE_FRAMES: usize = 24;
const TURN_FRAMES: usize = 4;
/// So many frames pass while one is being read.
const READING_FRAMES: usize = 4;
const FRAME: [u32; 2] = [640, 480];

#[derive(Clone, Copy, ValueEnum)]
pub enum Kind {
    /// Two photos with glare, a finger or a pen in different places
    Pairs,
    /// A shaky video, in which the next puzzle takes the place of the first
    Turns,
}

type Counts = Vec<(String, usize)>;

/// Prints how often each thing happened. Fails on any wrong answer.
pub fn measure(kind: Kind, labels: &[Label], seeds: &[u64]) -> Result<(), Box<dyn Error>> {
    let scenes: Vec<(&Label, Scene)> =
        labels.par_iter().filter_map(|label| Some((label, crate::scene_of(label)?))).collect();
    let cases = Vec::from_iter(seeds.iter().flat_map(|s| (0..scenes.len()).map(move |at| (s, at))));
    let count = |&(seed, at): &(&u64, usize)| {
        let (first, random) = (&scenes[at], Random::new((seed, &scenes[at].0.file)));
        let next = scenes[at..].iter().chain(&scenes).find(|o| o.0.solution != first.0.solution);
        match (kind, next) {
            (Kind::Turns, Some(next)) => turn([first, next], random),
            (Kind::Turns, None) => Vec::new(),
            (Kind::Pairs, _) => pair(first, random),
        }
    };
    let mut totals = BTreeMap::<String, usize>::new();
    for (name, count) in cases.par_iter().flat_map(count).collect::<Counts>() {
        *totals.entry(name).or_default() += count;
    }
    totals.iter().for_each(|(name, count)| println!("{count:6} {name}"));
    match totals.get("wrong") {
        Some(0) => Ok(()),
        _ => Err("an answer was wrong, or nothing was measured".into()),
    }
}

fn solution(scan: &Scan) -> Option<String> {
    scan.game().view(Help::solution()).to_line()
}

fn counts<const N: usize>(all: [(&str, bool); N]) -> Counts {
    all.map(|(name, happened)| (name.to_owned(), usize::from(happened))).to_vec()
}

fn pair((label, clean): &(&Label, Scene), mut random: Random) -> Counts {
    let mut spoiled = || {
        let mut scene = clean.clone();
        KINDS[random.between(0.0, 2.99) as usize].1(&mut scene, &mut random);
        let [x, y] = [scene.pixels.width(), scene.pixels.height()].map(|side| side as f32 / 2.0);
        let moved = Projection::translate(x, y)
            * Projection::rotate(random.between(-0.08, 0.08))
            * Projection::scale(random.between(0.8, 0.92), random.between(0.8, 0.92))
            * Projection::translate(-x, -y);
        let photo = warp(&scene.pixels, moved, Interpolation::Bilinear, backdrop());
        crate::scan(&jpeg(&photo, JPEG_QUALITY)).ok()
    };
    let is_solved = |scan: &Scan| solution(scan).is_some();
    let mut photo =
        || (1..TRIES).find_map(|_| spoiled().filter(|s| !is_solved(s))).or_else(&mut spoiled);
    let (photos, mut combiner) =
        (Vec::from_iter([photo(), photo()].into_iter().flatten()), Combiner::default());
    let is_solved_alone = photos.iter().any(is_solved);
    photos.into_iter().for_each(|scan| combiner.add(scan, ()));
    let results = combiner.finish();
    let solutions = Vec::from_iter(results.iter().filter_map(|result| solution(&result.scan)));
    let is_wrong = solutions.iter().any(|own| Some(own) != label.solution.as_ref());
    let is_false = |status| ![Status::Unique, Status::Uncertain].contains(&status);
    counts([
        ("pairs", true),
        ("solved from one photo alone", is_solved_alone),
        ("right", results.len() == 1 && solutions.len() == 1 && !is_wrong),
        ("taken for two puzzles", results.len() > 1),
        ("false verdict", results.iter().any(|own| is_false(own.scan.game().solve().status()))),
        ("wrong", is_wrong),
    ])
}

fn backdrop() -> Border<Rgb<u8>> {
    Border::Constant(Rgb([90; 3]))
}

/// A hand's slow sway and quick tremor, as the way from a grid's cells to a frame's pixels.
fn hand(random: &mut Random) -> impl Fn(usize) -> Projection + use<> {
    let (phases, cell) = ([(); 6].map(|()| random.between(0.0, 6.3)), random.between(20.0, 42.0));
    move |frame| {
        let wave = |index: usize, speed: f32| (phases[index] + speed * frame as f32).sin();
        let shift = |index: usize| cell * (0.8 * wave(index, 0.15) + 0.12 * wave(index + 1, 1.3));
        let (size, lean) = (cell * (1.0 + 0.05 * wave(4, 0.1)), 0.015 * wave(1, 0.12));
        let leaning = Projection::from_matrix([size, 0.0, 0.0, 0.0, size, 0.0, 0.0, lean, 1.0]);
        Projection::translate(FRAME[0] as f32 / 2.0 + shift(0), FRAME[1] as f32 / 2.0 + shift(2))
            * Projection::rotate(0.08 * wave(5, 0.13))
            * leaning.unwrap_or(Projection::scale(size, size))
            * Projection::translate(-4.5, -4.5)
    }
}

fn filmed(scenes: [&Scene; 2], view: Projection, frame: usize) -> RgbImage {
    let page = |scene: &Scene| {
        let (mut pixels, way) =
            (RgbImage::new(FRAME[0], FRAME[1]), view * scene.to_pixels.invert());
        warp_into(&scene.pixels, way, Interpolation::Bilinear, backdrop(), &mut pixels);
        pixels
    };
    let picture = match frame.checked_sub(PAGE_FRAMES) {
        None => page(scenes[0]),
        Some(TURN_FRAMES..) => page(scenes[1]),
        Some(step) => {
            let (pages, edge) =
                (scenes.map(page), FRAME[0] as usize * (step + 1) / (TURN_FRAMES + 1));
            RgbImage::from_fn(FRAME[0], FRAME[1], |x, y| {
                pages[usize::from((x as usize) < edge)][(x, y)]
            })
        }
    };
    gaussian_noise(&picture, 0.0, 3.0, frame as u64)
}

/// The middle of each box, in the grid's cells.
fn middles(placement: &Placement, view: Projection) -> Vec<(f32, f32)> {
    let rows: Vec<Vec<(f32, f32)>> =
        serde_json::to_value(placement).and_then(serde_json::from_value).unwrap_or_default();
    let inner =
        rows.into_iter().skip(1).step_by(3).flat_map(|row| row.into_iter().skip(1).step_by(3));
    inner.map(|point| view.invert() * point).collect()
}

/// Reads and follows as the page does.
fn turn(pages: [&(&Label, Scene); 2], mut random: Random) -> Counts {
    let (hand, mut viewfinder) = (hand(&mut random), Viewfinder::default());
    let (mut drawn, mut coming, mut all) = (None, None, counts([("videos", true)]));
    let (mut wants_reading, mut shown) = (true, [false; 2]);
    for frame in 0..2 * PAGE_FRAMES + TURN_FRAMES {
        let (view, page) = (hand(frame), usize::from(frame >= PAGE_FRAMES + TURN_FRAMES));
        let picture = filmed(pages.map(|page| &page.1), view, frame);
        let Ok(pixels) = Pixels::rgb(FRAME[0], FRAME[1], &picture) else { continue };
        if let Some((_, answer)) = coming.take_if(|(due, _)| *due == frame) {
            drawn = Option::or(answer, drawn);
        }
        if let Some((answer, follower, start)) = &mut drawn {
            let followed = Follower::follow(follower, pixels);
            wants_reading = followed.as_ref().is_none_or(|own| own.has_changed);
            let of = pages.iter().position(|own| own.0.solution == *answer);
            let is_steady =
                of == Some(page) && !(PAGE_FRAMES..PAGE_FRAMES + TURN_FRAMES).contains(&frame);
            let is_off = |(now, first): (&(f32, f32), &(f32, f32))| {
                (now.0 - first.0).hypot(now.1 - first.1) > 0.15
            };
            let now = followed.as_ref().map(|own| middles(&own.placement, view));
            shown[page] |= is_steady && now.is_some();
            all.extend(counts([
                ("wrong", of.is_none()),
                ("frames to follow", is_steady),
                ("frames lost", is_steady && now.is_none()),
                ("frames read again", is_steady && now.is_some() && wants_reading),
                (
                    "frames off by 0.15 of a cell",
                    is_steady && now.iter().flatten().zip(&*start as &Vec<_>).any(is_off),
                ),
                ("frames with the old answer after the turn", of < Some(page) && now.is_some()),
            ]));
        }
        if wants_reading && coming.is_none() {
            let read = viewfinder.read(pixels);
            let answer = read.scan.filter(|_| read.advice.is_none()).map(|scan| {
                let placement = scan.placement();
                (solution(&scan), Follower::new(pixels, placement), middles(placement, view))
            });
            coming = Some((frame + READING_FRAMES, answer));
        }
    }
    all.extend(counts([("first pages solved", shown[0]), ("second pages solved", shown[1])]));
    all
}
