"""The drift gate: recalibrate a graph, compare it with FP32, and repair it or refuse it."""

import logging
from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from edge_dr.base.codes import Backend, Precision
from edge_dr.base.parallel import default_threads, map_ahead
from edge_dr.base.progress import progress
from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.manifest import NO_OFFSETS, Drift
from edge_dr.bundle.predictor import predict, scores
from edge_dr.decision import Calibration, decide
from edge_dr.device.hardware import processor_name
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.calibration import FEWEST_POSITIVES, can_fit, fit_calibration
from edge_dr.evaluation.drift import ScreeningDecisions, measure_drift
from edge_dr.export.recipe import ExportRecipe
from edge_dr.export.samples import Samples
from edge_dr.runtimes import Arrays, Graph, open_runtime

log = logging.getLogger(__name__)

Quantiser = Callable[[list[Arrays], Collection[str]], Graph]
_PROBES = 12  # images on which each block's sensitivity is measured


class GateError(EdgeDRError):
    """No graph kept the FP32 model's decisions."""

    exit_status = 1


@dataclass(frozen=True)
class Trial:
    graph: Graph
    calibration: Calibration
    drift: Drift | None
    float_layers: tuple[str, ...] = ()
    offsets: tuple[float, ...] = NO_OFFSETS


def run_graph(graph: Graph, backend: Backend, inputs: list[Arrays], flips: bool = False) -> np.ndarray:
    """(n, 6) scores."""
    lanes = min(default_threads(), len(inputs))
    with closing(open_runtime(backend, graph, default_threads(), lanes, cache=False)) as runtime:
        outputs = map_ahead(lambda one: scores(predict(runtime, one, flips, NO_OFFSETS)), inputs, lanes)
        return np.array(list(progress(outputs, "Running the graph", len(inputs))))


def stand_in(backend: Backend) -> Backend:
    """What runs a backend's graphs on the exporting machine, which needs no GPU."""
    return Backend.ONNXRUNTIME if backend == Backend.TENSORRT else backend


class DriftGate:
    def __init__(self, bundle: Bundle, samples: Samples) -> None:
        self.manifest, self.samples = bundle.manifest, samples
        self.float_graph = bundle.graph(self.manifest.reference)
        grades = samples.grades
        self.refits = grades is not None and can_fit(grades)
        if grades is not None and not self.refits:
            log.warning(
                "Calibration is inherited: fitting it needs %d referable eyes and as many others.", FEWEST_POSITIVES
            )
        self.calibration = self.manifest.reference.calibration
        if samples.validation:
            self.calibration, self.reference = self._answers(self.float_graph, Backend.OPENVINO)

    def measure(self, graph: Graph, recipe: ExportRecipe, float_layers: tuple[str, ...] = ()) -> Trial:
        if not self.samples.validation:
            return Trial(graph, self.calibration, None)
        backend = stand_in(recipe.target.backend)
        offsets = NO_OFFSETS
        if recipe.precision == Precision.INT8:
            offsets = tuple((self._exact - run_graph(graph, backend, self.samples.ranges)).mean(axis=0).tolist())
        calibration, answers = self._answers(graph, backend, offsets)
        where, simulated = f"{backend}, {processor_name()}", backend != recipe.target.backend
        drift = measure_drift(self.reference, answers, self.samples.grades, where, simulated)
        return Trial(graph, calibration, drift, float_layers, offsets)

    def first_to_pass(self, trials: Iterator[Trial], recipe: ExportRecipe) -> Trial:
        for trial in trials:
            failures = recipe.gate.failures(trial.drift) if trial.drift else []
            if not failures:
                return trial
            kept = f" with {len(trial.float_layers)} blocks in float" if trial.float_layers else ""
            verdict = f"{recipe.target} {recipe.precision}{kept} fails the drift gate: {'; '.join(failures)}."
            log.info("%s", verdict)
        raise GateError(
            f"{verdict} No bundle was written. Use more varied --calibration images, or a higher --precision."
        )

    def int8_trials(self, quantise: Quantiser, blocks: list[str], recipe: ExportRecipe) -> Iterator[Trial]:
        """All in INT8 first; then with ever more of the most sensitive blocks in float, as long as one stays INT8."""

        def trial(kept: list[str]) -> Trial:
            return self.measure(quantise(self.samples.ranges, {*recipe.keep_float, *kept}), recipe, tuple(kept))

        yield trial([])
        ranked = self._most_sensitive_first(quantise, [b for b in blocks if b not in recipe.keep_float], blocks, recipe)
        for count in sorted({round(share * (len(ranked) - 1)) for share in (0.1, 0.2, 0.35, 0.55, 0.8)} - {0}):
            yield trial(ranked[:count])

    @cached_property
    def _exact(self) -> np.ndarray:
        return run_graph(self.float_graph, Backend.OPENVINO, self.samples.ranges)

    def _most_sensitive_first(
        self, quantise: Quantiser, candidates: list[str], blocks: list[str], recipe: ExportRecipe
    ) -> list[str]:
        """By how far the logits scatter when that block alone is INT8."""
        probes, backend = self.samples.ranges[:_PROBES], stand_in(recipe.target.backend)

        def harm(block: str) -> float:
            errors = run_graph(quantise(probes, set(blocks) - {block}), backend, probes) - self._exact[:_PROBES]
            return float(errors[:, :4].var(axis=0).mean())

        harms = {block: harm(block) for block in progress(candidates, "Finding sensitive blocks")}
        log.debug("Harm by block: %s", harms)
        return sorted(harms, key=harms.__getitem__, reverse=True)

    def _answers(
        self, graph: Graph, backend: Backend, offsets: tuple[float, ...] = NO_OFFSETS
    ) -> tuple[Calibration, ScreeningDecisions]:
        logits, quality = np.hsplit(
            run_graph(graph, backend, self.samples.validation, self.manifest.flips) + offsets, [4]
        )
        calibration = self.manifest.reference.calibration
        if self.refits and self.samples.grades is not None:
            calibration = fit_calibration(logits, self.samples.grades, self.manifest.provenance.aims)
        return calibration, ScreeningDecisions(decide(logits, calibration), self.manifest.quality.passes(quality))
