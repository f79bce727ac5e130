//! The crossings of a grid in a picture, which follow its perspective and its bends.

use image::{Rgb, RgbImage, imageops};

use super::geometry::Point;
use crate::sudoku::{Cell, Shape};

/// Pixels along a side of a flattened grid.
const FLAT_SIDE: u32 = 720;
/// An outer row is in a fold if its area is less than this share of the third row's. Perspective alone
/// doesn't shrink it so much.
const FOLDED: f32 = 0.7;

/// One of the eight ways to lay a square on itself: quarter turns 0 to 3, then mirrored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pose(pub usize);

impl Pose {
    pub const COUNT: usize = 8;
    pub const UPRIGHT: Pose = Pose(0);
}

/// One cell's corners in a picture: top left, top right, bottom left and bottom right.
#[derive(Clone, Copy)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    /// The picture's point for a point of the cell, which spans 0 to 1.
    #[inline]
    pub fn at(&self, point: Point) -> Point {
        let [a, b, c, d] = &self.0;
        a.lerp(b, point.x).lerp(&c.lerp(d, point.x), point.y)
    }

    /// The side in pixels of a square with its area.
    pub fn size(&self) -> f32 {
        let [a, b, c, d] = self.0;
        ((d - a).perp(&(c - b)).abs() / 2.0).sqrt()
    }
}

#[derive(Clone, Debug)]
pub struct Mesh {
    /// With the usual boxes, whatever the picture's are.
    pub shape: Shape,
    /// Row by row.
    crossings: Vec<Point>,
}

impl Mesh {
    /// `crossing` takes a column and a row, from 0 to the shape's side.
    pub fn from_fn(shape: Shape, crossing: impl Fn(usize, usize) -> Point) -> Mesh {
        let lines = shape.side() + 1;
        let crossings = (0..lines * lines).map(|at| crossing(at % lines, at / lines)).collect();
        Mesh { shape, crossings }
    }

    pub fn side(&self) -> usize {
        self.shape.side()
    }

    pub fn crossing(&self, column: usize, row: usize) -> Point {
        self.crossings[row * (self.side() + 1) + column]
    }

    /// The picture's point for a point of the grid, in cells.
    pub fn at(&self, point: Point) -> Point {
        let [x, y] = [point.x, point.y].map(|along| (along as u8).min(self.side() as u8 - 1));
        self.quad(Cell { y, x }).at(point - Point::new(x.into(), y.into()))
    }

    pub fn quad(&self, cell: Cell) -> Quad {
        let (column, row) = (usize::from(cell.x), usize::from(cell.y));
        Quad([[0, 0], [1, 0], [0, 1], [1, 1]].map(|[x, y]| self.crossing(column + x, row + y)))
    }

    pub fn centre(&self) -> Point {
        self.at(Point::repeat(self.side() as f32 / 2.0))
    }

    /// From the first cell's, along the first row and onwards.
    pub fn corners(&self) -> [Point; 4] {
        [[0, 0], [1, 0], [1, 1], [0, 1]]
            .map(|[x, y]| self.crossing(x * self.side(), y * self.side()))
    }

    /// The side in pixels of a square with the grid's area.
    pub fn size(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        Quad([a, b, d, c]).size()
    }

    /// The mean side of a cell in pixels, by area.
    pub fn cell_size(&self) -> f32 {
        self.size() / self.side() as f32
    }

    /// Whether an outer row or column is so narrow that the page must turn away there.
    pub fn runs_into_a_fold(&self) -> bool {
        (0..4).map(|turns| self.undoing(Pose(turns))).any(|turned| {
            let size = |y: u8| {
                (0..self.side() as u8)
                    .map(|x| turned.quad(Cell { y, x }).size().powi(2))
                    .sum::<f32>()
            };
            size(0) < FOLDED * size(2)
        })
    }

    /// The grid's part of the picture, as a square. What lies outside the frame is grey.
    pub fn flattened(&self, picture: &RgbImage) -> RgbImage {
        let pixel = self.side() as f32 / FLAT_SIDE as f32;
        RgbImage::from_fn(FLAT_SIDE, FLAT_SIDE, |x, y| {
            let point = self.at(Point::new(x as f32 + 0.5, y as f32 + 0.5) * pixel);
            imageops::interpolate_bilinear(picture, point.x - 0.5, point.y - 0.5)
                .unwrap_or(Rgb([128; 3]))
        })
    }

    pub fn scaled(&self, factor: f32) -> Mesh {
        Mesh::from_fn(self.shape, |column, row| self.crossing(column, row) * factor)
    }

    /// The mesh that shows upright what this one shows in `pose`: turned counter-clockwise
    /// that many times, after being flipped left to right if mirrored.
    pub fn undoing(&self, pose: Pose) -> Mesh {
        Mesh::from_fn(self.shape, |column, row| {
            let start = (if pose.0 >= 4 { self.side() - column } else { column }, row);
            let (column, row) = (0..pose.0 % 4).fold(start, |(x, y), _| (y, self.side() - x));
            self.crossing(column, row)
        })
    }

    /// This mesh with its rows running as nearly left to right as they can, unmirrored.
    pub fn levelled(&self) -> Mesh {
        let poses = (0..Pose::COUNT).map(|pose| self.undoing(Pose(pose)));
        let levelness = |mesh: &Mesh| {
            let [a, b, c, d] = mesh.corners();
            let (across, down) = ((b - a + c - d).normalize(), (d - a + c - b).normalize());
            across.x + down.y
        };
        poses.max_by(|a, b| levelness(a).total_cmp(&levelness(b))).unwrap_or_else(|| self.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_last_column_is_a_fold_and_a_steep_view_is_none() {
        let folded = |x: usize, y: usize| Point::new((x as f32).min(8.4), y as f32);
        let steep = |x: usize, y: usize| Point::new(x as f32, y as f32) / (1.0 + x as f32 / 12.0);
        assert!(Mesh::from_fn(Shape::CLASSIC, folded).runs_into_a_fold());
        assert!(!Mesh::from_fn(Shape::CLASSIC, steep).runs_into_a_fold());
    }
}
