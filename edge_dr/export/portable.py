"""Graphs for ONNX Runtime, on Arm boards and anything else."""

from collections import defaultdict
from collections.abc import Collection

import numpy as np
import onnx
from onnx import numpy_helper
from onnxruntime.quantization import QuantType

from edge_dr.export.graphs import ACTIVATIONS, quantised_nodes
from edge_dr.export.qdq import quantise
from edge_dr.runtimes import Arrays, Graph

_WEIGHT_STEPS = 63.5  # 7 bits, as a bounded network trains with; on x86 without VNNI, sums of 8-bit products saturate


def int8(model: onnx.ModelProto, samples: list[Arrays], keep_float: Collection[str], bounded: bool) -> Graph:
    """ONNX Runtime computes a convolution in INT8 only if its output is INT8 too.

    A residual branch's output has outliers that 8 bits cannot hold, so only convolutions that lead straight into an
    activation are taken. Quantising the others would add conversions and speed nothing up.
    """
    readers = defaultdict(list)
    for node in model.graph.node:
        for name in node.input:
            readers[name].append(node)
    allowed = quantised_nodes(model, keep_float)
    weights = {tensor.name: tensor for tensor in model.graph.initializer}
    closing = ["Clip"] if bounded else ACTIVATIONS  # in a bounded network, a bare ReLU feeds a residual sum
    taken = set()
    scales = {}
    for node in model.graph.node:
        after = readers[node.output[0]]
        if node.op_type == "Conv" and node.name in allowed and all(reader.op_type in closing for reader in after):
            taken |= {node.name, *(reader.name for reader in after)}
            scales[node.input[1]] = _seven_bit_scales(weights[node.input[1]])
    return quantise(model, samples, taken, QuantType.QUInt8, TensorQuantOverrides=scales)


def _seven_bit_scales(weight: onnx.TensorProto) -> list[dict[str, object]]:
    peaks = np.abs(numpy_helper.to_array(weight)).max(axis=(1, 2, 3)).clip(1e-9)
    scales = (peaks / _WEIGHT_STEPS).astype(np.float32)
    return [{"axis": 0, "scale": np.array(scale), "zero_point": np.array(0, np.int8)} for scale in scales]
