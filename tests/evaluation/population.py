import numpy as np

from edge_dr.decision import Readings, sigmoid
from edge_dr.evaluation.truth import Truth


def population(seed, count):
    """Logits that are calibrated by construction, and grades drawn from them."""
    rng = np.random.default_rng(seed)
    logits = rng.normal(0, 2.5, (count, 1)).round(1) + np.array([1, 0, -1.5, -2.5])
    return logits, (sigmoid(logits) > rng.random((count, 1))).sum(axis=1)


def screened(seed, count, prevalence=0.2):
    """Healthy eyes' scores have a short low tail and a long high one, as a real model's have."""
    rng = np.random.default_rng(seed)
    sick = rng.random(count) < prevalence
    scores = np.where(sick, rng.normal(1, 1.6, count), rng.gumbel(-2.7, 0.7, count))
    return Readings.of(scores[:, None] + np.array([1, 0, -2, -4])), Truth.of_grades(2 * sick)
