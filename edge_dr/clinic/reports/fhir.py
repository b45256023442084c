"""Visits as a FHIR R4 transaction: a DiagnosticReport for each, with an Observation for each eye.

Each is an update on condition of its identifier, so posting a bundle again adds nothing, and a later one replaces it.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any
from urllib.parse import quote
from uuid import NAMESPACE_URL, uuid5

from edge_dr.clinic.reports.coding import (
    FUNDUS_PHOTOGRAPHY,
    LOINC_GRADES,
    PROBABILITIES,
    SEVERITY_OF,
    SNOMED_GRADES,
    Coded,
    codable_grade,
    deciding_result,
    method_of,
    signatures,
    utc_offset,
)
from edge_dr.clinic.reports.hospital_ids import hospital_id
from edge_dr.clinic.reports.report import Selection
from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.reports.summary import conclusion, finding
from edge_dr.clinic.store.visits import Outcome, Visit
from edge_dr.result import Action, Eye

Resource = dict[str, Any]
_LOINC = "http://loinc.org"
_SNOMED = "http://snomed.info/sct"
_ABSENT = "http://terminology.hl7.org/CodeSystem/data-absent-reason"
_INTERPRETATION = "http://terminology.hl7.org/CodeSystem/v3-ObservationInterpretation"
_SCREENING = {"text": "Automated diabetic retinopathy screening"}


def fhir_bundle(selections: Iterable[Selection]) -> Resource:
    entries: dict[str, Resource] = {}  # a transaction fails if it names a patient twice
    for selection in selections:
        for entry in _entries(selection):
            entries.setdefault(entry["fullUrl"], entry)
    bundle: Resource = {"resourceType": "Bundle", "type": "transaction"}
    if entries:  # FHIR allows no empty list
        bundle["entry"] = list(entries.values())
    return bundle


def _entries(selection: Selection) -> Iterator[Resource]:
    site = selection.site
    for visit in selection.visits:
        yield from _visit(site, visit)
    for uid in site.store.emptied_visits():  # of every day, since a date must not keep a wrong result standing
        yield from _withdrawal(site, uid)


def _visit(site: Site, visit: Visit) -> Iterator[Resource]:
    common: Resource = {}
    if patient_id := hospital_id(site.store, visit):
        patient = _patient(site, patient_id)
        common["subject"] = {"reference": patient["fullUrl"]}
        yield patient
    if not visit.time_is_doubtful:
        common["effectiveDateTime"] = _captured(site, visit).isoformat()

    observations = [_update(site, f"{visit.uid}-{eye}", _observation(visit, eye) | common) for eye in Eye]
    yield from observations
    report = {
        "resourceType": "DiagnosticReport",
        "status": _status(visit),
        "code": _SCREENING,
        "result": [{"reference": observation["fullUrl"]} for observation in observations],
        "conclusion": " ".join(conclusion(visit)),
    }
    if site.about.site:
        report["performer"] = [{"display": site.about.site}]
    if readers := sorted({reading.reader for reading in signatures(visit)}):
        report["resultsInterpreter"] = [{"display": reader} for reader in readers]
    yield _update(site, visit.uid, report | common)


def _withdrawal(site: Site, uid: str) -> Iterator[Resource]:
    """These replace what a visit said before its photographs moved. They have no answer, and name no patient."""
    withdrawn = {"status": "entered-in-error"}
    for eye in Eye:
        question = _concept((_LOINC, SEVERITY_OF[eye]))
        yield _update(site, f"{uid}-{eye}", {"resourceType": "Observation", "code": question} | withdrawn)
    yield _update(site, uid, {"resourceType": "DiagnosticReport", "code": _SCREENING} | withdrawn)


def _status(visit: Visit) -> str:
    if not signatures(visit):
        return "preliminary"
    return "partial" if visit.outcome == Outcome.INCOMPLETE else "final"


def _captured(site: Site, visit: Visit) -> datetime:
    """A camera that does not give its offset is taken to keep this computer's time."""
    offset = utc_offset(site.store.dicom(visit.records[0].image))
    return visit.captured.replace(tzinfo=offset) if offset else visit.captured.astimezone()


