"""A long run, which shows whether a board slows as it warms, and what an image costs in energy."""

import time
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np

from edge_dr.bench.timing import timed
from edge_dr.device.sensors import PowerMeter, hottest
from edge_dr.grader import Grader

_WINDOWS = 30


def sustained_run(grader: Grader, paths: Sequence[Path], seconds: float) -> dict[str, Any]:
    """Each window grades whole passes over the same few files, so that windows differ by the device's state alone."""
    files = paths[:8]
    meter = PowerMeter()
    start = time.monotonic()
    windows: list[dict[str, Any]] = []
    while (begun := time.monotonic()) - start < seconds:
        times: list[float] = []
        for path in cycle(files):
            times.append(timed(grader.grade, path)[0])
            if len(times) % len(files) == 0 and time.monotonic() - begun > seconds / _WINDOWS:
                break
        windows.append(
            {
                "second": time.monotonic() - start,
                "ms": float(np.mean(times)),
                "watts": meter.watts(),
                "celsius": hottest(),
            }
        )
    fifth = max(len(windows) // 5, 1)
    early, late = (np.median([window["ms"] for window in part]) for part in (windows[:fifth], windows[-fifth:]))
    powered = [window for window in windows if window["watts"] is not None]
    return {
        "windows": windows,
        "slowdown": float(late / early - 1),
        "watts": float(np.mean([window["watts"] for window in powered])) if powered else None,
        "joules_per_image": float(np.mean([w["watts"] * w["ms"] / 1000 for w in powered])) if powered else None,
    }
