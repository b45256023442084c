"""A share of weighted cases that come in groups, with a 95% interval that stays honest when few or none fail.

A bootstrap calls 20 of 20 certain. It does the same when cleared eyes were sampled and the sample holds no miss, though
each miss would have stood for ten. So each side of the share is counted in independent events of its own size, Wilson's
interval is taken for those counts, and its ends are weighted back. For plain cases, that is Wilson's interval itself.
"""

from dataclasses import dataclass

import numpy as np

_Z = 1.959964


@dataclass(frozen=True)
class Share:
    value: float  # weighted, as are its bounds; NaN if there are no cases
    low: float
    high: float
    count: int  # of the cases in the labels, each counted once
    of: int


def share(flags: np.ndarray, among: np.ndarray, weights: np.ndarray, groups: np.ndarray) -> Share:
    """The share of the cases `among` whose flag is set. `groups` numbers their patients."""
    if not among.any():
        return Share(np.nan, np.nan, np.nan, 0, 0)
    yes = np.bincount(groups, weights * (among & flags))
    no = np.bincount(groups, weights * (among & ~flags))
    size_of_yes = _size_of_side(yes, no, flags, weights)
    size_of_no = _size_of_side(no, yes, ~flags, weights)

    def weighted_back(bound: float) -> float:
        return bound * size_of_yes / (bound * size_of_yes + (1 - bound) * size_of_no)

    low, high = map(weighted_back, _wilson(yes.sum() / size_of_yes, no.sum() / size_of_no))
    value = float(yes.sum() / (yes.sum() + no.sum()))
    return Share(value, low, high, int((among & flags).sum()), int(among.sum()))


def _event_size(by_group: np.ndarray) -> float:
    """The weight of equal events that would give this sum, and this variance."""
    return float(by_group @ by_group / by_group.sum())


def _size_of_side(own: np.ndarray, other: np.ndarray, like_it: np.ndarray, weights: np.ndarray) -> float:
    """A side that is empty, or holds only light cases, might have held any case `like_it`, even outside the share."""
    if not like_it.any():
        return _event_size(other)
    usual_weight = float(weights[like_it].mean())
    if own.any():
        return max(_event_size(own), usual_weight)
    return _event_size(other) * max(usual_weight / float(weights[~like_it].mean()), 1)


def _wilson(yes: float, no: float) -> tuple[float, float]:
    cases = yes + no
    middle = (yes + _Z**2 / 2) / (cases + _Z**2)
    reach = _Z * np.sqrt(yes * no / cases + _Z**2 / 4) / (cases + _Z**2)
    return float(middle - reach) if yes else 0.0, float(middle + reach) if no else 1.0