def _observation(visit: Visit, eye: Eye) -> Resource:
    result = deciding_result(visit, eye)
    signed = result and result["reader"] and visit.patient and not visit.in_doubt
    observation: Resource = {
        "resourceType": "Observation",
        "status": "final" if signed else "preliminary",
        "code": _concept((_LOINC, SEVERITY_OF[eye])),
        "method": _concept((_SNOMED, FUNDUS_PHOTOGRAPHY)) | {"text": method_of(result)},
    }
    if result is None:
        return observation | {"dataAbsentReason": _concept((_ABSENT, Coded("not-performed", "Not Performed")))}

    observation |= _answer(visit, result)
    observation["device"] = {"display": f"edge-dr model {result['model'][:12]}"}
    if result["reader"]:
        observation["performer"] = [{"display": result["reader"]}]
    if result["action"] == Action.REFER:
        flag = Coded("AA", "Critical abnormal") if result["urgent"] else Coded("A", "Abnormal")
        observation["interpretation"] = [_concept((_INTERPRETATION, flag))]
    if known := [name for name in PROBABILITIES if result[name] is not None]:
        observation["component"] = [_probability(PROBABILITIES[name], result[name]) for name in known]
    return observation


def _answer(visit: Visit, result: dict[str, Any]) -> Resource:
    grade = codable_grade(visit, result)
    if grade is None:
        cleared = result["action"] == Action.NO_REFERRAL
        why = "the photograph's eye or patient is in doubt" if cleared else finding(result)
        return {"dataAbsentReason": _concept((_ABSENT, Coded("unknown", "Unknown"))) | {"text": why}}
    snomed = [(_SNOMED, SNOMED_GRADES[grade])] if grade in SNOMED_GRADES else []
    return {"valueCodeableConcept": _concept((_LOINC, LOINC_GRADES[grade]), *snomed)}


def _probability(meaning: str, value: float) -> Resource:
    quantity = {"value": round(value, 4), "system": "http://unitsofmeasure.org", "code": "1"}
    return {"code": {"text": meaning}, "valueQuantity": quantity}


def _concept(*codings: tuple[str, Coded]) -> Resource:
    # A coding's display must be its system's own wording, so ours goes in the text.
    return {
        "coding": [{"system": system, "code": coded.code} for system, coded in codings],
        "text": codings[0][1].meaning,
    }


def _patient(site: Site, patient_id: str) -> Resource:
    """Made only if the server has none, since an update would wipe out the hospital's own details."""
    identifier = {"system": site.about.id_system, "value": patient_id}
    request = {"method": "POST", "url": "Patient", "ifNoneExist": _search(identifier)}
    return _entry({"resourceType": "Patient"}, identifier, request)


def _update(site: Site, name: str, resource: Resource) -> Resource:
    identifier = {"system": f"urn:uuid:{site.about.uid}", "value": name}
    request = {"method": "PUT", "url": f"{resource['resourceType']}?{_search(identifier)}"}
    return _entry(resource, identifier, request)


def _entry(resource: Resource, identifier: dict[str, str], request: dict[str, str]) -> Resource:
    address = uuid5(NAMESPACE_URL, f"{resource['resourceType']}?{_search(identifier)}")  # the same at each export
    return {"fullUrl": address.urn, "resource": resource | {"identifier": [identifier]}, "request": request}


def _search(identifier: dict[str, str]) -> str:
    """Unescaped, the ID `1,2` would find patient 1 or patient 2."""
    system, value = (re.sub(r"[\\,$|]", r"\\\g<0>", identifier[part]) for part in ("system", "value"))
    return "identifier=" + quote(f"{system}|{value}", safe=":/|")
