"""Fit probability calibration and thresholds to labelled photographs."""

from dataclasses import dataclass

import numpy as np

from edge_dr.decision import (
    GRADES,
    REFERABLE,
    URGENT,
    Aims,
    Calibration,
    Decisions,
    Fitness,
    OedemaCalibration,
    Readings,
    decide,
    logit,
    sigmoid,
    suspicion,
)
from edge_dr.evaluation.regression import fit_logistic
from edge_dr.evaluation.thresholds import fit_threshold
from edge_dr.evaluation.truth import Truth

FEWEST_FOR_THRESHOLD = 30  # eyes on each side of it; with fewer, a sensitivity of 90% is not known to within 10 points
FEWEST_FOR_BIAS = 10  # the usual rule for one parameter of a logistic regression
_FOLDS = 5


@dataclass(frozen=True)
class Fit:
    calibration: Calibration
    rows: np.ndarray  # (n,) bool: the photographs that it was fitted on
    remarks: list[str]  # for the user: what was inherited, and which labels were doubted


def fit_calibration(
    readings: Readings, truth: Truth, aims: Aims, inherited: Calibration | None = None, with_biases: bool = True
) -> Fit:
    """One temperature and four biases by log loss, then thresholds that reach the aims.

    Only photographs that can clear an eye count, since no threshold decides the others. What the labels cannot
    support stays `inherited`. A new model has nothing to inherit, and makes do with any labels that there are.
    """
    rows = (readings.fitness == Fitness.GOOD) & truth.settles(REFERABLE)
    readings = readings[rows]
    truth = truth[rows]
    old = inherited or Calibration()
    fewest_for_bias = FEWEST_FOR_BIAS if inherited else 1
    fewest_for_threshold = FEWEST_FOR_THRESHOLD if inherited else 1
    if truth.fewer_side(REFERABLE) < fewest_for_threshold:
        lack = f"it needs {FEWEST_FOR_THRESHOLD} gradable referable eyes and as many others"
        return Fit(old, np.zeros_like(rows), [f"The calibration was not fitted, and stays as it was: {lack}."])

    supported = np.array([truth.fewer_side(grade) >= fewest_for_bias for grade in range(1, GRADES)])
    supports_urgent = truth.fewer_side(URGENT) >= fewest_for_threshold
    supported[URGENT - 1 :] &= supports_urgent  # or the levels that the flag rests on would move beneath it
    remarks = _what_is_inherited(truth, supported, supports_urgent)
    scaled = _fit_scaling(readings.logits, truth, old, supported, with_biases)
    scaled = scaled.model_copy(update={"caution": aims.caution, "oedema": _fit_oedema(readings, truth, old.oedema)})

    refer = fit_threshold(suspicion(readings, scaled), truth.grades >= REFERABLE, truth.weights, aims.sensitivity)
    if refer.doubted:
        remarks.append(
            f"About {refer.doubted:.0%} of the eyes labelled referable look like typical healthy ones. They were taken "
            "for wrong labels, and did not lower the threshold. Have them read again: any that is right is missed."
        )

    if supports_urgent:
        known = truth.settles(URGENT)
        p_urgent = decide(readings[known], scaled).p_urgent
        grave = truth.grades[known] >= URGENT
        urgent = fit_threshold(p_urgent, grave, truth.weights[known], aims.urgent_sensitivity).value
    else:
        urgent = _same_urgent_threshold(old, scaled)
    return Fit(scaled.model_copy(update={"refer_threshold": refer.value, "urgent_threshold": urgent}), rows, remarks)


def cross_fitted(
    fitted_to: Readings, judged: Readings, truth: Truth, aims: Aims, inherited: Calibration | None
) -> Decisions:
    """Decisions on `judged`, each by a calibration that was fitted without that photograph's patient.

    Both readings are of the same photographs. A fold may fall just short of the labels that a fit needs, so whether
    there are enough is settled once, by the whole.
    """
    whole = fit_calibration(fitted_to, truth, aims, inherited)
    decisions = decide(judged, whole.calibration)
    if not whole.rows.any():
        return decisions
    urgent_is_inherited = inherited is not None and truth[whole.rows].fewer_side(URGENT) < FEWEST_FOR_THRESHOLD
    patients, patient_of = np.unique(truth.groups, return_inverse=True)
    fold_of = np.random.default_rng(0).permutation(len(patients))[patient_of] % _FOLDS
    for fold in range(_FOLDS):
        held_out = fold_of == fold
        fit = fit_calibration(fitted_to[~held_out], truth[~held_out], aims)
        found = decide(judged[held_out], fit.calibration)
        if urgent_is_inherited:
            urgent = decisions.urgent[held_out] & found.graded
            found = Decisions(found.at_least, found.p_oedema, found.graded, found.refer | urgent, urgent)
        for name, values in vars(found).items():
            getattr(decisions, name)[held_out] = values
    return decisions


def _what_is_inherited(truth: Truth, supported: np.ndarray, supports_urgent: bool) -> list[str]:
    if not truth.five_point.any():
        return [
            "These labels say only which eyes are referable. The temperature, the referral bias and the referral "
            "threshold were fitted. The borders between the other grades, and the urgent flag, stay as they were."
        ]
    remarks = [
        f"The border between grades {grade - 1} and {grade} stays as it was: too few eyes lie beyond it."
        for grade in np.flatnonzero(~supported) + 1
    ]
    if not supports_urgent:
        remarks.append(
            f"The urgent flag stays as it was: fitting it needs {FEWEST_FOR_THRESHOLD} eyes of grades 3 and 4, "
            f"and these labels have {truth.at_least(URGENT).sum()}."
        )
    return remarks


def _fit_scaling(
    logits: np.ndarray, truth: Truth, old: Calibration, supported: np.ndarray, with_biases: bool
) -> Calibration:
    levels = int(supported.sum())
    reached = truth.grades[:, None] >= np.arange(1, GRADES)
    terms = np.column_stack([logits[:, supported].ravel(), np.tile(with_biases * np.eye(levels), (len(logits), 1))])
    known = np.column_stack([truth.settles(grade) for grade in range(1, GRADES)])[:, supported].ravel()
    weights = truth.weights.repeat(levels)
    slope, *fitted = fit_logistic(terms[known], reached[:, supported].ravel()[known], weights[known])
    # An unsupported level crosses one half at the logit where it did before.
    biases = np.array(old.biases) * old.temperature * slope
    biases[supported] = fitted
    return old.model_copy(update={"temperature": float(1 / slope), "biases": tuple(biases.tolist())})


def _same_urgent_threshold(old: Calibration, new: Calibration) -> float:
    """The threshold that flags the same eyes under the new scaling; or more, where it would pass one half."""
    level = URGENT - 1
    cut = (logit(old.urgent_threshold) - old.biases[level]) * old.temperature
    return min(float(sigmoid(np.array(cut / new.temperature + new.biases[level]))), 0.5)


def _fit_oedema(readings: Readings, truth: Truth, old: OedemaCalibration) -> OedemaCalibration:
    known = ~np.isnan(readings.exudates) & ~np.isnan(truth.oedema)
    present = truth.oedema[known] == 1
    if min(present.sum(), (~present).sum()) < FEWEST_FOR_BIAS:
        return old
    terms = np.column_stack([readings.exudates[known], np.ones(len(present))])
    slope, bias = fit_logistic(terms, present, truth.weights[known]).tolist()
    return old.model_copy(update={"slope": slope, "bias": bias})
