//! Winograd's method for a kernel that is three rows high: a band of four output rows takes six
//! products in place of twelve. Weights and inputs are mixed before, and the products after.

use std::array::from_fn;

use fearless_simd::Simd;

use super::sums::{RUN, Sums};

/// Output rows of a band.
pub const ROWS: usize = 4;
/// Its input rows, and its products.
pub const TERMS: usize = 6;

/// From a column of a kernel.
pub fn mixed_weights([a, b, c]: [f32; 3]) -> [f32; TERMS] {
    let (even, wide) = (a + c, a + 4.0 * c);
    [
        a / 4.0,
        (even + b) / -6.0,
        (even - b) / -6.0,
        (wide + 2.0 * b) / 24.0,
        (wide - 2.0 * b) / 24.0,
        c,
    ]
}

/// Writes one row of `mixed` for each term.
#[inline(always)]
pub fn mix_inputs(rows: [&[f32]; TERMS], mixed: &mut [f32]) {
    let length = rows[0].len();
    let rows = rows.map(|row| &row[..length]);
    let mut terms = mixed.chunks_exact_mut(length);
    let mut terms: [&mut [f32]; TERMS] =
        from_fn(|_| &mut terms.next().unwrap_or_default()[..length]);
    for at in 0..length {
        let [a, b, c, d, e, f] = rows.map(|row| row[at]);
        let (even, odd, near_even, near_odd) = (e - 4.0 * c, d - 4.0 * b, e - c, 2.0 * (d - b));
        let sums = [
            4.0 * a - c + even,
            even + odd,
            even - odd,
            near_even + near_odd,
            near_even - near_odd,
            f - d - 4.0 * (d - b),
        ];
        for (term, sum) in terms.iter_mut().zip(sums) {
            term[at] = sum;
        }
    }
}

/// The rows of a band, from the products of mixed weights and mixed inputs.
#[inline(always)]
pub fn outputs<S: Simd>([a, b, c, d, e, f]: &[Sums<S>; TERMS]) -> [Sums<S>; ROWS] {
    let mut rows = [*a; ROWS];
    for x in 0..RUN {
        let (even, odd, wide_even, wide_odd) = (b[x] + c[x], b[x] - c[x], d[x] + e[x], d[x] - e[x]);
        rows[0][x] = a[x] + even + wide_even;
        rows[1][x] = odd + wide_odd * 2.0;
        rows[2][x] = even + wide_even * 4.0;
        rows[3][x] = odd + wide_odd * 8.0 + f[x];
    }
    rows
}
