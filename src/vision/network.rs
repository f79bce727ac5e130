//! Runs a bundled ONNX model.

use std::sync::OnceLock;

use ndarray::Array4;
use tract_onnx::prelude::*;

/// A model that is prepared on first use, so that this can overlap with decoding a picture.
pub struct Network {
    onnx: &'static [u8],
    plan: OnceLock<Arc<TypedRunnableModel>>,
}

impl Network {
    pub const fn new(onnx: &'static [u8]) -> Network {
        Network { onnx, plan: OnceLock::new() }
    }

    pub fn prepare(&self) -> &Arc<TypedRunnableModel> {
        self.plan.get_or_init(|| {
            let model = tract_onnx::onnx().model_for_read(&mut { self.onnx });
            let plan = model.and_then(|model| model.into_optimized()?.into_runnable());
            plan.expect("the bundled models are valid")
        })
    }

    /// The output tensor's values in row-major order.
    pub fn run(&self, input: Array4<f32>) -> Vec<f32> {
        let outputs = self.prepare().run(tvec![Tensor::from(input).into()]);
        let values = outputs.and_then(|outputs| {
            Ok(outputs[0].to_plain_array_view::<f32>()?.iter().copied().collect())
        });
        values.expect("inputs have the one shape that the bundled model takes")
    }
}
