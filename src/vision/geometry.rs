//! Points, and fitting a perspective to them.

use nalgebra::{Matrix3, SMatrix, SVector, Vector2};

/// In a picture, pixel (0, 0) covers the square from (0, 0) to (1, 1).
pub type Point = Vector2<f32>;

/// A perspective, in homogeneous coordinates.
pub type Projection = Matrix3<f32>;

pub fn project(projection: &Projection, point: Point) -> Point {
    let projected = projection * point.push(1.0);
    projected.xy() / projected.z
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
    let centred =
        Projection::from_fn(|row, column| solved.get(3 * row + column).map_or(1.0, |&v| v as f32));
    Some(
        Projection::new_translation(&to_middle)
            * centred
            * Projection::new_translation(&-from_middle),
    )
}
