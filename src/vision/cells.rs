//! Reads a grid's cells: finds which way is up from the digits, and looks again where unsure.

use image::RgbImage;
use rayon::prelude::*;

use super::classify::{Logits, Reading};
use super::geometry::Point;
use super::heights::UsualHeights;
use super::ink::{self, Ink};
use super::mesh::{Mesh, Pose};
use super::pyramid::Pyramid;
use super::slice::{Crop, INK_DEPTH, Slicer, View};
use super::{shadow, twins};

/// Natural-log odds: the most that one cell counts against a pose, and what a turned or a
/// mirrored grid must overcome.
const STRONGEST_VOTE: f32 = 4.0;
const TURNED_HANDICAP: f32 = 3.0;
const MIRRORED_HANDICAP: f32 = 10.0;
/// A cell whose likeliest class is less probable than this gets a second look.
const SURE: f32 = 0.99;
/// The shifts, in cells, of the crops for a second look.
const SECOND_LOOKS: [[f32; 2]; 2] = [[0.03, 0.025], [-0.03, -0.025]];
/// Digits are enlarged to this height, in cells, for a second look, within a limit.
const EASY_HEIGHT: f32 = 0.42;
const MOST_ZOOM: f32 = 1.8;
/// A cell whose paper varies by this share of the ink's contrast has the edge of a shadow in it.
const SHADOW_DEPTH: f32 = 0.45;

/// A grid's cells in reading order, with the digits upright.
pub struct Cells {
    pub mesh: Mesh,
    pub crops: Vec<Crop>,
    pub readings: Vec<Reading>,
    pub inks: Vec<Ink>,
}

pub fn read(picture: &RgbImage, pyramid: &Pyramid, mesh: &Mesh) -> Cells {
    let (slicer, mut crops, mut logits) = upright(pyramid, mesh);
    let examine = |(index, (crop, logits)): (usize, (&mut Crop, &mut Logits))| {
        let mut ink = ink::measure_colours(picture, &slicer.mesh, index);
        if logits.reading().blank < SURE || ink.is_hue_only() {
            ink = ink::measure(picture, &slicer.mesh, index);
        }
        ink.is_unbounded = ink::is_unbounded(picture, &slicer.mesh, index, ink.paper);
        if ink.is_hue_only() {
            *crop = slicer.crop_by_colour(picture, index, &ink);
            *logits = Logits::of(crop);
        } else {
            ink.is_obscured = logits.reading().blank < SURE && has_shadow(crop);
        }
        ink
    };
    let mut inks: Vec<Ink> =
        crops.par_iter_mut().zip(&mut logits).enumerate().map(examine).collect();

    let first: Vec<Reading> = logits.iter().map(Logits::reading).collect();
    let heights = UsualHeights::of(&first, &inks);
    let settle = |index: usize| {
        let (reading, ink) = (first[index], &inks[index]);
        let is_digit_sized = reading.blank < 0.5 && !ink.is_obscured && heights.suit(ink);
        let is_sure = reading.certainty() >= SURE && !(is_digit_sized && reading.empty() > 0.5);
        if is_sure || ink.is_hue_only() {
            return heights.weigh(reading, ink);
        }
        heights.weigh(look_again(&slicer, index, &logits[index], ink, is_digit_sized), ink)
    };
    let readings: Vec<Reading> = (0..81).into_par_iter().map(settle).collect();
    if readings.iter().any(|reading| reading.handwritten.iter().sum::<f32>() > 0.5) {
        let unlikeness = twins::unlikeness(&crops, &readings);
        inks.iter_mut().zip(unlikeness).for_each(|(ink, unlikeness)| ink.unlikeness = unlikeness);
    }
    Cells { mesh: slicer.mesh, crops, readings, inks }
}

fn has_shadow(crop: &Crop) -> bool {
    shadow::unevenness(&crop.map(f32::from)) > SHADOW_DEPTH * INK_DEPTH
}

fn upright<'a>(pyramid: &'a Pyramid, mesh: &Mesh) -> (Slicer<'a>, Vec<Crop>, Vec<Logits>) {
    let look = |mesh: Mesh| {
        let (slicer, crops) = Slicer::new(pyramid, mesh);
        let logits: Vec<Logits> = crops.par_iter().map(Logits::of).collect();
        (slicer, crops, logits)
    };
    let mut seen = look(mesh.clone());
    // The model is at its best on upright digits, so a second vote can mend the first.
    for _ in 0..2 {
        match likeliest_pose(&seen.2) {
            Pose::UPRIGHT => break,
            pose => seen = look(seen.0.mesh.undoing(pose)),
        }
    }
    seen
}

fn likeliest_pose(cells: &[Logits]) -> Pose {
    let mut votes: [f32; Pose::COUNT] = std::array::from_fn(|pose| match pose {
        0 => 0.0,
        1..4 => -TURNED_HANDICAP,
        _ => -MIRRORED_HANDICAP,
    });
    for cell in cells {
        let weight = 1.0 - cell.reading().empty();
        for (vote, odds) in votes.iter_mut().zip(cell.pose_odds()) {
            *vote += weight * odds.max(-STRONGEST_VOTE);
        }
    }
    Pose((0..Pose::COUNT).max_by(|&a, &b| votes[a].total_cmp(&votes[b])).unwrap_or(0))
}

/// Averages the first look with slightly shifted ones. For a small digit, those are centred on
/// it and enlarged, and replace a first look that took it for a pencil mark.
fn look_again(
    slicer: &Slicer,
    index: usize,
    first: &Logits,
    ink: &Ink,
    is_digit_sized: bool,
) -> Reading {
    let small = Some(ink).filter(|ink| {
        is_digit_sized && (ink.height < EASY_HEIGHT || first.reading().empty() > 0.5)
    });
    let view = small.map_or(View { removes_shadow: ink.is_obscured, ..View::WHOLE }, |ink| View {
        shift: ink.middle.add_scalar(-0.5),
        zoom: (EASY_HEIGHT / ink.height).clamp(1.0, MOST_ZOOM),
        removes_shadow: false,
    });
    let shifted = |by: [f32; 2]| View { shift: view.shift + Point::from(by) / view.zoom, ..view };
    let mut looks = SECOND_LOOKS.map(|by| Logits::of(&slicer.crop(index, shifted(by)))).to_vec();
    if small.is_none() || first.reading().empty() < 0.5 {
        looks.push(first.clone());
    }
    Logits::mean(&looks).reading()
}
