//! A direct convolution. On planes as small as a cell's, tract's own spends most of its time
//! copying patches, and a photo needs some hundreds of them.

use std::array::from_fn;

use fearless_simd::{Level, Simd, dispatch, f32x16, prelude::*};

/// Output channels, and neighbouring output pixels, that are summed side by side.
const LANES: usize = 16;
pub const RUN: usize = 4;

/// One number for each channel of a group, within one line of the cache.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Lanes([f32; LANES]);

/// Kernels and their steps are square, and the padding is zeros all around.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// Channels, rows and columns.
    pub input: [usize; 3],
    pub size: usize,
    /// 1 or 2.
    pub stride: usize,
    pub dilation: usize,
    pub padding: usize,
}

impl Geometry {
    fn padded(&self) -> [usize; 2] {
        [self.input[1], self.input[2]].map(|length| length + 2 * self.padding)
    }

    /// Rows and columns. The columns must be a multiple of [`RUN`].
    pub fn output(&self) -> [usize; 2] {
        self.padded().map(|length| (length - self.dilation * (self.size - 1) - 1) / self.stride + 1)
    }
}

#[derive(Clone, Debug)]
pub struct Convolution {
    geometry: Geometry,
    channels: usize,
    /// Where each weight of a kernel lies in the padded input, from the kernel's first.
    taps: Vec<u32>,
    /// By group of channels, and then by tap.
    weights: Vec<Lanes>,
    biases: Vec<Lanes>,
    floor: f32,
}

impl Convolution {
    /// The weights are by output channel, input channel, row and column. No output is lower than
    /// the floor, so 0 makes a ReLU.
    pub fn new(geometry: Geometry, weights: &[f32], biases: &[f32], floor: f32) -> Convolution {
        let (Geometry { size, dilation, .. }, [height, width]) = (geometry, geometry.padded());
        let offset = |tap: usize| {
            let (channel, y, x) = (tap / (size * size), tap / size % size, tap % size);
            ((channel * height + y * dilation) * width + x * dilation) as u32
        };
        let taps = Vec::from_iter((0..geometry.input[0] * size * size).map(offset));
        let in_groups = |values: &[f32], per_channel: usize| {
            let mut groups = vec![Lanes::default(); biases.len().div_ceil(LANES) * per_channel];
            for (channel, values) in values.chunks(per_channel).enumerate() {
                for (lanes, &value) in
                    groups[channel / LANES * per_channel..].iter_mut().zip(values)
                {
                    lanes.0[channel % LANES] = value;
                }
            }
            groups
        };
        let (channels, weights) = (biases.len(), in_groups(weights, taps.len()));
        Convolution { geometry, channels, taps, weights, biases: in_groups(biases, 1), floor }
    }

    pub fn output_shape(&self) -> [usize; 4] {
        let [height, width] = self.geometry.output();
        [1, self.channels, height, width]
    }

    pub fn apply(&self, input: &[f32], output: &mut [f32]) {
        self.apply_at(Level::new(), input, output);
    }

    fn apply_at(&self, level: Level, input: &[f32], output: &mut [f32]) {
        let padded = self.pad(input);
        dispatch!(level, simd => match self.geometry.stride {
            1 => self.sum_in_tiles::<_, 1>(simd, &padded, output),
            _ => self.sum_in_tiles::<_, 2>(simd, &padded, output),
        });
    }

    fn pad(&self, input: &[f32]) -> Vec<f32> {
        let Geometry { input: [channels, rows, columns], padding, .. } = self.geometry;
        let [height, width] = self.geometry.padded();
        let mut padded = vec![0.0; channels * height * width];
        for (to, from) in padded.chunks_mut(height * width).zip(input.chunks(rows * columns)) {
            let lines = to[padding * (width + 1)..].chunks_mut(width);
            for (to, from) in lines.zip(from.chunks(columns)) {
                to[..columns].copy_from_slice(from);
            }
        }
        padded
    }

    /// The more sums share each number that is loaded, the better, as far as registers last.
    #[inline(always)]
    fn sum_in_tiles<S: Simd, const STRIDE: usize>(&self, simd: S, from: &[f32], to: &mut [f32]) {
        match self.channels.div_ceil(LANES) {
            _ if S::f32s::LEN < LANES => self.sum::<S, STRIDE, 1, 1>(simd, from, to),
            groups if groups % 3 == 0 => self.sum::<S, STRIDE, 2, 3>(simd, from, to),
            groups if groups % 2 == 0 => self.sum::<S, STRIDE, 2, 2>(simd, from, to),
            _ => self.sum::<S, STRIDE, 2, 1>(simd, from, to),
        }
    }

