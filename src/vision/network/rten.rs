//! The runtime in a browser, with only the operators that the models use.

use std::error::Error;

use rten::{Model, ModelOptions, ValueView, op_registry};

pub type Plan = Model;

pub fn load(onnx: &'static [u8]) -> Result<Plan, Box<dyn Error>> {
    let operators = op_registry!(
        Add,
        BatchNormalization,
        Concat,
        Conv,
        DepthToSpace,
        Div,
        Exp,
        Flatten,
        Gemm,
        MatMul,
        Mul,
        Relu,
        Sub,
        Transpose
    );
    Ok(ModelOptions::with_ops(operators).load_static_slice(onnx)?)
}

pub fn run(plan: &Plan, shape: &[usize], input: &[f32]) -> Result<Vec<f32>, Box<dyn Error>> {
    let output = plan.run_one(ValueView::from_shape(shape, input)?.into(), None)?;
    Ok(match shape.len() {
        4 if shape[2] != shape[3] => output.into_shape_vec::<f32, 4>()?.1,
        _ => output.into_shape_vec::<f32, 2>()?.1,
    })
}
