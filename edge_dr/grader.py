"""One photograph's path, from top to bottom."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from itertools import chain, islice
from threading import Lock
from typing import Literal

import numpy as np

from edge_dr.base.codes import Backend, Precision
from edge_dr.base.parallel import default_threads, map_ahead
from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.installed import SAMPLE, open_bundle
from edge_dr.bundle.predictor import Predictor, choose_predictor
from edge_dr.errors import EdgeDRError
from edge_dr.examination import Examination, Observation, anatomy_fields, decided_fields
from edge_dr.explanation import Explanation
from edge_dr.photograph.opening import Photograph, Source, open_photograph, opening
from edge_dr.result import Quality, Result
from edge_dr.retina.inputs import network_inputs
from edge_dr.retina.reading import read_outputs
from edge_dr.retina.refusal import Refusal
from edge_dr.runtimes import Arrays

Channels = Literal["rgb", "bgr"]

_MAX_LANES = 4  # photographs worked on at once; each holds its pixels and its own activations
_WORTH_LANES = 24  # photographs from which a second compiled model pays for its start


class Grader:
    """Grades fundus photographs. Threads may share one.

    `model` is a bundle's folder, by default this device's. `backend` is auto, openvino, tensorrt or onnxruntime.
    `precision` is fp32, fp16 or int8, by default the bundle's first. `threads` caps inference, by default at the cores.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] | Bundle | None = None,
        backend: str = "auto",
        precision: str | None = None,
        threads: int | None = None,
    ) -> None:
        if threads is not None and threads < 1:
            raise ValueError(f"threads must be 1 or more, not {threads}.")
        wanted_backend = None if backend == "auto" else Backend(backend)
        wanted_precision = Precision(precision) if precision else None
        self.threads = threads or default_threads()
        self.bundle = model if isinstance(model, Bundle) else open_bundle(model)
        self.predictor = choose_predictor(self.bundle, wanted_backend, wanted_precision, self.threads)
        self._laned: Predictor | None = None
        # One photograph at a time leaves cores idle. This takes the work that need not wait for the rest.
        self.helper = ThreadPoolExecutor(self.threads - 1, "edge-dr") if self.threads > 1 else None
        self._lock = Lock()
        self._closed = False

    def grade(self, source: Source, eye: str | None = None, channels: Channels = "rgb") -> Result:
        """Grade a path, a file's bytes or an array. A bad image gives a result too, never an exception."""
        return self.examine(source, eye, channels).result

    def grade_many(
        self, sources: Iterable[Source], eye: str | None = None, channels: Channels = "rgb"
    ) -> Iterator[Result]:
        """Results in order, as they come. It reads ahead, so give a live source's frames to `grade` instead."""
        return (examination.result for examination in self.examine_many(sources, eye, channels))

    def check_quality(self, source: Source, channels: Channels = "rgb") -> Quality:
        """Whether the image could clear an eye, and how to aim. It has no grade to be shown by mistake in a preview."""
        return self.examine(source, channels=channels).quality

    def quality_of(self, photograph: Photograph) -> Quality:
        return self.examine_opened(photograph).quality

    def explain(
        self, source: Source, eye: str | None = None, channels: Channels = "rgb"
    ) -> tuple[Result, Explanation | None]:
        """The result and, if it was graded, its evidence."""
        examination = self.examine(source, eye, channels)
        return examination.result, examination.explanation

    def warm_up(self) -> None:
        """Grade the sample once, so that the first real photograph is as quick as the rest."""
        self.grade(SAMPLE)

    def close(self) -> None:
        """Free the backend's memory, once no other thread is grading."""
        with self._lock:
            for predictor in () if self._closed else (self.predictor, self._laned):
                if predictor:
                    predictor.close()
            if self.helper:
                self.helper.shutdown()
            self._closed = True

    def __enter__(self) -> "Grader":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def examine(self, source: Source, eye: str | None = None, channels: Channels = "rgb") -> Examination:
        with opening(source, eye, channels, helper=self.helper) as photograph:
            observation = self._observe(photograph, self.predictor, self.helper)
        return self._conclude(photograph, observation, self.predictor)

    def examine_many(
        self, sources: Iterable[Source], eye: str | None = None, channels: Channels = "rgb"
    ) -> Iterator[Examination]:
        if isinstance(sources, str | bytes | os.PathLike):
            raise TypeError("grade_many takes several photographs. Give one to grade, or put it in a list.")
        rest = map(_own_copy, sources)
        lanes = min(self.threads, _MAX_LANES)

        def on(predictor: Predictor, batch: Iterable[Source]) -> Iterator[Examination]:
            return map_ahead(
                lambda one: self.examine_opened(open_photograph(one, eye, channels), predictor), batch, lanes
            )

        def examinations() -> Iterator[Examination]:
            yield from on(self.predictor, islice(rest, _WORTH_LANES))
            if following := list(islice(rest, 1)):
                yield from on(self._with_lanes(lanes), chain(following, rest))

        return examinations()

    def examine_opened(self, photograph: Photograph, predictor: Predictor | None = None) -> Examination:
        helper = None if predictor else self.helper  # a batch has a photograph for every core
        predictor = predictor or self.predictor
        return self._conclude(photograph, self._observe(photograph, predictor, helper), predictor)

    def _observe(self, photograph: Photograph, predictor: Predictor, helper: Executor | None) -> Observation:
        if self._closed:
            raise EdgeDRError("This Grader is closed. Make a new one.")
        field = photograph.field
        if field is None:
            return Observation(photograph.refusal)
        manifest = self.bundle.manifest
        inspection = predictor.inspect(field)
        inputs: Arrays = {}
        outputs: Arrays = {}
        if inspection.worth_grading:
            inputs = network_inputs(field.rgb, field.mask, manifest.provenance.tokens_per_mask, helper)
            outputs = predictor.predict(inputs)
        readings, flaw = read_outputs(inspection, inputs, outputs, manifest.quality)
        refusal = Refusal(flaw.reason, flaw.detail) if flaw else None
        return Observation(refusal, readings, inspection.anatomy, inputs, outputs)

    def _conclude(self, photograph: Photograph, observation: Observation, predictor: Predictor) -> Examination:
        result = Result(
            file=photograph.file,
            sha256=photograph.sha256,
            eye=photograph.eye,
            camera=photograph.tags.camera,
            quality_score=observation.score if photograph.field else None,
            model=self.bundle.hash,
            backend=predictor.backend,
            precision=predictor.artefact.precision,
            **anatomy_fields(photograph, observation.anatomy),
            **decided_fields(observation, predictor.artefact.calibration),
        )
        return Examination(result, photograph, observation)

    def _with_lanes(self, lanes: int) -> Predictor:
        first = self.predictor
        if lanes == 1 or first.backend == Backend.TENSORRT:  # one GPU gains nothing from a second engine
            return first
        with self._lock:
            self._laned = self._laned or Predictor(self.bundle, first.artefact, first.backend, self.threads, lanes)
            return self._laned


def _own_copy(source: Source) -> Source:
    """A capture loop may fill the same buffer again while a worker still reads it."""
    if isinstance(source, np.ndarray):
        return source.copy()
    if isinstance(source, bytearray | memoryview):
        return bytes(source)
    return source
