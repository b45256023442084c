"""How far one model's decisions lie from another's, on the same photographs."""

import numpy as np

from edge_dr.bundle.manifest import Drift
from edge_dr.decision import Decisions
from edge_dr.evaluation.metrics import figures
from edge_dr.evaluation.truth import Truth


def measure_drift(
    old: Decisions, new: Decisions, truth: np.ndarray | Truth | None, measured_on: str, simulated: bool
) -> Drift:
    """A retake counts as a referral, since it too keeps the patient from being sent home."""
    both = old.has_probabilities & new.has_probabilities
    moved = np.abs(new.probabilities - old.probabilities)[both].max(axis=1, initial=0)
    same_action = (old.graded == new.graded) & (old.refer == new.refer)
    weights = truth.weights if isinstance(truth, Truth) else None
    changes = {}
    if truth is not None:
        before = figures(truth, old)
        after = figures(truth, new)
        changes = {f"{name}_change": after[name] - before[name] for name in ("qwk", "ece", "sensitivity")}
    return Drift(
        images=len(both),
        measured_on=measured_on,
        simulated=simulated,
        same_action=float(np.average(same_action, weights=weights)),
        grades_changed=int((old.grades != new.grades)[both].sum()),
        referrals_lost=int((new.cleared & ~old.cleared).sum()),
        referrals_gained=int((old.cleared & ~new.cleared).sum()),
        urgent_lost=int((old.urgent & ~new.urgent).sum()),
        urgent_gained=int((new.urgent & ~old.urgent).sum()),
        largest_probability_change=float(moved.max(initial=0)),
        mean_probability_change=float(moved.sum() / max(len(moved), 1)),
        **{name: change for name, change in changes.items() if not np.isnan(change)},
    )
