//! A picture of each stage of a scan, for finding out why it failed.

use image::{Rgb, RgbImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_line_segment_mut};

use super::grid::ReadGrid;
use crate::picture::Canvas;
use crate::sudoku::Cell;
use crate::vision::cells::ReadCells;
use crate::vision::crop::SIDE;
use crate::vision::locate::Lattice;
use crate::vision::mesh::Mesh;

const LATTICE_COLOURS: [[u8; 3]; 4] = [[230, 0, 0], [0, 110, 255], [0, 170, 0], [220, 0, 220]];

pub fn draw(
    picture: &RgbImage,
    lattices: &[Lattice],
    grids: &[&ReadGrid],
) -> Vec<(String, Canvas)> {
    let mut stages = vec![
        ("1-picture".to_owned(), Canvas(picture.clone())),
        ("2-centres".to_owned(), Canvas(centres(picture, lattices))),
    ];
    for (index, ReadGrid { cells, .. }) in grids.iter().enumerate() {
        let suffix = if index == 0 { String::new() } else { format!("-{}", index + 1) };
        stages.push((format!("3-lattice{suffix}"), Canvas(lines(picture, &cells.mesh))));
        stages.push((format!("4-warped{suffix}"), Canvas(cells.mesh.flattened(picture))));
        stages.push((format!("5-crops{suffix}"), Canvas(crops(cells))));
    }
    stages
}

fn centres(picture: &RgbImage, lattices: &[Lattice]) -> RgbImage {
    let mut drawn = picture.clone();
    for (lattice, colour) in lattices.iter().zip(LATTICE_COLOURS.into_iter().cycle()) {
        let radius = (lattice.cell_size() / 10.0).clamp(1.0, 30.0) as i32;
        for point in lattice.points() {
            draw_filled_circle_mut(
                &mut drawn,
                (point.x as i32, point.y as i32),
                radius,
                Rgb(colour),
            );
        }
    }
    drawn
}

fn lines(picture: &RgbImage, mesh: &Mesh) -> RgbImage {
    let mut drawn = picture.clone();
    let limit = 2.0 * picture.width().max(picture.height()) as f32;
    let crossing = |[x, y]: [usize; 2]| {
        let point = mesh.crossing(x, y).map(|v| v.clamp(-limit, limit));
        (point.x, point.y)
    };
    for (line, step) in
        (0..=mesh.side()).flat_map(|line| (0..mesh.side()).map(move |step| (line, step)))
    {
        for [from, to] in [[[line, step], [line, step + 1]], [[step, line], [step + 1, line]]] {
            draw_line_segment_mut(
                &mut drawn,
                crossing(from),
                crossing(to),
                Rgb(LATTICE_COLOURS[0]),
            );
        }
    }
    drawn
}

/// The exact input of the cell model, edge to edge.
fn crops(cells: &ReadCells) -> RgbImage {
    let side = (cells.mesh.side() * SIDE) as u32;
    RgbImage::from_fn(side, side, |x, y| {
        let (x, y) = (x as usize, y as usize);
        let seen = cells.get(Cell { y: (y / SIDE) as u8, x: (x / SIDE) as u8 });
        Rgb([seen.map_or(u8::MAX, |seen| seen.crop[y % SIDE * SIDE + x % SIDE]); 3])
    })
}
