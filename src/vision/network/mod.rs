//! Runs a bundled ONNX model.

mod convolution;
pub mod optional;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "tract/mod.rs")]
mod runtime;

pub struct Network {
    plan: runtime::Plan,
    input_shapes: Vec<Vec<usize>>,
}

impl Network {
    pub fn load(onnx: &'static [u8], input_shapes: &[&[usize]]) -> Network {
        let input_shapes = Vec::from_iter(input_shapes.iter().map(|shape| shape.to_vec()));
        let plan = runtime::load(onnx, &input_shapes).expect("the bundled models are valid");
        Network { plan, input_shapes }
    }

    /// Inputs and output are in row-major order.
    pub fn run(&self, inputs: &[&[f32]]) -> Vec<f32> {
        runtime::run(&self.plan, &self.input_shapes, inputs)
            .expect("inputs have the shapes that the model was loaded for")
    }
}

/// Weights from their stored bytes, which have a scale for each place along one axis.
fn dequantized(bytes: &[u8], shape: &[usize], axis: usize, scales: &[f32]) -> Vec<f32> {
    let runs = bytes.chunks(shape[axis + 1..].iter().product()).zip(scales.iter().cycle());
    let mut weights = Vec::with_capacity(bytes.len());
    for (run, scale) in runs {
        weights.extend(run.iter().map(|&byte| f32::from(byte.cast_signed()) * scale));
    }
    weights
}

/// Adds the product of one row and a matrix to the sums.
#[inline(always)]
fn add_product(factors: &[f32], matrix: &[f32], sums: &mut [f32]) {
    // After a ReLU most factors are zero, and their rows need not be read.
    let rows = factors.iter().zip(matrix.chunks_exact(sums.len()));
    for (factor, row) in rows.filter(|(factor, _)| **factor != 0.0) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
    }
}
