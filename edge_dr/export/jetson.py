"""Strongly typed ONNX graphs for TensorRT 10 and 11."""

import tempfile
from collections.abc import Collection
from copy import deepcopy
from pathlib import Path

import onnx
from onnxruntime.quantization import CalibrationDataReader, QuantFormat, QuantType, quantize_static

from edge_dr.export.graphs import compute_in_fp16, quantised_nodes
from edge_dr.runtimes import Arrays, Graph

_WEIGHTED = ["Conv", "MatMul", "Gemm"]


class _Reader(CalibrationDataReader):
    def __init__(self, samples: list[Arrays]) -> None:
        self._samples = iter(samples)

    def get_next(self) -> Arrays | None:
        return next(self._samples, None)


def fp16(model: onnx.ModelProto) -> Graph:
    return Graph(compute_in_fp16(model).SerializeToString())


def int8(model: onnx.ModelProto, samples: list[Arrays], keep_float: Collection[str], bounded: bool) -> Graph:
    """TensorRT takes only signed, symmetric Q/DQ with float biases, so NNCF's output will not do.

    That leaves one scale and 7 bits for a tensor after a ReLU. Depthwise layers, which would suffer most and gain
    least, stay in float. Ranges are always kept whole, which suits a `bounded` network.
    """
    depthwise = {node.name for node in model.graph.node if any(a.name == "group" and a.i > 1 for a in node.attribute)}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "graph.onnx")
        quantize_static(
            deepcopy(model),
            path,
            _Reader(samples),
            quant_format=QuantFormat.QDQ,
            op_types_to_quantize=_WEIGHTED,
            nodes_to_quantize=sorted(quantised_nodes(model, keep_float) - depthwise),
            per_channel=True,
            activation_type=QuantType.QInt8,
            weight_type=QuantType.QInt8,
            extra_options={
                "ActivationSymmetric": True,
                "WeightSymmetric": True,
                "QuantizeBias": False,
                "AddQDQPairToWeight": True,
                "OpTypesToExcludeOutputQuantization": _WEIGHTED,  # TensorRT decides where outputs become INT8
            },
        )
        return Graph(path.read_bytes())
