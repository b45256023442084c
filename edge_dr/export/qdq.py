"""Post-training INT8 by ONNX Runtime's quantiser, as Q/DQ nodes in an ONNX graph."""

import tempfile
from collections.abc import Collection
from copy import deepcopy
from pathlib import Path
from typing import Any

import onnx
from onnxruntime.quantization import CalibrationDataReader, QuantFormat, QuantType, quantize_static

from edge_dr.runtimes import Arrays, Graph


class _Reader(CalibrationDataReader):
    def __init__(self, samples: list[Arrays]) -> None:
        self._samples = iter(samples)

    def get_next(self) -> Arrays | None:
        return next(self._samples, None)


def quantise(
    model: onnx.ModelProto, samples: list[Arrays], nodes: Collection[str], activations: QuantType, **options: Any
) -> Graph:
    """Ranges are kept whole, which suits a bounded network. Weights are symmetric, with a scale for each channel."""
    if not nodes:  # to the quantiser, an empty list means every node
        return Graph(model.SerializeToString())
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "graph.onnx")
        quantize_static(
            deepcopy(model),
            path,
            _Reader(samples),
            quant_format=QuantFormat.QDQ,
            op_types_to_quantize=sorted({node.op_type for node in model.graph.node if node.name in nodes}),
            nodes_to_quantize=sorted(nodes),
            per_channel=True,
            activation_type=activations,
            weight_type=QuantType.QInt8,
            extra_options={"WeightSymmetric": True, **options},
        )
        return Graph(path.read_bytes())
