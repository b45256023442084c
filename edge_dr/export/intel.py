"""Graphs for OpenVINO on Intel and AMD processors."""

import contextlib
import io
import logging
import tempfile
from collections.abc import Collection
from pathlib import Path

import nncf
import onnx
import openvino as ov

from edge_dr.export.graphs import block_of, layers
from edge_dr.runtimes import Arrays, Graph


def fp16(model: onnx.ModelProto) -> Graph:
    """FP16 weights. A CPU still computes in FP32."""
    return _saved(ov.Core().read_model(model.SerializeToString()), compress=True)


def int8(model: onnx.ModelProto, samples: list[Arrays], keep_float: Collection[str]) -> Graph:
    network = ov.Core().read_model(model.SerializeToString())
    weighted = {name for block, names in layers(model).items() if block not in keep_float for name in names}
    # Inside a quantised block of the stem, residual sums are INT8 too, which spares a conversion each way.
    summed = {node.name for node in model.graph.node if node.op_type == "Add" and node.name.startswith("/stem/")}
    taken = weighted | {name for name in summed if block_of(name) not in keep_float and "/grn/" not in name}
    arithmetic = [op for op in network.get_ops() if op.get_type_name() not in ("Constant", "Parameter", "Result")]
    ignored = [op.friendly_name for op in arithmetic if op.friendly_name.removesuffix("/WithoutBiases") not in taken]
    nncf.set_log_level(logging.ERROR)
    with contextlib.redirect_stdout(io.StringIO()):  # NNCF draws its bars there
        quantised = nncf.quantize(
            network,
            nncf.Dataset(samples),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(samples),
            model_type=nncf.ModelType.TRANSFORMER,
            ignored_scope=nncf.IgnoredScope(names=ignored),
            # Weights of 7 bits: without VNNI, sums of full-range products saturate.
            advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
        )
    return _saved(quantised, compress=False)


def _saved(network: ov.Model, compress: bool) -> Graph:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "graph.xml")
        ov.save_model(network, path, compress_to_fp16=compress)
        return Graph(path.read_bytes(), path.with_suffix(".bin").read_bytes())
