"""Accuracy, agreement, calibration and referral figures. A figure that the data cannot give is NaN.

`truth` is either five-point grades, or a `Truth`, whose weights and coarser labels are then heeded.
"""

from collections.abc import Callable, Sequence

import numpy as np

from edge_dr.decision import GRADES, REFERABLE, URGENT, Decisions
from edge_dr.evaluation.truth import Truth

ECE_BINS = 15

Curve = list[tuple[float, float, int]]


def confusion(truth: np.ndarray, grades: np.ndarray, weights: np.ndarray | None = None) -> np.ndarray:
    """Rows are true grades, columns given ones."""
    return np.bincount(truth * GRADES + grades, weights, GRADES**2).reshape(GRADES, GRADES)


def quadratic_kappa(matrix: np.ndarray) -> float:
    cost = np.subtract.outer(np.arange(GRADES), np.arange(GRADES)) ** 2
    by_chance = (cost * np.outer(matrix.sum(1), matrix.sum(0))).sum()
    return 1 - ratio((cost * matrix).sum() * matrix.sum(), by_chance)


def roc(positive: np.ndarray, scores: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The weight of the negatives, and of the positives, that a falling threshold has passed at each distinct score."""
    _, rank = np.unique(-scores, return_inverse=True)
    negatives = np.bincount(rank + 1, weights * ~positive, 1).cumsum()
    positives = np.bincount(rank + 1, weights * positive, 1).cumsum()
    return negatives, positives


def auc(positive: np.ndarray, scores: np.ndarray, weights: np.ndarray | None = None) -> float:
    negatives, positives = roc(positive, scores, np.ones(len(scores)) if weights is None else weights)
    area = np.diff(negatives) @ (positives[1:] + positives[:-1]) / 2
    return ratio(area, negatives[-1] * positives[-1])


def calibration_curve(probabilities: np.ndarray, happened: np.ndarray, weights: np.ndarray, bins: int) -> Curve:
    """Mean probability, share that happened, and photographs, for each of some equal bins that holds any."""
    counts, whole, expected, found = _binned(probabilities, happened, weights, bins)
    return [(expected[at] / whole[at], found[at] / whole[at], int(counts[at])) for at in np.flatnonzero(counts)]


def reliability_curve(truth: np.ndarray | Truth, decisions: Decisions) -> Curve:
    """Confidence in the grade given, against the share of grades that are right."""
    truth = _as_truth(truth)
    known = decisions.has_probabilities & truth.five_point
    return calibration_curve(*_confidence(truth[known], decisions[known]), truth.weights[known], ECE_BINS)


def figures(truth: np.ndarray | Truth, decisions: Decisions) -> dict[str, float]:
    """A retake counts as a referral. A photograph that the network never saw counts in those figures alone."""
    truth = _as_truth(truth)
    referable = truth.at_least(REFERABLE)
    grave = truth.at_least(URGENT)
    with_grades = decisions.has_probabilities & truth.five_point
    scored = decisions.has_probabilities & truth.settles(REFERABLE)

    def share(flags: np.ndarray, among: np.ndarray) -> float:
        return ratio(truth.weights[flags & among].sum(), truth.weights[among].sum())

    return _grade_figures(truth[with_grades], decisions[with_grades]) | {
        "referable_auc": auc(referable[scored], decisions.p_referable[scored], truth.weights[scored]),
        "sensitivity": share(~decisions.cleared, referable),
        "specificity": share(decisions.cleared, truth.below(REFERABLE)),
        "urgent_sensitivity": share(decisions.urgent, grave),
        "urgent_false_alarms": share(decisions.urgent, truth.below(URGENT)),
        "grave_referred": share(~decisions.cleared, grave),
    }


def intervals(
    truth: np.ndarray | Truth, decisions: Decisions, groups: Sequence[str] | np.ndarray, resamples: int = 1000
) -> dict[str, tuple[float, float]]:
    """95% bootstrap intervals of `figures`."""
    whole = _as_truth(truth)
    return bootstrap(lambda rows: figures(whole[rows], decisions[rows]), groups, resamples)


def bootstrap(
    measure: Callable[[np.ndarray], dict[str, float]], groups: Sequence[str] | np.ndarray, resamples: int = 1000
) -> dict[str, tuple[float, float]]:
    """95% intervals of what is measured on rows. Whole groups are drawn: a patient's two eyes are not independent."""
    names, member = np.unique(groups, return_inverse=True)
    rng = np.random.default_rng(0)
    rows = np.arange(len(member))
    draws = []
    for _ in range(resamples):
        times_drawn = np.bincount(rng.integers(len(names), size=len(names)), minlength=len(names))
        draws.append(measure(rows.repeat(times_drawn[member])))
    bounds = {}
    for name in draws[0]:
        values = [draw[name] for draw in draws if not np.isnan(draw[name])]
        low, high = np.percentile(values or [np.nan], [2.5, 97.5])
        bounds[name] = float(low), float(high)
    return bounds


def ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else float("nan")


def _as_truth(truth: np.ndarray | Truth) -> Truth:
    return truth if isinstance(truth, Truth) else Truth.of_grades(truth)


def _grade_figures(truth: Truth, decisions: Decisions) -> dict[str, float]:
    matrix = confusion(truth.grades, decisions.grades, truth.weights)
    f1 = [ratio(2 * matrix[g, g], matrix[g].sum() + matrix[:, g].sum()) for g in range(GRADES)]
    defined = [score for score in f1 if not np.isnan(score)]
    *_, confidence, right = _binned(*_confidence(truth, decisions), truth.weights, ECE_BINS)
    return {
        "accuracy": ratio(matrix.trace(), matrix.sum()),
        "macro_f1": ratio(sum(defined), len(defined)),
        **{f"f1_grade_{grade}": score for grade, score in enumerate(f1)},
        "qwk": quadratic_kappa(matrix),
        "ece": ratio(np.abs(confidence - right).sum(), matrix.sum()),
    }


def _confidence(truth: Truth, decisions: Decisions) -> tuple[np.ndarray, np.ndarray]:
    """The probability of the grade given, and whether that grade is right."""
    grades = decisions.grades
    return decisions.probabilities[np.arange(len(grades)), grades], grades == truth.grades


def _binned(probabilities: np.ndarray, happened: np.ndarray, weights: np.ndarray, bins: int) -> np.ndarray:
    """(4, bins): photographs, their weight, the weight expected to happen, and the weight that did."""
    bin_of = np.minimum((probabilities * bins).astype(int), bins - 1)
    summed = (None, weights, weights * probabilities, weights * happened)
    return np.stack([np.bincount(bin_of, values, bins) for values in summed])
