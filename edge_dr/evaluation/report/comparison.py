"""What changing from one model to another would do."""

from typing import Any

import numpy as np

from edge_dr.base.text import printable
from edge_dr.decision import REFERABLE, URGENT
from edge_dr.device.hardware import processor_name
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.drift import measure_drift
from edge_dr.evaluation.evaluate import LabelledResults
from edge_dr.evaluation.labels import Reference
from edge_dr.evaluation.truth import Truth


def compare(new: LabelledResults[Reference], old: LabelledResults[Reference]) -> dict[str, Any]:
    """`losses` names every photograph that loses its referral or its urgency: first, the gravest that needed it."""
    if new.labels != old.labels:
        raise EdgeDRError("Some files changed while they were being graded. Run the comparison again.")
    before = old.decisions
    after = new.decisions
    loses_referral = after.cleared & ~before.cleared
    loses_urgency = before.urgent & ~after.urgent
    truth = Truth.of_references(new.labels)
    may_need_referral = ~truth.below(REFERABLE)
    may_need_urgency = truth.at_least(REFERABLE) & ~truth.below(URGENT)
    harmful = (loses_referral & may_need_referral) | (loses_urgency & may_need_urgency)

    def gravity(row: int) -> tuple[bool, int, str, bool]:
        label = new.labels[row]
        return harmful[row], label.grade, label.verdict, loses_referral[row]

    losses = [
        {
            "file": printable(str(new.labels[row].path)),
            "grade": new.labels[row].grade if new.labels[row].five_point else None,
            "label": new.labels[row].verdict,
            "loses": "referral" if loses_referral[row] else "urgency",
            "harmful": bool(harmful[row]),
            "p_referable_before": float(before.p_referable[row]),
            "p_referable": float(after.p_referable[row]),
        }
        for row in sorted(np.flatnonzero(loses_referral | loses_urgency).tolist(), key=gravity, reverse=True)
    ]
    drift = measure_drift(before, after, truth, processor_name(), simulated=False)
    return drift.model_dump() | {"losses": losses, "lost": [loss for loss in losses if loss["loses"] == "referral"]}
