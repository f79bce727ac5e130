//! Reads a grid's cells: measures their ink, and looks again where the model is unsure.

use image::RgbImage;
use rayon::prelude::*;

use super::classify::{Logits, Reading};
use super::first_look::FirstLook;
use super::geometry::Point;
use super::heights::UsualHeights;
use super::ink::{self, Ink};
use super::mesh::Mesh;
use super::pyramid::Pyramid;
use super::slice::{Crop, INK_DEPTH, Slicer, View};
use super::{shadow, twins};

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
    let FirstLook { slicer, mut crops, mut logits } = FirstLook::upright(pyramid, mesh);
    let examine = |(index, (crop, logits)): (usize, (&mut Crop, &mut Logits))| {
        let mut ink = ink::measure_colours(picture, &slicer.mesh, index);
        if logits.reading().blank < SURE || ink.is_hue_only() {
            ink = ink::measure(picture, &slicer.mesh, index);
        }
        ink.is_unbounded = ink::is_unbounded(picture, &slicer.mesh, index, ink.paper);
        ink.is_obscured = !ink.is_hue_only() && logits.reading().blank < SURE && has_shadow(crop);
        let better = if ink.is_hue_only() {
            Some(slicer.crop_by_colour(picture, index, &ink))
        } else {
            slicer.crop_if_reversed(index, &ink).filter(|_| logits.reading().certainty() < SURE)
        };
        if let Some(better) = better {
            (*crop, *logits) = (better, Logits::of(&better));
        }
        (ink, better.is_some())
    };
    let (mut inks, is_cut_again): (Vec<Ink>, Vec<bool>) =
        crops.par_iter_mut().zip(&mut logits).enumerate().map(examine).unzip();

    let first: Vec<Reading> = logits.iter().map(Logits::reading).collect();
    let heights = UsualHeights::of(&first, &inks);
    let settle = |index: usize| {
        let (reading, ink) = (first[index], &inks[index]);
        let is_digit_sized = reading.blank < 0.5 && !ink.is_obscured && heights.suit(ink);
        let is_sure = reading.certainty() >= SURE && !(is_digit_sized && reading.empty() > 0.5);
        if is_sure || is_cut_again[index] {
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
    let view = small.map_or(View { removes_shadow: ink.is_obscured, ..slicer.view }, |ink| View {
        shift: ink.middle.add_scalar(-0.5),
        zoom: slicer.view.zoom * (EASY_HEIGHT / ink.height).clamp(1.0, MOST_ZOOM),
        removes_shadow: false,
    });
    let shifted = |by: [f32; 2]| View {
        shift: view.shift + Point::from(by).component_div(&view.zoom),
        ..view
    };
    let mut looks = SECOND_LOOKS.map(|by| Logits::of(&slicer.crop(index, shifted(by)))).to_vec();
    if small.is_none() || first.reading().empty() < 0.5 {
        looks.push(first.clone());
    }
    Logits::mean(&looks).reading()
}
