"""INT8 as Q/DQ nodes in an ONNX graph, by ONNX Runtime's quantiser."""

import tempfile
from collections.abc import Collection
from copy import deepcopy
from pathlib import Path
from typing import Any

import onnx
from onnxruntime.quantization import CalibrationDataReader, QuantFormat, QuantType, quantize_static

from edge_dr.export.graphs import layers
from edge_dr.runtimes import Arrays, Graph


class _Reader(CalibrationDataReader):
    def __init__(self, samples: list[Arrays]) -> None:
        self._samples = iter(samples)

    def get_next(self) -> Arrays | None:
        return next(self._samples, None)


def quantise(model: onnx.ModelProto, samples: list[Arrays], keep_float: Collection[str], **options: Any) -> Graph:
    """Signed activations and per-channel signed weights. `options` are the quantiser's extra options."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "graph.onnx")
        quantize_static(
            deepcopy(model),
            path,
            _Reader(samples),
            quant_format=QuantFormat.QDQ,
            op_types_to_quantize=["Conv", "MatMul", "Gemm"],
            nodes_to_quantize=[
                name for block, names in layers(model).items() if block not in keep_float for name in names
            ],
            per_channel=True,
            reduce_range=options.pop("reduce_range", False),
            activation_type=QuantType.QInt8,
            weight_type=QuantType.QInt8,
            # The mean of each image's range, so that one glaring photograph does not coarsen every step.
            extra_options={"CalibMovingAverage": True, **options},
        )
        return Graph(path.read_bytes())
