"""Graphs for ONNX Runtime, on Arm boards and anything else."""

from collections.abc import Collection

import onnx

from edge_dr.export.qdq import quantise
from edge_dr.runtimes import Arrays, Graph


def int8(model: onnx.ModelProto, samples: list[Arrays], keep_float: Collection[str]) -> Graph:
    # Weights of 7 bits, since "anything else" includes x86 without VNNI, where full-range products saturate.
    return quantise(model, samples, keep_float, reduce_range=True, OpTypesToExcludeOutputQuantization=["MatMul"])
