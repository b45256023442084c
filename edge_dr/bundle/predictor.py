"""One of a bundle's artefacts on one backend, proven by the bundle's self-test."""

import logging
from collections.abc import Sequence

import numpy as np

from edge_dr.base.codes import Backend, Precision
from edge_dr.base.parallel import default_threads
from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.manifest import Artefact
from edge_dr.errors import BackendError, BundleError
from edge_dr.retina.anatomy import VIEW, VIEW_OUTPUTS, Anatomy, viewfinder_inputs
from edge_dr.retina.field import SIZE, Field
from edge_dr.retina.inputs import flipped_views
from edge_dr.retina.quality import Inspection, inspect
from edge_dr.runtimes import INSTALL, Arrays, Graph, Runtime, is_installed, open_runtime

log = logging.getLogger(__name__)

# Of a logit. Processors round differently, and in INT8 one rounding can move an activation by a whole step.
SELF_TEST_TOLERANCE = {Precision.FP32: 0.02, Precision.FP16: 0.1, Precision.INT8: 0.4}


def scores(outputs: Arrays) -> np.ndarray:
    """The four logits, then the two quality logits."""
    return np.concatenate([outputs["logits"][0], outputs["quality"][0]])


def viewfinder_scores(outputs: Arrays) -> np.ndarray:
    return np.concatenate([outputs[name].ravel() for name in VIEW_OUTPUTS])


def viewfinder_self_test(bundle: Bundle) -> Arrays:
    """Any fixed picture serves, so it takes every few pixels of the grader's."""
    step = SIZE // VIEW
    return {"view": bundle.self_test_inputs["image"][:, ::step, ::step].copy()}


def predict(runtime: Runtime, inputs: Arrays, flips: bool, offsets: Sequence[float]) -> Arrays:
    """With flips, the logits are the mean of four views; the maps stay those of the first."""
    views = [runtime.run(view) for view in (flipped_views(inputs) if flips else [inputs])]
    mean = np.mean([scores(view) for view in views], axis=0) + offsets
    if not all(np.isfinite(values).all() for values in (mean, views[0].get("hidden", 0))):
        raise BackendError(
            "The network gave a result that is not a number. Try --precision fp32, and `edge-dr doctor`."
        )
    return views[0] | {"logits": mean[None, :4], "quality": mean[None, 4:]}


class Predictor:
    def __init__(
        self, bundle: Bundle, artefact: Artefact, backend: Backend, threads: int, lanes: int = 1, cache: bool = True
    ) -> None:
        self.bundle = bundle
        self.artefact = artefact
        self.backend = backend
        self.fell_back_from: Backend | None = None  # a faster backend that is installed, and failed
        self.runtime = open_runtime(backend, bundle.graph(artefact), threads, lanes, cache)
        self.viewfinder: Runtime | None = None
        try:
            answers = scores(self.runtime.run(bundle.self_test_inputs))
            self.self_test_error = self._check(answers, artefact.self_test, artefact.precision)
            if viewfinder := bundle.manifest.viewfinder:
                # One thread a lane: it is too small to share among more.
                self.viewfinder = open_runtime(backend, Graph(bundle.contents[viewfinder.graph]), lanes, lanes, cache)
                answers = viewfinder_scores(self.viewfinder.run(viewfinder_self_test(bundle)))
                self._check(answers, viewfinder.self_test, Precision.FP32)
        except BaseException:
            self.close()
            raise

    def inspect(self, field: Field) -> Inspection:
        anatomy = None
        if self.viewfinder:
            anatomy = Anatomy.of(self.viewfinder.run(viewfinder_inputs(field.rgb, field.mask)))
        return inspect(field.rgb, field.mask, field.outline.diameter, anatomy, self.bundle.manifest.quality)

    def predict(self, inputs: Arrays) -> Arrays:
        return predict(self.runtime, inputs, self.bundle.manifest.flips, self.artefact.offsets)

    def close(self) -> None:
        self.runtime.close()
        if self.viewfinder:
            self.viewfinder.close()

    def _check(self, answers: np.ndarray, expected: Sequence[float], precision: Precision) -> float:
        error = float(np.abs(answers - expected).max())
        if not error <= SELF_TEST_TOLERANCE[precision]:
            raise BackendError(
                f"{self.backend} in {precision} failed the bundle's self-test: a logit is off by "
                f"{error:.2f}. Choose another backend or precision; `edge-dr doctor` lists them."
            )
        return error


def pairings(bundle: Bundle) -> list[tuple[Backend, Artefact]]:
    """Every way to run the bundle, fastest first."""
    return [(backend, a) for backend in Backend for a in bundle.manifest.artefacts if backend in a.backends]


def choose_predictor(bundle: Bundle, backend: Backend | None, precision: Precision | None, threads: int) -> Predictor:
    """The fastest pairing that passes the self-test. What was asked for by name is never swapped for another."""
    target = bundle.manifest.target
    if backend is None and target is not None and not is_installed(target.backend):
        raise BundleError(
            f"This bundle is for the {target} target, and this device has no {target.backend}. Export it again "
            f"for this device (`edge-dr doctor` names the target), or install it: {INSTALL[target.backend]}"
        )
    offered = pairings(bundle)
    if backend is None and target is not None:  # the target's own artefacts come before the FP32 copy elsewhere
        offered.sort(key=lambda pair: pair[0] != target.backend)
    wanted = [(b, a) for b, a in offered if backend in (None, b) and precision in (None, a.precision)]
    if not wanted:
        listed = ", ".join(f"{b} {a.precision}" for b, a in offered)
        raise BundleError(
            f"The bundle has no {backend or 'such'} {precision} graph. Export one, or choose from: {listed}."
        )
    installed = [pair for pair in wanted if is_installed(pair[0])]
    return _first_that_passes(bundle, installed or wanted[:1], threads)


def _first_that_passes(bundle: Bundle, choices: list[tuple[Backend, Artefact]], threads: int) -> Predictor:
    for place, (backend, artefact) in enumerate(choices, 1):
        try:
            predictor = Predictor(bundle, artefact, backend, threads)
            break
        except BackendError as error:
            if place == len(choices):
                raise
            log.warning("%s Trying the next choice.", error)
    preferred = choices[0][0]
    if predictor.backend != preferred:
        predictor.fell_back_from = preferred
    return predictor


def prove_bundle(bundle: Bundle) -> Predictor:
    """Build and self-test the graph that the bundle was made for, with no falling back to another."""
    target = bundle.manifest.target
    if target is not None and is_installed(target.backend):
        return Predictor(bundle, bundle.manifest.artefacts[0], target.backend, default_threads())
    return choose_predictor(bundle, None, None, default_threads())
