"""The photographs that an export uses: some for INT8 ranges, and others to validate on."""

import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np

from edge_dr.base.parallel import default_threads, map_ahead
from edge_dr.base.progress import progress
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.labels import read_labels
from edge_dr.photograph.opening import open_photograph
from edge_dr.photograph.sources import PhotographPaths
from edge_dr.retina.inputs import network_inputs
from edge_dr.runtimes import Arrays

log = logging.getLogger(__name__)
T = TypeVar("T")

MOST_VALIDATED = 1500  # their inputs are held in memory, at 0.8 MB each
FEWEST = 8


@dataclass(frozen=True)
class Samples:
    ranges: list[Arrays]
    validation: list[Arrays]
    grades: np.ndarray | None  # of `validation`, if it is labelled


def gather_samples(calibration: Sequence[Path], validate: Sequence[Path], for_ranges: int, k: int) -> Samples:
    """Of label files with splits, `train` gives ranges and `val` validates; `test` is never touched."""
    labels = _shuffled(read_labels(validate, default_split="val"))[:MOST_VALIDATED]
    paths = [path for source in calibration for path in _photographs(source)]
    if for_ranges and not calibration:
        paths = [label.path for label in read_labels(validate) if label.split == "train"]
    paths = _shuffled(paths)

    if labels:
        validation = _prepare([label.path for label in labels], k)
        held_out = {label.path.resolve() for label in labels}
        paths = [path for path in paths if path.resolve() not in held_out][:for_ranges]
        ranges = {sha: sample for sha, sample in _prepare(paths, k).items() if sha not in validation}
        grades = np.array([labels[row].grade for row, _ in validation.values()])
    else:
        prepared = list(_prepare(paths[: for_ranges + MOST_VALIDATED], k).items())
        cut = min(for_ranges, len(prepared) // 2)
        ranges, validation, grades = dict(prepared[:cut]), dict(prepared[cut:]), None

    if for_ranges and len(ranges) < min(FEWEST, for_ranges):
        raise EdgeDRError(
            f"INT8 needs at least {FEWEST} fundus photographs for its ranges, besides those that validate it, and has "
            f"{len(ranges)}. Give --calibration a folder of a few hundred from your cameras."
        )
    if (calibration or validate) and len(validation) < FEWEST:
        raise EdgeDRError(f"{len(validation)} photographs are too few to measure drift on. Give at least {FEWEST}.")
    return Samples([inputs for _, inputs in ranges.values()], [inputs for _, inputs in validation.values()], grades)


def _photographs(source: Path) -> list[Path]:
    if not source.exists():
        raise EdgeDRError(f"{source} does not exist. Give --calibration a folder of photographs or a label file.")
    if source.suffix.lower() == ".csv" or (source / "labels.csv").exists():
        return [label.path for label in read_labels([source], default_split="train")]
    return list(PhotographPaths([source]))


def _shuffled(items: list[T]) -> list[T]:
    return random.Random(0).sample(items, len(items))


def _prepare(paths: list[Path], k: int) -> dict[str | None, tuple[int, Arrays]]:
    """Each photograph's place in `paths` and its inputs, by its hash, so that copies count once."""

    def prepare(path: Path) -> tuple[str | None, Arrays | None]:
        photograph = open_photograph(path)
        if photograph.field is None:
            log.warning("Left out %s: %s", path, photograph.refusal)
            return None, None
        return photograph.sha256, network_inputs(photograph.field.rgb, photograph.field.mask, k)

    prepared = progress(map_ahead(prepare, paths, min(default_threads(), 4)), "Reading photographs", len(paths))
    return {sha: (row, inputs) for row, (sha, inputs) in enumerate(prepared) if inputs is not None}
