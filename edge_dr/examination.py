"""One photograph's result, together with what lay behind it."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from edge_dr.decision import Calibration, Readings, decide, sigmoid
from edge_dr.explanation import Explanation, from_field
from edge_dr.photograph.opening import Photograph
from edge_dr.result import READ_FAILURES, Action, Point, Quality, Result, Status
from edge_dr.retina.anatomy import Anatomy
from edge_dr.retina.refusal import Refusal
from edge_dr.runtimes import Arrays

_FLAWED_SCORE = 0.1  # at most, so that any gradable shot ranks above a flawed one
_POOR = "The photograph is poor ({}), but referable disease is plain in it. Its grade may be too low."
_EXUDATES = "Hard exudates lie near the fovea. That is a sign of macular oedema, which itself needs OCT."


@dataclass(frozen=True)
class Observation:
    """What was made of a photograph, before anything is decided."""

    refusal: Refusal | None  # why it cannot clear an eye
    readings: Readings = field(default_factory=Readings.of_nothing)
    anatomy: Anatomy | None = None
    inputs: Arrays = field(default_factory=dict)  # the grader's; empty if it did not run
    outputs: Arrays = field(default_factory=dict)

    @property
    def score(self) -> float:
        if not self.outputs:
            return 0.0
        flawless = sigmoid(-self.outputs["quality"].astype(float)).prod()
        score = float(flawless * (1 - self.readings.hidden[0] / 2))
        return min(score, _FLAWED_SCORE) if self.refusal else score


@dataclass(frozen=True)
class Examination:
    result: Result
    photograph: Photograph
    observation: Observation

    @property
    def inputs(self) -> Arrays:
        return self.observation.inputs

    @property
    def outputs(self) -> Arrays:
        return self.observation.outputs

    @property
    def quality(self) -> Quality:
        refusal = self.observation.refusal
        anatomy = self.observation.anatomy
        return Quality(
            gradable=refusal is None,
            score=self.observation.score,
            reason=refusal.reason if refusal else None,
            message=str(refusal) if refusal else None,
            disc=self.result.disc,
            fovea=self.result.fovea,
            move=anatomy.move if anatomy else None,
        )

    @property
    def explanation(self) -> Explanation | None:
        if self.photograph.field is None or self.result.p_referable is None:
            return None
        tokens = self.inputs["tokens"][0]
        anatomy = self.observation.anatomy
        return Explanation(self.photograph.field, tokens, self.outputs, anatomy, self.result.p_referable)


def decided_fields(observation: Observation, calibration: Calibration) -> dict[str, Any]:
    """A result's fields for what is to be done."""
    decision = decide(observation.readings, calibration)
    refusal = observation.refusal
    if refusal and not decision.graded[0]:
        status = Status.ERROR if refusal.reason in READ_FAILURES else Status.UNGRADABLE
        return {"status": status, "reason": refusal.reason, "message": str(refusal), "action": Action.RETAKE}

    p_oedema = float(decision.p_oedema[0])
    remarks = []
    if refusal:
        remarks.append(_POOR.format(refusal.reason.replace("_", " ")))
    if p_oedema >= calibration.oedema.threshold:
        remarks.append(_EXUDATES)
    return {
        "status": Status.GRADED,
        "message": " ".join(remarks) or None,
        "grade": int(decision.grades[0]),
        "probabilities": tuple(decision.probabilities[0].tolist()),
        "p_referable": float(decision.p_referable[0]),
        "p_oedema": None if np.isnan(p_oedema) else p_oedema,
        "action": Action.REFER if decision.refer[0] else Action.NO_REFERRAL,
        "urgent": bool(decision.urgent[0]),
    }


def anatomy_fields(photograph: Photograph, anatomy: Anatomy | None) -> dict[str, Any]:
    """A result's fields for where things lie. A place outside the picture is left out."""
    if photograph.field is None or anatomy is None:
        return {}
    outline = photograph.field.outline
    size = np.array(photograph.field.frame.shape[1::-1]) * photograph.field.shrunk

    def in_photograph(place: np.ndarray | None) -> Point | None:
        if place is None:
            return None
        x, y = point = from_field(outline, place)
        return (round(float(x), 1), round(float(y), 1)) if ((point >= 0) & (point < size)).all() else None

    return {"side": anatomy.side, "disc": in_photograph(anatomy.disc), "fovea": in_photograph(anatomy.fovea)}
