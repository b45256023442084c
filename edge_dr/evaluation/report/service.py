"""What a programme would meet in service: at another prevalence, or with another threshold."""

from typing import Any

from edge_dr.decision import Calibration, Readings, decide
from edge_dr.evaluation.cases import Cases, Grouping
from edge_dr.evaluation.metrics import ratio

EXAMPLE_PREVALENCES = (0.05, 0.1, 0.2)
_THRESHOLDS = (0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5)  # no calibration has one above a half


def projection(cases: Cases, prevalence: float) -> dict[str, Any]:
    """Predictive values, and what becomes of 1,000, if this share of them is referable."""
    figures = cases.figures()
    sensitivity = figures["sensitivity"]
    specificity = figures["specificity"]
    # The figure, then its bounds with both shares at their lower limits and both at their upper ones.
    pairs = [(getattr(sensitivity, end), getattr(specificity, end)) for end in ("value", "low", "high")]
    sick = 1000 * prevalence
    well = 1000 - sick

    def per_1000(name: str) -> float:
        flags = getattr(cases, name)
        return sick * cases.share(flags, cases.referable).value + well * cases.share(flags, cases.not_referable).value

    return {
        "prevalence": prevalence,
        "ppv": [ratio(sick * caught, sick * caught + well * (1 - cleared)) for caught, cleared in pairs],
        "npv": [ratio(well * cleared, well * cleared + sick * (1 - caught)) for caught, cleared in pairs],
        "referred_per_1000": per_1000("referred"),
        "retakes_per_1000": per_1000("retake"),
        "missed_per_1000": sick * (1 - sensitivity.value),
    }


def thresholds(
    grouping: Grouping, readings: Readings, calibration: Calibration, prevalence: float
) -> list[dict[str, Any]]:
    """Everything is decided again, so retakes, the urgent flag and signs of oedema go on referring as they do."""
    rows = []
    for threshold in sorted({*_THRESHOLDS, calibration.refer_threshold}):
        levels = grouping.levels(decide(readings, calibration.model_copy(update={"refer_threshold": threshold})))
        rows.append(
            {
                "threshold": threshold,
                "in_use": threshold == calibration.refer_threshold,
                "eyes": _two_figures(levels.eyes),
                "patients": _two_figures(levels.patients) if levels.patients else None,
                "referred_per_1000": projection(levels.patients or levels.eyes, prevalence)["referred_per_1000"],
            }
        )
    return rows


def _two_figures(cases: Cases) -> dict[str, Any]:
    return {name: share for name, share in cases.figures().items() if name in ("sensitivity", "specificity")}
