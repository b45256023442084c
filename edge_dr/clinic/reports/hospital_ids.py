"""The ID under which a hospital's systems file a visit."""

import logging

from edge_dr.base.text import printable
from edge_dr.clinic.store.joining import is_same_sitting, traits_agree
from edge_dr.clinic.store.store import Store
from edge_dr.clinic.store.visits import Visit

log = logging.getLogger(__name__)

_LONGEST = 64  # bytes of a DICOM long string
_LIFELONG = ("PatientBirthDate", "PatientSex", "IssuerOfPatientID")  # unlike a name's spelling, or a folder


def hospital_id(store: Store, visit: Visit) -> str | None:
    """A hospital joins all that has one ID. So a second person with an ID goes under one of their own."""
    if visit.patient is None:
        return None
    earlier = [other for other in store.visits(visit.patient) if other.id < visit.id]
    if not any(_are_two_people(visit, other) for other in earlier):
        return visit.patient
    own = f"{visit.patient} (visit {visit.id})"
    log.warning("Visit %d seems to share its ID with another person, so it goes as %r. Correct it.", visit.id, own)
    return own


def fits_dicom(text: str) -> bool:
    return printable(text) == text and len(text.encode()) <= _LONGEST and "\\" not in text


def _are_two_people(visit: Visit, other: Visit) -> bool:
    for record in visit.records:
        if is_same_sitting(record.times, other):  # and yet it was kept apart, by a rule or by a person
            return True
        if not traits_agree({name: record.traits[name] for name in _LIFELONG if name in record.traits}, other):
            return True
    return False
