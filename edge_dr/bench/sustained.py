"""A long run, which shows whether a board slows as it warms, and what an image costs in energy."""

import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from edge_dr.bench.timing import timed
from edge_dr.device import hardware
from edge_dr.grader import Grader

_WINDOWS = 30


class PowerMeter:
    """A Jetson's input rail (INA3221, VDD_IN), or an Intel or AMD package's counter (RAPL)."""

    def __init__(self) -> None:
        labels = hardware.ROOT.glob("sys/class/hwmon/*/in*_label")
        self._rail = next((label for label in labels if label.read_text().strip() == "VDD_IN"), None)
        self._last = self._counter()

    def watts(self) -> float | None:
        """Now, or since the last call; none where the board does not say."""
        if self._rail:
            channel = self._rail.name.removeprefix("in").removesuffix("_label")
            millivolts, milliamps = (
                int(self._rail.with_name(f"{kind}{channel}_input").read_text()) for kind in ("in", "curr")
            )
            return millivolts * milliamps / 1e6
        before, self._last = self._last, self._counter()
        if before and self._last and self._last[0] >= before[0]:  # the counter wraps
            return (self._last[0] - before[0]) / (self._last[1] - before[1])
        return None

    def _counter(self) -> tuple[float, float] | None:
        with suppress(OSError):  # absent, or readable by root alone
            return int(
                (hardware.ROOT / "sys/class/powercap/intel-rapl:0/energy_uj").read_text()
            ) / 1e6, time.monotonic()
        return None


def sustained_run(grader: Grader, paths: Sequence[Path], seconds: float) -> dict[str, Any]:
    """Each window grades whole passes over the same few files, so that windows differ by the device's state alone."""
    files, meter, start = paths[:8], PowerMeter(), time.monotonic()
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
                "celsius": _hottest(),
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


def _hottest() -> float | None:
    sensors: dict[str, Any] = getattr(psutil, "sensors_temperatures", dict)()
    return max((reading.current for readings in sensors.values() for reading in readings), default=None)
