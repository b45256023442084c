"""Codes for clinical systems. Only an eye that was graded and cleared ever gets a normal one."""

from typing import Any, NamedTuple

from edge_dr.clinic.store.visits import Visit
from edge_dr.result import Action, Eye


class Coded(NamedTuple):
    code: str
    meaning: str


SEVERITY_OF = {  # LOINC questions
    Eye.LEFT: Coded("71490-7", "Left eye diabetic retinopathy severity level"),
    Eye.RIGHT: Coded("71491-5", "Right eye diabetic retinopathy severity level"),
}
LOINC_GRADES = (
    Coded("LA18643-9", "No apparent retinopathy"),
    Coded("LA18644-7", "Mild non-proliferative retinopathy"),
    Coded("LA18645-4", "Moderate non-proliferative retinopathy"),
    Coded("LA18646-2", "Severe non-proliferative retinopathy"),
    Coded("LA18648-8", "Proliferative retinopathy"),
)
SNOMED_GRADES = {
    1: Coded("312903003", "Mild nonproliferative diabetic retinopathy"),
    2: Coded("312904009", "Moderate nonproliferative diabetic retinopathy"),
    3: Coded("312905005", "Severe nonproliferative diabetic retinopathy"),
    4: Coded("59276001", "Proliferative diabetic retinopathy"),
}


def deciding_result(visit: Visit, eye: Eye | None) -> dict[str, Any] | None:
    record = visit.deciding(eye)
    return record.verdict if record else None


def codable_grade(visit: Visit, result: dict[str, Any] | None) -> int | None:
    """None for an eye that is missing or ungradable, referred below grade 2, or cleared on a photograph in doubt."""
    if result is None or result["grade"] is None:
        return None
    if result["grade"] >= 2:
        return int(result["grade"])
    # A referable photograph of an unknown eye may be of this one.
    doubt = visit.in_doubt or any(record.eye is None and record.action == Action.REFER for record in visit.records)
    return None if doubt or result["action"] == Action.REFER else int(result["grade"])
