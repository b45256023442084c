"""The drift gate: correct a graph's mean error, compare it with FP32, and repair it or refuse it."""

import logging
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

import numpy as np

from edge_dr.base.codes import Backend, Precision
from edge_dr.base.parallel import default_threads, map_ahead
from edge_dr.base.progress import progress
from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.manifest import NO_OFFSETS, Drift
from edge_dr.bundle.predictor import predict, scores
from edge_dr.decision import Calibration, Decisions, Readings, decide
from edge_dr.device.hardware import processor_name
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.calibration import cross_fitted, fit_calibration
from edge_dr.evaluation.drift import measure_drift
from edge_dr.export.recipe import ExportRecipe
from edge_dr.export.samples import Sample, Samples
from edge_dr.retina.reading import read_outputs
from edge_dr.runtimes import Arrays, Graph, open_runtime

log = logging.getLogger(__name__)

Quantiser = Callable[[list[Arrays], Collection[str]], Graph]
_PROBES = 12  # images on which each block's sensitivity is measured
_STRETCHES = 0.8, 1.25  # a graph that needs more is broken, and the gate should see that


class GateError(EdgeDRError):
    """No graph kept the FP32 model's decisions."""

    exit_status = 1


@dataclass(frozen=True)
class Correction:
    """What undoes INT8's error on average. It is fitted to the FP32 model's answers, and needs no labels."""

    offsets: tuple[float, ...] = NO_OFFSETS  # added to the logits and quality outputs
    stretch: float = 1  # of the logits, after that

    def of(self, calibration: Calibration) -> Calibration:
        """The artefact's own calibration. Its thresholds mean what the FP32 model's do, so they stay."""
        return calibration.model_copy(update={"temperature": calibration.temperature / self.stretch})


@dataclass(frozen=True)
class Trial:
    graph: Graph
    correction: Correction
    drift: Drift | None
    float_layers: tuple[str, ...] = ()


def run_graph(
    graph: Graph, backend: Backend, inputs: list[Arrays], flips: bool = False, offsets: Sequence[float] = NO_OFFSETS
) -> list[Arrays]:
    lanes = min(default_threads(), len(inputs))
    with closing(open_runtime(backend, graph, default_threads(), lanes, cache=False)) as runtime:
        outputs = map_ahead(lambda one: predict(runtime, one, flips, offsets), inputs, lanes)
        return list(progress(outputs, "Running the graph", len(inputs)))


def run_for_scores(graph: Graph, backend: Backend, inputs: list[Arrays]) -> np.ndarray:
    """(n, 6)"""
    return np.array([scores(outputs) for outputs in run_graph(graph, backend, inputs)])


def stand_in(backend: Backend) -> Backend:
    """What runs a backend's graphs on the exporting machine, which needs no GPU."""
    return Backend.ONNXRUNTIME if backend == Backend.TENSORRT else backend


class DriftGate:
    """With `refit`, the FP32 model's calibration is fitted to the labels. Without, the bundle's own is kept."""

    def __init__(self, bundle: Bundle, samples: Samples, refit: bool = False) -> None:
        self.manifest = bundle.manifest
        self.samples = samples
        self.float_graph = bundle.graph(self.manifest.reference)
        self.calibration = self.manifest.reference.calibration
        self.fitted_on: list[Sample] = []
        if samples.validation:
            self.reference = self._read(self.float_graph, Backend.OPENVINO, Correction())
        if refit and samples.truth is not None:
            fit = fit_calibration(self.reference, samples.truth, self.manifest.provenance.aims, self.calibration)
            self.calibration = fit.calibration
            self.fitted_on = list(compress(samples.validation, fit.rows))
            for remark in fit.remarks:
                log.warning("%s", remark)

    def measure(self, graph: Graph, recipe: ExportRecipe, float_layers: tuple[str, ...] = ()) -> Trial:
        if not self.samples.validation:
            return Trial(graph, Correction(), None)
        backend = stand_in(recipe.target.backend)
        correction = self._correction(graph, backend) if recipe.precision == Precision.INT8 else Correction()
        drift = measure_drift(
            old=self._decide(self.reference),
            new=self._decide(self._read(graph, backend, correction)),
            truth=None if self.samples.truth is None else self.samples.truth.grades,
            measured_on=f"{backend}, {processor_name()}",
            simulated=backend != recipe.target.backend,
        )
        return Trial(graph, correction, drift, float_layers)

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
        return run_for_scores(self.float_graph, Backend.OPENVINO, self.samples.ranges)

    def _most_sensitive_first(
        self, quantise: Quantiser, candidates: list[str], blocks: list[str], recipe: ExportRecipe
    ) -> list[str]:
        """By how far the logits scatter when that block alone is INT8."""
        probes = self.samples.ranges[:_PROBES]
        backend = stand_in(recipe.target.backend)

        def harm(block: str) -> float:
            errors = run_for_scores(quantise(probes, set(blocks) - {block}), backend, probes) - self._exact[:_PROBES]
            return float(errors[:, :4].var(axis=0).mean())

        harms = {block: harm(block) for block in progress(candidates, "Finding sensitive blocks")}
        log.debug("Harm by block: %s", harms)
        return sorted(harms, key=harms.__getitem__, reverse=True)

    def _correction(self, graph: Graph, backend: Backend) -> Correction:
        """From the photographs that gave the ranges, and so from none that judges it."""
        rounded = run_for_scores(graph, backend, self.samples.ranges)
        exact_spread, rounded_spread = (each[:, :4].std(axis=0).mean() + 1e-6 for each in (self._exact, rounded))
        stretch = float(np.clip(exact_spread / rounded_spread, *_STRETCHES))
        wanted = self._exact.mean(axis=0) / np.array([stretch] * 4 + [1] * 2)
        return Correction(tuple((wanted - rounded.mean(axis=0)).tolist()), stretch)

    def _read(self, graph: Graph, backend: Backend, correction: Correction) -> Readings:
        validation = self.samples.validation
        inputs = [sample.inputs for sample in validation]
        outputs = run_graph(graph, backend, inputs, self.manifest.flips, correction.offsets)
        readings = Readings.joined(
            [
                read_outputs(sample.inspection, sample.inputs, own, self.manifest.quality)[0]
                for sample, own in zip(validation, outputs, strict=True)
            ]
        )
        return replace(readings, logits=readings.logits * correction.stretch)

    def _decide(self, readings: Readings) -> Decisions:
        """Both models meet the same thresholds, and those were not fitted on the photograph that they judge."""
        if not self.fitted_on or self.samples.truth is None:
            return decide(readings, self.calibration)
        aims = self.manifest.provenance.aims
        return cross_fitted(self.reference, readings, self.samples.truth, aims, self.manifest.reference.calibration)
