"""Referrals as a clinic meets them: by photograph, by eye and by patient."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from edge_dr.decision import REFERABLE, URGENT, Decisions
from edge_dr.evaluation.labels import Reference
from edge_dr.evaluation.shares import Share, share
from edge_dr.evaluation.truth import Truth

_SAMPLED_WHOLE = 0.9  # of sampled patients have both eyes, if patients were drawn. If eyes were, few do


@dataclass(frozen=True)
class Cases:
    """n photographs, eyes or patients. Where the labels do not say, a case is on neither side."""

    referable: np.ndarray  # as the labels say; (n,) bool, as are the next six
    not_referable: np.ndarray
    grave: np.ndarray  # grade 3 or 4
    not_grave: np.ndarray
    referred: np.ndarray  # as the model says
    cleared: np.ndarray
    urgent: np.ndarray
    weights: np.ndarray
    groups: np.ndarray  # numbers, equal for cases that are not independent

    def __getitem__(self, rows: np.ndarray) -> "Cases":
        return Cases(**{name: values[rows] for name, values in vars(self).items()})

    def __len__(self) -> int:
        return len(self.weights)

    @property
    def retake(self) -> np.ndarray:
        return np.asarray(~self.referred & ~self.cleared)

    def share(self, flags: np.ndarray, among: np.ndarray | None = None) -> Share:
        return share(flags, np.ones(len(self), bool) if among is None else among, self.weights, self.groups)

    def figures(self) -> dict[str, Share]:
        """A retake counts as a referral, since it too keeps the patient from being sent home."""
        return {
            "sensitivity": self.share(~self.cleared, self.referable),
            "specificity": self.share(self.cleared, self.not_referable),
            "retake_rate": self.share(self.retake),
            "grave_referred": self.share(~self.cleared, self.grave),
            "urgent_sensitivity": self.share(self.urgent, self.grave),
            "urgent_false_alarms": self.share(self.urgent, self.not_grave),
            "prevalence": self.share(self.referable, self.referable | self.not_referable),
        }


@dataclass(frozen=True)
class Levels:
    photographs: Cases
    eyes: Cases
    eye_of: np.ndarray  # for each photograph
    patients: Cases | None  # all who are named, with whatever eyes they have. None if the labels cannot give them
    with_both_eyes: Cases | None
    sampled_by_eye: bool  # so that patients cannot be counted


class Grouping:
    """Which photographs are of one eye, and which eyes of one patient. One whose eye is unknown is an eye by itself."""

    def __init__(self, labels: Sequence[Reference]) -> None:
        self.truth = Truth.of_references(labels)
        self._groups = _numbered(label.group for label in labels)
        self._eye_of = _numbered((label.visit, label.eye or row) for row, label in enumerate(labels))
        first_photographs = np.unique(self._eye_of, return_index=True)[1]
        eyes = [labels[row] for row in first_photographs]
        self._patient_of = _numbered(eye.visit for eye in eyes)
        self._named = _any([eye.patient is not None for eye in eyes], self._patient_of)
        self._both_sides = np.bincount(self._patient_of, [eye.eye is not None for eye in eyes]) == 2
        self._several_eyes = np.bincount(self._patient_of) > 1

    def levels(self, decisions: Decisions) -> Levels:
        truth = self.truth
        photographs = Cases(
            referable=truth.at_least(REFERABLE),
            not_referable=truth.below(REFERABLE),
            grave=truth.at_least(URGENT),
            not_grave=truth.below(URGENT),
            referred=decisions.refer,
            cleared=decisions.cleared,
            urgent=decisions.urgent,
            weights=truth.weights,
            groups=self._groups,
        )
        eyes = _as_eyes(photographs, self._eye_of)
        patients = _as_patients(eyes, self._patient_of)

        counted = self._named
        sampled_by_eye = False
        if (eyes.weights > 1).any():
            # Beside a referred eye that was read, a cleared one may not have been. So only whole patients count.
            counted = counted & self._several_eyes
            by_chance_alone = self._named & _all(eyes.weights > 1, self._patient_of)
            sampled_by_eye = bool(counted[by_chance_alone].sum() < _SAMPLED_WHOLE * by_chance_alone.sum())

        def those(rows: np.ndarray) -> Cases | None:
            return patients[rows] if rows.any() and not sampled_by_eye else None

        return Levels(
            photographs, eyes, self._eye_of, those(counted), those(counted & self._both_sides), sampled_by_eye
        )


def _as_eyes(photographs: Cases, eye_of: np.ndarray) -> Cases:
    """The gravest photograph decides. One that clears the eye makes up for one that had to be retaken."""
    referable = _any(photographs.referable, eye_of)
    grave = _any(photographs.grave, eye_of)
    referred = _any(photographs.referred, eye_of)
    return Cases(
        referable=referable,
        not_referable=_any(photographs.not_referable, eye_of) & ~referable,
        grave=grave,
        not_grave=_any(photographs.not_grave, eye_of) & ~grave,
        referred=referred,
        cleared=_any(photographs.cleared, eye_of) & ~referred,
        urgent=_any(photographs.urgent, eye_of),
        weights=-_largest(-photographs.weights, eye_of),  # it is here if any of its photographs was drawn
        groups=_largest(photographs.groups, eye_of),
    )


def _as_patients(eyes: Cases, patient_of: np.ndarray) -> Cases:
    """Either eye refers a patient, and it takes every eye to clear one."""
    return Cases(
        referable=_any(eyes.referable, patient_of),
        not_referable=_all(eyes.not_referable, patient_of),
        grave=_any(eyes.grave, patient_of),
        not_grave=_all(eyes.not_grave, patient_of),
        referred=_any(eyes.referred, patient_of),
        cleared=_all(eyes.cleared, patient_of),
        urgent=_any(eyes.urgent, patient_of),
        weights=_largest(eyes.weights, patient_of),  # they are whole only if their least likely eye was drawn
        groups=_largest(eyes.groups, patient_of),
    )


def _numbered(keys: Iterable[Hashable]) -> np.ndarray:
    listed = list(keys)
    numbers = {key: number for number, key in enumerate(dict.fromkeys(listed))}
    return np.array([numbers[key] for key in listed])


def _any(flags: np.ndarray | list[bool], owner: np.ndarray) -> np.ndarray:
    return np.bincount(owner, flags) > 0


def _all(flags: np.ndarray, owner: np.ndarray) -> np.ndarray:
    return ~_any(~flags, owner)


def _largest(values: np.ndarray, owner: np.ndarray) -> np.ndarray:
    largest = np.full(owner.max() + 1, values.min())
    np.maximum.at(largest, owner, values)
    return largest
