"""Codes for clinical systems. Only an eye that was graded and cleared ever gets a normal one."""

from datetime import datetime, tzinfo
from typing import Any, NamedTuple

from edge_dr.clinic.store.records import Reading
from edge_dr.clinic.store.visits import EYES, Visit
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
FUNDUS_PHOTOGRAPHY = Coded("20067007", "Ocular fundus photography")  # SNOMED CT
PROBABILITIES = {  # by a result's field. They are the software's, whoever has read the photograph since
    "p_referable": "Probability of referable DR",
    "p_oedema": "Probability of hard exudates near the fovea",
}


def method_of(result: dict[str, Any] | None) -> str:
    """LOINC's questions end in "by Ophthalmoscopy", so each answer says how it was really come by."""
    if result and result["reader"]:
        return "A person graded a fundus photograph"
    return "Software graded a fundus photograph"


def signatures(visit: Visit) -> list[Reading]:
    """The readings that make a visit's report final. There are none while any eye rests on the software alone."""
    deciding = [record for record in map(visit.deciding, (*EYES, None)) if record]
    readings = [record.reading for record in deciding if record.reading]
    if len(readings) < len(deciding) or visit.in_doubt or visit.patient is None:
        return []
    return readings


def utc_offset(tags: dict[str, str]) -> tzinfo | None:
    """Of a DICOM source's clock, if it says."""
    try:
        return datetime.strptime(tags.get("TimezoneOffsetFromUTC", ""), "%z").tzinfo
    except ValueError:
        return None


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
