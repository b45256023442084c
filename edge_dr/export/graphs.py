"""The float ONNX graph: its layers, and its FP16 forms."""

import re
from collections.abc import Collection
from copy import deepcopy

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from edge_dr.model.architecture import FLOAT_MODULES

OPSET, IR_VERSION = 17, 8  # the newest that JetPack 6's TensorRT is known to parse
_STORED = "/stored"

# Those modules; attention, but for its linear layers; and the arithmetic that lies in no module.
_ALWAYS_FP32 = re.compile(rf"/({'|'.join(FLOAT_MODULES)})/|/attn/(?!qkv/|proj/)|^/[^/]*$")
ACTIVATIONS = ("Relu", "Clip")
_FP16_OPS = {"Conv", "MatMul", "Gemm", "Add", *ACTIVATIONS}


def layers(model: onnx.ModelProto) -> dict[str, list[str]]:
    """Names of the nodes with weights that INT8 may take, by block, in the graph's order."""
    weights = {tensor.name for tensor in model.graph.initializer}
    blocks: dict[str, list[str]] = {}
    for node in model.graph.node:
        weighted = node.op_type in ("Conv", "MatMul", "Gemm") and node.input[1] in weights
        if weighted and not _ALWAYS_FP32.search(node.name):
            blocks.setdefault(block_of(node.name), []).append(node.name)
    return blocks


def quantised_nodes(model: onnx.ModelProto, keep_float: Collection[str] = ()) -> set[str]:
    return {name for block, names in layers(model).items() if block not in keep_float for name in names}


def block_of(node_name: str) -> str:
    """/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv → stem.blocks.2.0"""
    first, *rest = node_name.strip("/").split("/")[:-1] or [""]
    if first != "stem":
        return first
    numbered = [part for part in rest if re.search(r"\.\d+$", part)]
    return ".".join(dict.fromkeys([first, rest[0].split(".")[0], *numbered[-1:]])).replace("blocks.blocks", "blocks")


def store_as_fp16(model: onnx.ModelProto) -> onnx.ModelProto:
    """Half the size on disk. Each weight is cast back up, so the arithmetic stays FP32."""
    model = deepcopy(model)
    taken = quantised_nodes(model)
    weights = {node.input[1] for node in model.graph.node if node.name in taken}
    for tensor in model.graph.initializer:
        if tensor.name in weights:
            model.graph.node.insert(0, _cast(tensor.name + _STORED, tensor.name, TensorProto.FLOAT))
            _retype(tensor, np.float16, tensor.name + _STORED)
    del model.graph.value_info[:]
    return model


def load_fp32(stored: bytes) -> onnx.ModelProto:
    """The inverse of `store_as_fp16`: quantisers look for plain FP32 weights."""
    model = onnx.load_from_string(stored)
    for tensor in model.graph.initializer:
        if tensor.name.endswith(_STORED):
            _retype(tensor, np.float32, tensor.name.removesuffix(_STORED))
    _set_nodes(model, [node for node in model.graph.node if not any(name.endswith(_STORED) for name in node.input)])
    return model


def compute_in_fp16(model: onnx.ModelProto) -> onnx.ModelProto:
    """A strongly typed graph: convolutions and linear layers in FP16, and all else in FP32, with casts between.

    ONNX Runtime's converter is not used because it passes FP16 between neighbouring FP32 nodes.
    """
    model = onnx.shape_inference.infer_shapes(model)
    graph = model.graph
    constants = {tensor.name: tensor for tensor in graph.initializer}
    types = {info.name: info.type.tensor_type.elem_type for info in (*graph.input, *graph.value_info, *graph.output)}
    types |= {name: tensor.data_type for name, tensor in constants.items()}
    floats = TensorProto.FLOAT, TensorProto.FLOAT16
    nodes = []

    def as_type(name: str, wanted: int) -> str:
        converted = f"{name}/as{wanted}"
        if types.get(name) not in floats or types[name] == wanted:
            return name
        if converted not in types:
            types[converted] = wanted
            if name in constants:
                _retype(graph.initializer.add(), np.float16, converted, constants[name])
            else:
                nodes.append(_cast(name, converted, wanted))
        return converted

    for node in graph.node:
        halved = node.op_type in _FP16_OPS and not _ALWAYS_FP32.search(node.name)
        if node.op_type in ("Add", *ACTIVATIONS):  # only where they continue an FP16 stretch
            halved = halved and all(
                types[name] == TensorProto.FLOAT16 for name in node.input if name and name not in constants
            )
        wanted = TensorProto.FLOAT16 if halved else TensorProto.FLOAT
        node.input[:] = [as_type(name, wanted) for name in node.input]
        types |= {name: wanted for name in node.output if halved}
        nodes.append(node)
    _set_nodes(model, nodes)
    used = {name for node in graph.node for name in node.input}
    for index in reversed(range(len(graph.initializer))):
        if graph.initializer[index].name not in used:
            del graph.initializer[index]
    del graph.value_info[:]
    onnx.checker.check_model(model, full_check=True)
    return model


def _cast(source: str, output: str, to: int) -> onnx.NodeProto:
    return helper.make_node("Cast", [source], [output], name=f"{output}/Cast", to=to)


def _retype(tensor: TensorProto, dtype: type, name: str, source: TensorProto | None = None) -> None:
    tensor.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(source or tensor).astype(dtype), name))


def _set_nodes(model: onnx.ModelProto, nodes: list[onnx.NodeProto]) -> None:
    copies = deepcopy(nodes)
    del model.graph.node[:]
    model.graph.node.extend(copies)
