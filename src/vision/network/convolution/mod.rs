//! The models' convolutions. On planes as small as a cell's, a runtime's own spend most of their
//! time copying patches, and a photo needs some hundreds of them.

mod bands;
mod sums;
#[cfg(test)]
mod tests;

use std::array::from_fn;

use fearless_simd::{Level, Simd, dispatch};

use sums::{LANES, Lanes, RUN, Sums, products, store};

/// Kernels and their steps are square, and the padding is zeros all around.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// Channels, rows and columns.
    input: [usize; 3],
    size: usize,
    stride: usize,
    dilation: usize,
    padding: usize,
}

impl Geometry {
    /// From the input's shape, and the lists of lengths that an ONNX node has by name.
    pub fn of(input: &[usize], lengths: impl Fn(&str) -> Option<Vec<usize>>) -> Option<Geometry> {
        let even = |name: &str| {
            let lengths = lengths(name)?;
            lengths.first().copied().filter(|first| lengths.iter().all(|length| length == first))
        };
        let [1, channels, rows, columns] = *input else { return None };
        Some(Geometry {
            input: [channels, rows, columns],
            size: even("kernel_shape")?,
            stride: even("strides")?,
            dilation: even("dilations")?,
            padding: even("pads")?,
        })
    }

    fn padded(&self) -> [usize; 2] {
        [self.input[1], self.input[2]].map(|length| length + 2 * self.padding)
    }

    fn output(&self) -> [usize; 2] {
        self.padded().map(|length| (length - self.dilation * (self.size - 1) - 1) / self.stride + 1)
    }

    fn kind(&self) -> Option<Kind> {
        match (self.size, self.stride, self.dilation) {
            _ if !self.output()[1].is_multiple_of(RUN) => None,
            (1, 1, 1) => Some(Kind::Pointwise),
            (3, 2, 1) => Some(Kind::HalvingThree),
            (4, 2, 1) => Some(Kind::HalvingFour),
            (3, 1, 1) => Some(Kind::Banded),
            (3, 1, 2) => Some(Kind::BandedDilated),
            _ => None,
        }
    }
}

/// Each is compiled apart, with its kernel's rows unrolled.
#[derive(Clone, Copy, Debug)]
enum Kind {
    Pointwise,
    HalvingThree,
    HalvingFour,
    Banded,
    BandedDilated,
}

#[derive(Clone, Debug)]
pub struct Convolution {
    geometry: Geometry,
    kind: Kind,
    channels: usize,
    /// By group of output channels, row or term of a band, input channel and column.
    weights: Vec<Lanes>,
    biases: Vec<Lanes>,
    floor: f32,
}

impl Convolution {
    /// The weights are by output channel, input channel, row and column. No output is lower than
    /// the floor, so 0 makes a ReLU. Only the geometries that the models have are accepted.
    pub fn new(geometry: Geometry, weights: &[f32], biases: &[f32], floor: f32) -> Option<Self> {
        let (kind, Geometry { input: [inputs, ..], size, .. }) = (geometry.kind()?, geometry);
        // A convolution in groups has fewer.
        if weights.len() != biases.len() * inputs * size * size {
            return None;
        }
        let is_banded = matches!(kind, Kind::Banded | Kind::BandedDilated);
        let per_row = inputs * size;
        let per_group = per_row * if is_banded { bands::TERMS } else { size };
        let mut grouped = vec![Lanes::default(); biases.len().div_ceil(LANES) * per_group];
        for (channel, kernels) in weights.chunks(per_row * size).enumerate() {
            let group = &mut grouped[channel / LANES * per_group..][..per_group];
            for (input, kernel) in kernels.chunks(size * size).enumerate() {
                for x in 0..size {
                    let mut set = |row: usize, weight: f32| {
                        group[row * per_row + input * size + x].0[channel % LANES] = weight;
                    };
                    if is_banded {
                        let terms = bands::mixed_weights(from_fn(|y| kernel[y * size + x]));
                        (0..bands::TERMS).for_each(|term| set(term, terms[term]));
                    } else {
                        (0..size).for_each(|y| set(y, kernel[y * size + x]));
                    }
                }
            }
        }
        let in_lanes = |group: &[f32]| Lanes(from_fn(|at| group.get(at).copied().unwrap_or(0.0)));
        let (channels, biases) = (biases.len(), biases.chunks(LANES).map(in_lanes).collect());
        Some(Convolution { geometry, kind, channels, weights: grouped, biases, floor })
    }

    pub fn output_shape(&self) -> [usize; 4] {
        let [height, width] = self.geometry.output();
        [1, self.channels, height, width]
    }

