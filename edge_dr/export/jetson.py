"""Strongly typed ONNX graphs for TensorRT 10 and 11."""

from collections.abc import Collection

import onnx

from edge_dr.export.graphs import compute_in_fp16
from edge_dr.export.qdq import quantise
from edge_dr.runtimes import Arrays, Graph


def fp16(model: onnx.ModelProto) -> Graph:
    return Graph(compute_in_fp16(model).SerializeToString())


def int8(model: onnx.ModelProto, samples: list[Arrays], keep_float: Collection[str]) -> Graph:
    """TensorRT takes only symmetric Q/DQ with float biases, and decides itself where outputs become INT8."""
    return quantise(
        model,
        samples,
        keep_float,
        ActivationSymmetric=True,
        WeightSymmetric=True,
        QuantizeBias=False,
        AddQDQPairToWeight=True,
        OpTypesToExcludeOutputQuantization=["Conv", "MatMul", "Gemm"],
    )
