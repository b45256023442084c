"""Whether labelled eyes were chosen by the model's own answer, with nothing to say so.

A clinic that has only its referrals read never sees the eyes that were missed. Its labels show a sensitivity of 100%,
and a threshold fitted to them rises, and misses more. A model that refers nearly everyone looks much the same, but its
scores thin out as they near the threshold. In chosen eyes they crowd up to it, and stop. The rule looks for that cliff
among the eyes that need no referral, so the share of disease in the sample plays no part.
"""

import numpy as np

from edge_dr.decision import REFERABLE, Calibration, Fitness, Readings, decide, suspicion
from edge_dr.evaluation.truth import Truth

_FEWEST = 10  # eyes that need no referral
_MOST_CLEARED = 0.2  # of them
# What is near the threshold, as a share of the median height above it. Many eyes can fill a narrow band, in which a
# steep tail is better told from a cliff.
_BAND = (0.25, 0.5)
# The geometric mean of the heights over their mean. It is 2/e if they spread evenly from the threshold, less if they
# crowd towards it, and more if they keep away.
_EVEN = 2 / np.e
_BY_CHANCE = 0.3  # over the root of their number: about two of that figure's standard errors
_BLUR = 0.1  # log odds by which the cliff may have moved, if the eyes were chosen on another backend
_CLIFF = 8  # times as many just above the threshold as just below


def chosen_by_the_model(readings: Readings, calibration: Calibration, truth: Truth) -> str | None:
    """The reason for thinking so, in words; or None."""
    rows = truth.below(REFERABLE) & (readings.fitness == Fitness.GOOD)
    weights = truth.weights[rows]
    cleared = decide(readings[rows], calibration).cleared
    heights = _heights(readings[rows], calibration)
    above = heights[heights > 0]
    if len(above) < _FEWEST or weights[cleared].sum() > _MOST_CLEARED * weights.sum():
        return None

    evenness = np.exp(np.log(above).mean()) / above.mean()
    crowd_up_to_it = evenness < _EVEN + _BY_CHANCE / np.sqrt(len(above))
    band = np.median(above) * np.clip(3 / np.sqrt(len(above)), *_BAND)
    just_above = (heights > 0) & (heights < band)
    just_below = cleared & (heights < -_BLUR) & (heights > -_BLUR - band)
    stop_at_it = weights[just_above].sum() > _CLIFF * weights[just_below].sum()
    if not (crowd_up_to_it and stop_at_it):
        return None
    return (
        "These labels seem to hold only eyes that the model referred, or almost only. "
        f"It clears {cleared.sum()} of the {len(cleared)} that need no referral, and their scores stop short at its "
        "threshold. The eyes that it missed are therefore not among them."
    )


def _heights(readings: Readings, calibration: Calibration) -> np.ndarray:
    """In log odds, how far each photograph lies above the nearer of the two thresholds that can refer it."""
    to_refer = _log_odds(suspicion(readings, calibration)) - _log_odds(calibration.refer_threshold)
    to_flag = _log_odds(decide(readings, calibration).p_urgent) - _log_odds(calibration.urgent_threshold)
    return np.asarray(np.maximum(to_refer, to_flag))


def _log_odds(probabilities: np.ndarray | float) -> np.ndarray:
    inside = np.clip(probabilities, 1e-15, 1 - 1e-15)
    return np.asarray(np.log(inside / (1 - inside)))
