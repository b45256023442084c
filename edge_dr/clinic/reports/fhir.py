"""Visits as a FHIR R4 bundle: a DiagnosticReport for each, with an Observation for each eye."""

from collections.abc import Iterable
from typing import Any
from uuid import NAMESPACE_OID, uuid5

from edge_dr.clinic.reports.coding import (
    LOINC_GRADES,
    SEVERITY_OF,
    SNOMED_GRADES,
    Coded,
    codable_grade,
    deciding_result,
)
from edge_dr.clinic.reports.summary import finding, headline, notes
from edge_dr.clinic.store.visits import Outcome, Visit
from edge_dr.result import NOTICE, Action, Eye

Resource = dict[str, Any]
_LOINC, _SNOMED = "http://loinc.org", "http://snomed.info/sct"
_ABSENT = "http://terminology.hl7.org/CodeSystem/data-absent-reason"
_INTERPRETATION = "http://terminology.hl7.org/CodeSystem/v3-ObservationInterpretation"


def fhir_bundle(visits: Iterable[Visit]) -> Resource:
    entries = [entry for visit in visits for entry in _entries(visit)]
    return {"resourceType": "Bundle", "type": "collection"} | ({"entry": entries} if entries else {})


def _entries(visit: Visit) -> list[Resource]:
    def entry(name: str, resource: Resource) -> Resource:  # the same address at each export
        first = min(visit.records, key=lambda record: record.id)
        address = uuid5(NAMESPACE_OID, f"edge-dr {first.content} {first.times.arrived} {first.image} {name}")
        return {"fullUrl": address.urn, "resource": resource}

    patients = (
        [entry("patient", {"resourceType": "Patient", "identifier": [{"value": visit.patient}]})]
        if visit.patient
        else []
    )
    common: Resource = {"subject": {"reference": patients[0]["fullUrl"]}} if patients else {}
    if not visit.time_is_doubtful:
        common["effectiveDateTime"] = visit.captured.astimezone().isoformat()
    observations = [entry(eye, _observation(visit, eye) | common) for eye in Eye]
    report = {
        "resourceType": "DiagnosticReport",
        "status": "partial" if visit.outcome == Outcome.INCOMPLETE else "final",
        "code": {"text": "Automated diabetic retinopathy screening"},
        "result": [{"reference": observation["fullUrl"]} for observation in observations],
        "conclusion": " ".join([f"{headline(visit)}.", *notes(visit), NOTICE]),
    }
    return [*patients, *observations, entry("report", report | common)]


def _observation(visit: Visit, eye: Eye) -> Resource:
    result = deciding_result(visit, eye)
    observation: Resource = {
        "resourceType": "Observation",
        "status": "final",
        "code": _concept((_LOINC, SEVERITY_OF[eye])),
    }
    if result is None:
        return observation | {"dataAbsentReason": _concept((_ABSENT, Coded("not-performed", "Not Performed")))}
    observation["device"] = {"display": f"edge-dr model {result['model'][:12]}"}
    if result["reader"]:
        observation["performer"] = [{"display": result["reader"]}]
    if (grade := codable_grade(visit, result)) is not None:
        snomed = [(_SNOMED, SNOMED_GRADES[grade])] if grade in SNOMED_GRADES else []
        observation["valueCodeableConcept"] = _concept((_LOINC, LOINC_GRADES[grade]), *snomed)
    else:
        why = (
            "the photograph's eye or patient is in doubt" if result["action"] == Action.NO_REFERRAL else finding(result)
        )
        observation["dataAbsentReason"] = _concept((_ABSENT, Coded("unknown", "Unknown"))) | {"text": why}
    if result["action"] == Action.REFER:
        flag = Coded("AA", "Critical abnormal") if result["urgent"] else Coded("A", "Abnormal")
        observation["interpretation"] = [_concept((_INTERPRETATION, flag))]
    if result["p_referable"] is not None:
        probability = {"value": round(result["p_referable"], 4), "system": "http://unitsofmeasure.org", "code": "1"}
        observation["component"] = [{"code": {"text": "Probability of referable DR"}, "valueQuantity": probability}]
    return observation


def _concept(*codings: tuple[str, Coded]) -> Resource:
    # A coding's display must be its system's own wording, so ours goes in the text.
    return {
        "coding": [{"system": system, "code": coded.code} for system, coded in codings],
        "text": codings[0][1].meaning,
    }
