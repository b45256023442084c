"""The figures of one set of labelled photographs."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from edge_dr.decision import REFERABLE, Decisions
from edge_dr.evaluation.cases import Cases, Grouping, Levels
from edge_dr.evaluation.labels import Reference
from edge_dr.evaluation.metrics import auc, bootstrap, confusion, figures, intervals
from edge_dr.evaluation.truth import Truth


def summarise(labels: Sequence[Reference], decisions: Decisions) -> dict[str, Any]:
    """The figures at the top are by photograph. One that is labelled ungradable counts in retake rates alone."""
    grouping = Grouping(labels)
    levels = grouping.levels(decisions)
    truth = grouping.truth
    gradable = truth.settles(REFERABLE)
    accepted = decisions.graded
    with_grades = decisions.has_probabilities & truth.five_point
    matrix = confusion(truth.grades[with_grades], decisions.grades[with_grades], truth.weights[with_grades])
    shares = levels.photographs.figures()
    # A share has an interval of its own, which unlike the bootstrap's is not narrowed by having few misses.
    bounds = intervals(truth[gradable], decisions[gradable], truth.groups[gradable]) if gradable.any() else {}
    bounds |= {name: (share.low, share.high) for name, share in shares.items() if name != "prevalence"}
    areas = _areas(truth[accepted], decisions[accepted])
    return {
        "images": int(gradable.sum()),
        "refused": int((gradable & ~accepted).sum()),
        "labelled_ungradable": int((~gradable).sum()),
        **figures(truth, decisions),
        "retake_rate": shares["retake_rate"].value,
        "intervals": bounds,
        "confusion": _counts(matrix),
        "without_refused": figures(truth[accepted], decisions[accepted]) | {"oedema_auc": areas["oedema_auc"]["value"]},
        "by_patient": _with_both_eyes(levels.with_both_eyes),
        "by_finding": by_finding(labels, levels.photographs),
        "by_label": _by_label(labels, levels.photographs),
        "referral": referral_figures(levels) | {"graded_photographs": _figures(levels.photographs[accepted]) | areas},
    }


def referral_figures(levels: Levels) -> dict[str, Any]:
    return {
        "patients": _figures(levels.patients) if levels.patients else None,
        "eyes": _figures(levels.eyes),
        "photographs": _figures(levels.photographs),
    }


def by_finding(labels: Sequence[Reference], photographs: Cases) -> dict[str, dict[str, float]]:
    """For each other disease, what became of the eyes that have it and no retinopathy."""
    healthy = np.array([label.five_point and label.grade == 0 for label in labels])
    findings = np.array([label.finding or "" for label in labels])
    counts = {}
    for finding in sorted(set(findings[healthy].tolist())) if any(findings[healthy]) else ():
        cases = photographs[healthy & (findings == finding)]
        counts[finding or "no finding"] = _tally(cases, referred=cases.referred, refused=cases.retake)
    return counts


def _by_label(labels: Sequence[Reference], photographs: Cases) -> dict[str, dict[str, float]]:
    """What became of the photographs with each label. Every scale can give this."""
    verdicts = np.array([label.verdict for label in labels])
    counts = {}
    for verdict in sorted(set(verdicts.tolist())):
        cases = photographs[verdicts == verdict]
        counts[verdict] = _tally(
            cases, cleared=cases.cleared, refused=cases.retake, referred=cases.referred, urgent=cases.urgent
        )
    return counts


def _figures(cases: Cases) -> dict[str, Any]:
    return {"count": len(cases), **cases.figures()}


def _with_both_eyes(patients: Cases | None) -> dict[str, Any] | None:
    if patients is None:
        return None
    shares = patients.figures()
    return {"patients": len(patients)} | {
        name: (shares[name].value, shares[name].low, shares[name].high) for name in ("sensitivity", "specificity")
    }


def _areas(truth: Truth, decisions: Decisions) -> dict[str, dict[str, float]]:
    """The AUC for referable disease, and that for oedema where both the labels and the model speak of it."""
    settled = truth.settles(REFERABLE)
    of_oedema = ~np.isnan(truth.oedema) & ~np.isnan(decisions.p_oedema)
    return {
        "referable_auc": _area(truth[settled], truth.at_least(REFERABLE)[settled], decisions.p_referable[settled]),
        "oedema_auc": _area(truth[of_oedema], truth.oedema[of_oedema] == 1, decisions.p_oedema[of_oedema]),
    }


def _area(truth: Truth, positive: np.ndarray, scores: np.ndarray) -> dict[str, float]:
    def measure(rows: np.ndarray) -> dict[str, float]:
        return {"auc": auc(positive[rows], scores[rows], truth.weights[rows])}

    value = auc(positive, scores, truth.weights)
    low, high = (value, value) if np.isnan(value) else bootstrap(measure, truth.groups)["auc"]
    return {"value": value, "low": low, "high": high, "count": int(positive.sum()), "of": len(positive)}


def _tally(cases: Cases, **outcomes: np.ndarray) -> dict[str, float]:
    totals = [cases.weights.sum(), *(cases.weights[flags].sum() for flags in outcomes.values())]
    return dict(zip(["images", *outcomes], _counts(np.array(totals)), strict=True))


def _counts(weighted: np.ndarray) -> Any:
    """Whole numbers, unless weights have made estimates of them."""
    return (weighted.astype(int) if (weighted % 1 == 0).all() else weighted).tolist()
