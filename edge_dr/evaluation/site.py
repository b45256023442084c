"""A site's own probability calibration and thresholds, as a new bundle."""

from dataclasses import dataclass

import numpy as np

from edge_dr.bundle.folder import Bundle
from edge_dr.decision import REFERABLE, Aims, Calibration, Decisions, decide
from edge_dr.device.hardware import processor_name
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.calibration import FEWEST_POSITIVES, can_fit, fit_calibration
from edge_dr.evaluation.drift import ScreeningDecisions, measure_drift
from edge_dr.evaluation.evaluate import LabelledResults, grade_labels
from edge_dr.evaluation.labels import Label
from edge_dr.evaluation.metrics import figures
from edge_dr.grader import Grader
from edge_dr.result import Result
from edge_dr.runtimes import is_installed

_FOLDS = 5


@dataclass(frozen=True)
class SiteFit:
    bundle: Bundle
    before: dict[str, float]  # of the bundle's first artefact
    after: dict[str, float]  # each photograph judged by a fit that did not see its patient
    errors: list[Result]


def calibrate_site(bundle: Bundle, labels: list[Label], aims: Aims, threads: int | None) -> SiteFit:
    _check_enough(np.array([label.grade for label in labels]))
    runs = []
    for artefact in bundle.manifest.artefacts:
        backend = next((backend for backend in artefact.backends if is_installed(backend)), artefact.backends[0])
        alone = bundle.replace(artefacts=(artefact,))
        runs.append((artefact, backend, grade_labels(Grader(alone, backend, threads=threads), labels)))

    fitted = [_fit(graded, graded.answers.graded, aims) for _, _, graded in runs]
    answers = [
        ScreeningDecisions(decide(g.logits, fit), g.answers.graded) for (_, _, g), fit in zip(runs, fitted, strict=True)
    ]
    artefacts = []
    for (artefact, backend, graded), fit, own in zip(runs, fitted, answers, strict=True):
        where, simulated = f"{backend}, {processor_name()}", backend != artefact.backends[0]
        drift = None if own is answers[-1] else measure_drift(answers[-1], own, graded.truth, where, simulated)
        update = {"calibration": fit, "fitted_on": int(graded.answers.graded.sum()), "drift": drift}
        artefacts.append(artefact.model_copy(update=update))

    first = runs[0][2]
    _check_enough(first.truth[first.answers.graded])
    return SiteFit(
        bundle.replace(
            artefacts=tuple(artefacts), provenance=bundle.manifest.provenance.model_copy(update={"aims": aims})
        ),
        figures(first.truth, first.answers.screened),
        figures(first.truth, _cross_validated(first, aims).screened),
        first.errors,
    )


def _check_enough(truth: np.ndarray) -> None:
    if not can_fit(truth):
        referable = int((truth >= REFERABLE).sum())
        raise EdgeDRError(
            f"Calibration needs {FEWEST_POSITIVES} gradable referable eyes and as many others; these labels have "
            f"{referable} and {len(truth) - referable}. Label more, and keep the current model until then."
        )


def _fit(graded: LabelledResults, rows: np.ndarray, aims: Aims) -> Calibration:
    return fit_calibration(graded.logits[rows], graded.truth[rows], aims)


def _cross_validated(graded: LabelledResults, aims: Aims) -> ScreeningDecisions:
    groups, member = np.unique([label.group for label in graded.labels], return_inverse=True)
    fold = np.random.default_rng(0).permutation(len(groups))[member] % _FOLDS
    count = len(fold)
    held_out = Decisions(np.empty((count, 4)), np.empty(count, bool), np.empty(count, bool))
    for number in range(_FOLDS):
        rows = fold == number
        found = decide(graded.logits[rows], _fit(graded, graded.answers.graded & ~rows, aims))
        held_out.at_least[rows], held_out.refer[rows], held_out.urgent[rows] = found.at_least, found.refer, found.urgent
    return ScreeningDecisions(held_out, graded.answers.graded)
