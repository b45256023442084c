"""Fit probability calibration and thresholds to labelled logits."""

import numpy as np

from edge_dr.decision import GRADES, REFERABLE, URGENT, Aims, Calibration, decide, sigmoid

FEWEST_POSITIVES = 30  # below this, a sensitivity of 90% is not known to within 10 points
_LOWEST_THRESHOLD = 1e-6


def can_fit(truth: np.ndarray) -> bool:
    return bool(min((truth >= REFERABLE).sum(), (truth < REFERABLE).sum()) >= FEWEST_POSITIVES)


def fit_calibration(logits: np.ndarray, truth: np.ndarray, aims: Aims, with_biases: bool = True) -> Calibration:
    """One temperature and four biases by log loss, then thresholds that reach the aims."""
    slope, *biases = _fit_scaling(logits.astype(np.float64), truth[:, None] >= np.arange(1, GRADES), with_biases)
    scaling = Calibration(temperature=1 / slope, biases=tuple(biases))
    decisions = decide(logits, scaling)
    return scaling.model_copy(
        update={
            "refer_threshold": threshold_for(decisions.p_referable[truth >= REFERABLE], aims.sensitivity),
            "urgent_threshold": threshold_for(decisions.p_urgent[truth >= URGENT], aims.urgent_sensitivity),
        }
    )


def threshold_for(positives: np.ndarray, sensitivity: float) -> float:
    """A threshold, up to one half, that at least this share of the positives' scores reaches."""
    if not len(positives):
        return 0.5
    needed = int(np.ceil(sensitivity * len(positives) - 1e-9))
    # One image's score would carry that image's noise into the threshold, so average it with the next few below.
    nearest = np.sort(positives)[::-1][needed - 1 :][: 1 + int(np.sqrt(len(positives)) / 3)]
    return float(np.clip(nearest.mean(), _LOWEST_THRESHOLD, 0.5))


def _fit_scaling(logits: np.ndarray, reached: np.ndarray, with_biases: bool) -> np.ndarray:
    """Logistic regression for (1 / temperature, biases), by Newton's method. Devices have no SciPy."""
    levels = logits.shape[1]
    terms = np.column_stack([logits.ravel(), np.tile(with_biases * np.eye(levels), (len(logits), 1))])
    target = reached.ravel()
    # A weak pull towards "no change" keeps the fit finite when a grade is absent or perfectly separated.
    unchanged, pull = np.eye(1 + levels)[0], 0.1

    def loss(fit: np.ndarray) -> float:
        scores = terms @ fit
        return float((np.logaddexp(0, scores) - target * scores).sum() + pull / 2 * ((fit - unchanged) ** 2).sum())

    fit = unchanged
    for _ in range(40):
        p = sigmoid(terms @ fit)
        curvature = (terms.T * (p * (1 - p))) @ terms + pull * np.eye(1 + levels)
        step = np.linalg.solve(curvature, terms.T @ (p - target) + pull * (fit - unchanged))
        if np.abs(step).max() < 1e-8:
            break
        tries = (fit - step / 2**halvings for halvings in range(20))
        fit = next((tried for tried in tries if tried[0] > 0.01 and loss(tried) < loss(fit)), fit)
    return fit
