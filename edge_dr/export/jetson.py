"""Strongly typed ONNX graphs for TensorRT 10 and 11."""

from collections.abc import Collection

import onnx
from onnxruntime.quantization import QuantType

from edge_dr.export.graphs import compute_in_fp16, quantised_nodes
from edge_dr.export.qdq import quantise
from edge_dr.runtimes import Arrays, Graph


def fp16(model: onnx.ModelProto) -> Graph:
    return Graph(compute_in_fp16(model).SerializeToString())


def int8(model: onnx.ModelProto, samples: list[Arrays], keep_float: Collection[str], bounded: bool) -> Graph:
    """TensorRT takes only signed, symmetric Q/DQ with float biases.

    That leaves one scale and 7 bits for a tensor after a ReLU. Depthwise layers, which would suffer most and gain
    least, stay in float.
    """
    depthwise = {node.name for node in model.graph.node if any(a.name == "group" and a.i > 1 for a in node.attribute)}
    return quantise(
        model,
        samples,
        quantised_nodes(model, keep_float) - depthwise,
        QuantType.QInt8,
        ActivationSymmetric=True,
        QuantizeBias=False,
        AddQDQPairToWeight=True,
        OpTypesToExcludeOutputQuantization=["Conv", "MatMul", "Gemm"],  # TensorRT decides where outputs become INT8
    )
