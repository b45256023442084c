"""Store entries made without a network."""

from datetime import datetime
from itertools import count

from edge_dr import Result
from edge_dr.clinic.store.store import Entry

NOON = datetime(2026, 3, 2, 12)
_serial = count()
FINDINGS = {
    "clear": {"grade": 0, "action": "no_referral"},
    "mild": {"grade": 1, "action": "no_referral"},
    "borderline": {"grade": 0, "action": "refer"},
    "refer": {"grade": 2, "action": "refer"},
    "urgent": {"grade": 4, "action": "refer", "urgent": True},
    "blurred": {"status": "ungradable", "reason": "out_of_focus", "message": "Refocus.", "action": "retake"},
    "unread": {"status": "error", "reason": "empty_file", "message": "Empty.", "action": "retake"},
}


def entry(patient, eye, finding, captured=NOON, model="a" * 64, file="x.jpg", **changes):
    name, fields = f"{next(_serial):064x}", FINDINGS[finding]
    if "grade" in fields:
        probabilities = tuple(0.8 if grade == fields["grade"] else 0.05 for grade in range(5))
        fields = fields | {"status": "graded", "probabilities": probabilities, "p_referable": sum(probabilities[2:])}
    result = Result(file=file, sha256=name, eye=eye, model=model, backend="openvino", precision="int8", **fields)
    rest = {"origin": name, "content": name, "traits": {}, "dicom": {}, "photograph": None, "evidence": None}
    return Entry(result, patient, captured, **rest | changes)
