"""Post-training INT8 by NNCF, for an OpenVINO or an ONNX graph."""

import contextlib
import io
import logging
from typing import TypeVar

import nncf
from nncf.quantization.range_estimator import RangeEstimatorParametersSet

from edge_dr.runtimes import Arrays

Model = TypeVar("Model")


def quantise(model: Model, samples: list[Arrays], ignored: list[str], bounded: bool) -> Model:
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
