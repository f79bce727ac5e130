//! One cell as the models see it.

/// Pixels along a crop's side.
pub const SIDE: usize = 32;
/// The level of paper in a crop. Ink is darker, also where the picture has it lighter.
pub const PAPER_LEVEL: f32 = 160.0;
/// How far below [`PAPER_LEVEL`] full ink lies.
pub const INK_DEPTH: f32 = 128.0;
/// Pixels at a crop's edge that may hold grid lines, and so don't count as its ink.
pub const INK_RIM: usize = 4;
/// Within this many levels of the paper's, a pixel of a crop holds no ink. Grain widens that by so
/// many times its usual depth, up to twice.
const BARE: u8 = 14;
const DEEPEST_GRAIN: u8 = 4;
/// Levels below the paper's from which a pixel at a crop's edge shows a grid line.
const LINE_DEPTH: u8 = 20;

/// Pixels along a close-up's side.
pub const CLOSE_SIDE: usize = 64;
/// How far below [`PAPER_LEVEL`] full ink lies in a close-up, whose finest strokes are darker.
pub const CLOSE_INK_DEPTH: f32 = 64.0;
/// The level of the paper's hue in a close-up.
pub const PAPER_HUE: f32 = 128.0;

/// Pixels along a strip's sides.
pub const STRIP_WIDTH: usize = 96;
pub const STRIP_HEIGHT: usize = 48;

pub type Crop = [u8; SIDE * SIDE];
/// One cell and its lines, with four times the pixels of a crop.
pub type CloseUp = InColour<{ CLOSE_SIDE * CLOSE_SIDE }, { CLOSE_SIDE * CLOSE_SIDE / 4 }>;
/// Half a cell, with a close-up's levels, and fine enough for a killer's sum.
pub type Strip = InColour<{ STRIP_WIDTH * STRIP_HEIGHT }, { STRIP_WIDTH * STRIP_HEIGHT / 4 }>;

#[derive(Clone, Copy, PartialEq)]
pub enum Half {
    Upper,
    Lower,
}

pub struct InColour<const LEVELS: usize, const HUES: usize> {
    pub levels: [u8; LEVELS],
    /// Redness and blueness, with half as many pixels along each side.
    pub hues: [[u8; HUES]; 2],
}

impl<const LEVELS: usize, const HUES: usize> InColour<LEVELS, HUES> {
    /// As the models take it: three planes of this width, in which paper is 0.
    pub fn values(&self, width: usize) -> Vec<f32> {
        let mut values = Vec::with_capacity(3 * LEVELS);
        values.extend(self.levels.map(|level| (PAPER_LEVEL - f32::from(level)) / CLOSE_INK_DEPTH));
        let hue = |hue: u8| (PAPER_HUE - f32::from(hue)) / CLOSE_INK_DEPTH;
        add_doubled(&mut values, self.hues.as_flattened(), width, hue);
        values
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn bytes(&self) -> Vec<u8> {
        [&self.levels[..], self.hues.as_flattened()].concat()
    }
}

/// Appends the values of planes that have half as many pixels along each side.
pub fn add_doubled(values: &mut Vec<f32>, planes: &[u8], width: usize, value: impl Fn(u8) -> f32) {
    for row in planes.chunks(width / 2).flat_map(|row| [row; 2]) {
        values.extend(row.iter().flat_map(|&byte| [value(byte); 2]));
    }
}

/// Whether a crop plainly shows a blank cell, which spares the model half of its work. Glare is
/// as even as paper, but has no lines around it.
pub fn is_bare_paper(crop: &Crop) -> bool {
    let (rows, paper) = (crop.as_chunks::<SIDE>().0, PAPER_LEVEL as u8);
    let sides: [fn(usize) -> [usize; 2]; 4] = [
        |at| [at, SIDE / 2],
        |at| [SIDE / 2, at],
        |at| [SIDE - 1 - at, SIDE / 2],
        |at| [SIDE / 2, SIDE - 1 - at],
    ];
    let has_line =
        |side| (0..INK_RIM).map(side).any(|[y, x]: [usize; 2]| rows[y][x] < paper - LINE_DEPTH);
    let deepest = deepest_ink(crop);
    let is_grain = || {
        let usual = deepest.saturating_sub(BARE).div_ceil(DEEPEST_GRAIN);
        2 * depths(crop).filter(|&depth| depth >= usual).count() >= depths(crop).count()
    };
    deepest <= 2 * BARE && is_grain() && sides.into_iter().all(has_line)
}

/// Whether anything in a crop is half as dark as full ink.
pub fn is_inked(crop: &Crop) -> bool {
    f32::from(deepest_ink(crop)) > INK_DEPTH / 2.0
}

fn deepest_ink(crop: &Crop) -> u8 {
    depths(crop).fold(0, u8::max)
}

/// How far each level departs from the paper's, away from the grid lines.
fn depths(crop: &Crop) -> impl Iterator<Item = u8> {
    let rows = crop.as_chunks::<SIDE>().0[INK_RIM..SIDE - INK_RIM].iter();
    let inner = rows.flat_map(|row| &row[INK_RIM..SIDE - INK_RIM]);
    inner.map(|level| level.abs_diff(PAPER_LEVEL as u8))
}

/// As the models take it: paper is 0, and full ink is 1.
pub fn crop_values(crop: &Crop) -> [f32; SIDE * SIDE] {
    crop.map(|level| (PAPER_LEVEL - f32::from(level)) / INK_DEPTH)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A lined cell with a stroke down its middle.
    fn cell(stroke: u8, grain: u8) -> Crop {
        std::array::from_fn(|at| {
            let depth = match (at % SIDE, at / SIDE) {
                (1 | 30, _) | (_, 1 | 30) => INK_DEPTH as u8,
                (16, _) => stroke,
                _ => grain,
            };
            PAPER_LEVEL as u8 - depth
        })
    }

    #[test]
    fn a_pale_stroke_counts_on_a_screen_and_only_a_deeper_one_on_grainy_paper() {
        let cells =
            [(10, 0), (22, 0), (22, 3), (40, 10)].map(|(stroke, grain)| cell(stroke, grain));
        assert_eq!(cells.each_ref().map(is_bare_paper), [true, false, true, false]);
    }
}
