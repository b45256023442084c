"""Latency, throughput, cold start and memory."""

import hashlib
import re
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import psutil

from edge_dr.errors import EdgeDRError
from edge_dr.grader import Grader
from edge_dr.photograph.images import decode, read_file
from edge_dr.photograph.opening import find_field
from edge_dr.retina.enhance import colour_detail
from edge_dr.retina.field import SIZE
from edge_dr.retina.inputs import network_inputs
from edge_dr.retina.lesions import tokenize

T = TypeVar("T")
ROUNDS = 5


def timed(work: Callable[..., T], *arguments: Any) -> tuple[float, T]:
    """Milliseconds, and what `work` returned."""
    start = time.perf_counter()
    value = work(*arguments)
    return (time.perf_counter() - start) * 1000, value


def interleaved(contenders: dict[str, Callable[[T], Any]], items: Sequence[T], rounds: int) -> dict[str, float]:
    """Each contender's mean over the items of its median time on each. They take turns, a pass over the items each."""
    times: dict[str, list[list[float]]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, work in contenders.items():
            work(items[0])  # wakes its threads, and lets the last contender's fall asleep
            times[name].append([timed(work, item)[0] for item in items])
    return {name: float(np.median(passes, axis=0).mean()) for name, passes in times.items()}


def spread(milliseconds: Sequence[float]) -> dict[str, float]:
    """`noise` is how far the medians of successive rounds lie apart, as a share of the median."""
    median, p90, p99 = np.percentile(milliseconds, [50, 90, 99]).tolist()
    rounds = [np.median(part) for part in np.array_split(milliseconds, min(ROUNDS, len(milliseconds)))]
    return {"median": median, "p90": p90, "p99": p99, "noise": float(np.ptp(rounds)) / median}


def latency(grader: Grader, paths: Sequence[Path], calls: int) -> dict[str, dict[str, float]]:
    """At batch 1: file to result, then each stage on its own. Every round sees the same files."""
    per_round = max(calls // ROUNDS, 1)
    files = list(islice(cycle(paths), per_round)) * ROUNDS
    times = {"file to result": [timed(grader.grade, path)[0] for path in files]}
    k = grader.bundle.manifest.provenance.tokens_per_mask

    def stage(name: str, work: Callable[..., T], *arguments: Any) -> T:
        milliseconds, value = timed(work, *arguments)
        times.setdefault(name, []).append(milliseconds)
        return value

    for path in files:
        data = stage("read", read_file, path)
        stage("hash", hashlib.sha256, data)
        field = stage("field", find_field, stage("decode", decode, data, SIZE)[0])
        stage("enhance", colour_detail, field.rgb, field.mask)
        stage("lesion tokens", tokenize, field.rgb, field.mask, k)
        stage("network", grader.predictor.predict, network_inputs(field.rgb, field.mask, k))
        stage("quality", grader.predictor.inspect, field)
    return {name: spread(values) for name, values in times.items()}


def throughput(grader: Grader, paths: Sequence[Path], count: int) -> float:
    """Images a second over a folder."""
    milliseconds, _ = timed(lambda: sum(1 for _ in grader.grade_many(islice(cycle(paths), count))))
    return count * 1000 / milliseconds


def run_command(arguments: Sequence[object]) -> tuple[float, float]:
    """Milliseconds from the start of `edge-dr` to its first line, and its peak resident megabytes."""
    command = [sys.executable, "-m", "edge_dr", *map(str, arguments)]
    start, first, peak = time.perf_counter(), None, 0
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        for _ in process.stdout:
            first = first or (time.perf_counter() - start) * 1000
            with suppress(psutil.Error, OSError):  # it may have just ended
                peak = max(peak, _peak_bytes(process))
    if process.returncode or first is None:
        raise EdgeDRError(f"`edge-dr {arguments[0]}` failed in a new process. Run `edge-dr doctor`.")
    return first, peak / 2**20


def _peak_bytes(process: psutil.Process) -> int:
    """The high-water mark where the system keeps one; elsewhere, the present size."""
    if sys.platform == "linux":
        found = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{process.pid}/status").read_text())
        return int(found[1]) * 1024 if found else 0
    memory = process.memory_info()
    return int(getattr(memory, "peak_wset", memory.rss))
