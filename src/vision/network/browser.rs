//! The runtime in a browser, with only the operators that the models use. A whole runtime would be
//! a fifth of the page's download.

use std::collections::HashMap;
use std::error::Error;
use std::sync::OnceLock;

use ndarray::{ArrayD, Axis, CowArray, IxDyn, concatenate};
use rten_onnx::onnx::{AttributeProto, DataType, ModelProto, NodeProto, TensorProto};

use super::convolution::{Convolution, Geometry};
use super::{add_product, dequantized};

type Outcome<T> = Result<T, Box<dyn Error>>;
type Tensor = ArrayD<f32>;

/// Values are numbered: the constants, then the inputs, and then the result of each node.
pub struct Plan {
    constants: Vec<Tensor>,
    nodes: Vec<Node>,
}

struct Node {
    operator: String,
    inputs: Vec<usize>,
    attributes: HashMap<String, Vec<i64>>,
    /// It is made at the first run, which tells the shape of its input.
    convolution: OnceLock<Option<Convolution>>,
}

pub fn load(onnx: &'static [u8], _: &[Vec<usize>]) -> Outcome<Plan> {
    let graph = ModelProto::parse_buf(onnx)?.graph.ok_or("no graph")?;
    let (weights, steps): (Vec<_>, Vec<_>) =
        graph.node.iter().partition(|node| node.op_type.as_deref() == Some("DequantizeLinear"));
    let stored = |name: &String| {
        graph.initializer.iter().find(|own| own.name.as_ref() == Some(name)).ok_or("no constant")
    };
    let (mut names, mut constants) = (Vec::new(), Vec::new());
    for tensor in graph.initializer.iter().filter(|own| own.data_type != Some(DataType::INT8)) {
        names.extend(&tensor.name);
        constants.push(Tensor::from_shape_vec(shape_of(tensor), numbers(tensor))?);
    }
    for node in weights {
        let (tensor, scales) = (stored(&node.input[0])?, numbers(stored(&node.input[1])?));
        let axis = node.attribute.first().and_then(|axis| axis.i).ok_or("no axis")?;
        let values = dequantized(&bytes(tensor), &shape_of(tensor), axis as usize, &scales);
        names.push(&node.output[0]);
        constants.push(Tensor::from_shape_vec(shape_of(tensor), values)?);
    }
    names.extend(graph.input.iter().flat_map(|input| &input.name));
    names.extend(steps.iter().map(|node| &node.output[0]));
    let nodes = steps.into_iter().map(|node| Node::of(node, &names)).collect::<Option<_>>();
    Ok(Plan { constants, nodes: nodes.ok_or("a value has no source")? })
}

fn shape_of(tensor: &TensorProto) -> Vec<usize> {
    tensor.dims.iter().map(|&length| length as usize).collect()
}

fn bytes(tensor: &TensorProto) -> Vec<u8> {
    tensor.raw_data.as_ref().map_or(Vec::new(), |raw| raw.borrow().clone())
}

/// The only whole numbers are the lengths of a shape, which a float holds exactly.
fn numbers(tensor: &TensorProto) -> Vec<f32> {
    let raw = bytes(tensor);
    if tensor.data_type == Some(DataType::INT64) {
        raw.as_chunks().0.iter().map(|&own| i64::from_le_bytes(own) as f32).collect()
    } else {
        raw.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
    }
}

pub fn run(plan: &Plan, shapes: &[Vec<usize>], inputs: &[&[f32]]) -> Outcome<Vec<f32>> {
    let mut values = Vec::new();
    for (shape, input) in shapes.iter().zip(inputs) {
        values.push(Tensor::from_shape_vec(shape.clone(), input.to_vec())?);
    }
    for node in &plan.nodes {
        let value = |&number: &usize| {
            plan.constants.get(number).unwrap_or_else(|| &values[number - plan.constants.len()])
        };
        values.push(node.result(&Vec::from_iter(node.inputs.iter().map(value)))?);
    }
    Ok(values.pop().ok_or("no output")?.into_raw_vec_and_offset().0)
}

impl Node {
    fn of(node: &NodeProto, names: &[&String]) -> Option<Node> {
        let number = |name| names.iter().position(|&own| own == name);
        let attribute = |own: &AttributeProto| {
            Some((own.name.clone()?, own.ints.iter().copied().chain(own.i).collect()))
        };
        Some(Node {
            operator: node.op_type.clone()?,
            inputs: node.input.iter().map(number).collect::<Option<_>>()?,
            attributes: node.attribute.iter().filter_map(attribute).collect(),
            convolution: OnceLock::new(),
        })
    }

    fn lengths(&self, name: &str) -> Option<Vec<usize>> {
        Some(self.attributes.get(name)?.iter().map(|&length| length as usize).collect())
    }

    /// Each result is in row-major order.
    fn result(&self, inputs: &[&Tensor]) -> Outcome<Tensor> {
        let (first, last) = (inputs[0], inputs[inputs.len() - 1]);
        let reshaped = |shape: Vec<usize>| Tensor::from_shape_vec(shape, flat(first).to_vec());
        let result: CowArray<f32, IxDyn> = match self.operator.as_str() {
            "Conv" => self.convolved(inputs).ok_or("no kernel for this convolution")?.into(),
            "MatMul" => product(first, last).into(),
            "Add" => (first + last).into(),
            "Sub" => (first - last).into(),
            "Mul" => (first * last).into(),
            "Div" => (first / last).into(),
            "Relu" => first.mapv(|value| value.max(0.0)).into(),
            "Exp" => first.mapv(f32::exp).into(),
            "Flatten" => reshaped(vec![1, first.len()])?.into(),
            "Reshape" => reshaped(flat(last).iter().map(|&own| own as usize).collect())?.into(),
            "Transpose" => {
                first.view().permuted_axes(self.lengths("perm").ok_or("no order")?).into()
            }
            "Concat" => {
                let axis = self.attributes.get("axis").ok_or("no axis")?[0];
                let parts = Vec::from_iter(inputs.iter().map(|part| part.view()));
                concatenate(Axis(axis.rem_euclid(first.ndim() as i64) as usize), &parts)?.into()
            }
            other => return Err(format!("{other} is not linked in").into()),
        };
        Ok(if result.is_standard_layout() {
            result.into_owned()
        } else {
            result.as_standard_layout().into_owned()
        })
    }

    fn convolved(&self, inputs: &[&Tensor]) -> Option<Tensor> {
        let made = || {
            let geometry = Geometry::of(inputs[0].shape(), |name| self.lengths(name))?;
            Convolution::new(geometry, flat(inputs[1]), flat(inputs[2]), f32::MIN)
        };
        let convolution = self.convolution.get_or_init(made).as_ref()?;
        let mut output = Tensor::zeros(&convolution.output_shape()[..]);
        convolution.apply(flat(inputs[0]), output.as_slice_mut()?);
        Some(output)
    }
}

fn flat(tensor: &Tensor) -> &[f32] {
    tensor.as_slice().unwrap_or_default()
}

fn product(left: &Tensor, right: &Tensor) -> Tensor {
    let (inner, columns) = (right.shape()[0], right.shape()[1]);
    let mut output = Tensor::zeros(&[left.len() / inner, columns][..]);
    let rows = output.as_slice_mut().unwrap_or_default().chunks_mut(columns);
    for (sums, factors) in rows.zip(flat(left).chunks(inner)) {
        add_product(factors, flat(right), sums);
    }
    output
}
