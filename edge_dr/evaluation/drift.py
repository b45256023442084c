"""How far one model's decisions lie from another's, on the same photographs."""

from dataclasses import dataclass

import numpy as np

from edge_dr.bundle.manifest import Drift
from edge_dr.decision import Decisions
from edge_dr.evaluation.metrics import figures


@dataclass(frozen=True)
class ScreeningDecisions:
    decisions: Decisions
    graded: np.ndarray  # (n,) bool; the others were refused

    @property
    def screened(self) -> Decisions:
        """As a clinic acts on them: a refused eye is retaken or referred, so it counts as referred."""
        return Decisions(
            self.decisions.at_least, self.decisions.refer | ~self.graded, self.decisions.urgent & self.graded
        )

    @property
    def actions(self) -> np.ndarray:
        return np.where(self.graded, self.decisions.refer, 2)


def measure_drift(
    before: ScreeningDecisions, after: ScreeningDecisions, truth: np.ndarray | None, measured_on: str, simulated: bool
) -> Drift:
    old, new = before.screened, after.screened
    moved = np.abs(new.probabilities - old.probabilities).max(axis=1)
    changes = {}
    if truth is not None:
        old_figures, new_figures = figures(truth, old), figures(truth, new)
        changes = {f"{name}_change": new_figures[name] - old_figures[name] for name in ("qwk", "ece", "sensitivity")}
    return Drift(
        images=len(moved),
        measured_on=measured_on,
        simulated=simulated,
        same_action=float((before.actions == after.actions).mean()),
        grades_changed=int((old.grades != new.grades).sum()),
        referrals_lost=int((old.refer & ~new.refer).sum()),
        referrals_gained=int((new.refer & ~old.refer).sum()),
        urgent_lost=int((old.urgent & ~new.urgent).sum()),
        urgent_gained=int((new.urgent & ~old.urgent).sum()),
        largest_probability_change=float(moved.max()),
        mean_probability_change=float(moved.mean()),
        **{name: change for name, change in changes.items() if not np.isnan(change)},
    )
