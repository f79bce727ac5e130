//! One cell as the cell model sees it.

/// Pixels along a crop's side.
pub const SIDE: usize = 32;
/// The level of paper in a crop. Ink is darker, also where the picture has it lighter.
pub const PAPER_LEVEL: f32 = 160.0;
/// How far below [`PAPER_LEVEL`] full ink lies.
pub const INK_DEPTH: f32 = 128.0;
/// Pixels at a crop's edge that may hold grid lines, and so don't count as its ink.
pub const INK_RIM: usize = 4;
/// Within this many levels of the paper's, a pixel of a crop holds no ink.
const BARE: u8 = 14;
/// Levels below the paper's from which a pixel at a crop's edge shows a grid line.
const LINE_DEPTH: u8 = 20;

pub type Crop = [u8; SIDE * SIDE];

/// Whether a crop plainly shows a blank cell, which spares the model half of its work. Glare is
/// as even as paper, but has no lines around it.
pub fn is_bare_paper(crop: &Crop) -> bool {
    let (rows, paper) = (crop.as_chunks::<SIDE>().0, PAPER_LEVEL as u8);
    let mut inner = rows[INK_RIM..SIDE - INK_RIM].iter().flat_map(|r| &r[INK_RIM..SIDE - INK_RIM]);
    let sides: [fn(usize) -> [usize; 2]; 4] = [
        |at| [at, SIDE / 2],
        |at| [SIDE / 2, at],
        |at| [SIDE - 1 - at, SIDE / 2],
        |at| [SIDE / 2, SIDE - 1 - at],
    ];
    let has_line =
        |side| (0..INK_RIM).map(side).any(|[y, x]: [usize; 2]| rows[y][x] < paper - LINE_DEPTH);
    inner.all(|level| level.abs_diff(paper) <= BARE) && sides.into_iter().all(has_line)
}
