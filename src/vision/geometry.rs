//! Points, and fitting a perspective to them.

use imageproc::geometric_transformations::Projection;
use nalgebra::{SMatrix, SVector, Vector2};

/// In a picture, pixel (0, 0) covers the square from (0, 0) to (1, 1).
pub type Point = Vector2<f32>;

pub fn project(projection: &Projection, point: Point) -> Point {
    let (x, y) = projection * &(point.x, point.y);
    Point::new(x, y)
}

pub fn mean(points: impl Iterator<Item = Point>) -> Point {
    let (sum, count) = points.fold((Point::zeros(), 0.0), |(sum, n), point| (sum + point, n + 1.0));
    sum / f32::max(count, 1.0)
}

/// The least-squares perspective that takes each pair's first point to its second.
pub fn fit_projection(pairs: &[(Point, Point)]) -> Option<Projection> {
    let from_middle = mean(pairs.iter().map(|pair| pair.0));
    let to_middle = mean(pairs.iter().map(|pair| pair.1));
    let mut normal = SMatrix::<f64, 8, 8>::zeros();
    let mut right = SVector::<f64, 8>::zeros();
    for (from, to) in pairs {
        let [u, v]: [f64; 2] = (from - from_middle).cast().into();
        let [x, y]: [f64; 2] = (to - to_middle).cast().into();
        for (row, value) in [
            ([u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x], x),
            ([0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y], y),
        ] {
            let row = SVector::from(row);
            normal += row * row.transpose();
            right += row * value;
        }
    }
    let solved = normal.cholesky()?.solve(&right);
    let matrix = std::array::from_fn(|i| solved.get(i).map_or(1.0, |&value| value as f32));
    let centred = Projection::translate(-from_middle.x, -from_middle.y);
    let uncentred = Projection::translate(to_middle.x, to_middle.y);
    Some(centred.and_then(Projection::from_matrix(matrix)?).and_then(uncentred))
}
