"""Store entries made without a network."""

from datetime import datetime, timedelta
from itertools import count

from edge_dr import Result
from edge_dr.clinic.store.records import Entry, Pictures

NOON = datetime.now().replace(hour=12, minute=0, second=0, microsecond=0) - timedelta(days=3)
PICTURES = Pictures(b"JPEG", None)
TAGS = {
    "PatientID": "José",
    "PatientName": "Roe^José",
    "IssuerOfPatientID": "General Hospital",
    "ReferringPhysicianName": "Poe^Ann",
    "TimezoneOffsetFromUTC": "+0530",
    "StudyInstanceUID": "1.2.3",
    "SeriesInstanceUID": "1.2.3.4",
    "SOPInstanceUID": "1.2.3.4.5",
}
NORMAL = "LA18643-9"  # LOINC's answer for no retinopathy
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


def entry(patient, eye, finding, captured=NOON, *, sha256=None, model="a" * 64, file="x.jpg", result=None, **changes):
    """`result` holds more fields of the result, and `changes` those of the entry."""
    sha256 = sha256 or f"{next(_serial):08x}" * 8
    fields = FINDINGS[finding] | (result or {})
    if "grade" in fields:
        probabilities = tuple(0.8 if grade == fields["grade"] else 0.05 for grade in range(5))
        fields |= {"status": "graded", "probabilities": probabilities, "p_referable": sum(probabilities[2:])}
    made = Result(file=file, sha256=sha256, eye=eye, model=model, backend="openvino", precision="int8", **fields)
    return Entry(made, patient, captured, **{"content": sha256} | changes)


def both_eyes(patient, right="clear", left="clear", captured=NOON, **changes):
    return [entry(patient, "right", right, captured, **changes), entry(patient, "left", left, captured, **changes)]


def outcomes(store):
    return [visit.outcome for visit in store.visits()]


def images(store):
    """The numbers of each visit's images."""
    return [sorted({record.image for record in visit.records}) for visit in store.visits()]
