"""From what the networks read to probabilities, a grade and a referral."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np
from pydantic import Field

from edge_dr.base.settings import Settings

GRADES = 5
REFERABLE, URGENT = 2, 3  # the lowest grade of each


class Aims(Settings):
    """What the thresholds are fitted to do."""

    sensitivity: float = Field(default=0.92, gt=0, le=1)  # share of grades 2 to 4 that is referred
    urgent_sensitivity: float = Field(default=0.88, gt=0, le=1)  # share of grades 3 and 4 that is flagged urgent
    caution: float = Field(default=3.5, ge=0)  # becomes the calibration's


class OedemaCalibration(Settings):
    """A logistic curve from the exudates found near the fovea to the probability that there are any."""

    slope: float = 1.0
    bias: float = 0.0
    threshold: float = Field(default=0.9, gt=0, le=1)


class Calibration(Settings):
    """One artefact's probability calibration and thresholds."""

    temperature: float = Field(default=1.0, gt=0)
    biases: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)
    refer_threshold: float = Field(default=0.5, gt=0, le=0.5)  # for a photograph that hides nothing
    urgent_threshold: float = Field(default=0.5, gt=0, le=0.5)
    caution: float = Field(default=0, ge=0)  # log odds by which the first falls for a photograph that hides everything
    plain_threshold: float = Field(default=0.7, gt=0.5, le=1)  # from which a poor photograph refers
    oedema: OedemaCalibration = OedemaCalibration()


class Fitness(IntEnum):
    """What a photograph is good for."""

    GOOD = 0  # it can refer an eye, or clear it
    POOR = 1  # it can refer, and never clear
    UNUSABLE = 2  # it can do neither


@dataclass(frozen=True)
class Readings:
    """What was read from n photographs."""

    logits: np.ndarray  # (n, 4); NaN where the network did not run
    fitness: np.ndarray  # (n,)
    hidden: np.ndarray  # (n,): the share of the retina's fine detail that the photograph does not show
    exudates: np.ndarray  # (n,): the log of how many lie near the fovea; NaN where that is unknown

    @classmethod
    def of(cls, logits: np.ndarray) -> "Readings":
        """For photographs that are taken to be flawless."""
        count = len(logits)
        return cls(logits, np.full(count, Fitness.GOOD), np.zeros(count), np.full(count, np.nan))

    @classmethod
    def of_nothing(cls) -> "Readings":
        """For one photograph that the network never saw."""
        return replace(cls.of(np.full((1, GRADES - 1), np.nan)), fitness=np.array([Fitness.UNUSABLE]))

    @classmethod
    def joined(cls, parts: Sequence["Readings"]) -> "Readings":
        return cls(**{name: np.concatenate([vars(part)[name] for part in parts]) for name in vars(parts[0])})

    def __getitem__(self, rows: np.ndarray | slice) -> "Readings":
        return Readings(**{name: values[rows] for name, values in vars(self).items()})


@dataclass(frozen=True)
class Decisions:
    """What was decided for n photographs. One that was not graded is to be retaken."""

    at_least: np.ndarray  # (n, 4): P(grade ≥ 1) … P(grade ≥ 4); NaN where the network did not run
    p_oedema: np.ndarray  # (n,); NaN where it is unknown
    graded: np.ndarray  # (n,) bool, as are the rest
    refer: np.ndarray
    urgent: np.ndarray

    @property
    def cleared(self) -> np.ndarray:
        return np.asarray(self.graded & ~self.refer)

    @property
    def has_probabilities(self) -> np.ndarray:
        return np.asarray(~np.isnan(self.p_referable))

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
        return type(self)(**{name: values[rows] for name, values in vars(self).items()})


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(logits, -80, 80)))


def logit(probability: float) -> float:
    return float(np.log(probability / (1 - probability)))


def log_odds(logits: np.ndarray, calibration: Calibration) -> np.ndarray:
    """(n, 4), calibrated."""
    scaled = logits.astype(np.float64) / calibration.temperature + calibration.biases
    # Unequal biases could cross two levels. The milder level is raised to meet the graver, never the reverse.
    return np.maximum.accumulate(scaled[:, ::-1], axis=1)[:, ::-1]


def suspicion(readings: Readings, calibration: Calibration) -> np.ndarray:
    """What is held against `refer_threshold`: P(referable), raised by how much the photograph may have hidden."""
    referable = log_odds(readings.logits, calibration)[:, REFERABLE - 1]
    return sigmoid(referable + calibration.caution * readings.hidden)


def decide(readings: Readings, calibration: Calibration) -> Decisions:
    at_least = sigmoid(log_odds(readings.logits, calibration))
    p_oedema = sigmoid(calibration.oedema.slope * readings.exudates + calibration.oedema.bias)

    disease_is_plain = at_least[:, REFERABLE - 1] >= calibration.plain_threshold
    graded = (readings.fitness == Fitness.GOOD) | ((readings.fitness == Fitness.POOR) & disease_is_plain)

    may_be_severe = at_least[:, URGENT - 1] >= calibration.urgent_threshold
    may_be_referable = suspicion(readings, calibration) >= calibration.refer_threshold
    may_have_oedema = p_oedema >= calibration.oedema.threshold
    refer = graded & (may_be_severe | may_be_referable | may_have_oedema)
    return Decisions(at_least, p_oedema, graded, refer, urgent=graded & may_be_severe)
