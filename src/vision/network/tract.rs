//! The runtime everywhere but in a browser.

use tract_onnx::prelude::*;

pub type Plan = Arc<TypedRunnableModel>;

pub fn load(mut onnx: &[u8]) -> TractResult<Plan> {
    tract_onnx::onnx().model_for_read(&mut onnx)?.into_optimized()?.into_runnable()
}

pub fn run(plan: &Plan, shape: &[usize], input: &[f32]) -> TractResult<Vec<f32>> {
    let outputs = plan.run(tvec![Tensor::from_shape(shape, input)?.into()])?;
    Ok(outputs[0].to_plain_array_view::<f32>()?.iter().copied().collect())
}
