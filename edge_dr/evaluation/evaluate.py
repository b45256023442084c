"""A grader's answers on labelled photographs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import numpy as np

from edge_dr.base.progress import progress
from edge_dr.decision import Decisions, Readings, decide
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.labels import Label, Reference
from edge_dr.grader import Grader
from edge_dr.photograph.metadata import Tags
from edge_dr.photograph.names import is_placeholder, patient_key
from edge_dr.result import Result, Status

L = TypeVar("L", bound=Label)


@dataclass(frozen=True)
class LabelledResults(Generic[L]):
    """The readable photographs among some labels, with the network's answers; refused ones keep its best guess."""

    labels: list[L]
    readings: Readings
    decisions: Decisions
    results: list[Result]
    errors: list[Result]
    unread: list[L]  # the label of each error
    tags: list[Tags]

    @property
    def truth(self) -> np.ndarray:
        return np.array([label.grade for label in self.labels])


def grade_labels(grader: Grader, labels: Sequence[L]) -> LabelledResults[L]:
    read = []
    parts = []
    results = []
    errors = []
    unread = []
    tags = []
    examinations = progress(grader.examine_many(label.path for label in labels), "Grading", len(labels))
    for label, examination in zip(labels, examinations, strict=True):
        if examination.result.status == Status.ERROR:
            errors.append(examination.result)
            unread.append(label)
            continue
        read.append(label)
        parts.append(examination.observation.readings)
        results.append(examination.result)
        tags.append(examination.photograph.tags)
    if not read:
        raise EdgeDRError(f"None of the photographs could be read. The first, {errors[0].file}: {errors[0].message}")
    readings = Readings.joined(parts)
    decisions = decide(readings, grader.predictor.artefact.calibration)
    return LabelledResults(read, readings, decisions, results, errors, unread, tags)


def grade_references(grader: Grader, labels: Sequence[Reference]) -> LabelledResults[Reference]:
    """Where a label does not say whose eye it is, or which, the photograph's DICOM tags may."""
    graded = grade_labels(grader, labels)
    return replace(graded, labels=list(map(_completed, graded.labels, graded.results, graded.tags)))


def _completed(label: Reference, result: Result, tags: Tags) -> Reference:
    label = replace(label, eye=label.eye or result.eye)
    patient = tags.dicom.get("PatientID")
    if label.patient or not patient or is_placeholder(patient):
        return label
    group = f"{label.source}:DICOM:{patient_key(patient)}"
    day = tags.captured and tags.captured.date()
    return replace(label, patient=patient, group=group, visit=f"{group}:{day}")
