//! Runs a bundled ONNX model.

mod convolution;
pub mod rare;
#[cfg_attr(target_family = "wasm", path = "rten.rs")]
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
