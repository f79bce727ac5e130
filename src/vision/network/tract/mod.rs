//! The runtime everywhere but in a browser, with only the operators that the models use.
//!
//! The models have fixed shapes and come simplified. So they are wired up as they stand, since
//! tract's analysis and optimiser would take as long as decoding a photo.

mod layer;

use tract_onnx::Onnx;
use tract_onnx::pb::{GraphProto, NodeProto};
use tract_onnx::tract_core::internal::*;
use tract_onnx::tract_core::ops::change_axes::wire_with_rank_broadcast;
use tract_onnx::tract_core::ops::einsum::prefix_matmul::PrefixMatMul;
use tract_onnx::tract_core::ops::{array::TypedConcat, math};

use super::convolution::{Convolution, Geometry};
use super::dequantized;
use layer::{Kernel, Layer};

pub type Plan = TypedRunnableModel<TypedModel>;

pub fn load(mut onnx: &[u8], input_shapes: &[Vec<usize>]) -> TractResult<Plan> {
    let graph = Onnx::default().proto_model_for_read(&mut onnx)?.graph.context("no graph")?;
    let mut model = TypedModel::default();
    let mut values = HashMap::new();
    for (input, shape) in graph.input.iter().zip(input_shapes) {
        values.insert(&input.name, model.add_source(&input.name, f32::fact(shape))?);
    }
    for node in graph.node.iter().filter(|node| node.op_type != "DequantizeLinear") {
        // A convolution keeps its weights in an order of its own, so the model needs no copy.
        let names = if node.op_type == "Conv" { &node.input[..1] } else { &node.input };
        for name in names {
            if !values.contains_key(name) {
                values.insert(name, model.add_const(name, constant(&graph, name)?)?);
            }
        }
        let inputs = Vec::from_iter(names.iter().map(|name| values[name]));
        values.insert(&node.output[0], wire(&mut model, &graph, node, &inputs)?[0]);
    }
    model.set_output_outlets(&[values[&graph.output[0].name]])?;
    model.into_runnable()
}

pub fn run(plan: &Plan, shapes: &[Vec<usize>], inputs: &[&[f32]]) -> TractResult<Vec<f32>> {
    let tensors = shapes.iter().zip(inputs).map(|(shape, input)| Tensor::from_shape(shape, input));
    let outputs = plan.run(tensors.map(|t| t.map(TValue::from)).collect::<TractResult<_>>()?)?;
    Ok(outputs[0].as_slice()?.to_vec())
}

/// A stored tensor, or the weights that stored bytes stand for.
fn constant(graph: &GraphProto, name: &String) -> TractResult<Tensor> {
    if let Some(stored) = graph.initializer.iter().find(|stored| stored.name == *name) {
        return tract_onnx::tensor::load_tensor(&*Onnx::default().provider, stored, None);
    }
    let node = graph.node.iter().find(|node| node.output.contains(name)).context("no constant")?;
    let (bytes, scales) = (constant(graph, &node.input[0])?, constant(graph, &node.input[1])?);
    let (shape, axis) = (bytes.shape(), node.get_attr("axis")?);
    Tensor::from_shape(shape, &dequantized(bytes.as_bytes(), shape, axis, scales.as_slice()?))
}

fn wire(
    model: &mut TypedModel,
    graph: &GraphProto,
    node: &NodeProto,
    inputs: &[OutletId],
) -> TractResult<TVec<OutletId>> {
    let (name, first) = (&node.output[0], &inputs[..1]);
    let facts = inputs.iter().map(|&input| model.outlet_fact(input).cloned());
    let facts = facts.collect::<TractResult<Vec<_>>>()?;
    let shape = |index: usize| facts[index].shape.as_concrete().context("no fixed shape");
    let constant = |index: usize| constant(graph, &node.input[index]);
    let layer = |kernel: Kernel, shape: &[usize]| Layer { kernel, output_shape: shape.to_vec() };
    let reshape = |to: TVec<TDim>| AxisOp::Reshape(0, facts[0].shape.to_tvec(), to);
    match node.op_type.as_str() {
        "Conv" => {
            let floor = if is_rectified_convolution(graph, name) { 0.0 } else { f32::MIN };
            let (weights, biases) = (constant(1)?, constant(2)?);
            let (weights, biases) = (weights.as_slice()?, biases.as_slice()?);
            let convolution = Geometry::of(shape(0)?, |name| node.get_attr_vec(name).ok())
                .and_then(|geometry| Convolution::new(geometry, weights, biases, floor))
                .context("no kernel for this convolution")?;
            let output = convolution.output_shape();
            model.wire_node(name, layer(Kernel::Convolution(convolution.into()), &output), first)
        }
        "Relu" if is_rectified_convolution(graph, &node.input[0]) => Ok(first.into()),
        "Relu" => model.wire_node(name, layer(Kernel::Relu, shape(0)?), inputs),
        "MatMul" if shape(0)?[0] == 1 => {
            model.wire_node(name, layer(Kernel::Dense, &[1, shape(1)?[1]]), inputs)
        }
        "MatMul" => model.wire_node(name, PrefixMatMul::default(), inputs),
        "Add" if shape(0)?.ends_with(shape(1)?) => {
            model.wire_node(name, layer(Kernel::Sum, shape(0)?), inputs)
        }
        "Add" if shape(1)?.ends_with(shape(0)?) => {
            model.wire_node(name, layer(Kernel::Sum, shape(1)?), &[inputs[1], inputs[0]])
        }
        "Add" => wire_with_rank_broadcast(name, model, math::add(), inputs),
        "Div" => wire_with_rank_broadcast(name, model, math::div(), inputs),
        "Mul" => wire_with_rank_broadcast(name, model, math::mul(), inputs),
        "Sub" => wire_with_rank_broadcast(name, model, math::sub(), inputs),
        "Exp" => model.wire_node(name, math::exp(), inputs),
        "Concat" => {
            let axis = node.get_attr::<i64>("axis")?.rem_euclid(shape(0)?.len() as i64) as usize;
            model.wire_node(name, TypedConcat { axis }, inputs)
        }
        "Flatten" => {
            model.wire_node(name, reshape(tvec![1.into(), facts[0].shape.volume()]), first)
        }
        "Reshape" => {
            let to = constant(1)?.as_slice::<i64>()?.iter().map(TDim::from).collect();
            model.wire_node(name, reshape(to), first)
        }
        "Transpose" => {
            let (from, order) = (shape(0)?, node.get_attr_vec::<usize>("perm")?);
            let to = Vec::from_iter(order.iter().map(|&axis| from[axis]));
            model.wire_node(name, layer(Kernel::transposition(from, &order), &to), inputs)
        }
        other => bail!("{other} is not linked in"),
    }
}

/// Whether a convolution gives this value to a ReLU alone, and so can do the work of both.
fn is_rectified_convolution(graph: &GraphProto, value: &String) -> bool {
    let users = graph.node.iter().filter(|node| node.input.contains(value));
    graph.node.iter().any(|node| node.op_type == "Conv" && node.output.contains(value))
        && users.map(|node| &node.op_type).eq(["Relu"])
}
