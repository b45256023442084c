"""A grader's figures on labelled photographs."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from edge_dr.base.progress import progress
from edge_dr.decision import Decisions, Readings, decide
from edge_dr.device.hardware import processor_name
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.drift import measure_drift
from edge_dr.evaluation.labels import Label
from edge_dr.evaluation.metrics import confusion, figures, intervals
from edge_dr.evaluation.patients import by_finding, by_patient
from edge_dr.grader import Grader
from edge_dr.result import Result, Status


@dataclass(frozen=True)
class LabelledResults:
    """The readable photographs among some labels, with the network's answers; refused ones keep its best guess."""

    labels: list[Label]
    readings: Readings
    decisions: Decisions
    results: list[Result]
    errors: list[Result]

    @property
    def truth(self) -> np.ndarray:
        return np.array([label.grade for label in self.labels])


def grade_labels(grader: Grader, labels: list[Label]) -> LabelledResults:
    read = []
    parts = []
    results = []
    errors = []
    examinations = progress(grader.examine_many(label.path for label in labels), "Grading", len(labels))
    for label, examination in zip(labels, examinations, strict=True):
        if examination.result.status == Status.ERROR:
            errors.append(examination.result)
            continue
        read.append(label)
        parts.append(examination.observation.readings)
        results.append(examination.result)
    if not read:
        raise EdgeDRError(f"None of the photographs could be read. The first, {errors[0].file}: {errors[0].message}")
    readings = Readings.joined(parts)
    return LabelledResults(read, readings, decide(readings, grader.predictor.artefact.calibration), results, errors)


def summarise(graded: LabelledResults) -> dict[str, Any]:
    """Figures over all photographs and, if there are several data sets, for each."""
    sources = np.array([label.source for label in graded.labels])
    names = list(dict.fromkeys(sources.tolist()))
    return _summary(graded, np.ones(len(sources), bool)) | {
        "sets": {name: _summary(graded, sources == name) for name in names} if len(names) > 1 else {},
        "errors": [{"file": error.file, "reason": error.reason} for error in graded.errors],
    }


def compare(new: LabelledResults, old: LabelledResults) -> dict[str, Any]:
    """What changing from the old model to the new one would do, and each referral that it would lose."""
    if new.labels != old.labels:
        raise EdgeDRError("Some files changed while they were being graded. Run the comparison again.")
    before = old.decisions
    after = new.decisions
    lost = [
        {
            "file": str(new.labels[row].path),
            "grade": new.labels[row].grade,
            "p_referable_before": float(before.p_referable[row]),
            "p_referable": float(after.p_referable[row]),
        }
        for row in np.flatnonzero(after.cleared & ~before.cleared)
    ]
    drift = measure_drift(before, after, new.truth, processor_name(), simulated=False)
    return drift.model_dump() | {"lost": sorted(lost, key=lambda row: row["grade"], reverse=True)}  # type: ignore[arg-type,return-value]


def _summary(graded: LabelledResults, rows: np.ndarray) -> dict[str, Any]:
    truth = graded.truth[rows]
    decisions = graded.decisions[rows]
    accepted = decisions.graded
    known = decisions.has_probabilities
    labels = [label for label, taken in zip(graded.labels, rows, strict=True) if taken]
    return {
        "images": len(truth),
        "refused": int((~accepted).sum()),
        **figures(truth, decisions),
        "intervals": intervals(truth, decisions, [label.group for label in labels]),
        "confusion": confusion(truth[known], decisions.grades[known]).tolist(),
        "without_refused": figures(truth[accepted], decisions[accepted]),
        "by_patient": by_patient(labels, ~decisions.cleared),
        "by_finding": by_finding(labels, decisions.refer, accepted),
    }
