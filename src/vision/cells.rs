//! Reads a grid's cells one by one: measures their ink, and looks closely where a glance won't do.

use image::RgbImage;
use rayon::prelude::*;

use super::alphabet::likeliest_symbols;
use super::borders::{self, Line};
use super::classify::Glance;
use super::close_look::CloseLook;
use super::crop::{Crop, INK_DEPTH};
use super::first_look::{FirstLook, WHOLE_CELLS};
use super::ink::{self, Ink};
use super::mesh::{Mesh, Quad};
use super::pyramid::Pyramid;
use super::reading::{CellOdds, Content, glyphs_of};
use super::{shadow, typeface};
use crate::sudoku::{Cell, Shape, Symbols};

/// A cell that is less surely blank, or one digit, gets a close look.
pub const SURE: f32 = 0.99;
/// The same for a handwritten digit. A second opinion on it spares the user many questions.
const SURE_OF_A_HAND: f32 = 0.999;
/// From this spread of hues, a digit may be in two inks. A glance has no colours, so it would see them
/// as one shape.
pub const MIXED_HUES: f32 = 0.22;
/// From so many cells that show a cage with this probability, all get a close look.
const FEWEST_CAGED_CELLS: usize = 3;
const CAGED: f32 = 0.7;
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
    /// What the glance and the close look show together, whatever the grid's symbols are.
    pub content: Content,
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
    let is_large = shape.side() > Shape::CLASSIC.side();
    let symbols = likeliest_symbols(
        &Vec::from_iter(glances.iter().map(|own| own.content)),
        shape.digit_count(),
    );
    let glyphs = glyphs_of(symbols);
    let caged_cells = glances.iter().filter(|glance| glance.caged > CAGED).count();
    let may_be_killer = !is_large && caged_cells >= FEWEST_CAGED_CELLS;
    let examine = |(cell, crop, mut glance, lines): (Cell, Crop, Glance, [Line; 4])| {
        let quick = CellOdds::new(&glance.content, &glyphs);
        let ink = measure(picture, slicer.mesh.quad(cell), &crop, glance.content.kinds[0] < SURE);
        let look = |nudge| CloseLook::at(&slicer.close_up(picture, cell, nudge));
        let close = (may_be_killer || !is_plain(&quick, &ink))
            .then(|| CloseLook::with_care(look, may_be_killer));
        if let Some(close) = close.as_ref().filter(|_| ink.is_hue_only()) {
            // In grey, the glance saw nothing there.
            let by_hue = Glance::at(&slicer.crop_by_hue(picture, cell, &ink));
            glance.content = Content { kinds: close.content.kinds, ..by_hue.content };
        }
        let content = close
            .as_ref()
            .map_or(glance.content, |close| close.content.combined_with(&glance.content));
        let reading = CellOdds::new(&content, &glyphs);
        ReadCell { cell, crop, ink, lines, glance, close, content, reading }
    };
    let lines = borders::around_cells(pyramid, &slicer.mesh);
    let mut all: Vec<ReadCell> = (Vec::from_iter(shape.cells()), crops, glances, lines)
        .into_par_iter()
        .map(examine)
        .collect();
    if is_large {
        let printed = all.iter_mut().filter(|seen| seen.reading.may_be_type());
        let looks = printed.map(|seen| {
            (
                seen.glance.content.glyphs.map(|own| own.max(f32::MIN_POSITIVE).ln()),
                &mut seen.reading.digits,
            )
        });
        typeface::fit(looks.collect(), shape.digit_count());
    }
    let effort = effort + CLOSE_EFFORT * all.iter().filter(|seen| seen.close.is_some()).count();
    ReadCells { mesh: slicer.mesh, symbols, all, effort }
}

/// Whether a glance is enough.
fn is_plain(glance: &CellOdds, ink: &Ink) -> bool {
    let top = glance.top_digit().1;
    let least = if glance.handwritten > glance.printed { SURE_OF_A_HAND } else { SURE };
    let is_one_digit = glance.any_digit() >= SURE && top >= least && ink.hue_spread < MIXED_HUES;
    (glance.blank >= SURE || is_one_digit) && !ink.is_hue_only()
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
