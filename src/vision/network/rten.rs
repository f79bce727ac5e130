//! The runtime in a browser, with only the operators that the models use.

use std::error::Error;

use rten::{Model, ModelOptions, ValueView, op_registry};

pub type Plan = Model;

pub fn load(onnx: &'static [u8], _input_shape: &[usize]) -> Result<Plan, Box<dyn Error>> {
    let operators = op_registry!(
        Add, Concat, Conv, Div, Exp, Flatten, MatMul, Mul, Relu, Reshape, Sub, Transpose
    );
    Ok(ModelOptions::with_ops(operators).load_static_slice(onnx)?)
}

pub fn run(plan: &Plan, shape: &[usize], input: &[f32]) -> Result<Vec<f32>, Box<dyn Error>> {
    let output = plan.run_one(ValueView::from_shape(shape, input)?.into(), None)?;
    Ok(output.into_tensor::<f32>().ok_or("the output is no tensor of numbers")?.into_data())
}
