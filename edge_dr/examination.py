"""A result together with what lay behind it."""

from dataclasses import dataclass
from typing import Any

from edge_dr.decision import Decisions, sigmoid
from edge_dr.explanation import Explanation
from edge_dr.photograph.opening import Photograph
from edge_dr.result import READ_FAILURES, Action, Quality, Result, Status
from edge_dr.retina.refusal import Refusal
from edge_dr.runtimes import Arrays


@dataclass(frozen=True)
class Examination:
    result: Result
    photograph: Photograph
    inputs: Arrays  # the network's; empty if no field was found, and there even if the photograph was refused
    outputs: Arrays

    @property
    def quality(self) -> Quality:
        score = float(sigmoid(-self.outputs["quality"].astype(float)).prod()) if self.outputs else 0.0
        gradable = self.result.status == Status.GRADED
        return Quality(gradable, score if gradable else min(score, 0.1), self.result.reason, self.result.message)

    @property
    def explanation(self) -> Explanation | None:
        if self.photograph.field is None or self.result.p_referable is None:
            return None
        return Explanation(self.photograph.field, self.inputs["tokens"][0], self.outputs, self.result.p_referable)


def graded_fields(decision: Decisions) -> dict[str, Any]:
    return {
        "status": Status.GRADED,
        "grade": int(decision.grades[0]),
        "probabilities": tuple(decision.probabilities[0].tolist()),
        "p_referable": float(decision.p_referable[0]),
        "action": Action.REFER if decision.refer[0] else Action.NO_REFERRAL,
        "urgent": bool(decision.urgent[0]),
    }


def refused_fields(refusal: Refusal) -> dict[str, Any]:
    status = Status.ERROR if refusal.reason in READ_FAILURES else Status.UNGRADABLE
    return {"status": status, "reason": refusal.reason, "message": str(refusal), "action": Action.RETAKE}