    #[inline(always)]
    fn sum<S: Simd, const STRIDE: usize, const RUNS: usize, const GROUPS: usize>(
        &self,
        simd: S,
        padded: &[f32],
        output: &mut [f32],
    ) {
        let ([height, width], line) = (self.geometry.output(), self.geometry.padded()[1]);
        let (area, span, taps) = (height * width, (RUN - 1) * STRIDE + 1, &self.taps[..]);
        let reach = taps.last().map_or(0, |&last| last as usize + span);
        let tiles = self.biases.as_chunks::<GROUPS>().0.iter().enumerate();
        for ((tile, biases), planes) in tiles.zip(output.chunks_mut(GROUPS * LANES * area)) {
            let weights: [&[Lanes]; GROUPS] = from_fn(|group| {
                &self.weights[(tile * GROUPS + group) * taps.len()..][..taps.len()]
            });
            for first in (0..area).step_by(RUNS * RUN) {
                // An odd run at the end is summed twice.
                let starts: [usize; RUNS] = from_fn(|run| (first + run * RUN).min(area - RUN));
                let inputs =
                    starts.map(|at| &padded[(at / width * line + at % width) * STRIDE..][..reach]);
                let mut sums = [[[f32x16::splat(simd, 0.0); RUN]; GROUPS]; RUNS];
                for (index, &tap) in taps.iter().enumerate() {
                    for (sums, input) in sums.iter_mut().zip(inputs) {
                        let values = &input[tap as usize..tap as usize + span];
                        for (sums, weights) in sums.iter_mut().zip(weights) {
                            let weights = f32x16::simd_from(simd, weights[index].0);
                            for (pixel, sum) in sums.iter_mut().enumerate() {
                                *sum = weights.mul_add(values[pixel * STRIDE], *sum);
                            }
                        }
                    }
                }
                for (at, sums) in starts.into_iter().zip(sums) {
                    for (group, (sums, biases)) in sums.into_iter().zip(biases).enumerate() {
                        self.store(sums, biases, &mut planes[group * LANES * area + at..], area);
                    }
                }
            }
        }
    }

    /// Turns the channels of each pixel into the pixels of each channel, `area` apart.
    #[inline(always)]
    fn store<S: Simd>(&self, sums: [f32x16<S>; RUN], biases: &Lanes, to: &mut [f32], area: usize) {
        let [a, b, c, d] = sums;
        let biases = f32x16::simd_from(a.simd, biases.0);
        let (ac, bd) = ((a + biases).interleave(c + biases), (b + biases).interleave(d + biases));
        let (low, high) = (ac.0.interleave(bd.0), ac.1.interleave(bd.1));
        for (quarter, vector) in [low.0, low.1, high.0, high.1].into_iter().enumerate() {
            let runs: [f32; LANES] = vector.max(self.floor).into();
            for (channel, run) in (quarter * RUN..).zip(runs.as_chunks::<RUN>().0) {
                // The last group may have lanes to spare.
                if let Some(to) = to.get_mut(channel * area..channel * area + RUN) {
                    to.copy_from_slice(run);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_definition(of: Geometry, weights: &[f32], biases: &[f32], input: &[f32]) -> Vec<f32> {
        let ([height, width], [channels, rows, columns]) = (of.output(), of.input);
        let kernel = channels * of.size * of.size;
        let output = |at: usize| {
            let (channel, y, x) = (at / (height * width), at / width % height, at % width);
            let terms = (0..kernel).filter_map(|tap| {
                let along = |from: usize, step: usize, length: usize| {
                    let place = (from * of.stride + step * of.dilation).checked_sub(of.padding);
                    place.filter(|&place| place < length)
                };
                let row = along(y, tap / of.size % of.size, rows)?;
                let column = along(x, tap % of.size, columns)?;
                let value = input[(tap / of.size.pow(2) * rows + row) * columns + column];
                Some(value * weights[channel * kernel + tap])
            });
            biases[channel] + terms.sum::<f32>()
        };
        (0..biases.len() * height * width).map(output).collect()
    }

    #[test]
    fn it_sums_as_defined_with_narrow_and_wide_vectors() {
        // Small whole numbers sum exactly in any order.
        let numbers = |count: usize| Vec::from_iter((0..count).map(|i| (i * i % 13) as f32 - 6.0));
        for (channels, size, stride, dilation, padding) in [
            (20, 3, 1, 1, 1),
            (48, 3, 2, 1, 1),
            (12, 4, 2, 1, 1),
            (64, 3, 1, 2, 2),
            (96, 1, 1, 1, 0),
        ] {
            let geometry = Geometry { input: [3, 6, 8], size, stride, dilation, padding };
            let (weights, biases, input) =
                (numbers(channels * 3 * size * size), numbers(channels), numbers(144));
            let expected = by_definition(geometry, &weights, &biases, &input);
            for (level, floor) in [(Level::new(), f32::MIN), (Level::baseline(), 0.0)] {
                let mut output = vec![f32::NAN; expected.len()];
                Convolution::new(geometry, &weights, &biases, floor).apply_at(
                    level,
                    &input,
                    &mut output,
                );
                assert_eq!(output, Vec::from_iter(expected.iter().map(|sum| sum.max(floor))));
            }
        }
    }
}
