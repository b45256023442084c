"""One photograph's path, from top to bottom."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from threading import Lock
from typing import Any

import numpy as np

from edge_dr.bundle import Bundle
from edge_dr.codes import Backend, Precision
from edge_dr.decision import decide
from edge_dr.inputs import network_inputs
from edge_dr.installed import open_bundle
from edge_dr.parallel import default_threads, map_ahead
from edge_dr.photograph import Photograph, Source, open_photograph
from edge_dr.predictor import Predictor, choose_predictor
from edge_dr.quality import judge
from edge_dr.reasons import READ_FAILURES, Refusal
from edge_dr.result import Action, Eye, Result, Status
from edge_dr.runtimes import Arrays

_MAX_LANES = 4  # photographs worked on at once; each holds its pixels and its own activations
_WORTH_LANES = 24  # photographs from which a second compiled model pays for its start


@dataclass(frozen=True)
class Examination:
    """A result with what lay behind it. The network's arrays are there even if the photograph was refused."""

    result: Result
    photograph: Photograph
    inputs: Arrays | None
    outputs: Arrays | None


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
        self.threads = threads or default_threads()
        self.bundle = model if isinstance(model, Bundle) else open_bundle(model)
        self.predictor = choose_predictor(
            self.bundle,
            None if backend == "auto" else Backend(backend),
            Precision(precision) if precision else None,
            self.threads,
        )
        self._laned: Predictor | None = None
        self._lock = Lock()

    def grade(self, source: Source, eye: str | None = None) -> Result:
        """Grade a path, a file's bytes or an RGB array. A bad image gives a result too, never an exception."""
        return self.examine(source, eye).result

    def grade_many(self, sources: Iterable[Source], eye: str | None = None) -> Iterator[Result]:
        """Results in order, as they come. It reads ahead, so give a live source's frames to `grade` instead."""
        return (examination.result for examination in self.examine_many(sources, eye))

    def examine(self, source: Source, eye: str | None = None) -> Examination:
        return self._examine(self.predictor, source, eye)

    def examine_many(self, sources: Iterable[Source], eye: str | None = None) -> Iterator[Examination]:
        if isinstance(sources, str | bytes | os.PathLike):
            raise TypeError("grade_many takes several photographs. Give one to grade, or put it in a list.")
        # A capture loop may fill the same buffer again while a worker still reads it.
        rest = (source.copy() if isinstance(source, np.ndarray | bytearray) else source for source in sources)
        lanes = min(self.threads, _MAX_LANES)

        def examinations() -> Iterator[Examination]:
            yield from map_ahead(lambda source: self.examine(source, eye), islice(rest, _WORTH_LANES), lanes)
            if following := list(islice(rest, 1)):
                predictor = self._with_lanes(lanes)
                yield from map_ahead(
                    lambda source: self._examine(predictor, source, eye), chain(following, rest), lanes
                )

        return examinations()

    def _with_lanes(self, lanes: int) -> Predictor:
        first = self.predictor
        if lanes == 1 or first.backend == Backend.TENSORRT:  # one GPU gains nothing from a second engine
            return first
        with self._lock:
            self._laned = self._laned or Predictor(self.bundle, first.artefact, first.backend, self.threads, lanes)
            return self._laned

    def _examine(self, predictor: Predictor, source: Source, eye: str | None) -> Examination:
        stated = Eye(eye) if eye else None
        manifest = self.bundle.manifest
        photograph = open_photograph(source)
        inputs = outputs = None
        refusal = photograph.refusal
        if (field := photograph.field) is not None:
            inputs = network_inputs(field.rgb, field.mask, manifest.provenance.tokens_per_mask)
            outputs = predictor.predict(inputs)
            refusal = judge(field, outputs["quality"][0], manifest.quality)
        result = Result(
            file=photograph.file,
            sha256=photograph.sha256,
            eye=stated or photograph.eye,
            model=self.bundle.hash,
            backend=predictor.backend,
            precision=predictor.artefact.precision,
            **(_refused(refusal) if refusal else self._graded(outputs)),
        )
        return Examination(result, photograph, inputs, outputs)

    def _graded(self, outputs: Any) -> dict[str, Any]:
        decision = decide(outputs["logits"], self.predictor.artefact.calibration)
        return {
            "status": Status.GRADED,
            "grade": int(decision.grades[0]),
            "probabilities": tuple(decision.probabilities[0].tolist()),
            "p_referable": float(decision.p_referable[0]),
            "action": Action.REFER if decision.refer[0] else Action.NO_REFERRAL,
            "urgent": bool(decision.urgent[0]),
        }


def _refused(refusal: Refusal) -> dict[str, Any]:
    status = Status.ERROR if refusal.reason in READ_FAILURES else Status.UNGRADABLE
    return {"status": status, "reason": refusal.reason, "message": str(refusal), "action": Action.RETAKE}
