"""Everything that `edge-dr bench` measures, for each backend and precision that the bundle and device share."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np

from edge_dr.base.codes import Precision
from edge_dr.bench.sustained import sustained_run
from edge_dr.bench.timing import latency, run_command, spread, throughput
from edge_dr.bundle.predictor import pairings
from edge_dr.decision import Decisions, decide
from edge_dr.device.hardware import board_name, describe_device
from edge_dr.errors import BackendError, EdgeDRError
from edge_dr.evaluation.drift import measure_drift
from edge_dr.evaluation.evaluate import LabelledResults, grade_labels
from edge_dr.evaluation.labels import Label
from edge_dr.evaluation.metrics import figures, reliability_curve
from edge_dr.grader import Grader
from edge_dr.photograph.opening import open_photograph
from edge_dr.runtimes import is_installed

log = logging.getLogger(__name__)

SCHEMA = 1
MOST_IMAGES = 200


def run_suite(
    default: Grader, model: Path | None, images: Sequence[Path], labels: list[Label], calls: int, seconds: float
) -> dict[str, Any]:
    """The report holds no path and no patient's ID."""
    paths = list(islice((path for path in images if open_photograph(path).field), MOST_IMAGES))
    if not paths:
        raise EdgeDRError("None of the images is a fundus photograph that can be read. Give a folder of camera files.")
    bundle = default.bundle
    compared = labels or [Label(path, 0, "", "") for path in paths]  # drift alone needs no grades
    with Grader(bundle, precision=Precision.FP32, threads=default.threads) as exact:
        reference = grade_labels(exact, compared)

    runs = {}
    for backend, artefact in (pair for pair in pairings(bundle) if is_installed(pair[0])):
        name = f"{backend} {artefact.precision}"
        log.info("Measuring %s.", name)
        try:
            grader = Grader(bundle, backend, artefact.precision, default.threads)
        except BackendError as error:
            log.warning("Left out: %s", error)
            continue
        with grader:
            runs[name] = _speed(grader, model, paths, calls)
            runs[name] |= _accuracy(grader, grade_labels(grader, compared), reference, bool(labels))
    log.info("Running for %g seconds.", seconds)
    return {
        "schema": SCHEMA,
        "date": date.today().isoformat(),
        "device": describe_device(),
        "threads": default.threads,
        "model": bundle.hash,
        "bundle_mb": sum(map(len, bundle.contents.values())) / 2**20,
        "default": f"{default.predictor.backend} {default.predictor.artefact.precision}",
        "images": {"count": len(paths), "median_mb": float(np.median([p.stat().st_size for p in paths])) / 2**20},
        "labelled_images": len(reference.labels) if labels else 0,
        "runs": runs,
        "sustained": sustained_run(default, paths, seconds),
    }


def _speed(grader: Grader, model: Path | None, paths: list[Path], calls: int) -> dict[str, Any]:
    artefact = grader.predictor.artefact
    command = ["run", "--format", "jsonl", "--backend", grader.predictor.backend, "--precision", artefact.precision]
    command += ["--threads", str(grader.threads), *(["--model", str(model)] if model else []), "--"]
    graph = grader.bundle.graph(artefact)
    return {
        "latency_ms": latency(grader, paths, calls),
        "images_per_second": throughput(grader, paths, 2 * calls),
        "cold_start_ms": spread([run_command([*command, paths[0]])[0] for _ in range(3)]),
        "peak_memory_mb": run_command([*command, *islice(cycle(paths), min(calls, 60))])[1],
        "graph_mb": (len(graph.model) + len(graph.weights or b"")) / 2**20,
    }


def _accuracy(grader: Grader, graded: LabelledResults, reference: LabelledResults, labelled: bool) -> dict[str, Any]:
    truth = graded.truth if labelled else None
    drift = measure_drift(reference.decisions, graded.decisions, truth, board_name(), simulated=False)
    artefact = grader.predictor.artefact
    stages = {}
    if labelled:
        stages["FP32"] = reference.decisions
    if labelled and artefact.precision != Precision.FP32:
        uncorrected = replace(graded.readings, logits=graded.readings.logits - artefact.offsets[:4])
        stages["quantised"] = decide(uncorrected, grader.bundle.manifest.reference.calibration)
        stages["recalibrated"] = graded.decisions
    return {
        "drift": drift.model_dump(),
        "figures": figures(graded.truth, graded.decisions) if labelled else {},
        "calibration": {name: _calibration(graded.truth, decisions) for name, decisions in stages.items()},
    }


def _calibration(truth: np.ndarray, decisions: Decisions) -> dict[str, Any]:
    scored = figures(truth, decisions)
    bins = reliability_curve(truth, decisions)
    return {name: scored[name] for name in ("ece", "sensitivity", "specificity")} | {"reliability": bins}