    pub fn apply(&self, input: &[f32], output: &mut [f32]) {
        dispatch!(Level::new(), simd => match sums::are_few(simd) {
            true => self.apply_in::<_, 2>(simd, input, output),
            false => self.apply_in::<_, 1>(simd, input, output),
        });
    }

    /// Keeps `N` runs of sums going at once.
    #[inline(always)]
    fn apply_in<S: Simd, const N: usize>(&self, simd: S, input: &[f32], output: &mut [f32]) {
        let padded = self.pad(input);
        match self.kind {
            Kind::Pointwise => self.sum_directly::<S, N, 1, 1>(simd, &padded, output),
            Kind::HalvingThree => self.sum_directly::<S, N, 3, 2>(simd, &padded, output),
            Kind::HalvingFour => self.sum_directly::<S, N, 4, 2>(simd, &padded, output),
            Kind::Banded => self.sum_in_bands::<S, N, 1>(simd, &padded, output),
            Kind::BandedDilated => self.sum_in_bands::<S, N, 2>(simd, &padded, output),
        }
    }

    /// By row, channel and column, so that the lines under a kernel follow each other. A spare row
    /// at the end lets every line be read whole from any column.
    fn pad(&self, input: &[f32]) -> Vec<f32> {
        let Geometry { input: [channels, rows, columns], padding, .. } = self.geometry;
        let [height, line] = self.geometry.padded();
        let mut padded = vec![0.0; (height + 1) * channels * line];
        for (channel, plane) in input.chunks(rows * columns).enumerate() {
            let first = (padding * channels + channel) * line + padding;
            for (to, from) in padded[first..].chunks_mut(channels * line).zip(plane.chunks(columns))
            {
                to[..columns].copy_from_slice(from);
            }
        }
        padded
    }

    /// The weights, the biases and the output's planes for each group of channels.
    fn groups<'a>(
        &self,
        output: &'a mut [f32],
    ) -> impl Iterator<Item = ((&[Lanes], &Lanes), &'a mut [f32])> {
        let weights = self.weights.chunks(self.weights.len() / self.biases.len());
        weights.zip(&self.biases).zip(output.chunks_mut(output.len() / self.channels * LANES))
    }

    #[inline(always)]
    fn sum_directly<S: Simd, const N: usize, const SIZE: usize, const STRIDE: usize>(
        &self,
        simd: S,
        padded: &[f32],
        output: &mut [f32],
    ) {
        let ([height, width], line) = (self.geometry.output(), self.geometry.padded()[1]);
        let (area, row) = (height * width, self.geometry.input[0] * line);
        for ((weights, biases), planes) in self.groups(output) {
            for first in (0..area).step_by(N * RUN) {
                // An odd run at the end is summed twice.
                let starts: [usize; N] = from_fn(|run| (first + run * RUN).min(area - RUN));
                let inputs = starts.map(|at| &padded[(at / width * row + at % width) * STRIDE..]);
                let runs = products::<S, N, SIZE, STRIDE, 1>(simd, inputs, line, [weights; N]);
                for (at, sums) in starts.into_iter().zip(runs) {
                    store(sums, biases, self.floor, &mut planes[at..], area);
                }
            }
        }
    }

    #[inline(always)]
    fn sum_in_bands<S: Simd, const N: usize, const DILATION: usize>(
        &self,
        simd: S,
        padded: &[f32],
        output: &mut [f32],
    ) {
        let ([height, width], [spare_row, line]) = (self.geometry.output(), self.geometry.padded());
        let (channels, row) = (self.geometry.input[0], self.geometry.input[0] * line);
        let mut mixed = vec![0.0; bands::TERMS * row + line];
        let mut terms: [Sums<S>; bands::TERMS] = [sums::zeros(simd); _];
        for top in (0..height).filter(|y| (y / DILATION).is_multiple_of(bands::ROWS)) {
            let rows = from_fn(|y| &padded[(top + y * DILATION).min(spare_row) * row..][..row]);
            bands::mix_inputs(rows, &mut mixed);
            for ((weights, biases), planes) in self.groups(output) {
                for x in (0..width).step_by(RUN) {
                    for (first, sums) in (0..).step_by(N).zip(terms.as_chunks_mut::<N>().0) {
                        let inputs = from_fn(|term| &mixed[(first + term) * row + x..]);
                        let weights = from_fn(|term| {
                            &weights[(first + term) * 3 * channels..][..3 * channels]
                        });
                        *sums = products::<S, N, 3, 1, DILATION>(simd, inputs, line, weights);
                    }
                    for (y, sums) in (top..height).step_by(DILATION).zip(bands::outputs(&terms)) {
                        let to = &mut planes[y * width + x..];
                        store(sums, biases, self.floor, to, height * width);
                    }
                }
            }
        }
    }
}
