"""Whether a week differs from the weeks before it by more than chance.

Chance has two parts: which patients happen to come, and how weeks differ anyway, as a van moves between villages.
"""

import math
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from edge_dr.clinic.reports.trend.samples import MEASURES, Measure, Model, Sample, values_of

USUAL_WEEKS = 13  # so many unmarked weeks say what is usual
LASTING_WEEKS = 8  # after so many marked weeks in a row, those are what is usual
# In standard deviations, chosen with benchmarks/trend_alarms.py. Of the false alarms that a year can bear, lost
# contrast gets the most, since a dirty lens is the likeliest fault and the easiest to check.
_BEYOND_CHANCE = 3.6
_BEYOND_CHANCE_FOR_A_LENS = 2.8
# The sway is how far weeks differ anyway, as a share of how far patients do. A site's weeks soon outweigh the guess.
_GUESSED_SWAY = 0.15
_GUESS_WEEKS = 2
_LEAST_SWAY = 0.05
_SWAY_WEEKS = 26


@dataclass(frozen=True)
class Change:
    measure: Measure
    level: float
    usual: float
    higher: bool

    @property
    def advice(self) -> str | None:
        return self.measure.if_higher if self.higher else self.measure.if_lower


class Monitor:
    """Follows one camera at one site, a week at a time."""

    def __init__(self) -> None:
        self._histories: dict[tuple[Measure, Model | None], _History] = {}

    def changes_in(self, week: Sequence[Sample]) -> list[Change]:
        """The week need not be over."""
        changes = [history.change_in(values) for history, values in self._parts(week)]
        return [change for change in changes if change and change.advice]

    def add(self, week: Sequence[Sample]) -> None:
        for history, values in self._parts(week):
            history.add(values)

    def _parts(self, week: Sequence[Sample]) -> Iterator[tuple["_History", list[float]]]:
        """A new model begins a new history for what follows the model, so that it cannot pass for a dirty lens."""
        by_model: dict[Model | None, list[Sample]] = defaultdict(list)
        for sample in week:
            by_model[sample.model].append(sample)
        for measure in MEASURES:
            for model, samples in (by_model if measure.follows_model else {None: list(week)}).items():
                if values := values_of(samples, measure):
                    yield self._histories.setdefault((measure, model), _History(measure)), values


class _History:
    def __init__(self, measure: Measure) -> None:
        self._measure = measure
        self._usual: deque[list[float]] = deque(maxlen=USUAL_WEEKS)
        self._marked: list[list[float]] = []  # the latest weeks, if they were
        self._surprises: deque[tuple[float, float]] = deque(maxlen=_SWAY_WEEKS)  # each week's z, and its exposure

    def change_in(self, values: list[float]) -> Change | None:
        if not self._usual:
            return None
        z, exposure = self._surprise(values)
        if abs(z) <= self._limit(z, exposure):
            return None
        usual = [value for week in self._usual for value in week]
        return Change(self._measure, self._measure.level(values), self._measure.level(usual), higher=z > 0)

    def add(self, values: list[float]) -> None:
        changed = self.change_in(values) is not None
        if self._usual and not self._marked:  # or a fault that lasts would soon pass for the site's own sway
            z, exposure = self._surprise(values)
            self._surprises.append((min(abs(z), self._limit(z, exposure)), exposure))
        if not changed:
            self._usual.append(values)
            self._marked = []
            return
        self._marked.append(values)
        if len(self._marked) == LASTING_WEEKS:
            self._usual = deque(self._marked, maxlen=USUAL_WEEKS)
            self._marked = []

    def _surprise(self, values: list[float]) -> tuple[float, float]:
        """z as if weeks differed only by who came; and how much a sway of 1 would add to its variance."""
        usual = np.concatenate(self._usual)
        test = z_of_share if self._measure.is_share else z_of_ranks
        weights = np.array([len(week) for week in self._usual]) / len(usual)
        exposure = (1 + weights @ weights) / (1 / len(values) + 1 / len(usual))
        return test(np.array(values), usual), float(exposure)

    def _limit(self, z: float, exposure: float) -> float:
        guessed = _GUESS_WEEKS * max([exposure, *(past for _, past in self._surprises)])
        excess = guessed * _GUESSED_SWAY**2 + sum(past**2 - 1 for past, _ in self._surprises)
        sway_squared = excess / (guessed + sum(past for _, past in self._surprises))
        lost_contrast = self._measure.name == "contrast" and z < 0
        limit = _BEYOND_CHANCE_FOR_A_LENS if lost_contrast else _BEYOND_CHANCE
        return limit * math.sqrt(1 + max(sway_squared, _LEAST_SWAY**2) * exposure)


def z_of_ranks(values: np.ndarray, usual: np.ndarray) -> float:
    """Mann and Whitney's test, which a few wild photographs cannot move far. Ties make it only more cautious."""
    ordered = np.sort(usual)
    below = (np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")).sum() / 2
    pairs = len(values) * len(usual)
    return float((below - pairs / 2) / math.sqrt(pairs * (len(values) + len(usual) + 1) / 12))


def z_of_share(flags: np.ndarray, usual: np.ndarray) -> float:
    """Fisher's exact test, which holds for rare events, with its mid-p value given as z."""
    seen = int(flags.sum())
    events = seen + int(usual.sum())
    possible = np.arange(max(0, events - len(usual)), min(events, len(flags)) + 1)
    # Each count's chance over that of the count before it.
    before = possible[:-1]
    steps = (events - before) * (len(flags) - before) / ((before + 1) * (len(usual) - events + before + 1))
    logs = np.concatenate([[0], np.log(steps).cumsum()])
    chances = np.exp(logs - logs.max())
    chances /= chances.sum()

    half = chances[possible == seen].sum() / 2
    fewer = chances[possible < seen].sum() + half
    more = chances[possible > seen].sum() + half
    z = NormalDist().inv_cdf(max(min(fewer, more), 1e-300))
    return z if fewer < more else -z
