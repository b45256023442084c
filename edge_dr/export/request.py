"""What `edge-dr export` was asked for, with what was left unsaid filled in."""

import logging
from collections.abc import Sequence
from pathlib import Path

from edge_dr.base.codes import Precision, Target
from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.installed import open_bundle
from edge_dr.device.profiles import read_profile
from edge_dr.errors import require
from edge_dr.export.pipeline import existing_artefact
from edge_dr.export.recipe import ExportRecipe, recipe_for

log = logging.getLogger(__name__)

_RUN_MODEL, _RUN_SPLIT = "model.safetensors", "split.csv"


def open_source(model: Path | None) -> tuple[Bundle, list[Path]]:
    """A bundle, a checkpoint or a training run's folder; and the run's own labels, if it is one."""
    if model is None or not (model.is_file() or (model / _RUN_SPLIT).exists()):
        return open_bundle(model), []
    require("train")
    from edge_dr.export.from_checkpoint import bundle_from_checkpoint

    if model.is_file():
        return bundle_from_checkpoint(model), []
    return bundle_from_checkpoint(model / _RUN_MODEL), [model / _RUN_SPLIT]


def choose_recipes(
    source: Bundle, target: str, precisions: Sequence[Precision], has_images: bool
) -> list[ExportRecipe]:
    """`target` is a device profile's name or path; the three targets are profiles too."""
    profile = read_profile(target)
    if precisions:
        return [recipe_for(profile.target, precision) for precision in dict.fromkeys(precisions)]
    recipe = recipe_for(profile.target, profile.precision)
    if recipe.precision == Precision.INT8 and not has_images and not existing_artefact(source, recipe):
        log.warning("Writing floats, because INT8 needs photographs: give a folder of them to --calibration.")
        return [recipe_for(profile.target, Precision.FP16 if profile.target == Target.JETSON else Precision.FP32)]
    return [recipe]
