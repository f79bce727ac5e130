//! The runtime everywhere but in a browser.

use tract_onnx::prelude::*;

pub type Plan = Arc<TypedRunnableModel>;

pub fn load(mut onnx: &[u8]) -> TractResult<Plan> {
    let mut model = tract_onnx::onnx().model_for_read(&mut onnx)?.into_typed()?;
    // `into_optimized` would declutter first, which doubles the start and speeds up nothing here.
    model.optimize()?;
    model.into_runnable()
}

pub fn run(plan: &Plan, shape: &[usize], input: &[f32]) -> TractResult<Vec<f32>> {
    let outputs = plan.run(tvec![Tensor::from_shape(shape, input)?.into()])?;
    Ok(outputs[0].to_plain_array_view::<f32>()?.iter().copied().collect())
}
