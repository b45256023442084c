"""Post-training INT8 by NNCF, for an OpenVINO or an ONNX graph."""

import contextlib
import io
import logging
from typing import TypeVar

import nncf

from edge_dr.runtimes import Arrays

Model = TypeVar("Model")


def quantise(model: Model, samples: list[Arrays], ignored: list[str]) -> Model:
    logging.getLogger("nncf").setLevel(logging.ERROR)  # its own set_log_level also silences handlers that others share
    with contextlib.redirect_stdout(io.StringIO()):  # NNCF draws its bars there
        return nncf.quantize(
            model,
            nncf.Dataset(samples),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(samples),
            ignored_scope=nncf.IgnoredScope(names=ignored, validate=False),
            # Weights of 7 bits: on x86 without VNNI, sums of full-range products saturate.
            advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
        )
