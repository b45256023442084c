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
from nncf.quantization.range_estimator import RangeEstimatorParametersSet
from openvino import passes

from edge_dr.export.graphs import quantised_nodes
from edge_dr.runtimes import Arrays, Graph


def fp16(model: onnx.ModelProto) -> Graph:
    """FP16 weights. A CPU still computes in FP32."""
    return _saved(ov.Core().read_model(model.SerializeToString()), compress=True)


def int8(model: onnx.ModelProto, samples: list[Arrays], keep_float: Collection[str], bounded: bool) -> Graph:
    network = ov.Core().read_model(model.SerializeToString())
    # A depthwise weight arrives behind a Reshape. NNCF leaves such a weight in float, and its layer then runs in float.
    passes.ConstantFolding().run_on_model(network)
    taken = quantised_nodes(model, keep_float)
    operations = (op for op in network.get_ops() if op.get_type_name() not in ("Constant", "Parameter", "Result"))
    ignored = [op.friendly_name for op in operations if op.friendly_name.removesuffix("/WithoutBiases") not in taken]
    return _saved(_quantise(network, samples, ignored, bounded), compress=False)


def _saved(network: ov.Model, compress: bool) -> Graph:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "graph.xml")
        ov.save_model(network, path, compress_to_fp16=compress)
        return Graph(path.read_bytes(), path.with_suffix(".bin").read_bytes())


def _quantise(model: ov.Model, samples: list[Arrays], ignored: list[str], bounded: bool) -> ov.Model:
    """A `bounded` network clips its own outliers, so its ranges are kept whole; NNCF would narrow them further."""
    # Weights of 7 bits: on x86 without VNNI, sums of full-range products saturate.
    advanced = nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE)
    if bounded:
        advanced.activations_range_estimator_params = RangeEstimatorParametersSet.MINMAX
        advanced.disable_bias_correction = True  # its weights already lie on the grid
    logging.getLogger("nncf").setLevel(logging.ERROR)  # its own set_log_level also silences handlers that others share
    with contextlib.redirect_stdout(io.StringIO()):  # NNCF draws its bars there
        return nncf.quantize(
            model,
            nncf.Dataset(samples),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(samples),
            ignored_scope=nncf.Scope(names=ignored, validate=False),
            advanced_parameters=advanced,
        )
