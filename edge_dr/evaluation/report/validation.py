"""The whole report, as the values that eval.json holds."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np

from edge_dr.base.pages import Report
from edge_dr.base.text import printable
from edge_dr.base.version import VERSION
from edge_dr.decision import REFERABLE, Decisions
from edge_dr.device.hardware import processor_name
from edge_dr.evaluation.cases import Grouping
from edge_dr.evaluation.evaluate import LabelledResults
from edge_dr.evaluation.labels import LabelFile, Reference
from edge_dr.evaluation.metrics import calibration_curve, reliability_curve, roc
from edge_dr.evaluation.report import caveats
from edge_dr.evaluation.report.breakdown import by_column
from edge_dr.evaluation.report.service import EXAMPLE_PREVALENCES, projection, thresholds
from edge_dr.evaluation.report.summary import summarise
from edge_dr.evaluation.truth import Truth
from edge_dr.grader import Grader

_RELIABILITY_BINS = 10
_ROC_POINTS = 400  # more than a plot has pixels across


def validation_report(
    grader: Grader,
    graded: LabelledResults[Reference],
    files: list[LabelFile],
    prevalence: float | None = None,
    columns: Sequence[str] = (),
) -> Report:
    """`prevalence` is the share of a programme's patients who are referable. `columns` are those to break down by."""
    artefact = grader.predictor.artefact
    grouping = Grouping(graded.labels)
    levels = grouping.levels(graded.decisions)
    screened = levels.patients or levels.eyes
    in_labels = screened.figures()["prevalence"].value
    main_prevalence = in_labels if prevalence is None else prevalence
    other_prevalences = EXAMPLE_PREVALENCES if prevalence is None else (in_labels,)
    return {
        "model": grader.bundle.hash,
        "backend": grader.predictor.backend,
        "precision": artefact.precision,
        "split": ", ".join(sorted({label.split or "all" for label in graded.labels})),
        "warnings": caveats.warnings(graded, levels, grader.bundle, artefact.calibration),
        "notes": caveats.notes(graded, levels),
        "calibrated_on": caveats.count_calibrated_on(graded, grader.bundle),
        "weighted": bool((grouping.truth.weights != 1).any()),
        **summarise(graded.labels, graded.decisions),
        "retake_reasons": _retake_reasons(graded),
        "in_service": {
            "of": "patients" if levels.patients else "eyes",
            "prevalence_was_stated": prevalence is not None,
            "projections": [projection(screened, share) for share in (main_prevalence, *other_prevalences)],
        },
        "thresholds": thresholds(grouping, graded.readings, artefact.calibration, main_prevalence),
        "curves": _curves(grouping.truth, graded.decisions),
        "by_column": by_column(graded, columns),
        "sets": _sets(graded),
        "errors": [{"file": printable(error.file or ""), "reason": error.reason} for error in graded.errors],
        "about": _about(grader, files),
    }


def _sets(graded: LabelledResults[Reference]) -> dict[str, Any]:
    sources = np.array([label.source for label in graded.labels])
    names = list(dict.fromkeys(sources.tolist()))
    if len(names) == 1:
        return {}
    return {
        name: summarise([label for label in graded.labels if label.source == name], graded.decisions[sources == name])
        for name in names
    }


def _retake_reasons(graded: LabelledResults[Reference]) -> dict[str, float]:
    """Each reason's share of all photographs."""
    weights: dict[str, float] = defaultdict(float)
    for label, result in zip(graded.labels, graded.results, strict=True):
        if result.reason:
            weights[str(result.reason)] += label.weight
    whole = sum(label.weight for label in graded.labels)
    return {reason: weights[reason] / whole for reason in sorted(weights, key=weights.__getitem__, reverse=True)}


def _curves(truth: Truth, decisions: Decisions) -> dict[str, Any]:
    """Of the graded photographs, since no probability decides the others."""
    rows = decisions.graded & truth.settles(REFERABLE)
    truth = truth[rows]
    decisions = decisions[rows]
    referable = truth.at_least(REFERABLE)
    others_passed, referable_passed = roc(referable, decisions.p_referable, truth.weights)
    points = []
    if referable.any() and not referable.all():
        kept = np.unique(np.linspace(0, len(others_passed) - 1, _ROC_POINTS).round().astype(int))
        shares = np.column_stack([others_passed / others_passed[-1], referable_passed / referable_passed[-1]])
        points = shares[kept].round(4).tolist()
    return {
        "roc": points,
        "referable_reliability": calibration_curve(decisions.p_referable, referable, truth.weights, _RELIABILITY_BINS),
        "grade_reliability": reliability_curve(truth, decisions),
    }


def _about(grader: Grader, files: list[LabelFile]) -> dict[str, Any]:
    provenance = grader.bundle.manifest.provenance
    return {
        "date": date.today(),
        "software": VERSION,
        "processor": processor_name(),
        "trained_on": provenance.images,
        "terms": provenance.terms,
        "aims": provenance.aims,
        "calibration": grader.predictor.artefact.calibration,
        "label_files": [vars(file) | _place(file.path.resolve()) for file in files],
    }


def _place(path: Path) -> dict[str, str]:
    """A file's name may have bytes that are no text, and JSON cannot hold those."""
    return {"path": printable(str(path)), "name": printable(f"{path.parent.name}/{path.name}")}
