"""What labels say, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from edge_dr.decision import REFERABLE
from edge_dr.evaluation.labels import UNGRADABLE, Label, Reference


@dataclass(frozen=True)
class Truth:
    """What the labels say of n photographs."""

    grades: np.ndarray
    weights: np.ndarray  # how many of a clinic's eyes each stands for
    groups: np.ndarray  # patients
    oedema: np.ndarray  # 1 with hard exudates near the fovea, 0 without, and NaN where it is not said
    five_point: np.ndarray  # bool. Elsewhere a grade is UNGRADABLE, or says only which side of referable the eye is on

    @classmethod
    def of(cls, labels: Sequence[Label]) -> "Truth":
        return cls(
            grades=np.array([label.grade for label in labels]),
            weights=np.array([label.weight for label in labels]),
            groups=np.array([label.group for label in labels]),
            oedema=np.array([np.nan if label.oedema is None else label.oedema == 2 for label in labels], float),
            five_point=np.ones(len(labels), bool),
        )

    @classmethod
    def of_references(cls, labels: Sequence[Reference]) -> "Truth":
        return replace(cls.of(labels), five_point=np.array([label.five_point for label in labels]))

    @classmethod
    def of_grades(cls, grades: np.ndarray) -> "Truth":
        count = len(grades)
        return cls(grades, np.ones(count), np.arange(count), np.full(count, np.nan), np.ones(count, bool))

    def __getitem__(self, rows: np.ndarray) -> "Truth":
        return Truth(**{name: values[rows] for name, values in vars(self).items()})

    def settles(self, grade: int) -> np.ndarray:
        """Whether each label says if its eye reaches this grade."""
        return self.grades != UNGRADABLE if grade == REFERABLE else self.five_point

    def at_least(self, grade: int) -> np.ndarray:
        return self.settles(grade) & (self.grades >= grade)

    def below(self, grade: int) -> np.ndarray:
        return self.settles(grade) & (self.grades < grade)

    def fewer_side(self, grade: int) -> int:
        """The eyes that reach this grade or those that do not, whichever are fewer."""
        return int(min(self.at_least(grade).sum(), self.below(grade).sum()))
