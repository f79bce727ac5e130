"""Writes a network as ONNX, in the few operators that the product links in."""

from pathlib import Path

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator
from torch import nn

Constants = dict[str, NDArray[np.generic]]


def export(network: nn.Module, shape: tuple[int, ...], path: Path) -> None:
    """Weights are rounded to half precision, which halves the page's download."""
    network.to(memory_format=torch.contiguous_format).eval()
    torch.onnx.export(
        network,
        (torch.zeros(shape),),
        path,
        input_names=["input"],
        output_names=["logits"],
        opset_version=13,
        dynamo=False,
    )
    model = onnx.load(path)
    for tensor in model.graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT and len(tensor.dims) > 1:
            tensor.raw_data = (
                np.frombuffer(tensor.raw_data, "<f4").astype("f2").astype("<f4").tobytes()
            )
    onnx.save(simplified(model), path)


def simplified(model: onnx.ModelProto) -> onnx.ModelProto:
    """The same function, with what is constant worked out beforehand."""
    graph = onnx.shape_inference.infer_shapes(model).graph
    shapes = {
        value.name: [length.dim_value for length in value.type.tensor_type.shape.dim]
        for value in graph.value_info
    }
    constants: Constants = {t.name: numpy_helper.to_array(t) for t in graph.initializer}
    nodes: list[onnx.NodeProto] = []
    for node in graph.node:
        if all(name in constants for name in node.input):
            known = {name: constants[name] for name in node.input}
            results = ReferenceEvaluator(node).run(None, known)
            constants.update(zip(node.output, results, strict=True))
        else:
            nodes += _in_plain_steps(node, constants, shapes)
    used = dict.fromkeys(name for node in nodes for name in node.input if name in constants)
    tensors = [numpy_helper.from_array(constants[name], name) for name in used]
    plain = helper.make_graph(nodes, graph.name, graph.input, graph.output, tensors)
    return helper.make_model(plain, opset_imports=model.opset_import, ir_version=model.ir_version)


def _in_plain_steps(
    node: onnx.NodeProto, constants: Constants, shapes: dict[str, list[int]]
) -> list[onnx.NodeProto]:
    settings = {setting.name: helper.get_attribute_value(setting) for setting in node.attribute}
    steps: list[onnx.NodeProto] = []

    def then(operator: str, operand: NDArray[np.generic] | None = None) -> onnx.NodeProto:
        name = f"{node.name}/{len(steps)}"
        inputs = [steps[-1].output[0] if steps else node.input[0]]
        if operand is not None:
            constants[f"{name}/operand"] = operand
            inputs.append(f"{name}/operand")
        steps.append(helper.make_node(operator, inputs, [name], name))
        return steps[-1]

    match node.op_type:
        case "Gemm":
            assert settings == {"alpha": 1, "beta": 1, "transB": 1}
            then("MatMul", constants[node.input[1]].T)
            then("Add", constants[node.input[2]])
        case "BatchNormalization":
            scale, bias, mean, variance = (constants[name].astype("f4") for name in node.input[1:])
            gain = scale / np.sqrt(variance + settings["epsilon"])
            then("Mul", gain)
            then("Add", bias - mean * gain)
        case "DepthToSpace":
            assert settings == {"blocksize": 2, "mode": b"CRD"}
            _, channels, rows, columns = shapes[node.input[0]]
            then("Reshape", np.array([channels // 4, 2, 2, rows, columns]))
            then("Transpose").attribute.append(helper.make_attribute("perm", [0, 3, 1, 4, 2]))
            then("Reshape", np.array(shapes[node.output[0]]))
        case _:
            return [node]
    steps[-1].output[0] = node.output[0]
    return steps
