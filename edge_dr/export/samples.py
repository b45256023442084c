"""The photographs that an export uses: some for INT8 ranges, and others to validate on."""

import logging
import random
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from edge_dr.base.codes import Backend
from edge_dr.base.parallel import default_threads, map_ahead
from edge_dr.base.progress import progress
from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.predictor import Predictor
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.calibration import Truth
from edge_dr.evaluation.labels import read_labels
from edge_dr.photograph.opening import open_photograph
from edge_dr.photograph.sources import PhotographPaths
from edge_dr.retina.inputs import network_inputs
from edge_dr.retina.quality import Inspection
from edge_dr.runtimes import Arrays

log = logging.getLogger(__name__)
T = TypeVar("T")

MOST_VALIDATED = 1500  # their inputs are held in memory, at 0.8 MB each
FEWEST = 8


@dataclass(frozen=True)
class Sample:
    """A photograph that the grader would run on."""

    path: Path
    sha256: str
    inspection: Inspection
    inputs: Arrays


@dataclass(frozen=True)
class Samples:
    ranges: list[Arrays]
    validation: list[Sample]
    truth: Truth | None  # of `validation`, if it is labelled


def gather_samples(calibration: Sequence[Path], validate: Sequence[Path], for_ranges: int, bundle: Bundle) -> Samples:
    """Of label files with splits, `train` gives ranges and `val` validates; `test` is never touched."""
    if not calibration and not validate and not for_ranges:
        return Samples([], [], None)
    labels = _shuffled(read_labels(validate, default_split="val"))[:MOST_VALIDATED]
    paths = [path for source in calibration for path in _photographs(source)]
    if for_ranges and not calibration:
        paths = [label.path for label in read_labels(validate) if label.split == "train"]
    paths = _shuffled(paths)

    if labels:
        validation = _prepare([label.path for label in labels], bundle)
        label_of = {label.path: label for label in labels}
        truth = Truth.of([label_of[sample.path] for sample in validation])
        held_out_paths = {label.path.resolve() for label in labels}
        held_out_files = {sample.sha256 for sample in validation}
        paths = [path for path in paths if path.resolve() not in held_out_paths][:for_ranges]
        ranges = [sample for sample in _prepare(paths, bundle) if sample.sha256 not in held_out_files]
    else:
        prepared = _prepare(paths[: for_ranges + MOST_VALIDATED], bundle)
        cut = min(for_ranges, len(prepared) // 2)
        ranges = prepared[:cut]
        validation = prepared[cut:]
        truth = None

    if for_ranges and len(ranges) < min(FEWEST, for_ranges):
        raise EdgeDRError(
            f"INT8 needs at least {FEWEST} fundus photographs for its ranges, besides those that validate it, and has "
            f"{len(ranges)}. Give --calibration a folder of a few hundred from your cameras."
        )
    if (calibration or validate) and len(validation) < FEWEST:
        raise EdgeDRError(f"{len(validation)} photographs are too few to measure drift on. Give at least {FEWEST}.")
    return Samples([sample.inputs for sample in ranges], validation, truth)


def _photographs(source: Path) -> list[Path]:
    if not source.exists():
        raise EdgeDRError(f"{source} does not exist. Give --calibration a folder of photographs or a label file.")
    if source.suffix.lower() == ".csv" or (source / "labels.csv").exists():
        return [label.path for label in read_labels([source], default_split="train")]
    return list(PhotographPaths([source]))


def _shuffled(items: list[T]) -> list[T]:
    return random.Random(0).sample(items, len(items))


def _prepare(paths: list[Path], bundle: Bundle) -> list[Sample]:
    """Copies of one file count once."""

    def prepare(path: Path) -> Sample | None:
        photograph = open_photograph(path)
        field = photograph.field
        if field is None or photograph.sha256 is None:
            log.warning("Left out %s: %s", path, photograph.refusal)
            return None
        inspection = predictor.inspect(field)
        if not inspection.worth_grading:  # refused before any graph could change its fate
            return None
        inputs = network_inputs(field.rgb, field.mask, bundle.manifest.provenance.tokens_per_mask)
        return Sample(path, photograph.sha256, inspection, inputs)

    with closing(Predictor(bundle, bundle.manifest.reference, Backend.ONNXRUNTIME, threads=1)) as predictor:
        prepared = progress(map_ahead(prepare, paths, min(default_threads(), 4)), "Reading photographs", len(paths))
        return list({sample.sha256: sample for sample in prepared if sample}.values())
