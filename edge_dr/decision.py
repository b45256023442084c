"""From the network's four logits to probabilities, a grade and a referral."""

from dataclasses import dataclass

import numpy as np
from pydantic import Field

from edge_dr.base.settings import Settings

GRADES = 5
REFERABLE, URGENT = 2, 3  # the lowest grade of each


class Aims(Settings):
    """The shares of eyes that the thresholds are fitted to catch."""

    sensitivity: float = Field(default=0.92, gt=0, le=1)  # of grades 2 to 4, referred
    urgent_sensitivity: float = Field(default=0.88, gt=0, le=1)  # of grades 3 and 4, flagged urgent


class Calibration(Settings):
    """One artefact's probability calibration and thresholds."""

    temperature: float = Field(default=1.0, gt=0)
    biases: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)
    refer_threshold: float = Field(default=0.5, gt=0, le=0.5)
    urgent_threshold: float = Field(default=0.5, gt=0, le=0.5)


@dataclass(frozen=True)
class Decisions:
    """What was decided for n photographs."""

    at_least: np.ndarray  # (n, 4): P(grade ≥ 1) … P(grade ≥ 4)
    refer: np.ndarray  # (n,) bool
    urgent: np.ndarray  # (n,) bool

    @property
    def grades(self) -> np.ndarray:
        return (self.at_least > 0.5).sum(axis=1)

    @property
    def probabilities(self) -> np.ndarray:
        ones = np.ones((len(self.at_least), 1))
        return np.hstack([ones, self.at_least]) - np.hstack([self.at_least, 0 * ones])

    @property
    def p_referable(self) -> np.ndarray:
        return self.at_least[:, REFERABLE - 1]

    @property
    def p_urgent(self) -> np.ndarray:
        return self.at_least[:, URGENT - 1]

    def __getitem__(self, rows: np.ndarray) -> "Decisions":
        return type(self)(self.at_least[rows], self.refer[rows], self.urgent[rows])


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return np.exp(-np.logaddexp(0, -logits))


def decide(logits: np.ndarray, calibration: Calibration) -> Decisions:
    scaled = logits.astype(np.float64) / calibration.temperature + calibration.biases
    # Unequal biases could cross two levels. The milder level is raised to meet the graver, never the reverse.
    at_least = sigmoid(np.maximum.accumulate(scaled[:, ::-1], axis=1)[:, ::-1])
    urgent = at_least[:, URGENT - 1] >= calibration.urgent_threshold
    return Decisions(at_least, urgent | (at_least[:, REFERABLE - 1] >= calibration.refer_threshold), urgent)
