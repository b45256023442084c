"""What `edge-dr export` was asked for, with what was left unsaid filled in."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from edge_dr.base.codes import Precision, Target
from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.installed import BUNDLED, open_bundle
from edge_dr.device.profiles import read_profile
from edge_dr.errors import EdgeDRError, require
from edge_dr.export.pipeline import existing_artefact
from edge_dr.export.recipe import ExportRecipe, recipe_for
from edge_dr.model.run_files import MODEL, SPLIT, VIEWFINDER

log = logging.getLogger(__name__)

NO_VIEWFINDER = "none"


class Source(NamedTuple):
    bundle: Bundle
    is_new: bool  # it comes from a checkpoint, so no site or export has settled its thresholds yet
    labels: list[Path]  # a training run's own


def open_source(model: Path | None, viewfinder: str | None) -> Source:
    """`model` is a bundle, a checkpoint or a training run's folder. A new model gets this device's viewfinder."""
    is_run = model is not None and (model / SPLIT).exists()
    if model is None or not (is_run or model.is_file()):
        bundle = open_bundle(model)
        return Source(_with_viewfinder(bundle, viewfinder) if viewfinder else bundle, is_new=False, labels=[])
    require("train")
    from edge_dr.export.from_checkpoint import bundle_from_checkpoint

    bundle = _with_viewfinder(bundle_from_checkpoint(model / MODEL if is_run else model), viewfinder)
    return Source(bundle, is_new=True, labels=[model / SPLIT] if is_run else [])


def _with_viewfinder(bundle: Bundle, name: str | None) -> Bundle:
    if name == NO_VIEWFINDER:
        return bundle.replace(viewfinder=None)
    if name and Path(name, VIEWFINDER).exists():
        require("train")
        from edge_dr.export.from_checkpoint import with_trained_viewfinder

        return with_trained_viewfinder(bundle, Path(name, VIEWFINDER))
    giver = open_bundle(name)
    if giver.manifest.viewfinder is None and name is None:  # an earlier release's model is installed
        giver = open_bundle(BUNDLED)
    if giver.manifest.viewfinder is None and name:
        raise EdgeDRError(f"{name} has no viewfinder. Give --viewfinder a bundle that has one, or a viewfinder's run.")
    return bundle.replace(giver.contents, viewfinder=giver.manifest.viewfinder)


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
