//! The models' convolutions. On planes as small as a cell's, a runtime's own spend most of their
//! time copying patches, and a photo needs some hundreds of them.

mod sums;
#[cfg(test)]
mod tests;

use std::array::from_fn;

use fearless_simd::{Level, Simd, dispatch};

use sums::{LANES, Lanes, RUN, products, store};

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

    /// Where a padded row is kept, so that those under a dilated kernel follow each other too.
    fn place_of_row(&self, row: usize) -> usize {
        row % self.dilation * self.padded()[0].div_ceil(self.dilation) + row / self.dilation
    }

    fn kind(&self) -> Option<Kind> {
        match (self.size, self.stride, self.dilation) {
            _ if !self.output()[1].is_multiple_of(RUN) => None,
            (1, 1, 1) => Some(Kind::Pointwise),
            (3, 2, 1) => Some(Kind::HalvingThree),
            (4, 2, 1) => Some(Kind::HalvingFour),
            (3, 1, 1) => Some(Kind::Three),
            (3, 1, 2) => Some(Kind::DilatedThree),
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
    Three,
    DilatedThree,
}

#[derive(Clone, Debug)]
pub struct Convolution {
    geometry: Geometry,
    kind: Kind,
    channels: usize,
    /// By group of output channels, row, input channel and column.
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
        let (per_row, per_group) = (inputs * size, inputs * size * size);
        let mut grouped = vec![Lanes::default(); biases.len().div_ceil(LANES) * per_group];
        for (channel, kernels) in weights.chunks(per_group).enumerate() {
            let group = &mut grouped[channel / LANES * per_group..][..per_group];
            let places = (0..inputs).flat_map(|input| (0..size).map(move |row| (input, row)));
            for ((input, row), weights) in places.zip(kernels.chunks_exact(size)) {
                for (lanes, &weight) in
                    group[row * per_row + input * size..].iter_mut().zip(weights)
                {
                    lanes.0[channel % LANES] = weight;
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
            Kind::Pointwise => self.sum::<S, N, 1, 1, 1>(simd, &padded, output),
            Kind::HalvingThree => self.sum::<S, N, 3, 2, 1>(simd, &padded, output),
            Kind::HalvingFour => self.sum::<S, N, 4, 2, 1>(simd, &padded, output),
            Kind::Three => self.sum::<S, N, 3, 1, 1>(simd, &padded, output),
            Kind::DilatedThree => self.sum::<S, N, 3, 1, 2>(simd, &padded, output),
        }
    }

    /// By row, channel and column, so that the lines under a kernel follow each other. A spare row
    /// at the end lets every line be read whole from any column.
    fn pad(&self, input: &[f32]) -> Vec<f32> {
        let Geometry { input: [channels, rows, columns], padding, .. } = self.geometry;
        let [height, line] = self.geometry.padded();
        let mut padded = vec![0.0; (height + 1) * channels * line];
        for (channel, plane) in input.chunks(rows * columns).enumerate() {
            for (row, from) in plane.chunks(columns).enumerate() {
                let first = (self.geometry.place_of_row(padding + row) * channels + channel) * line;
                padded[first + padding..][..columns].copy_from_slice(from);
            }
        }
        padded
    }

    #[inline(always)]
    fn sum<S: Simd, const N: usize, const SIZE: usize, const STRIDE: usize, const GAP: usize>(
        &self,
        simd: S,
        padded: &[f32],
        output: &mut [f32],
    ) {
        let ([height, width], line) = (self.geometry.output(), self.geometry.padded()[1]);
        let (area, row) = (height * width, self.geometry.input[0] * line);
        let runs = (0..area).step_by(RUN).map(|at| {
            (at, self.geometry.place_of_row(at / width * STRIDE) * row + at % width * STRIDE)
        });
        let runs = Vec::from_iter(runs);
        let groups = self.weights.chunks(self.weights.len() / self.biases.len()).zip(&self.biases);
        for ((weights, biases), planes) in groups.zip(output.chunks_mut(area * LANES)) {
            for together in runs.chunks(N) {
                // An odd run at the end is summed twice.
                let inputs = from_fn(|run| &padded[together[run.min(together.len() - 1)].1..]);
                let sums = products::<S, N, SIZE, STRIDE, GAP>(simd, inputs, line, weights);
                for (&(at, _), sums) in together.iter().zip(sums) {
                    store(sums, biases, self.floor, &mut planes[at..], area);
                }
            }
        }
    }
}
