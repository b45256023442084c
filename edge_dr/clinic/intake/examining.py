"""Photographs and videos, each examined in its own way."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from edge_dr.clinic.intake.video import best_frames, is_moving
from edge_dr.examination import Examination
from edge_dr.grader import Grader


def examine_sources(
    grader: Grader, paths: Iterable[Path], eye: str | None, seconds: float
) -> Iterator[list[Examination]]:
    """For each path in order, its photograph or its video's best frames."""
    for moving, run in groupby(paths, is_moving):
        if moving:
            yield from (best_frames(grader, path, eye, seconds) for path in run)
        else:
            yield from ([examination] for examination in grader.examine_many(run, eye))
