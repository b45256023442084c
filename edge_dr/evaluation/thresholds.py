"""A threshold that reaches a sensitivity, and that wrong labels cannot drag down.

Healthy eyes that were labelled sick score as healthy eyes do, so catching them means referring everyone. A quarter of
them lie among the lowest quarter of the healthy eyes, where a truly sick one hardly ever does. The sick labels found
there therefore tell what share is wrong, and the sensitivity is reckoned on the rest.
"""

from typing import NamedTuple

import numpy as np

MOST_DOUBTED = 0.1  # of the sick labels; beyond it, the model is likelier at fault than the graders
_CLEARLY_HEALTHY = 0.25  # this share of the healthy eyes, from the lowest score up
_LOWEST, _HIGHEST = 1e-6, 0.5


class Threshold(NamedTuple):
    value: float
    doubted: float  # the share of sick labels that was taken to be wrong


def fit_threshold(scores: np.ndarray, sick: np.ndarray, weights: np.ndarray, sensitivity: float) -> Threshold:
    """There must be eyes of both kinds. A sensitivity of 1 asks for every label as it stands."""
    falling = np.argsort(-scores, kind="stable")
    scores = scores[falling]
    sick = sick[falling]
    weights = weights[falling]
    sick_caught = np.cumsum(weights * sick) / (weights * sick).sum()
    healthy_caught = np.cumsum(weights * ~sick) / (weights * ~sick).sum()

    doubted = 0.0
    if sensitivity < 1:
        doubted = _share_wrong(healthy_caught[sick] > 1 - _CLEARLY_HEALTHY, weights[sick])
    truly_caught = (sick_caught - doubted * healthy_caught) / (1 - doubted)
    # With all the sick labels caught this is 1 or more, so some eye is enough.
    enough = int(np.argmax(truly_caught[sick] >= sensitivity - 1e-9))
    # One image's score would carry that image's noise into the threshold, so average it with the next few below.
    nearest = scores[sick][enough:][: 1 + int(np.sqrt(sick.sum()) / 3)]
    return Threshold(float(np.clip(nearest.mean(), _LOWEST, _HIGHEST)), doubted)


def _share_wrong(looks_healthy: np.ndarray, weights: np.ndarray) -> float:
    """Of the sick labels. Doubting a right one loses a patient, so one standard error is taken off the count."""
    found = weights[looks_healthy]
    beyond_chance = max(found.sum() - np.sqrt((found**2).sum()), 0)
    return round(min(float(beyond_chance / weights.sum()) / _CLEARLY_HEALTHY, MOST_DOUBTED), 6)
