//! Runs a bundled ONNX model.

mod convolution;
#[cfg_attr(target_family = "wasm", path = "rten.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "tract/mod.rs")]
mod runtime;

use std::sync::OnceLock;

/// A model that is prepared on first use, so that this can overlap with decoding a picture.
pub struct Network {
    onnx: &'static [u8],
    input_shape: &'static [usize],
    plan: OnceLock<runtime::Plan>,
}

impl Network {
    pub const fn new(onnx: &'static [u8], input_shape: &'static [usize]) -> Network {
        Network { onnx, input_shape, plan: OnceLock::new() }
    }

    pub fn prepare(&self) -> &runtime::Plan {
        let load = || runtime::load(self.onnx, self.input_shape);
        self.plan.get_or_init(|| load().expect("the bundled models are valid"))
    }

    /// Input and output are in row-major order.
    pub fn run(&self, input: &[f32]) -> Vec<f32> {
        runtime::run(self.prepare(), self.input_shape, input)
            .expect("inputs have the one shape that the bundled model takes")
    }
}
