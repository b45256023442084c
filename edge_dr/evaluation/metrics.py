"""Accuracy, agreement, calibration and referral figures. A figure that the data cannot give is NaN."""

from collections.abc import Sequence

import numpy as np

from edge_dr.decision import GRADES, REFERABLE, URGENT, Decisions

ECE_BINS = 15


def confusion(truth: np.ndarray, grades: np.ndarray) -> np.ndarray:
    """Rows are true grades, columns given ones."""
    return np.bincount(truth * GRADES + grades, minlength=GRADES**2).reshape(GRADES, GRADES)


def quadratic_kappa(matrix: np.ndarray) -> float:
    cost = np.subtract.outer(np.arange(GRADES), np.arange(GRADES)) ** 2
    by_chance = (cost * np.outer(matrix.sum(1), matrix.sum(0))).sum()
    return 1 - _ratio((cost * matrix).sum() * matrix.sum(), by_chance)


def auc(positive: np.ndarray, scores: np.ndarray) -> float:
    negatives = np.sort(scores[~positive])
    below = sum(np.searchsorted(negatives, scores[positive], side).sum() for side in ("left", "right")) / 2
    return _ratio(below, len(negatives) * positive.sum())


def reliability(truth: np.ndarray, decisions: Decisions) -> np.ndarray:
    """(3, bins): photographs, summed confidence in the grade given, and right grades, in equal bins of confidence."""
    grades = decisions.grades
    confidence = decisions.probabilities[np.arange(len(truth)), grades]
    bins = np.minimum((confidence * ECE_BINS).astype(int), ECE_BINS - 1)
    return np.stack([np.bincount(bins, weights, ECE_BINS) for weights in (None, confidence, grades == truth)])


def reliability_curve(truth: np.ndarray, decisions: Decisions) -> list[tuple[float, float, int]]:
    """Mean confidence, share right, and photographs, for each bin that holds any."""
    known = decisions.has_probabilities
    bins = reliability(truth[known], decisions[known]).T
    return [(confidence / n, right / n, int(n)) for n, confidence, right in bins if n]


def figures(truth: np.ndarray, decisions: Decisions) -> dict[str, float]:
    """A retake counts as a referral. A photograph that the network never saw counts in those figures alone."""
    known = decisions.has_probabilities
    referable = truth >= REFERABLE
    grave = truth >= URGENT
    return _grade_figures(truth[known], decisions[known]) | {
        "sensitivity": _share(~decisions.cleared[referable]),
        "specificity": _share(decisions.cleared[~referable]),
        "urgent_sensitivity": _share(decisions.urgent[grave]),
        "urgent_false_alarms": _share(decisions.urgent[~grave]),
        "grave_referred": _share(~decisions.cleared[grave]),
    }


def _grade_figures(truth: np.ndarray, decisions: Decisions) -> dict[str, float]:
    matrix = confusion(truth, decisions.grades)
    f1 = [_ratio(2 * matrix[g, g], matrix[g].sum() + matrix[:, g].sum()) for g in range(GRADES)]
    defined = [score for score in f1 if not np.isnan(score)]
    _, confidence, right = reliability(truth, decisions)
    return {
        "accuracy": _ratio(matrix.trace(), len(truth)),
        "macro_f1": _ratio(sum(defined), len(defined)),
        **{f"f1_grade_{grade}": score for grade, score in enumerate(f1)},
        "qwk": quadratic_kappa(matrix),
        "ece": _ratio(np.abs(confidence - right).sum(), len(truth)),
        "referable_auc": auc(truth >= REFERABLE, decisions.p_referable),
    }


def intervals(
    truth: np.ndarray, decisions: Decisions, groups: Sequence[str], resamples: int = 1000
) -> dict[str, tuple[float, float]]:
    """95% bootstrap intervals. Whole groups are drawn, because a patient's two eyes are not independent."""
    names, member = np.unique(groups, return_inverse=True)
    rng, rows = np.random.default_rng(0), np.arange(len(truth))
    draws = []
    for _ in range(resamples):
        drawn = rows.repeat(np.bincount(rng.integers(len(names), size=len(names)), minlength=len(names))[member])
        draws.append(figures(truth[drawn], decisions[drawn]))
    bounds = {}
    for name in draws[0]:
        values = [draw[name] for draw in draws if not np.isnan(draw[name])]
        low, high = np.percentile(values or [np.nan], [2.5, 97.5])
        bounds[name] = float(low), float(high)
    return bounds


def share_with_interval(flags: np.ndarray) -> tuple[float, float, float]:
    """The share of independent cases that are true, and Wilson's 95% interval for it."""
    share, pull = _share(flags), _ratio(1.959964**2, len(flags))
    reach = np.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return share, float((share + pull / 2 - reach) / (1 + pull)), float((share + pull / 2 + reach) / (1 + pull))


def _ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else float("nan")


def _share(flags: np.ndarray) -> float:
    return _ratio(flags.sum(), len(flags))
