"""Logistic regression by Newton's method. Devices have no SciPy."""

import numpy as np

from edge_dr.decision import sigmoid

_PULL = 0.1  # towards "no change", which keeps the fit finite when the two sides are perfectly separated
_LEAST_SLOPE = 0.01


def fit_logistic(terms: np.ndarray, target: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The first term is a score, whose slope stays positive and starts at 1. The others start at 0."""
    terms = terms.astype(np.float64)
    weights = weights / weights.mean()
    identity = np.eye(terms.shape[1])
    unchanged = identity[0]

    def loss(fit: np.ndarray) -> float:
        scores = terms @ fit
        return float(weights @ (np.logaddexp(0, scores) - target * scores) + _PULL / 2 * ((fit - unchanged) ** 2).sum())

    fit = unchanged
    for _ in range(40):
        p = sigmoid(terms @ fit)
        gradient = terms.T @ (weights * (p - target)) + _PULL * (fit - unchanged)
        curvature = (terms.T * (weights * p * (1 - p))) @ terms + _PULL * identity
        step = np.linalg.solve(curvature, gradient)
        if np.abs(step).max() < 1e-8:
            break
        tries = (fit - step / 2**halvings for halvings in range(20))
        better = next((tried for tried in tries if tried[0] > _LEAST_SLOPE and loss(tried) < loss(fit)), None)
        if better is None:  # every later round would try the same steps
            break
        fit = better
    return np.asarray(fit)
