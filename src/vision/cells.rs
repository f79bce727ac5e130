//! Reads a grid's cells one by one: measures their ink, and looks closely where a glance won't do.

use image::RgbImage;
use rayon::prelude::*;

use super::borders::{self, Line};
use super::classify::Glance;
use super::close_look::CloseLook;
use super::crop::{Crop, INK_DEPTH};
use super::first_look::{FirstLook, WHOLE_CELLS};
use super::ink::{self, Ink};
use super::letters::{Lettering, likeliest_symbols};
use super::mesh::{Mesh, Quad};
use super::pyramid::Pyramid;
use super::reading::{CellOdds, glyphs_of};
use super::{shadow, typeface};
use crate::sudoku::{Cell, Symbols};

/// A cell that is less surely blank, or one digit, gets a close look.
const SURE: f32 = 0.99;
/// From this spread of hues, a digit may be in two inks. A glance has no colours, so it would see them
/// as one shape.
pub const MIXED_HUES: f32 = 0.22;
/// From so many cells that show a cage with this probability, all get a close look.
const FEWEST_CAGED_CELLS: usize = 3;
const CAGED: f32 = 0.7;
/// Ink with less spread, in cells, is a dot and no printed digit. Some papers put one in each blank.
const LARGEST_DOT: f32 = 0.055;
/// A close look takes as long as so many glances.
const CLOSE_EFFORT: usize = 2;
/// A cell whose paper varies by this share of the ink's contrast has the edge of a shadow in it.
const SHADOW_DEPTH: f32 = 0.45;

pub struct ReadCell {
    pub cell: Cell,
    pub crop: Crop,
    pub ink: Ink,
    /// Above it, to its right, below it and to its left.
    pub lines: [Line; 4],
    pub glance: Glance,
    pub close: Option<CloseLook>,
    pub reading: CellOdds,
}

/// A grid's cells, with the digits upright.
pub struct ReadCells {
    pub mesh: Mesh,
    pub symbols: Symbols,
    /// In reading order.
    pub all: Vec<ReadCell>,
    /// About how many crops were cut to read them.
    pub effort: usize,
}

impl ReadCells {
    pub fn get(&self, cell: Cell) -> Option<&ReadCell> {
        self.all.binary_search_by_key(&cell, |seen| seen.cell).ok().map(|at| &self.all[at])
    }
}

pub fn read(picture: &RgbImage, pyramid: &Pyramid, mesh: &Mesh) -> ReadCells {
    read_from(picture, pyramid, FirstLook::upright(pyramid, mesh))
}

/// Takes the mesh to be upright already.
pub fn read_unturned(picture: &RgbImage, pyramid: &Pyramid, mesh: &Mesh) -> ReadCells {
    read_from(picture, pyramid, FirstLook::at(pyramid, WHOLE_CELLS, mesh.clone()))
}

fn read_from(picture: &RgbImage, pyramid: &Pyramid, first: FirstLook) -> ReadCells {
    let FirstLook { slicer, crops, glances, effort } = first;
    let shape = slicer.mesh.shape;
    let (is_large, has_letters) = (shape.side() > 9, shape.digit_count() > 9);
    let caged_cells = glances.iter().filter(|glance| glance.caged > CAGED).count();
    let may_be_killer = !is_large && caged_cells >= FEWEST_CAGED_CELLS;
    let examine = |(cell, crop, glance, lines): (Cell, Crop, Glance, [Line; 4])| {
        let reading = glance.reading(shape.digit_count());
        let ink = measure(picture, slicer.mesh.quad(cell), &crop, reading.blank < SURE);
        let lettering = match (is_large, ink.is_hue_only()) {
            (true, true) => Lettering::at(&slicer.crop_by_hue(picture, cell, &ink)),
            (true, false) if reading.blank < SURE => Lettering::at(&crop),
            _ => None,
        };
        let certainty = match lettering {
            Some(lettering) => lettering.certainty(),
            None if has_letters => 0.0,
            None => reading.any_digit() * reading.top_digit().1,
        };
        let is_plain_digit = certainty >= SURE && ink.hue_spread < MIXED_HUES;
        let is_plain = (reading.blank >= SURE || is_plain_digit) && !ink.is_hue_only();
        let look = |nudge| CloseLook::at(&slicer.close_up(picture, cell, nudge));
        let close = (may_be_killer || !is_plain).then(|| CloseLook::with_care(look, may_be_killer));
        let lettering = match (lettering, &close) {
            (Some(own), Some(close)) => Some(own.combined_with(close)),
            (own, close) => own.or(close.as_ref().map(Lettering::of)),
        };
        (ReadCell { cell, crop, ink, lines, glance, close, reading }, lettering)
    };
    let lines = borders::around_cells(pyramid, &slicer.mesh);
    let (mut all, letterings): (Vec<ReadCell>, Vec<Option<Lettering>>) =
        (Vec::from_iter(shape.cells()), crops, glances, lines).into_par_iter().map(examine).unzip();

    let examined = Vec::from_iter(letterings.iter().flatten().copied());
    let effort = effort + CLOSE_EFFORT * examined.len();
    let symbols = likeliest_symbols(&examined, shape.digit_count());
    let glyphs = glyphs_of(symbols);
    for (ReadCell { cell, ink, reading, .. }, lettering) in all.iter_mut().zip(&letterings) {
        if let Some(lettering) = lettering {
            let closer = CellOdds::new(lettering.kinds, &lettering.glyphs, &glyphs);
            *reading = if has_letters {
                closer
            } else if ink.is_hue_only() {
                let by_hue = Glance::at(&slicer.crop_by_hue(picture, *cell, ink));
                let both = closer.combined_with(&by_hue.reading(shape.digit_count()));
                CellOdds { digits: both.digits, ..closer }
            } else {
                closer.combined_with(reading)
            };
        }
        if is_dot(ink) && reading.top_digit().1 < SURE {
            reading.blank += std::mem::take(&mut reading.printed);
        }
    }
    let printed = all.iter_mut().zip(&letterings).filter(|(seen, _)| seen.reading.may_be_type());
    let printed =
        printed.filter_map(|(seen, own)| Some((own.as_ref()?.look?, &mut seen.reading.digits)));
    typeface::fit(printed.collect(), shape.digit_count());
    ReadCells { mesh: slicer.mesh, symbols, all, effort }
}

/// A tiny digit has strokes that are thinner than its spread, while a dot is solid.
fn is_dot(ink: &Ink) -> bool {
    let is_centred = ink.middle.add_scalar(-0.5).norm() < 2.0 * LARGEST_DOT;
    is_centred && ink.spread < LARGEST_DOT && ink.stroke_width > ink.spread
}

pub fn measure(picture: &RgbImage, cell: Quad, crop: &Crop, has_ink: bool) -> Ink {
    let colours = ink::measure_colours(picture, cell);
    if !has_ink && !colours.is_hue_only() {
        return colours;
    }
    let ink = ink::measure(picture, cell, colours);
    let has_shadow = || shadow::unevenness(&crop.map(f32::from)) > SHADOW_DEPTH * INK_DEPTH;
    Ink { is_obscured: !ink.is_hue_only() && has_shadow(), ..ink }
}
