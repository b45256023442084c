"""A site's own probability calibration and thresholds, as a new bundle."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress

import numpy as np

from edge_dr.base.codes import Backend
from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.manifest import SHORT_HASH, Artefact
from edge_dr.decision import REFERABLE, Aims, Decisions, Fitness, decide
from edge_dr.device.hardware import processor_name
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.calibration import FEWEST_FOR_THRESHOLD, Fit, cross_fitted, fit_calibration
from edge_dr.evaluation.drift import measure_drift
from edge_dr.evaluation.evaluate import LabelledResults, grade_references
from edge_dr.evaluation.labels import Reference
from edge_dr.evaluation.metrics import figures
from edge_dr.evaluation.selection import chosen_by_the_model
from edge_dr.evaluation.truth import Truth
from edge_dr.grader import Grader
from edge_dr.result import Result
from edge_dr.runtimes import is_installed


@dataclass(frozen=True)
class SiteFit:
    bundle: Bundle
    before: dict[str, float]  # of the bundle's first artefact
    after: dict[str, float]  # each photograph judged by a fit that did not see its patient
    remarks: list[str]
    errors: list[Result]


@dataclass(frozen=True)
class _Refitted:
    artefact: Artefact
    backend: Backend
    graded: LabelledResults[Reference]
    truth: Truth
    fit: Fit

    @property
    def decisions(self) -> Decisions:
        return decide(self.graded.readings, self.fit.calibration)


def calibrate_site(
    bundle: Bundle, references: list[Reference], aims: Aims, threads: int | None, known_fair: bool = False
) -> SiteFit:
    """`known_fair` is the user's word that the eyes were chosen without regard to the model's answer."""
    labels = [label for label in references if label.gradable]
    _check_enough(np.array([label.grade for label in labels]))
    runnable = [artefact for artefact in bundle.manifest.artefacts if _backend_for(artefact)]
    if not runnable or runnable[-1] is not bundle.manifest.reference:
        raise EdgeDRError("No backend here runs this bundle. `edge-dr doctor` says what to install.")
    first = _refit(bundle, runnable[0], labels, aims, threads)
    if not known_fair:
        _check_not_chosen_by_the_model(first)
    runs = [first, *(_refit(bundle, artefact, labels, aims, threads) for artefact in runnable[1:])]
    reference = runs[-1]

    # A graph for another kind of device takes the FP32 model's fit, as it would in an export.
    own_runs = {run.artefact.graph: run for run in runs}
    artefacts = [_recalibrated(a, own_runs.get(a.graph), reference) for a in bundle.manifest.artefacts]
    calibrated = bundle.replace(
        artefacts=tuple(artefacts),
        provenance=bundle.manifest.provenance.model_copy(update={"aims": aims}),
        calibrated_on=short_hashes(result.sha256 for result in compress(first.graded.results, first.fit.rows)),
    )
    truth = first.truth
    held_out = cross_fitted(first.graded.readings, first.graded.readings, truth, aims, first.artefact.calibration)
    remarks = _about_the_labels(references) + first.fit.remarks
    before = figures(truth, first.graded.decisions)
    return SiteFit(calibrated, before, figures(truth, held_out), remarks, first.graded.errors)


def short_hashes(hashes: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(sorted({sha256[:SHORT_HASH] for sha256 in hashes if sha256}))


def _backend_for(artefact: Artefact) -> Backend | None:
    return next((backend for backend in artefact.backends if is_installed(backend)), None)


def _refit(bundle: Bundle, artefact: Artefact, labels: list[Reference], aims: Aims, threads: int | None) -> _Refitted:
    with Grader(
        bundle.replace(artefacts=(artefact,), target=None), _backend_for(artefact) or "auto", threads=threads
    ) as grader:
        graded = grade_references(grader, labels)
    _check_enough(graded.truth[graded.readings.fitness == Fitness.GOOD])
    truth = Truth.of_references(graded.labels)
    fit = fit_calibration(graded.readings, truth, aims, artefact.calibration)
    return _Refitted(artefact, grader.predictor.backend, graded, truth, fit)


def _recalibrated(artefact: Artefact, run: _Refitted | None, reference: _Refitted) -> Artefact:
    if run is None:
        return artefact.model_copy(update={"calibration": reference.fit.calibration, "fitted_on": None, "drift": None})
    drift = None
    if run is not reference:
        where = f"{run.backend}, {processor_name()}"
        simulated = run.backend != artefact.backends[0]
        drift = measure_drift(reference.decisions, run.decisions, run.truth, where, simulated)
    fitted_on = int(run.fit.rows.sum())
    return artefact.model_copy(update={"calibration": run.fit.calibration, "fitted_on": fitted_on, "drift": drift})


def _about_the_labels(labels: list[Reference]) -> list[str]:
    remarks = []
    if ungradable := sum(not label.gradable for label in labels):
        remarks.append(f"Photographs left out because they are labelled ungradable: {ungradable}.")
    if any(label.weight != 1 for label in labels):
        remarks.append("Each photograph is weighted by one over its sampling_probability, in the fit and in the table.")
    return remarks


def _check_not_chosen_by_the_model(run: _Refitted) -> None:
    if reason := chosen_by_the_model(run.graded.readings, run.artefact.calibration, run.truth):
        raise EdgeDRError(
            f"{reason} A threshold fitted to them would miss more disease, so none was fitted. Have a random share of "
            "the cleared eyes read too, and give each row its sampling_probability, as `edge-dr report --format "
            "labels` does. If the model's answers played no part in choosing these eyes, give --fair-sample."
        )


def _check_enough(grades: np.ndarray) -> None:
    referable = int((grades >= REFERABLE).sum())
    others = len(grades) - referable
    if min(referable, others) < FEWEST_FOR_THRESHOLD:
        raise EdgeDRError(
            f"Calibration needs {FEWEST_FOR_THRESHOLD} gradable referable eyes and as many others; these labels have "
            f"{referable} and {others}. Label more, among the eyes that the model cleared as well as those that it "
            "referred, and keep the current model until then."
        )
