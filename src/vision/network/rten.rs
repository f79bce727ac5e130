//! The runtime in a browser, with only the operators that the models use.
//!
//! rten takes no operator from outside. So each convolution is cut out of the graph, which then
//! gives its input as an output and takes its result as an input.

use std::error::Error;

use rten::{Model, ModelOptions, NodeId, ValueOrView, op_registry};
use rten_onnx::onnx::{GraphProto, ModelProto, NodeProto, ValueInfoProto};
use rten_tensor::Tensor;
use rten_tensor::prelude::*;

use super::convolution::{Convolution, Geometry};

type Outcome<T> = Result<T, Box<dyn Error>>;

pub struct Plan {
    model: Model,
    /// In the order in which they run.
    cuts: Vec<Cut>,
}

struct Cut {
    convolution: Convolution,
    from: NodeId,
    to: NodeId,
}

pub fn load(onnx: &'static [u8], input_shape: &[usize]) -> Outcome<Plan> {
    let mut proto = ModelProto::parse_buf(onnx)?;
    let graph = proto.graph.as_mut().ok_or("no graph")?;
    let is_convolution = |node: &mut NodeProto| node.op_type.as_deref() == Some("Conv");
    let mut nodes = Vec::new();
    for node in Vec::from_iter(graph.node.extract_if(.., is_convolution)) {
        let (result, floor) = match take_relu(graph, &node.output[0]) {
            Some(relu) => (relu.output[0].clone(), 0.0),
            None => (node.output[0].clone(), f32::MIN),
        };
        let named = |name: &str| ValueInfoProto { name: Some(name.into()), ..Default::default() };
        graph.output.push(named(&node.input[0]));
        graph.input.push(named(&result));
        let (weights, biases) = (take(graph, &node.input[1])?, take(graph, &node.input[2])?);
        nodes.push((node, weights, biases, result, floor));
    }
    let operators =
        op_registry!(Add, Concat, Div, Exp, Flatten, MatMul, Mul, Relu, Reshape, Sub, Transpose);
    let model = ModelOptions::with_ops(operators).load(proto.write_buf()?)?;

    let mut plan = Plan { model, cuts: Vec::new() };
    let mut known = vec![(plan.model.input_ids()[0], Tensor::zeros(input_shape))];
    for (node, weights, biases, result, floor) in nodes {
        let (from, to) = (plan.model.node_id(&node.input[0])?, plan.model.node_id(&result)?);
        let geometry = Geometry::of(plan.value(from, &known)?.shape(), |name| {
            let attribute = node.attribute.iter().find(|a| a.name.as_deref() == Some(name))?;
            Some(attribute.ints.iter().map(|&length| length as usize).collect())
        });
        let convolution = geometry
            .and_then(|geometry| Convolution::new(geometry, &weights, &biases, floor))
            .ok_or("no kernel for this convolution")?;
        known.push((to, Tensor::zeros(&convolution.output_shape())));
        plan.cuts.push(Cut { convolution, from, to });
    }
    Ok(plan)
}

pub fn run(plan: &Plan, shape: &[usize], input: &[f32]) -> Outcome<Vec<f32>> {
    let mut known = vec![(plan.model.input_ids()[0], Tensor::from_data(shape, input.to_vec()))];
    for Cut { convolution, from, to } in &plan.cuts {
        let mut output = Tensor::zeros(&convolution.output_shape());
        let planes = output.data_mut().ok_or("a new tensor has gaps")?;
        convolution.apply(&plan.value(*from, &known)?.into_data(), planes);
        known.push((*to, output));
    }
    Ok(plan.value(plan.model.output_ids()[0], &known)?.into_data())
}

impl Plan {
    fn value(&self, wanted: NodeId, known: &[(NodeId, Tensor)]) -> Outcome<Tensor> {
        let inputs = known.iter().map(|(id, tensor)| (*id, ValueOrView::from(tensor)));
        let [value] = self.model.run_n(inputs.collect(), [wanted], None)?;
        Ok(value.try_into()?)
    }
}

/// Removes a ReLU that alone uses this value, so that the convolution before it does both.
fn take_relu(graph: &mut GraphProto, value: &String) -> Option<NodeProto> {
    let users = (0..graph.node.len()).filter(|&at| graph.node[at].input.contains(value));
    match Vec::from_iter(users)[..] {
        [only] if graph.node[only].op_type.as_deref() == Some("Relu") => {
            Some(graph.node.remove(only))
        }
        _ => None,
    }
}

/// Removes a constant from the graph.
fn take(graph: &mut GraphProto, name: &str) -> Outcome<Vec<f32>> {
    let place = graph.initializer.iter().position(|tensor| tensor.name.as_deref() == Some(name));
    let tensor = graph.initializer.remove(place.ok_or("not a constant")?);
    let bytes = tensor.raw_data.ok_or("no raw data")?.into_inner();
    Ok(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
}
